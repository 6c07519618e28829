"""Every screen as the real painter shows it."""

import json
import subprocess

from support.programs import BUILD, ROOT

CONTRAST, LOWERED, STILL, NUMBERS = 1, 2, 4, 8


def tour(screen, settings="", aids=0, text_size=0):
    """Yields each screen's name, picture, --inspect state and visible texts' rectangles."""
    with screen.spawn([BUILD / "tests/screen/show_tour", settings, str(aids), str(text_size)],
                      cwd=ROOT, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as guide:
        seen = set()
        while name := guide.stdout.readline().strip():
            texts = [list(map(int, rect.split(","))) for rect in guide.stdout.readline().split()]
            state = json.loads(guide.stdout.readline())
            if name not in seen:
                yield name, screen.picture(), state, texts
            seen.add(name)
            print(file=guide.stdin, flush=True)
    assert guide.returncode == 0, "the tour broke off"
