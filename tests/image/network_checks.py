"""A table among many, with a server on this machine. Part of the PC's checks."""

import json
import shlex
import time

from boot.guest import PATIENCE, eventually
from image.case import READY
from image.machines import SERVER, Pc
from image.updates import NEWER, OLDER
from support.web import WebServer, file_answer

UNIT = "checkers-kiosk-remote.service"


def stalling(answer):
    def stall(handler):
        answer(handler)
        if handler.command == "GET":
            time.sleep(100)
    return stall


class NetworkChecks:
    def venue_shown(self):
        return self.table.item("venue")["text"]

    def run_remote(self):
        self.sh(f"systemctl start {UNIT}")
        status = json.loads(self.machine.attempt("checkers-kiosk-setup status --json")[1])
        return {check["id"]: check for check in status["checks"]}

    def trust(self, server):
        self.sh(f"echo {shlex.quote(server.certificate.read_text())}"
                " >>/etc/ssl/certs/ca-certificates.crt")

    def await_rest(self):
        eventually(lambda: not self.machine.succeeds("systemctl list-jobs | grep checkers"),
                   "the last run end", 3 * PATIENCE)

    def offer_after_a_run(self):
        """What the table then says of the update at update_url."""
        self.await_rest()
        self.sh(f"systemctl start {UNIT}")
        self.await_rest()
        return self.machine.attempt("checkers-kiosk --health | grep update-url")[1]

    def test_an_update_comes_from_a_server_that_was_gone_wrong_and_slow(self):
        server = WebServer(self.folder, known_as=SERVER)
        self.addCleanup(server.stop)
        shared = f"update_url = https://{SERVER}/{{arch}}.raucb\n".encode()
        server.answers["/all"] = shared
        self.card.save("settings.txt", READY.replace(b"3600", b"20")
                       + f"settings_url = https://{SERVER}/all\r\n".encode())
        self.put_card_in(Pc)
        self.machine.plug_in_cable(server.server_port)
        self.start()
        self.plug_in_panel()
        self.sh("systemctl stop checkers-kiosk-remote.timer")
        eventually(lambda: self.machine.succeeds("ip -4 route | grep 10.0.2"), "an address")
        self.trust(server)
        self.assertRegex(self.offer_after_a_run(), "^problem.*could not be fetched")

        starts = []
        for content, words in ((b"<html>" * 9999, "damaged"),
                               (self.make_update(OLDER, is_whole=False).read_bytes(), "older")):
            server.answers["/amd64.raucb"] = file_answer(content, starts)
            self.assertRegex(self.offer_after_a_run(), f"^problem.*{words}")

        content = self.make_update(NEWER).read_bytes()
        server.answers["/amd64.raucb"] = stalling(file_answer(content, starts, most=1 << 20))
        server.answers["/all"] = stalling(file_answer(shared, [], most=9))
        self.assertRegex(self.offer_after_a_run(), "^problem.*could not be fetched")
        self.assertFalse(self.machine.succeeds("ls /run/checkers-kiosk-remote/settings-url.ok"))
        server.answers.update({"/amd64.raucb": file_answer(content, starts), "/all": shared})
        self.assertRegex(self.offer_after_a_run(), "^ok.*waiting for closing time")
        self.assertEqual((starts, self.update_state()[0]), ([0, 0, 0, 1 << 20], "none"))

        server.answers["/all"] = shared + b"hours = closed\n"
        self.run_remote()
        eventually(lambda: "sleeps" in self.sh("checkers-kiosk --health"), "the table sleep")
        self.sh(f"systemctl start --no-block {UNIT}")
        self.machine.await_restart(2 * PATIENCE)
        self.start()
        self.await_verdict()
        self.assertEqual(self.system(), ("B", NEWER))
        self.trust(server)
        self.assertEqual((self.offer_after_a_run(), len(starts)), ("", 4))
        self.assertEqual(self.sh("find /data/update -type f -size +1"), "")

    def test_settings_come_from_a_server_outlast_it_and_status_goes_there(self):
        server = WebServer(self.folder, known_as=SERVER)
        self.addCleanup(server.stop)
        server.answers["/all"] = b"venue = From the desk\r\n"
        self.card.save("settings.txt", READY + f"settings_url = https://{SERVER}/all\r\n"
                       f"status_url = https://{SERVER}/{{table}}/{{code}}\r\n".encode())
        self.put_card_in(Pc)
        self.machine.plug_in_cable(server.server_port)
        self.start()
        self.plug_in_panel()
        eventually(lambda: self.machine.succeeds("ip -4 route | grep 10.0.2"), "an address")
        self.assertIn("certificate", self.run_remote()["settings-url"]["details"][0])
        self.trust(server)
        checks = self.run_remote()
        self.assertTrue(checks["settings-url"]["ok"] and checks["status-url"]["ok"], checks)
        eventually(lambda: self.venue_shown() == "From the desk", "the venue's name")
        path, _, body = server.posts[-1]
        self.assertEqual(path, f"/{self.sh('uname -n')}/{int(not json.loads(body)['ok'])}")
        self.assertEqual([check for check in json.loads(body)["checks"] if not check["ok"]
                          and check["id"] != "settings-url"], [])
        self.assertEqual(self.listeners(), set())
        self.sh("systemctl is-active checkers-kiosk-remote.timer")

        server.answers["/all"] = b"venue = Wrong\r\nrotate = sideways\r\n"
        self.assertIn("rotate must be", self.run_remote()["settings-url"]["details"][0])
        self.machine.cut_power()
        server.stop()
        self.start()
        self.plug_in_panel()
        self.assertEqual(self.venue_shown(), "From the desk")
        self.assertFalse(self.run_remote()["settings-url"]["ok"])
        self.sign_in("1111")
        self.table.press("owner-health")
        self.table.await_text("health-network", "Nothing has changed")
        self.photograph("settings-url-gone")
