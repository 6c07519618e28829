"""The real root helper on a pretended machine, which is a folder. Nothing outside it is changed.

    machine = PretendMachine(self.addCleanup)
    (machine.plug_in() / "logo.png").write_bytes(...)
    kiosk = self.start(env=machine.env)
"""

import shutil
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from support.programs import BUILD

BUILT = BUILD / "tests/apps/helper"
WORKERS = ("clock", "zone", "backlight", "read", "write")
IMAGE_WORKERS = ("update", "wifi")


class PretendMachine:
    def __init__(self, add_cleanup, with_workers=False):
        """It is in UTC, with a good clock chip, no network, no backlight and no stick.

        One process serves any request, unless the helper is split up as its units have it.
        """
        temporary = tempfile.TemporaryDirectory(prefix="machine-")
        add_cleanup(temporary.cleanup)
        self.root = Path(temporary.name)
        for folder in ("run/checkers-kiosk-helper", "sys/block", "etc", "dev"):
            (self.root / folder).mkdir(parents=True)
        self.write("pretended")
        self.write("sys/class/rtc/rtc0/since_epoch", int(time.time()))
        self.socket = self.root / "socket"
        self.env = {"CHECKERS_HELPER": str(self.socket), "PRETEND_MACHINE": str(self.root),
                    "LD_PRELOAD": str(BUILT / "pretend-clock.so"), "TZ": "UTC"}
        self.helper_env = {}
        self._add_cleanup = add_cleanup
        if with_workers:
            self._listen(self.socket, "front")
            for worker in WORKERS + IMAGE_WORKERS:
                self._listen(self.socket_of(worker), worker)
        else:
            self._listen(self.socket)

    def socket_of(self, worker):
        return self.root / f"run/checkers-kiosk-helper-{worker}.socket"

    def write(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(str(text))

    def read(self, name):
        """The number in a file, or None."""
        path = self.root / name
        return int(path.read_text() or 0) if path.exists() else None

    def plug_in(self, *qualities, disk="sda", bus="usb1", partitions=(1000,)):
        """Return the top folder of a stick's last partition. It keeps its files when taken out.

        The qualities are a format ("vfat" unless "exfat" or "ext4"), "read-only", "full",
        "pulled" (out, as soon as it is mounted) and "busy" (as the system's own disk is).
        """
        self.take_out(disk)
        place = f"devices/{bus}/block/{disk}"
        self.write(f"sys/{place}/size", sum(partitions) or 1000)
        self.write(f"sys/{place}/ro", int("read-only" in qualities))
        (self.root / "sys/block" / disk).symlink_to(f"../{place}")
        (self.root / "gone").mkdir(exist_ok=True)
        devices = [disk]
        for number, size in enumerate(partitions, 1):
            self.write(f"sys/{place}/{disk}{number}/size", size)
            devices.append(f"{disk}{number}")
        for device in devices:
            (self.root / "dev" / device).mkdir(exist_ok=True)
            for quality in qualities + (() if {"exfat", "ext4"} & set(qualities) else ("vfat",)):
                self.write(f"dev/{device}.{quality}")
        return self.root / "dev" / devices[-1]

    def take_out(self, disk="sda"):
        (self.root / "sys/block" / disk).unlink(missing_ok=True)
        for place in list(self.root.glob(f"sys/devices/*/block/{disk}")):
            shutil.rmtree(place)
        for quality in list(self.root.glob(f"dev/{disk}*.*")):
            quality.unlink()

    def add_backlight(self, most=255):
        self.write("sys/class/backlight/panel/max_brightness", most)
        self.write("sys/class/backlight/panel/brightness", most)

    def remove_clock_chip(self):
        shutil.rmtree(self.root / "sys/class/rtc")

    def _listen(self, path, *words):
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(str(path))
        listener.listen()
        server = threading.Thread(target=self._serve, args=(listener, words))
        server.start()
        self._add_cleanup(listener.close)
        self._add_cleanup(server.join)
        self._add_cleanup(listener.shutdown, socket.SHUT_RDWR)

    def _serve(self, listener, words):
        """As systemd does, it starts a helper for each connection."""
        while True:
            try:
                connection, _ = listener.accept()
            except OSError:
                return
            with connection:
                subprocess.run([BUILT / "pretend-helper", *words], stdin=connection, cwd=self.root,
                               env=self.helper_env, stderr=subprocess.DEVNULL)
