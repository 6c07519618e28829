"""What a PDN file costs when it is ten times as large, for each way of being large."""

import os
import subprocess
import tempfile

from support.programs import CHECKERS

USUAL_BYTES = 3_000_000
GAME = ('[Event "Club night"]\n[Result "1/2-1/2"]\n1. 11-15 23-19 2. 8-11 22-17 {the Old 14th} '
        "3. 4-8 17-13 4. 15-18 24-20 5. 11-15 28-24 6. 8-11 26-23 7. 9-14 31-26 1/2-1/2\n\n")
KINGS = '[FEN "B:WK32:BK1"]\n'


def repeated(text, size):
    return text * (size // len(text))


SHAPES = {
    "games": lambda size: repeated(GAME, size),
    "games with an illegal move": lambda size: repeated(GAME.replace("4-8", "4-9"), size),
    "ten long games": lambda size: 10 * (KINGS + repeated("1-5 32-27 5-1 27-32 ", size // 40)
                                         + " " * (size * 3 // 40) + "*\n"),
    "one comment": lambda size: "1. 11-15 {" + repeated("word ", size) + "} *",
    "nested variations": lambda size: "1. 11-15 " + "(" * (size // 2) + ")" * (size // 2),
    "comments left open": lambda size: repeated('[Event "x"]\n1. 11-15 { \n', size),
    "tags left open": lambda size: repeated('[Event "', size),
    "words": lambda size: "1. 11-15 " + repeated("word ", size),
}


def cost(text):
    """The least processor time of three runs, in seconds."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        times = []
        for _ in range(3):
            process = subprocess.Popen([CHECKERS, "pdn", file.name], stdout=subprocess.DEVNULL,
                                       stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            assert process.returncode in (0, 1), f"it ended with {process.returncode}"
            times.append(usage.ru_utime + usage.ru_stime)
        return min(times)


def main():
    print(f"{'checkers pdn, processor seconds':<32}{'3 MB':>8}{'30 MB':>8}{'ratio':>8}")
    for name, shape in SHAPES.items():
        usual, large = cost(shape(USUAL_BYTES)), cost(shape(10 * USUAL_BYTES))
        print(f"{name:<32}{usual:8.3f}{large:8.3f}{large / usual:8.1f}", flush=True)


if __name__ == "__main__":
    main()
