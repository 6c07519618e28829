"""The commands that take a rule set."""

import tempfile
import unittest
from pathlib import Path

from apps.cli.test_checkers import checkers

ITALIAN = "1. 21-17 12-15 2. 23-19 11-14 3. 19x12 8x15 1-0\n"
RUSSIAN = '[FEN "W:Wb6:Bc7,f6"]\n1. b6:h4 1-0\n'


def pdn(text, *flags):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pdn")
        path.write_text(text)
        return checkers("pdn", path, *flags)


class RuleSetsTest(unittest.TestCase):
    def test_moves_lists_every_path_by_the_rule_sets_own_squares(self):
        for variant, fen, paths in (("russian", "W:Wb6:Bc7,f6", "b6xd8xg5 b6xd8xh4"),
                                    ("brazilian", "W:Wb6:Bc7,f6", "b6xd8"),
                                    ("Portuguese", "W:WK3,6:B10,K12", "3x16"),
                                    ("international", "W:WK2:B7,8,17,18",
                                     "2x11x22x13x2 2x13x22x11x2")):
            result = checkers("moves", "--variant", variant, "--fen", fen)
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
