#!/bin/sh
# Sourced: the reset command of checkers-kiosk-setup.

# Usage: reset_changes [--undo]
reset_changes() {
    flag=--reset
    [ "$1" != --undo ] || flag=--undo-reset
    as_game "$GAME" $flag --state-dir "$STATE"
    if systemd_runs && [ -d "$RECORD" ]; then
        systemctl try-reload-or-restart checkers-kiosk.service
    fi
}
