# shellcheck shell=bash
# What the window does on every real desktop.
# shellcheck source=tests/desktop/scene.bash
source "$ROOT/tests/desktop/scene.bash"

# Under Mutter, the open board's window outlasts the fold for a moment.
has_one_window() { [ "$(xwininfo -root -tree | grep -c '"notch":')" = 1 ]; }

test_it_hangs_under_the_panel_and_takes_only_its_own_clicks() {
    start_scene '"holdMs":500'
    click_lands 330 100
    click_lands 20 10
    click_lands 640 10
    glide 330 $((TOP + 20))
    shows_here now.json "$ON_TAB"
    point 300 $((TOP + 197))
    shows_here now.json "$ON_ROW"
    click
    local events=$ON_ROW',{"at":3000,"click":[300,197]}'
    shows_here now.json "$events"
    same "$(grep -c click backdrop.log)" 3
    point 20 $((TOP + 400))
    shows_here now.json "$events"',{"at":5000,"pointer":null}'
    eventually has_one_window
    click_lands 330 100
    same "$(grep -c 'lost the focus' backdrop.log)" 0
}

test_it_gives_way_to_a_full_screen_window() {
    start_scene ''
    wmctrl -ir "$backdrop" -b add,fullscreen
    eventually is_bare
    eventually maximise "$backdrop"
    shows_here now.json
}

test_the_menu_takes_its_clicks_and_moves_the_notch() {
    start_desktop
    show_backdrop
    notch config motion=off alerts=off holdMs=500 >/dev/null
    notch set one --status working
    background "$NOTCH" overlay
    eventually pixel_is $((WIDTH / 2)) $((TOP + 29)) 08080A
    glide 330 $((TOP + 20))
    eventually pixel_is $((LEFT + 90)) $((TOP + 100)) 08080A
    right_click
    eventually pixel_is $((LEFT + 90)) $((TOP + 280)) 08080A
    point 500 $((TOP + 183))
    click
    eventually setting_is sound all
    point 250 $((TOP + 87))
    click
    eventually pixel_is 330 $((TOP + 29)) 08080A
    eventually pixel_is 330 $((TOP + 100)) $BACKDROP
    same "$(grep -c 'click\|lost the focus' backdrop.log)" 0
    eventually has_one_window
    click_lands 330 20
}
