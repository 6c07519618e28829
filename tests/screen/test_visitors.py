"""The table, keys, sound and contrast, in the running program."""

import array
import functools
import os
import random
import time

from support.kiosk import PAUSE, centre, legal_moves
from support.picture import is_gold, is_white
from support.screen_case import ScreenCase
from support.tour import CONTRAST, NUMBERS, tour

APART = 0.06  # seconds; contacts that land sooner after each other are a hand


@functools.cache
def luminance(pixel):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
              for c in (channel / 255 for channel in pixel)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def ratio(a, b):
    return (max(a, b) + 0.05) / (min(a, b) + 0.05)


@functools.cache
def text_contrast(picture):
    """Between the commonest colour and the ink, which is the one most unlike it."""
    colours = picture.colours()
    paper = luminance(colours.most_common(1)[0][0])
    return max(ratio(paper, luminance(colour)) for colour, count in colours.items() if count > 2)


def brightness(picture, rect, part):
    """The mean over the middle part of a square."""
    size = int(rect[2] * part)
    x, y = centre(rect)
    pixels = list(picture.crop((x - size // 2, y - size // 2, size, size)).pixels())
    return sum(map(luminance, pixels)) / len(pixels)


class VisitorTest(ScreenCase):
    def control(self, kiosk, name, rotation):
        def find(state):
            return [item for item in state["items"]
                    if (item["id"], item["rotation"]) == (name, rotation)]
        return centre(find(kiosk.wait(find))[0]["rect"])

    def test_a_game_from_both_seats_with_interleaved_fingers(self):
        self.play_from_both_seats(self.start("--set", "layout=table"))

    def test_a_game_with_arabic_at_one_seat_and_english_at_the_other(self):
        kiosk = self.start("--set", "layout=table")
        for name in "language", "ar", "cancel":
            self.screen.tap(self.control(kiosk, name, 0))
            time.sleep(PAUSE)
        self.play_from_both_seats(kiosk)
        self.assertEqual({item["rotation"]: item["text"] for item in kiosk.state["items"]
                          if item["id"] == "menu"}, {0: "القائمة", 180: "Menu"})

    def play_from_both_seats(self, kiosk):
        self.screen.tap(self.control(kiosk, "play-two", 180))
        kiosk.wait(screen="game")
        corner = kiosk.rect(1)
        chance = random.Random(1)
        while not kiosk.state["result"]:
            fen = kiosk.state["fen"]
            notice = kiosk.item("notice")
            self.assertEqual(notice["rotation"], 180 if fen[0] == "B" else 0)
            path = chance.choice(legal_moves(fen))
            waiting = fen.split(":")[1 if fen[0] == "B" else 2][1:].replace("K", "").split(",")
            self.screen.down(1, kiosk.at(path[0]))
            time.sleep(APART)
            self.screen.down(2, kiosk.at(waiting[0]))
            self.screen.slide(1, kiosk.at(path[1]), steps=2)
            time.sleep(APART)
            kiosk.tap(waiting[-1], finger=3)
            self.screen.up(1)
            self.screen.up(2)
            kiosk.wait(lambda state: state["fen"] != fen or state["picked"] == path[1])
            for square in path[2:]:
                time.sleep(2 * APART)
                kiosk.tap(square)
            kiosk.wait(lambda state: state["fen"] != fen)
        self.assertEqual(legal_moves(kiosk.state["fen"]), [])
        self.assertEqual(kiosk.rect(1), corner)
        kiosk.wait(dialog="result")
        rematches = [item for item in kiosk.state["items"] if item["id"] == "rematch"]
        self.assertEqual(sorted(item["rotation"] for item in rematches), [0, 180])
        for item in rematches:
            self.assert_shows(item["rect"], is_gold, 0.6)

    def test_undo_waits_for_the_other_seat(self):
        kiosk = self.start("--set", "layout=table", "--play", "two")
        start = kiosk.state["fen"]
        kiosk.play([11, 15])
        self.screen.tap(self.control(kiosk, "undo", 0))
        accept = self.control(kiosk, "accept", 180)
        self.assertNotEqual(kiosk.state["fen"], start)
        kiosk.wait(busy=False)
        self.screen.tap(accept)
        kiosk.wait(fen=start)

    def test_keys_play_with_a_visible_focus(self):
        kiosk = self.start()
        self.screen.run("xdotool", "key", "Return", "Return")
        kiosk.wait(screen="game")
        self.screen.run("xdotool", "key", "Left", "Return", "Return")
        state = kiosk.wait(lambda state: state["fen"].endswith("9,11,12,14"), busy=False)
        x, y, width, _ = state["focus"]
        self.assertEqual(state["focus"], kiosk.rect(14))
        self.assert_shows((x + width // 3, y - 8, width // 3, 8), is_white, 0.4)

    def start_with_sound_card(self, definition):
        config = self.screen.folder / f"{self.id()}.asoundrc"
        config.write_text(definition)
        return self.start("--play", "two", "--set", "sound=on",
                          env={"ALSA_CONFIG_PATH": str(config)})

    def test_a_move_is_heard_softly(self):
        heard = self.screen.folder / "heard.raw"
        kiosk = self.start_with_sound_card(
            f'pcm.default {{ type file file "{heard}" format raw slave.pcm {{ type null }} }}')
        kiosk.play([11, 15])
        self.eventually(lambda: heard.exists() and len(heard.read_bytes().lstrip(b"\0")) > 9000)
        samples = heard.read_bytes()  # silence from the first touch on, and then the move
        self.assertIn(max(array.array("h", samples[:len(samples) & ~1])), range(3000, 16000))

    def test_a_missing_or_stuck_sound_card_stops_nothing(self):
        pipe = self.screen.folder / "stuck"
        os.mkfifo(pipe)
        stuck = f'pcm.default {{ type file file "{pipe}" format raw slave.pcm {{ type null }} }}'
        for definition, complaints in (("", 1), (stuck, 0)):
            kiosk = self.start_with_sound_card(definition)
            for _ in range(4):
                kiosk.play(legal_moves(kiosk.state["fen"])[0])
                kiosk.wait(busy=False)
            kiosk.process.terminate()
            self.assertEqual(kiosk.process.wait(30), 0)
            self.assertEqual(len(kiosk.errors().splitlines()), complaints)

    def assert_board_contrast(self, picture, squares, names=("1", "21", "16", "23")):
        red, white, empty = (brightness(picture, squares[square], 0.55)
                             for square in names[:3])
        mark = brightness(picture, squares[names[3]], 0.15)
        for a, b in ((red, empty), (white, empty), (red, white), (mark, empty)):
            self.assertGreaterEqual(ratio(a, b), 3)

    def test_black_pieces_and_marks_stand_out_on_their_boards(self):
        for variant, fen, black, white, empty, mark in (
                ("international", "W:W32:B19", "19", "32", "5", "28"),
                ("turkish", "W:Wd4,a2:Bb7", "b7", "d4", "h1", "d5"),
                ("turkish", "W:Wc4,a2:Bc7", "c7", "c4", "g1", "c5")):
            kiosk = self.start("--variant", variant, "--play", "two", "--fen", fen)
            kiosk.wait(screen="game", busy=False)
            kiosk.tap(white)
            squares = kiosk.wait(lambda state: state["marks"], busy=False)["squares"]
            self.eventually(lambda: is_gold(self.screen.picture().pixel(*centre(squares[mark]))))
            self.assert_board_contrast(self.screen.picture(), squares, (black, white, empty, mark))
            kiosk.process.terminate()
            kiosk.process.wait()

    def test_rendered_contrast_on_every_screen(self):
        for settings, aids, least in (("", 0, 4.5), ("layout=table", CONTRAST | NUMBERS, 7)):
            texts_seen = 0
            for name, picture, state, texts in tour(self.screen, settings, aids):
                for rect in texts:
                    if min(rect[:2]) >= 0:
                        self.assertGreaterEqual(text_contrast(picture.crop(rect)), least,
                                                (name, rect))
                        texts_seen += 1
                if name == "capture-due":
                    self.assert_board_contrast(picture, state["squares"])
            self.assertGreater(texts_seen, 200)
