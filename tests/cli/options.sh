# shellcheck shell=bash
# No option, and no event, is dropped in silence.

FIXTURES=$ROOT/fixtures

test_a_png_is_probed_as_it_is_or_not_at_all() {
    notch shot "$FIXTURES/solo.json" -o x.png
    for option in --crop=320,0,9,9 --zoom=2 --scale=2 --backdrop=dark --open; do
        exits 2 notch probe x.png "$option" 0,0
        has err "x.png: ${option%=*} is for drawing"
    done
    exits 0 notch probe x.png --json '330,1=#08080A'
}

test_an_option_that_changes_nothing_says_so_and_is_not_in_the_help() {
    local command option input=$FIXTURES/solo.json
    while read -r command option; do
        local words=("$command" "$input")
        [ "$command" != shot ] || words+=(-o -)
        [ "$command" != probe ] || words+=('330,1')
        notch "${words[@]}" >plain 2>/dev/null
        exits 0 notch "${words[@]}" "$option"
        has err "${option%=*} changes nothing for $command"
        cmp out plain
        exits 0 notch "$command" --help
        ! grep -q -- "^  ${option%=*} " out || fail "$command lists $option"
    done <<'END'
shot --fps=30
shot --from=100
shot --shard=1/2
probe --speed=2
inspect --backdrop=dark
lint --crop=tab
lint --zoom=2
lint --speed=2
END
    exits 0 notch feed "$FIXTURES/feed/claude-hooks.jsonl" --longest-wait 5
    has err '--longest-wait changes nothing without --scenario'
    exits 0 notch round "$ROOT/designs/rounds/blink.json" --pick B -o dir
    has err '--output changes nothing with --pick'
    exits 2 notch help shoot
    has err 'did you mean "shot"'
}

test_an_option_for_the_board_says_that_it_is_folded() {
    for option in --pin=1 --fold=0.5; do
        notch shot "$FIXTURES/busy.json" -o plain.png
        exits 0 notch shot "$FIXTURES/busy.json" "$option" -o x.png
        has err "${option%=*} changes nothing while the board is folded"
        cmp plain.png x.png
        exits 0 notch shot "$FIXTURES/busy.json" "$option" --open -o x.png
        same "$(cat err)" ""
    done
}

test_a_scale_beside_a_size_says_so_unless_it_measures_the_crop() {
    local command
    for command in 'shot -o -' 'hash --ms 100 --loop'; do
        # shellcheck disable=SC2206
        local words=($command "$FIXTURES/solo.json" --size 90x70)
        notch "${words[@]}" --solo headline.bot >plain
        exits 0 notch "${words[@]}" --solo headline.bot --scale 3.3
        same "$(grep -c -- '--scale changes nothing beside --size' err)" 1
        cmp out plain
        exits 0 notch "${words[@]}" --crop 600,0,90,70 --scale 2
        ! grep -- --scale err || fail "the scale places the crop"
    done
}

test_a_repeated_option_adds_or_says_that_it_replaces() {
    exits 0 notch inspect "$FIXTURES/solo.json" --scale 3 --scale 2
    has err '--scale 2 takes the place of --scale 3'
    has out '"width": 1320'
    exits 0 notch inspect "$FIXTURES/solo.json" --scale 2 --scale=2 --mute blink --mute spin \
        --design light --design default --set tab.radius=3 --set tab.height=31
    same "$(cat err)" ""
}

test_removing_a_session_that_is_not_there_is_an_error() {
    scenario() { echo "{\"events\": [{\"state\": \"$FIXTURES/solo.json\"}, $1]}" >in.json; }
    scenario '{"at": 9, "remove": "saerch"}'
    exits 2 notch shot in.json --at 0 -o x.png
    has err 'in.json: events[1].remove: no session has the id "saerch" at that moment; did you mean "search"?'
    scenario '{"at": 9, "remove": "search"}'
    exits 0 notch inspect in.json
    has out '"text": "idle"'
}
