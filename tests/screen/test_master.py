"""Master in the kiosk, by real touch."""

import shutil
import subprocess
from pathlib import Path

from support.kiosk import legal_moves
from support.programs import BUILD, CHECKERS, KIOSK, ROOT
from support.screen_case import ScreenCase

OUT_OF_THE_BOOK = "B:W21-31:B1-11"


def own_mebibytes(kiosk):
    status = Path(f"/proc/{kiosk.process.pid}/status").read_text()
    return int(status.split("RssAnon:")[1].split()[0]) / 1024


class MasterTest(ScreenCase):
    def test_it_plays_from_the_home_screen_and_gives_its_memory_back(self):
        kiosk = self.start("--set", "master_seconds=0.1", "--set", "idle_seconds=3600")
        before = own_mebibytes(kiosk)
        kiosk.press("all-opponents", "play-master")
        for _ in range(2):
            kiosk.play(legal_moves(kiosk.wait(screen="game", busy=False)["fen"])[0])
            kiosk.wait(lambda state: state["fen"][0] == "B", busy=False)
        self.assertTrue(before + 30 < own_mebibytes(kiosk) < before + 64)
        kiosk.press("menu", "new-game", "confirm")
        kiosk.wait(screen="home")
        self.eventually(lambda: own_mebibytes(kiosk) < before + 4)

    def test_undo_ends_a_long_think(self):
        kiosk = self.start("--play", "master", "--fen", OUT_OF_THE_BOOK,
                           "--set", "master_seconds=30")
        start = kiosk.state["fen"]
        kiosk.play([11, 15])
        kiosk.wait(busy=True)
        kiosk.press("undo")
        kiosk.wait(fen=start, busy=False)
        threads = Path(f"/proc/{kiosk.process.pid}/task")
        self.eventually(lambda: all("State:\tS" in path.read_text()
                                    for path in threads.glob("*/status")))
        self.assertEqual(kiosk.state["fen"], start)

    def folder_with_no_databases(self, name):
        copy = self.screen.folder / name / "build"
        (copy / "endgames").mkdir(parents=True)
        (copy.parent / "fonts").symlink_to(ROOT / "fonts")
        return copy

    def test_the_study_board_has_the_verdict_of_another_rule_sets_databases(self):
        copy = self.folder_with_no_databases("turkish")
        subprocess.run([CHECKERS, "endgame", "build", "--variant", "turkish", "--pieces", "3",
                        "--quiet", "--folder", copy / "endgames"], check=True)
        kiosk = self.start("--set", "variant=turkish", program=shutil.copy(KIOSK, copy))
        kiosk.press("coach", "study", "set-up", "empty-board", "white-king")
        for count, square in enumerate(("a1", "b1"), 1):
            kiosk.tap(square)
            kiosk.wait(lambda state: state["fen"].count("K") == count)
        kiosk.press("red-king")
        kiosk.tap("e5")
        kiosk.wait(lambda state: state["fen"].count("K") == 3)
        kiosk.press("confirm")
        kiosk.wait_for_text("master", "Databases: White wins")

    def test_it_plays_on_without_a_damaged_database(self):
        copy = self.folder_with_no_databases("copy")
        for path in (BUILD / "endgames").glob("0m[12]k-0m[12]k.wld"):
            shutil.copy(path, copy / "endgames")
        (copy / "endgames/0m2k-0m1k.wld").write_text("spoilt")
        kiosk = self.start("--play", "master", "--fen", "B:WK18,K19:BK1",
                           "--set", "master_seconds=0.1", program=shutil.copy(KIOSK, copy))
        kiosk.play([1, 5])
        kiosk.wait(lambda state: state["fen"].startswith("B") and "K5" in state["fen"], busy=False)
        self.assertRegex(kiosk.errors(), "doing without .*0m2k-0m1k.wld: it is not an endgame")
