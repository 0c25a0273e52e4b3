# shellcheck shell=bash
# Time and peak memory of each drawing command as a whole process, on small and large inputs.
source tests/bench/processes.bash

# busy SECONDS: twelve sessions change, and the pointer roams and scrolls, an event every 60 ms.
busy() {
    jq -n --argjson ms "$(($1 * 1000))" '{now: 1790000000000, ms: $ms, events: [range($ms / 60) as $i
        | {at: ($i * 60)} + if $i % 50 == 49 then {pointer: (if $i % 400 < 100 then [330, 0] else null end)}
            elif $i % 50 == 24 then {wheel: ($i % 4 - 1)}
            else {session: {id: "s\($i * 7 % 12)", title: "Task number \($i * 7 % 12)", steps: $i,
                status: (["working", "working", "done", "working", "attention", "working", "error"]
                    [(($i + $i * 7 % 12 * 97) / 300 | floor) % 7]),
                activity: {kind: "tool", label: "Read file_\($i).c"}}} end]}'
}

sessions 4 "Fix the flaky upload test" >small.json
sessions 1000 "One of very many" >thousand.json
sessions 10 "$(printf '把会话存储迁移到新的模式并修复セッションの保存先を移行する세션 저장소 이전%.0s' {1..30})" >cjk.json
busy "$(amount 10 1)" >short.json
busy "$(amount 60 1)" >minute.json
busy "$(amount 600 2)" >long.json

# row RUNS NAME ARGUMENT...: one run under `time` for the memory, and more if it is brief.
row() {
    local runs=$1 name=$2 start ms
    shift 2
    start=${EPOCHREALTIME/[.,]/}
    command time -f %M -o peak ./notch "$@" >/dev/null 2>log || (($? == 1)) || { cat log >&2 && exit 1; }
    ms="[$((${EPOCHREALTIME/[.,]/} - start))e-3]"
    ((runs == 1)) || ms=$(best_ms 1 "$runs" "./notch ${*@Q}")
    jq -n --arg name "$name" --argjson ms "$ms" --argjson kb "$(cat peak)" \
        '{job: $name, ms: $ms[0], peak_mb: ($kb / 1024)}'
    rm -rf out
}

stills() {
    row 20 "shot, tab" shot small.json -o out/a.png
    row 20 "shot, board" shot small.json --open -o out/a.png
    row 3 "shot, board, scale 8" shot small.json --open --scale "$(amount 8 2)" -o out/a.png
    row 5 "shot, long CJK titles" shot cjk.json --open -o out/a.png
    row 5 "shot, 1,000 sessions" shot thousand.json --open -o out/a.png
    row 5 "shot, end of ten minutes" shot long.json --open -o out/a.png
    row 20 "probe" probe small.json --open headline.bot 330,10
    row 5 "probe, end of ten minutes" probe long.json --open headline.bot
    row 20 "inspect" inspect small.json --open
    row 5 "inspect, long CJK titles" inspect cjk.json --open
    row 5 "inspect, 1,000 sessions" inspect thousand.json --open
}

recordings() {
    local out
    for out in out/a.gif out/a.apng out/ -; do
        row 2 "record ${out#out/a.}, board, 2.6 s" record small.json --open --ms "$(amount 2600 60)" -o $out
    done
    row 1 "record gif, board, scale 8, 0.5 s" record small.json --open --scale 8 --ms "$(amount 500 20)" -o out/a.gif
    row 2 "record gif, long CJK titles" record cjk.json --open -o out/a.gif
    row 2 "record gif, 1,000 sessions" record thousand.json --open -o out/a.gif
    row 5 "hash, board, 2.6 s" hash small.json --open
}

# round VARIANTS: three seconds of a session finishing, in that many greens.
round() {
    jq -n --argjson count "$1" '{input: "fixtures/scenarios/finish.json", open: true, crop: "headline.bot",
        scale: 2, ms: 3000, variants: [range($count) | {name: "v\(.)", set: {"palette.done": "#22C5\(. + 10)"}}]}'
}

design_tools() {
    round "$(amount 6 2)" >six.json
    round "$(amount 24 2)" >many.json
    row 2 "round, 6 variants of 3 s" round six.json -o out
    row 1 "round, 24 variants of 3 s" round many.json -o out
    row 1 "lint, finish" lint fixtures/scenarios/finish.json
    row 1 "lint, a busy minute of the board" lint minute.json --open
}

# growth NAME ARGUMENT...: ten seconds against ten minutes of 10,000 events.
growth() {
    local name=$1
    shift
    { row 1 "" "$@" short.json && row 1 "" "$@" long.json; } | jq -s --arg name "$name" '
        {job: $name, short_ms: .[0].ms, long_ms: .[1].ms, time_ratio: (.[1].ms / .[0].ms),
            short_mb: .[0].peak_mb, long_mb: .[1].peak_mb, memory_ratio: (.[1].peak_mb / .[0].peak_mb)}'
}

# threads NAME ARGUMENTS: two processes that each do the job, against two threads doing it twice.
threads() {
    local one="./notch $2 minute.json"
    best_ms 2 1 "sh -c '${one//@/a} --jobs 1 & ${one//@/b} --jobs 1; wait'" "${one//@/a} --jobs 2" |
        jq --arg name "$1" '{job: $name, two_processes_ms: .[0], two_threads_ms: (2 * .[1]), share: (.[0] / 2 / .[1])}'
}

{ stills; recordings; design_tools; } | jq -s . >processes.json
show "Whole processes, on all cores" <processes.json

{
    growth "hash" hash
    growth "record gif" record -o out/a.gif
    growth "record apng, 5 fps" record --fps 5 -o out/a.apng
    growth "record frames, 2 fps" record --fps 2 -o out/
} | jq -s . >growth.json
show "Sixty times the length" <growth.json

{
    threads "hash" "hash"
    threads "record gif" "record -o out/@.gif"
    threads "hash, open at scale 2" "hash --open --scale 2"
    threads "record gif, open" "record --open -o out/@.gif"
    threads "record apng, open" "record --open -o out/@.apng"
    threads "record frames, 5 fps" "record --fps 5 -o out/@/"
} | jq -s . >threads.json
show "Two threads against two processes" <threads.json

jq -s '{processes: .[0], growth: .[1], threads: .[2]}' processes.json growth.json threads.json
