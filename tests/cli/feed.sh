# shellcheck shell=bash
# notch feed, hook, set, dismiss and config.

FIXTURES=$ROOT/fixtures/feed
STORE=$XDG_STATE_HOME/notch/feed.jsonl

rows() { notch feed "$@" | jq -r '[.sessions[] | "\(.id):\(.status)"] | join(" ")'; }
field() { notch feed "${@:2}" | jq -r ".sessions[0].$1"; }

# event NAME SESSION [FIELDS]
event() { echo "{\"hook_event_name\":\"$1\",\"session_id\":\"$2\"${3:+,$3}}" | notch hook claude; }

# silent COMMAND...: exits 0 and prints nothing.
silent() { same "$("$@" 2>&1; echo "exit $?")" 'exit 0'; }

test_a_log_gives_a_schema_5_state() {
    exits 0 notch feed "$FIXTURES/codex-rollout.jsonl"
    same "$(jq -c '[.schema, .wallMs, .context.budget, .summary.status, .summary.total]' out)" \
        '[5,1790000031000,null,"error",1]'
    same "$(jq -c '.sessions[0] | [.project, .contextBudget, .source]' out)" '["orchard",258400,"codex"]'
    same "$(field contextBudget "$FIXTURES/claude-hooks.jsonl")" null
    same "$(head -n 14 "$FIXTURES/dsh-session.jsonl" | field identity --agent dsh -)" coral
    same "$(head -n 3 "$FIXTURES/claude-transcript.jsonl" | field status -)" working
    same "$(head -n 2 "$FIXTURES/claude-transcript.jsonl" | rows - --now 1790000901000)" ''
    [ ! -e "$STORE" ]
}

test_a_log_as_people_save_it_gives_the_same_state() {
    notch feed "$FIXTURES/codex-rollout.jsonl" >clean
    { printf '\xEF\xBB\xBF'; sed 's/$/\r\n/' "$FIXTURES/codex-rollout.jsonl" | head -c -3; } >saved
    exits 0 notch feed saved
    cmp clean out
    [ ! -s err ]
    { printf '\xFF\xFE'; iconv -t UTF-16LE "$FIXTURES/codex-rollout.jsonl"; } >wide
    exits 2 notch feed wide
    has err wide UTF-16
}

test_malformed_lines_are_skipped_and_counted() {
    sed '3i {"cut":\nnot json' "$FIXTURES/codex-exec.jsonl" >log
    exits 0 notch feed log
    has err 'log: skipped 2 malformed lines, the first at line 3'
    same "$(jq .sessions[0].steps out)" 2
}

test_bad_input_to_feed_names_its_cause() {
    echo '{"a":1}' >other
    echo 'plain words' >words
    exits 2 notch feed other
    has err other --agent
    exits 2 notch feed words
    has err 'not a log'
    exits 2 notch feed missing
    has err missing 'No such file'
    exits 2 notch feed .
    has err folder
    exits 2 notch feed --agent clade other
    has err '"claude"'
    exits 2 notch feed --scenario
    has err LOG
    : >empty
    same "$(rows empty)" ''
}

test_a_huge_tool_result_closes_its_call() {
    head -n 3 "$FIXTURES/claude-transcript.jsonl" >log
    {
        printf '{"type":"user","message":{"content":[{"content":"'
        head -c 30000000 /dev/zero | tr '\0' x
        echo '","type":"tool_result","tool_use_id":"toolu_01"}]}}'
    } >>log
    same "$(field activity.kind log)" thinking
}

test_a_scenario_shortens_waits_and_keeps_the_story() {
    notch feed "$FIXTURES/codex-rollout.jsonl" --scenario --longest-wait 1500 >run.json
    same "$(jq -r '[.events[] | .session.status // (.remove | values | "gone")] | join(" ")' run.json)" \
        'working attention working done working gone working error'
    same "$(jq '[.events[].at] | [range(1; length) as $i | .[$i] - .[$i - 1]] | max' run.json)" 1500
}

