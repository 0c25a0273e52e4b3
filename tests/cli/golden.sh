# shellcheck shell=bash
# notch golden, on a user's own folder. Colours are those of the default design's palette.

# state STATUS [TITLE]: one session, in cases/state.json.
state() {
    mkdir -p cases
    echo "{\"sessions\": [{\"id\": \"a\", \"status\": \"$1\", \"title\": \"${2:-Fix it}\"}]}" \
        >cases/state.json
}

# add NAME [KEYS]: a case of that state.
add() { echo "{\"input\": \"state.json\"${2:+, $2}}" >"cases/$1.json"; }

files() { (cd "$1" && find . -type f | cut -c3- | LC_ALL=C sort | xargs); }

test_a_missing_golden_fails_until_it_is_written_as_shot_draws_it() {
    state error
    add board '"open": true, "scale": 1.25, "at": 700'
    exits 1 notch golden cases
    has out "FAILED  board" "no golden" "0 passed, 1 failed"
    same "$(files cases)" "board.json state.json"
    exits 0 notch golden cases --update
    notch shot cases/state.json --open --scale 1.25 --at 700 -o - | cmp - cases/board.png
    mv cases golden
    exits 0 notch golden
    same "$(cat out)" "1 passed"
}

test_one_level_of_one_pixel_fails() {
    state error
    add tab '"crop": "320,0,20,4", "backdrop": "#08080A"'
    convert -size 20x4 'xc:#08080A' PNG8:cases/tab.png
    exits 0 notch golden cases
    convert cases/tab.png -fill '#08080B' -draw 'point 7,1' PNG24:cases/tab.png
    exits 1 notch golden cases
    has out "1 pixel differs within 7,1,1,1; worst difference 1 at 7,1 (#08080BFF, #08080AFF)"
}

test_update_rewrites_only_what_changed() {
    state error
    add tab
    add board '"open": true'
    notch golden cases --update
    convert cases/tab.png -interlace PNG PNG32:cases/tab.png
    cp cases/tab.png cases/board.png .
    state error "Fix that"
    exits 0 notch golden cases --update --report report
    has out "updated board" "1 passed, 1 updated"
    cmp tab.png cases/tab.png
    notch diff board.png report/board.expected.png
    notch diff cases/board.png report/board.actual.png
    exits 0 notch golden cases
}

test_a_failure_names_the_elements_that_changed() {
    state error
    add board '"open": true'
    notch golden cases --update
    state error "Fix that"
    exits 1 notch golden cases --json
    tr -d ' \n' <out >json
    has json '"failed":1' '"name":"board","status":"failed"' '"elements":["headline.title"]'
}

test_probes_are_exact_and_update_cannot_change_one() {
    state error
    add tab '"scale": 4, "crop": "tab", "probes": {"tab.run[0]": "#EE9292", "200,2": "#08080a"}'
    exits 0 notch golden cases --update
    add tab '"scale": 4, "crop": "tab", "probes": {"tab.run[0]": "#EE9293"}, "backdrop": "dark"'
    cp -r cases before
    exits 1 notch golden cases --update
    has out "probe tab.run[0]: expected #EE9293FF, found #EE9292FF"
    diff -r before cases
    add tab '"probes": {"tab.rnu[0]": "#EE9292"}'
    exits 2 notch golden cases
    has err "cases/tab.json" "tab.rnu[0]" 'did you mean'
}

test_a_list_of_moments_is_a_strip() {
    state working
    add strip '"crop": "280,0,60,30", "at": [900, 0, 300], "probes": {"170,2": "#08080A"}'
    notch golden cases --update
    for at in 900 0 300; do notch shot cases/state.json --crop 280,0,60,30 --at $at -o $at.png; done
    exits 1 notch diff 0.png 300.png
    convert 900.png 0.png 300.png +append PNG32:strip.png
    notch diff strip.png cases/strip.png
}

