#!/bin/sh
# Starts the portable archive's program that has this script's name.
self=$(readlink -f "$0")
root=${self%/*}
# A computer that has no fonts of its own uses the archive's.
[ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$root/share/tafla/fonts/fonts.conf}"
exec "$root/bin/${self##*/}" "$@"
