"""The command-line tool, as a script would use it."""

import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.programs import CHECKERS

OUR_ENGINE = f"hub:{shlex.quote(CHECKERS)} hub"


def checkers(*words, given=""):
    return subprocess.run([CHECKERS, *map(str, words)], input=given, capture_output=True,
                          text=True, cwd="/", timeout=300)


def hub(*lines):
    return checkers("hub", given="\r\n".join(lines)).stdout.splitlines()


def hub_position(turn, **squares):
    letters = {square: letter for letter, group in squares.items() for square in group}
    return "pos pos=" + turn + "".join(letters.get(square, "e") for square in range(1, 33))


def score_of(result):
    return tuple(map(int, re.search(r": \+(\d+) =(\d+) -(\d+)", result.stdout).groups()))


class CommandTest(unittest.TestCase):
    def test_moves_lists_each_path(self):
        self.assertEqual(checkers("moves").stdout.split(),
                         ["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"])
        self.assertEqual(checkers("moves", "--fen=B:W6,7,14,15:BK2").stdout,
                         "2x9x18x11x2\n2x11x18x9x2\n")

    def test_perft_prints_the_count(self):
        self.assertEqual(checkers("perft", 11).stdout, "85242128\n")
        self.assertEqual(checkers("perft", 12).stdout, "388623673\n")
        self.assertEqual(checkers("perft", 6, "--fen", "B:W14,15,22,23:B10,11").stdout, "905\n")

    def test_faults_are_named_with_their_status(self):
        for words, status, cause in (
                ([], 2, "no command"), (["dance"], 2, "dance"), (["perft"], 2, "DEPTH"),
                (["perft", "-1"], 2, "from 0 to"), (["moves", "--fe", "x"], 2, "--fe"),
                (["moves", "extra"], 2, "extra"), (["moves", "--fen", "B:W2:B1"], 1, "uncrowned"),
                (["match", "easy", "wizard"], 2, "wizard"),
                (["match", "easy", "easy", "--sprt", "5,0"], 2, "--sprt"),
                (["match", "easy", "easy", "--games", "0"], 2, "--games"),
                (["match", "easy", "easy", "--openings", "/nonexistent"], 1, "No such file"),
                (["match", "easy", "easy", "--openings", "/dev/zero"], 1, "larger than")):
            with self.subTest(words):
                result = checkers(*words)
                self.assertEqual((result.returncode, result.stdout), (status, ""))
                self.assertIn(cause, result.stderr)

    def test_help_and_version(self):
        self.assertIn("perft DEPTH", checkers("--help").stdout)
        self.assertRegex(checkers("--version").stdout, r"^checkers \d+\.\d+\.\d+\n$")


class HubTest(unittest.TestCase):
    def test_the_handshake(self):
        lines = hub("hub", "set-param name=hash value=16", "frobnicate", "init", "ping", "quit",
                    "ping")
        self.assertTrue(lines[0].startswith("id name="))
        self.assertIn("param name=level value=master", lines[1])
        self.assertEqual(lines[-3:], ["wait", "ready", "pong"])

    def test_a_capture_is_from_to_and_the_captured_in_any_order(self):
        position = hub_position("B", b=[9], w=[14, 23, 31])
        self.assertEqual(hub(position, "go think")[-1], "done move=9x27x14x23 ponder=31x24x27")
        self.assertEqual(hub(position + ' moves="9x27x23x14"', "go think")[-1],
                         "done move=31x24x27")

    def test_a_seed_repeats(self):
        def moves(seed):
            return [line for line in hub("set-param name=level value=easy",
                                         f"set-param name=seed value={seed}", *["go think"] * 20)
                    if line.startswith("done")]
        self.assertEqual(moves(1), moves(1))
        self.assertNotEqual(moves(1), moves(2))

    def test_moves_count_towards_the_draw_rule(self):
        position = hub_position("B", B=[1, 2, 3], W=[32]) + ' moves="1-5 32-28"'
        for level in ("hard", "master"):
            asked = [f"set-param name=level value={level}", "set-param name=endgames value=0",
                     "level depth=7", position, "go think"]
            self.assertNotIn("score=0.00", hub(*asked)[-2])
            self.assertIn("score=0.00", hub("set-param name=draw-after value=4", *asked)[-2])

    def test_faults_are_named_and_the_engine_goes_on(self):
        for line, cause in (("pos pos=Bbbb", "32 squares"), ('pos moves="9-18"', "one square"),
                            ('pos moves="9-13', "quote"), ("x" * 200000, "longer than"),
                            ("set-param name=level value=wizard", "wizard")):
            lines = hub(line, "ping")
            self.assertRegex(lines[0], f'^error message="[^"]*{cause}[^"]*"$')
            self.assertEqual(lines[1:], ["pong"])
        self.assertEqual(hub("pos pos=nonsense", "go think")[-1], "done")


class MatchTest(unittest.TestCase):
    def test_each_level_beats_the_one_below(self):
        self.assertGreaterEqual(score_of(checkers("match", "medium", "easy"))[0], 180)
        result = checkers("match", "hard", "medium")
        self.assertGreaterEqual(score_of(result)[0], 140)
        self.assertRegex(result.stdout, r"Elo \+\d+, 95% interval \+\d+ to \+\d+")
        self.assertIn("game 100 of 200", result.stderr)

    def test_a_sequential_test_stops_by_itself_after_a_whole_pair(self):
        for players, verdict in ((["medium", "easy"], "H1"), (["easy", "medium"], "H0")):
            result = checkers("match", *players, "--sprt", "0,100")
            self.assertRegex(result.stdout, rf"\nSPRT of 0 against 100 Elo: .*{verdict} accepted\n")
            self.assertIn(sum(score_of(result)), range(10, 40, 2))

    def test_games_bounds_a_sequential_test(self):
        result = checkers("match", "medium", "easy", "--sprt", "-3,1", "--games", 4)
        self.assertRegex(result.stdout, r"\npairs by points, 0 to 2: 0 0 0 0 2\n.*undecided\n")

    def test_an_outside_engine_plays_with_its_parameters(self):
        result = checkers("match", OUR_ENGINE, "medium", "--games", 6, "--first-set", "level=easy")
        self.assertEqual(score_of(result), (0, 0, 6))

    def test_a_broken_engine_is_named(self):
        cheat = "hub:printf 'wait\\nready\\ndone move=1-32\\n'; cat >/dev/null"
        for engine, cause in (("hub:true", "ended before"), (cheat, 'bad move "1-32"')):
            result = checkers("match", engine, "easy")
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)

    def test_openings_are_played_from_both_sides_however_the_file_is_saved(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "openings.txt")
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
                path.write_bytes("# Red wins, voilà\r\n\r\nB:W14:B9\r\n".encode(encoding))
                result = checkers("match", "easy", "hard", "--games", 4, "--openings", path)
                self.assertEqual(score_of(result), (2, 0, 2))
            path.write_text("B:W14:B9\nB:W99:B1\n")
            self.assertIn("openings.txt:2: bad FEN",
                          checkers("match", "easy", "easy", "--openings", path).stderr)
