#!/bin/sh
# Sourced by the steps of `make image`.

PATH=$PATH:/usr/sbin:/sbin
# Debian 13's /tmp is in memory and forbids device files.
export TMPDIR=/var/tmp LC_ALL=C.UTF-8
umask 022
BINFMT=/proc/sys/fs/binfmt_misc
# shellcheck disable=SC2034 # each is for two of the steps
KERNEL_MIB=96 KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg
scratch='' registered=''

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

megabytes() {
    echo $((($(stat --format %s "$1") + 999999) / 1000000))
}

clean_up() {
    [ -z "$scratch" ] || rm -rf --one-file-system "$scratch"
    [ -z "$registered" ] || echo -1 >"$registered"
}
trap clean_up EXIT
trap 'exit 1' HUP INT TERM

# Usage: source_line LABEL SUITE
source_line() {
    # shellcheck disable=SC2016 # apt fills it in
    address=$(apt-get indextargets --format '$(REPO_URI)' "Label: $1" | head -n 1)
    [ -n "$address" ] || fail "apt has no package list from \"$1\". An image is built on Debian," \
        "with its security updates among the sources, after apt-get update."
    echo "deb $address $2 main non-free-firmware"
}

# Usage: become_root ARGUMENT...
become_root() {
    [ "$(id -u)" = 0 ] || exec sudo "$0" "$@"
}

# Where systemd runs, it has registered the emulator already.
run_programs_for() {
    [ "$1" = arm64 ] && ! arch-test arm64 >/dev/null || return 0
    { mountpoint -q $BINFMT || mount -t binfmt_misc binfmt_misc $BINFMT; } ||
        fail "this kernel has no binfmt_misc, with which a PC runs the Pi's programs"
    cat /usr/lib/binfmt.d/qemu-aarch64.conf >$BINFMT/register
    registered=$BINFMT/qemu-aarch64
}

# Usage: unpack ARCHITECTURE TARBALL
unpack() {
    run_programs_for "$1"
    scratch=$(mktemp -d)
    root=$scratch/root
    mkdir "$root"
    tar --extract --numeric-owner --xattrs --xattrs-include='*' --file "$2" --directory "$root"
}

in_root() {
    unshare --mount-proc --pid --fork --root="$root" \
        env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}