# The rows that a scenario on stdin ends with, by id.
last_rows() {
    jq -S 'reduce .events[] as $event ({}; if $event.remove then del(.[$event.remove])
        elif $event.session then .[$event.session.id] += $event.session else . end)'
}

test_a_scenario_ends_with_the_rows_and_counts_of_the_state() {
    local log facts='[.id, .status, .title // "", .steps // 0, .subagents // 0, .approval.reason]'
    jq -nc 'range(1500) as $n | {session_id: "s\($n)"} + (
        {hook_event_name: "SubagentStart", agent_id: "a"}, {hook_event_name: "UserPromptSubmit"},
        ({hook_event_name: "PermissionRequest", agent_id: "a"} | select($n % 100 == 0)),
        ({hook_event_name: ("SubagentStop", "Stop")} + {agent_id: "a"} | select($n % 3 == 0)) |
        if .hook_event_name == "Stop" then del(.agent_id) else . end)' >crowd.jsonl
    head -n 300 crowd.jsonl >few.jsonl
    for log in few.jsonl crowd.jsonl "$FIXTURES"/{claude,codex,pi,opencode}-*.jsonl; do
        notch feed "$log" >state.json
        notch feed "$log" --scenario | last_rows >rows.json
        same "$log $(jq -c --slurpfile rows rows.json "[\$rows[0][.sessions[].id] | $facts]" state.json)" \
            "$log $(jq -c "[.sessions[] | $facts]" state.json)"
        [ "$log" = crowd.jsonl ] || same "$(jq length rows.json)" "$(jq .summary.total state.json)"
    done
    notch feed crowd.jsonl --scenario >crowd.json
    notch shot crowd.json -o crowd.png
}

test_hook_is_silent_and_succeeds_whatever_it_is_given() {
    local stop='{"hook_event_name":"Stop","session_id":"a"}'
    silent notch hook </dev/null
    silent notch hook claude <&-
    silent notch hook nobody --help -x <<<"$stop"
    silent notch hook claude <"$NOTCH"
    silent notch hook claude <<<'{"hook_event_name":7,"session_id":{}}'
    printf '%100000s' '' | tr ' ' '[' | sed 's/^/{"a":/' | silent notch hook pi
    [ ! -e "$STORE" ]
    : >file
    NOTCH_HOME=$PWD/file/notch silent notch hook claude <<<"$stop"
    NOTCH_HOME=/proc/notch NOTCH_SIMD=none silent notch hook claude <<<"$stop"
    (ulimit -f 0 && silent notch hook claude <<<"$stop")
    event Stop b
    same "$(rows)" b:done
}

test_a_hook_whose_stdin_stays_open_keeps_its_event() {
    local text
    mkfifo pipe
    exec 7<>pipe
    for text in '}' '\"}\\ ' "$(printf '\\"}%.0s' {1..70000})"; do
        rm -f "$STORE"
        printf '{"a":{"b":"%s"},\n"hook_event_name":"Stop","session_id":"a"}' "$text" >&7 &
        silent notch hook claude <pipe
        same "$(rows)" a:done
    done
}

test_secrets_are_masked_whichever_way_they_come() {
    local command='PGPASSWORD=hunter22 psql' masked='PGPASSWORD=*** psql'
    event UserPromptSubmit hook "\"prompt\":\"$command\""
    event PermissionRequest hook "\"tool_name\":\"Bash\",\"tool_input\":{\"command\":\"$command\"}"
    notch set script --status attention --title "$command" --detail "$command"
    mkdir -p "$CLAUDE_CONFIG_DIR/projects/p" "$DSH_HOME/state/agents-notch"
    jq -nc --arg text "$command" '{type: "user", sessionId: "log", message: {content: $text}},
        {type: "assistant", sessionId: "log", message: {content: [{type: "tool_use", id: "1",
         name: "AskUserQuestion", input: {question: $text}}]}}' >"$CLAUDE_CONFIG_DIR/projects/p/log.jsonl"
    jq -n --arg text "$command" '{wallMs: 9999999999999, sessions: [{id: "host", title: $text,
        status: "attention", approval: {reason: $text}}]}' >"$DSH_HOME/state/agents-notch/state.json"
    same "$(notch feed | jq -c '[.sessions[] | .title, .approval.reason] | [length, unique]')" "[8,[\"$masked\"]]"
    exits 1 grep -r hunter22 "$XDG_STATE_HOME"
}

