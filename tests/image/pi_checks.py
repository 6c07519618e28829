"""The Raspberry Pi's image, as far as QEMU can show it. Run by `make test-image ARCH=arm64`."""

from boot.guest import eventually
from image.case import ImageCase
from image.machines import PiStandIn
from support.picture import is_dark

# What the firmware of a Pi 3, 3+, 4 and 400 looks for.
FIRMWARE = {"bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat",
            "bcm2837-rpi-3-b.dtb", "bcm2837-rpi-3-b-plus.dtb", "bcm2711-rpi-4-b.dtb",
            "bcm2711-rpi-400.dtb"}
CUSTOMISED = (b" systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
              b" systemd.unit=kernel-command-line.target")


class PiChecks(ImageCase):
    def test_its_kernel_and_root_reach_the_first_frame(self):
        self.assertLessEqual(FIRMWARE, self.card.names())
        self.card.save("cmdline.txt", self.card.read("cmdline.txt").rstrip() + CUSTOMISED)
        self.put_card_in(PiStandIn)
        self.assertEqual(self.start()["screen"], "guide")
        target = self.table.item("target")["rect"]
        eventually(lambda: 0 < self.machine.picture().crop(target).share(is_dark) < 0.95,
                   "the guide's first circle on the monitor")
        self.photograph("pi-first-frame")
        self.assertEqual(self.sh("uname -m"), "aarch64")
        self.identity()
        self.assert_sound_and_closed()
