"""The Raspberry Pi's image, as far as QEMU can show it. Run by `make test-image ARCH=arm64`."""

import os
import re
import subprocess

from boot.guest import PATIENCE, eventually
from image.case import ImageCase
from image.machines import PiStandIn
from image.updates import NEWER, NEWEST, Updating
from support.picture import is_dark

# What the firmware of a Pi 3, 3+, 4, 400 and 5 looks for.
FIRMWARE = {"bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat", "u-boot.bin",
            "bcm2837-rpi-3-b.dtb", "bcm2837-rpi-3-b-plus.dtb", "bcm2711-rpi-4-b.dtb",
            "bcm2711-rpi-400.dtb", "bcm2712-rpi-5-b.dtb", "bcm2712d0-rpi-5-b.dtb"}


class PiChecks(Updating, ImageCase):
    def test_its_kernel_and_root_reach_the_first_frame(self):
        self.assertLessEqual(FIRMWARE, self.card.names())
        self.put_card_in(PiStandIn)
        self.assertEqual(self.start()["screen"], "guide")
        words = self.table.item(text="Touch is not working")["rect"]  # this board has no panel
        eventually(lambda: 0 < self.machine.picture().crop(words).share(is_dark) < 0.95,
                   "those words on the monitor")
        self.photograph("pi-first-frame")
        self.assertEqual(self.sh("uname -m"), "aarch64")
        self.identity()
        self.assert_sound_and_closed()

    def test_the_pis_own_u_boot_gives_no_prompt_and_reaches_the_kernel(self):
        """On QEMU's Pi 3, which has no firmware and too little else to go further."""
        self.card.add_kernel_words(["earlycon=pl011,0x3f201000", "loglevel=7"])
        for name in "u-boot.bin", "bcm2837-rpi-3-b.dtb":
            (self.folder / name).write_bytes(self.card.read(name))
        os.truncate(self.card.path, 4 << 30)  # it takes only a power of two
        uarts = [self.folder / name for name in ("full", "mini")]
        qemu = subprocess.Popen(
            ["qemu-system-aarch64", "-machine", "raspi3b", "-kernel", "u-boot.bin", "-dtb",
             "bcm2837-rpi-3-b.dtb", "-drive", "if=sd,format=raw,file=card", "-display", "none",
             "-serial", "file:full", "-serial", "file:mini"], cwd=self.folder)
        self.addCleanup(qemu.wait)
        self.addCleanup(qemu.kill)

        def said():
            return b"".join(uart.read_bytes() for uart in uarts if uart.exists())

        eventually(lambda: b"rauc.slot=A checkers.start=usual" in said(), "the kernel speak")
        self.assertIn(b"RPI 3 Model B", said())
        self.assertNotIn(b"Hit any key", said())

    def test_an_update_is_kept_and_a_bad_one_is_not(self):
        self.put_card_in(PiStandIn)
        self.start()
        self.plug_in(self.stick_with(self.make_update(NEWER)))
        self.begin_update()
        self.machine.await_restart(3 * PATIENCE)
        self.start()
        self.await_verdict()
        self.assertEqual(self.system(), ("B", NEWER))

        self.plug_in(self.stick_with(self.make_update(NEWEST, is_whole=False)))
        self.begin_update()
        self.machine.await_restart()
        for _ in range(2):
            self.machine.power_on()
            self.machine.await_restart()
        self.start()
        self.assertEqual((self.system(), self.update_state()[0]), (("B", NEWER), "undone"))

    def test_each_board_has_a_clock_module_and_drivers_for_what_a_table_needs(self):
        self.put_card_in(PiStandIn)
        self.start()
        known = self.sh("cat /usr/lib/modules/*/modules.alias /usr/lib/modules/*/"
                        "modules.builtin.modinfo | tr '\\0' '\\n' | grep -ao 'of:N[^ ]*'")
        for name in sorted(name for name in FIRMWARE if name.endswith(".dtb")):
            with self.subTest(name):
                tree = subprocess.run(["dtc", "-q", "-I", "dtb", "-O", "dts"], check=True,
                                      input=self.card.read(name), capture_output=True).stdout
                bus = re.search(r"i2c@\w+ \{([^{}]*)rtc@68 \{[^{}]*compatible = \"maxim,ds3231",
                                tree.decode())[1]
                self.assertIn('status = "okay"', bus)
                needs = [re.search(r'compatible = "(.*?)(\\0|")', bus)[1], "maxim,ds3231"]
                if "2712" in name:
                    needs += ["brcm,bcm2712-vc6", "snps,dwc3", "brcm,bcm2712-sdhci"]
                for compatible in needs:
                    self.assertIn(compatible.encode(), tree)
                    self.assertIn(f"C{compatible}\n", known + "\n")
