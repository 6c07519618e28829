"""How long a visitor waits for a hint and for a review, and how soon the game is at rest again."""

import time

from bench.screen import mediums_move, row, scheduled
from bench.stores import answer_time, summary
from support.kiosk import Kiosk, centre
from support.touchscreen import Touchscreen

PLIES, HINTS = 60, 10
THINKING, READING = 0.7, 2  # seconds: before each move, and over the result


def busy_seconds(process):
    """Until it last used the processor."""
    began = last = time.perf_counter()
    used = scheduled(process)[0]
    while time.perf_counter() - last < 1:
        time.sleep(0.05)
        if (now := scheduled(process)[0]) - used > 0.005:
            last = time.perf_counter()
        used = now
    return last - began


def hint_time(screen):
    """The first in each game, when nothing of Master is loaded."""
    times = []
    for plies in range(HINTS):
        with Kiosk(screen, "--play", "two") as kiosk:
            played = []
            while len(played) < plies:
                kiosk.play(mediums_move(played, kiosk.state["fen"]))
            time.sleep(THINKING)
            times.append(answer_time(kiosk, "hint"))
            assert not kiosk.state["busy"], "it only said that it was thinking"
    return summary(times)


def review_time(screen):
    """Of a game of Medium against itself, which has mistakes to confirm."""
    with Kiosk(screen, "--play", "two") as kiosk:
        played = []
        while len(played) < PLIES:
            time.sleep(THINKING)
            kiosk.play(mediums_move(played, kiosk.state["fen"]))
        kiosk.press("menu", "resign", "resign-red")
        time.sleep(READING)
        screen.down(0, centre(kiosk.item("review")["rect"]))
        time.sleep(0.1)
        lifted = time.perf_counter()
        screen.up(0)
        kiosk.wait(screen="review", busy=False)
        return f"{1000 * (time.perf_counter() - lifted):.0f}"


def rest_time(screen):
    with Kiosk(screen, "--play", "master", "--fen", "B:W21-31:B1-11") as kiosk:
        kiosk.play([11, 15])
        kiosk.wait(lambda state: state["fen"][0] == "B")
        return f"{busy_seconds(kiosk.process):.1f}"


def main():
    print()
    with Touchscreen(1920, 1080) as screen:
        row("touch to a hint, median / longest ms", hint_time(screen))
        row(f"touch to the review of {PLIES} plies, ms", review_time(screen))
        row("Master's move until all is at rest, s", rest_time(screen))


if __name__ == "__main__":
    main()