test_a_probe_may_name_its_moment() {
    state working
    echo '{"events": [{"at": 0, "state": "state.json"},
        {"at": 500, "session": {"id": "a", "status": "error"}}], "ms": 9000}' >cases/fail.json
    echo '{"input": "fail.json", "scale": 4, "at": [100, 9000],
        "probes": {"tab.run[0]@100": "#EDEDF0", "tab.run[0]": "#EE9292"}}' >cases/both.json
    exits 0 notch golden cases --update
    sed -i 's/@100/@8900/' cases/both.json
    exits 1 notch golden cases
    has out "tab.run[0]@8900: expected #EDEDF0FF, found #EE9292FF"
}

test_hashes_catch_a_change_between_the_pictured_moments() {
    state working
    add spin '"hashes": true, "ms": 200, "at": 0'
    notch golden cases --update
    notch hash cases/state.json --ms 200 | cmp - cases/spin.tsv
    sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/' cases/spin.tsv
    exits 0 notch golden cases
    sed -i '4s/\t.*/\t0123456789abcdef/; 6s/\t.*/\t0123456789abcdef/' cases/spin.tsv
    exits 1 notch golden cases
    has out "2 of 10 frames changed, from 60 ms to 100 ms"
    rm cases/spin.tsv
    exits 1 notch golden cases
    has out "spin.tsv"
}

# The old crop, as numbers, tells independently which frames a hop changes.
test_a_crop_that_grows_reports_what_changed_within_the_old_one() {
    local input=$ROOT/fixtures/scenarios/finish.json changed
    mkdir cases
    echo '{"motion": {"done": {"y": [{"at": 0, "value": 0}, {"at": 200, "value": -2},
        {"at": 400, "value": 0}]}}}' >hop.json
    echo "{\"input\": \"$input\", \"open\": true, \"crop\": \"headline.bot\", \"zoom\": 2,
        \"at\": [500, 3000], \"hashes\": true}" >cases/bot.json
    notch golden cases --update
    notch hash "$input" --open --crop 82,24,108,108 --zoom 2 | cmp - cases/bot.tsv
    notch hash "$input" --open --crop 82,24,108,108 --zoom 2 --design hop.json >hop.tsv
    changed=$(grep -cvFxf cases/bot.tsv hop.tsv)
    [ "$changed" -lt 25 ]
    exits 1 notch golden cases --design hop.json
    has out "the crop to headline.bot was 216x216 and is now 216x220" "$changed of 200 frames changed"
    same "$(grep -c differ out)" 0

    sed -i 's|"zoom"|"design": "../hop.json", &|' cases/bot.json
    exits 0 notch golden cases --update
    notch hash "$input" --open --crop headline.bot --zoom 2 --design hop.json | cmp - cases/bot.tsv
    exits 0 notch golden cases
    sed -i 's|"design": "../hop.json", ||' cases/bot.json
    exits 1 notch golden cases
    has out "was 216x220 and is now 216x216" "$changed of 200 frames changed"
}

test_a_failed_film_shows_its_first_differing_frames() {
    local drawn=(cases/fail.json --crop '270,0,120,30')
    state working
    echo '{"events": [{"at": 0, "state": "state.json"},
        {"at": 500, "session": {"id": "a", "status": "error"}}], "ms": 900}' >cases/fail.json
    echo '{"input": "fail.json", "crop": [270, 0, 120, 30], "at": 0, "fps": 10, "hashes": true}' >cases/film.json
    echo '{"palette": {"error": "#00F"}}' >blue.json
    notch golden cases --update
    exits 1 notch golden cases --design blue.json --report report --json
    tr -d ' \n' <out >json
    has json '"frames":9,"changedMs":[700,800]' '"elements":["island.'
    notch record "${drawn[@]}" --fps 10 -o old/
    notch record "${drawn[@]}" --fps 10 --design blue.json -o new/
    notch diff old/f0007.png report/film@7.expected.png
    notch diff new/f0008.png report/film@8.actual.png
    # Once the case itself has changed, only the hash of the old frame is left.
    sed -i 's|"at"|"design": "../blue.json", &|' cases/film.json
    exits 1 notch golden cases --report report
    same "$(files report)" ".notch-report film@7.actual.png film@8.actual.png index.html"
}

