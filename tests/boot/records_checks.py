"""The records through an upgrade. Part of checks.py."""

from boot.case import RECORDS, SETTINGS, SETUP, STATE
from boot.guest import eventually
from boot.table import GAME
from released.test_released_0_2_0 import GAMES_COUNTED, PIN, SAVED_FEN, games_counted, recorded

# The files' own hours would have the table asleep, and a slow guest must not seem deserted.
AWAKE = ("lock = hours, hours_sunday, closed_dates\\n"
         "menu_idle_seconds = 3600\\nidle_seconds = 3600\\n")
CHANGED_BY_THAT = ("lock", "hours", "closed_dates", "menu_idle_seconds", "idle_seconds")


class RecordsChecks:
    def install_0_2_0_with_its_history(self):
        self.enable()
        self.sh(f"dpkg --purge checkers-kiosk; dpkg --install /root/released-0.2.0.deb;"
                f"cat /root/history/table.conf >>{SETTINGS}; printf '{AWAKE}' >>{SETTINGS};"
                f"cp -r /root/history/state {STATE}; chown -R checkers-kiosk: {STATE};"
                f"{SETUP} enable; systemctl daemon-reload; systemctl start {GAME}")
        self.table.wait(screen="game", fen=SAVED_FEN)
        self.sh(f"test -s {STATE}/counts; test ! -e {RECORDS}")

    def assert_history_is_whole(self):
        counts = self.sh(f"{SETUP} counts")
        self.assertEqual(games_counted(counts), GAMES_COUNTED)
        self.assertTrue(counts.endswith(recorded("counts.csv").split("\n", 1)[1].rstrip()))
        self.assertEqual(self.sh("checkers-kiosk --games"), recorded("games.pdn").strip())
        settings = self.sh("checkers-kiosk --check-config 2>/dev/null").splitlines()
        self.assertEqual([line for line in recorded("settings.txt").splitlines()
                          if line not in settings and not line.startswith(CHANGED_BY_THAT)], [])

    def test_54_a_0_2_0_with_a_history_is_upgraded_with_no_question(self):
        self.sh(f"cp {SETTINGS} /root/settings")
        self.install_0_2_0_with_its_history()
        game = self.table.process(GAME)
        self.sh("dpkg --install /root/package.deb")  # with no input, a question would fail it
        self.table.await_new_process(GAME, game)
        self.table.wait(screen="game", fen=SAVED_FEN)
        self.assertEqual(self.sh(f"ls {STATE} | grep -v -e ^records.db -e ^snapshot || true"), "")
        self.assertEqual(self.sh(f"find {STATE} ! -user checkers-kiosk"), "")
        self.assertFalse(self.guest.succeeds(f"grep -r {PIN} {STATE}"))
        self.assert_history_is_whole()

        self.table.plug_in_panel()
        self.table.await_panel()
        self.table.press("cancel", "menu", "new-game", "confirm")  # the game was paused
        self.table.item("logo")
        self.table.tap(self.table.item("title")["rect"], seconds=5)
        self.table.press(*(f"pin-{digit}" for digit in PIN), "pin-enter", "owner-close")
        self.sh(f"systemctl restart {GAME}")  # which ends the visit, and its Russian rules
        for _ in range(2):
            self.table.move()
        self.table.press("menu", "resign", "resign-red")
        self.table.wait(dialog="result")
        eventually(lambda: games_counted(self.sh(f"{SETUP} counts")) == GAMES_COUNTED + 1,
                   "the game counted")
        self.assert_status("Games and settings are being saved", 0)
        self.sh(f"{SETUP} reset; {SETUP} reset --undo")
        self.assertIn("draw_after = 80", self.sh("checkers-kiosk --check-config"))
        self.forget_the_owner()
