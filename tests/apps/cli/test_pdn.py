"""`checkers pdn`, as a script would use it."""

import tempfile
import unittest
from pathlib import Path

from apps.cli.test_checkers import checkers

GAME = '[Black "René"]\n[FEN "W:W30:B1"]\n1... 30-25 2. 1-5'
PLAYED = "2\tW:W25:B5\n"


def pdn(text, encoding="utf-8"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pdn")
        path.write_bytes(text.encode(encoding))
        return checkers("pdn", path)


class PdnTest(unittest.TestCase):
    def test_each_game_has_a_line_in_any_encoding(self):
        for encoding in "utf-8", "utf-8-sig", "latin-1", "utf-16":
            result = pdn(f"{GAME} *\n\n{GAME}".replace("\n", "\r\n"), encoding)
            self.assertEqual((result.returncode, result.stdout, result.stderr),
                             (0, f"1\t{PLAYED}2\t{PLAYED}", ""))

    def test_it_goes_on_after_a_bad_game_and_then_fails(self):
        result = pdn(f"{GAME} 25-29 *\n{GAME}")
        self.assertEqual((result.returncode, result.stdout), (
            1, f'1\terror\tline 3: cannot play "25-29": men only go forward\n2\t{PLAYED}'))

    def test_a_warning_goes_to_standard_error(self):
        result = pdn(GAME + "resigns")
        self.assertEqual((result.returncode, result.stdout), (0, f"1\t{PLAYED}"))
        self.assertIn('game 1: line 3: passed over "resigns"', result.stderr)

    def test_a_file_that_gives_no_game_is_a_failure(self):
        for result, status, cause in ((pdn("A letter.\n"), 1, "no game"),
                                      (pdn(" " * (32 << 20) + GAME), 1, "larger than"),
                                      (checkers("pdn", "missing.pdn"), 1, "missing.pdn"),
                                      (checkers("pdn"), 2, "FILE")):
            self.assertEqual((result.returncode, result.stdout), (status, ""))
            self.assertIn(cause, result.stderr)
