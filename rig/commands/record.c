#include <string.h>

#include "platform/os/files.h"
#include "platform/os/system.h"
#include "raster/base/caps.h"
#include "raster/base/utf8.h"
#include "rig/cli/report.h"
#include "rig/image/apng.h"
#include "rig/image/gif.h"
#include "rig/image/raw.h"
#include "rig/image/sequence.h"
#include "rig/image/sprites.h"
#include "rig/image/video.h"
#include "rig/render/playback.h"

typedef struct {
    PlaybackOptions playback;
    const char *output;
    int32_t plays, columns, most_kb;
} Options;

static const Field fields[] = {
    {FIELD("output", Options, output, FIELD_STRING), .value_name = "OUT",
     .help = "NAME.gif, .apng, .webp, .mp4, .webm, .png for a sprite sheet, FOLDER/ or -"},
    {FIELD("plays", Options, plays, FIELD_INT), .max = UINT16_MAX, .fallback = -1,
     .value_name = "N", .help = "how often a GIF, APNG, WebP or sheet plays; default 0, for ever"},
    {FIELD("max-kb", Options, most_kb, FIELD_INT), .max = INT32_MAX, .fallback = -1,
     .value_name = "N",
     .help = "keep a GIF under N kB; default 128 for a solo of up to 128 x 128, else 0: no limit"},
    {FIELD("columns", Options, columns, FIELD_INT), .min = 1, .max = CAP_FRAMES, .value_name = "N",
     .help = "frames in each row of a sprite sheet; default near a square"},
};

typedef struct {
    const char *extension;
    bool (*write)(Recording recording, Error *error);
    const char *backdrop;
    bool counts_plays;
} Format;

static bool write_gif(Recording recording, Error *error)
{
    if (recording.timing.fps > GIF_MOST_FPS)
        report("a GIF plays at most %d frames a second: writing %d fps, not %g", GIF_MOST_FPS,
               GIF_MOST_FPS, recording.timing.fps);
    return gif_write(recording, error);
}

static bool write_raw(Recording recording, Error *error)
{
    Buffer line = {0};
    video_add_ffmpeg_line(&line, recording);
    report("writing raw RGBA; for a video, pipe it into:");
    fprintf(stderr, "%s\n", line.bytes);
    buffer_free(&line);
    if (stream_is_terminal(stdout))
        return error_set(error, "stdout is a terminal, not a pipe or a file");
    return raw_write(recording, error);
}

static const Format raw = {.write = write_raw}, sequence = {.write = sequence_write};
static const Format named[] = {
    {".gif", write_gif, "light", .counts_plays = true},
    {".apng", apng_write, .counts_plays = true},
    {".webp", webp_write, .counts_plays = true},
    {".png", sprites_write, .counts_plays = true},
    {".mp4", mp4_write, "light"},
    {".webm", webm_write},
};

static const Format *format_of(const char *path, Error *error)
{
    static const char choices[] = "NAME.gif, .apng, .webp, .mp4, .webm, .png (a sprite sheet), "
                                  "FOLDER/ (PNG frames) or - (raw RGBA)";
    const char *name = path_name(path), *extension = strrchr(name, '.');
    if (text_equal(path, "-")) return &raw;
    if (*path && (!*name || file_info(path).kind == FILE_FOLDER)) return &sequence;
    for (size_t i = 0; extension && i < COUNT_OF(named); i++)
        if (text_equal_any_case(extension, named[i].extension)) return &named[i];
    if (*path)
        error_set(error, "%s: OUT must be %s", path, choices);
    else
        error_set(error, "say where to record: -o %s", choices);
    return NULL;
}

static bool check_options(const Options *options, const Format *format, Error *error)
{
    if (options->playback.run.shard.count > 1 && format != &sequence)
        return error_set(error, "--shard needs a folder of frames: -o FOLDER/");
    if (options->columns && format->write != sprites_write)
        return error_set(error, "--columns needs a sprite sheet: -o NAME.png");
    if (options->most_kb >= 0 && format->write != write_gif)
        return error_set(error, "--max-kb needs a GIF: -o NAME.gif");
    return options->plays < 0 || format->counts_plays ||
           error_set(error, "--plays needs a format that counts them: .gif, .apng, .webp or .png");
}

/* Chat programs take an emoji of up to 128 pixels and 128 kB. That limit is only an aim, and one
 * that is given is a demand. */
static bool keep_gif_small(const Options *options, Recording *recording, Error *error)
{
    enum { EMOJI_SIDE = 128, EMOJI_KB = 128 };
    const DrawOptions *draw = &options->playback.draw;
    bool is_emoji = framing_has_solo(&options->playback.framing) &&
                    maxi(recording->film->width, recording->film->height) <= EMOJI_SIDE;
    int most_kb = options->most_kb >= 0 ? options->most_kb : is_emoji * EMOJI_KB;
    bool keeps_rate = draw->given & table_bit(&draw_options_table, offsetof(DrawOptions, fps));
    if (!most_kb) return true;
    if (gif_fit_under(recording, 1000 * (size_t)most_kb, keeps_rate)) {
        if (recording->timing.fps < draw->fps || recording->colors < GIF_MOST_COLORS)
            report("to stay under %d kB, the GIF has %.3g fps and %d colours; see --max-kb",
                   most_kb, recording->timing.fps, recording->colors);
        return true;
    }
    error_set(error, "%s: this does not fit in %d kB; lower --ms, --size%s", recording->path,
              most_kb, keeps_rate ? " or --fps" : " or --scale");
    if (options->most_kb < 0) report("%s", error->text);
    return options->most_kb < 0;
}

static ExitCode run(const Invocation *call, Error *error)
{
    const Options *options = call->options;
    const Format *format = format_of(options->output, error);
    if (!format || !check_options(options, format, error)) return EXIT_BAD_INPUT;
    /* A lone element is a sticker, which a GIF can cut out. */
    const char *backdrop =
        framing_has_solo(&options->playback.framing) && format->write == write_gif
            ? NULL
            : format->backdrop;
    Playback playback;
    bool ok = playback_open(&playback, call->operands[0], &options->playback, backdrop, error);
    playback.recording.path = options->output;
    playback.recording.plays = maxi(options->plays, 0);
    playback.recording.columns = options->columns;
    if (ok && format->write == write_gif) ok = keep_gif_small(options, &playback.recording, error);
    ok = ok && format->write(playback.recording, error);
    playback_close(&playback);
    return exit_for(ok);
}

const Command command_record = {
    .name = "record",
    .section = SECTION_DRAW,
    .rank = 2,
    .operands = "INPUT -o OUT",
    .summary = "Record an animation, a video, a sprite sheet or frames.",
    .details = "The canvas is the input's largest window, with each frame at its top centre.\n"
               "A GIF or MP4 has a light backdrop unless told otherwise, and a GIF at most 50\n"
               "fps. MP4, WebM and WebP need ffmpeg. A sprite sheet gets NAME.json beside it. A\n"
               "folder gets f0000.png and on, listed in frames.tsv. With -o - an ffmpeg line\n"
               "that reads the frames goes to stderr. The bytes do not depend on --jobs.",
    .example = "notch record scenario.json --scale 2 -o notch.gif",
    .least_operands = 1,
    .most_operands = 1,
    .options_bytes = sizeof(Options),
    .sets = {{.table = &(const Table){FIELDS(fields)}},
             {PLAYBACK_DRAW_OPTIONS},
             {PLAYBACK_FRAMING},
             {PLAYBACK_RUN_OPTIONS}},
    .run = run,
};
