"""The package in a fresh Debian guest, from installing it to removing it.

The checks share one guest and run in the order of their names. Each can also run alone.
"""

import re
import subprocess
import sys
import time
import unittest

from boot.case import AFRESH, ENDGAMES, RECORDS, SETTINGS, SETUP, WORK, TableCase, built_package
from boot.guest import eventually
from boot.helper_checks import HelperChecks
from boot.owner_checks import OwnerChecks
from boot.records_checks import RecordsChecks
from boot.scripts import CUTTING_TOOLS, NEWER_PACKAGE, OPEN_NOW_IN_PARIS, SNAPSHOT
from boot.table import GAME, SERVER
from panels.cases import PanelCases
from support.picture import is_red
from support.programs import BUILD, ROOT


def is_xdm_grey(pixel):
    return pixel == (190, 190, 190)


def maintenance_commands():
    guide = (ROOT / "docs/maintenance.md").read_text()
    table = guide.split("| to | run, with `sudo` |")[1].split("\n\n")[0]
    return re.findall("`(.*?)`", table)


class PackageTest(unittest.TestCase):
    def test_lintian_has_no_complaint(self):
        result = subprocess.run(["lintian", "--fail-on", "error,warning", built_package(),
                                 built_package(ENDGAMES)], capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)


class PanelTest(PanelCases, TableCase):
    """In a guest of its own."""

    def setUp(self):
        self.enable()
        self.table.plug_in_panel()

    def photograph(self, name):
        self.guest.picture().save(WORK / "screens" / f"{name}.png")


