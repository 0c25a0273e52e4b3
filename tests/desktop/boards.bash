# shellcheck shell=bash
# Boards that hold still, and comparing the screen with what `notch shot` draws of them.
# shellcheck source=tests/desktop/displays.bash
source "$ROOT/tests/desktop/displays.bash"

SINCE=$((($(date +%s) - 11000) * 1000))

# board FILE [SETTINGS] [ROW]: nine rows and ROW, with no motion and ages that will not tick.
board() {
    local status rows=${3:+$3,} count=0
    for status in error working working 'done' 'done' 'done' 'done' 'done' 'done'; do
        rows+="{\"id\":\"s$count\",\"title\":\"Séance $count\",\"status\":\"$status\",\"since\":$SINCE},"
        count=$((count + 1))
    done
    mkdir -p "$(dirname "$1")"
    echo "{\"wallMs\":9999999999999,\"sessions\":[${rows%,}],
        \"settings\":{\"motion\":\"off\",\"alerts\":\"off\"${2:+,$2}}}" >"$1.new"
    mv "$1.new" "$1"
}

screen_equals() {
    screenshot found.png "$2"
    # Drawing in software, Mutter on X11 may miss the last frame of a fade, though the window has it.
    local tolerance=0
    [ "$DESKTOP" != gnome-x11 ] || tolerance=4
    notch diff "$1" found.png --tolerance $tolerance
}

# expect STATE [EVENTS] [OPTION...]: draws that scenario's last frame as expected.png, and sets
# `area` to its place on the screen. The window is centred, unless AT gives its corner as +X+Y.
expect() {
    local width height
    echo "{\"ms\":${MS:-9000},\"events\":[{\"at\":0,\"state\":\"$1\"}${2:+,$2}]}" >expected.json
    notch shot expected.json --now now --backdrop "#$BACKDROP" -o expected.png "${@:3}"
    read -r width height < <(identify -format '%w %h\n' expected.png)
    area=${width}x$height${AT:-+$(((WIDTH - width) / 2))+0}
}

# The same, and waits until the screen equals it in every pixel.
shows() {
    expect "$@"
    eventually screen_equals expected.png "$area"
}

shows_nothing() {
    convert -size "${WIDTH}x400" "xc:#$BACKDROP" PNG24:nothing.png
    eventually screen_equals nothing.png "${WIDTH}x400+0+0"
}

# The events that each step of a visit to the board amounts to.
OPENED='{"at":1000,"pointer":[330,0]}'
# shellcheck disable=SC2034
ON_ROW="$OPENED"',{"at":2000,"pointer":[300,197]}'

open_board() {
    point 330 0
    shows "$1" "$OPENED"
}

ON_TAB='{"at":1000,"pointer":[330,20]}'

# ghost_and COMMAND...: comes onto the tab, and runs the command once the screen shows the ghost. A
# ghost lasts only `holdMs`, so on a slow machine this may need another try.
ghost_and() {
    point 330 450
    shows now.json
    MS=2000 expect now.json "$ON_TAB"
    point 330 20
    for _ in {1..20}; do
        screen_equals expected.png "$area" || continue
        "$@"
        return
    done
    return 1
}

# pixel_is X Y RRGGBB
pixel_is() {
    screenshot found.png "1x1+$1+$2"
    notch probe found.png "0,0=#$3"
}

setting_is() { [ "$(notch config | jq -r ".$1")" = "$2" ]; }

# asking FILE ID MEMBERS: a state whose one session has just asked for an approval.
asking() {
    echo "{\"wallMs\":9999999999999,\"settings\":{\"motion\":\"off\",\"holdMs\":4000},\"sessions\":[
        {\"id\":\"$2\",\"title\":\"$2\",\"status\":\"attention\",\"since\":$(date +%s%3N),$3}]}" >"$1.new"
    mv "$1.new" "$1"
}

# click_open STATE: waits for that state's island, comes onto it, and clicks its button while the rest is a ghost.
click_open() {
    local x y top=${TOP:-0}
    read -r x y < <(notch inspect "$1" --island needs-you | tr -d ' \n' |
        sed -E 's/.*"name":"island.open",[^]]*\[([0-9]+),([0-9]+),.*/\1 \2\n/')
    point 20 450
    eventually pixel_is $((LEFT + x + 4)) $((top + y + 12)) FFC15E
    point 330 $((top + 21))
    point 330 $((top + 20))
    point $((x + 20)) $((top + y + 12))
    # Any sooner, this and the last would make a double-click.
    sleep 0.3
    click
    point 20 450
}
