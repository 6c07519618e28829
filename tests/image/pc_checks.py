"""The PC's image, from the first start to the update. Run by `make test-image`."""

import os
import random
import subprocess
import time

from boot.guest import eventually
from boot.stick import Stick
from image.card import CARD, DATA, LOADER, SLOTS
from image.case import PATIENT, READY, SECURE_BOOT, ImageCase
from image.machines import Pc
from image.network_checks import NetworkChecks
from image.recovery_checks import RecoveryChecks
from image.update_checks import UpdateChecks
from image.wifi_checks import WifiChecks
from support.kiosk import legal_moves
from support.programs import CHECKERS

CUTS = 10


def after(fen, path):
    move = ("x" if abs(path[0] - path[1]) > 5 else "-").join(map(str, path))
    return subprocess.run([CHECKERS, "pdn", "/dev/stdin"], input=f'[FEN "{fen}"]\n{move} *\n',
                          check=True, capture_output=True, text=True).stdout.split()[-1]


class PcChecks(NetworkChecks, RecoveryChecks, UpdateChecks, WifiChecks, ImageCase):
    def live_through_power_cuts(self):
        chance = random.Random(f"{os.environ.get('SEED', 1)} {self.machine.firmware}")
        self.card.save("settings.txt", self.card.read("settings.txt") + PATIENT)
        unchanging = [self.card.checksum(part) for part in (CARD, LOADER, SLOTS)]
        began = time.monotonic()
        self.assertEqual(self.start()["screen"], "guide")
        start_seconds = time.monotonic() - began
        self.photograph(f"{self.machine.firmware}-first-frame")
        self.assert_sound_and_closed()
        identity = self.identity()
        self.follow_guide("1357", city=("Australia", "Darwin"))
        fen = self.table.move()

        for _ in range(CUTS // 2):
            possible = self.cut_power_in_a_move(fen, chance)
            self.machine.power_on()
            time.sleep(chance.uniform(0.3, 1) * start_seconds)  # nothing is written before that
            self.machine.cut_power()
            resumed = self.start()
            self.assertEqual(resumed["screen"], "game")
            self.assertIn(resumed["fen"], possible)
            fen = resumed["fen"]
            self.plug_in_panel()

        self.table.await_picture(fen)
        self.table.move()
        self.photograph(f"{self.machine.firmware}-after-the-cuts")
        self.assertEqual((self.identity(), self.sh("date +%z"), self.setting("venue")),
                         (identity, "+0930", "Q"))
        self.assertEqual(self.sh("find /data -name '*damaged*' -o -name 'unread*'"), "")
        self.sh("checkers-kiosk-setup status")
        if self.machine.firmware == "uefi":
            self.assertEqual(self.sh(SECURE_BOOT), "1")
        self.switch_off()
        self.assertEqual([self.card.checksum(part) for part in (CARD, LOADER, SLOTS)], unchanging)

    def cut_power_in_a_move(self, fen, chance):
        """While it is being saved, or soon after. The game may come back with or without it."""
        squares = self.table.wait(fen=fen, busy=False)["squares"]
        path = chance.choice(legal_moves(fen))
        for square in path[:-1]:
            self.table.tap(squares[str(square)])
        self.table.touch(squares[str(path[-1])])
        time.sleep(chance.uniform(0, 1.5))
        self.machine.cut_power()
        return fen, after(fen, path)

    def test_bios_and_a_sata_disk(self):
        self.put_card_in(Pc, firmware="bios", bus="sata")
        self.live_through_power_cuts()

    def test_secure_boot_and_a_usb_disk(self):
        self.put_card_in(Pc, firmware="uefi", bus="usb")
        self.live_through_power_cuts()

    def test_notepads_settings_and_ssh_and_a_copied_card(self):
        key = self.folder / "key"
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
        self.card.save("id_ed25519.pub", key.with_suffix(".pub").read_bytes())
        text = "\ufeffvenue = Café Zoë\r\nrotate = sideways\r\nguide = no"
        text += "\r\npdn_encoding = windows-1251"
        self.card.save("settings.txt", text.encode("utf-16-le"))
        self.put_card_in(Pc)
        self.machine.plug_in_cable()
        self.assertEqual(self.start()["screen"], "home")
        self.plug_in_panel()
        self.table.await_text("venue", "Café Zoë")
        self.assertNotIn("pdn_encoding", self.machine.attempt("checkers-kiosk-setup status")[1])
        identity, host_key = self.identity(), self.log_in(key)
        self.assertEqual(self.listeners(), {"0.0.0.0:22", "[::]:22"})
        self.machine.cut_power()
        report = self.card.read("report.txt").decode()
        self.assertRegex(report, r'(?m)^settings.txt:2: rotate must be .*"sideways".*\r$')
        self.assertIn(host_key, report)

        self.put_card_in(Pc)
        self.machine.plug_in_cable()
        self.start()
        self.assertNotEqual(self.identity(), identity)
        self.assertNotEqual(self.log_in(key), host_key)

    def log_in(self, key):
        """Returns the fingerprint of the table's key."""
        known = self.folder / f"known-{self.machine.ssh_port}"

        def ssh(*flags):
            return subprocess.run(
                ["ssh", "-F", "none", "-p", str(self.machine.ssh_port), "-o", "BatchMode=yes",
                 "-o", "IdentitiesOnly=yes", "-o", "StrictHostKeyChecking=accept-new",
                 "-o", f"UserKnownHostsFile={known}", "-i", key, *flags, "root@127.0.0.1",
                 "whoami"], capture_output=True, text=True)

        eventually(lambda: self.machine.succeeds("ip -4 route | grep 10.0.2"), "an address")
        self.sh("systemctl is-system-running --wait")
        self.assertEqual((answer := ssh()).stdout, "root\n", answer.stderr)
        self.assertIn("Permission denied (publickey)", ssh("-o", "PubkeyAuthentication=no").stderr)
        return subprocess.run(["ssh-keygen", "-l", "-f", known], check=True, capture_output=True,
                              text=True).stdout.split()[1]

    def test_a_pin_reset_and_a_new_card_from_a_backup(self):
        stick = Stick(self.folder / "stick")
        self.card.save("settings.txt", PATIENT)
        self.put_card_in(Pc, bus="usb")
        self.start()
        self.follow_guide("1357")
        identity = self.identity()
        self.machine.cut_power()

        self.card.save("settings.txt", b"\xef\xbb\xbf" + PATIENT + b"pin = 2468")
        self.assertEqual(self.start()["screen"], "home")
        self.plug_in_panel()
        self.sign_in("2468")
        self.assertEqual(self.sh("find /data/game ! -user checkers-kiosk"), "")
        self.assertFalse(self.machine.succeeds("grep -r 2468 /data/game /etc/*.conf.d"))
        self.plug_in(stick)
        self.table.press("owner-usb", "stick-save")
        self.table.await_text("stick-message", "The backup is saved")
        self.machine.cut_power()
        self.assertIn(b"the PIN was taken", self.card.read("report.txt"))
        settings = self.card.read("settings.txt")
        self.assertIn(PATIENT, settings)
        self.assertNotIn(b"2468", settings)

        self.card.write_image()
        self.card.save("settings.txt", settings)
        self.assertEqual(self.start()["screen"], "guide")
        self.assertNotEqual(self.identity(), identity)
        self.assertEqual(self.setting("venue"), "")
        self.follow_guide_to_the_stick("8642")
        self.plug_in(stick)
        self.table.press("guide-restore", "stick-file", "backup-own", "confirm")
        self.table.await_text("stick-message", "The backup is restored")
        self.photograph("restored")
        self.assertEqual(self.setting("venue"), "Q")

    def test_a_damaged_a_worn_and_a_wrecked_data_partition(self):
        self.card.save("settings.txt", READY)
        self.put_card_in(Pc, bus="usb")
        self.start()
        self.plug_in_panel()
        fen = self.table.move()
        self.switch_off()

        self.card.overwrite(DATA, 0, bytes(4096))  # the superblock, of which there are copies
        self.assertEqual(self.start()["fen"], fen)
        self.switch_off()

        self.machine.card_is_worn = True
        self.assertEqual(self.start()["fen"], fen)
        self.assertIn("Games cannot be saved",
                      self.machine.attempt("checkers-kiosk-setup status")[1])
        self.machine.cut_power()

        self.machine.card_is_worn = False
        noise = random.Random(1).randbytes(1 << 20)
        for offset in range(0, self.card.extent(DATA)[1], len(noise)):
            self.card.overwrite(DATA, offset, noise)
        self.card.save("settings.txt", PATIENT)  # so that only the damage keeps the guide shut
        self.assertEqual(self.start()["screen"], "home")
        self.plug_in_panel()
        fen = self.table.move()
        self.assertEqual(self.sh("findmnt --noheadings --output FSTYPE /data"), "ext4")
        self.assertIn("Damage to the records",
                      self.machine.attempt("checkers-kiosk-setup status")[1])
        self.switch_off()
        self.assertRegex(self.card.read("report.txt").decode(), "(?s)new PIN.*Restore a backup")
        self.card.save("settings.txt", READY)
        self.assertEqual(self.start()["fen"], fen)
        self.assertEqual(self.setting("pin"), "(hidden)")
