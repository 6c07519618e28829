"""Usage: screenshots [WxH [KEY=VALUE...]]. Renders every screen into build/screenshots."""

import sys

from support.programs import BUILD
from support.touchscreen import Touchscreen
from support.tour import CONTRAST, LOWERED, NUMBERS, tour

SETS = [("wall", "1920x1080", "", 0),
        ("wall-portrait", "1080x1920", "language=fr", 0),
        ("wall-small", "800x480", "language=de", 0),
        ("wall-4-by-3", "1024x768", "language=it", NUMBERS),
        ("wall-contrast", "1920x1080", "language=pt", CONTRAST),
        ("wall-lowered", "1080x1920", "", LOWERED),
        ("wall-lowered-wide", "1920x1080", "", LOWERED),
        ("wall-double-text", "1920x1080", "", 0, 2),
        ("table", "1920x1080", "layout=table;language=es", 0),
        ("table-portrait", "1080x1920", "layout=table;language=ru", 0)]


def main(words):
    for folder, size, *choices in [("own", words[0], ";".join(words[1:]))] if words else SETS:
        with Touchscreen(*map(int, size.split("x"))) as screen:
            for number, (name, picture, _, _) in enumerate(tour(screen, *choices), 1):
                picture.save(BUILD / "screenshots" / folder / f"{number:02}-{name}.png")
        print("Saved", BUILD / "screenshots" / folder)


if __name__ == "__main__":
    main(sys.argv[1:])
