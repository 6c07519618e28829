"""A disk with a minimal Debian and the package's dependencies, built once and kept."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from support.debian import bootstrap, debian_sources, output
from support.programs import BUILD

HERE = Path(__file__).parent
# The package's own dependencies bring everything else, so a missing one shows.
MACHINE = "linux-image-amd64, systemd-sysv, dbus, kmod, procps, e2fsprogs, tzdata"
# One fakeroot, so that the files keep their owners when an ordinary user builds the disk.
PACK = """
mkdir root && tar -xf root.tar -C root && rm root.tar
cp root/boot/vmlinuz-* kernel && cp root/boot/initrd.img-* initrd
PATH=$PATH:/usr/sbin:/sbin mke2fs -q -t ext4 -d root disk 3G && rm -rf root
"""
# A small initrd is quick to make and to unpack.
SMALL_INITRD = """
mkdir -p "$1/etc/initramfs-tools/conf.d" "$1/usr/share/initramfs-tools/modules.d"
echo MODULES=list >"$1/etc/initramfs-tools/conf.d/test"
printf '%s\\n' virtio_pci virtio_blk ext4 crc32c >"$1/usr/share/initramfs-tools/modules.d/test"
"""


def base_image(package):
    """The folder that holds `kernel`, `initrd` and `disk`."""
    needs = MACHINE + ", " + output("dpkg-deb", "--field", package, "Depends")
    names = sorted({need.split()[0] for need in needs.split(",")})
    recipe = repr([debian_sources(), names, PACK, SMALL_INITRD,
                   (HERE / "prepare-guest").read_text()])
    stamp = hashlib.sha256(recipe.encode()).hexdigest()
    folder = BUILD / "boot/image"
    if (folder / stamp).exists():
        return folder
    print("Building the guest's disk; later runs reuse it.", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    bootstrap("root.tar", "--variant=apt", "--include=" + ",".join(names),
              "--setup-hook=" + SMALL_INITRD.strip().replace("\n", " && "),
              f"--customize-hook=upload {HERE}/prepare-guest /prepare",
              '--customize-hook=sh "$1/prepare" "$1" && rm "$1/prepare"', cwd=folder)
    subprocess.run(["fakeroot", "sh", "-ec", PACK], check=True, cwd=folder)
    (folder / stamp).touch()
    return folder
