"""What the image does with a data partition that is a file. Scripts stand in for mounting it."""

import os
import subprocess
import unittest

from packaging.staging import scratch_folder
from support.programs import KIOSK, ROOT

SCRIPT = ROOT / "packaging/image/root/usr/libexec/checkers-image/mount-data"
COMMANDS = {
    "mount": """case "$*" in
        *noatime*) debugfs -R 'rdump / data' partition 2>/dev/null; test -d data/lost+found ;;
        *noload*) exit 1 ;;
        esac""",
    "umount": "true", "guard-records": "true"}


class DataTest(unittest.TestCase):
    def setUp(self):
        self.root = scratch_folder(self.addCleanup)
        self.data, self.partition = self.root / "data", self.root / "partition"
        self.data.mkdir()
        self.partition.write_bytes(b"\x55" * (8 << 20))
        text = SCRIPT.read_text().replace("/data", str(self.data))
        text = text.replace("/run/", f"{self.root}/run/")
        for user in ("checkers-kiosk", "systemd-timesync"):
            text = text.replace(f"-o {user} -g {user}", f"-o {os.getuid()}")
        self.write("mount-data", text)
        for name, command in COMMANDS.items():
            self.write(name, f"#!/bin/sh\n{command}\n")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)
        (self.root / name).chmod(0o755)

    def run_here(self, *command):
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True,
                              env={"PATH": f"{self.root}:{os.environ['PATH']}:/usr/sbin:/sbin"})

    def format_with(self, *names):
        (self.root / "files").mkdir()
        for name in names:
            self.write(f"files/{name}", "something")
        self.run_here("mke2fs", "-F", "-t", "ext4", "-d", "files", "partition").check_returncode()

    def assert_start(self, has_lost_records):
        self.run_here("./mount-data", "partition", "A", "usual").check_returncode()
        (self.root / "conf").write_text("guide = yes")
        settings = self.run_here(KIOSK, "--check-config", "--config", "conf", "--state-dir",
                                 "data/game").stdout.splitlines()
        self.assertIn("guide = no" if has_lost_records else "guide = yes", settings)
        self.assertEqual((self.data / "machine/records-lost").exists(), has_lost_records)

    def test_a_new_table_gets_its_guide(self):
        self.format_with()
        self.assert_start(has_lost_records=False)

    def test_a_partition_that_is_made_anew_keeps_the_guide_shut(self):
        self.assert_start(has_lost_records=True)
        self.assertTrue((self.data / "lost+found").exists())

    def test_so_does_one_that_can_be_neither_read_nor_made(self):
        self.write("mke2fs", "#!/bin/sh\nexit 1\n")
        self.assert_start(has_lost_records=True)

    def test_so_does_a_repair_that_loses_the_games_folder(self):
        self.format_with("game/records.db")
        self.run_here("debugfs", "-w", "-R", "clri game", "partition")
        self.assert_start(has_lost_records=True)
