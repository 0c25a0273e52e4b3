#include <string.h>

#include "platform/feed/live_feed.h"
#include "platform/feed/settings.h"
#include "platform/os/output.h"
#include "platform/os/system.h"
#include "raster/base/utf8.h"
#include "rig/cli/report.h"
#include "rig/image/png.h"
#include "rig/render/backdrop.h"
#include "rig/render/still.h"

typedef struct {
    StillOptions still;
    const char *output;
} Options;

static const Field fields[] = {
    {FIELD("output", Options, output, FIELD_STRING), .value_name = "OUT",
     .help = "NAME.png, NAME.svg, or - for a PNG on stdout"},
};

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && text_equal_any_case(dot, extension);
}

static bool check_output(const Options *options, Error *error)
{
    static const char *const others[] = {".gif", ".jpg",  ".jpeg", ".webp",
                                         ".mp4", ".webm", ".json"};
    const char *path = options->output, *backdrop = options->still.draw.backdrop;
    if (!*path) return error_set(error, "shot needs -o OUT.png or -o OUT.svg");
    if (text_equal(path, "-") && stream_is_terminal(stdout))
        return error_set(error, "a PNG is not for a terminal; pipe it, or give -o OUT.png");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (has_extension(path, others[i]))
            return error_set(error, "%s: shot writes a PNG or an SVG; record writes animations",
                             path);
    return !has_extension(path, ".svg") || !backdrop_is_file(backdrop) ||
           error_set(error, "%s: an SVG's backdrop is none, light, dark, checker or a colour",
                     path);
}

static bool write_still(const char *path, const Still *still, Error *error)
{
    if (!has_extension(path, ".svg"))
        return png_write(path, camera_draw(still->camera, still->time_us, NULL), error);
    Buffer file = {0};
    svg_encode(&file, camera_vectors(still->camera, still->time_us));
    bool ok = output_whole_file(path, file.bytes, file.length, error);
    buffer_free(&file);
    return ok;
}

/* The feed's state, timed so that the scenario's end, where a still is taken, is now. */
static const Scenario *this_machine_now(Arena *arena, Error *error)
{
    const State *state = live_feed_snapshot(arena, report_warnings(), error);
    if (!state) return NULL;
    Scenario scenario = scenario_of_state(arena, state);
    scenario.now_ms = clock_wall_ms() - scenario.end_ms;
    return arena_copy(arena, &scenario, 1, sizeof scenario);
}

static ExitCode run(const Invocation *call, Error *error)
{
    Options *options = call->options;
    if (!check_output(options, error)) return EXIT_BAD_INPUT;
    const char *path = call->operand_count ? call->operands[0] : NULL;
    const Scenario *live = path ? NULL : this_machine_now(call->arena, error);
    if (!path && !live) return EXIT_BAD_INPUT;
    const char *design = NULL;
    if (live && !options->still.draw.design.count) {
        if (!(design = settings_design(call->arena, error))) return EXIT_BAD_INPUT;
        options->still.draw.design = (DesignNames){&design, 1};
    }
    Still still;
    bool ok = still_open(&still, path, live, &options->still, error) &&
              write_still(options->output, &still, error);
    still_close(&still);
    return exit_for(ok);
}

const Command command_shot = {
    .name = "shot",
    .section = SECTION_DRAW,
    .rank = 1,
    .operands = "[INPUT] -o OUT",
    .summary = "Draw one frame as a PNG or an SVG.",
    .details = "INPUT is a state file, a scenario, or - for stdin. With none, the picture is\n"
               "what the overlay would show now.",
    .example = "notch shot state.json --open --scale 2 -o board.png",
    .most_operands = 1,
    .options_bytes = sizeof(Options),
    .sets = {{&(const Table){FIELDS(fields)}}, STILL_OPTION_SETS},
    .idle = (const char *const[]){OPTIONS_OF_RECORDINGS, NULL},
    .run = run,
};
