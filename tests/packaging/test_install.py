"""make install and make uninstall."""

import subprocess

from packaging.staging import make
from support.screen_case import ScreenCase

EXAMPLE = """
#include <checkers/checkers.h>
int main(void) { DraughtsPosition start = checkers_start_position();
                 return (int)draughts_perft(&start, 2, false); }
"""


class InstallTest(ScreenCase):
    def test_the_installed_game_and_library_work_and_uninstall_leaves_no_file(self):
        stage = self.screen.folder / "a stage"
        places = [f"DESTDIR={stage}", "PREFIX=/opt/games"]
        make("install", *places)
        prefix = stage / "opt/games"
        self.start("--play", "two", program=prefix / "bin/checkers-kiosk").play([11, 15])
        unit = (prefix / "lib/systemd/system/checkers-kiosk.service").read_text()
        self.assertIn("ExecStart=/opt/games/bin/checkers-kiosk", unit)
        example = self.screen.folder / "example"
        subprocess.run(["cc", "-std=c11", "-xc", "-", "-o", example, f"-I{prefix}/include",
                        f"-L{prefix}/lib", "-lcheckers"], input=EXAMPLE, text=True, check=True)
        self.assertEqual(subprocess.run([example]).returncode, 49)
        make("uninstall", *places)
        self.assertEqual([path for path in prefix.rglob("*") if path.is_file()], [])

    def test_the_speaker_is_built_again_once_alsa_is_installed(self):
        build = self.screen.folder / "build"
        speaker, built_at = build / "obj/src/platform/sound/speaker.o", []
        for pkg_config in ("false", "pkg-config", "pkg-config"):
            make(f"BUILD={build}", f"PKG_CONFIG={pkg_config}", speaker)
            built_at.append(speaker.stat().st_mtime_ns)
        self.assertLess(built_at[0], built_at[1])
        self.assertEqual(built_at[1], built_at[2])
