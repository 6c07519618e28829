"""What a monitor says of itself."""

PREFERRED_TIMING = 54  # where in an EDID


def with_preferred_width(edid, width):
    changed = bytearray(edid)
    changed[PREFERRED_TIMING + 2] = width & 0xFF
    changed[PREFERRED_TIMING + 4] = width >> 8 << 4 | changed[PREFERRED_TIMING + 4] & 0x0F
    changed[127] = -sum(changed[:127]) & 0xFF
    return bytes(changed)
