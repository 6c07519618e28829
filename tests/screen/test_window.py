"""The window: its size, its pointer, and what it says when something is missing."""

import ctypes
import os
import shutil
import signal
import socket
import subprocess

from support.picture import is_red, is_white
from support.programs import KIOSK
from support.screen_case import ScreenCase


def pointer_is_visible(screen):
    class CursorImage(ctypes.Structure):
        _fields_ = [("place", ctypes.c_short * 2), ("size", ctypes.c_ushort * 2),
                    ("hot", ctypes.c_ushort * 2), ("serial", ctypes.c_ulong),
                    ("pixels", ctypes.POINTER(ctypes.c_ulong))]

    xlib, fixes = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXfixes.so.3")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    fixes.XFixesGetCursorImage.restype = ctypes.POINTER(CursorImage)
    display = ctypes.c_void_p(xlib.XOpenDisplay(screen.env["DISPLAY"].encode()))
    image = fixes.XFixesGetCursorImage(display).contents
    visible = any(image.pixels[:image.size[0] * image.size[1]])
    xlib.XCloseDisplay(display)
    return visible


def run_kiosk(*flags, program=KIOSK, **env):
    return subprocess.run([program, *flags], env=env, capture_output=True, text=True, timeout=60)


class WindowTest(ScreenCase):
    def assert_fills(self, kiosk, screen):
        """The board is large, centred from side to side, and drawn where --inspect says."""
        def fits(state):
            left, right = state["squares"]["4"], state["squares"]["5"]
            return (abs(left[0] + right[0] + right[2] - screen.width) <= 2
                    and 8 * left[2] > 0.7 * min(screen.width, screen.height))
        kiosk.wait(fits)
        self.assert_shows(kiosk.rect(1), is_red, 0.3, screen)
        self.assert_shows(kiosk.rect(32), is_white, 0.3, screen)
        self.assertNotEqual(screen.picture().pixel(screen.width - 1, screen.height - 1), (0, 0, 0))

    def test_it_fills_the_smallest_and_largest_screens_either_way_up(self):
        for size in ((800, 480), (480, 800), (3840, 2160), (2160, 3840)):
            with self.subTest(size):
                screen = self.own_screen(*size)
                kiosk = self.start("--play", "two", screen=screen)
                self.assert_fills(kiosk, screen)
                kiosk.play([11, 15], dragging=True)
                self.doCleanups()

    def test_it_follows_a_change_of_size_with_or_without_a_window_manager(self):
        for managed in (False, True):
            with self.subTest(managed=managed):
                screen = self.own_screen(1280, 720)
                if managed:
                    ready = screen.folder / "managed"
                    screen.spawn(["openbox", "--startup", f"touch {ready}"],
                                 env={"HOME": str(screen.folder)}, stdout=subprocess.DEVNULL,
                                 stderr=subprocess.DEVNULL)
                    self.eventually(ready.exists)
                kiosk = self.start("--play", "two", screen=screen)
                self.assert_fills(kiosk, screen)
                screen.resize(480, 720)
                self.assert_fills(kiosk, screen)
                kiosk.play([11, 15])
                self.doCleanups()

    def test_it_follows_a_screen_that_changes_size_and_changes_back(self):
        screen = self.own_screen(1280, 720)
        kiosk = self.start("--play", "two", screen=screen)
        self.assert_fills(kiosk, screen)
        kiosk.process.send_signal(signal.SIGSTOP)  # so that both changes wait in its queue
        try:
            screen.resize(480, 720)
            screen.resize(1280, 720)
        finally:
            kiosk.process.send_signal(signal.SIGCONT)
        # The second key comes after all that the game asked of the server before it saw the first.
        for _ in range(2):
            focus = kiosk.state["focus"]
            screen.run("xdotool", "key", "Tab")
            kiosk.wait(lambda state: state["focus"] not in (None, focus))
        kiosk.play([11, 15])
        kiosk.wait(busy=False)
        self.assert_fills(kiosk, screen)

    def test_a_window_has_the_size_asked_for_and_closes(self):
        kiosk = self.start("--window", "800x480", "--play", "two")
        self.assert_shows(kiosk.rect(1), is_red, 0.3)
        picture = self.screen.picture()
        self.assertNotEqual(picture.pixel(799, 479), picture.pixel(800, 480))
        self.screen.run("xdotool", "key", "ctrl+q")
        self.assertEqual(kiosk.process.wait(30), 0)

    def test_it_ends_cleanly_while_a_finger_moves(self):
        kiosk = self.start("--play", "two", env=self.screen.preloading("slow_extensions.c"))
        self.screen.down(0, kiosk.at(11))
        kiosk.process.terminate()
        while kiosk.process.poll() is None:
            self.screen.slide(0, kiosk.at(15))
            self.screen.slide(0, kiosk.at(11))
        self.assertEqual((kiosk.process.returncode, kiosk.errors()), (0, ""))

    def test_no_key_closes_a_locked_game(self):
        kiosk = self.start("--locked")
        self.screen.run("xdotool", "key", "ctrl+q")
        kiosk.press("play-two")
        kiosk.wait(screen="game")

    def test_the_pointer_shows_only_while_a_mouse_is_used(self):
        kiosk = self.start("--play", "two")
        self.assertFalse(pointer_is_visible(self.screen))
        for step in range(6):
            self.screen.run("xdotool", "mousemove", 100 + step, 100)
        self.eventually(lambda: pointer_is_visible(self.screen))
        kiosk.tap(11)
        self.eventually(lambda: not pointer_is_visible(self.screen))

    def test_without_xinput_it_says_so_and_uses_the_pointer(self):
        kiosk = self.start("--play", "two", env=self.screen.preloading("old_xinput.c"))
        self.assertIn("no XInput 2.2", kiosk.errors())
        kiosk.play([11, 15], dragging=True)

    def test_it_needs_no_system_font(self):
        kiosk = self.start(env={"FONTCONFIG_FILE": os.devnull, "FONTCONFIG_PATH": "/nonexistent"})
        self.assert_shows(kiosk.item("title")["rect"], is_white, 0.05)
        self.assertEqual(kiosk.errors(), "")

    def test_it_reports_ready_and_alive_to_systemd(self):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
            listener.bind(str(self.screen.folder / "notify"))
            listener.settimeout(30)
            self.start(env={"NOTIFY_SOCKET": listener.getsockname(), "WATCHDOG_USEC": "300000"})
            self.assertEqual({listener.recv(99) for _ in range(4)}, {b"READY=1", b"WATCHDOG=1"})

    def test_a_lost_server_is_named(self):
        screen = self.own_screen(800, 480)
        kiosk = self.start(screen=screen)
        screen.server.terminate()
        self.assertEqual(kiosk.process.wait(30), 1)
        self.assertIn("lost the connection", kiosk.errors())

    def test_a_missing_display_or_font_is_named(self):
        stray = self.screen.folder / "bin" / "checkers-kiosk"
        stray.parent.mkdir()
        shutil.copy(KIOSK, stray)
        for result, cause in ((run_kiosk(), "DISPLAY is not set"),
                              (run_kiosk(DISPLAY="unix:nonsense"), "cannot open the display"),
                              (run_kiosk(program=stray), "Inter-Regular.otf")):
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)

    def test_bad_flags_are_named(self):
        for flags, status, cause in ((["--frob"], 2, "--frob"), (["--seed"], 2, "needs a value"),
                                     (["--window", "12"], 2, "1280x720"),
                                     (["--window", "800x480x3"], 2, "1280x720"),
                                     (["--play", "god"], 2, "god"), (["--fen", "B"], 2, "--play"),
                                     (["--play", "two", "--fen", "B:W40:B1"], 1, "square 40")):
            result = run_kiosk(*flags)
            self.assertEqual((result.returncode, result.stdout), (status, ""))
            self.assertIn(cause, result.stderr)
        self.assertIn("--inspect", run_kiosk("--help").stdout)
        self.assertRegex(run_kiosk("--version").stdout, r"^checkers-kiosk \d+\.\d+\.\d+\n$")