test_a_state_that_a_case_uses_may_have_any_key() {
    mkdir cases
    echo '{"sessions": [], "scale": 3}' >cases/state.json
    echo '{"sessions": [], "note": "for later"}' >cases/spare.json
    add tab
    exits 0 notch golden cases --update
}

# There are more designs than a thread keeps, and an input that brings its own.
test_cases_on_one_thread_never_take_each_others_design() {
    echo '{"events": [], "ms": 20}' >plain.json
    echo '{"events": [], "ms": 20, "design": {"tab": {"height": 40}}}' >tall.json
    mkdir cases
    echo "{\"input\": [\"../plain.json\", \"../tall.json\"], \"sweep\": {
        \"palette.surface\": [$(seq -s, -f '"#%g"' 110 127)], \"scale\": [1, 2]}}" >cases/m.json
    exits 0 notch golden cases --update --jobs 1
    for input in plain tall; do
        for color in 110 127; do
            notch shot $input.json --scale 2 --set "palette.surface=#$color" -o alone.png
            notch diff alone.png "cases/m/${input}_${color}_2.png"
        done
    done
}

test_a_matrix_has_a_golden_of_each_combination_as_shot_draws_it() {
    state error
    echo '{"palette": {"ink": "#A00"}}' >cases/red.json
    echo '{"sessions": [{"id": "b", "status": "done"}]}' | tee cases/done.json >done.json
    echo '{"input": ["state.json", "done.json"], "crop": "tab", "design": "red.json", "sweep": {
        "scale": [1, 1.5], "palette.surface": ["#000", "#123"], "at": [[0, 50]]}}' >cases/m.json
    exits 0 notch golden cases --update
    same "$(files cases/m)" "$(echo {done,state}_{1.5,1}_{000,123}_A.png)"
    for at in 0 50; do
        notch shot done.json --crop tab --design cases/red.json --scale 1.5 --set palette.surface=#123 \
            --at $at -o $at.png
    done
    convert 0.png 50.png +append PNG32:strip.png
    notch diff strip.png cases/m/done_1.5_123_A.png
    for pair in m:8 m.json:8 'm/done_*:4' m/state_1_000_A:1; do
        exits 0 notch golden cases --only "${pair%:*}"
        same "$(cat out)" "${pair#*:} passed"
    done
    sed -i 's/, "#123"//' cases/m.json
    exits 0 notch golden cases --prune
    has out "4 passed, 4 pruned"
    echo '{"input": "../state.json"}' >cases/m/done_1_000_A.json
    exits 2 notch golden cases
    has err "both have the golden m/done_1_000_A.png"
    rm cases/m.json cases/m/*.json
    exits 0 notch golden cases --prune
    [ ! -e cases/m ]
}

test_an_input_may_be_written_in_place() {
    state error
    add file
    add in-place
    sed -i "s|\"state.json\"|$(cat cases/state.json)|" cases/in-place.json
    echo '{"input": [{"sessions": []}, {"events": [{"at": 0, "state": "state.json"}]}]}' >cases/list.json
    notch golden cases --update
    cmp cases/file.png cases/in-place.png
    cmp cases/file.png cases/list/B.png
    exits 1 cmp cases/file.png cases/list/A.png
}

test_design_shows_what_would_change_under_each_cases_own() {
    state error
    echo '{"palette": {"surface": "#000"}}' >cases/black.json
    echo '{"palette": {"surface": "#123"}}' >navy.json
    add plain
    add by-file '"design": "black.json"'
    add by-set '"set": {"palette.surface": "#000"}'
    notch golden cases --update
    exits 1 notch golden cases --design navy.json
    has out "FAILED  plain" "2 passed, 1 failed"
    exits 2 notch golden cases --design navy.json --update
    echo '{"palette": {"surface": "navy"}}' >navy.json
    exits 2 notch golden cases --design navy.json
    has err "navy.json: palette.surface"
}

test_only_picks_cases_by_name() {
    state "done"
    mkdir cases/deep
    for name in tab-1 tab-2 tab-é board; do add $name; done
    echo '{"input": "../state.json"}' >cases/deep/tab.json
    for pair in 'tab-*:3' 'tab-?:3' 'tab-[!2]:2' 'tab-[1-2]:2' '*tab*:4' 'deep/*:1' 'board:1' \
        'cases/board.json:1' '*a*d:1'; do
        exits 1 notch golden cases --only "${pair%:*}"
        has out "0 passed, ${pair#*:} failed"
    done
    exits 2 notch golden cases --only tab
    has err "no case's name matches"
    exits 2 notch golden cases --only board --only tab-3
    has err "no case's name matches --only tab-3" "did you mean"
    add 'tab-*'
    exits 1 notch golden cases --only 'tab-*'
    has out "0 passed, 1 failed"
    rm 'cases/tab-*.json'
    exits 1 notch golden cases --shard 1/2
    has out "2 failed"
}

test_prune_removes_only_our_own_unused_goldens() {
    state "done"
    add old '"hashes": true, "ms": 40'
    add kept '"backdrop": "desk.png"'
    notch shot cases/state.json --backdrop dark -o cases/desk.png
    convert -size 9x9 xc:red cases/logo.png
    printf 'a\tb\n' >cases/table.tsv
    notch golden cases --update
    rm cases/old.json
    exits 0 notch golden cases --update
    has out "unused  cases/old.png" "1 passed, 4 unused"
    exits 0 notch golden cases --prune --only kept
    echo '{' >cases/broken.json
    exits 2 notch golden cases --prune
    [ -e cases/old.png ]
    rm cases/broken.json
    exits 0 notch golden cases --prune
    same "$(files cases)" ".notch-goldens desk.png kept.json kept.png logo.png state.json table.tsv"
}

test_a_report_replaces_only_its_own_files() {
    state "done"
    add a
    notch golden cases --update
    state error
    mkdir cases/report
    echo mine >cases/report/mine.diff.png
    exits 1 notch golden cases --report cases/report
    same "$(files cases/report)" \
        ".notch-report a.actual.png a.diff.png a.expected.png index.html mine.diff.png"
    exits 1 notch diff cases/a.png cases/report/a.actual.png -o diff.png
    notch diff diff.png cases/report/a.diff.png
    state "done"
    exits 0 notch golden cases --report cases/report
    same "$(cat out) $(files cases/report)" "1 passed .notch-report index.html mine.diff.png"
    echo mine >index.html
    exits 2 notch golden cases --report .
    same "$(cat index.html)" mine
}

test_names_and_notes_stay_text() {
    local name=$'<img src=x> "a&b" #1 é\e[31m'
    state "done"
    add "$name" '"note": "</p><script>alert(1)</script>"'
    add good
    notch golden cases --update --only good
    echo '{"input": "<none>.json"}' >cases/bad.json
    exits 2 notch golden cases --report report --junit junit.xml
    same "$(cat out err | grep -c $'\e')" 0
    same "$(xmllint --xpath 'string(//testcase[failure]/@name)' junit.xml)" \
        '<img src=x> "a&b" #1 é [31m'
    same "$(xmllint --xpath 'concat(//@tests, //@failures, //@errors, count(//error))' junit.xml)" \
        3111
    same "$(grep -c -e '<img src=x' -e '<script>alert' -e '<none>' report/index.html)" 0
    has report/index.html '"actual":"%3Cimg%20src%3Dx%3E%20%22a%26b%22%20%231%20%C3%A9%1B%5B31m.actual.png"'
}

test_a_case_is_read_as_people_save_it() {
    state "done"
    add clean '"scale": 2, "at": 1000'
    notch golden cases --update
    mkdir 'my cäses'
    cp cases/clean.png 'my cäses/my case.png'
    printf '\xEF\xBB\xBF// mine\r\n{"at": [1e3], "scale": 2.0, /* x */\r\n"input": "%s"}\r\n' \
        ../cases/state.json >'my cäses/my case.json'
    ln -s . 'my cäses/loop'
    exits 0 notch golden 'my cäses/'
    same "$(cat out)" "1 passed"
}

