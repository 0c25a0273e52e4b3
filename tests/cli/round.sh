# shellcheck shell=bash
# notch round. Its pictures are held against record and shot, and read back with ImageMagick.

FINISH=$ROOT/fixtures/scenarios/finish.json
BOT=(--open --crop '88,30,96,96')

# write_round MEMBERS: round.json, a short look at the headline bot as it finishes.
write_round() {
    echo "{\"input\": \"$FINISH\", \"open\": true, \"crop\": [88, 30, 96, 96], \"from\": 560, \"ms\": 800,
           \"strip\": [600, 700], $1}" >round.json
}

draw() { notch round round.json -o dir "$@" >/dev/null; }
listing() { (cd dir && LC_ALL=C && echo *); }
size_of() { identify -format '%wx%h\n' "$1[0]"; }
pixels_of() { convert "$@" -depth 8 rgba:- | cksum; }

# curve VARIANT MS COLUMN
curve() {
    awk -F'\t' -v name="$1" -v ms="$2" -v column="$3" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $1 == name && $at["ms"] == ms { print $at[column] }' dir/curves.tsv
}

# holds PICTURE PART: every row of PART lies, pixel for pixel, within a row of PICTURE.
rows_of() { convert "$1" -depth 8 rgb:- | od -An -v -tx1 -w$((3 * $(identify -format %w "$1"))); }
holds() {
    rows_of "$2" | sort -u >wanted
    rows_of "$1" | grep -oFf wanted | sort -u >found || true
    same "$(wc -l <found)" "$(wc -l <wanted)"
}

# refuses MEMBERS TEXT...: exits 2, says each text, and writes nothing.
refuses() {
    write_round "$1"
    exits 2 notch round round.json -o dir
    has err round.json "${@:2}"
    [ ! -e dir ] || fail "a refused round wrote $(listing)"
}

until_true() {
    for _ in $(seq 1200); do
        ! "$@" 2>/dev/null || return 0
        sleep 0.05
    done
    fail "never true: $*"
}

test_a_state_or_a_scenario_is_a_round_of_one_variant() {
    for input in board.json scenarios/finish.json; do
        notch round "$ROOT/fixtures/$input" --open --fps 4 -o dir
        notch record "$ROOT/fixtures/$input" --open --fps 4 -o alone.gif
        cmp dir/A.gif alone.gif
    done
}

# Past four million pixels a PNG is made in bands, which here cut through the zoomed pixels.
test_a_large_round_has_the_pixels_of_shot_and_record() {
    local options=(--open --crop '0,0,400,161' --zoom 7 --backdrop checker --from 560 --ms 640)
    echo "{\"input\": \"$FINISH\", \"strip\": [600, 620], \"variants\": [{}, {}]}" >round.json
    draw "${options[@]}"
    notch record "$FINISH" "${options[@]}" -o alone.gif
    cmp dir/A.gif alone.gif
    cmp dir/B.gif alone.gif
    notch shot "$FINISH" "${options[@]}" --at 600 -o first.png 2>/dev/null
    same "$(size_of dir/A-strip.png)" 2884x5082
    for top in 152 1285; do # the first frame, and its onion skin over nothing else
        same "$(pixels_of dir/A-strip.png -crop "2800x1127+42+$top")" "$(pixels_of first.png)"
    done
}

test_each_variant_is_what_record_makes_of_its_design() {
    mkdir in
    echo '{"palette": {"done": "#0000FF", "ink": "#800000"}}' >in/blue.json
    write_round '"set": {"bot.haloAlpha": 1}, "zoom": 2, "variants": [
        {"name": "plain"},
        {"name": "based", "base": "FILED", "set": {"palette.done": "#FF00FF"}},
        {"name": "filed", "design": "in/blue.json"}]'
    exits 0 notch round round.json -o dir
    # Pure blue text is too dark for the board.
    same "$(cat out)" "dir/index.html: 3 variants, 12 frames, 1 lint finding"
    same "$(listing)" "based-strip.png based.gif curves.png curves.tsv filed-strip.png filed.gif \
index.html plain-strip.png plain.gif sheet.gif sheet.png"
    local same=("$FINISH" "${BOT[@]}" --from 560 --ms 800 --zoom 2 --set bot.haloAlpha=1)
    notch record "${same[@]}" -o plain.gif
    notch record "${same[@]}" --design in/blue.json -o filed.gif
    notch record "${same[@]}" --design in/blue.json --set palette.done=#FF00FF -o based.gif
    for name in plain filed based; do cmp $name.gif dir/$name.gif; done
    exits 1 cmp filed.gif based.gif
}

