#!/bin/sh
# What both packages' scripts share. The caller has set "package", and has two arguments: the
# build folder and the version.
umask 022
here=$PWD/packaging/debian
mkdir -p "$1/deb"
build=$(cd "$1" && pwd)
version=$2
# dpkg-shlibdeps looks for this layout.
stage=$build/deb/debian/${package:?}
docs=$stage/usr/share/doc/$package
: "${SOURCE_DATE_EPOCH:=$(git log -1 --format=%ct 2>/dev/null || date +%s)}"
export SOURCE_DATE_EPOCH
rm -rf "$build/deb/debian"
mkdir -p "$stage/DEBIAN" "$docs"
cp "$here/control" "$build/deb/debian/control"
printf 'checkers-kiosk (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$(sed -n 's/^Maintainer: //p' "$here/control")" \
    "$(date -u -R -d "@$SOURCE_DATE_EPOCH")" >"$build/deb/debian/changelog"
gzip -9n <"$build/deb/debian/changelog" >"$docs/changelog.gz"

# Usage: pack ARCHITECTURE
pack() {
    (cd "$stage" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
    (cd "$build/deb" && dpkg-gencontrol -p"$package" -P"$stage")
    file=$build/${package}_${version}_$1.deb
    dpkg-deb --root-owner-group -Zxz --build "$stage" "$file" >/dev/null
    echo "Built $file"
}
