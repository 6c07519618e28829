"""What goes wrong below the game, and what shows meanwhile. Part of the PC's checks."""

import time

from boot.guest import PATIENCE, eventually
from image.case import READY
from image.machines import Pc

STAMP = "/var/lib/systemd/timesync/clock"
SET_TIME = 1  # HELPER_SET_TIME


def stage_of(picture):
    """The starting picture has a board in the middle, and the guide has none."""
    middle = picture.crop((picture.width // 2 - 30, picture.height // 2 - 30, 60, 60))
    return ("dark" if min(picture.pixel(2, 2)) < 8 else
            "picture" if middle.share(is_wood) > 0.3 else "guide")


def is_wood(pixel):
    return pixel[0] > 180 and pixel[2] < 200


class RecoveryChecks:
    def begin_game(self, **hardware):
        self.card.save("settings.txt", READY)
        self.put_card_in(Pc, **hardware)
        self.start()
        self.plug_in_panel()
        fen = self.table.move()
        time.sleep(1)  # for the save
        return fen

    def assert_restarts_into(self, fen):
        self.machine.await_restart()
        self.assertEqual(self.start()["fen"], fen)

    def test_the_watchdog_ends_a_hang(self):
        fen = self.begin_game()
        self.assertIn("The watchdog is armed", self.sh("checkers-kiosk-setup status"))
        self.assertEqual(self.sh("cat /proc/sys/kernel/panic_on_oops"), "1")
        self.sh("echo 0 >/proc/sys/kernel/panic")  # so the kernel stands still, and no more
        self.machine.crash_kernel()
        self.assert_restarts_into(fen)

    def test_a_boot_stick_that_loses_contact_ends_in_a_restart(self):
        fen = self.begin_game(bus="usb")
        self.sh("systemctl is-system-running --wait; echo 3 >/proc/sys/vm/drop_caches")
        self.machine.loosen_card(seconds=3)
        self.assert_restarts_into(fen)

    def test_only_the_machines_own_button_switches_off_and_a_clock_set_back_stays_back(self):
        fen = self.begin_game()
        self.machine.plug_in_keyboard()
        eventually(lambda: self.machine.succeeds("grep 'USB Keyboard' /proc/bus/input/devices"),
                   "the keyboard")
        self.sh("udevadm settle")
        self.machine.press("power")
        time.sleep(5)
        self.assertNotEqual(self.table.move(), fen)

        self.sh(f"touch --date 2090-01-01 {STAMP}; sync")
        self.ask_helper_to_set_the_clock()
        self.machine.cut_power()
        self.start()
        self.assertLess(int(self.sh("date +%Y")), 2090)
        self.switch_off()

    def ask_helper_to_set_the_clock(self):
        self.ask_helper(SET_TIME, "", "$(date +%s)")
        eventually(lambda: not self.machine.succeeds(f"date --reference {STAMP} | grep 2090"),
                   "the stamp follow")
        time.sleep(2)

    def test_a_picture_shows_while_it_starts(self):
        for firmware in "bios", "uefi":
            with self.subTest(firmware):
                self.put_card_in(Pc, firmware=firmware)
                self.machine.power_on()
                seen = []
                deadline = time.monotonic() + PATIENCE
                while seen[-3:] != ["guide"] * 3 and time.monotonic() < deadline:
                    stage = stage_of(self.machine.picture())
                    if stage == "picture" and not seen:
                        self.photograph(f"{firmware}-starting")
                    if seen or stage == "picture":  # before that, the screen is the firmware's
                        seen.append(stage)
                    time.sleep(0.2)
                self.machine.cut_power()
                self.assertEqual(seen[-1:], ["guide"])
                self.assertGreater(seen.count("picture"), 4 * seen.count("dark"))