test_gifs_match_record_at_any_rate_speed_and_backdrop() {
    convert -size 30x7 gradient:red-blue desk.png
    for options in "--fps 60" "--fps 25 --speed 0.5" "--backdrop none" "--backdrop checker" \
        "--backdrop desk.png"; do
        echo "{\"input\": \"$FINISH\", \"crop\": \"tab\", \"ms\": 200, \"variants\": [{}]}" >round.json
        # shellcheck disable=SC2086
        draw $options
        # shellcheck disable=SC2086
        notch record "$FINISH" --crop tab --ms 200 $options -o wanted.gif
        same "$(pixels_of dir/A.gif -coalesce)" "$(pixels_of wanted.gif -coalesce)"
    done
}

test_the_sheet_and_strips_hold_exact_frames_at_both_sizes() {
    write_round '"zoom": 2, "at": 720, "variants": [{}, {"set": {"palette.ink": "#C00000"}}]'
    draw
    local shot=(shot "$FINISH" "${BOT[@]}" --backdrop light --set palette.ink=#C00000)
    for zoom in 1 2; do
        notch "${shot[@]}" --at 720 --zoom $zoom -o part.png
        holds dir/sheet.png part.png
        notch "${shot[@]}" --at 600 --zoom $zoom -o early.png
        holds dir/B-strip.png early.png
        notch "${shot[@]}" --at 700 --zoom $zoom -o late.png
        holds dir/B-strip.png late.png
    done
    convert late.png early.png -fx 'floor((u + v) * 255 / 2 + 0.51) / 255' skin.png
    holds dir/B-strip.png skin.png
    same "$(size_of dir/sheet.gif)" "$(size_of dir/sheet.png)"
    same "$(identify -format '%T\n' dir/sheet.gif | uniq -c | xargs)" "12 2"
    # Frame 8 is at 720 ms, and differs from the still only by a GIF's palette.
    convert dir/sheet.gif -coalesce -delete 0-7,9-11 frame.png
    notch diff frame.png dir/sheet.png --tolerance 40
}

test_curves_are_the_values_that_frames_drew() {
    write_round '"mute": "wander", "variants": [{"name": "shipped"}, {"name": "own", "set": {
        "motion.done.bend": {"left": [{"at": 80, "value": 0}, {"at": 180, "value": 2, "ease": "linear"}],
                             "right": [{"at": 80, "value": 0}, {"at": 100, "value": -1}]}}}]'
    draw
    same "$(grep -c '^own' dir/curves.tsv)" 12
    same "$(curve shipped 560 face) $(curve shipped 560 open_left)" "focused 0.75"
    # By the design: done at 600 ms, shut by 680, then a cubic ease to 1 by 780; 4 x 0.2^3.
    same "$(curve shipped 680 open_right) $(curve shipped 700 bend_left)" "0 0.032"
    same "$(curve own 700 bend_left) $(curve own 740 bend_left) $(curve own 740 bend_right)" "0.4 1.2 -1"
    same "$(curve own 700 gaze_x) $(curve own 700 spread)" "0 1"
    # The second eye's line is violet, and only where the eyes differ.
    violet() { convert dir/curves.png -depth 8 rgb:- | od -An -v -tx1 -w3 | grep -c 'b4 9c ff' || true; }
    [ "$(violet)" -gt 50 ]
    write_round '"mute": "wander", "variants": [{}]'
    draw
    same "$(violet)" 0
}

test_a_new_face_needs_no_code() {
    write_round '"at": 780, "variants": [{"set": {"roles.done": "cool", "motion.done.shutsEyes": false,
        "faces.cool": {"eyes": false, "marks": [{"path": "M-12 -8 H12 V8 H-12Z", "pen": "fill", "color": "#123456"}]}}}]'
    draw
    same "$(curve A 780 face)" cool
    convert dir/sheet.png -format %c histogram:info:colours
    has colours "#123456"
}

