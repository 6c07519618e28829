"""The image's scripts for an update, on a machine that is a folder. Scripts stand in for RAUC."""

import os
import re
import subprocess
import unittest

from packaging.staging import scratch_folder
from support.programs import ROOT
from support.web import WebServer, file_answer

SCRIPTS = ROOT / "packaging/image/root/usr/libexec/checkers-image"
SHOWING = "ok\tpicture\tThe game is showing\nok\tsaving\tGames and settings are being saved.\n"
ASLEEP = "ok\tpicture\tThe game sleeps outside the opening hours\n"
# A bundle here is its own description.
COMMANDS = {
    "rauc": """echo "rauc $1 $2" >>"$ROOT/asked"
        case $1 in info) grep ^RAUC "$3" ;; install) ! grep -v ^RAUC "$2" ;; esac""",
    "systemctl": 'echo "$*" >>"$ROOT/asked"; [ "$1" != show ] || . "$ROOT/invocation"',
    "checkers-kiosk": 'cat "$ROOT/${1#--}"',
    "install": 'for to; do :; done; if [ "$1" = -d ]; then mkdir -p "$to"; else cat >"$to"; fi',
    "dd": 'case $* in *direct*) ;; *) exec /bin/dd "$@" ;; esac',
    "mount": "true", "umount": "true", "sleep": "true", "sync": "true"}


def bundle(version, machine="amd64", error=""):
    return (f"RAUC_MF_COMPATIBLE='checkers-kiosk-{machine}'\nRAUC_MF_VERSION='{version}'\n"
            + error).encode()


class ScriptCase(unittest.TestCase):
    def setUp(self):
        self.root = scratch_folder(self.addCleanup)
        self.env = {"PATH": f"{self.root}:{os.environ['PATH']}", "ROOT": str(self.root)}
        for script in SCRIPTS.iterdir():
            self.write(script.name, re.sub(r"(?<=[ =])/(run|data|etc)\b", rf"{self.root}/\1",
                                           script.read_text()))
        for name, command in COMMANDS.items():
            self.write(name, f"#!/bin/sh\n{command}\n")
        for name, text in {"run/checkers-image/slot": "A", "data/game/records.db": "old",
                           "run/checkers-image/status/version": "0.3.0+5.1+7", "asked": "",
                           "etc/rauc/system.conf": "compatible=checkers-kiosk-amd64",
                           "health": SHOWING, "invocation": "echo 1"}.items():
            self.write(name, text)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)
        (self.root / name).chmod(0o755)

    def read(self, name):
        return (self.root / name).read_text()

    def script(self, *words, check=True, **options):
        return subprocess.run([self.root / words[0], *words[1:]], env=self.env, check=check,
                              capture_output=True, text=True, **options)

    def state(self, name):
        return self.read(f"run/checkers-image/status/{name}").split()[0]


class BootStateTest(ScriptCase):
    SLOTS = "run/rauc/loader/EFI/debian/slots"

    def after(self, before, request, booted):
        self.write(self.SLOTS, self.script("boot-state", "print", *before).stdout)
        self.write("run/checkers-image/slot", booted)
        self.script("boot-state", *request.split(), check=False)
        self.assertEqual(len(self.read(self.SLOTS)), 1024)
        return tuple(re.findall(r"^(?:good|trial|tries)=(.*)", self.read(self.SLOTS), re.M))

    def test_a_slot_is_good_only_once_it_is_marked_so_and_one_always_is(self):
        for before, request, booted, after in (
                (("A", "", "0"), "set-primary B", "A", ("A", "B", "2")),
                (("A", "B", "1"), "set-state B good", "B", ("B", "", "0")),
                (("A", "B", "1"), "set-state B bad", "B", ("A", "B", "0")),
                (("A", "B", "2"), "set-state B bad", "A", ("A", "", "0")),
                (("A", "B", "1"), "set-state A bad", "B", ("A", "B", "1")),
                (("B", "A", "2"), "set-primary B", "B", ("B", "", "0"))):
            self.assertEqual(self.after(before, request, booted), after, request)


class RecordsTest(ScriptCase):
    def start(self, slot, kind):
        self.script("guard-records", self.root / "data", slot, kind)
        return self.read("data/game/records.db")

    def spoil(self):
        with open(self.root / "data/game/records.db", "r+") as records:
            records.write("new")
        self.write("data/game/snapshot-2.db", "new")

    def test_the_old_system_gets_its_records_back_also_after_two_trials(self):
        self.write("data/game/snapshot-1.db", "old")
        self.start("B", "trial")
        self.spoil()
        self.assertEqual((self.start("B", "trial"), self.start("A", "back")), ("new", "old"))
        self.assertEqual(sorted(path.name for path in (self.root / "data").rglob("*")),
                         ["game", "records.db", "snapshot-1.db"])

    def test_a_cut_after_the_verdict_loses_nothing(self):
        self.start("B", "trial")
        self.spoil()
        self.assertEqual((self.start("B", "usual"), self.start("A", "trial")), ("new", "new"))

    def test_half_a_copy_is_never_used(self):
        self.write("data/copying/records.db", "ha")
        self.assertEqual((self.start("B", "trial"), self.start("A", "back")), ("old", "old"))


