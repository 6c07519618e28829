"""A visitor who cannot see: they know the screen's edges and what the voice says, and no more."""

import re
import time

from support.kiosk import PAUSE

SQUARE = re.compile(r"(\d+), (?:empty|(?:red|white) (?:piece|king))")
TRAIL = 40  # points of a sweep by which its words may lag


class Listener:
    def __init__(self, kiosk):
        self._kiosk, self._screen = kiosk, kiosk.screen
        self._heard = 0
        self._middle = (self._screen.width // 2, self._screen.height // 2)
        self.squares = {}

    def _sentences(self):
        return {state["sentences"]: state["spoken"] for state in self._kiosk.states[:]
                if state["spoken"]}

    def transcript(self):
        return list(self._sentences().values())

    def hear(self, pattern):
        """Wait for a sentence with this in it, later than the last that was waited for."""
        def found(_):
            return next(((number, match) for number, text in self._sentences().items()
                         if number > self._heard and (match := re.search(pattern, text))), None)

        self._heard, match = found(self._kiosk.wait(found))
        return match

    def _two_fingers(self, seconds=0, rise=0):
        points = [(self._middle[0] + aside, self._middle[1]) for aside in (-30, 30)]
        with self._screen.at_once():
            for finger, point in enumerate(points):
                self._screen.down(finger, point)
        time.sleep(seconds)
        with self._screen.at_once():
            for finger, (x, y) in enumerate(points):
                self._screen.move(finger, (x, y - rise))
            self._screen.lift_all()

    def hold_two_fingers(self):
        self._two_fingers(seconds=2.5)

    def ask_for_moves(self):
        """Each is the squares of its path."""
        self._two_fingers(rise=150)
        listed = self.hear(r"legal moves?\. (.*)")[1]
        return [list(map(int, move.split(" to ")))
                for move in re.findall(r"\d+(?: to \d+)+", listed)]

    def ask_for_position(self):
        """As a FEN."""
        self._two_fingers(rise=-150)
        said = self.hear(r"^Red (pieces|kings): .*").string
        sides = {"Red": [], "White": []}
        for side, kind, squares in re.findall(r"(Red|White) (pieces|kings): ([\d, ]+)", said):
            sides[side] += ["K" * (kind == "kings") + square for square in squares.split(", ")]
        turn = "B" if said.endswith("Red to move.") else "W"
        return f"{turn}:W{','.join(sides['White'])}:B{','.join(sides['Red'])}"

    def _sweep(self, step):
        """Slides to and fro over the whole screen, and yields each point with the last words."""
        columns = list(range(step // 2, self._screen.width, step))
        self._screen.down(0, (1, 1))
        try:
            for y in range(step // 2, self._screen.height, step):
                for x in columns:
                    self._screen.move(0, (x, y))
                    time.sleep(0.01)
                    yield (x, y), self._kiosk.state["spoken"]
                columns.reverse()
        finally:
            self._screen.up(0)

    def _says(self, point, pattern):
        """Whether a finger that is put there hears this. A sweep's words may lag behind it."""
        before = self._kiosk.state["sentences"]
        self._screen.down(0, (point[0], point[1]))
        said = self._kiosk.wait(lambda state: state["sentences"] > before)["spoken"]
        time.sleep(0.45)  # or it would be half of a double tap
        self._screen.up(0)
        return re.match(pattern, said)

    def _places(self, pattern, step):
        """The points at which each thing of this kind was first heard, and those before it."""
        places, trail, last = {}, [], None
        for point, said in self._sweep(step):
            trail.append(point)
            if said != last and (match := re.match(pattern, said)):
                places.setdefault(match[1], []).append(trail[::-1][:TRAIL])
            last = said
        return places

    def _confirm(self, pattern, trails):
        return next(point for points in zip(*trails) for point in points
                    if self._says(point, pattern))

    def choose_control(self, words):
        pattern = f"({re.escape(words)})"
        self._confirm(pattern, self._places(pattern, 60)[words])
        self.double_tap()

    def learn_the_board(self):
        """On a busy machine a sweep may outrun the voice, and pass a square unheard."""
        for _ in range(3):
            if len(self.squares) < 32:
                for square, trails in self._places(SQUARE, 45).items():
                    self.squares.setdefault(int(square), trails)

    def choose_square(self, square):
        point = self._confirm(f"{square}, ", self.squares[square])
        self.squares[square].insert(0, [point] * TRAIL)
        self.double_tap()

    def double_tap(self):
        """In a corner, far from whatever it chooses."""
        with self._screen.at_once():
            for _ in range(2):
                self._screen.down(0, (5, 5))
                self._screen.up(0)
        time.sleep(PAUSE / 3)
