"""The helper's requests and refusals, on a pretended machine."""

import calendar
import os
import socket
import struct
import subprocess
import time
import unittest

from support.helper import WORKERS, PretendMachine
from support.programs import BUILD

FACTS, SET_TIME, SET_ZONE, SET_BRIGHTNESS, LIST, READ, WRITE, UPDATE, WIFI = range(9)
RESULTS = ("done", "unavailable", "refused", "failed", "timed out", "network time", "no stick",
           "several sticks", "unreadable", "read-only", "full", "pulled out", "no file",
           "too large", "file exists")
LARGEST = 64 << 20
SPRING = calendar.timegm((2031, 4, 1, 12, 0, 0))


def header(kind, name=b"", number=0, size=0, version=1):
    return struct.pack("IIqQ256s", version, kind, number, size, os.fsencode(name))


class HelperCase(unittest.TestCase):
    with_workers = False

    def setUp(self):
        self.machine = PretendMachine(self.addCleanup, self.with_workers)
        self.socket = self.machine.socket

    def exchange(self, request, hang_up=True):
        with socket.socket(socket.AF_UNIX) as link:
            link.connect(str(self.socket))
            link.sendall(request)
            if hang_up:
                link.shutdown(socket.SHUT_WR)
            with link.makefile("rb") as replies:
                if not (reply := replies.read(16)):
                    return None, b""
                _, result, size = struct.unpack("IIQ", reply)
                return RESULTS[result], replies.read(size)

    def ask(self, kind, name=b"", number=0, data=b"", **fields):
        return self.exchange(header(kind, name, number, **{"size": len(data), **fields}) + data)

    def result(self, *request, **fields):
        return self.ask(*request, **fields)[0]

    def facts(self):
        *flags, zone = struct.unpack("???64s", self.ask(FACTS)[1])
        return dict(zip(("backlight", "chip", "set"), flags), zone=zone.rstrip(b"\0").decode())


