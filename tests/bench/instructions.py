"""Usage: instructions QEMU. Counts what the Pi's package executes while a visitor waits."""

import array
import shlex
import subprocess
import sys
import time

from bench.coach import PLIES
from bench.screen import mediums_move, row
from support.kiosk import PAUSE, Kiosk
from support.programs import BUILD
from support.touchscreen import Touchscreen

PACKAGE = BUILD / "arm64/deb/game"
PROGRAMS = PACKAGE / "source/build"


class Emulator:
    def __init__(self, qemu, folder):
        self.folder, self.counts = folder, folder / "counts"
        # The Pi 4's processor. The package's build unpacks one library beside its source.
        libraries = next((PACKAGE / "foreign").rglob("libunibreak.so")).parent
        self.command = ["env", f"COUNTS={self.counts}", qemu, "-cpu", "cortex-a72", "-plugin",
                        BUILD / "count-instructions.so", "-E", f"LD_LIBRARY_PATH={libraries}"]

    def script_for(self, program):
        script = self.folder / program.name
        words = shlex.join(map(str, [*self.command, program]))
        script.write_text(f'#!/bin/sh\nexec {words} "$@"\n')
        script.chmod(0o700)
        return script

    def millions(self):
        return sum(array.array("Q", self.counts.read_bytes())) / 1e6

    def at_rest(self):
        before = None
        while before != (before := self.millions()):
            time.sleep(0.15)
        return before


def first_frame(screen, emulator, program):
    with Kiosk(screen, program=emulator.script_for(program)):
        return f"{emulator.millions():.1f}"


def answer(kiosk, emulator, name):
    """From before the finger lands until what it asked for shows."""
    time.sleep(PAUSE)
    before, shown = emulator.at_rest(), kiosk.state
    kiosk.press(name)
    kiosk.wait(lambda state: state["items"] != shown["items"], busy=False)
    return f"{emulator.millions() - before:.1f}"


def coach_rows(screen, emulator):
    """Returns the game, which is that of the timed review, as PDN."""
    played, paths = [], []
    with Kiosk(screen, "--play", "two",
               program=emulator.script_for(PROGRAMS / "checkers-kiosk")) as kiosk:
        while len(played) < PLIES:
            emulator.at_rest()
            if len(played) == 8:
                row("touch to a hint", answer(kiosk, emulator, "hint"))
            paths.append(mediums_move(played, kiosk.state["fen"]))
            kiosk.play(paths[-1])
        kiosk.press("menu", "resign", "resign-red")
        kiosk.wait(dialog="result", busy=False)
        row(f"touch to the review of {PLIES} plies", answer(kiosk, emulator, "review"))
    return " ".join(("x" if "x" in move else "-").join(map(str, path))
                    for move, path in zip(played, paths)) + " *\n"


def command(emulator, *words):
    subprocess.run([*emulator.command, PROGRAMS / "checkers", *words], check=True,
                   capture_output=True)
    return f"{emulator.millions():.0f}"


def main(qemu):
    with Touchscreen(1920, 1080) as screen:
        emulator = Emulator(qemu, screen.folder)
        row("millions of instructions", "game", "bare client")
        row("start to first frame", first_frame(screen, emulator, PROGRAMS / "checkers-kiosk"),
            first_frame(screen, emulator, BUILD / "arm64/bare-client"))
        game = screen.folder / "game.pdn"
        game.write_text(coach_rows(screen, emulator))
        row("checkers review, of the same game", command(emulator, "review", game))


if __name__ == "__main__":
    main(sys.argv[1])
