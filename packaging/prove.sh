#!/usr/bin/env bash
# Proves each way to get Tafla in a bare Debian 12 root of its own, away from this checkout. Run it as root, after
# `install-deps.sh package`.
#
#   prove.sh PROOF...
#     FILE.deb       lints it, installs it, runs the main job and the window, and removes it
#     FILE.tar.gz    unpacks it as a user, installs nothing, and runs the main job and the window
#     readme         clones the last commit, and runs ./run and ./run-tests; this is a whole cold build
#     configure      the same clone, but only the steps of ./run that come before its build
#
# TAFLA_BARE_ROOT names a folder in which the result of debootstrap is kept for the next run.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
if ((EUID != 0 || $# == 0)); then
    echo "As root, run: $0 FILE.deb|FILE.tar.gz|readme|configure..." >&2
    exit 2
fi
work=$(mktemp -d --tmpdir=/var/tmp tafla-proof.XXXXXX)
bare=${TAFLA_BARE_ROOT:-$work/bare}
root=$work/root
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf --one-file-system "$work"' EXIT

# inside USER SCRIPT. Its mounts and processes end with it.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare --mount --pid --fork --kill-child sh -ec '
        mount -t proc proc "$1/proc"
        mount -t devpts -o newinstance,ptmxmode=666 devpts "$1/dev/pts"
        mount -t tmpfs tmpfs "$1/dev/shm"
        ln -sf pts/ptmx "$1/dev/ptmx"
        exec chroot --userspec="$2:$2" "$1" env -i --chdir=/home/player HOME=/home/player LANG=C.UTF-8 \
            PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive bash -ec "$3"' - "$root" "$@"
}

make_root() {
    [[ -e $bare/etc/debian_version && ! -e $bare/debootstrap ]] || debootstrap --variant=minbase bookworm "$bare" >/dev/null
    rm -rf --one-file-system "$root"
    cp -a "$bare" "$root"
    cp --remove-destination /etc/hosts /etc/resolv.conf "$root/etc/"
    # Behind a proxy, downloads need the certificates that were added to this computer.
    cp -a /usr/local/share/ca-certificates "$root/usr/local/share/" 2>/dev/null || true
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/quick"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d" # Starts no service.
    chroot "$root" useradd --create-home player
    install "$here/main-job.sh" "$root/home/player/"
}

# use FOLDER: the main job, and then the window on a display outside the root.
use() {
    local display
    inside player "./main-job.sh '$1/tafla-cli'"
    read -r display < <(Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1366x768x24 2>/dev/null & echo $! >"$work/xvfb")
    started=("$(<"$work/xvfb")")
    inside player "DISPLAY=:$display '$1/tafla' job/game.tafla-match" &
    started+=($!)
    DISPLAY=:$display timeout 120 xdotool search --sync --onlyvisible --class tafla >/dev/null
    kill -KILL "${started[1]}"
    wait "${started[1]}" 2>/dev/null || true
    kill "${started[0]}"
    started=()
}

prove_deb() {
    lintian --fail-on error,warning "$1"
    cp "$1" "$root/tmp/tafla.deb"
    inside root 'apt-get update -qq && apt-get install -qq --no-install-recommends /tmp/tafla.deb >/dev/null'
    desktop-file-validate "$root/usr/share/applications/tafla.desktop"
    appstreamcli validate --no-net "$root"/usr/share/metainfo/*Tafla.metainfo.xml
    use /usr/bin
    inside root 'dpkg --purge tafla >/dev/null && [[ ! -e /usr/lib/tafla ]]'
}

prove_archive() {
    cp "$1" "$root/tmp/tafla.tar.gz"
    inside player 'mkdir "my programs" && tar -xf /tmp/tafla.tar.gz --strip-components=1 -C "my programs"'
    use "/home/player/my programs"
}

# prove_clone SCRIPT: as a user who has git and sudo, and nothing else.
prove_clone() {
    git clone --quiet --bare --no-local "$here/.." "$root/home/player/tafla.git"
    inside root 'chown -R player: tafla.git && apt-get update -qq &&
        apt-get install -qq --no-install-recommends git sudo ca-certificates >/dev/null &&
        echo "player ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/player'
    inside player "git clone --quiet file:///home/player/tafla.git && cd tafla && $1"
}

for proof in "$@"; do
    make_root
    case $proof in
        *.deb) prove_deb "$proof" ;;
        *.tar.gz) prove_archive "$proof" ;;
        readme) prove_clone './run && ../main-job.sh build/bin/tafla-cli && ./run-tests' ;;
        configure) prove_clone 'packaging/install-deps.sh build >/dev/null && cmake --preset default -DTAFLA_TESTS=OFF' ;;
        *) echo "\"$proof\" is no proof. The head of $0 lists them." >&2 && exit 2 ;;
    esac
    echo "Proved: $proof"
done
