# shellcheck shell=bash
# The menu under a real pointer, and what it does to this machine.
# shellcheck source=tests/desktop/boards.bash
source "$ROOT/tests/desktop/boards.bash"

# The middle of each line of the menu, from the window's top.
PLACE=87 DESIGN=151 SOUND=183 LOGIN=215 BUTTONS=266
ALL_LOCKED='"sizeLocked":true,"placeLocked":true,"screenLocked":true,"soundLocked":true'

board_is() { pixel_is $((LEFT + 90)) "$1" "$2"; }
rows_are() { [ "$(notch feed | jq -c '[.sessions[].title]')" = "$1" ]; }

open_menu() {
    point 330 1
    point 330 0
    eventually board_is 100 08080A
    point 330 20
    right_click
    eventually board_is 280 08080A
}

pick() {
    point "$1" "$2"
    click
}

start_feed() {
    start_desktop
    notch config motion=off alerts=off >/dev/null
    notch set one --status 'done'
    notch set two --status error
    notch set three --status working
    background "${WINDOW[@]}" overlay "$@"
    eventually pixel_is $((WIDTH / 2)) 29 08080A
}

test_the_menu_changes_the_settings_the_design_and_the_login_entry() {
    start_feed
    open_menu
    pick 500 $SOUND
    eventually setting_is sound all
    pick 500 $LOGIN
    eventually test -e "${XDG_CONFIG_HOME:-$HOME/.config}/autostart/notch.desktop"
    pick 250 $LOGIN
    eventually test ! -e "${XDG_CONFIG_HOME:-$HOME/.config}/autostart/notch.desktop"
    pick 330 $DESIGN
    eventually board_is 280 FCFCFD
    setting_is design light
    pick 250 $PLACE
    eventually pixel_is 330 29 FCFCFD
    setting_is anchor top-left
    setting_is motion off
}

test_the_menu_dismisses_hides_and_quits_and_its_trace_replays() {
    start_feed --trace trace.json
    local overlay=${started[-1]}
    open_menu
    pick 177 $BUTTONS
    eventually rows_are '["three"]'
    eventually board_is 100 $BACKDROP
    open_menu
    pick 330 $BUTTONS
    shows_nothing
    exits 0 "${WINDOW[@]}" overlay
    open_menu
    pick 483 $BUTTONS
    wait "$overlay"
    grep -q right_click trace.json
    notch hash trace.json >/dev/null
}

test_the_menu_waits_for_a_pointer_that_is_low_on_a_tall_board() {
    start_desktop
    board now.json '"maxRows":9'
    background "${WINDOW[@]}" overlay --state now.json
    shows now.json
    open_board now.json
    local events=$OPENED',{"at":2000,"menu":{'$ALL_LOCKED'},"right_click":[300,337]}'
    point 300 337
    right_click
    sleep 1.5
    shows now.json "$events"
    point 300 100
    shows now.json "$events"',{"at":5000,"pointer":[300,100]}'
}

test_the_menu_leaves_alone_what_the_host_sets() {
    start_desktop
    board "$DSH_HOME/state/agents-notch/state.json" '"anchor":"top-center"'
    background "${WINDOW[@]}" --state "$DSH_HOME/state/agents-notch/state.json"
    eventually pixel_is $((WIDTH / 2)) 29 08080A
    open_menu
    shows "$DSH_HOME/state/agents-notch/state.json" \
        "$OPENED"',{"at":2000,"menu":{"placeLocked":true},"right_click":[330,20]}'
    pick 250 $PLACE
    pick 500 $SOUND
    eventually setting_is sound all
    setting_is anchor top-center
}
