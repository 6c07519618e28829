"""Master, its databases and its training, from the command line."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from apps.cli.test_checkers import checkers, hub, hub_position, score_of
from support.programs import CHECKERS

FIRST_POSITION = "WK19,K23:B12,K28"
NO_BOOK = "set-param name=book value=false"
SIGNATURES = {"international": 27385, "brazilian": 12539, "russian": 16626, "pool": 11687,
              "italian": 14632, "spanish": 17451, "turkish": 31397}


def last_info(lines):
    return dict(re.findall(r"(\w+)=(\S+)", [line for line in lines if line.startswith("info")][-1]))


class HubTest(unittest.TestCase):
    def test_depth_and_nodes_limit_the_search(self):
        self.assertEqual(last_info(hub(NO_BOOK, "level depth=9", "go think"))["depth"], "9")
        nodes = int(last_info(hub(NO_BOOK, "level nodes=30000", "go think"))["nodes"])
        self.assertIn(nodes, range(30000, 30500))

    def test_the_book_answers_without_a_search(self):
        self.assertEqual(last_info(hub("level depth=9", "go think"))["nodes"], "0")

    def test_a_new_game_repeats_the_search(self):
        first = [NO_BOOK, "level depth=10", "go think"]
        self.assertEqual(last_info(hub(*first, "new-game", "go think"))["nodes"],
                         last_info(hub(*first))["nodes"])

    def test_endgames_says_how_many_pieces_are_looked_up(self):
        asked = [hub_position("W", W=[19, 23], b=[12], B=[28]), "level depth=4", "go think"]
        for pieces, known in ((4, True), (3, False), (0, False)):
            info = last_info(hub(f"set-param name=endgames value={pieces}", *asked))
            self.assertEqual(float(info["score"]) > 150, known, pieces)

    def test_an_endless_search_answers_ping_and_ends_when_told(self):
        for start, end in (("level infinite\ngo analyze", "stop"),
                           ("level move-time=3000\ngo think", "stop"),
                           ("level depth=5\ngo ponder", "ponder-hit")):
            with subprocess.Popen([CHECKERS, "hub"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.DEVNULL, text=True, bufsize=1) as engine:
                answers = (line for line in engine.stdout if not line.startswith("info"))
                engine.stdin.write(f"{NO_BOOK}\nset-param name=threads value=2\n{start}\nping\n")
                self.assertEqual(next(answers), "pong\n")
                engine.stdin.write(f"{end}\nquit\n")
                self.assertRegex("".join(answers), r"\Adone move=\d+-\d+.*\n\Z")

    def test_a_search_stops_once_nobody_reads(self):
        # Python ignores SIGPIPE, and so then does the engine: a failed write does not end it.
        with subprocess.Popen([CHECKERS, "hub"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, text=True,
                              restore_signals=False) as engine:
            try:
                engine.stdin.write(f"{NO_BOOK}\nlevel move-time=3000\ngo think\n")
                engine.stdin.close()
                self.assertRegex(engine.stdout.readline(), "^info")
                engine.stdout.close()
                self.assertEqual(engine.wait(60), 1)
            finally:
                engine.kill()

    def test_pydraughts_turns_the_board_but_not_the_moves(self):
        dialect = "set-param name=dialect value=pydraughts"
        start = "pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww"
        self.assertRegex(hub(dialect, start + ' moves="11-15 22-18"', "go think")[-1],
                         "^done move=15x22x18")
        as_it_sends = "pos pos=WeeBeeeeeeeeeeebeeeweeeeeeeeeeeew"  # B:W18,K30:B1,14
        self.assertRegex(hub(dialect, as_it_sends, "level depth=2", "go think")[-1],
                         "^done move=14x23x18")

    def test_pydraughts_gets_scores_on_a_scale_that_ends_at_100(self):
        def score(dialect, position):
            return float(last_info(hub(f"set-param name=dialect value={dialect}", position,
                                       "level depth=4", "go think"))["score"])
        win_in_one = hub_position("B", b=[9], w=[14])
        loss_in_two = hub_position("W", B=[21], w=[29])
        self.assertEqual(score("standard", win_in_one), 299.99)
        self.assertEqual(score("pydraughts", win_in_one), 99.99)
        self.assertEqual(score("pydraughts", loss_in_two), -99.98)
        known_win = hub_position("W", W=[19, 23], b=[12], B=[28])
        self.assertTrue(70 < score("pydraughts", known_win) < 90)

    def test_faults_are_named(self):
        for line, cause in (("set-param name=dialect value=cockney", "standard or pydraughts"),
                            ("set-param name=hash value=0", "hash must be from 1"),
                            ("set-param name=book value=maybe", "true or false"),
                            ("level move-time=nan", "move-time must be"),
                            ("set-param name=weights value=/dev/zero\ninit", "cannot start")):
            self.assertRegex(hub(line)[0], f"^error message=.*{cause}")


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_probe_answers_each_line(self):
        result = checkers("endgame", "probe", given=(
            f"\ufeffW:{FIRST_POSITION}\r\nB:{FIRST_POSITION}\n\nW:WK32:BK1,K2\n"
            "B:W21-32:B1-12\nnonsense\nB:WK32:BK1,K2"))
        self.assertEqual(result.stdout.split(), "win draw loss unknown unknown win".split())
        self.assertIn("line 6: bad FEN", result.stderr)
        self.assertEqual(result.returncode, 1)

    def test_databases_are_built_counted_and_verified(self):
        place = ["--folder", self.folder, "--pieces", 3]
        self.assertIn("no databases", checkers("endgame", "verify", *place).stderr)
        self.assertIn("100%", checkers("endgame", "build", *place).stderr)
        self.assertRegex(checkers("endgame", "stats", *place).stdout, r"2 v 1 +97740 +15 +261 ")
        self.assertIn("every value agrees", checkers("endgame", "verify", *place).stdout)
        self.assertEqual(checkers("endgame", "dance").returncode, 2)

    def test_another_rule_set_has_databases_beside_the_english_ones(self):
        place = ["--folder", self.folder, "--pieces", 3, "--variant", "russian"]
        self.assertEqual(checkers("endgame", "build", *place).returncode, 0)
        result = checkers("endgame", "probe", *place, given="W:WKc1,Ke1:BKh8\nW:WKa1:Bd4\n")
        self.assertEqual(result.stdout.split(), ["draw", "win"])
        self.assertIn("every value agrees", checkers("endgame", "verify", *place).stdout)
        self.assertIn("no databases", checkers("endgame", "stats", *place[:4]).stderr)
        self.assertIn("2 to 5", checkers("endgame", "build", *place[4:], "--pieces", 6).stderr)

    def test_bench_has_the_pinned_signature(self):
        for flags in ([], ["--plain"]):
            self.assertRegex(checkers("bench", "--depth", 10, *flags).stdout,
                             r"speed [\d.]+ million.*\nsignature 170404\n$")

    def test_bench_has_a_pinned_signature_in_each_rule_set(self):
        for name, signature in SIGNATURES.items():
            self.assertIn(f"signature {signature}\n",
                          checkers("bench", "--depth", 6, "--variant", name).stdout, name)

    def test_a_rule_set_trains_on_its_own_samples_from_the_weights_of_a_like_board(self):
        samples, start, weights = (self.folder / name for name in ("samples", "start", "weights"))
        checkers("train", start, "--millions", 0, "--variant", "russian")
        spanish = ("--variant", "spanish")
        checkers("selfplay", samples, "--samples", 2000, "--nodes", 1, *spanish)
        checkers("train", weights, "--samples", samples, "--from", start, "--millions", 0, *spanish)
        self.assertIn("signature",
                      checkers("bench", "--depth", 1, "--weights", weights, *spanish).stdout)
        for refused, cause in (
                (checkers("bench", "--weights", weights), "for Spanish draughts, not English"),
                (checkers("selfplay", samples, "--variant", "pool"), "for pool checkers"),
                (checkers("train", weights, "--from", start, "--millions", 0, "--variant",
                          "turkish"), "another board")):
            self.assertEqual(refused.returncode, 1)
            self.assertIn(cause, refused.stderr)

    def test_training_on_a_larger_board_lowers_the_error(self):
        samples, turkish = self.folder / "samples", ("--variant", "turkish")
        checkers("selfplay", samples, "--samples", 3000, "--nodes", 1, *turkish)
        told = checkers("train", self.folder / "weights", "--samples", samples, "--millions", 1,
                        *turkish).stderr
        errors = [float(error) for error in re.findall(r"squared error ([\d.]+)", told)]
        self.assertLess(errors[-1], errors[0] / 2, told)

    def test_the_book_is_made_of_lines_of_moves(self):
        lines = checkers("book", "--positions", 3, "--nodes", 1000).stdout.splitlines()
        self.assertEqual(len(lines), 4)
        fen, *moves = lines[2].split()
        self.assertTrue(moves and set(moves) <= set(checkers("moves", "--fen", fen).stdout.split()))

    def test_training_on_self_play_lowers_the_error_and_gives_usable_weights(self):
        samples, weights = self.folder / "samples", self.folder / "weights"
        checkers("selfplay", samples, "--samples", 2000, "--nodes", 1)
        begun = samples.read_bytes()
        samples.write_bytes(begun + b"half")
        checkers("selfplay", samples, "--samples", 5000, "--nodes", 1)
        self.assertTrue(samples.read_bytes().startswith(begun))
        told = checkers("train", weights, "--samples", samples, "--millions", 1).stderr
        errors = [float(error) for error in re.findall(r"squared error ([\d.]+)", told)]
        self.assertLess(errors[-1], errors[0] / 2, told)
        self.assertIn("signature", checkers("bench", "--depth", 3, "--weights", weights).stdout)
        self.assertIn("not a file of samples", checkers("selfplay", weights).stderr)
        self.assertIn("not a weight file", checkers("bench", "--weights", samples).stderr)

    def test_master_beats_hard(self):
        wins, _, losses = score_of(checkers(
            "match", f"hub:'{CHECKERS}' hub", "hard", "--games", 12, "--call-draws", "--nodes",
            10000, "--first-set", "endgames=0", "--first-set", "hash=1"))
        self.assertTrue(wins >= 9 and losses == 0, (wins, losses))

    def test_a_match_limited_by_nodes_repeats_and_more_nodes_win_it(self):
        def score(nodes):
            return score_of(checkers("match", "master", "hard", "--games", 6, "--nodes", nodes))

        self.assertEqual(score(1), score(1))
        self.assertGreater(score(5000)[0], score(1)[0])
