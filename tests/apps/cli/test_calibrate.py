"""`checkers calibrate`, shrunk to a few games."""

import tempfile
import unittest
from pathlib import Path

from apps.cli.test_checkers import checkers


class CalibrateTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name, "italian.txt")

    def calibrate(self):
        return checkers("calibrate", self.file.parent, "--variant", "italian", "--shrink", 1000)

    def test_it_resumes_to_the_same_file_and_starts_again_for_other_weights(self):
        self.assertEqual(self.calibrate().returncode, 0)
        whole = self.file.read_text()
        self.assertRegex(whole, r"\nversion 1\nweights \d+\nman \d+\n(.|\n)*\nhandicaps \S+ \S+\n$")

        self.file.write_text(whole[:whole.index("errors 3")])
        stages = self.calibrate().stderr
        self.assertEqual(self.file.read_text(), whole)
        self.assertIn("how each rung errs", stages)
        self.assertNotIn("the worth of a man", stages)

        self.file.write_text(whole.replace(whole.splitlines()[2], "weights 1"))
        self.assertIn("the worth of a man", self.calibrate().stderr)
        self.assertEqual(self.file.read_text(), whole)

    def test_it_replaces_no_file_that_it_cannot_read(self):
        for text in ("My games\n", "version 2\n"):
            self.file.write_text(text)
            result = self.calibrate()
            self.assertEqual(result.returncode, 1)
            self.assertIn("is not a calibration of version 1", result.stderr)
            self.assertEqual(self.file.read_text(), text)
