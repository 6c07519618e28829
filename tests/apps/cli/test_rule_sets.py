"""The commands that take a rule set."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from apps.cli.test_checkers import checkers
from support.programs import CHECKERS

ITALIAN = "1. 21-17 12-15 2. 23-19 11-14 3. 19x12 8x15 1-0\n"
RUSSIAN = '[FEN "W:Wb6:Bc7,f6"]\n1. b6:h4 1-0\n'
HARD = "set-param name=level value=hard"


def pdn(text, *flags):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pdn")
        path.write_text(text)
        return checkers("pdn", path, *flags)


def hub(*lines):
    """Its answers, without those of `info`."""
    said = subprocess.run([CHECKERS, "hub"], input="".join(f"{line}\n" for line in lines),
                          text=True, capture_output=True, check=True).stdout
    return [line for line in said.splitlines() if not line.startswith("info")]


def variant(name):
    return f"set-param name=variant value={name}"


class RuleSetsTest(unittest.TestCase):
    def test_moves_lists_every_path_by_the_rule_sets_own_squares(self):
        for name, fen, paths in (("russian", "W:Wb6:Bc7,f6", "b6xd8xg5 b6xd8xh4"),
                                 ("brazilian", "W:Wb6:Bc7,f6", "b6xd8"),
                                 ("Portuguese", "W:WK3,6:B10,K12", "3x16"),
                                 ("international", "W:WK2:B7,8,17,18",
                                  "2x11x22x13x2 2x13x22x11x2")):
            result = checkers("moves", "--variant", name, "--fen", fen)
            self.assertEqual(result.stdout.split(), paths.split())
        self.assertEqual(len(checkers("moves", "--variant=turkish").stdout.split()), 8)

    def test_perft_counts_paths_or_results(self):
        for flags, count in ((("5", "--variant", "international"), 27117),
                             (("1", "--fen", "B:W6,7,14,15:BK2"), 2),
                             (("1", "--fen", "B:W6,7,14,15:BK2", "--merged"), 1),
                             (("8", "--variant", "pool"), 929902),
                             (("8", "--variant", "pool", "--merged"), 929896)):
            self.assertEqual(checkers("perft", *flags).stdout, f"{count}\n")

    def test_bad_names_and_positions_are_named(self):
        for result, status, cause in (
                (checkers("moves", "--variant", "frisian"), 2, "the names are english"),
                (checkers("perft", "1", "--variant", ""), 2, "no rule set"),
                (pdn(ITALIAN, "--variant", "8"), 2, "no rule set"),
                (checkers("moves", "--variant", "russian", "--fen", "W:Wa2:B"), 1, "square a2")):
            self.assertEqual(result.returncode, status)
            self.assertIn(cause, result.stderr)

    def test_pdn_takes_the_tag_first_and_then_the_flag(self):
        result = pdn(f'[GameType "25"]\n{RUSSIAN}\n[Event ""]\n{ITALIAN}', "--variant", "italian")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(result.stdout, "1\t1\tB:WKh4:B\n2\t6\tW:W17,22,24,25,26,27,28,29,30,31,32"
                                        ":B1,2,3,4,5,6,7,9,10,14,15\n")

    def test_pdn_suggests_the_rule_set_that_reads_an_untagged_file(self):
        for text, advice in ((ITALIAN, "try --variant italian\n"),
                             (RUSSIAN, "try --variant russian\n"),
                             ("1. 51-46 *", "name them with --variant\n")):
            result = pdn(text)
            self.assertEqual(result.returncode, 1)
            self.assertIn(advice, result.stderr)
        for text in ("1. 11-15 * 1. 11-19 *", '[GameType "21"] 1. 11-19 *'):
            self.assertNotIn("--variant", pdn(text).stderr)

    def test_hub_speaks_scans_protocol_in_international(self):
        start = "W" + "b" * 20 + "e" * 10 + "w" * 20
        for name in ("international", "normal"):
            self.assertEqual(
                hub(variant(name), HARD, "init", f'pos pos={start} moves="32-28 19-23"',
                    "go think"),
                ["ready", "done move=28x19x23"])
        said = hub(variant("international"), HARD, f'pos pos={start} moves="32-28 19-23 28x19x23"',
                   "go think", "pos pos=" + start[:33])
        self.assertIn(said[0], ("done move=13x24x19", "done move=14x23x19"))
        self.assertIn("each of 50 squares", said[1])

    def test_hub_names_lettered_squares_and_starts_from_the_rule_sets_own_start(self):
        self.assertEqual(hub(variant("russian"), HARD, 'pos moves="c3-d4 f6-e5"', "go think"),
                         ["done move=d4xf6xe5"])
        self.assertEqual(hub(variant("turkish"), 'pos moves="e3-e4 e6-e5"', "go think")[0][:13],
                         "done move=e4x")
        self.assertRegex(hub(HARD, "pos moves=11-15", variant("spanish"), "go think")[0],
                         r"^done move=(9|1[012])-")

    def test_hub_offers_the_rule_sets_and_master_in_them(self):
        said = hub(variant("pool"), "hub")
        self.assertIn('param name=variant value=pool type=enum values="english international '
                      'brazilian russian pool italian spanish turkish"', said)
        self.assertIn("param name=level value=master", "".join(said))
        said = hub("level depth=4", "go think", variant("turkish"), "go think", variant("frisian"))
        self.assertRegex(said[0], r"^done move=\d+-\d+")
        self.assertRegex(said[1], r"^done move=[a-h]3-[a-h]4 ponder=")
        self.assertIn("no rule set 'frisian'", said[2])

    def test_match_plays_levels_and_engines_by_a_rule_set(self):
        with tempfile.NamedTemporaryFile("w") as openings:
            print("W:Wb6:Bc7,f6,h6", file=openings, flush=True)
            flags = ("--variant", "russian", "--games", "2", "--openings", openings.name)
            result = checkers("match", f"hub:{CHECKERS} hub", "hard", *flags)
        self.assertIn("+1 =0 -1 in 2 games", result.stdout)
        result = checkers("match", "medium", "easy", "--variant", "italian", "--games", "4")
        self.assertIn("+4 =0 -0 in 4 games", result.stdout)
        result = checkers("match", "easy", "owl", "--variant", "italian", "--games", "2")
        self.assertIn("+0 =0 -2 in 2 games", result.stdout)

    def test_match_takes_random_openings_and_reports_the_time_used(self):
        flags = ("match", "medium", "easy", "--variant", "russian", "--games", "4")
        result = checkers(*flags, "--opening-plies", "8")
        self.assertIn("in 4 games", result.stdout)
        self.assertRegex(result.stderr, r"medium took [\d.]+ ms a move, over [1-9]\d* that")
        self.assertIn("--opening-plies", checkers(*flags, "--opening-plies", "5").stderr)
        self.assertIn("not both",
                      checkers(*flags, "--opening-plies", "8", "--openings", "file").stderr)
