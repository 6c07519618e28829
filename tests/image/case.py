"""A fresh card for each check, and the steps that the checks share."""

import base64
import contextlib
import os
import shlex
import sys
import tempfile
import time
import unittest
from pathlib import Path

from boot.guest import eventually
from boot.table import Table
from image.card import Card
from support.programs import BUILD

ARCHITECTURE = os.environ.get("ARCH", "amd64")
STEPS = BUILD / "image" / ARCHITECTURE
WORK = BUILD / "image/test"
PLAYER = "/tmp/panel-player"
# An emulated table is slow, and must not take that for a visitor who has left.
PATIENT = b"menu_idle_seconds = 3600\r\nidle_seconds = 3600\r\ndemo = no\r\n"
READY = PATIENT + b"guide = no\r\npin = 1111\r\n"
SECURE_BOOT = "od -An -j4 -tu1 /sys/firmware/efi/efivars/SecureBoot-*"


def pin_keys(pin):
    return [f"pin-{digit}" for digit in pin] + ["pin-enter"]


class ImageCase(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        WORK.mkdir(parents=True, exist_ok=True)
        folder = tempfile.TemporaryDirectory(dir=WORK)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.card = Card(self.folder / "card")
        self.card.write_image()

    def run(self, result=None):
        began = time.monotonic()
        super().run(result)
        print(f"    {time.monotonic() - began:.0f} s", file=sys.stderr)

    def tearDown(self):
        """For whoever looks into a failure. The machine may be off, or gone."""
        with contextlib.suppress(AssertionError, AttributeError, OSError, ValueError):
            self.photograph(self._testMethodName)
            self.keep_log()

    def keep_log(self):
        (WORK / f"{self._testMethodName}.log").write_text(
            self.sh("cat /run/checkers-image.log; journalctl --boot --output short-monotonic"))

    def put_card_in(self, kind, **hardware):
        self.machine = kind(self.card, WORK / "console.log", **hardware)
        self.addCleanup(self.machine.close)
        self.table = Table(self.machine, PLAYER)

    def sh(self, command):
        return self.machine.run(command)

    def start(self):
        """Switch on, and return what the game shows first."""
        self.machine.power_on()
        self.machine.await_shell()
        self.keep_log()
        return self.table.wait()

    def switch_off(self):
        """By its button, which works a moment later than the game does."""
        self.machine.attempt("systemctl is-system-running --wait; udevadm settle")
        self.machine.press_power_button()
        self.machine.await_restart()

    def copy_in(self, path):
        program = base64.encodebytes(path.read_bytes()).decode()
        self.sh(f"echo '{program}' | base64 -d >/tmp/{path.name}; chmod +x /tmp/{path.name}")

    def plug_in_panel(self):
        self.copy_in(BUILD / "boot/panel-player")
        self.table.plug_in_panel()

    def ask_helper(self, kind, name, number, text=""):
        """As the game would."""
        self.copy_in(STEPS / "ask-helper")
        return self.sh(f"printf %s {shlex.quote(text)} | setpriv --reuid checkers-kiosk --regid"
                       " checkers-kiosk --clear-groups /tmp/ask-helper"
                       f" /run/checkers-kiosk-helper.socket {kind} '{name}' {number}")

    def plug_in(self, stick):
        """Returns its partition."""
        self.machine.plug_in_stick(stick.path)
        return eventually(lambda: self.sh("udevadm settle; ls /dev/sd?1 2>/dev/null | grep -vxF"
                                          " $(readlink /run/checkers-image/disk/card) || true"),
                          "the stick")

    def pull_out_stick(self):
        self.machine.pull_out_stick()
        eventually(lambda: not self.machine.succeeds("ls /dev/sd[b-z]"), "the stick go")

    def photograph(self, name):
        self.machine.picture().save(WORK / f"{name}.png")

    def setting(self, name):
        listed = self.sh("checkers-kiosk --check-config 2>/dev/null || true")
        return dict(line.partition(" =")[::2] for line in listed.splitlines())[name].strip()

    def await_stored(self, name, value):
        eventually(lambda: self.setting(name) == value, f"{name} = {value} stored")

    def follow_guide_to_the_stick(self, pin, city=None, offset=0):
        self.plug_in_panel()
        for _ in range(6 if offset else 4):  # a correction is checked by two more
            (x, *rest), before = self.table.item("target")["rect"], self.table.state()
            self.table.tap((x + offset, *rest))
            self.table.wait(lambda state: state != before)
        self.table.press("up-0", "en", "wall")
        if city:
            self.table.press("clock-zone")
            for words in city:
                self.table.tap(self.table.item(text=words)["rect"])
            self.table.await_text("clock-zone", city[-1])
        self.table.press("guide-next", *pin_keys(pin) * 2)
        self.table.item("guide-restore")

    def follow_guide(self, pin, city=None, offset=0):
        """The venue's name becomes "Q". The targets are touched so many pixels to the right."""
        self.follow_guide_to_the_stick(pin, city, offset)
        self.table.press("guide-new", "key", "guide-next", "hours-always", "guide-next")
        self.table.wait(screen="home")
        self.await_stored("guide", "no")

    def sign_in(self, pin):
        self.table.tap(self.table.item("title")["rect"], seconds=5)
        self.table.press(*pin_keys(pin))
        self.table.item("owner-usb")

    def identity(self):
        machine_id, name = self.sh("cat /etc/machine-id /proc/sys/kernel/hostname").split()
        self.assertRegex(machine_id, r"\A[0-9a-f]{32}\Z")
        self.assertRegex(name, r"\Acheckers-[0-9a-f]{6}\Z")
        return machine_id

    def listeners(self):
        """Sockets open to a network or a hypervisor, but for the DHCP client's."""
        lines = self.sh("ss --no-header --listening --numeric --tcp --udp --vsock").splitlines()
        return {line.split()[4] for line in lines if not line.split()[4].endswith((":68", ":546"))}

    def assert_sound_and_closed(self):
        state = self.machine.attempt("systemctl is-system-running --wait; udevadm settle")[1]
        self.assertEqual(state, "running", self.sh("systemctl --failed"))
        self.assertEqual(self.sh("findmnt --noheadings --output FSTYPE /"), "squashfs")
        self.assertEqual(self.sh("grep -v '^[^:]*:[*!]*:' /etc/shadow || true"), "")
        self.assertFalse(self.machine.succeeds("pgrep --exact '.*getty|login|sshd.*'"))
        self.assertEqual(self.listeners(), set())
        self.assertEqual(self.sh("tr -d ' \\0' </dev/vcs1"), "", "text showed during the start")
        self.assertEqual(self.sh("find /etc/ssh /data -name '*host*key*'"), "")
        self.assertRegex(self.sh("echo 'B:WK1,K2,K3:BK30,K31,K32' | checkers endgame probe"),
                         "^(win|loss|draw)")
        three_kings = "echo W:WKa1,Kc1,Ke1:BKb8 | checkers endgame probe --variant russian"
        self.assertEqual(self.sh(three_kings), "win")
