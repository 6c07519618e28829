"""Reloads and locks, in the running program."""

import signal
import tempfile
from pathlib import Path

from support.kiosk import centre
from support.screen_case import ScreenCase


class TablesTest(ScreenCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=self.screen.folder))
        self.config = self.folder / "kiosk.conf"
        self.drop_in = self.folder / "kiosk.conf.d/it.conf"
        self.drop_in.parent.mkdir()

    def reload(self, kiosk):
        done = kiosk.errors().count("read the settings again")
        kiosk.process.send_signal(signal.SIGHUP)
        self.eventually(lambda: kiosk.errors().count("read the settings again") > done)

    def test_a_reload_with_a_fault_keeps_the_last_good_value(self):
        self.config.write_text("language = de")
        self.drop_in.write_text("language = it")
        kiosk = self.start("--config", self.config)
        for number, fault in enumerate(("language = itx", "langage = it", "language it", "\0\0\0")):
            self.config.write_text(f"language = de\nvenue = Mill {number}")
            self.drop_in.write_text(fault)
            self.reload(kiosk)
            kiosk.wait_for_text("venue", f"Mill {number}")
            self.assertEqual(kiosk.item("title")["text"], "Dama", fault)
        self.drop_in.unlink()
        self.reload(kiosk)
        kiosk.wait_for_text("title", "Dame")

    def test_the_owners_change_outlasts_faults_and_a_lock(self):
        self.config.write_text("hours = 9-17")
        kiosk = self.start("--config", self.config, "--set", "pin=1357")
        self.screen.down(0, centre(kiosk.item("title")["rect"]))
        kiosk.wait(screen="pin")
        self.screen.up(0)
        kiosk.press("pin-1", "pin-3", "pin-5", "pin-7", "pin-enter", "set-opens", "10:00")
        stored = kiosk.state_dir / "settings"
        self.eventually(stored.exists)
        before = stored.read_text()
        self.config.write_text("hours = 9-17x")
        self.reload(kiosk)
        self.config.unlink()
        self.reload(kiosk)
        self.config.write_text("hours = 9-17")
        self.drop_in.write_text("hours = 8-18\nlock = hours")
        self.reload(kiosk)
        kiosk.wait_for_text("set-opens", "08:00")
        self.assertEqual([kiosk.item(name)["touchable"] for name in ("set-opens", "set-rotate")],
                         [False, True])
        self.drop_in.unlink()
        self.reload(kiosk)
        kiosk.wait_for_text("set-opens", "10:00")
        self.assertEqual(stored.read_text(), before)
        stored.unlink()  # as checkers-kiosk-setup reset does
        self.reload(kiosk)
        kiosk.wait_for_text("set-opens", "09:00")