test_bad_input_exits_2_with_file_key_and_cause() {
    state "done"
    exits 2 notch golden cases
    has err "no cases"
    exits 2 notch golden absent
    has err "absent: No such file"
    exits 2 notch golden
    has err "there is no golden/ here"
    while IFS='|' read -r json message; do
        echo "$json" >cases/x.json
        exits 2 notch golden cases --update
        has err "cases/x.json: " "$message"
    done <<'EOF'
{"inptu": "state.json"}|did you mean "input"?
{"scale": 2}|"input" is missing
{"input": "gone.json"}|gone.json: No such file
{"input": "-"}|input: expected the path
{"input": 5}|input: expected the path
{"input": []}|input: the list needs
{"input": {"events": [{"at": -1}]}}|events[0].at
{"input": ["state.json", "gone.json"], "at": 1, "crop": "x"}|gone: input: cases/gone.json
{"input": "state.json", "sweep": {"zoom": 2}}|sweep.zoom: expected a list
{"input": "state.json", "sweep": {"zoom": [1, 99]}}|sweep: zoom: 99 is outside
{"input": "state.json", "sweep": {"palette.dnoe": ["#000"]}}|did you mean
{"input": ["state.json"], "sweep": {"input": ["state.json"]}}|not both
{"sessions": [], "probes": {"1,1": "#000"}}|"probes" is a case's key, but "input" is missing
{"events": [], "hashes": true}|"hashes" is a case's key
{"input": "state.json",}|trailing comma
{"input": "state.json", "font": "a.ttf"}|unknown key "font"
{"input": "state.json", "at": []}|at: the list needs
{"input": "state.json", "at": [0, "5"]}|at[1]: "5" is a number in quotes
{"input": "state.json", "probes": {"1,1": "red"}}|probes.1,1:
{"input": "state.json", "probes": {"tab@soon": "#000"}}|whole milliseconds
{"input": "state.json", "probes": {"9999,1": "#000"}}|9999,1
{"input": "state.json", "set": {"palette.dnoe": "#000"}}|did you mean
{"input": "state.json", "scale": 16, "at": [1, 2, 3, 4]}|32768
EOF
    same "$(files cases)" "state.json x.json"
    echo '[]' | tee cases/x.json >cases/y.json
    exits 2 notch golden cases
    same "$(cut -d: -f2 err | xargs)" "cases/x.json cases/y.json"
    rm cases/y.json
    add x
    echo junk >cases/x.png
    exits 2 notch golden cases
    has err "cases/x.png: this is not a PNG"
    notch shot cases/state.json -o whole.png
    head -c 100 whole.png >cases/x.png
    exits 0 notch golden cases --update
    exits 0 notch golden cases
}

test_results_do_not_depend_on_threads_or_installed_fonts() {
    state "done" "修复 🚀"
    for at in $(seq 12); do add "$at" "\"open\": true, \"at\": ${at}00"; done
    notch golden cases --update --jobs 1
    notch shot cases/state.json --open --at 100 --no-system-fonts -o - | cmp - cases/1.png
    notch shot cases/state.json --open --at 100 -o installed.png
    exits 1 notch diff installed.png cases/1.png
    exits 0 notch golden cases --jobs 5
    state error
    exits 1 notch golden cases --jobs 1 --json
    mv out one
    exits 1 notch golden cases --jobs 5 --json
    cmp out one
}
