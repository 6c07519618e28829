"""A USB stick as it is sold: one FAT partition. The host uses it without mounting it."""

import struct
import subprocess

SECTOR, FIRST_SECTOR, SECTORS = 512, 2048, 131072
FAT32_LBA = 0x0C


class Stick:
    def __init__(self, path):
        self.path = path
        with open(path, "wb") as disk:
            disk.truncate((FIRST_SECTOR + SECTORS) * SECTOR)
            disk.seek(446)
            disk.write(struct.pack("<4xB3xII48x", FAT32_LBA, FIRST_SECTOR, SECTORS) + b"\x55\xAA")
        self._tool("mformat", "-F", "-T", str(SECTORS), "::")

    def _tool(self, name, *words):
        return subprocess.run([name, "-i", f"{self.path}@@{FIRST_SECTOR * SECTOR}", *words],
                              check=True, stdout=subprocess.PIPE, text=True).stdout

    def add(self, path):
        self._tool("mcopy", str(path), "::")

    def names(self):
        """Hidden files included."""
        return [line.removeprefix("::/") for line in self._tool("mdir", "-a", "-b").splitlines()]
