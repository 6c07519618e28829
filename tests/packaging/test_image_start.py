"""What the image does at a start with its card and its identity, on a machine that is a folder."""

import os
import subprocess
import unittest

from packaging.staging import scratch_folder
from support.programs import BUILD, ROOT
from support.records import files_holding, stored_settings

RECIPE = ROOT / "packaging/image"
SCRIPTS = RECIPE / "root/usr/libexec/checkers-image"
AS_THE_GAME = """#!/bin/sh
[ "$1 $2 $3 $4 $5" = "--reuid checkers-kiosk --regid checkers-kiosk --clear-groups" ] || exit
shift 5
exec "$@"
"""


def keygen(*words):
    return subprocess.run(["ssh-keygen", "-q", *words], check=True, capture_output=True,
                          text=True).stdout


class StartTest(unittest.TestCase):
    def setUp(self):
        self.root = scratch_folder(self.addCleanup)
        self.card, self.kept, self.etc = (self.root / name for name in ("card", "kept", "etc"))
        self.keys = self.etc / "ssh/authorized_keys"
        self.serial = self.root / "sys/class/dmi/id/product_uuid"
        self.state = self.root / "var/lib/checkers-kiosk"
        for folder in (self.card, self.kept, self.state, self.keys.parent, self.serial.parent,
                       self.etc / "checkers-kiosk.conf.d"):
            folder.mkdir(parents=True)
        self.serial.write_text("one\n")
        (self.etc / "checkers-kiosk.conf").touch()
        (self.root / "setpriv").write_text(AS_THE_GAME)
        (self.root / "setpriv").chmod(0o755)
        scripts = self.root / "usr/libexec/checkers-image"
        scripts.mkdir(parents=True)
        (scripts.parent / "checkers-kiosk").symlink_to(BUILD)
        (scripts / "wifi").write_text((SCRIPTS / "wifi").read_text().replace(
            "/data/machine", str(self.kept)).replace("/run/checkers-image/wifi", str(self.root)))
        (scripts / "wifi").chmod(0o755)
        self.machine_id()

    def script(self, name, *words):
        return subprocess.run([SCRIPTS / name, *words], check=True, capture_output=True, text=True,
                              env={"PATH": f"{self.root}:{BUILD}:{os.environ['PATH']}"}).stdout

    def machine_id(self):
        self.script("identify", self.kept, self.root)
        return (self.etc / "machine-id").read_text()

    def read_card(self):
        return self.script("read-card", self.card, self.kept, self.root)

    def settings(self):
        return subprocess.run([BUILD / "checkers-kiosk", "--check-config", "--state-dir", self.kept,
                               "--config", self.etc / "checkers-kiosk.conf"], capture_output=True,
                              text=True).stdout.splitlines()

    def new_key(self):
        keygen("-t", "ed25519", "-N", "", "-f", self.root / "key")
        return (self.root / "key.pub").read_text()

    def test_the_card_as_it_comes_changes_nothing_and_its_examples_are_right(self):
        defaults, sample = self.settings(), (RECIPE / "card/settings.txt").read_text()
        (self.card / "settings.txt").write_text(sample)
        self.assertEqual((self.read_card(), self.settings()), ("", defaults))
        self.assertFalse(self.keys.exists() or (self.kept / "host-key").exists())
        (self.card / "settings.txt").write_text(sample.replace("# ", "; ").replace("\n#", "\n"))
        self.assertRegex(self.read_card(), r"\Asettings.txt: the PIN was taken.*\n\Z")
        self.assertIn("venue = Riverside Library", self.settings())

    def test_settings_are_read_however_notepad_saves_them(self):
        for name, encoding in (("settings.txt", "utf-16"), ("settings.txt.txt", "utf-8-sig"),
                               ("checkers-kiosk.conf", "cp1252")):
            with self.subTest(name):
                self.setUp()
                (self.card / name).write_bytes("venue = Café\r\nrotate = 45".encode(encoding))
                self.assertRegex(self.read_card(), rf'\A{name}:2: rotate must be .*"45".*\n\Z')
                self.assertIn("venue = Café", self.settings())
                copy, = (self.etc / "checkers-kiosk.conf.d").iterdir()
                self.assertEqual(copy.stat().st_mode & 0o777, 0o640)

    def test_a_pin_is_taken_once_and_leaves_the_card(self):
        for name, encoding in (("settings.txt", "utf-16"), ("checkers-kiosk.conf", "cp1252")):
            with self.subTest(name):
                self.setUp()
                (self.card / name).write_bytes("pin = 905173\r\nvenue = Café".encode(encoding))
                self.assertRegex(self.read_card(), rf"\A{name}: the PIN was taken.*\n\Z")
                taken = stored_settings(self.state)
                self.assertEqual((list(taken), os.listdir(self.card)), (["pin"], [name]))
                self.assertLessEqual({"pin = off", "venue = Café"}, set(self.settings()))
                for folder in (self.card, self.state, self.etc / "checkers-kiosk.conf.d"):
                    self.assertEqual(files_holding(folder, "905173"), [])
                self.assertEqual((self.read_card(), stored_settings(self.state)), ("", taken))

    def test_the_organisers_pin_leaves_the_card_too_and_a_locked_pin_holds_no_other_back(self):
        pins = {"pin": "905173", "organiser_pin": "816204"}
        for lock in ("none", *pins):
            with self.subTest(lock):
                self.setUp()
                (self.card / "settings.txt").write_text(
                    "".join(f"{name} = {pin}\n" for name, pin in pins.items()))
                (self.card / "settings.txt.txt").write_text(f"lock = {lock}")
                said = self.read_card()
                self.assertNotRegex(said, r"\d")
                self.assertEqual(stored_settings(self.state).keys(), pins.keys() - {lock})
                self.assertEqual(len(said.splitlines()), len(pins.keys() - {lock}))
                for name, pin in pins.items():
                    self.assertEqual(files_holding(self.state, pin), [])
                    for folder in (self.card, self.etc / "checkers-kiosk.conf.d"):
                        self.assertEqual(bool(files_holding(folder, pin)), name == lock)

    def test_the_organisers_pin_does_not_make_up_for_the_owners_lost_one(self):
        (self.kept / "records-lost").touch()
        (self.card / "settings.txt").write_text("organiser_pin = 816204")
        self.assertRegex(self.read_card(), r"organiser's PIN was taken.*\n.*\nPut a new PIN")

    def test_a_pin_that_cannot_be_taken_stays_and_counts(self):
        def fail_to_rename():
            (self.root / "mv").symlink_to("/bin/false")

        hindrances = {
            "card": lambda: (self.card / "settings.txt.new").mkdir(),
            "folder": lambda: self.state.rmdir(),
            "records": lambda: self.state.rmdir() or self.state.touch(),
            "renaming": fail_to_rename,
            "lock": lambda: (self.card / "settings.txt.txt").write_text("lock = all")}
        for name, hinder in hindrances.items():
            with self.subTest(name):
                self.setUp()
                (self.card / "settings.txt").write_text("pin = 905173")
                hinder()
                names = set(os.listdir(self.card))
                self.assertEqual(self.read_card(), "")
                self.assertEqual((self.card / "settings.txt").read_text(), "pin = 905173")
                self.assertEqual(set(os.listdir(self.card)), names)
                self.assertIn("pin = (hidden)", self.settings())

    def test_lost_records_are_reported_until_the_owner_gives_a_pin(self):
        (self.kept / "records-lost").touch()
        (self.state / "records.db").touch()
        for _ in range(2):
            self.assertRegex(self.read_card(), r"damaged.*\nPut a new PIN.*\n.*Restore a backup")
        (self.card / "settings.txt").write_text("pin = 905173")
        self.assertRegex(self.read_card(), r"PIN was taken.*\n.*damaged.*\n.*Restore a backup")
        self.assertEqual(self.read_card(), "")
        self.assertEqual(stored_settings(self.state).keys(), {"guide", "pin"})

    def test_a_settings_file_that_is_too_large_is_refused_whole(self):
        (self.card / "settings.txt").write_text("venue = Big\n" * 10000)
        self.assertRegex(self.read_card(), r"\Asettings.txt: .*larger")
        self.assertNotIn("venue = Big", self.settings())

    def test_wifi_is_taken_however_it_was_saved_and_its_password_leaves_the_card(self):
        sample = (RECIPE / "card/wifi.txt").read_text()
        (self.card / "wifi.txt").write_text(sample)
        self.assertEqual((self.read_card(), (self.kept / "wifi").exists()), ("", False))
        for encoding, password in (("utf-16", r'a "b" \n#$(c)'), ("cp1252", ""),
                                   ("utf-8-sig", "0f" * 32)):
            text = sample.replace("name =", "Name=Café ").replace("word =", f"word = {password}")
            (self.card / "wifi.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
            self.assertRegex(self.read_card(), r"\Awifi.txt: the network was taken.*\n\Z")
            self.assertEqual((self.kept / "wifi").read_text(), f"1\nCafé\n{password}\n")
            self.assertEqual((self.kept / "wifi").stat().st_mode & 0o777, 0o600)
            left = (self.card / "wifi.txt").read_text()
            self.assertEqual(left.replace("Name=", "name ="), sample)

    def test_wifi_that_no_network_could_have_is_named_and_changes_nothing(self):
        for text, words in (("name = a\npassword = 905173", "8 to 63"),
                            ("name = " + "é" * 17, "32"),
                            ("password = 90517390", "1 to 32"), ("#" * 70000, "larger")):
            (self.card / "wifi.txt").write_text(text)
            self.assertRegex(said := self.read_card(), rf"\Awifi.txt: .*{words}.*\n\Z")
            self.assertNotIn("905173", said)
            self.assertEqual((self.card / "wifi.txt").read_text(), text)
            self.assertFalse((self.kept / "wifi").exists())

    def test_a_key_is_read_however_it_was_saved(self):
        key = self.new_key()
        putty = keygen("-e", "-f", self.root / "key")
        for name, text, encoding in (("id.pub", key, "ascii"), ("ME.PUB", putty, "ascii"),
                                     ("authorized_keys.txt", key, "utf-16"),
                                     ("my key.pub", key.strip(), "utf-8-sig")):
            with self.subTest(name):
                (self.card / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
                report = self.read_card()
                self.assertEqual(self.keys.read_text().split()[:2], key.split()[:2])
                self.assertIn(keygen("-l", "-f", self.kept / "host-key").split()[1], report)
                (self.card / name).unlink()

    def test_what_is_no_public_key_is_named_and_leaves_ssh_off(self):
        self.new_key()
        (self.card / "empty.pub").touch()
        (self.card / "poster.pub").write_bytes(bytes(range(256)) * 1000)
        (self.card / "secret.pub").write_text((self.root / "key").read_text())
        self.assertRegex(self.read_card(), r"\Aempty.pub: there is no public .*\n"
                         r"poster.pub: there is no public .*\nsecret.pub: this is a private .*\n\Z")
        self.assertFalse(self.keys.exists())

    def test_the_identity_lasts_until_the_card_is_in_another_machine(self):
        (self.card / "id.pub").write_text(self.new_key())
        first = self.machine_id(), self.read_card()
        self.assertRegex(first[0], r"\A[0-9a-f]{32}\n\Z")
        self.assertEqual((self.machine_id(), self.read_card()), first)
        self.serial.write_text("two\n")
        self.assertNotEqual(self.machine_id(), first[0])
        self.assertNotEqual(self.read_card().split()[-1], first[1].split()[-1])

    def test_a_torn_identity_or_host_key_is_made_anew(self):
        (self.card / "id.pub").write_text(self.new_key())
        self.read_card()
        for name in ("host-key", "identity"):
            os.truncate(self.kept / name, 50)
            self.assertRegex(self.machine_id(), r"\A[0-9a-f]{32}\n\Z")
            self.assertIn("key is SHA256:", self.read_card())