class RequestTest(HelperCase):
    def test_what_is_not_on_the_list_is_refused(self):
        for request in (header(9), header(2 ** 32 - 1), header(FACTS, version=2),
                        header(FACTS, size=1), header(LIST, "x" * 256)):
            self.assertEqual(self.exchange(request), ("refused", b""))

    def test_half_a_request_does_nothing(self):
        stick = self.machine.plug_in()
        for request in (b"", header(FACTS)[:-1], header(WRITE, "a.csv", size=5) + b"1234"):
            self.assertEqual(self.exchange(request), (None, b""))
        self.assertEqual(list(stick.iterdir()), [])

    def test_a_silent_caller_is_dropped(self):
        self.assertEqual(self.exchange(b"\1", hang_up=False), (None, b""))

    def test_by_hand_it_says_what_starts_it(self):
        result = subprocess.run([BUILD / "checkers-kiosk-helper", "--help"], text=True,
                                stdin=subprocess.DEVNULL, capture_output=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn("checkers-kiosk-helper.socket", result.stderr)


class ClockTest(HelperCase):
    def test_the_time_goes_to_the_clock_and_its_chip(self):
        self.assertEqual(self.facts(), dict(backlight=False, chip=True, set=False, zone="UTC"))
        before = int(time.time())
        self.assertEqual(self.result(SET_TIME, number=SPRING), "done")
        self.assertTrue(before <= SPRING - self.machine.read("clock-offset") <= time.time())
        self.assertEqual(self.machine.read("chip-was-set"), SPRING)
        self.assertTrue(self.facts()["set"])

    def test_a_chip_on_local_time_stays_so(self):
        self.machine.write("etc/adjtime", "0.0 0 0\n0\nLOCAL\n")
        self.machine.helper_env["TZ"] = "JST-9"
        self.result(SET_TIME, number=SPRING)
        self.assertEqual(self.machine.read("chip-was-set"), SPRING + 9 * 3600)

    def test_a_missing_chip_and_one_without_a_battery_count_as_none(self):
        self.machine.write("sys/class/rtc/rtc0/since_epoch", 40)
        self.assertFalse(self.facts()["chip"])
        self.machine.remove_clock_chip()
        self.assertFalse(self.facts()["chip"])
        self.assertEqual(self.result(SET_TIME, number=SPRING), "done")

    def test_a_time_out_of_range_is_refused(self):
        for seconds in (-1, 0, calendar.timegm((2024, 12, 30, 0, 0, 0)),
                        calendar.timegm((2100, 1, 2, 0, 0, 0)), 2 ** 63 - 1):
            self.assertEqual(self.result(SET_TIME, number=seconds), "refused")
        self.assertIsNone(self.machine.read("clock-offset"))

    def test_network_time_is_left_alone_and_remembered(self):
        self.machine.write("synchronised")
        self.assertEqual(self.result(SET_TIME, number=SPRING), "network time")
        self.assertIsNone(self.machine.read("clock-offset"))
        self.assertTrue(self.facts()["set"])
        (self.machine.root / "synchronised").unlink()
        self.assertTrue(self.facts()["set"])

    def test_only_a_listed_zone_is_taken(self):
        for zone in ("UTC", "America/Argentina/Salta", "Europe/Oslo"):
            self.assertEqual((self.result(SET_ZONE, zone), self.facts()["zone"]), ("done", zone))
        for zone in ("", "Europe", "europe/oslo", "../zone.tab", "zone.tab", "--help", "UTC\n"):
            self.assertEqual(self.result(SET_ZONE, zone), "refused", zone)
        self.assertEqual(self.facts()["zone"], "Europe/Oslo")

    def test_the_backlight_is_never_dark(self):
        self.assertEqual(self.result(SET_BRIGHTNESS, number=50), "unavailable")
        for most, percent, level in ((255, 100, 255), (1000, 40, 400), (7, 10, 1)):
            self.machine.add_backlight(most)
            self.assertEqual(self.result(SET_BRIGHTNESS, number=percent), "done")
            self.assertEqual(self.machine.read("sys/class/backlight/panel/brightness"), level)
        for percent in (-1, 0, 9, 101):
            self.assertEqual(self.result(SET_BRIGHTNESS, number=percent), "refused")
        self.assertTrue(self.facts()["backlight"])


class StickTest(HelperCase):
    def names(self, endings):
        result, data = self.ask(LIST, endings)
        self.assertEqual(result, "done")
        return [name.rstrip(b"\0").decode() for name, _, _ in struct.iter_unpack("256sqq", data)]

    def assert_all_give(self, result):
        self.assertEqual([self.result(LIST, ".png"), self.result(READ, "a.png", 9),
                          self.result(WRITE, "a.csv", data=b"1")], [result] * 3)

    def test_a_file_is_written_and_read(self):
        for form in ("vfat", "exfat"):
            stick = self.machine.plug_in(form)
            for data in (bytes(range(256)) * 4096, b""):
                self.assertEqual(self.result(WRITE, "Café 1.ckbackup", data=data), "done")
                self.assertEqual(self.ask(READ, "Café 1.ckbackup", len(data)), ("done", data))
                self.assertEqual([path.name for path in stick.iterdir()], ["Café 1.ckbackup"])
                (stick / "Café 1.ckbackup").unlink()

    def test_the_largest_file_is_written_and_read(self):
        self.machine.plug_in()
        data = bytes(range(256)) * (LARGEST // 256)
        self.assertEqual(self.result(WRITE, "a.ckbackup", data=data), "done")
        self.assertTrue(self.ask(READ, "a.ckbackup", LARGEST) == ("done", data))

    def test_no_file_is_replaced_in_any_letter_case(self):
        stick = self.machine.plug_in()
        kept = dict.fromkeys(("budget.csv", "Café.html", "Клуб.pdn"), "old")
        for name, text in kept.items():
            (stick / name).write_text(text)
            for asked in (name, name.upper(), name.lower()):
                for data in (b"", b"new"):
                    self.assertEqual(self.result(WRITE, asked, data=data), "file exists", asked)
        self.assertEqual({path.name: path.read_text() for path in stick.iterdir()}, kept)

    def test_only_one_free_usb_disk_is_a_stick(self):
        self.assert_all_give("no stick")
        self.machine.plug_in(disk="sdb", bus="ata1")
        self.machine.plug_in("busy", disk="sdc")
        self.machine.plug_in(disk="sdd", partitions=[0])
        self.machine.write("sys/block/sdd/size", 0)
        self.assert_all_give("no stick")
        stick = self.machine.plug_in(disk="sde")
        self.result(WRITE, "a.csv")
        self.assertEqual(list(self.machine.root.glob("dev/*/a.csv")), [stick / "a.csv"])
        self.machine.plug_in()
        self.assert_all_give("several sticks")

    def test_the_largest_partition_or_the_whole_disk_is_used(self):
        for partitions, device in (([], "sda"), ([400, 9000, 10], "sda2")):
            self.machine.plug_in(partitions=partitions)
            self.result(WRITE, "a.csv")
            self.assertTrue((self.machine.root / "dev" / device / "a.csv").exists())

    def test_another_format_is_unreadable(self):
        self.machine.plug_in("ext4")
        self.assert_all_give("unreadable")

    def test_a_read_only_or_full_stick_keeps_the_old_file(self):
        for quality in ("read-only", "full"):
            stick = self.machine.plug_in(quality)
            (stick / "a.cksetup").write_text("old")
            self.assertEqual(self.result(WRITE, "b.cksetup", data=b"new" * 100), quality)
            self.assertEqual(self.ask(READ, "a.cksetup", 3), ("done", b"old"))
            self.assertEqual([path.name for path in stick.iterdir()], ["a.cksetup"])

    def test_a_stick_that_goes_is_told_from_an_empty_one(self):
        for request in ((LIST, ".png"), (READ, "a.png"), (WRITE, "a.csv")):
            self.machine.plug_in("pulled")
            self.assertEqual(self.result(*request), "pulled out")

    def test_a_large_file_is_refused_unread(self):
        (self.machine.plug_in() / "a.png").write_text("1234")
        self.assertEqual(self.result(READ, "a.png", 3), "too large")
        self.assertEqual(self.result(WRITE, "a.csv", size=LARGEST + 1), "too large")
        for most in (-1, LARGEST + 1):
            self.assertEqual(self.result(READ, "a.png", most), "refused")

    def test_names_are_plain_and_of_the_tables_own_kinds(self):
        self.machine.plug_in()
        for name in (b"", b"../a", b"/a", b"a/b", b"a\\b", b".a", b"a\n", b"a:b", b"\xff"):
            for kind in (READ, WRITE):
                self.assertEqual(self.result(kind, name + b".ckbackup"), "refused", name)
        for kind, name in ((READ, "a.docx"), (READ, "a.txt"), (READ, "png"), (WRITE, "a.csv.exe"),
                           (WRITE, "autorun.inf"), (WRITE, "a.cs"), (WRITE, "a.png")):
            self.assertEqual(self.result(kind, name), "refused", name)

    def test_each_of_the_tables_own_kinds_can_be_written(self):
        self.machine.plug_in()
        for ending in ("ckbackup", "cksetup", "csv", "html", "PDN"):
            self.assertEqual(self.result(WRITE, f"a.{ending}"), "done", ending)

    def test_links_and_special_files_are_never_followed(self):
        stick, outside = self.machine.plug_in(), self.machine.root / "outside"
        outside.write_text("kept")
        for name in ("link.cksetup", ".checkers-kiosk.part"):
            (stick / name).symlink_to(outside)
        os.mkfifo(stick / "pipe.cksetup")
        (stick / "folder.cksetup").mkdir()
        self.assertEqual(self.names(".cksetup"), [])
        for name in ("link", "pipe", "folder", "missing"):
            self.assertEqual(self.result(READ, f"{name}.cksetup", 9), "no file", name)
        for name in ("link", "pipe", "folder"):
            self.assertEqual(self.result(WRITE, f"{name}.cksetup", data=b"new"), "file exists")
        self.assertEqual(self.result(WRITE, "other.cksetup", data=b"new"), "done")
        self.assertEqual(outside.read_text(), "kept")

    def test_a_list_has_the_newest_500_of_the_kinds_asked_for(self):
        stick = self.machine.plug_in()
        for name in ("._a.png", "a.pdn", "a.docx", "LOGO.JPG"):
            (stick / name).touch()
        for number in range(600):
            (stick / f"{number}.png").touch()
            os.utime(stick / f"{number}.png", (number, number))
        self.assertEqual(self.names(".png .jpg .docx"),
                         ["LOGO.JPG"] + [f"{number}.png" for number in range(599, 100, -1)])


class ImageTest(HelperCase):
    with_workers = True

    def add_scripts(self):
        for name in "update", "wifi":
            path = f"usr/libexec/checkers-image/{name}"
            self.machine.write(path, f'#!/bin/sh\necho {name} "$@"; cat')
            (self.machine.root / path).chmod(0o755)

    def test_any_other_machine_has_neither(self):
        self.assertEqual([self.result(UPDATE), self.result(WIFI)], ["unavailable"] * 2)

    def test_the_script_gets_a_verb_and_the_file_but_never_its_name(self):
        self.add_scripts()
        self.assertEqual(self.result(UPDATE, "a b.RAUCB"), "no stick")
        (self.machine.plug_in() / "a b.RAUCB").write_text("bundle")
        self.assertEqual(self.ask(UPDATE, "a b.RAUCB", 1), ("done", b"update install\nbundle"))
        self.assertEqual(self.ask(UPDATE), ("done", b"update check-offer\n"))
        self.assertEqual(self.result(UPDATE, "b.raucb"), "no file")
        self.assertEqual(self.ask(WIFI, number=1, data=b"a\nb\n"), ("done", b"wifi join\na\nb\n"))

    def test_nothing_else_reaches_a_script(self):
        self.add_scripts()
        for request in ((UPDATE, "a.csv"), (UPDATE, "../a.raucb"), (UPDATE, "", 3),
                        (UPDATE, "", -1), (UPDATE, "", 0, b"x"), (WIFI, "", 3),
                        (WIFI, "", 1, b"x" * 99), (READ, "a.raucb")):
            self.assertEqual(self.result(*request), "refused", request)


class RequestsToTheFrontTest(RequestTest):
    with_workers = True


class ClockWorkersTest(ClockTest):
    with_workers = True


class StickWorkersTest(StickTest):
    with_workers = True


class WorkerTest(HelperCase):
    with_workers = True
    REQUESTS = (("front", FACTS), ("clock", SET_TIME, "", SPRING), ("zone", SET_ZONE, "UTC"),
                ("backlight", SET_BRIGHTNESS, "", 50), ("read", LIST, ".png"),
                ("read", READ, "a.png"), ("write", WRITE, "a.csv"))

    def setUp(self):
        super().setUp()
        self.machine.add_backlight()
        self.stick = self.machine.plug_in()
        (self.stick / "a.png").touch()

    def test_each_does_only_its_own_work(self):
        for worker in WORKERS:
            self.socket = self.machine.socket_of(worker)
            for owner, *request in self.REQUESTS:
                self.assertEqual(self.result(*request), "done" if owner == worker else "refused",
                                 (worker, request))

    def test_each_checks_the_request_for_itself(self):
        for worker, *request in (("clock", SET_TIME), ("zone", SET_ZONE, "--help"),
                                 ("backlight", SET_BRIGHTNESS), ("read", READ, "../a.png"),
                                 ("write", WRITE, "a.exe")):
            self.socket = self.machine.socket_of(worker)
            self.assertEqual(self.result(*request), "refused", worker)

    def test_the_front_does_none_of_their_work(self):
        for worker in WORKERS:
            self.machine.socket_of(worker).unlink()
        for owner, *request in self.REQUESTS:
            self.assertEqual(self.result(*request), "done" if owner == "front" else "unavailable")
        self.assertFalse(self.facts()["set"])

    def test_one_that_cannot_give_up_root_does_nothing(self):
        self.machine.write("no-user")
        for owner, *request in self.REQUESTS:
            if owner not in ("front", "zone"):
                self.assertEqual(self.result(*request), "failed", owner)
        self.assertIsNone(self.machine.read("clock-offset"))
        self.assertFalse((self.stick / "a.csv").exists())
