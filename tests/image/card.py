"""A card with the image written to it. The host reads and changes it without mounting it."""

import gzip
import hashlib
import os
import struct
import subprocess

SECTOR, CAPACITY = 512, 3_600_000_000
CARD, LOADER, DATA, SLOTS = 1, 2, 3, 4


class Card:
    def __init__(self, path):
        self.path = path

    def write_image(self, path=None):
        """Over whatever is there, as an owner does, on a card of 4 GB."""
        self.path.touch()
        with gzip.open(path or os.environ["IMAGE"]) as image, open(self.path, "r+b") as disk:
            is_blank = not self.path.stat().st_size
            while block := image.read(1 << 20):
                if is_blank and block == bytes(len(block)):  # to spare this machine's disk
                    disk.seek(len(block), os.SEEK_CUR)
                else:
                    disk.write(block)
            assert disk.tell() <= CAPACITY
            disk.truncate(CAPACITY)

    def extent(self, partition):
        """Its first byte and its size."""
        with open(self.path, "rb") as disk:
            disk.seek(446 + 16 * (partition - 1))
            return [sectors * SECTOR for sectors in struct.unpack("<8xII", disk.read(16))]

    def checksum(self, partition):
        start, size = self.extent(partition)
        digest = hashlib.sha256()
        with open(self.path, "rb") as disk:
            disk.seek(start)
            for _ in range(size >> 20):
                digest.update(disk.read(1 << 20))
        return digest.hexdigest()

    def overwrite(self, partition, offset, content):
        with open(self.path, "r+b") as disk:
            disk.seek(self.extent(partition)[0] + offset)
            disk.write(content)

    def _tool(self, name, *words, partition=CARD, **options):
        return subprocess.run([name, "-i", f"{self.path}@@{self.extent(partition)[0]}", *words],
                              check=True, stdout=subprocess.PIPE, **options).stdout

    def names(self):
        return set(self._tool("mdir", "-b", text=True).replace("::/", "").splitlines())

    def read(self, name, partition=CARD):
        return self._tool("mtype", f"::{name}", partition=partition)

    def save(self, name, content, partition=CARD):
        self._tool("mcopy", "-o", "-", f"::{name}", input=content, partition=partition)

    def add_kernel_words(self, words):
        name, more = "EFI/debian/grub.cfg", " ".join(["$words", *words])
        self.save(name, self.read(name, LOADER).replace(b"$words", more.encode()), LOADER)
