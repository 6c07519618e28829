"""Updates for the image under test, good and bad, and the steps of installing one."""

import os
import subprocess
import time

from boot.guest import eventually
from boot.stick import Stick
from image.case import ARCHITECTURE, STEPS
from support.programs import ROOT

RECIPE = ROOT / "packaging/image"
NEWER, NEWEST, OLDER = "9.1.0+1.1+1822132800", "9.2.0+1.1+1853755200", "0.1.0+1.1+1790596800"
UPDATE, INSTALL = 7, 1  # HELPER_UPDATE and UPDATE_INSTALL
STATUS = "/run/checkers-image/status"


def run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


class Updating:
    def make_update(self, version, is_whole=True, machine=ARCHITECTURE, key=None, name="new"):
        """The image's own system under another version. One that is not whole has no root."""
        kernel, root = self.folder / "kernel", STEPS / "root.squashfs"
        run(RECIPE / "build-kernel", ARCHITECTURE, STEPS / "boot.tar", version, kernel)
        if not is_whole:
            root = self.folder / "root"
            root.write_bytes(b"no system" * 100000)
        update = self.folder / f"{name}.raucb"
        run(RECIPE / "build-update", machine, version, kernel, root, key or os.environ["KEY"],
            update)
        return update

    def stick_with(self, *files):
        stick = Stick(self.folder / f"stick{time.monotonic_ns()}", megabytes=1000)
        for file in files:
            stick.add(file)
        return stick

    def system(self):
        """The slot that runs, and its version."""
        return tuple(self.sh(f"cat /run/checkers-image/slot {STATUS}/version").split())

    def update_state(self, name="update"):
        """Its word and its percentage."""
        words = self.sh(f"cat {STATUS}/{name} 2>/dev/null || echo none").split()
        return words[0], int(words[2]) if words[2:] else 0

    def begin_update(self):
        """As the game does when the owner touches Install."""
        self.assertRegex(self.ask_helper(UPDATE, "new.raucb", INSTALL), "^installing ")

    def await_verdict(self):
        eventually(lambda: self.update_state()[0] == "done", "the new system pass its trial")
        self.assertEqual(self.sh("find /data -maxdepth 1 -name 'before*'"), "")
