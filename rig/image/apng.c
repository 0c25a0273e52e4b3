/* Each frame is the rectangle that changed. If all that changed is opaque, the rest of it is left
 * transparent, which costs almost nothing. A few frames from across the film choose the codes:
 * one for such frames, and one for the others. */
#include "rig/image/apng.h"

#include <stdlib.h>

#include "raster/base/memory.h"
#include "rig/image/changes.h"
#include "rig/image/png/chunks.h"
#include "rig/image/png/delta.h"

enum { DISPOSE_NONE = 0, BLEND_SOURCE = 0, BLEND_OVER = 1 };

/* With fewer pixels to code than this, a frame does better without a table of its own. */
enum { FEW_PIXELS = 200, SAMPLE_FRAMES = 8 };

typedef struct {
    Surface changed;         /* the pixels that changed; between frames, all transparent */
    DeflateTally tallies[2]; /* by Change.opaque, as are the fitted codes */
} ApngWorker;

typedef struct {
    Recording recording;
    size_t frame_count;
    uint32_t ticks_per_second;
    ApngWorker *workers;
    DeflateCode fitted[2], fixed;
} Animation;

typedef struct {
    PixelRect bounds;
    int64_t count;
    bool opaque; /* every pixel that changed is */
} Change;

/* A whole rate divides the second exactly. */
static uint32_t ticks_per_second(double fps)
{
    return fps == floor(fps) ? UINT16_MAX / (uint32_t)fps * (uint32_t)fps : 1000;
}

static int64_t start_tick(const Animation *animation, size_t index)
{
    Timing timing = animation->recording.timing;
    double seconds =
        index < animation->frame_count ? (double)index / timing.fps : timing_play_ms(timing) / 1000;
    return (int64_t)floor(seconds * animation->ticks_per_second + 0.5);
}

static void add_header(Buffer *out, const Animation *animation)
{
    png_add_start(out, animation->recording.film->width, animation->recording.film->height);
    size_t start = png_begin_chunk(out, "acTL");
    png_add_number(out, (uint32_t)animation->frame_count, 4);
    png_add_number(out, (uint32_t)animation->recording.plays, 4);
    png_end_chunk(out, start);
}

static void add_frame_control(Buffer *out, const Animation *animation, size_t index, Change change)
{
    int64_t ticks = start_tick(animation, index + 1) - start_tick(animation, index);
    size_t start = png_begin_chunk(out, "fcTL");
    png_add_number(out, index ? 2 * (uint32_t)index - 1 : 0, 4);
    png_add_number(out, (uint32_t)pixels_width(change.bounds), 4);
    png_add_number(out, (uint32_t)pixels_height(change.bounds), 4);
    png_add_number(out, (uint32_t)change.bounds.x0, 4);
    png_add_number(out, (uint32_t)change.bounds.y0, 4);
    png_add_number(out, (uint32_t)max64(ticks, 1), 2);
    png_add_number(out, animation->ticks_per_second, 2);
    png_add_number(out, DISPOSE_NONE, 1);
    png_add_number(out, change.opaque ? BLEND_OVER : BLEND_SOURCE, 1);
    png_end_chunk(out, start);
}

/* Also copies the pixels that changed to the worker's `changed`. */
static Change find_change(const Animation *animation, const PipelineFrame *frame)
{
    Surface *changed = &animation->workers[frame->worker].changed;
    if (!changed->pixels) *changed = surface_create(frame->picture->width, frame->picture->height);
    Change change = {0};
    uint32_t common = UINT32_MAX;
    for (Changes row = {.frame = frame}; changes_next(&row);) {
        uint32_t *pixels = surface_row(changed, row.y) + row.x;
        for (uint64_t marks = row.marks; marks; marks &= marks - 1, change.count++)
            common &= pixels[__builtin_ctzll(marks)] = row.now[__builtin_ctzll(marks)];
        change.bounds = pixels_union(change.bounds, changes_bounds(&row, row.marks));
    }
    change.opaque = common >> 24 == 255 && frame->index > 0;
    if (frame->index == 0) change.bounds = surface_bounds(frame->picture);
    /* A frame cannot be empty. */
    if (pixels_are_empty(change.bounds)) change.bounds = (PixelRect){0, 0, 1, 1};
    if (!change.opaque)
        change.count = (int64_t)pixels_width(change.bounds) * pixels_height(change.bounds);
    return change;
}

