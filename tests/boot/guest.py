"""A machine under QEMU, with no network: its power, keyboard, screen, USB and a root shell."""

import json
import os
import select
import shlex
import socket
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path

from support.picture import Picture

PATIENCE = 300  # seconds; only ever spent by a failing test
COMMAND_LIMIT = 2 * PATIENCE  # installing a display manager takes minutes
TIMED_OUT = 124  # the status that timeout(1) gives
ACCELERATOR = os.environ.get("ACCEL", "tcg")
END_MARK = "--- the command ended with"


def eventually(test, what, patience=PATIENCE):
    """Wait until the test gives something true, and return that."""
    deadline = time.monotonic() + patience
    while not (result := test()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never saw {what}")
        time.sleep(0.5)
    return result


class Machine:
    """A subclass has power_on, which gives QEMU the hardware and the disks."""

    def __init__(self, console_log):
        self._console_log = console_log
        self._temporary = tempfile.TemporaryDirectory(prefix="guest-")
        self._folder = Path(self._temporary.name)
        self._qemu = self._stick = None
        self._watched = {}

    def close(self):
        self.cut_power()
        self._temporary.cleanup()

    def _start(self, *command):
        self._watched = {}
        self._qemu = subprocess.Popen(
            [*command, "-m", "1024", "-nodefaults", "-display", "none", "-no-reboot",
             "-serial", f"file:{self._console_log}", "-qmp", "unix:qmp,server=on,wait=off",
             "-chardev", "socket,id=shell,path=shell,server=on,wait=off",
             "-device", "virtio-serial", "-device", "virtserialport,chardev=shell,name=shell"],
            cwd=self._folder, stdin=subprocess.DEVNULL)
        self._monitor, _ = self._connect("qmp")
        self._shell, self._shell_descriptor = self._connect("shell")
        self._ask("qmp_capabilities")

    def await_shell(self):
        eventually(self._shell_answers, "the guest's shell")
        self.run("true")  # reads past those answers

    def cut_power(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._monitor.close()
            self._shell.close()
            self._qemu = None

    def press_power_button(self):
        self._ask("system_powerdown")

    def crash_kernel(self):
        self._send("echo c >/proc/sysrq-trigger")

    def await_restart(self, patience=PATIENCE):
        """Wait for a restart or shutdown that the guest has begun, which ends QEMU."""
        self._qemu.wait(patience)
        self.cut_power()

    def attempt(self, command):
        """Run a shell command as root, and return its status and output.

        One that hangs is ended and fails the check, and the shell stays fit to fetch the journal.
        """
        self._send(f"timeout {COMMAND_LIMIT} sh -ec {shlex.quote(command)} </dev/null 2>&1;"
                   f" printf '\\n%s %s\\n' '{END_MARK}' $?")
        lines = []
        for line in self._shell:
            if line.startswith(END_MARK):
                status, output = int(line.split()[-1]), "".join(lines).strip()
                if status == TIMED_OUT:
                    raise AssertionError(f"no end to: {command}\n{output}")
                return status, output
            lines.append(line)
        raise AssertionError(f"the guest went down during: {command}")

    def run(self, command):
        status, output = self.attempt(command)
        if status:
            raise AssertionError(f"status {status} from: {command}\n{output}")
        return output

    def succeeds(self, command):
        return self.attempt(command)[0] == 0

    def press(self, *chords):
        """Press keys by QEMU's names for them, such as "ctrl-alt-f2"."""
        for chord in chords:
            keys = [{"type": "qcode", "data": key} for key in chord.split("-")]
            self._ask("send-key", keys=keys, **{"hold-time": 40})
            time.sleep(0.1)

    def type_line(self, text):
        names = {" ": "spc", "/": "slash", "-": "minus", ".": "dot"}
        self.press(*(names.get(letter, letter) for letter in text), "ret")

    def plug_in_stick(self, path):
        """QEMU lets go of a stick in its own time, so each gets a new name and takes no lock."""
        self._stick = f"s{time.monotonic_ns()}"
        self._ask("blockdev-add", **{"node-name": self._stick}, driver="file", filename=str(path),
                  locking="off")
        self._ask("device_add", driver="usb-storage", id="usb-" + self._stick, drive=self._stick,
                  removable=True)

    def pull_out_stick(self):
        self._ask("device_del", id="usb-" + self._stick)

    def add_graphics_card(self):
        """Until the power goes, pictures are of this card's monitor."""
        self._ask("device_add", driver="secondary-vga", id="second", xres=1024, yres=600)
        self._watched = {"device": "second"}

    def picture(self):
        self._ask("screendump", filename="screen.ppm", **self._watched)
        _, size, _, rgb = (self._folder / "screen.ppm").read_bytes().split(b"\n", 3)
        return Picture(*map(int, size.split()), rgb)

    def sound(self):
        """The samples that the speaker has played since the power came on."""
        return (self._folder / "sound.wav").read_bytes()[44:]

    def _send(self, line):
        self._shell.write(line + "\n")
        self._shell.flush()

    def _shell_answers(self):
        """What is sent while the guest is still opening its port may be lost, so ask again."""
        self._send("echo")
        return select.select([self._shell_descriptor], [], [], 1)[0]

    def _connect(self, name):
        with socket.socket(socket.AF_UNIX) as link:
            eventually(lambda: self._qemu.poll() is not None
                       or link.connect_ex(str(self._folder / name)) == 0, "QEMU start")
            link.settimeout(COMMAND_LIMIT + PATIENCE)
            return link.makefile("rw", errors="replace"), link.fileno()

    def _ask(self, command, **arguments):
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}) + "\n")
        self._monitor.flush()
        for answer in map(json.loads, self._monitor):
            if "error" in answer:
                raise AssertionError(f"QEMU refused {command}: {answer}")
            if "return" in answer:
                return
        raise AssertionError("the guest went down")


class Guest(Machine):
    """A minimal Debian, whose kernel QEMU loads itself."""

    def __init__(self, image, files, console_log):
        """The files are offered as a tar archive on the second disk."""
        super().__init__(console_log)
        self._image = image
        subprocess.run(["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b",
                        image / "disk", self._folder / "disk"], check=True)
        with tarfile.open(self._folder / "files", "w") as archive:
            for name, path in files.items():
                archive.add(path, name)

    def power_on(self, kernel_words=""):
        self._start(
            "qemu-system-x86_64", "-accel", ACCELERATOR, "-smp", "2", "-nic", "none",
            "-device", "VGA,xres=1280,yres=720", "-device", "qemu-xhci",
            "-audiodev", "wav,id=speaker,path=sound.wav",
            "-device", "intel-hda", "-device", "hda-output,audiodev=speaker",
            "-kernel", self._image / "kernel", "-initrd", self._image / "initrd",
            "-append", f"root=/dev/vda console=ttyS0 quiet {kernel_words}",
            "-drive", "file=disk,if=virtio", "-drive", "file=files,if=virtio,format=raw")
        self.await_shell()
        eventually(lambda: self.attempt("systemctl is-system-running")[1]
                   in ("running", "degraded"), "the end of the boot")

    def restart(self, kernel_words=""):
        self._send("reboot")  # the shell may be gone before it can answer
        self.await_restart()
        self.power_on(kernel_words)
