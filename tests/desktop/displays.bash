# shellcheck shell=bash
# Starts and drives the display that DESKTOP names: x11, wine or wayland. Each is 1400 by 600 and
# one flat colour. All that is started here ends with the test.

WIDTH=1400 HEIGHT=600 BACKDROP=3A6EA5
started=() XVFB_OPTIONS=()

# The newest process is the first to go, so that no client outlives its display.
stop_all() {
    local i
    [ -z "${WINEPREFIX:-}" ] || wineserver -k 2>/dev/null || true
    for ((i = ${#started[@]} - 1; i >= 0; i--)); do
        kill "${started[i]}" 2>/dev/null || continue
        timeout 3 tail --pid="${started[i]}" --sleep-interval=0.02 -f /dev/null ||
            kill -KILL "${started[i]}" || true
        wait "${started[i]}" 2>/dev/null || true
    done
    [ -z "${runtime:-}" ] || rm -rf "$runtime"
}
trap stop_all EXIT

background() {
    "$@" &
    started+=($!)
}

# eventually COMMAND...: tries it until it succeeds, for up to a minute.
eventually() {
    local deadline=$((SECONDS + ${PATIENCE:-60}))
    until "$@" >last-try 2>&1; do
        [ $SECONDS -lt $deadline ] || fail "never true: $*: $(head -c 1000 last-try)"
        sleep 0.05
    done
}

ended() { ! grep -qs '^State:.[^Z]' "/proc/$1/status"; }

# Screenshots and the pointer use the Xvfb, even where programs use a display that is nested in it.
outside() { DISPLAY=$OUTER "$@"; }

start_xvfb() {
    background Xvfb -displayfd 3 -screen 0 "${WIDTH}x${HEIGHT}x24" -nolisten tcp -noreset "${XVFB_OPTIONS[@]}" 3>display
    eventually grep -q . display
    DISPLAY=:$(cat display)
    OUTER=$DISPLAY
    export DISPLAY
    xdotool mousemove 5 500
}

# start_backdrop NAME [TITLE]: it writes what happens to it to NAME.log.
start_backdrop() {
    background "$TOOLS/backdrop" $BACKDROP "${2:-$1}" >"$1.log"
    eventually grep -q window "$1.log"
}

start_x11() {
    start_xvfb
    background xcompmgr -n 2>xcompmgr.log
    start_backdrop backdrop
}

start_wine() {
    export WINEPREFIX=$ROOT/build/wine-desktop WINEDEBUG=-all LC_ALL=C.UTF-8 NOTCH_HOME=$HOME/notch
    export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
    wineserver -w
    start_x11
    if [ ! -e "$WINEPREFIX/ready" ]; then
        wineboot -i
        wineserver -w
        touch "$WINEPREFIX/ready"
    fi
}

# A headless or nested output draws the cursor into every screenshot, so it is made clear.
make_clear_cursors() {
    local word
    mkdir -p icons/clear/cursors
    for word in 0x72756358 16 0x10000 1 0xFFFD0002 24 28 36 0xFFFD0002 24 1 1 1 0 0 0 0; do
        printf '%b' "$(printf '\\x%02x' $((word & 255)) $((word >> 8 & 255)) \
            $((word >> 16 & 255)) $((word >> 24)))"
    done | tee icons/clear/cursors/{pointer,left_ptr,hand2} >icons/clear/cursors/default
    export XCURSOR_PATH=$PWD/icons XCURSOR_THEME=clear
}

start_sway() {
    local as_user=()
    runtime=$(mktemp -d /tmp/notch-sway.XXXXXX)
    printf '%s\n' 'xwayland disable' "output * mode ${WIDTH}x$HEIGHT" \
        "output * bg #$BACKDROP solid_color" >"$runtime/config"
    # sway refuses to run as root.
    if [ "$(id -u)" = 0 ]; then
        chown nobody "$runtime"
        as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
    fi
    export XDG_RUNTIME_DIR=$runtime
    background "${as_user[@]}" env PATH=/usr/bin WLR_BACKENDS=headless WLR_RENDERER=pixman \
        WLR_LIBINPUT_NO_DEVICES=1 sway -c "$runtime/config" 2>sway.log
    eventually test -S "$runtime/wayland-1"
}

run_virtual_pointer() { exec "$TOOLS/virtual_pointer" $WIDTH $HEIGHT <mouse; }

start_wayland() {
    start_sway
    export WAYLAND_DISPLAY=wayland-1
    eventually find_sway
    make_clear_cursors
    mkfifo mouse
    exec 4<>mouse
    background run_virtual_pointer
    echo move 5 500 >&4
    eventually sh -c 'swaymsg -t get_inputs | grep -q pointer'
}

find_sway() {
    SWAYSOCK=$(ls "$runtime"/sway-ipc.*)
    export SWAYSOCK
}

start_desktop() { "start_$DESKTOP"; }

# The program that owns the window, for `background`.
WINDOW=("$NOTCH")
# shellcheck disable=SC2034
[ "$DESKTOP" != wine ] || WINDOW=(wine "$ROOT/build/windows/notchw.exe")

screenshot() {
    if [ "$DESKTOP" = wayland ]; then
        grim -t ppm - | convert - -crop "$2" +repage "PNG24:$1"
    else
        outside import -silent -window root -depth 8 -crop "$2" +repage "PNG24:$1"
    fi
}

# Places are in pixels from the top-left of a centred window at scale 1.
LEFT=$(((WIDTH - 660) / 2))

point() {
    if [ "$DESKTOP" = wayland ]; then
        echo move $((LEFT + $1)) "$2" >&4
    else
        outside xdotool mousemove $((LEFT + $1)) "$2"
    fi
}

# click_times COUNT
click_times() {
    if [ "$DESKTOP" = wayland ]; then
        for _ in $(seq "$1"); do printf 'button 1\nbutton 0\n'; done >&4
    else
        outside xdotool click --repeat "$1" --delay 1 1
    fi
}

click() { click_times 1; }
double_click() { click_times 2; }

right_click() {
    if [ "$DESKTOP" = wayland ]; then printf 'right 1\nright 0\n' >&4; else outside xdotool click 3; fi
}

wheel_down() {
    if [ "$DESKTOP" = wayland ]; then echo wheel 1 >&4; else outside xdotool click 5; fi
}

# An xdg-open that notes each link with its activation token in ./links, and exits with $1.
start_link_handler() {
    mkdir -p bin
    cat >bin/xdg-open <<EOF
#!/bin/sh
echo "\$1" \$XDG_ACTIVATION_TOKEN >>"$PWD/links"
exit $1
EOF
    chmod +x bin/xdg-open
    PATH=$PWD/bin:$PATH
}
