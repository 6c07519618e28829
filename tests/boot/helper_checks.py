"""The helper under its real units, asked as the game asks it. Part of checks.py."""

import re
import time

from apps.helper.test_helper import (FACTS, LARGEST, LIST, READ, RESULTS, SET_BRIGHTNESS, SET_TIME,
                                     SET_ZONE, WRITE)
from boot.case import SETUP, WORK
from boot.guest import eventually
from boot.owner_checks import HELPER_LOG, SOCKET
from boot.stick import Stick
from boot.table import GAME
from support.helper import WORKERS

ASK = "/opt/ask-helper"
CAP_SYS_TIME = 1 << 25
# The process that a silent caller gets, once it waits for the first byte (45 is recvfrom).
WAITING = """{ask} {socket} >/dev/null 2>&1 & caller=$!
until unit=$(systemctl show --value -p MainPID '{unit}@*' | grep '^[1-9]') &&
    grep -qs '^45 0x0 ' /proc/$unit/syscall; do kill -0 $caller; done
kill -STOP $unit; cat /proc/$unit/status; ls -l /proc/$unit/fd; kill -CONT $unit; wait"""
# QEMU has no backlight, so another of root's numbers in /sys/devices stands in for one.
STAND_IN = "/sys/block/vdb/queue/read_ahead_kb"
BACKLIGHT = f"""mount -t tmpfs none /sys/class/backlight; cd /sys/class/backlight; mkdir panel
echo 1000 >panel/max_brightness; ln -s {STAND_IN} panel/brightness"""


def socket_of(worker):
    return SOCKET.replace(".socket", f"-{worker}.socket")


