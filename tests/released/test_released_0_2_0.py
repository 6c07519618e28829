"""What version 0.2.0 stored. Its files, and what it printed of them, are in stored-0.2.0.

A failure here is a break for users: mend the product, not this file or that folder.
"""

import shutil
import tempfile
from pathlib import Path

from support.records import contents, files_holding, printed
from support.screen_case import ScreenCase

STORED = Path(__file__).parent / "stored-0.2.0"
PIN = "2468"
GAMES_COUNTED, GAMES_KEPT = 3442, 16
SAVED_FEN = "W:Wa3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,g7,b6,f6,h6,e3"


def games_counted(csv):
    rows = [line.split(",") for line in csv.splitlines()[1:]]
    return sum(int(count) for _, kind, count in rows if kind not in ("puzzle", "lesson"))


def recorded(name):
    return (STORED / name).read_text("utf-8")


class StoredTest(ScreenCase):
    maxDiff = None

    def setUp(self):
        self.state = Path(tempfile.mkdtemp(dir=self.screen.folder))
        self.put_files_in()
        self.flags = ("--config", STORED / "table.conf", "--state-dir", self.state)

    def put_files_in(self):
        shutil.copytree(STORED / "state", self.state, dirs_exist_ok=True)

    def start_table(self):
        return self.start(*self.flags, "--set", "hours=always", "--set", "hours_sunday=usual",
                          "--set", "closed_dates=none")

    def assert_opens_whole(self):
        settings = printed(*self.flags, "--check-config").splitlines()
        self.assertEqual(set(recorded("settings.txt").splitlines()) - set(settings), set())
        games = printed(*self.flags, "--games")
        self.assertEqual(games.count("[GameType "), GAMES_KEPT)
        self.assertEqual(games, recorded("games.pdn"))
        # 0.2.0 printed only the days, and left out the months before them.
        counts = printed(*self.flags, "--counts")
        heading, days = recorded("counts.csv").split("\n", 1)
        self.assertTrue(counts.startswith(heading + "\n") and counts.endswith("\n" + days))
        self.assertEqual(games_counted(counts), GAMES_COUNTED)

    def test_commands_read_it_whole_and_change_nothing(self):
        self.assert_opens_whole()
        self.assertEqual(contents(self.state), contents(STORED / "state"))

    def test_the_game_takes_it_in_whole_and_once(self):
        for _ in range(2):
            with self.start_table() as kiosk:
                kiosk.wait(screen="game", variant="russian", fen=SAVED_FEN)
                self.assertEqual(kiosk.errors(), "")
            self.assertEqual(contents(self.state).keys() & contents(STORED / "state").keys(), set())
            self.assertEqual(files_holding(self.state, PIN), [])
            self.assert_opens_whole()
            self.put_files_in()  # as if the power had gone before they were removed
            self.assert_opens_whole()

    def test_what_its_reset_set_aside_can_be_brought_back(self):
        (self.state / "game").unlink()
        for name in ("settings", "logo", "club"):
            (self.state / name).rename(self.state / f"{name}.before-reset")
        with self.start_table() as kiosk:
            kiosk.wait(screen="guide")
        self.assertEqual(list(self.state.glob("*.before-reset")), [])
        self.assertEqual(files_holding(self.state, PIN), [])
        self.assertNotIn("Ribeira", printed(*self.flags, "--check-config"))
        printed(*self.flags, "--undo-reset")
        self.assert_opens_whole()
        self.start_table().item("logo")

    def test_the_logo_the_club_and_the_pin_outlast_the_files(self):
        (self.state / "game").unlink()
        self.start_table().__exit__()
        with self.start_table() as kiosk:
            kiosk.wait_for_text("venue", "Café Ribeira")
            kiosk.item("logo")
            kiosk.press("coach", "games", "club")
            kiosk.wait_for_text("club-game", "Board 1")
        kiosk = self.start_table()
        kiosk.sign_in(PIN)
        kiosk.item("owner-health")
