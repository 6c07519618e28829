"""The machines that the image is put in.

The image has no way in, and is not changed for the test. The firmware hands systemd two more units'
text as credentials: a root shell on a port that only QEMU's host can reach, and --inspect.
"""

import base64
import re
import shutil
import socket
import time
import uuid

from boot.guest import ACCELERATOR, Machine
from boot.table import GAME, INSPECTING
from support.programs import ROOT

OVMF = "/usr/share/OVMF/OVMF_{}_4M.ms.fd"  # with Microsoft's keys, as a PC is sold
U_BOOT = "/usr/lib/u-boot/qemu_arm64/u-boot.bin"
SERVER = "10.0.2.100"  # on QEMU's network
START = re.search("^ExecStart=.*", (ROOT / f"systemd/{GAME}.in").read_text(), re.MULTILINE)[0]
CREDENTIALS = {
    "systemd.extra-unit.test-shell.service": f"""[Unit]
After={GAME}
StartLimitIntervalSec=0
[Service]
ExecStart=/bin/sh -c 'exec sh <>/dev/virtio-ports/shell >&0 2>&0'
Restart=always
RestartSec=1
""",
    f"systemd.unit-dropin.{GAME}": "[Unit]\nWants=test-shell.service\n"
                                   + INSPECTING.format(start=START.replace("@PREFIX@", "/usr"))}
BUSES = {"sata": "ide-hd,drive=card,bootindex=0",
         "usb": "usb-storage,id=stick,drive=card,bootindex=0"}
SCREEN = "xres=1024,yres=600"


def encoded(credentials):
    return [f"{name}={base64.b64encode(text.encode()).decode()}"
            for name, text in credentials.items()]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Pc(Machine):
    def __init__(self, card, console_log, firmware="bios", bus="sata"):
        super().__init__(console_log)
        self.card, self.firmware, self.bus = card, firmware, bus
        self.serial_number = uuid.uuid4()
        self.ssh_port = self.server_port = None
        self.card_is_worn = False
        self.counts_instructions = False  # for its clock, so that a busy host distorts no gesture
        shutil.copy(OVMF.format("VARS"), self._folder / "variables")

    def plug_in_cable(self, server_port=None):
        """To a network of QEMU's own, from which nothing leads out but SERVER to that port here."""
        self.ssh_port, self.server_port = free_port(), server_port

    def plug_in_keyboard(self):
        self._ask("device_add", driver="usb-kbd")

    def loosen_card(self, seconds):
        """For one on USB."""
        self._ask("device_del", id="stick")
        time.sleep(seconds)
        self.plug_in_stick(self.card.path)

    def power_on(self, credentials=CREDENTIALS):
        firmware = ["-machine", "q35"] if self.firmware == "bios" else [
            "-machine", "q35,smm=on", "-global", "driver=cfi.pflash01,property=secure,value=on",
            "-drive", f"if=pflash,format=raw,readonly=on,file={OVMF.format('CODE')}",
            "-drive", "if=pflash,format=raw,file=variables"]
        processor = ["-icount", "shift=0,sleep=on"] if self.counts_instructions else [
            "-accel", ACCELERATOR]
        network = "none" if not self.ssh_port else (
            f"user,model=e1000,restrict=on,hostfwd=tcp:127.0.0.1:{self.ssh_port}-:22")
        if self.server_port:
            network += (f",guestfwd=tcp:{SERVER}:443-cmd:bash -c 'exec 3<>/dev/tcp/127.0.0.1/"
                        f"{self.server_port}; cat <&0 >&3 & exec cat <&3'")
        self._start(
            "qemu-system-x86_64", *processor, *firmware, "-nic", network,
            "-global", "ICH9-LPC.noreboot=off",  # or the chipset's watchdog could do nothing
            "-uuid", str(self.serial_number), "-device", f"VGA,{SCREEN}", "-device", "qemu-xhci",
            "-drive", f"if=none,id=card,format=raw,file={self.card.path}"
                      + ",readonly=on" * self.card_is_worn, "-device", BUSES[self.bus],
            *(word for text in encoded(credentials)
              for word in ("-smbios", f"type=11,value=io.systemd.credential.binary:{text}")))


class PiStandIn(Machine):
    """QEMU's plain Arm board with a Pi 4's processor, and the U-Boot that is built for that board.

    It has no way to hand over credentials, so they are added to GRUB's words for the kernel.
    """

    def __init__(self, card, console_log):
        super().__init__(console_log)
        self.card = card
        card.add_kernel_words(f"systemd.set_credential_binary={text.replace('=', ':', 1)}"
                              for text in encoded(CREDENTIALS))

    def power_on(self):
        self._start(
            "qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a72", "-nic", "none",
            "-bios", U_BOOT, "-device", f"virtio-gpu-pci,{SCREEN}", "-device", "qemu-xhci",
            "-drive", f"if=virtio,format=raw,file={self.card.path}")
