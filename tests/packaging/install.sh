# shellcheck shell=bash
# `make install` and what `make dist` left in $DIST, used away from the source tree.
# shellcheck source=tests/cli/kinds.bash
source "$ROOT/tests/cli/kinds.bash"
unset MAKEFLAGS MAKELEVEL MFLAGS

# works PROGRAM: it draws what the checkout's build does.
works() {
    mkdir built installed
    for side in built installed; do
        (
            cd $side || exit
            [ $side = built ] || export NOTCH=$1
            write_kinds
            notch shot state.json --open -o drawn/a.png
            notch record scenario.json --fps 5 -o drawn/a.gif
            notch round round.json -o drawn/round
        )
    done
    diff -r built installed
    same "$(identify -format %w installed/drawn/a.png)" 660
    has installed/drawn/round/index.html "<html"
}

install_here() { make -C "$ROOT" "BUILD=$BUILD" install "PREFIX=$PWD/prefix"; }

test_install_keeps_within_destdir_and_uninstall_leaves_only_others_files() {
    where=("BUILD=$BUILD" "DESTDIR=$PWD/my stage" "PREFIX=/opt/Größe & 100%")
    top="my stage/opt/Größe & 100%"
    mkdir -p "$top/share/notch" && touch "$top/share/notch/mine"
    (umask 077 && make -C "$ROOT" install "${where[@]}")
    same "$(echo * */*)" 'my stage my stage/opt'
    same "$(find "$top" ! -perm -o=r)" ""
    desktop-file-validate "$top/share/applications/notch.desktop"
    has "$top/share/applications/notch.desktop" 'Exec="/opt/Größe & 100%%/bin/notch" overlay'
    "$top/bin/notch" shot "$top/share/notch/fixtures/scenarios/demo.json" -o "$HOME/demo.png"
    make -C "$ROOT" uninstall "${where[@]}"
    same "$(find 'my stage' ! -type d)" "$top/share/notch/mine"
}

test_each_icon_has_its_size_and_a_face() {
    install_here
    for size in 16 24 32 48 64 128 256; do
        icon=prefix/share/icons/hicolor/${size}x$size/apps/notch.png
        same "$(identify -format %wx%h $icon)" "${size}x$size"
        same "$(convert $icon -format '%[fx:p{0,h-1}.a == 0 && p{w/2,h*0.7}.g > 0.7]' info:)" 1
    done
}

commands() { notch --help | sed -nE 's/^  ([a-z]+)  .*/\1/p'; }
options_of() { notch "$1" --help | sed -nE 's/^  (-o, )?(--[a-z-]+).*/\2/p'; }

test_the_man_page_has_every_command_and_option() {
    install_here
    mandoc -T lint -W error prefix/share/man/man1/notch.1
    mandoc -T ascii prefix/share/man/man1/notch.1 | sed 's/.\x08//g' >page
    (($(commands | wc -l) > 15))
    for command in $(commands); do
        mapfile -t options < <(options_of "$command")
        has page "   notch $command" "${options[@]}"
    done
}

test_completion_offers_commands_options_and_choices() {
    install_here
    # shellcheck source=/dev/null
    source prefix/share/bash-completion/completions/notch
    offered() {
        COMP_WORDS=(notch "$@") COMP_CWORD=$#
        _notch
        printf '%s\n' "${COMPREPLY[@]}" | LC_ALL=C sort | xargs
    }
    same "$(offered d)" "design diff dismiss doctor"
    for command in $(commands); do
        same "$(offered "$command" --)" "$({ options_of "$command" && echo --help; } | LC_ALL=C sort | xargs)"
    done
    same "$(offered shot --island f)" "failed finished"
    same "$(offered shot --island = f)" "failed finished"
    same "$(offered set job --status w)" working
    same "$(offered setup c)" "claude codex"
    same "$(offered config show)" "showDone= showProject="
    same "$(offered shot --scale '')" ""
}

