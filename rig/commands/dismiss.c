#include "board/feed/translator.h"
#include "platform/dsh/host.h"
#include "platform/feed/live_feed.h"
#include "platform/os/system.h"
#include "raster/base/suggest.h"
#include "raster/base/utf8.h"
#include "rig/cli/command.h"
#include "rig/cli/report.h"

typedef struct {
    bool all;
} DismissOptions;

static const Field fields[] = {
    {FIELD("all", DismissOptions, all, FIELD_BOOL), .help = "every row that is done or has failed"},
};
static const Table table = {FIELDS(fields)};

static bool dismiss_row(LiveFeed *feed, const Session *row, Error *error)
{
    if (!host_retires(row)) return live_feed_dismiss(feed, row->id, clock_wall_ms(), error);
    return host_dismiss(live_feed_state(feed)->finished_url, row->id, error);
}

static bool dismiss_named(LiveFeed *feed, const char *typed, Error *error)
{
    const State *state = live_feed_state(feed);
    SessionId id = session_id_of(typed);
    Suggestion nearest = {.typed = typed};
    for (size_t i = 0; i < state->sessions.count; i++) {
        const Session *row = &state->sessions.items[i];
        if (text_equal(row->id, id.text)) return dismiss_row(feed, row, error);
        suggestion_offer(&nearest, row->id);
    }
    if (live_feed_knows(feed, id.text))
        return live_feed_dismiss(feed, id.text, clock_wall_ms(), error);
    return error_set(error, "no row has the id \"%.200s\"; %s", typed,
                     suggestion_advice(&nearest).text);
}

/* Rows past the cap move up as others leave. The host's leave in its own time. */
static bool dismiss_finished(LiveFeed *feed, Error *error)
{
    for (bool is_first = true; is_first || live_feed_refresh(feed, clock_wall_ms());
         is_first = false) {
        const State *state = live_feed_state(feed);
        size_t count = 0;
        for (size_t i = 0; i < state->sessions.count; i++) {
            const Session *row = &state->sessions.items[i];
            if (!session_has_ended(row) || (!*row->source && !is_first)) continue;
            if (!dismiss_row(feed, row, error)) return false;
            count++;
        }
        if (!count) break;
    }
    return true;
}

static ExitCode run(const Invocation *call, Error *error)
{
    const DismissOptions *options = call->options;
    if (options->all == (call->operand_count > 0))
        return exit_for(error_set(error, "name the rows to dismiss, or give --all, but not both"));
    LiveFeed *feed = live_feed_create(NULL, NULL, report_warnings());
    live_feed_refresh(feed, clock_wall_ms());
    bool ok = !options->all || dismiss_finished(feed, error);
    for (size_t i = 0; ok && i < call->operand_count; i++)
        ok = dismiss_named(feed, call->operands[i], error);
    live_feed_destroy(feed);
    return exit_for(ok);
}

const Command command_dismiss = {
    .name = "dismiss",
    .section = SECTION_LIVE,
    .rank = 50,
    .operands = "ID... | --all",
    .summary = "Hide rows until their sessions work again.",
    .details = "`notch feed` lists the ids.",
    .example = "notch dismiss build\nnotch dismiss --all",
    .most_operands = ANY_NUMBER,
    .options_bytes = sizeof(DismissOptions),
    .sets = {{.table = &table}},
    .run = run,
};
