# shellcheck shell=bash
# What is the Windows build's own, as far as Wine can show it.
# shellcheck source=tests/desktop/boards.bash
source "$ROOT/tests/desktop/boards.bash"

CONSOLE=$ROOT/build/windows/notch.exe

test_each_program_is_one_small_file_that_starts_with_no_window_library() {
    local program
    for program in "$CONSOLE" "${WINDOW[1]}"; do
        [ "$(stat -c %s "$program")" -lt 4000000 ]
        same "$(x86_64-w64-mingw32-objdump -p "$program" | sed -n 's/.*DLL Name: //p' | sort | xargs)" \
            "KERNEL32.dll msvcrt.dll ntdll.dll"
    done
    x86_64-w64-mingw32-objdump -p "${WINDOW[1]}" >out
    has out '(Windows GUI)'
}

test_paths_and_arguments_are_unicode_and_the_pixels_are_the_same() {
    start_desktop
    local long
    long=$(printf 'dossier-très-long-%s/' {1..16})
    board "日本/now.json"
    notch shot 日本/now.json --now 1790000000000 --open -o linux.png
    exits 0 wine "$CONSOLE" shot 日本/now.json --now 1790000000000 --open -o "$long✓.png"
    cmp linux.png "$long✓.png"
    exits 2 wine "$CONSOLE" shot 日本/absent.json -o x.png
    has err 日本/absent.json
    exits 0 "${WINDOW[@]}" --state 日本/now.json --shot 日本/shot.png
    same "$(identify -format %w 日本/shot.png)" 2640
}

set_dpi() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f
    wineserver -w
}

test_it_takes_the_monitors_dpi() {
    start_desktop
    trap 'wineserver -k || true; set_dpi 96; stop_all' EXIT
    set_dpi 120
    board now.json
    background "${WINDOW[@]}" --state now.json
    shows now.json "" --scale 1.25
    exits 0 "${WINDOW[@]}" --probe-rect --state now.json
    tr -d ' ' <out >line
    has line '"monitor":"\\\\.\\DISPLAY1"' '"windowPx":{"x":287,"y":0,"w":825,"h":449}' '"dpiMon":120'
}

# choose Y [VALUE_Y]: the tray menu's item at that height, and then its submenu's. With no taskbar,
# Wine keeps the icon in a window of its own at the screen's top-left.
choose() {
    eventually pixel_is 12 32 6AA8FF
    xdotool mousemove 12 32 click 3
    eventually pixel_is 20 110 FFFFFF
    xdotool mousemove 40 "$1" click 1
    if [ $# = 2 ]; then
        eventually pixel_is 170 $(($2 - 8)) FFFFFF
        xdotool mousemove 170 "$2" click 1
    fi
    eventually pixel_is 20 110 $BACKDROP
}

test_the_tray_hides_shows_and_quits() {
    start_desktop
    board host/state.json
    background "${WINDOW[@]}" --state host/state.json
    shows host/state.json
    choose 187
    eventually pixel_is $((WIDTH / 2)) 29 $BACKDROP
    choose 187
    shows host/state.json
    choose 234
    wait "${started[-1]}"
    grep -Eq '^\{"wallMs":[0-9]{13}\}$' host/quit.json
    [ ! -e host/window.json ]
}

test_the_trays_submenus_change_the_settings() {
    start_desktop
    notch config motion=off alerts=off >/dev/null
    background "${WINDOW[@]}" overlay
    eventually pixel_is $((WIDTH / 2)) 29 08080A
    choose 121 159
    eventually setting_is sound all
    choose 102 121
    eventually pixel_is $((WIDTH / 2)) 29 FCFCFD
    setting_is design light
    choose 64 102
    eventually pixel_is $((WIDTH - 330)) 29 FCFCFD
    setting_is anchor top-right
}

STAND_IN=(wine "$ROOT/build/windows/tools/stand_in_windows.exe")

last_active_is() { [ "$(tr -d '\r' <terminal.log | grep active | tail -n 1)" = "active $1" ]; }

start_terminal() {
    background "${STAND_IN[@]}" terminal >terminal.log
    eventually grep -q pid terminal.log
}

test_open_raises_the_window_of_windows_terminal_that_shows_the_shell() {
    start_desktop
    start_terminal
    background "${WINDOW[@]}" overlay --state now.json --no-tray
    local name pid
    for name in one two; do
        background "${STAND_IN[@]}" shell "$name" >"$name.log"
        eventually grep -q pid "$name.log"
        pid=$(tr -dc 0-9 <"$name.log")
        asking now.json "$name" "\"source\":\"claude\",\"pid\":$pid"
        click_open now.json
        eventually last_active_is "$name"
    done
}

test_the_wheel_scrolls_the_board_and_not_the_window_that_has_the_focus() {
    start_desktop
    start_terminal
    board now.json
    background "${WINDOW[@]}" overlay --state now.json --no-tray
    shows now.json
    open_board now.json
    point 300 197
    shows now.json "$ON_ROW"
    wheel_down
    shows now.json "$ON_ROW"',{"at":4000,"wheel":1}'
    same "$(grep -c wheel terminal.log)" 0
}

test_it_tidies_up_before_it_lets_the_user_log_off() {
    start_desktop
    board host/state.json
    background "${WINDOW[@]}" --state host/state.json
    shows host/state.json
    [ -e host/window.json ]
    "${STAND_IN[@]}" log-off
    [ ! -e host/window.json ]
}

# alert ID: a state in which that session has just failed, under a title that is a command.
alert() {
    jq -n --arg id "$1" '{wallMs: 9999999999999, sessions: [{$id, status: "error",
        since: (now * 1000 | floor), title: "a\" & echo b>ran & rem %OS%"}]}' >now.new
    mv now.new now.json
}

test_on_alert_never_lets_cmd_take_a_title_for_a_command() {
    start_desktop
    local here
    here=$(winepath -w "$PWD")
    printf '%s\r\n' '@cd /d %~dp0' 'echo %NOTCH_TITLE% "%NOTCH_TITLE%">title' \
        'echo %NOTCH_ID% %NOTCH_STATUS% >>said' >"on alert.bat"
    exits 0 wine "$CONSOLE" config "onAlert=\"$here\\on alert.bat\""
    board now.json
    background "${WINDOW[@]}" overlay --state now.json --no-tray --log window.log
    shows now.json
    alert one
    eventually grep -qs 'one error' said
    has title 'echo b'
    [ ! -e ran ]
    exits 0 wine "$CONSOLE" config 'onAlert=echo %notch_title%'
    alert two
    eventually grep -q 'onAlert: not run, since cmd.exe would make NOTCH_TITLE' window.log
    exits 0 wine "$CONSOLE" config onAlert=
    same "$(wc -l <said)" 1
}

last_rate_matches() { grep -o 'fps=[0-9.]*' frames.log | tail -n 1 | grep -Eqx "fps=$1"; }

test_it_draws_nothing_while_the_display_is_off() {
    start_desktop
    background "${WINDOW[@]}" overlay --demo --log frames.log
    eventually last_rate_matches '[1-9].*'
    "${STAND_IN[@]}" display 0
    eventually last_rate_matches 0.0
    "${STAND_IN[@]}" display 1
    eventually last_rate_matches '[1-9].*'
}
