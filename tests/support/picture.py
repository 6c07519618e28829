"""A screenshot's pixels."""

import struct
import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes = field(repr=False)

    @classmethod
    def from_xwd(cls, dump):
        header = struct.unpack(">25I", dump[:100])
        size, width, height, order, bits, stride, colours = (
            header[i] for i in (0, 4, 5, 7, 11, 12, 19))
        step = stride // width
        assert order == 0 and bits in (24, 32), "only little-endian true colour is read"
        start = size + 12 * colours
        rows = b"".join(dump[start + y * stride:start + y * stride + width * step]
                        for y in range(height))
        rgb = bytearray(3 * width * height)
        for channel in range(3):
            rgb[channel::3] = rows[2 - channel::step]
        return cls(width, height, bytes(rgb))

    def pixel(self, x, y):
        at = 3 * (int(y) * self.width + int(x))
        return tuple(self.rgb[at:at + 3])

    def crop(self, rect):
        x, y, width, height = rect
        starts = (3 * (row * self.width + x) for row in range(y, y + height))
        return Picture(width, height, b"".join(self.rgb[at:at + 3 * width] for at in starts))

    def pixels(self):
        return zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3])

    def colours(self):
        return Counter(self.pixels())

    def share(self, test):
        """The share of pixels that pass a test."""
        passed = sum(count for colour, count in self.colours().items() if test(colour))
        return passed / (self.width * self.height)

    def save(self, path):
        def chunk(kind, body):
            return struct.pack(">I", len(body)) + kind + body + struct.pack(
                ">I", zlib.crc32(kind + body))

        stride = 3 * self.width
        rows = b"".join(b"\0" + self.rgb[y * stride:(y + 1) * stride] for y in range(self.height))
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows, 2)) + chunk(b"IEND", b""))


def is_red(pixel):
    return pixel[0] > 170 and pixel[1] < 115 and pixel[2] < 105


def is_black(pixel):
    return max(pixel) < 60


def is_white(pixel):
    return min(pixel) > 190


def is_gold(pixel):
    return pixel[0] > 235 and 170 < pixel[1] < 240 and pixel[2] < 160


def is_dark(pixel):
    return max(pixel) < 90
