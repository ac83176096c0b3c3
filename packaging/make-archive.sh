#!/usr/bin/env bash
# Packs a finished build, with every library that it needs but glibc, into BUILD/packages/tafla-VERSION-linux-CPU.tar.gz.
#
#   make-archive.sh [BUILD]    on Debian; BUILD is build/ by default
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
build=$(readlink -f "${1:-$here/../build}")
name=tafla-$("$build/bin/tafla-cli" --version | cut -d' ' -f2)-linux-$(uname -m)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/$name
borrowed=()

# borrow FILE TARGET: copies one of the system's files, and remembers it for the list of licences.
borrow() {
    install -D --mode=644 "$1" "$root/$2"
    borrowed+=("$1")
}

copy_qt() {
    local plugins translations file
    plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
    translations=$(qmake6 -query QT_INSTALL_TRANSLATIONS)
    # No OpenGL plug-in: Tafla paints without it, and it would load this computer's drivers beside our libraries.
    for file in "$plugins"/{platforms/libq{xcb,offscreen},imageformats/libq{gif,jpeg,svg},iconengines/libqsvgicon}.so \
        "$plugins"/{sqldrivers/libqsql{ite,psql},tls/libqopensslbackend,multimedia/libffmpegmediaplugin}.so \
        "$plugins"/{printsupport/libcupsprintersupport,platforminputcontexts/lib{compose,ibus}platforminputcontextplugin}.so; do
        borrow "$file" "lib/tafla/qt/${file#"$plugins"/}"
    done
    for file in "$root"/share/tafla/translations/tafla_*.qm; do
        [[ -e $file ]] || continue
        borrow "$translations/qtbase_${file##*/tafla_}" "share/tafla/translations/qtbase_${file##*/tafla_}"
    done
    printf '[Paths]\nPrefix = ..\nPlugins = lib/tafla/qt\nTranslations = share/tafla/translations\n' >"$root/bin/qt.conf"
}

copy_fonts() {
    local file
    for file in /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf; do
        borrow "$file" "share/tafla/fonts/${file##*/}"
    done
    cat >"$root/share/tafla/fonts/fonts.conf" <<'END'
<fontconfig>
  <dir prefix="relative">.</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <alias><family>sans-serif</family><prefer><family>DejaVu Sans</family></prefer></alias>
  <alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
</fontconfig>
END
}

copy_libraries() {
    local file
    # Qt opens libssl by name, so no list of needs has it.
    while read -r file; do
        borrow "$(readlink -f "$file")" "lib/tafla/system/${file##*/}"
    done < <({
        find "$root" -name '*.so' -print0 | xargs -0 ldd "$root"/bin/tafla{,-cli} | awk '$2 == "=>" { print $3 }'
        dpkg-query --listfiles libssl3 | grep '/lib[a-z]*\.so\.3$'
    } | grep -vF "$root" | grep -vwFf <(dpkg-query --listfiles libc6 | grep -o '[^/]*\.so\.[0-9]*$') |
        awk -F/ '!seen[$NF]++')

    # A program's RPATH, unlike a RUNPATH, serves every library that it loads and that has neither. Unlike
    # LD_LIBRARY_PATH, it does not reach the engines and browsers that Tafla starts.
    while read -r file; do
        if readelf --dynamic "$file" | grep -E '\((RUNPATH|RPATH)\)' >/dev/null; then
            patchelf --remove-rpath "$file"
        fi
    done < <(find "$root/lib" -name '*.so*')
    # shellcheck disable=SC2016 # The loader expands it.
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib/tafla:$ORIGIN/../lib/tafla/system' "$root"/bin/tafla{,-cli}
}

copy_licences() {
    local folder=$root/share/doc/libraries package packages
    mkdir -p "$folder"
    cp -rL /usr/share/common-licenses "$folder"
    # dpkg knows some files by their names under /lib, and the others under /usr/lib.
    mapfile -t packages < <(dpkg-query --search "${borrowed[@]}" "${borrowed[@]#/usr}" 2>/dev/null | sed 's/: .*//' | sort -u)
    for package in "${packages[@]}"; do
        cp "/usr/share/doc/${package%:*}/copyright" "$folder/${package%:*}.copyright"
    done
    # shellcheck disable=SC2016 # dpkg-query expands these.
    dpkg-query --show --showformat='apt-get source ${source:Package}=${source:Version}\n' "${packages[@]}" |
        sort -u >"$folder/SOURCES"
}

cmake --install "$build" --prefix "$root" --component runtime --strip >/dev/null
copy_qt
copy_fonts
copy_libraries
copy_licences
install "$here/linux/launcher.sh" "$root/tafla"
install "$here/linux/launcher.sh" "$root/tafla-cli"

mkdir -p "$build/packages"
tar --create --owner=0 --group=0 --sort=name --directory "$stage" "$name" | gzip -n >"$build/packages/$name.tar.gz"
echo "$build/packages/$name.tar.gz"
