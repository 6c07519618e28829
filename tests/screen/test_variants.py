"""A game of each rule set, by real touch."""

import functools
import random

from support.kiosk import legal_moves
from support.picture import Picture, is_black, is_red, is_white
from support.screen_case import ScreenCase

VARIANTS = "international brazilian russian pool italian spanish turkish".split()
share = functools.cache(Picture.share)  # most squares look alike


def squares_of(fen):
    return [sorted(square.lstrip("K") for square in side[1:].split(",") if square)
            for side in fen.split(":")[1:]]


class VariantTest(ScreenCase):
    def assert_board_matches(self, kiosk):
        state = kiosk.wait(busy=False)
        picture = self.screen.picture()
        dark = is_red if state["variant"] == "english" else is_black
        squares = {name: picture.crop(rect) for name, rect in state["squares"].items()}
        seen = [sorted(name for name, square in squares.items() if share(square, colour) > 0.2)
                for colour in (is_white, dark)]
        self.assertEqual(seen, squares_of(state["fen"]))

    def test_a_whole_game_of_each(self):
        chance = random.Random(1)
        for variant in VARIANTS:
            with self.subTest(variant), self.start() as kiosk:
                kiosk.press("variants", variant, "play-two")
                kiosk.wait(screen="game", variant=variant)
                self.assert_board_matches(kiosk)
                moves = 0
                while not kiosk.state["result"]:
                    path = chance.choice(legal_moves(kiosk.state["fen"], variant))
                    kiosk.play(path, dragging=moves % 5 == 4 and len(path) == 2)
                    moves += 1
                    if moves == 20:
                        self.assert_board_matches(kiosk)
                self.assertGreater(moves, 20)
                if kiosk.state["result"] != "draw":
                    self.assertEqual(legal_moves(kiosk.state["fen"], variant), [])

    def test_master_answers_on_the_large_board(self):
        kiosk = self.start("--set", "master_seconds=0.1")
        kiosk.press("variants", "international", "all-opponents", "play-master")
        kiosk.wait(screen="game", variant="international", busy=False)
        kiosk.play([32, 28])
        kiosk.wait(lambda state: state["fen"].startswith("W:W28,"))
        self.assert_board_matches(kiosk)

    def test_the_flag_starts_a_lettered_position_against_the_computer(self):
        kiosk = self.start("--variant", "russian", "--play", "hard", "--fen", "W:Wb6:Bc7,f6,a3")
        kiosk.tap("b6", "d8")
        kiosk.wait(picked="d8", jumped=["c7"])
        kiosk.tap("h4")
        kiosk.wait(lambda state: state["fen"] == "W:WKh4:Bb2")
