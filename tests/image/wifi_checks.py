"""Wi-Fi, with two radios from mac80211_hwsim: the table's, and an access point's. Part of the PC's
checks."""

import hashlib
import shlex

from boot.guest import eventually
from image.case import READY
from image.machines import Pc

NAME, PASSWORD = 'Café "Zoë" #1', 'qqqqqqq"#\\ $q'
WIFI, JOIN = 8, 1  # HELPER_WIFI and WIFI_JOIN
NETWORK = """[Match]
Name=point
[Network]
Address=192.168.77.1/24
DHCPServer=yes
ConfigureWithoutCarrier=yes
[DHCPServer]
PersistLeases=no
"""


class WifiChecks:
    def switch_on_access_point(self, password=PASSWORD, security="WPA-PSK"):
        key = hashlib.pbkdf2_hmac("sha1", password.encode(), NAME.encode(), 4096, 32)
        conf = (f"network={{\nssid={NAME.encode().hex()}\nmode=2\nfrequency=2412\nproto=RSN\n"
                f"key_mgmt={security}\npairwise=CCMP\ngroup=CCMP\npsk={key.hex()}\n"
                f"sae_password={password.encode().hex()}\n"
                f"ieee80211w={2 if security == 'SAE' else 0}\n}}\n")
        self.sh(f"""systemctl is-system-running --wait || true
            if [ ! -e /sys/class/net/point ]; then
                printf '[Match]\\nOriginalName=wlan1\\n[Link]\\nName=point\\n' \\
                    >/etc/systemd/network/00-point.link
                echo {shlex.quote(NETWORK)} >/etc/systemd/network/00-point.network
                udevadm control --reload; networkctl reload; modprobe mac80211_hwsim; udevadm settle
            fi
            systemctl stop test-point || true
            printf %s {shlex.quote(conf)} >/run/point.conf
            systemd-run --unit test-point wpa_supplicant -i point -c /run/point.conf""")
        eventually(lambda: self.machine.succeeds("grep 1 /sys/class/net/point/carrier"),
                   "the access point")

    def await_address(self):
        eventually(lambda: self.machine.succeeds("ip -4 address show wifi | grep 192.168.77"),
                   "an address by Wi-Fi")

    def assert_radio_is_off(self):
        self.assertFalse(self.machine.succeeds("systemctl is-active checkers-image-wifi"))
        self.assertFalse(self.machine.succeeds("ip link show wifi | grep '[<,]UP'"))

    def assert_password_is_secret(self, password):
        shown = self.machine.attempt(
            "journalctl --boot; checkers-kiosk-setup status --json; checkers-kiosk --check-config;"
            "cat /proc/[0-9]*/cmdline /run/checkers-image/report.txt")[1]
        self.assertNotIn(password[:8], shown)
        self.assertNotIn(password.encode().hex(), shown)
        holders = self.sh(f"grep -rlF -D skip -e {shlex.quote(password)}"
                          f" -e {password.encode().hex()} /data /etc /var/lib"
                          " /run/checkers-image/wifi | xargs stat -c %U%a%n")
        self.assertEqual(holders.split(), ["root600/data/machine/wifi",
                                           "root600/run/checkers-image/wifi/conf"])

    def test_wifi_is_chosen_by_touch_and_switched_off(self):
        self.card.save("settings.txt", READY)
        self.put_card_in(Pc)
        self.start()
        self.plug_in_panel()
        self.sign_in("1111")
        self.table.press("group-table", "owner-wifi")
        self.table.await_text("explanation", "no Wi-Fi adapter")
        self.switch_on_access_point("q" * 9)
        self.assert_radio_is_off()
        self.table.press("wifi-again")
        self.assertEqual(self.table.item("network")["text"], NAME)
        self.assert_radio_is_off()
        self.table.press("network", *["key"] * 8, "key-done")
        self.table.await_text("explanation", "not accepted")
        self.assert_radio_is_off()
        self.table.press("network", "key", "key-done")
        self.table.await_text("explanation", f"Connected to {NAME}.")
        self.photograph("wifi")
        self.await_address()
        self.assert_password_is_secret("q" * 9)

        self.assertEqual(self.ask_helper(WIFI, "", JOIN, "Nowhere\n\n"), "absent")
        self.await_address()
        self.table.press("wifi-forget")
        self.table.await_text("explanation", "Wi-Fi is off")
        self.assert_radio_is_off()
        self.assertEqual(self.sh("find /data -name '*wifi*'"), "")

    def test_wifi_is_named_on_the_card_which_loses_the_password(self):
        text = self.card.read("wifi.txt").decode().replace("name =", f"name = {NAME}")
        self.card.save("wifi.txt", text.replace("word =", f"word = {PASSWORD}").encode("utf-16"))
        self.put_card_in(Pc)
        for security in "WPA-PSK", "SAE":
            self.start()
            self.switch_on_access_point(security=security)
            self.await_address()
            self.assert_password_is_secret(PASSWORD)
            self.assertEqual(self.listeners(), {"0.0.0.0%point:67"})
            self.machine.cut_power()
            self.assertIn(b"name =\r\npassword =\r\n", self.card.read("wifi.txt"))
