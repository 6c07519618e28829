"""tests/check-layers, on a copy of the sources with a fault added."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.programs import BUILD, ROOT


def calling(name, called):
    return f"void {called}(void); void {name}(void) {{ {called}(); }}\n"


class LayerTest(unittest.TestCase):
    def check(self, added):
        with tempfile.TemporaryDirectory() as folder:
            for part in ("src", "include"):
                shutil.copytree(ROOT / part, Path(folder, part))
            objects = Path(folder, "build/obj")
            shutil.copytree(BUILD / "obj/src", objects / "src", copy_function=os.symlink)
            for name, text in added.items():
                for path in (Path(folder, name), objects / name):
                    path.parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text)
                if name.endswith(".c"):
                    subprocess.run(["cc", "-c", "-Isrc", name, "-o", objects / f"{name[:-1]}o"],
                                   cwd=folder, check=True)
            return subprocess.run([ROOT / "tests/check-layers", folder], text=True,
                                  env={**os.environ, "BUILD": "build"}, stdout=subprocess.PIPE,
                                  stderr=subprocess.STDOUT)

    def assert_refused(self, added, *words):
        result = self.check(added)
        self.assertEqual(result.returncode, 1)
        for word in words:
            self.assertIn(word, result.stdout)

    def test_use_in_one_direction_and_within_a_screen_passes(self):
        result = self.check({"src/base/hen.c": calling("hen", "egg"),
                             "src/base/egg.c": calling("egg", "abort"),
                             "src/ui/screens/one/b.h": "",
                             "src/ui/screens/one/a.h": '#include "ui/screens/one/b.h"\n'})
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_x_in_the_core(self):
        self.assert_refused({"src/core/rules/stray.h": "#include <X11/Xlib.h>\n"},
                            "stray.h", "src/core/rules may not")

    def test_a_folder_without_a_rule(self):
        self.assert_refused({"src/core/new/stray.h": ""}, "src/core/new/stray.h", "no rule")

    def test_a_screen_that_includes_another(self):
        self.assert_refused({"src/ui/screens/one/a.h": '#include "ui/screens/one_more/b.h"\n'},
                            "src/ui/screens/one/a", "one screen may not use another")

    def test_a_screen_that_calls_another(self):
        self.assert_refused({"src/ui/screens/one/a.c": calling("hen", "egg"),
                             "src/ui/screens/two/b.c": calling("egg", "abort")},
                            "src/ui/screens/two/b", "one screen may not use another")

    def test_a_screen_that_changes_the_shared_state_by_itself(self):
        lines = ["context->venue.settings.sound = 1;", "visit->overlays[seat] =",
                 "play->visit->progress.beaten |= 2;", "visit->progress.streak++;",
                 "--context->venue.today;", "notebook->near = side;",
                 "requests_store_game(requests);", "draughts_game_undo(visit->game.game);"]
        self.assert_refused({"src/ui/screens/one/a.h": "\n".join(lines)},
                            *lines, "only src/ui/state may change")

    def test_a_screen_that_reads_the_shared_state_passes(self):
        lines = ["page->venue = &context->venue;", "bool is_new = venue->today == day;",
                 "if (visit->progress.streak >= 2 && venue->settings.volume != 0)"]
        result = self.check({"src/ui/screens/one/a.h": "\n".join(lines)})
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_a_circle_of_calls(self):
        self.assert_refused({"src/base/hen.c": calling("hen", "egg"),
                             "src/base/egg.c": calling("egg", "chick"),
                             "src/base/chick.c": calling("chick", "hen")},
                            "src/base/hen", "src/base/chick", "circle")

    def test_a_circle_of_an_include_and_a_call(self):
        self.assert_refused({"src/base/egg.h": "",
                             "src/base/hen.c": '#include "base/egg.h"\n' + calling("hen", "abort"),
                             "src/base/egg.c": calling("egg", "hen")}, "src/base/egg", "circle")
