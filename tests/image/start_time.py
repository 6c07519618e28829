"""From power to the first frame, beside the same Debian with no game. Run by `make bench-image`."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from image.card import Card
from image.case import WORK
from image.machines import CREDENTIALS, GAME, Pc
from support.programs import BUILD, ROOT

STEPS = BUILD / "image/amd64"
STARTS = 3
LOGIN = "getty@tty1.service"
MAKE_ROOT = """
mkdir root && tar --extract --file "$1" --directory root --exclude './dev/*'
echo '/dev/root / ext4 defaults' >root/etc/fstab
/sbin/mke2fs -q -t ext4 -d root root.ext4 1500M
"""


def bare_debian(folder):
    """The image's packages, kernel and boot loader, on an ordinary file system."""
    subprocess.run(["fakeroot", "sh", "-ec", MAKE_ROOT, "-", STEPS / "debian.tar"], cwd=folder,
                   check=True, stdout=subprocess.DEVNULL)
    subprocess.run([ROOT / "packaging/image/build-disk", "amd64", STEPS / "boot.tar",
                    folder / "root.ext4", folder / "bare", "rootfstype=ext4"], check=True)
    return Card(folder / "bare")


def median_seconds(card, firmware, credentials):
    """The test's shell starts after the unit that is timed. The first start is left out."""
    machine = Pc(card, WORK / "console.log", firmware)
    times = []
    try:
        for _ in range(1 + STARTS):
            began = time.monotonic()
            machine.power_on(credentials)
            machine.await_shell()
            times.append(time.monotonic() - began)
            machine.run("sync")
            machine.cut_power()
    finally:
        machine.close()
    return statistics.median(times[1:])


def main():
    shell = "systemd.extra-unit.test-shell.service"
    at_login = {shell: CREDENTIALS[shell].replace(GAME, LOGIN),
                f"systemd.unit-dropin.{LOGIN}": "[Unit]\nWants=test-shell.service\n"}
    WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        table, bare = Card(Path(folder) / "table"), bare_debian(Path(folder))
        table.write_image()
        for firmware in "bios", "uefi":
            print(f"{firmware}: {median_seconds(table, firmware, CREDENTIALS):.0f} s to the first "
                  f"frame, {median_seconds(bare, firmware, at_login):.0f} s to a bare Debian's "
                  "login", flush=True)


if __name__ == "__main__":
    main()