class HelperChecks:
    def ask(self, kind, name="", number=0, source="true", sink="", socket=SOCKET):
        """As the game's user. Returns the result and what was printed."""
        status, said = self.guest.attempt(f"{source} | runuser -u checkers-kiosk -- {ASK} {socket}"
                                          f" {kind} '{name}' {number} {sink}")
        return RESULTS[status], said

    def assert_gives(self, result, *request, **more):
        found = self.ask(*request, **more)[0]
        if found != result:
            self.fail(f"{found}, not {result}, for {request}\n{self.sh(HELPER_LOG + ' -n 20')}")

    def begin_with_stick(self, stick=None):
        self.enable()
        self.sh(f"install /root/ask-helper {ASK}")
        stick = stick or Stick(WORK / "stick")
        self.plug_in(stick)
        self.addCleanup(self.guest.pull_out_stick)
        return stick

    def assert_every_request_is_served(self):
        self.sh(BACKLIGHT)
        self.assert_gives("done", SET_BRIGHTNESS, "", 40)
        self.assertEqual(self.sh(f"cat {STAND_IN}; umount /sys/class/backlight"), "400")
        self.assert_gives("done", SET_ZONE, "UTC")
        self.assert_gives("done", SET_TIME, "", int(time.time()))
        self.assert_gives("done", FACTS, sink=">/dev/null")
        name = f"{time.monotonic_ns()}.pdn"
        self.assert_gives("done", WRITE, name, source="echo moves")
        self.assertEqual(self.ask(READ, name, 9), ("done", "moves"))
        self.assertIn(name, self.ask(LIST, ".pdn")[1])

    def assert_replaces_nothing(self, *other_names):
        for name in ("budget.pdn", "Café club games.pdn"):
            self.assert_gives("done", WRITE, name, source="echo old")
            for asked in (name, name.upper()):
                self.assert_gives("file exists", WRITE, asked)
            self.assertEqual(self.ask(READ, name, 9), ("done", "old"))
        self.assert_gives("done", WRITE, "Long budget.pdn", source="echo old")
        for name in other_names:
            self.assert_gives("file exists", WRITE, name)
        self.assertEqual(self.ask(READ, "Long budget.pdn", 9), ("done", "old"))

    def assert_takes_the_largest_file(self):
        self.sh(f"head -c {LARGEST} /dev/urandom >/root/large")
        self.assert_gives("done", WRITE, "a.ckbackup", source="cat /root/large")
        self.assert_gives("done", READ, "a.ckbackup", LARGEST, sink=">/root/back")
        self.sh("cmp /root/large /root/back; rm /root/large /root/back")

    def test_19_helper_has_given_up_root_before_it_reads_a_request(self):
        self.begin_with_stick()
        self.assert_every_request_is_served()
        for socket in (SOCKET, *map(socket_of, WORKERS)):
            unit = socket.removeprefix("/run/").removesuffix(".socket")
            process = eventually(lambda: (seen := self.guest.attempt(WAITING.format(
                ask=ASK, socket=socket, unit=unit)))[0] == 0 and seen[1], f"{unit} wait")
            kept = CAP_SYS_TIME if unit.endswith("clock") else 0
            self.assertEqual([int(caps, 16) for caps in re.findall(
                r"Cap(?:Prm|Eff|Amb):\s+(\w+)", process)], [kept, kept, 0], unit)
            self.assertRegex(process, r"NoNewPrivs:\s+1\nSeccomp:\s+2\n")
            self.assertNotRegex(process, r"Gid:.*\b0\b|Groups:.*\b0\b|-> /dev/[sv]d")
            if not unit.endswith("zone"):
                self.assertNotRegex(process, r"Uid:.*\b0\b", unit)
        self.assertEqual(self.sh("runuser -u checkers-kiosk-helper -- find /dev /sys/devices"
                                 " '(' -type b -readable -o -type f -writable ')' -print"
                                 " -o -type d ! -readable -prune"), "")
        for worker in WORKERS:
            self.assertIn("Permission denied", self.ask(FACTS, socket=socket_of(worker))[1])

    def test_19_helper_leaves_alone_a_usb_disk_that_the_system_uses(self):
        self.begin_with_stick()
        self.sh("mount /dev/sd?1 /mnt")
        self.assert_gives("no stick", WRITE, "a.csv")
        self.assert_gives("no stick", LIST, ".png")
        self.sh("umount /mnt")

    def test_19_helper_replaces_no_file_on_fat(self):
        self.begin_with_stick()
        self.assert_replaces_nothing("LONGBU~1.PDN")
        self.assert_takes_the_largest_file()

    def test_19_helper_replaces_no_file_on_exfat(self):
        stick = Stick(WORK / "stick")
        stick.format_as_exfat()
        self.begin_with_stick(stick)
        self.assert_replaces_nothing()
        self.assert_takes_the_largest_file()

    def test_19_helper_reads_from_the_stick_and_not_from_a_cache(self):
        stick = self.begin_with_stick()
        holder = self.sh("exec 3<$(ls /dev/sd?1); setsid sleep 600 >/dev/null 2>&1 & echo $!")
        self.assert_gives("done", WRITE, "a.pdn", source="echo as written")
        stick.alter(b"as written", b"as it lies")
        self.assertEqual(self.ask(READ, "a.pdn", 99), ("done", "as it lies"))
        stick.rename("a.pdn", "b.pdn")
        self.assert_gives("no file", READ, "a.pdn", 99)
        self.sh(f"kill {holder}")

    def test_53_helper_is_split_up_by_the_upgrade_of_a_running_0_2_0(self):
        self.begin_with_stick()
        self.sh("dpkg --purge checkers-kiosk; userdel checkers-kiosk-helper;"
                "rm -rf /run/checkers-kiosk-helper; dpkg --install /root/released-0.2.0.deb;"
                f"{SETUP} enable; systemctl daemon-reload; systemctl start {GAME}")
        self.assert_gives("done", SET_TIME, "", int(time.time()))
        self.assert_gives("done", LIST, ".png")
        game = self.table.process(GAME)
        self.sh("dpkg --install /root/package.deb")
        self.table.await_new_process(GAME, game)
        self.assertEqual(self.ask(FACTS, sink="| od -An -j2 -N1 -tu1")[1], "1", "the clock is set")
        self.assert_every_request_is_served()
        self.assertIn("USB stick is ready", self.guest.attempt(f"{SETUP} status")[1])
        self.sh(f"systemctl stop {socket_of('write').removeprefix('/run/')};"
                "systemctl restart checkers-kiosk-helper.socket")
        self.assert_every_request_is_served()
        self.sh(f"{SETUP} disable")
        self.assertEqual(self.sh("find /run -name 'checkers-kiosk-helper*.socket' -type s"), "")
