"""A USB stick as it is sold: one FAT partition. The host uses it without mounting it."""

import struct
import subprocess

SECTOR, FIRST_SECTOR = 512, 2048
FAT32_LBA = 0x0C


class Stick:
    def __init__(self, path, megabytes=128):
        self.path, self.sectors = path, (megabytes << 20) // SECTOR
        with open(path, "wb") as disk:
            disk.truncate((FIRST_SECTOR + self.sectors) * SECTOR)
            disk.seek(446)
            disk.write(struct.pack("<4xB3xII48xH", FAT32_LBA, FIRST_SECTOR, self.sectors, 0xAA55))
        self._tool("mformat", "-F", "-T", str(self.sectors), "::")

    def _tool(self, name, *words):
        return subprocess.run([name, "-i", f"{self.path}@@{FIRST_SECTOR * SECTOR}", *words],
                              check=True, stdout=subprocess.PIPE, text=True).stdout

    def add(self, path):
        self._tool("mcopy", str(path), "::")

    def rename(self, old, new):
        self._tool("mren", f"::{old}", f"::{new}")

    def alter(self, old, new):
        """Change bytes wherever they lie, as a failing stick does."""
        with open(self.path, "r+b") as disk:
            disk.seek(disk.read().index(old))
            disk.write(new)

    def format_as_exfat(self):
        """After this the host can no longer look into it."""
        partition = self.path.with_suffix(".exfat")
        with open(partition, "w+b") as source, open(self.path, "r+b") as disk:
            source.truncate(self.sectors * SECTOR)
            subprocess.run(["/usr/sbin/mkfs.exfat", partition], check=True, stdout=subprocess.PIPE)
            disk.seek(FIRST_SECTOR * SECTOR)
            disk.write(source.read())
        partition.unlink()

    def names(self):
        """Hidden files included."""
        return [line.removeprefix("::/") for line in self._tool("mdir", "-a", "-b").splitlines()]