test_the_first_releases_store_loses_its_secrets_and_nothing_else() {
    mkdir -p "${STORE%/*}"
    { sed 's/Fix the harvest totals/Use --token=hunter22/' "$FIXTURES/store-1.jsonl" | head -n 7
      echo '{"is":"end","id":"5f0c1a52-7d3e-4b8a-9c11-2e6f4a90b7d3","at":1790000000001,"status":"done"}'
    } | tee before >"$STORE"
    same "$(field title)" 'Use --token=***'
    same "$(tail -n +2 "$STORE")" "$(tail -n +2 before | sed 's/hunter22/***/')"
    same "$(head -n 1 "$STORE" | jq -c '[.version, .began]')" '[1,1790000000000]'
}

test_counts_include_what_falls_off_the_list() {
    local n
    mkdir -p "$CLAUDE_CONFIG_DIR/projects/p"
    notch set asks --status attention
    for n in {1..100}; do
        event UserPromptSubmit "hooked-$n"
        echo "{\"type\":\"user\",\"sessionId\":\"$n\",\"message\":{\"content\":\"go\"}}" \
            >"$CLAUDE_CONFIG_DIR/projects/p/$n.jsonl"
    done
    same "$(notch feed | jq -c '[(.sessions | length), (.summary | .attention, .working, .total)]')" '[40,1,200,201]'
}

test_a_parent_counts_its_teammates_in_a_schema_3_state() {
    mkdir -p "$DSH_HOME/state/agents-notch"
    jq -n '{schema: 3, wallMs: 9999999999999, sessions: ([{id: "lead", status: "attention"}] +
        (["working", "working", "done"] | to_entries |
         map({id: "mate\(.key)", status: .value, origin: "subagent", parentSession: "lead"})))}' \
        >"$DSH_HOME/state/agents-notch/state.json"
    same "$(notch feed | jq -c '[.sessions[].subagents]')" '[2,0,0,0]'
}

test_an_event_after_a_torn_write_is_kept() {
    event Stop a
    printf '{"is":"end","id":"to' >>"$STORE"
    event UserPromptSubmit b
    same "$(rows)" 'b:working a:done'
}

test_a_mangled_store_says_what_is_not_read() {
    notch set a --status error
    notch set b --status 'done'
    cp "$STORE" whole
    said() {
        exits 0 notch feed
        same "$(jq -r '[.sessions[].id] | join(" ")' out)" "$1"
        same "$(cat err)" "${2:+notch: $STORE: $2}"
    }
    sed 's/$/\r/' whole >"$STORE"
    said 'a b' ''
    sed '/"id":"a"/s/}$/,}/' whole >"$STORE"
    said b 'skipped 2 malformed or unfinished lines'
    head -c -1 whole >"$STORE"
    said a 'skipped 1 malformed or unfinished line'
    { echo '// mine' && cat whole; } >"$STORE"
    said '' "the first line is not the store's header, so no line is read"
    notch set c --status attention
    said 'c a b' ''
}

test_32_hooks_at_once_lose_no_event() {
    local writer call long
    long=$(printf /%0900d 0)
    for writer in $(seq 32); do
        for call in {1..12}; do
            event PreToolUse a "\"tool_use_id\":\"$writer-$call\",\"cwd\":\"$long\""
        done &
    done
    wait
    same "$(field steps)" 384
    [ "$(head -n 1 "$STORE" | jq .serial)" -gt 1 ]
}