/* Appends the frame's stream, in the code that suits it, or else tallies it. */
static void compress(Buffer *out, const Animation *animation, const PipelineFrame *frame,
                     Change change, bool tallies)
{
    ApngWorker *worker = &animation->workers[frame->worker];
    Surface view = surface_view(change.opaque ? &worker->changed : frame->picture, change.bounds);
    DeflateWriter writer = {change.count < FEW_PIXELS ? &animation->fixed
                                                      : &animation->fitted[change.opaque],
                            tallies ? &worker->tallies[change.opaque] : NULL};
    png_delta_compress(out, &view, change.opaque ? DELTA_PLAIN : DELTA_UP, writer);
    for (int i = 0; i < frame->damage.count; i++) {
        PixelRect area = pixels_intersection(frame->damage.rects[i], change.bounds);
        if (pixels_are_empty(area)) continue;
        Surface part = surface_view(&worker->changed, area);
        surface_fill(&part, (Color){0});
    }
}

static bool tally_frame(void *context, const PipelineFrame *frame, Buffer *out, Error *error)
{
    (void)error;
    const Animation *animation = context;
    if (frame->lead_in) {
        changes_skip(frame);
        return true;
    }
    compress(out, animation, frame, find_change(animation, frame), true);
    return true;
}

static bool encode_frame(void *context, const PipelineFrame *frame, Buffer *out, Error *error)
{
    (void)error;
    const Animation *animation = context;
    if (frame->lead_in) {
        changes_skip(frame);
        return true;
    }
    if (frame->index == 0) add_header(out, animation);
    Change change = find_change(animation, frame);
    add_frame_control(out, animation, frame->index, change);
    size_t start = png_begin_chunk(out, frame->index ? "fdAT" : "IDAT");
    if (frame->index) png_add_number(out, 2 * (uint32_t)frame->index, 4);
    compress(out, animation, frame, change, false);
    png_end_chunk(out, start);
    if (frame->index + 1 == animation->frame_count) png_add_end(out);
    return true;
}

static bool run_passes(Animation *animation, Output *output, Error *error)
{
    Pipeline *pipeline = pipeline_open(animation->recording, animation->frame_count);
    PipelinePass sample = {.encode = tally_frame,
                           .context = animation,
                           .lag = 1,
                           .samples = {0, animation->frame_count / SAMPLE_FRAMES + 1}};
    bool ok = pipeline_run(pipeline, sample, error);
    for (int kind = 0; kind < 2; kind++) {
        /* In case no sample is of this kind: zeros, opacity, a pixel's match and the longest. */
        DeflateTally tally = {{[0] = 300, [255] = 300, [258] = 600, [DEFLATE_SYMBOLS - 1] = 300}};
        for (int i = 0; i < animation->recording.jobs; i++)
            deflate_tally_add(&tally, &animation->workers[i].tallies[kind]);
        deflate_code_fit(&animation->fitted[kind], &tally, true);
    }
    deflate_code_fixed(&animation->fixed);

    PipelinePass all = {.encode = encode_frame,
                        .context = animation,
                        .sink = pipeline_sink(output),
                        .lag = 1,
                        .activity = "frames"};
    ok = ok && pipeline_run(pipeline, all, error);
    pipeline_close(pipeline);
    return ok;
}

bool apng_write(Recording recording, Error *error)
{
    Animation animation = {recording, timing_frame_count(recording.timing),
                           ticks_per_second(recording.timing.fps)};
    if (animation.ticks_per_second / recording.timing.fps > UINT16_MAX)
        return error_set(error, "%s: an APNG cannot hold a frame for over 65 s; raise --fps",
                         recording.path);
    Output *output = output_open(recording.path, error);
    if (!output) return false;
    animation.workers = memory_alloc((size_t)recording.jobs, sizeof *animation.workers);
    bool ok = run_passes(&animation, output, error);
    for (int i = 0; i < recording.jobs; i++) {
        surface_free(&animation.workers[i].changed);
    }
    free(animation.workers);
    return pipeline_finish(output, ok, error);
}
