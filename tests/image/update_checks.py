"""Updates from a stick. Part of the PC's checks."""

import os
import random
import subprocess
import time

from boot.guest import PATIENCE, eventually
from boot.table import GAME
from image.card import CARD, LOADER
from image.case import PATIENT, READY, SECURE_BOOT
from image.machines import CREDENTIALS, Pc
from image.updates import NEWER, NEWEST, OLDER, RECIPE, Updating, run
from support.programs import BUILD

CUTS = 10
# In the new system alone, the game leaves the records in a later format and does not come up.
SPOILING = {**CREDENTIALS, f"systemd.unit-dropin.{GAME}": CREDENTIALS[f"systemd.unit-dropin.{GAME}"]
            + "ExecStartPre=+/bin/sh -c '! grep -q slot=B /proc/cmdline || ! echo 9 |"
            " dd of=/data/game/records.db bs=1 seek=62 conv=notrunc'\n"}
WHAT_STAYS = """checkers-kiosk --games | sha256sum; checkers-kiosk --counts | sha256sum
checkers-kiosk --check-config; date +%z; cat /etc/machine-id"""


class UpdateChecks(Updating):
    def give_history(self):
        """Ten years of games and a thousand badges, put in the place of the table's records."""
        history = self.folder / "history"
        history.mkdir()
        run(BUILD / "tests/bench/ten_years", history)
        subprocess.run([BUILD / "checkers-kiosk", "--reset", "--state-dir", history], check=True,
                       stdout=subprocess.DEVNULL)
        device = self.plug_in(self.stick_with(history / "records.db"))
        self.sh(f"systemctl stop {GAME}; mount -r {device} /mnt; rm /data/game/*;"
                "install -m 600 -o checkers-kiosk -g checkers-kiosk /mnt/records.db /data/game;"
                f"umount /mnt; systemctl start {GAME}")
        self.pull_out_stick()

    def badges_shown(self, pin):
        self.sign_in(pin)
        self.table.press("group-learning", "owner-badges")
        shown = self.table.item("count")["text"]
        self.table.press("owner-back", "owner-back")
        return shown

    def update_by_touch(self, **hardware):
        self.card.save("settings.txt", PATIENT)
        self.put_card_in(Pc, **hardware)
        self.start()
        self.give_history()
        self.follow_guide("1357", city=("Australia", "Darwin"), offset=30)
        self.assertIn("1,000", badges := self.badges_shown("1357"))
        self.assertNotEqual(self.setting("touch_calibration"), "none")
        before, card = self.sh(WHAT_STAYS), self.card.checksum(CARD)

        self.plug_in(self.stick_with(self.make_update(NEWER)))
        self.table.press("owner-usb", "stick-update")
        self.table.await_text("stick-detail", "The update: 9.1.0 · 28 Sep 2027")
        self.photograph("update-ready")
        self.table.press("confirm")
        eventually(lambda: 50 <= int(self.table.item("stick-progress")["text"][:-1]) < 100,
                   "the progress")
        self.photograph("update-installing")
        self.machine.await_restart()

        self.assertEqual(self.start()["screen"], "home")
        self.await_verdict()
        self.assertEqual((self.system(), self.sh(WHAT_STAYS)), (("B", NEWER), before))
        self.plug_in_panel()
        self.assertEqual(self.badges_shown("1357"), badges)
        self.table.press("owner-health")
        self.table.await_text("health-update", "The update is installed")
        self.photograph("update-done")
        self.assert_sound_and_closed()
        self.machine.cut_power()

        loader = self.card.checksum(LOADER)
        self.start()
        self.assertEqual((self.system(), self.update_state()[0]), (("B", NEWER), "none"))
        self.assertEqual((self.card.checksum(CARD), self.card.checksum(LOADER)), (card, loader))

    def test_an_update_by_touch_by_bios_and_the_next_into_the_first_slot(self):
        self.update_by_touch(firmware="bios", bus="sata")
        self.plug_in(self.stick_with(self.make_update(NEWEST)))
        self.begin_update()
        self.machine.await_restart()
        self.start()
        self.await_verdict()
        self.assertEqual(self.system(), ("A", NEWEST))

    def test_an_update_by_touch_with_secure_boot(self):
        self.update_by_touch(firmware="uefi", bus="usb")
        self.assertEqual(self.sh(SECURE_BOOT), "1")

    def assert_refused(self, update, words):
        self.plug_in(self.stick_with(update))
        self.table.press("stick-update")
        if self.table.item("stick-message")["text"] == "Update this table?":
            self.table.press("confirm")
        self.table.await_text("stick-detail", words)
        self.assertEqual(self.table.item("stick-message")["text"], "Nothing was changed")
        self.photograph(f"update-refused-{words.split()[-1]}")
        self.table.press("cancel")
        self.pull_out_stick()

    def test_each_update_that_is_refused_is_told_by_its_cause(self):
        self.card.save("settings.txt", READY)
        self.put_card_in(Pc)
        self.start()
        system = self.system()
        self.plug_in_panel()
        self.sign_in("1111")
        self.table.press("owner-usb")
        run(RECIPE / "make-key", self.folder / "other-key")
        for words, version, changes in (("is older", OLDER, {}), ("already has", system[1], {}),
                                        ("of machine", NEWER, {"machine": "arm64"}),
                                        ("table’s key", NEWER, {"key": self.folder / "other-key"})):
            self.assert_refused(self.make_update(version, is_whole=False, **changes), words)
        update = self.make_update(NEWER, is_whole=False)
        whole = update.read_bytes()
        for at in len(whole) // 2, len(whole) - 40:  # in the kernel, and in the signature
            update.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1:])
            self.assert_refused(update, "damaged")
        update.write_bytes(whole[:len(whole) // 2])
        self.assert_refused(update, "cut short")

        update.write_bytes(whole)
        self.sh("fallocate --length $(($(stat -f -c '%a * %S' /data) - 500000)) /data/filler")
        self.assert_refused(update, "disk is full")
        self.sh("rm /data/filler")

        self.plug_in(self.stick_with(self.make_update(NEWER)))
        self.table.press("stick-update", "confirm")
        eventually(lambda: 10 < self.update_state()[1] < 100, "the writing begin")
        self.machine.pull_out_stick()
        self.table.await_text("stick-detail", "taken out too early")
        self.machine.cut_power()
        self.start()
        self.assertEqual((self.system(), self.update_state()[0]), (system, "none"))

    def assert_goes_back(self, system, fen):
        self.assertEqual(self.start()["fen"], fen)
        self.assertEqual((self.system(), self.update_state()[0]), (system, "undone"))
        status = self.machine.attempt("checkers-kiosk-setup status")[1]
        self.assertIn("PROBLEM  The last update did not work", status)
        self.assertIn("Games and settings are being saved", status)
        self.assertNotIn("Damage", status)

    def test_a_bad_system_falls_back_and_tells_the_owner(self):
        fen = self.begin_game()
        system = self.system()
        self.plug_in(self.stick_with(self.make_update(NEWER)))
        self.begin_update()
        self.machine.await_restart()
        self.machine.power_on(SPOILING)
        self.machine.await_restart(2 * PATIENCE)
        self.assert_goes_back(system, fen)

        self.plug_in(self.stick_with(self.make_update(NEWER, is_whole=False)))
        self.begin_update()
        self.machine.await_restart()
        for _ in range(2):
            self.machine.power_on()
            self.machine.await_restart()
        self.assert_goes_back(system, fen)

        self.plug_in_panel()
        self.table.press("menu", "new-game", "confirm")
        self.sign_in("1111")
        self.table.press("owner-health")
        self.table.await_text("health-update", "went back")
        self.photograph("update-undone")
        self.table.press("clear-warnings")
        eventually(lambda: self.update_state()[0] == "none", "the warning go")
        self.machine.cut_power()
        self.start()
        self.assertEqual((self.system(), self.update_state()[0]), (system, "none"))

    def test_power_cuts_during_updates(self):
        """While a slot is written, at the restart, and in the trial. Each leaves the same game."""
        chance = random.Random(os.environ.get("SEED", 1))
        fen = self.begin_game()
        old, stick = self.system(), self.stick_with(self.make_update(NEWER))
        for percent in *(chance.randrange(4, 60) for _ in range(CUTS - 5)), 94, 100:
            self.plug_in(stick)
            self.begin_update()
            eventually(lambda: self.update_state()[1] >= percent, f"{percent}%")
            if percent == 100:
                eventually(lambda: self.update_state()[0] == "restarting", "the end")
                break
            self.machine.cut_power()
            self.assertEqual(self.start()["fen"], fen)
            if self.system() != old:  # it was written after all
                break
        self.machine.cut_power()

        # Two trials that are cut short count as a failure, and the third cut meets the way back.
        began = time.monotonic()
        self.assertEqual(self.start()["fen"], fen)
        start_seconds = time.monotonic() - began
        self.assertEqual(self.system(), ("B", NEWER))
        self.machine.cut_power()
        for _ in range(2):
            self.machine.power_on()
            time.sleep(chance.uniform(0.35, 0.8) * start_seconds)
            self.machine.cut_power()
        self.assert_goes_back(old, fen)

        self.plug_in(stick)
        self.begin_update()
        self.machine.await_restart()
        self.start()
        self.await_verdict()
        self.machine.cut_power()
        self.assertEqual((self.start()["fen"], self.system()), (fen, ("B", NEWER)))
