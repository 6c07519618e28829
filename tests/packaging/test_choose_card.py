"""Choosing X's graphics card, on a machine that is a folder."""

import re
import subprocess
import time
import unittest

from packaging.staging import scratch_folder
from support.programs import ROOT

CONFIG = ROOT / "systemd/xorg.conf"


class ChooseCardTest(unittest.TestCase):
    def setUp(self):
        self.root = scratch_folder(self.addCleanup).resolve()
        self.drm = self.root / "sys/class/drm"
        for folder in (self.drm, self.root / "dev/dri"):
            folder.mkdir(parents=True)

    def add_card(self, number, driver, sockets, boot_vga=False):
        device = self.root / "sys/devices" / driver
        card = device / f"drm/card{number}"
        card.mkdir(parents=True)
        (card / "device").symlink_to(device)
        (device / "driver").symlink_to(f"../drivers/{driver}")
        (device / "boot_vga").write_text(f"{boot_vga:d}\n")
        (self.drm / card.name).symlink_to(card)
        for name, status in sockets.items():
            (self.drm / f"{card.name}-{name}").mkdir()
            (self.drm / f"{card.name}-{name}/status").write_text(status + "\n")
        (self.root / "dev/dri" / card.name).touch()

    def start(self, seconds):
        return subprocess.Popen([ROOT / "systemd/choose-card", CONFIG, self.root / "copy",
                                 self.root, str(seconds)], stderr=subprocess.PIPE, text=True)

    def outcome(self, process=None):
        """The drivers of the cards that are named, and whether it gave up waiting."""
        process = process or self.start(0)
        errors = process.communicate(timeout=60)[1]
        self.assertEqual(process.returncode, 0, errors)
        copy = (self.root / "copy").read_text()
        self.assertTrue(copy.startswith(CONFIG.read_text()))
        return (re.findall(rf'"platform:{self.root}/sys/devices/(.*)/drm/card\d"', copy),
                "regardless" in errors)

    def test_a_panel_on_a_device_of_its_own_is_named(self):
        self.add_card(0, "v3d", {})
        self.add_card(1, "vc4-drm", {"HDMI-A-1": "disconnected", "Writeback-1": "connected"})
        self.add_card(2, "drm-rp1-dsi", {"DSI-1": "connected"})
        self.assertEqual(self.outcome(), (["drm-rp1-dsi"], False))

    def test_the_only_card_with_sockets_is_left_to_x(self):
        self.add_card(0, "v3d", {})
        self.add_card(1, "vc4-drm", {"HDMI-A-1": "connected", "HDMI-A-2": "disconnected"})
        self.assertEqual(self.outcome(), ([], False))

    def test_the_firmwares_card_is_left_to_x_only_while_it_has_a_monitor(self):
        self.add_card(0, "amdgpu", {"DP-1": "connected"})
        self.add_card(1, "i915", {"HDMI-A-1": "connected"}, boot_vga=True)
        self.assertEqual(self.outcome(), ([], False))
        (self.drm / "card1-HDMI-A-1/status").write_text("disconnected\n")
        self.assertEqual(self.outcome(), (["amdgpu"], False))

    def test_with_no_driver_x_starts_in_the_end(self):
        self.assertEqual(self.outcome(self.start(1)), ([], True))

    def test_it_waits_past_the_firmwares_frame_buffer_for_a_late_driver(self):
        self.add_card(0, "simple-framebuffer", {"Unknown-1": "connected"})
        process = self.start(50)
        time.sleep(0.5)
        self.assertIsNone(process.poll())
        self.add_card(1, "i915", {"eDP-1": "connected"})
        self.assertEqual(self.outcome(process), ([], False))
