#!/bin/sh
# Sourced: the reset command of checkers-kiosk-setup.

reset_changes() {
    if [ -e "$STATE/settings" ]; then
        mv -fT "$STATE/settings" "$STATE/settings.before-reset"
        sync "$STATE"
        echo "The changes made on the owner's screen are set aside as $STATE/settings.before-reset."
    else
        echo "No change made on the owner's screen is stored."
    fi
    if systemd_runs && [ -d "$RECORD" ]; then
        systemctl try-reload-or-restart checkers-kiosk.service
    fi
}
