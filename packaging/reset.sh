#!/bin/sh
# Sourced: the reset command of checkers-kiosk-setup.

reset_changes() {
    found=
    for name in settings logo club; do
        [ -e "$STATE/$name" ] || continue
        mv -fT "$STATE/$name" "$STATE/$name.before-reset"
        sync "$STATE"
        echo "The changes made on the owner's screen are set aside as $STATE/$name.before-reset."
        found=yes
    done
    [ -n "$found" ] || echo "No change made on the owner's screen is stored."
    if systemd_runs && [ -d "$RECORD" ]; then
        systemctl try-reload-or-restart checkers-kiosk.service
    fi
}
