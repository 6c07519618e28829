"""Usage: budgets FILE. Reads what `make bench` printed, and names each budget that is missed."""

import re
import sys
from pathlib import Path

NUMBER = r"(\d+(?:\.\d+)?)"
# The start of a row's name, the most that its first figure may be, and its unit.
BUDGETS = (("memory playing (Hard|the adaptive)", 10, "MiB"),
           ("after (browsing|searching), PSS", 10, "MiB"),
           ("playing Hard, PSS", 10, "MiB"),
           ("memory playing Master", 64, "MiB"),
           ("wake-ups in .* of waiting", 0, "wake-ups"),
           ("(usage by|sign in with|played games|club games)", 16.7, "ms, one frame"),
           ("touch to a hint", 100, "ms"),
           ("touch to the review", 300, "ms"),
           ("Master's move until all is at rest", 3, "s"))
FIRST_FRAME_TIMES = 6  # a bare client's


def missed(text):
    rows = [(line[:44].strip(), [float(number) for number in re.findall(NUMBER, line[44:])])
            for line in text.splitlines()]
    for pattern, most, unit in BUDGETS:
        found = [(name, figures[0]) for name, figures in rows
                 if re.match(pattern, name) and figures]
        if not found:
            yield f"{pattern}: not measured"
        yield from (f"{name}: {figure:g}, and the budget is {most} {unit}"
                    for name, figure in found if figure > most)
    game, bare = next(figures for name, figures in rows if name.startswith("start to first frame"))
    if game > FIRST_FRAME_TIMES * bare:
        yield (f"start to first frame: {game / bare:.1f} times a bare client's, and the budget is "
               f"{FIRST_FRAME_TIMES}")
    for line in text.splitlines():
        target = re.search(rf"slowest\D*(?:\d+ rounds )?{NUMBER} ms \(target {NUMBER}", line)
        if target and float(target[1]) > float(target[2]):
            yield line


if __name__ == "__main__":
    lines = [f"Missed: {line}" for line in missed(Path(sys.argv[1]).read_text())]
    print("", *lines or ["Every budget is met."], sep="\n")