test_the_store_is_private_and_holds_only_what_is_drawn() {
    umask 000
    event UserPromptSubmit ../../escape '"prompt":"The title\nsecret"'
    event UserPromptSubmit ../../escape '"prompt":"secret"'
    event PreToolUse ../../escape '"tool_name":"Bash","tool_input":{"command":"secret"}'
    event PostToolUse ../../escape '"tool_name":"Bash","tool_response":"secret"'
    event Stop ../../escape '"last_assistant_message":"secret"'
    same "$(field title)" 'The title'
    exits 1 grep -r secret "$HOME"
    same "$(cd "$XDG_STATE_HOME" && find . -mindepth 1 -printf '%p %m\n' | sort | xargs)" \
        './notch 700 ./notch/feed.jsonl 600 ./notch/feed.lock 600'
    same "$(head -n 1 "$STORE" | jq .version)" 1
}

test_a_later_releases_store_is_left_alone() {
    mkdir -p "${STORE%/*}"
    echo '{"version":2}' | tee before >"$STORE"
    silent event Stop a
    exits 2 notch set a --status 'done'
    has err 'format version 2'
    exits 2 notch feed
    has err 'format version 2'
    cmp before "$STORE"
}

test_the_agent_is_found_among_the_hooks_ancestors() {
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nsh -c "$NOTCH hook codex; true" <start\n$NOTCH feed >during\necho $$ >pid\n' >codex
    chmod +x codex
    head -n 1 "$FIXTURES/codex-hooks.jsonl" >start
    ./codex
    same "$(jq -r '.sessions[0] | "\(.status) \(.pid)"' during)" "working $(cat pid)"
    same "$(field status)" error
}

test_a_followed_stream_that_stops_short_fails() {
    notch feed --follow <"$FIXTURES/opencode-run.jsonl"
    same "$(field status)" 'done'
    head -n 3 "$FIXTURES/codex-exec.jsonl" | notch feed --follow
    same "$(field status)" error
}

test_set_and_dismiss() {
    notch set build --status working --title $'Release\nbuild' --detail link --steps 3
    same "$(notch feed | jq -c '.sessions[0] | [.title, .activity.label, .steps]')" '["Release build","link",3]'
    notch set build --status attention --detail 'Sign it?'
    notch set lint --status 'done'
    notch set docs --status error
    same "$(rows)" 'build:attention docs:error lint:done'
    same "$(field title) $(field approval.reason)" 'Release build Sign it?'
    notch dismiss docs
    same "$(rows)" 'build:attention lint:done'
    exits 2 notch dismiss lnt
    has err '"lint"'
    notch set docs --status error
    for name in $(seq 50); do notch set "$name" --status 'done'; done
    notch dismiss --all
    same "$(rows)" build:attention
    notch set build --status idle
    same "$(rows)" ''
    exits 2 notch set build
    has err --status
    exits 2 notch set build --status finished
    exits 2 notch dismiss
    has err --all
}

test_a_scripts_row_is_tied_to_its_own_run_alone() {
    sleep 60 &
    notch set build --status working --pid $!
    notch set build --status working --detail link
    same "$(field pid)" $!
    kill $!
    wait $! || true
    mkdir elsewhere
    (cd elsewhere && notch set build --status working)
    same "$(field status) $(field project)" 'working elsewhere'
}

test_titles_come_from_maestro_jean_and_codexs_index() {
    local jean=$XDG_DATA_HOME/com.jean.desktop/sessions/data/j1
    sed -n 2p "$FIXTURES/claude-hooks.jsonl" | notch hook claude
    mkdir -p "$MAESTRO_USER_DATA" moved "$jean" "$CODEX_HOME"
    echo "{\"customSyncPath\":\"$PWD/moved\"}" >"$MAESTRO_USER_DATA/maestro-bootstrap.json"
    cp "$FIXTURES/maestro-sessions.json" moved
    same "$(field title) $(field status)" 'Harvest tab working'
    rm -r moved
    sleep 0.03 # a file's time is coarse
    cp "$FIXTURES/jean-metadata.json" "$jean/metadata.json"
    same "$(field title) $(field status)" 'Harvest in Jean attention'
    echo '{"hook_event_name":"Stop","session_id":"c"}' | notch hook codex
    printf '{"id":"c","thread_name":"%s"}\n' First Last >"$CODEX_HOME/session_index.jsonl"
    same "$(notch feed | jq -r '.sessions[1].title')" Last
}

