#include <errno.h>
#include <inttypes.h>

#include "board/feed/replay.h"
#include "platform/feed/hook.h"
#include "platform/feed/live_feed.h"
#include "platform/os/files.h"
#include "platform/os/folders.h"
#include "platform/os/output.h"
#include "platform/os/shared_file.h"
#include "raster/base/caps.h"
#include "raster/base/utf8.h"
#include "rig/cli/command.h"
#include "rig/cli/report.h"

typedef struct {
    const char *agent;
    bool scenario, follow, json;
    int64_t now_ms, longest_wait_ms;
} FeedOptions;

static const Field fields[] = {
    {FIELD("agent", FeedOptions, agent, FIELD_STRING), .value_name = "NAME",
     .help = "whose logs they are: claude, codex, gemini, pi, opencode or dsh"},
    {FIELD("scenario", FeedOptions, scenario, FIELD_BOOL),
     .help = "print the whole run as a scenario, for `record`"},
    {FIELD("longest-wait", FeedOptions, longest_wait_ms, FIELD_LONG), .min = 1,
     .max = (double)CAP_TIME_MS, .fallback = 2000, .value_name = "MS",
     .help = "in a scenario, shorten longer waits to this"},
    {FIELD("now", FeedOptions, now_ms, FIELD_LONG), .max = (double)CAP_INTEGER,
     .value_name = "EPOCH_MS", .help = "the logs as of this time, not of their last event"},
    {FIELD("follow", FeedOptions, follow, FIELD_BOOL),
     .help = "show the running agent whose output is stdin on the notch"},
    {FIELD("json", FeedOptions, json, FIELD_BOOL)},
};
static const Table table = {FIELDS(fields)};

/* A log's file is open only while it is read, so there may be more logs than descriptors. */
typedef struct {
    SignalStream source;
    const char *path;
    FILE *stream;
    int64_t offset;
    bool stays_open;
    int failure;
    char first_byte;
} Log;

static int64_t read_log(void *context, char *bytes, size_t most)
{
    Log *log = context;
    if (!log->stream) {
        log->stream = text_equal(log->path, "-") ? stdin : file_open_read(log->path);
        if (log->stream && log->offset) stream_seek(log->stream, log->offset);
    }
    int64_t got = log->stream ? stream_read_some(log->stream, bytes, most) : -1;
    if (got < 0) log->failure = errno;
    if (got > 0 && !log->offset) log->first_byte = bytes[0];
    if (got > 0) log->offset += got;
    if (log->stream && !log->stays_open) {
        fclose(log->stream);
        log->stream = NULL;
    }
    return got;
}

static bool open_log(Log *log, const char *path, const Agent *agent, bool is_alone, Error *error)
{
    FileKind kind = text_equal(path, "-") ? FILE_SPECIAL : file_info(path).kind;
    if (kind == FILE_MISSING) return error_set(error, "%s: %s", path, strerror(errno));
    if (kind == FILE_FOLDER) return error_set(error, "%s: this is a folder, not a file", path);
    log->path = path;
    log->stays_open = is_alone || kind == FILE_SPECIAL;
    log->source.lines = (Lines){.read = read_log, .context = log, .mode = LINES_ALL};
    log->source.translator.agent = agent;
    return true;
}

static bool judge_log(const Log *log, Error *error)
{
    const SignalStream *source = &log->source;
    const char *label = file_label(log->path);
    if (log->failure) return error_set(error, "%s: %s", label, strerror(log->failure));
    if (!source->translator.speaker && log->offset > source->line_count * 2) {
        if (log->first_byte == '\xFF' || log->first_byte == '\xFE')
            return error_set(error, "%s: this is UTF-16; save it as UTF-8", label);
        return error_set(
            error, "%s: %s", label,
            source->translator.objects
                ? "no line is in a format that notch knows; name the agent with --agent"
                : "this is not a log, which has one JSON object on each line");
    }
    if (source->malformed)
        report("%s: skipped %" PRId64 " malformed line%s, the first at line %" PRId64, label,
               source->malformed, source->malformed == 1 ? "" : "s", source->first_malformed_line);
    return true;
}

static bool print_scenario(const Scenario *scenario, Error *error)
{
    Buffer text = {0};
    scenario_write(&text, scenario);
    bool ok = output_whole_file("-", text.bytes, text.length, error);
    buffer_free(&text);
    return ok;
}

static bool replay(const Invocation *call, const Agent *agent, Error *error)
{
    const FeedOptions *options = call->options;
    Arena *arena = call->arena;
    size_t count = call->operand_count;
    Log *logs = ARENA_NEW(arena, Log, count);
    SignalStream **sources = ARENA_NEW(arena, SignalStream *, count);
    for (size_t i = 0; i < count; i++) {
        if (!open_log(&logs[i], call->operands[i], agent, count == 1, error)) return false;
        sources[i] = &logs[i].source;
    }
    RowRules rules = {.home = user_folder(arena, FOLDER_HOME)};
    Scenario scenario = {0};
    const State *state = NULL;
    if (options->scenario)
        scenario = replay_scenario(sources, count, &rules, options->longest_wait_ms, arena);
    else
        state = replay_state(sources, count, &rules, options->now_ms, arena);

    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        if (logs[i].stream && logs[i].stream != stdin) fclose(logs[i].stream);
        ok = ok && judge_log(&logs[i], error);
    }
    if (ok && state) print_json(state_write(state));
    return ok && (state || print_scenario(&scenario, error));
}

static bool print_this_machine(const Invocation *call, Error *error)
{
    const FeedOptions *options = call->options;
    if (options->scenario || options->now_ms || *options->agent)
        return error_set(error, "--scenario, --now and --agent need a LOG, or - for stdin");
    const State *state = live_feed_snapshot(call->arena, report_warnings(), error);
    if (state) print_json(state_write(state));
    return state != NULL;
}

static ExitCode run(const Invocation *call, Error *error)
{
    const FeedOptions *options = call->options;
    const Agent *agent = *options->agent ? agent_named(options->agent, error) : NULL;
    if (*options->agent && !agent) return EXIT_BAD_INPUT;
    if (!options->scenario && option_was_given(call, "longest-wait"))
        report("--longest-wait changes nothing without --scenario");
    if (options->scenario && options->now_ms)
        return exit_for(error_set(error, "--now is for a state, not for --scenario"));
    if (options->follow && (options->scenario || options->now_ms || call->operand_count))
        return exit_for(error_set(error, "--follow reads stdin, and takes only --agent"));
    if (options->follow) return exit_for(hook_follow_stream(agent, stdin, error));
    return exit_for(call->operand_count ? replay(call, agent, error)
                                        : print_this_machine(call, error));
}

const Command command_feed = {
    .name = "feed",
    .section = SECTION_LIVE,
    .rank = 30,
    .operands = "[LOG...]",
    .summary = "Print the state of agents' logs, or of this machine now.",
    .details = "A LOG is a session's transcript, an agent's JSON output or a list of its hook\n"
               "events; - is stdin. Its format is recognised. A malformed line is skipped and\n"
               "counted.",
    .example = "notch feed\n"
               "notch feed session.jsonl --scenario | notch record - -o run.gif\n"
               "codex exec --json 'fix the build' | notch feed --follow",
    .most_operands = ANY_NUMBER,
    .options_bytes = sizeof(FeedOptions),
    .sets = {{.table = &table}},
    .run = run,
};
