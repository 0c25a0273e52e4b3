# shellcheck shell=bash
# What release 0.1.0 shipped and wrote still opens, with the same results. $OLD_TREE is its built tree.

released() { "$OLD_TREE/build/notch" "$@"; }

# The changelog's step for easings, on each file that is named or in a folder that is.
keep_easings() {
    local step
    step=$(grep -o "sed -i -E 's/(: \*\")ease.*' " "$ROOT/CHANGELOG.md")
    find "$@" -name '*.json' -exec sh -c "$step \"\$@\"" sh {} +
}

# A copy of the release's files, after the changelog's steps for easings and mouths.
upgraded_copy() {
    local mouths
    mouths=$(grep -o "jq '.*crossFades.*' " "$ROOT/CHANGELOG.md")
    cp -r "$OLD_TREE"/{golden,fixtures,designs} .
    keep_easings golden fixtures designs
    sh -c "$mouths designs/default.json" >printed.json
}

test_its_goldens_pass_but_for_text_that_the_embedded_fonts_lack() {
    upgraded_copy
    exits 1 notch golden
    same "$(grep FAILED out)" 'FAILED  states/languages'
    has out '58 passed, 1 failed'
}

test_its_states_and_scenarios_give_the_same_frames_in_its_design() {
    local input pose
    upgraded_copy
    for input in fixtures/*.json fixtures/scenarios/*.json; do
        # The changelog lists these: other scripts, and a parent's count in schema 3.
        [[ $input != */languages.json && $input != */schema-3.json ]] || continue
        for pose in --fps=30 --open; do
            released hash "$OLD_TREE/$input" $pose --no-system-fonts >old
            notch hash "$input" $pose --no-system-fonts >new
            notch hash "$input" $pose --no-system-fonts --design printed.json >designed
            cmp old new || fail "$input $pose"
            cmp old designed || fail "$input $pose, with the design"
        done
    done
}

test_its_goldens_are_listed_by_an_update_and_can_then_be_pruned() {
    upgraded_copy
    exits 0 notch golden --update
    has out '58 passed, 1 updated'
    rm golden/states/failed.json
    notch golden --prune
    [ ! -e golden/states/failed.png ]
}

test_its_designs_of_another_width_keep_their_places_after_the_step() {
    local key board=$OLD_TREE/fixtures/board.json
    # shellcheck disable=SC2016
    sed -n '/^ *```json$/,/^ *```$/{/```/!p}' "$ROOT/CHANGELOG.md" >places.json
    for key in board.width=560 window.width=800; do
        released hash "$board" --open --fps 2 --set $key >old
        notch hash "$board" --open --fps 2 --set $key --design places.json | cmp - old
        exits 1 cmp old <(notch hash "$board" --open --fps 2 --set $key)
    done
}

test_its_rounds_draw_over_its_folders_and_give_the_same_variants() {
    local round variant
    upgraded_copy
    for round in designs/rounds/*.json; do
        rm -rf drawn
        released round "$OLD_TREE/$round" -o drawn
        variant=$(basename "$(find drawn -name '*-strip.png' | sort | tail -n 1)" -strip.png)
        cp "drawn/$variant-strip.png" old.png
        notch round "$round" -o drawn
        exits 0 notch diff old.png "drawn/$variant-strip.png"
    done
}

test_its_settings_and_store_read_the_same() {
    released config anchor=top-right scale=1.25 alerts=needs-you >old-settings.json
    released set build --status attention --title 'Release build' --detail 'Sign it?' --steps 7
    released set tests --status 'done'
    # With a process that lives, as an agent's would.
    released hook claude $$ <<<'{"hook_event_name": "PermissionRequest", "session_id": "a",
        "cwd": "/home/dev/shop", "tool_name": "Bash", "tool_input": {"command": "make clean"}}'
    released feed >old-state.json
    notch config >settings.json
    notch feed >state.json
    jq -e --slurpfile old old-settings.json 'contains($old[0])' settings.json
    jq -e --slurpfile old old-state.json '.sessions | length == 3 and contains($old[0].sessions)' state.json
}

test_its_trace_replays_to_the_frames_that_it_showed() {
    released set build --status working
    xvfb-run -a timeout -s INT --preserve-status 3 "$OLD_TREE/build/notch" overlay --no-system-fonts \
        --set 'motion.spin=[{"at": 0, "value": 0}, {"at": 900, "value": 360, "ease": "ease-out"}]' \
        --trace trace.json
    [ "$(jq '.frames | length' trace.json)" -gt 10 ] || fail "the trace holds too few frames"
    exits 1 notch hash trace.json --no-system-fonts
    keep_easings trace.json
    exits 0 notch hash trace.json --no-system-fonts
}