test_config_changes_only_what_it_is_asked_to() {
    local file=$XDG_STATE_HOME/notch/settings.json
    same "$(notch config | jq .scale)" 1
    exits 0 notch config anchor=TOP-RIGHT scale=9 screen=2
    has err 'scale goes from 0.75 to 2'
    same "$(jq -c . "$file")" '{"version":1,"anchor":"top-right","scale":2,"screen":"2"}'
    same "$(notch feed | jq -r .settings.anchor)" top-right
    sed -i '1a // mine' "$file"
    notch config scale= showDone=false >out
    same "$(jq -c '[.scale, .showDone]' out)" '[1,false]'
    has "$file" '// mine'
    cp "$file" before
    exits 2 notch config opacity=0.5 ancor=top-left
    has err '"anchor"'
    exits 2 notch config alerts=loud
    exits 2 notch config scale
    has err KEY=VALUE
    cmp before "$file"
    echo '{"scale":' >"$file"
    exits 2 notch config scale=1
    has err settings.json line
    exits 2 notch feed
}

test_hide_takes_sessions_out_of_the_list_and_the_counts() {
    local rules left
    mkdir -p "$HOME/scratch/deep" "$HOME/scratchpad" "$DSH_HOME/state/agents-notch"
    event UserPromptSubmit a "\"cwd\":\"$HOME/scratch/deep\",\"prompt\":\"Étude, nightly build\""
    event PermissionRequest a '"agent_id":"kid","agent_type":"Explore","tool_name":"Bash"'
    (cd "$HOME/scratchpad" && notch set b --status working)
    printf '%s' '{"wallMs":9999999999999,"sessions":[{"id":"c","status":"done","cwd":"C:\\Work\\Ledger"}]}' \
        >"$DSH_HOME/state/agents-notch/state.json"
    while IFS='|' read -r rules left; do
        (cd "$HOME/scratch" && notch config "hide=$rules" >/dev/null)
        same "$rules: $(notch feed | jq -r '"\([.sessions[].id] | sort | join(" ")) \(.summary.total)"')" \
            "$rules: $left $(wc -w <<<"$left")"
    done <<-EOF
		folder:~/scratch|b c
		$HOME/scratch/|b c
		.|b c
		~/scr*|c
		folder:deep,folder:c:/work|b
		folder:/scratch,folder:edger|a a:kid b c
		title:éTUDE*build|b c
		["title:Étude, nightly"]|b c
		nightly, ledger|b
		claude,agent:dsh|b
		agent:set|a a:kid c
		|a a:kid b c
	EOF
    same "$(notch config hide=pi,title:x | jq -c .hide)" '["pi","title:x"]'
    exits 2 notch config hide=agent:clade
    has err hide '"claude"'
    exits 2 notch config hide=title:
    same "$(notch config | jq -c .hide)" '["pi","title:x"]'
}

test_a_row_that_works_or_waits_can_be_dismissed_until_its_next_step() {
    event UserPromptSubmit a
    event PermissionRequest b '"tool_name":"Bash"'
    notch dismiss a b
    same "$(rows)" ''
    event PreToolUse a '"tool_name":"Bash"'
    same "$(rows)" a:working
}

test_a_run_and_this_machine_can_be_drawn() {
    head -n 10 "$FIXTURES/claude-transcript.jsonl" | notch feed - --scenario >run.json
    same "$(notch inspect run.json --open | jq -r '.elements[] | select(.name == "headline.title").text')" \
        'Correct the harvest totals'
    notch record - --fps 5 -o run.gif <run.json
    same "$(head -c 6 run.gif)" GIF89a
    notch shot --open -o before.png
    notch set build --status error
    notch shot --open -o after.png
    exits 1 notch diff before.png after.png
}
