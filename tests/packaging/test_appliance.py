"""What is installed for the kiosk. Enabling it is tried only in a guest, by `make test-boot`."""

import re
import subprocess
import unittest

from packaging.staging import make, scratch_folder
from support.helper import WORKERS
from support.programs import ROOT

UNITS = ("checkers-kiosk.service", "checkers-kiosk-x.service", "checkers-kiosk-helper@.service",
         "checkers-kiosk-disk-watch.service", "checkers-kiosk-remote.service",
         *(f"checkers-kiosk-helper-{worker}@.service" for worker in WORKERS))


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


def exposure(unit):
    report = run("systemd-analyze", "security", "--offline=true", unit)
    return float(re.search(r"Overall exposure level for \S+ ([\d.]+)", report.stdout)[1])


class InstalledTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = scratch_folder(cls.addClassCleanup)
        make("install", f"PREFIX={cls.prefix}")
        cls.units = cls.prefix / "lib/systemd/system"
        cls.setup = cls.prefix / "sbin/checkers-kiosk-setup"

    def test_each_unit_is_rated_2_5_or_better(self):
        for unit in UNITS:
            self.assertLessEqual(exposure(self.units / unit), 2.5, unit)

    def test_so_is_each_of_the_images_own(self):
        folder = scratch_folder(self.addCleanup)
        for template in (ROOT / "packaging/image/units").iterdir():
            with open(folder / template.stem, "w") as unit:
                subprocess.run(["packaging/fill-in", template, "/usr", "", ""], cwd=ROOT,
                               stdout=unit, check=True)
            self.assertLessEqual(exposure(folder / template.stem), 2.5, template.stem)

    def test_each_part_of_the_helper_is_granted_only_what_it_needs(self):
        grants = "User|CapabilityBoundingSet|AmbientCapabilities|DeviceAllow|ReadWritePaths"
        for part, needs in (("", ["checkers-kiosk-helper", ""]), ("-zone", [""]),
                            ("-clock", ["CAP_SETUID CAP_SYS_TIME", "/dev/rtc0 r"]),
                            ("-backlight", ["CAP_SETUID", "/sys/devices"]),
                            ("-read", ["CAP_SETUID CAP_SYS_ADMIN", "block-sd r"]),
                            ("-write", ["CAP_SETUID CAP_SYS_ADMIN", "block-sd rw"])):
            unit = (self.units / f"checkers-kiosk-helper{part}@.service").read_text()
            self.assertEqual(re.findall(rf"^(?:{grants})=(.*)", unit, re.M), needs, part)
            self.assertIn("\nDevicePolicy=closed\n", unit)

    def test_the_rating_notices_a_unit_that_lost_its_sandbox(self):
        unit = scratch_folder(self.addCleanup) / UNITS[0]
        unit.write_text((self.units / UNITS[0]).read_text().partition("PrivateNetwork")[0])
        self.assertGreater(exposure(unit), 2.5)

    def test_systemd_understands_the_units_and_finds_their_programs(self):
        result = run("systemd-analyze", "verify", "--man=no", "--recursive-errors=no",
                     *self.units.iterdir())
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_the_setup_command_answers_help_and_version_and_refuses_wrong_usage(self):
        self.assertIn("disable", run(self.setup, "--help").stdout)
        version = run(self.prefix / "bin/checkers", "--version").stdout.split()[-1]
        self.assertEqual(run(self.setup, "--version").stdout, f"checkers-kiosk-setup {version}\n")
        for words in ([], ["stats"], ["status", "now"], ["status", "--undo"], [""]):
            result = run(self.setup, *words)
            self.assertEqual((result.returncode, result.stdout), (2, ""), words)
            self.assertIn("--help", result.stderr)

    def test_the_man_pages_are_complete_and_format_cleanly(self):
        for page, words in (("man6/checkers.6", "perft DEPTH"),
                            ("man6/checkers-kiosk.6", "--window WxH"),
                            ("man5/checkers-kiosk.conf.5", "idle_seconds = 300"),
                            ("man8/checkers-kiosk-setup.8", "systemd.unit=multi-user.target")):
            result = run("man", "--warnings", "-E", "ascii", "-l", self.prefix / "share/man" / page)
            self.assertIn(words, result.stdout)
            self.assertNotRegex(result.stdout, "@[A-Z]+@")
            self.assertEqual(result.stderr, "")


class SettingsFileTest(unittest.TestCase):
    def setUp(self):
        self.stage = scratch_folder(self.addCleanup)
        self.places = [f"DESTDIR={self.stage}", "PREFIX=/usr/local"]
        self.settings = self.stage / "etc/checkers-kiosk.conf"
        make("install", *self.places)

    def test_installing_puts_nothing_else_in_etc_and_uninstalling_leaves_no_file(self):
        self.assertEqual(list(self.settings.parent.iterdir()), [self.settings])
        self.assertEqual(self.settings.read_text(), (ROOT / "data/checkers-kiosk.conf").read_text())
        make("uninstall", *self.places)
        self.assertEqual([path for path in self.stage.rglob("*") if not path.is_dir()], [])

    def test_changed_settings_outlive_installing_and_uninstalling(self):
        self.settings.write_text("venue = The Library\n")
        for target in ("install", "uninstall"):
            make(target, *self.places)
            self.assertEqual(self.settings.read_text(), "venue = The Library\n")