test_the_deb_works_unpacked() {
    dpkg-deb -R "$DIST"/notch_"$VERSION"_*.deb root
    (cd root && md5sum --quiet -c DEBIAN/md5sums)
    has root/usr/share/doc/notch/copyright "MIT License" "OPEN FONT LICENSE" "Sean Barrett" "Drew DeVault"
    has root/usr/share/applications/notch.desktop 'Exec="/usr/bin/notch" overlay'
    soname=$(basename root/usr/lib/*/libnotch.so.*)
    has root/DEBIAN/shlibs "${soname/.so./ } notch"
    works "$PWD/root/usr/bin/notch"
}

test_the_deb_needs_what_is_linked_and_recommends_what_is_loaded() {
    dpkg-deb -R "$DIST"/notch_"$VERSION"_*.deb root
    program=root/usr/bin/notch
    readelf -d $program | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' | sort >linked
    strings $program | grep -E '^lib[A-Za-z0-9-]+\.so\.[0-9]+$' | sort | comm -23 - linked >loaded
    has loaded libX11.so.6 libcurl.so.4
    for pair in Depends:linked Recommends:loaded; do
        sed -n "s/^${pair%:*}: //p" root/DEBIAN/control | sed 's/ ([^)]*)//g; s/, /\n/g; s/t64//g' | sort -u >said
        sed "s|^|*/$(gcc -dumpmachine)/|" "${pair#*:}" | xargs dpkg -S | sed 's/:.*//; s/t64$//' | sort -u >found
        diff said found
    done
}

test_a_clone_builds_and_installs_and_then_needs_no_source() {
    git clone -q "file://$ROOT" clone
    make -C clone install "PREFIX=$PWD/prefix" CFLAGS=-O1
    same "$(git -C clone status --porcelain)" ""
    tar -xzf "$DIST/notch-$VERSION.tar.gz"
    cmp "notch-$VERSION/notch.wasm" clone/build/web/notch.wasm
    diff -r -x .git -x build -x '*.wasm' clone "notch-$VERSION"
    rm -rf clone "notch-$VERSION"
    works "$PWD/prefix/bin/notch"
}

test_the_tarball_builds_with_no_compiler_for_webassembly() {
    tar -xzf "$DIST/notch-$VERSION.tar.gz" --strip-components=1
    make WASM=notch.wasm WEB_CC=false CFLAGS=-O0
    cmp notch.wasm build/web/notch.wasm
    cmp studio.wasm build/web/studio.wasm
    [ ! -e build/web/src ]
}

test_the_zips_dll_runs_the_manuals_program() {
    unzip -qj "$DIST/notch-$VERSION-windows-x86_64.zip" '*/library/*'
    awk '/^```c$/ { on = 1; next } on && /^```/ { exit } on' "$ROOT/docs/library.md" >hello.c
    x86_64-w64-mingw32-gcc hello.c -I. -L. -lnotch -o hello.exe
    same "$(x86_64-w64-mingw32-objdump -p notch.dll | grep -E '^\s+\[ *[0-9]+\] [a-z]' | grep -vc ' notch_')" 0
    cc hello.c -I. "$ROOT/$BUILD/lib/libnotch.a" -lcjson -lutf8proc -lm -o hello
    WINEPREFIX=$ROOT/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine hello.exe |
        tr -d '\r' | cmp - <(./hello | tr -d '\r')
}

test_the_windows_zip_has_its_resources_and_notices() {
    unzip -q "$DIST/notch-$VERSION-windows-x86_64.zip"
    cd "notch-$VERSION" || exit
    has THIRD-PARTY-NOTICES.txt "Dave Gamble" "Eric Biggers" Randy utf8proc "Jean-loup Gailly" \
        "Sean Barrett" "OPEN FONT LICENSE" mingw-w64
    for program in notch.exe notchw.exe; do
        wrestool -x --raw -t 24 $program | xmllint - >manifest
        has manifest PerMonitorV2 asInvoker
        wrestool -x --raw -t 16 $program | strings -e l | grep -A1 '^ProductVersion' | grep -x "$VERSION"
        wrestool -x -t 14 $program >icon.ico
        same "$(identify -format '%w ' icon.ico)" "16 24 32 48 64 256 "
    done
}