class TrialTest(ScriptCase):
    def verdict(self):
        self.write("run/checkers-image/trial", "")
        self.write("data/before-A/damaged-1.db", "")
        self.write("asked", "")
        status = self.script("judge-trial", check=False).returncode
        mark, = re.findall("mark-(.*)", self.read("asked"))
        self.assertEqual((status == 0, (self.root / "data/before-A").exists()),
                         (mark == "good", mark == "bad"))
        return mark

    def test_a_game_that_has_drawn_and_saves_is_good_whatever_went_wrong_before(self):
        self.write("data/game/damaged-1.db", "")
        self.write("health", SHOWING + "problem\tsaving\tSaving failed on Monday\n")
        self.assertEqual((self.verdict(), self.state("update")), ("good", "done"))

    def test_any_other_is_bad(self):
        for name, text in (("health", "problem\tpicture\tNot on the screen\n"),
                           ("health", SHOWING + "problem\tsaving\tNothing is saved: later\n"),
                           ("data/game/damaged-2.db", ""), ("invocation", "echo $$")):
            self.setUp()
            self.write(name, text)
            self.assertEqual(self.verdict(), "bad", text)


class StickTest(ScriptCase):
    def answer(self, verb, content):
        (self.root / "file").write_bytes(content)
        with open(self.root / "file") as file:
            return self.script("update", verb, stdin=file).stdout.split()[0]

    def test_only_a_newer_one_for_this_machine_is_installed(self):
        for content, answer in ((bundle("0.3.0+5.1+6"), "older"), (bundle("0.2.9+6.1+8"), "older"),
                                (bundle("0.3.0+5.1+7"), "same"), (b"junk", "damaged"),
                                (bundle("0.4.0+6.1+8", "arm64"), "other-machine")):
            self.assertEqual(self.answer("install", content), answer)
        self.assertEqual(self.answer("check", bundle("0.10.0+4.1+6")), "ready")
        self.assertNotRegex(self.read("asked"), "install|reboot")
        self.assertEqual(self.answer("install", bundle("0.3.0+5.1+8")), "installing")
        self.assertIn("reboot", self.read("asked"))
        self.assertEqual(self.answer("check", bundle("0.4.0+6.1+9")), "busy")

    def test_none_is_installed_over_the_only_good_system(self):
        self.write("run/checkers-image/trial", "")
        self.assertEqual(self.answer("install", bundle("0.4.0+6.1+9")), "busy")

    def test_a_failure_restarts_nothing(self):
        self.answer("install", bundle("0.4.0+6.1+9", error="Error writing: Input/output error\n"))
        self.assertEqual(self.state("update"), "failed")
        self.assertNotIn("reboot", self.read("asked"))


class OfferTest(ScriptCase):
    def setUp(self):
        super().setUp()
        self.server = WebServer(self.root)
        self.addCleanup(self.server.stop)
        self.env["CURL_CA_BUNDLE"] = str(self.server.certificate)
        self.write("check-config", f"update_url = {self.server.url}/{{arch}}\n")
        self.write("dpkg", '#!/bin/sh\n[ $# = 1 ] && echo amd64 || exec /usr/bin/dpkg "$@"\n')
        self.starts = []

    def offer(self, content, **options):
        self.server.answers["/amd64"] = file_answer(content, self.starts, **options)

    def run_units(self):
        self.script("fetch-update", "prepare")
        self.script("fetch-update", "transfer")
        self.script("update", "follow-offer")
        return self.state("offer")

    def test_it_is_fetched_once_and_installed_once_outside_the_opening_hours(self):
        self.offer(bundle("0.4.0+6.1+9"))
        self.assertEqual((self.run_units(), self.run_units()), ("waiting", "waiting"))
        self.assertNotIn("install", self.read("asked"))
        self.write("health", ASLEEP)
        self.run_units()
        self.assertIn("reboot", self.read("asked"))
        self.write("run/checkers-image/status/update", "undone")
        self.run_units()
        self.assertEqual((self.starts, self.read("asked").count("install")), ([0], 1))
        self.assertEqual(list(self.root.glob("data/update/download/*.raucb")), [])

    def test_a_download_goes_on_where_it_was_cut(self):
        self.offer(bundle("0.4.0+6.1+9"), most=40)
        self.assertEqual((self.run_units(), self.run_units()), ("unfetched", "waiting"))
        self.assertEqual(self.starts, [0, 40])

    def test_a_refusal_stands_until_the_file_changes(self):
        self.offer(bundle("0.1.0+1.1+1"))
        self.assertEqual((self.run_units(), self.run_units(), self.starts), ("older", "older", [0]))
        self.offer(bundle("0.4.0+6.1+9"))
        self.assertEqual(self.run_units(), "waiting")

    def test_one_that_is_missing_or_huge_is_not_fetched(self):
        self.assertEqual(self.run_units(), "unfetched")
        self.server.answers["/amd64"] = lambda asker: asker.begin(200, {"Content-Length": 10 ** 9})
        self.assertEqual(self.run_units(), "unfetched")
        self.assertEqual(list(self.root.glob("data/update/download/part")), [])

    def test_with_no_address_nothing_is_asked_for_or_kept(self):
        self.offer(bundle("0.4.0+6.1+9"))
        self.run_units()
        self.write("check-config", "update_url =\n")
        self.assertEqual(self.script("fetch-update", "prepare", check=False).returncode, 1)
        self.assertEqual(list(self.root.glob("data/update/download/*")), [])
        self.assertFalse((self.root / "run/checkers-image/status/offer").exists())
