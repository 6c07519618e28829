"""What can be checked of the Debian packages without building them. `make test-boot` does that."""

import os
import re
import subprocess
import unittest

from packaging.staging import scratch_folder
from support.programs import CHECKERS, ROOT


def output(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True,
                          **options).stdout.strip()


class VersionTest(unittest.TestCase):
    def setUp(self):
        self.folder = scratch_folder(self.addCleanup)

    def version(self):
        return output(ROOT / "packaging/package-version", "0.2.0", cwd=self.folder)

    def assert_rising(self, versions):
        for older, newer in zip(versions, versions[1:]):
            output("dpkg", "--compare-versions", older, "lt", newer)

    def test_each_commit_upgrades_the_one_before_even_within_a_second(self):
        output("git", "init", cwd=self.folder)
        versions = ["0.1.0"]
        for moment in ("2027-01-04T09:30:00Z", "2027-01-04T09:30:00Z", "2027-01-04T02:00:00-08:00"):
            output("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c",
                   "commit.gpgsign=false", "commit", "--allow-empty", "--message=test",
                   cwd=self.folder, env={**os.environ, "GIT_COMMITTER_DATE": moment})
            versions.append(self.version())
        self.assertEqual(versions[1], "0.2.0+20270104093000.1")
        self.assert_rising(versions + ["0.2.1"])

    def test_a_copy_without_history_goes_by_its_newest_file(self):
        versions = []
        for seconds, name in enumerate(("src", "data"), 1800000000):
            (self.folder / name).mkdir()
            (self.folder / name / "file").touch()
            os.utime(self.folder / name / "file", (seconds, seconds))
            versions.append(self.version())
        self.assert_rising(versions)

    def test_the_changelog_has_the_programs_version(self):
        version = output(CHECKERS, "--version").split()[-1]
        self.assertIn(f"({version})", (ROOT / "debian/changelog").read_text().splitlines()[0])


class DependenciesTest(unittest.TestCase):
    def test_each_library_that_the_build_installs_is_a_build_dependency(self):
        group = re.search(r"build\) echo (.*?);;", (ROOT / "packaging/packages").read_text(), re.S)
        libraries = set(re.findall(r"\S*lib\S+-dev", group[1])) - {"libc6-dev"}
        control = (ROOT / "debian/control").read_text()
        self.assertGreater(len(libraries), 5)
        self.assertEqual(set(re.findall(r"\w*lib[\w-]+-dev", control)), libraries)
