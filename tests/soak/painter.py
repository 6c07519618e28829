"""Runs painter.c on an X server of its own."""

import sys

from support.programs import BUILD, ROOT
from support.touchscreen import Touchscreen

if __name__ == "__main__":
    with Touchscreen(800, 480) as screen:
        sys.exit(screen.spawn([BUILD / "tests/soak/painter"], cwd=ROOT).wait())
