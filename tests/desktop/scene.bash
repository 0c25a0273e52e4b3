# shellcheck shell=bash
# The notch over a maximised window of one colour, on a real desktop. TOP is where its panel ends.
# shellcheck source=tests/desktop/boards.bash
source "$ROOT/tests/desktop/boards.bash"
# shellcheck source=tests/desktop/desktops.bash
source "$ROOT/tests/desktop/desktops.bash"

# Prints the row where the screen's free part begins: under the panel, if there is one.
panel_height() {
    case $DESKTOP in
    i3) xwininfo -name 'i3bar for output screen' | sed -n 's/^  Height: //p' ;;
    *) xprop -root _NET_WORKAREA | sed -n 's/.*= [0-9]*, \([0-9]*\),.*/\1/p' ;;
    esac
}

has_its_panel() {
    TOP=$(panel_height)
    [ "$DESKTOP" = kwin ] || [ "$TOP" -gt 0 ]
}

backdrop_shows() { pixel_is $((LEFT + 5)) $((TOP + 5)) $BACKDROP; }

show_backdrop() {
    eventually has_its_panel
    start_backdrop backdrop
    backdrop=$(sed -n '1s/window //p' backdrop.log)
    eventually maximise "$backdrop"
}

# start_scene SETTINGS
start_scene() {
    start_desktop
    board now.json "$1"
    background "$NOTCH" overlay --state now.json --trace trace.json
    show_backdrop
    shows_here now.json
}

maximise() {
    wmctrl -ir "$1" -b remove,fullscreen
    wmctrl -ir "$1" -b add,maximized_vert,maximized_horz
    backdrop_shows
}

shows_here() { AT=+$LEFT+$TOP shows "$@"; }

# glide X Y: from below, a row at a time, as a hand would. Y counts from the screen's top.
glide() {
    local y steps=()
    for ((y = TOP + 60; y > $2; y--)); do steps+=(mousemove $((LEFT + $1)) "$y" sleep 0.002); done
    outside xdotool "${steps[@]}" mousemove $((LEFT + $1)) "$2"
}

# click_lands X Y: a click there, counted from the window's top-left, reaches the backdrop.
click_lands() {
    local before
    before=$(grep -c click backdrop.log || true)
    point "$1" $((TOP + $2 + 1))
    point "$1" $((TOP + $2))
    click
    eventually clicks_are $((before + 1))
}
clicks_are() { [ "$(grep -c click backdrop.log)" = "$1" ]; }

is_bare() {
    convert -size 660x100 "xc:#$BACKDROP" PNG24:nothing.png
    screen_equals nothing.png "660x100+$LEFT+0"
}