test_a_named_crop_covers_every_variant() {
    local input=$ROOT/fixtures/working.json
    echo "{\"input\": \"$input\", \"crop\": \"tab\", \"ms\": 40, \"variants\": [
        {}, {\"set\": {\"tab.height\": 44}}, {\"set\": {\"tab.endPadding\": 90}}]}" >round.json
    draw
    notch shot "$input" --crop tab --set tab.endPadding=90 -o wide.png
    for name in A B C; do same "$(size_of dir/$name.gif)" "$(identify -format %w wide.png)x44"; done
}

test_a_bot_with_no_backdrop_is_shown_on_the_surface() {
    local same=("$FINISH" --open --crop headline.bot --ms 40)
    echo "{\"input\": \"$FINISH\", \"variants\": [{}]}" >round.json
    draw "${same[@]:1}"
    notch shot "${same[@]}" --backdrop '#08080A' -o part.png
    holds dir/sheet.png part.png
    notch record "${same[@]}" -o wanted.gif
    cmp wanted.gif dir/A.gif
}

test_a_strip_finds_the_moments_that_differ() {
    # Only from 2000 to 2100 ms do the variants differ, and nothing else moves the eyes.
    echo "{\"input\": \"$ROOT/fixtures/done.json\", \"open\": true, \"crop\": [116, 60, 40, 30],
        \"zoom\": 1, \"mute\": \"wander breathe\", \"set\": {\"motion.done.bend\": 1}, \"from\": 1000,
        \"variants\": [{}, {\"set\": {\"motion.done.bend\": [
            {\"at\": 2000, \"value\": 1}, {\"at\": 2100, \"value\": -1, \"ease\": \"linear\"}]}}]}" >round.json
    draw
    notch round round.json --pick B >b.json
    notch shot "$ROOT/fixtures/done.json" --open --crop 116,60,40,30 --mute wander,breathe \
        --design b.json --at 2040 -o part.png
    holds dir/B-strip.png part.png
}

test_a_crop_need_only_show_in_one_variant() {
    local start="{\"input\": \"$FINISH\", \"crop\": \"headline.bot\", \"ms\": 40, \"variants\":"
    echo "$start [{\"name\": \"first\"}, {}]}" >round.json
    exits 2 notch round round.json -o dir
    has err "round.json: crop" '"headline.bot" never shows'
    echo "$start [{}, {\"open\": true}]}" >round.json
    draw
    same "$(size_of dir/A.gif)" "$(size_of dir/B.gif)"
}

test_views_put_inputs_crops_and_sizes_side_by_side() {
    local question=$ROOT/fixtures/question.json
    write_round "\"at\": 700, \"backdrop\": \"light\", \"variants\": [{}],
        \"views\": [{}, {\"crop\": \"tab.bot[0]\", \"zoom\": 3},
        {\"input\": \"$question\", \"open\": false, \"island\": \"x1\", \"crop\": \"island.bot\", \"scale\": 2}]"
    draw
    same "$(tail -n +2 dir/curves.tsv | cut -f2,3 | uniq | xargs)" "0 headline.bot 1 tab.bot[0] 2 island.bot"
    local same=(--at 700 --ms 800 --backdrop light -o part.png)
    notch shot "$FINISH" --open --crop 'tab.bot[0]' --zoom 3 "${same[@]}"
    holds dir/sheet.png part.png
    notch shot "$question" --island x1 --crop island.bot --scale 2 "${same[@]}"
    holds dir/sheet.png part.png
}

test_an_input_may_be_written_in_place() {
    echo '{"input": {"sessions": [{"id": "a", "status": "error"}]}, "ms": 20, "crop": "tab",
           "variants": [{}]}' >round.json
    draw
    same "$(curve A 0 face)" xx
}

test_a_sweep_makes_every_combination() {
    write_round '"sweep": {"palette.done": ["#FF0000", "#00F"], "face": ["xx", "love"]}'
    draw
    same "$(tail -n +2 dir/curves.tsv | cut -f1,6 | uniq | xargs)" \
        "FF0000_xx xx FF0000_love love 00F_xx xx 00F_love love"
    same "$(notch round round.json --pick 00f_love | tr -d ' \n')" '{"palette":{"done":"#00F"}}'
    write_round '"sweep": {"motion.done.bend": [0.5, [{"at": 0, "value": 0.25}]]}'
    draw
    same "$(curve A 780 bend_left) $(curve B 780 bend_left)" "0.5 0.25"
}

test_pick_prints_a_design_that_draws_the_winner() {
    write_round '"set": {"bot.haloAlpha": 1}, "views": [{}], "variants": [
        {"name": "B", "set": {"motion.done.stretch": 2, "palette.done": "#FF0000"}},
        {"name": "C", "base": "B", "set": {"palette.done": "#22C55E"}}]'
    notch round round.json --pick C >winner.json
    same "$(tr -d ' \n' <winner.json)" \
        '{"bot":{"haloAlpha":1},"motion":{"done":{"stretch":2}},"palette":{"done":"#22C55E"}}'
    draw
    notch record "$FINISH" "${BOT[@]}" --from 560 --ms 800 --design winner.json -o winner.gif
    cmp winner.gif dir/C.gif
    exits 2 notch round round.json --pick CC
    has err 'round.json: there is no variant "CC"; did you mean "C"?'
}

test_json_gives_changes_and_findings() {
    write_round '"variants": [{}, {"face": "idle", "set": {"palette.soft": "#B9B9BE", "palette.bright": "#222"}}]'
    notch round round.json -o dir --json | tr -d ' \n' >report
    has report '"strip":"dir/A-strip.png","changes":[],"findings":[]' \
        '"changes":[{"key":"face","to":"idle"},{"key":"palette.bright","from":"#EFEFEF","to":"#222222"}]' \
        '"rule":"contrast","element":"headline.title"'
}

test_files_do_not_depend_on_the_threads() {
    write_round "\"scale\": 1.5, \"sweep\": {\"motion.done.stretch\": [$(seq -s, 1 18)]}"
    draw --jobs 1
    notch round round.json -o other --jobs 5 >/dev/null
    diff -r dir other
}

test_only_our_own_stale_files_are_removed() {
    write_round '"variants": [{"name": "kept"}, {"name": "gone"}, {"name": "edited"}]'
    draw
    cp dir/gone.gif dir/mine.gif
    echo touched >>dir/edited.gif
    echo mine >dir/watch.js
    write_round '"variants": [{"name": "KEPT"}]'
    draw
    same "$(listing)" "KEPT-strip.png KEPT.gif curves.png curves.tsv edited.gif index.html mine.gif \
sheet.gif sheet.png watch.js"
    # A list that names a file elsewhere removes nothing.
    cp dir/KEPT.gif outside.gif
    sed -i 's|"KEPT"|"../outside"|' dir/.notch-round.json
    draw
    [ -e outside.gif ]
}

test_unsafe_names_are_refused() {
    named() { refuses "\"variants\": [{\"name\": \"$1\"}]" "variants[0].name" "$2"; }
    for name in ../up /tmp/x a/b 'a\\b' ..; do named "$name" "would leave the output folder"; done
    for name in NUL con.old 'Aux .x' COM1 'lpt\u00b2'; do named "$name" "names a device"; done
    for name in C:x 'a?' '<b>' .hidden 'a '; do named "$name" "cannot name a file"; done
    named 'a\tb' "control character"
    named SHEET "the round's own sheet.gif"
    named "$(printf %0121d 0)" "limit of 120 bytes"
    twins() { refuses "\"variants\": [{\"name\": \"$1\"}, {\"name\": \"$2\"}]" "variants[1].name" collide; }
    twins a A
    twins '\u00c9t\u00e9' 'e\u0301TE\u0301'
    twins B ''
    write_round '"variants": [{"name": "-é & 日本"}, {"name": "console"}]'
    draw
    [ -s "dir/-é & 日本.gif" ]
    [ -s dir/console-strip.png ]
}

test_bad_input_names_the_file_the_key_and_the_cause() {
    refuses '"varients": []' 'unknown key "varients"; did you mean "variants"?'
    refuses '"variants": []' 'needs "variants"'
    refuses '"variants": [{}], "jobs": 2' 'unknown key "jobs"'
    refuses '"variants": [{}], "font": "a.ttf"' 'unknown key "font"'
    refuses '"variants": [{}], "sweep": {"zoom": [1]}' 'not both'
    refuses '"variants": [{}, {"set": {"palette.dnoe": "#FFF"}}]' 'variant "B": set' 'did you mean "done"'
    refuses '"variants": [{"set": {"palette.done": "green"}}]' 'palette.done' 'green'
    refuses '"variants": [{"base": "B"}, {"set": {"marks.tick": "M0 0 X"}}]' 'variant "B"' 'marks.tick'
    refuses '"variants": [{"set": {"motion.done.bend": [{"at": 9, "value": 0}, {"at": 1, "value": 1}]}}]' \
        'motion.done.bend' 'out of order'
    refuses '"variants": [{"design": "none.json"}]' 'variant "A"' 'none.json'
    refuses '"variants": [{"face": "lvoe"}]' 'variant "A"' 'did you mean "love"'
    refuses '"variants": [{"base": "Z"}]' 'variants[0].base: there is no variant "Z"'
    refuses '"variants": [{"base": "B"}, {"base": "C"}, {"base": "B"}]' 'based on itself'
    refuses '"variants": [{"fps": 25}]' 'variants[0]: everything plays in step'
    refuses '"variants": [{}], "views": [{}, {"input": "none.json"}]' 'input: none.json'
    refuses '"variants": [{}], "views": [{}, {"crop": "haedline"}]' 'views[1]: crop' '"headline"'
    refuses '"variants": [{}], "views": [{"ms": 100}]' 'there are no frames'
    refuses '"sweep": {"zoom": 2}' 'sweep.zoom: expected a list'
    refuses '"sweep": {"zoom": [1, 99]}' 'sweep: zoom: 99 is outside'
    refuses "\"sweep\": {\"pin\": [$(seq -s, 16)], \"zoom\": [$(seq -s, 17)]}" '272 variants' 'limit of 256'
    refuses "\"variants\": [$(printf '{},%.0s' $(seq 256)){}]" '257' 'limit of 256'
    refuses '"variants": [{}]]' 'line 2'
    echo '{"variants": [{}]}' >round.json
    exits 2 notch round round.json -o dir
    has err 'the key "input" is missing'
    exits 2 notch round round.json
    has err "needs -o DIR"
    exits 2 notch round round.json -o round.json
    has err "this is a file"
}

test_a_round_too_large_to_draw_leaves_the_last_one() {
    write_round '"variants": [{}]'
    draw
    cp -r dir before
    write_round '"variants": [{}, {}, {}, {}], "zoom": 64'
    exits 2 notch round round.json -o dir
    has err 'at most 134217728 pixels'
    diff -r dir before
}

test_watch_follows_each_file_and_survives_a_broken_save() {
    mkdir states
    cp "$ROOT/fixtures/solo.json" states/
    echo '{"events": [{"at": 0, "state": "states/solo.json"}]}' >input.json
    echo '{}' >look.json
    echo '{"input": "input.json", "ms": 20, "crop": "tab", "variants": [{"design": "look.json"}]}' >round.json
    "$NOTCH" round round.json -o dir --watch >log 2>&1 &
    # shellcheck disable=SC2064
    trap "kill $! 2>/dev/null || true" EXIT
    # shellcheck disable=SC2317
    shows() { [ "$(curve A 0 face)" = "$1" ] && [ "$(grep -c index.html log)" -ge "$2" ]; }
    until_true shows focused 1
    echo '{"roles": {"working": "wink"}}' >look.json
    until_true shows wink 2

    cp dir/index.html good.html
    echo '{"roles": {"working": "wnik"}}' >look.json
    until_true grep -q 'did you mean' dir/watch.js
    has log 'look.json: roles.working: unknown face "wnik"'
    cmp good.html dir/index.html

    echo '{}' >next.json
    mv next.json look.json
    until_true shows focused 3
    sed -i 's/"working"/"error"/' states/solo.json
    until_true shows xx 4
    until_true eval '! grep -q error dir/watch.js'
    kill $!
    wait $! || true
    draw
    [ ! -e dir/watch.js ]
}

test_watch_gives_up_a_long_round_for_the_next_save() {
    write_round '"variants": [{"name": "slow", "ms": 120000, "zoom": 16}]'
    "$NOTCH" round round.json -o dir --watch >log 2>&1 &
    # shellcheck disable=SC2064
    trap "kill $! 2>/dev/null || true" EXIT
    until_true eval 'find dir -type f ! -name watch.js | grep -q .'
    write_round '"variants": [{"name": "quick"}]'
    until_true grep -q index.html log
    same "$(grep index.html log | cut -d, -f2)" " 12 frames"
    same "$(listing)" "curves.png curves.tsv index.html quick-strip.png quick.gif sheet.gif sheet.png watch.js"
    same "$(grep -vc index.html log)" 1
}

test_the_shipped_rounds_draw() {
    for file in "$ROOT"/designs/rounds/*.json; do
        notch round "$file" -o dir --from 1900 --ms 1940 --json | tr -d ' \n' >report
        has report '"frames":2' '"findings":[]'
        if [[ $file == */faces.json ]]; then
            same "$(tail -n +2 dir/curves.tsv | cut -f6 | sort -u | wc -l)" 16
        fi
    done
}