class TableTest(OwnerChecks, HelperChecks, RecordsChecks, TableCase):
    def test_01_installing_takes_over_nothing(self):
        self.guest.restart()
        self.assertEqual((self.table.process(GAME), self.table.process(SERVER)), (None, None))
        self.assert_login_works()
        self.assert_status("not enabled", 1)

    def test_02_enable_and_disable_can_be_repeated_and_leave_no_trace(self):
        self.sh("systemctl set-default multi-user.target;"
                "ln -s /lib/systemd/system/poweroff.target /etc/systemd/system/ctrl-alt-del.target")
        before = self.sh(SNAPSHOT)
        said = self.sh(f"{SETUP} enable")
        enabled = self.sh(SNAPSHOT)
        for line in set(enabled.splitlines()) - set(before.splitlines()):
            if line.startswith("/etc/"):
                self.assertIn(line.split()[0], said)
        self.assert_status("Restart the machine", 1)
        self.sh(f"{SETUP} enable")
        self.assertEqual(self.sh(SNAPSHOT), enabled)
        self.sh(f"{SETUP} disable; {SETUP} disable")
        self.assertEqual(self.sh(SNAPSHOT), before)
        self.sh("cd /etc/systemd/system; rm default.target ctrl-alt-del.target")

    def test_03_a_run_that_is_cut_off_can_be_undone(self):
        snapshot = f"find /etc/sys* {SETTINGS} -printf '%p %y %u:%g %m %l\\n' | sort"
        before = self.sh(snapshot)
        self.sh(CUTTING_TOOLS)
        for command, first in (("enable", "true"), ("disable", f"{SETUP} enable")):
            for step in range(1, 100):
                finished = self.guest.succeeds(
                    f"{first}; : >/root/cut/count; "
                    f"CUT={step} PATH=/root/cut:$PATH setsid --wait {SETUP} {command}")
                self.sh(f"{SETUP} disable")
                self.assertEqual(self.sh(snapshot), before, f"{command}, cut at step {step}")
                if finished:
                    break
            self.assertTrue(finished and step > 8, f"{command} ended at step {step}")

    def test_10_it_boots_into_the_game_and_a_late_panel_makes_a_move(self):
        self.enable()
        self.assertEqual(self.table.wait()["screen"], "home")
        self.assert_status("No touch panel", 1)
        start = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"
        self.assertEqual(self.table.move().split(":")[:2], ["W", start.split(":")[1]])
        self.assert_status("Test panel", 0)

    def test_11_both_units_are_unprivileged_and_sandboxed(self):
        self.enable()
        for unit in (GAME, SERVER):
            rating = self.sh(f"systemd-analyze security --threshold=25 {unit}").splitlines()[-1]
            print(f"\n    {rating}", file=sys.stderr)
            process = self.sh(f"cat /proc/{self.table.process(unit)}/status")
            self.assertNotRegex(process, r"Uid:.*\b0\b")
            self.assertRegex(process, r"CapEff:\s+0+\n")
            self.assertRegex(process, r"Seccomp:\s+2\n")
        self.assertEqual(self.sh("tail -qn +2 /proc/net/tcp /proc/net/tcp6"), "")
        self.assertEqual(self.sh("find /var/log /tmp /run -name 'Xorg*.log*'"), "")
        self.assertTrue(self.guest.succeeds(f"runuser -u checkers-kiosk cat {SETTINGS}"))
        self.assertFalse(self.guest.succeeds(f"runuser -u owner cat {SETTINGS}"))

    def test_12_a_replugged_panel_works(self):
        self.play()
        self.table.unplug_panel()
        self.assert_status("No touch panel", 1)
        self.table.move()

    def test_13_master_plays_with_its_databases_inside_the_sandbox(self):
        self.enable()
        self.table.plug_in_panel()
        self.sh("dpkg --install /root/endgames.deb; sync; echo 1 >/proc/sys/vm/drop_caches")
        self.sh(AFRESH)
        game = self.table.process(GAME)
        self.table.press("all-opponents", "play-master")
        before = self.table.wait(screen="game", busy=False)
        for square in ("11", "15"):
            self.table.tap(before["squares"][square])
        self.table.wait(lambda state: state["fen"][0] == "B" and state["fen"] != before["fen"])
        largest = max(BUILD.glob("endgames/[0-9]*.wld"), key=lambda path: path.stat().st_size)
        self.assertIn(largest.name, self.sh(f"ls -l /proc/{game}/fd"))
        self.assertNotRegex(self.sh(f"journalctl --boot --unit {GAME}"),
                            "cannot start Master|doing without")
        self.assertEqual(self.table.process(GAME), game)
        self.sh(f"dpkg --purge {ENDGAMES}; {AFRESH}")

    def test_14_the_guides_commands_work_and_the_hours_follow_the_time_zone(self):
        self.enable()
        self.table.plug_in_panel()
        self.sh(f"cp {SETTINGS} /root/settings; echo {OPEN_NOW_IN_PARIS} >>{SETTINGS}; {AFRESH}")
        eventually(lambda: self.monitor_power() == "Off", "the monitor go off, by UTC")
        said = "\n".join(map(self.sh, maintenance_commands()))
        for words in ("Games can be saved", "date,", "read the settings again"):
            self.assertIn(words, said)
        self.guest.restart()
        self.table.wait(screen="home")
        time.sleep(5)
        self.assertEqual((self.monitor_power(), self.table.wait()["screen"]), ("On", "home"))
        self.sh(f"cp /root/settings {SETTINGS}; timedatectl set-timezone Etc/UTC; {AFRESH}")

    def test_16_the_power_button_shuts_down_and_a_crashed_kernel_restarts(self):
        for end in (self.guest.press_power_button, self.guest.crash_kernel):
            fen = self.play()
            time.sleep(1)  # for the save
            end()
            self.guest.await_restart()
            self.guest.power_on()
            self.assert_resumes(fen)

    def test_20_a_killed_game_returns(self):
        self.assert_recovers_from("KILL", GAME)

    def test_21_a_frozen_game_returns(self):
        self.assert_recovers_from("STOP", GAME)

    def test_22_the_game_returns_after_x_is_killed(self):
        self.assert_recovers_from("KILL", SERVER)

    def test_23_the_game_returns_after_x_freezes(self):
        self.assert_recovers_from("STOP", SERVER)

    def test_24_the_game_returns_after_x_has_failed_to_start_many_times(self):
        fen, game = self.play(), self.table.process(GAME)
        restarts = f"systemctl show --value -p NRestarts {SERVER}"
        enough = int(self.sh(restarts)) + 7  # systemd's default gives up after five
        self.sh(f"chmod a-x /usr/lib/xorg/Xorg; kill -KILL {self.table.process(SERVER)}")
        eventually(lambda: int(self.sh(restarts)) >= enough, "X being tried again")
        self.assert_status("The X server is not running", 1)
        self.sh("chmod a+x /usr/lib/xorg/Xorg")
        self.table.await_new_process(GAME, game)
        self.assert_resumes(fen)

    def test_25_the_game_returns_after_a_power_cut(self):
        fen = self.play()
        time.sleep(1)  # far less than the kernel takes to write unasked
        self.guest.cut_power()
        self.guest.power_on()
        self.assert_resumes(fen)

    def assert_plays_without_a_disk(self, words):
        game = self.table.process(GAME)
        self.sh(f"kill -KILL {self.table.process(SERVER)}")
        self.table.await_new_process(GAME, game)
        self.table.move()
        self.table.move()
        self.assert_status(words, 1)

    def test_26_it_starts_and_plays_on_a_full_disk(self):
        self.play()
        self.sh("for size in 100M 1M 4K; do while fallocate -l $size $(mktemp /full.XXXXXX); "
                "do :; done; done")
        self.assert_plays_without_a_disk("is full")
        self.sh("rm /full.*")

    def test_27_it_starts_and_plays_on_a_read_only_disk(self):
        self.play()
        self.sh("sync; echo u >/proc/sysrq-trigger")
        eventually(lambda: not self.guest.succeeds("test -w /"), "the disk turn read-only")
        self.assert_plays_without_a_disk("is read-only")
        self.guest.restart()

    def test_30_a_replugged_monitor_lights_up(self):
        fen = self.play()
        self.set_monitor("off")
        self.assert_status("No monitor", 1)
        self.set_monitor("detect")
        self.assert_resumes(fen)

    def test_31_a_monitor_that_comes_late_lights_up(self):
        fen = self.play()
        self.guest.restart("video=Virtual-1:d")
        self.assert_status("No monitor", 1)
        self.assertFalse(self.table.shows(fen))
        self.set_monitor("detect")
        self.assert_resumes(fen)
        self.assertEqual(self.guest.picture().width, 1280)

    def test_32_the_monitor_sleeps_when_closed_and_the_waking_touch_presses_nothing(self):
        self.enable()
        self.table.plug_in_panel()
        self.sh(AFRESH)
        game, button = self.table.process(GAME), self.table.item("play-two")["rect"]
        self.assertEqual(self.monitor_power(), "On")
        self.sh(f"cp {SETTINGS} /root/settings; echo 'hours = closed' >>{SETTINGS};"
                f"systemctl reload {GAME}")
        eventually(lambda: self.monitor_power() == "Off", "the monitor go off")
        time.sleep(12)  # longer than the watchdog waits
        self.assertEqual((self.monitor_power(), self.table.wait()["screen"]), ("Off", "asleep"))
        self.table.tap(button)
        eventually(lambda: self.monitor_power() == "On", "the monitor come on")
        eventually(lambda: self.guest.picture().share(is_red) > 0.01, "the pieces on the monitor")
        time.sleep(2)
        self.assertEqual(self.table.wait()["screen"], "home")
        self.table.tap(button)
        self.table.wait(screen="game")
        self.table.move()
        self.assertEqual(self.table.process(GAME), game)
        self.sh(f"cp /root/settings {SETTINGS}; systemctl reload {GAME}")

    def test_33_x_starts_on_the_graphics_card_that_has_the_monitor(self):
        fen, game = self.play(), self.table.process(GAME)
        self.sh(f"systemctl stop {SERVER}")
        self.set_monitor("off")
        self.guest.add_graphics_card()
        self.sh(f"systemctl start {GAME}")
        self.table.await_new_process(GAME, game)
        self.assertIn("/drm/card1", self.sh("cat /run/checkers-kiosk-x/xorg.conf"))
        self.table.await_panel()
        self.assert_resumes(fen)
        self.assertEqual(self.guest.picture().width, 1024)
        self.guest.cut_power()
        self.guest.power_on()

    def test_40_no_key_leads_out_of_the_game(self):
        fen = self.play()
        processes = [self.table.process(GAME), self.table.process(SERVER)]
        for keys in (["ctrl-alt-f1"], ["ctrl-alt-f2"], ["alt-sysrq-r", "alt-f2", "ctrl-alt-f2"],
                     ["ctrl-alt-backspace"], ["ctrl-q", "alt-f4", "esc", "ctrl-c", "ctrl-z"],
                     ["alt-sysrq-k", "alt-sysrq-b"], ["ctrl-alt-delete"] * 12, ["sleep"]):
            self.guest.press(*keys)
            time.sleep(2)
            self.assertEqual(self.console(), "tty7", keys)
            self.assertEqual([self.table.process(GAME), self.table.process(SERVER)], processes)
        self.assert_resumes(fen)

    def test_41_the_same_keys_lead_out_once_their_locks_are_off(self):
        self.enable()
        config = "/usr/share/checkers-kiosk/xorg.conf"
        sysrq = self.sh("cat /proc/sys/kernel/sysrq; echo 1 >/proc/sys/kernel/sysrq")
        self.guest.press("alt-sysrq-r", "alt-f2")
        unit = f"/etc/systemd/system/{GAME}.d/inspect.conf"
        self.sh(f"echo {sysrq} >/proc/sys/kernel/sysrq")
        eventually(lambda: self.console() == "tty2", "SysRq lead to another console")
        self.sh(f"sed -i.kept '/Dont/s/true/false/' {config}; sed -i.kept 's/ --locked//' {unit};"
                f"systemctl daemon-reload; systemctl restart {SERVER} {GAME}")
        for keys, ended in (("ctrl-q", GAME), ("ctrl-alt-backspace", SERVER)):
            self.table.move()
            old = self.table.process(ended)
            self.guest.press(keys)
            self.table.await_new_process(ended, old)
            self.table.await_new_process(GAME, None)
        self.table.move()
        self.guest.press("ctrl-alt-f2")
        eventually(lambda: self.console() == "tty2", "Ctrl+Alt+F2 lead to another console")
        self.sh(f"mv {config}.kept {config}; mv {unit}.kept {unit};"
                f"systemctl daemon-reload; systemctl restart {SERVER} {GAME}")

    def test_42_no_key_gives_a_login_or_a_restart_while_x_is_down(self):
        self.enable()
        self.sh(f"systemctl stop {SERVER}")
        for number in (2, 6, 1):
            self.guest.press(f"ctrl-alt-f{number}")
            eventually(lambda: self.console() == f"tty{number}", "the keys arrive")
        self.guest.press(*["ctrl-alt-delete"] * 12)
        time.sleep(5)
        self.assertEqual(self.sh("ps -o tty= -C agetty | grep -v ttyS || true"), "")
        self.assertNotEqual(self.guest.attempt("systemctl is-system-running")[1], "stopping")
        self.sh(f"systemctl start {GAME}")
        self.table.move()

    def test_43_the_boot_menu_gives_a_login_for_maintenance(self):
        self.enable()
        self.guest.restart("systemd.unit=multi-user.target")
        self.assertIsNone(self.table.process(SERVER))
        self.assert_login_works()

    def test_50_reload_applies_settings_and_status_names_a_bad_one(self):
        self.play()
        game, upright = self.table.process(GAME), self.table.wait()["squares"]
        # The byte 0351 makes the file Windows-1252, for which iconv loads a module in the sandbox.
        self.sh(f"cp {SETTINGS} /root/settings; printf 'rotate = 180\\n# \\351\\n' >>{SETTINGS};"
                f"systemctl reload {GAME}")
        self.table.wait(lambda state: state["squares"] != upright)
        self.table.move()
        self.assertEqual(self.table.process(GAME), game)
        self.sh(f"cp /root/settings {SETTINGS}; echo 'rotate = sideways' >>{SETTINGS};"
                f"systemctl restart {GAME}")
        self.table.wait(squares=upright)
        self.assert_status("sideways", 1)
        self.sh(f"cp /root/settings {SETTINGS}")
        self.assert_status("settings are in order", 0)

    def test_51_an_upgrade_keeps_the_settings_and_the_game(self):
        fen, game = self.play(), self.table.process(GAME)
        kept = f"cat {SETTINGS}; stat -c '%U:%G %a' {SETTINGS}; {SETUP} counts"
        before = self.sh(f"echo 'draw_after = 40' >>{SETTINGS}; {kept}")
        self.sh(f"{NEWER_PACKAGE}; dpkg --install /root/newer.deb")
        self.table.await_new_process(GAME, game)
        self.assertEqual(self.sh(kept), before)
        self.assert_resumes(fen)
        self.assert_status("locked down", 0)

    def test_52_the_released_package_is_upgraded_with_no_question(self):
        self.enable()
        self.sh(f"dpkg --purge checkers-kiosk; dpkg --install /root/released-0.1.0.deb;"
                f"echo 'draw_after = 40' >>{SETTINGS}; {SETUP} enable; systemctl daemon-reload;"
                f"systemctl start {GAME}")
        self.assertEqual(self.sh("checkers --version"), "checkers 0.1.0")
        self.table.plug_in_panel()
        self.table.await_panel()
        fen, game = self.table.move(), self.table.process(GAME)
        kept = f"cat {SETTINGS}; stat -c '%U:%G %a' {SETTINGS}"
        before = self.sh(kept)
        self.sh("dpkg --install /root/package.deb")  # with no input, a question would fail it
        self.table.await_new_process(GAME, game)
        self.assertEqual(self.sh(kept), before)
        self.table.await_panel()
        self.assert_resumes(fen)
        self.assert_status("The helper for the clock and a USB stick is ready", 0)

    def test_60_disable_gives_back_a_login_and_ctrl_alt_del(self):
        self.enable()
        self.sh(f"{SETUP} disable")
        self.assertFalse(self.guest.succeeds("pidof Xorg"))
        self.assert_login_works()
        self.guest.press("ctrl-alt-delete")
        self.guest.await_restart()
        self.guest.power_on()
        self.assertIsNone(self.table.process(SERVER))
        self.assert_login_works()

    def test_70_make_run_starts_x_for_an_ordinary_user_on_a_text_console(self):
        self.install_extras()
        self.guest.restart("systemd.unit=multi-user.target")
        self.sh("cp -r /root/setup /opt; install -m 666 /dev/null /run/inspect;"
                "echo '/opt/setup/run /usr/bin --inspect >>/run/inspect' >/opt/play")
        self.assert_login_works()
        self.guest.type_line("sh /opt/play")
        self.table.move()
        self.assertEqual(self.sh("ps -o user= -C Xorg"), "owner")
        self.guest.press("ctrl-q")
        eventually(lambda: not self.guest.succeeds("pidof Xorg"), "X end with the game")

    def test_71_sound_and_speech_get_out_of_the_sandbox(self):
        self.install_extras()
        self.guest.restart()  # the card stays muted until ALSA has seen a start
        self.play()
        self.assertFalse(any(self.guest.sound()))
        self.sh(f"cp {SETTINGS} /root/settings; echo 'sound = yes' >>{SETTINGS};"
                f"systemctl restart {GAME}")
        self.table.move()
        eventually(lambda: any(self.guest.sound()), "sound from the speaker")
        self.sh(f"cp /root/settings {SETTINGS}; echo 'speech = yes' >>{SETTINGS};"
                f"systemctl restart {GAME}")
        self.table.wait(spoken=None)
        before = len(self.guest.sound())
        self.guest.press("kp_multiply")
        self.table.wait(lambda state: "Speech is on" in (state["spoken"] or ""))
        eventually(lambda: sum(map(bool, self.guest.sound()[before:])) > 200_000, "a voice")
        self.sh(f"cp /root/settings {SETTINGS}; {SETUP} disable")

    def test_72_a_display_manager_makes_way_and_returns_when_the_package_is_removed(self):
        self.install_extras()
        self.guest.restart()
        self.assertTrue(self.table.process("xdm"))
        before = self.sh(SNAPSHOT)
        self.sh(f"{SETUP} enable")
        self.guest.restart("systemd.unit=graphical.target")
        eventually(lambda: self.guest.picture().share(is_xdm_grey) > 0.2, "xdm for maintenance")
        self.play()
        self.guest.attempt("systemctl restart xdm")
        self.assertIsNone(self.table.process("xdm"))
        self.table.move()
        self.sh("dpkg --remove checkers-kiosk")
        eventually(lambda: self.guest.succeeds("pgrep -x Xorg -P $(pgrep -ox xdm)"), "xdm's X")
        eventually(lambda: self.guest.picture().share(is_xdm_grey) > 0.2, "xdm's login box")
        self.assertEqual(self.sh(SNAPSHOT), before)
        self.sh(f"test -s {RECORDS}; dpkg --purge checkers-kiosk")
        self.assertEqual(self.sh("find /etc/*.conf /var/lib /usr -name 'checkers-kiosk*'"), "")

    def test_80_what_make_install_installs_can_be_enabled_and_disabled(self):
        self.sh(f"dpkg --purge checkers-kiosk; rm -r /etc/systemd/system/{GAME}.d;"
                "cp -r /root/installed/usr /root/installed/opt /")
        for prefix in ("/usr/local", "/opt/games"):
            before = self.sh(SNAPSHOT)
            self.sh(f"{prefix}/sbin/{SETUP} enable")
            self.guest.restart()
            self.assertEqual(self.sh(f"readlink /proc/{self.table.process(GAME)}/exe"),
                             f"{prefix}/bin/checkers-kiosk")
            self.table.plug_in_panel()
            self.sh(f"{prefix}/sbin/{SETUP} status; {prefix}/sbin/{SETUP} disable")
            self.assertEqual(self.sh(SNAPSHOT), before)
