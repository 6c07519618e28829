#!/bin/sh
# Sourced: the status command of checkers-kiosk-setup.

good() {
    echo "ok       $*"
}

problem() {
    echo "PROBLEM  $*"
    problems=$((problems + 1))
}

indent() {
    sed 's/^/         /'
}

report_takeover() {
    missing=$(links | while IFS='|' read -r path target _; do
        is_linked "$path" "$target" || echo "$path"
    done)
    if [ ! -d "$RECORD" ]; then
        problem "The kiosk is not enabled. Run: sudo checkers-kiosk-setup enable"
    elif [ -n "$missing" ]; then
        problem "The kiosk is only partly enabled. Run enable or disable again. Not in place:"
        echo "$missing" | indent
    else
        good "The machine starts into the game and is locked down."
    fi
}

report_unit() {
    if systemctl --quiet is-active "$1"; then
        good "$2 is running."
    else
        problem "$2 is not running. Its last words (journalctl -u $1):"
        journalctl --quiet --boot --unit "$1" --lines 8 --output cat | indent
    fi
}

report_units() {
    [ -d "$RECORD" ] || return 0
    if systemd_runs && systemctl --quiet is-active checkers-kiosk.target checkers-kiosk.service; then
        report_unit checkers-kiosk-x.service "The X server"
        report_unit checkers-kiosk.service "The game"
    else
        problem "The game has not been started. Restart the machine: sudo reboot"
    fi
}

report_monitor() {
    set -- /sys/class/drm/card*-*/status
    if [ ! -e "$1" ]; then
        problem "No graphics driver is loaded. Install the firmware for the graphics chip, and" \
            "take nomodeset off the kernel's command line."
    elif monitors=$(grep -lx connected "$@"); then
        good "A monitor is connected: $(echo "$monitors" | sed 's|.*/card[0-9]*-||; s|/.*||' | xargs)."
    else
        problem "No monitor is connected. Check its cable and its power."
    fi
}

# The names of the input devices that udev gives this property.
inputs_with() {
    for device in /sys/class/input/event*; do
        if udevadm info --query=property "$device" 2>/dev/null | grep -qx "$1=1"; then
            cat "$device/device/name"
        fi
    done | paste -sd,
}

report_touch() {
    panels=$(inputs_with ID_INPUT_TOUCHSCREEN)
    if [ -n "$panels" ]; then
        good "A touch panel is connected: $panels."
        return
    fi
    problem "No touch panel is connected. Most need a USB cable as well as the video cable."
    mice=$(inputs_with ID_INPUT_MOUSE)
    [ -z "$mice" ] || echo "A mouse, or a panel that acts as one, can play: $mice." | indent
}

# As the game's user, so that a file which only root can read counts as a fault.
as_game() {
    if id "$GAME_USER" >/dev/null 2>&1; then
        setpriv --reuid "$GAME_USER" --regid "$GAME_USER" --clear-groups "$@"
    else
        "$@"
    fi
}

report_settings() {
    if faults=$(as_game "$GAME" --check-config --state-dir "$STATE" 2>&1 >/dev/null); then
        good "The settings are in order."
    else
        problem "A setting is wrong, so the game uses its default:"
        echo "$faults" | indent
    fi
    if [ -d "$RECORD" ] && [ -n "$(find -L "$SETTINGS" -perm -o=r 2>/dev/null)" ]; then
        problem "Every user can read $SETTINGS and its PIN. Run enable again."
    fi
}

report_disk() {
    [ -d "$STATE" ] || return 0
    if ! as_game test -w "$STATE"; then
        problem "Games cannot be saved: $STATE is read-only."
    elif [ "$(stat --file-system --format %a "$STATE")" = 0 ]; then
        problem "Games cannot be saved: the disk that holds $STATE is full."
    else
        good "Games can be saved."
    fi
}

report_status() {
    problems=0
    report_takeover
    report_units
    report_monitor
    report_touch
    report_settings
    report_disk
    [ "$problems" = 0 ]
}
