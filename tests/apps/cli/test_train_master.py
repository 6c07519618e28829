"""The training recipe, at sizes too small to learn anything."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.programs import CHECKERS, ROOT

RULE_SETS = "english international brazilian russian pool italian spanish turkish".split()


class RecipeTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(suffix=" with spaces")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def train(self, *goals, program=CHECKERS, shrink="100000"):
        return subprocess.run([ROOT / "src/training/train-master", self.folder, *goals],
                              env={**os.environ, "CHECKERS": str(program), "SHRINK": shrink},
                              capture_output=True, text=True)

    def stand_in(self, last_line=""):
        """Makes the file that it is asked for, and prints its command and that file's name."""
        program = self.folder / "stand-in"
        program.write_text(f'#!/bin/sh\n: >"$2"\necho "$1 ${{2##*/}}"\n{last_line}\n')
        program.chmod(0o755)
        return program

    def test_each_kind_of_start_gives_weights_that_master_plays_with(self):
        result = self.train("english.2", "turkish.1", "spanish.1")
        self.assertEqual(result.returncode, 0, result.stderr)
        for weights in ("english.2", "turkish.1", "russian.2", "spanish.1"):
            subprocess.run([CHECKERS, "bench", "--depth", "2", "--variant", weights[:-2],
                            "--weights", self.folder / weights], check=True, capture_output=True)
        self.assertNotEqual((self.folder / "english.1").read_bytes(),
                            (self.folder / "english.2").read_bytes())

    def test_every_rule_set_has_a_recipe(self):
        self.assertEqual(self.train(*RULE_SETS, program=self.stand_in()).returncode, 0)
        self.assertEqual({path.stem for path in self.folder.glob("*.weights")}, set(RULE_SETS))

    def test_a_round_that_was_cut_off_is_done_again_and_no_other(self):
        failing = self.stand_in('[ "${2##*/}" != russian.2.part ]')
        self.assertEqual(self.train("spanish.1", program=failing).returncode, 1)
        self.assertEqual(self.train("spanish.1", program=self.stand_in()).stdout.splitlines(),
                         ["selfplay russian.samples2", "train russian.2.part",
                          "train spanish.0.part", "selfplay spanish.samples1",
                          "train spanish.1.part"])

    def test_wrong_usage_is_named_before_any_work(self):
        for goals, shrink, cause in (([], "1", "give a folder"), (["pool", "chess"], "1", "chess"),
                                     (["pool.3"], "1", "pool.3"), (["pool"], "0", "SHRINK")):
            result = self.train(*goals, shrink=shrink)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
