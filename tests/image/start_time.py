"""From power to the first frame, beside another image or the same Debian with no game."""

import contextlib
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from image.card import Card
from image.case import STEPS, WORK
from image.machines import CREDENTIALS, GAME, Pc
from support.programs import BUILD, ROOT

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
    subprocess.run([ROOT / "packaging/image/build-kernel", "amd64", STEPS / "boot.tar", "0",
                    folder / "kernel", "rootfstype=ext4"], check=True)
    subprocess.run([ROOT / "packaging/image/build-disk", STEPS / "boot.tar", folder / "kernel",
                    folder / "root.ext4", BUILD / "image/splash.png", folder / "bare"], check=True)
    return Card(folder / "bare")


def seconds_to_start(machine, credentials):
    """The test's shell starts after the unit that is timed."""
    began = time.monotonic()
    machine.power_on(credentials)
    machine.await_shell()
    seconds = time.monotonic() - began
    machine.run("sync")
    machine.cut_power()
    return seconds


def compare(firmware, entrants):
    """They take turns, so that all meet the same load. Each one's first start is left out."""
    with contextlib.ExitStack() as stack:
        machines = {name: stack.enter_context(contextlib.closing(
            Pc(card, WORK / "console.log", firmware))) for name, (card, _) in entrants.items()}
        rounds = [{name: seconds_to_start(machine, entrants[name][1])
                   for name, machine in machines.items()} for _ in range(1 + STARTS)]
    print(f"{firmware}:", ", ".join(
        f"{statistics.median(times[name] for times in rounds[1:]):.1f} s to {name}"
        for name in entrants), flush=True)


def main(baseline=None):
    shell = "systemd.extra-unit.test-shell.service"
    at_login = {shell: CREDENTIALS[shell].replace(GAME, LOGIN),
                f"systemd.unit-dropin.{LOGIN}": "[Unit]\nWants=test-shell.service\n"}
    WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        table, other = Card(Path(folder) / "table"), Card(Path(folder) / "other")
        table.write_image()
        entrants = {"the first frame": (table, CREDENTIALS)}
        if baseline:
            other.write_image(baseline)
            entrants[f"that of {baseline}"] = (other, CREDENTIALS)
        else:
            entrants["a bare Debian's login"] = (bare_debian(Path(folder)), at_login)
        for firmware in "bios", "uefi":
            compare(firmware, entrants)


if __name__ == "__main__":
    main(*sys.argv[1:])
