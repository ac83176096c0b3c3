#!/usr/bin/env bash
# Installs the Debian packages that Tafla needs and this machine lacks, and the tools that check the phone page.
#
#   install-deps.sh [GROUP]...    GROUP is build, test, lint, sanitize or package; the first three by default
set -euo pipefail

declare -A packages=(
    [build]="g++ cmake ninja-build ccache pkgconf
        qt6-base-dev qt6-serialport-dev qt6-multimedia-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools libgl-dev
        libopencv-core-dev libopencv-imgproc-dev libopencv-calib3d-dev libopencv-contrib-dev libopencv-videoio-dev
        libtomlplusplus-dev libfmt-dev libexpected-dev libcli11-dev libqcustomplot-dev libuchardet-dev libgif-dev
        liblua5.4-dev gcc-avr binutils-avr avr-libc
        qt6-httpserver-dev qt6-websockets-dev libqt6sql6-sqlite libqt6sql6-psql libqrcodegencpp-dev
        qt6-qpa-plugins libqt6svg6 qt6-translations-l10n fonts-dejavu-core ffmpeg"
    [test]="libgtest-dev libgmock-dev libbenchmark-dev poppler-utils libsimavr-dev libelf-dev stockfish gnugo pgn-extract
        libumockdev-dev umockdev
        postgresql bash-completion openssl chromium python3"
    [lint]="clang-format-19 clang-tidy-19 shellcheck git"
    [sanitize]="clang-19 libclang-rt-19-dev llvm-19"
    [package]="dpkg-dev file patchelf qt6-translations-l10n debootstrap lintian desktop-file-utils appstream xvfb xdotool"
)

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing was installed. $0 lists the packages to look for." >&2
    exit 0
fi

(($#)) || set -- build test lint
missing=()
for group in "$@"; do
    if [[ ! -v packages[$group] ]]; then
        echo "There is no group \"$group\". Choose build, test, lint, sanitize or package." >&2
        exit 2
    fi
    for package in ${packages[$group]}; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
done
wants_npm=false
[[ " $* " =~ \ (test|lint)\  ]] && wants_npm=true
# Any Node.js from 18 on will do, wherever it came from.
if $wants_npm && ! command -v npm >/dev/null; then
    missing+=(nodejs npm)
fi

if ((${#missing[@]})); then
    as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and sudo is not installed. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends --no-upgrade "${missing[@]}"
fi

cd "$(dirname "$(readlink -f "$0")")/.."
if $wants_npm && [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
    npm ci --ignore-scripts --no-audit --no-fund
fi
