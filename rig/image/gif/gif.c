/* Two passes over the film: one to choose the palette, and one to write the frames.
 *
 * A frame holds only the pixels whose palette entry changed. A GIF cannot paint transparency,
 * though, so before a frame that erases any pixel the whole picture is disposed of, and that frame
 * starts afresh. Each frame's bytes thus depend on its neighbours alone. */
#include "rig/image/gif.h"

#include <stdlib.h>
#include <string.h>

#include "platform/os/pages.h"
#include "raster/base/memory.h"
#include "rig/image/changes.h"
#include "rig/image/gif/choose.h"
#include "rig/image/gif/delays.h"
#include "rig/image/gif/lzw.h"

enum { FEWEST_SURVEYS = 24, SURVEYS_A_SECOND = 8 };

typedef enum { DISPOSE_KEEP = 1, DISPOSE_ERASE = 2 } Disposal;

typedef struct {
    Census census;
    uint8_t *shown;    /* the palette entries of the worker's last frame */
    uint8_t *delta;    /* those that it changed; between frames, all PALETTE_CLEAR */
    PixelRect changed; /* the bounds of those */
    PaletteCache *cache;
    Lzw *lzw;
} GifWorker;

typedef struct {
    const Film *film;
    Delays delays;
    int plays;
    GifWorker *workers;
    bool *erases; /* for each frame, and then for the return to the first */
    GifPalette palette;
} Gif;

#define LITTLE_ENDIAN_16(value) (uint8_t)(value), (uint8_t)((value) >> 8)

static bool count_colors(void *context, const PipelineFrame *frame, Buffer *out, Error *error)
{
    (void)out, (void)error;
    const Gif *gif = context;
    Census *census = &gif->workers[frame->worker].census;
    if (frame->lead_in)
        changes_skip(frame);
    else
        gif->erases[frame->index] |= census_add_frame(census, frame, gif->delays.frame_count);
    return true;
}

static void add_header(Buffer *out, const Gif *gif)
{
    enum { HAS_GLOBAL_TABLE = 0xF0 };
    int bits = palette_bits(&gif->palette);
    const uint8_t screen[] = {
        LITTLE_ENDIAN_16(gif->film->width), LITTLE_ENDIAN_16(gif->film->height),
        (uint8_t)(HAS_GLOBAL_TABLE | (bits - 1)), (uint8_t)((1 << bits) - 1), 0};
    buffer_add_text(out, "GIF89a");
    buffer_add(out, screen, sizeof screen);
    buffer_add(out, gif->palette.colors, sizeof(Rgb) << bits);
    /* Browsers count the plays after the first, and take 0 for no end. */
    if (gif->plays == 1) return;
    buffer_add_text(out, "!\xFF\x0BNETSCAPE2.0\x03\x01");
    buffer_add(out, (const uint8_t[]){LITTLE_ENDIAN_16(maxi(gif->plays - 1, 0)), 0}, 3);
}

static void add_frame_header(Buffer *out, PixelRect area, int64_t delay, Disposal disposal,
                             bool has_clear, int entry_bits)
{
    const uint8_t control[] = {'!',
                               0xF9,
                               4,
                               (uint8_t)(disposal << 2 | has_clear),
                               LITTLE_ENDIAN_16(delay),
                               (uint8_t)((1 << entry_bits) - 1),
                               0};
    const uint8_t image[] = {',',
                             LITTLE_ENDIAN_16(area.x0),
                             LITTLE_ENDIAN_16(area.y0),
                             LITTLE_ENDIAN_16(pixels_width(area)),
                             LITTLE_ENDIAN_16(pixels_height(area)),
                             0};
    buffer_add(out, control, sizeof control);
    buffer_add(out, image, sizeof image);
}

static uint8_t *clear_plane(const Film *film)
{
    size_t bytes = (size_t)film->width * (size_t)film->height + 64; /* to a word's end */
    return memset(pages_alloc(bytes), PALETTE_CLEAR, bytes);
}

typedef uint8_t Entries __attribute__((vector_size(16)));

/* Adds to `delta` each of 64 entries that differs from the old one, and returns marks for those. */
static uint64_t note_changes(uint8_t *delta, const uint8_t *shown, const uint8_t *old)
{
    uint64_t marks = 0;
#pragma GCC unroll 4
    for (int x = 0; x < 64; x += (int)sizeof(Entries)) {
        Entries now, before, changed;
        memcpy(&now, shown + x, sizeof now);
        memcpy(&before, old + x, sizeof before);
        memcpy(&changed, delta + x, sizeof changed);
        Entries same = (Entries)(now == before);
        changed &= now | same;
        memcpy(delta + x, &changed, sizeof changed);
        uint64_t halves[2];
        memcpy(halves, &same, sizeof halves);
        for (int i = 0; i < 2; i++) /* the product gathers a bit from each byte */
            marks |= (~halves[i] & 0x8040201008040201) * 0x0101010101010101 >> 56 << (x + 8 * i);
    }
    return marks;
}

/* Brings `shown` up to date, fills in `delta`, and returns its bounds. */
static PixelRect map_frame(const Gif *gif, const PipelineFrame *frame, const GifWorker *worker)
{
    PixelRect bounds = {0};
    for (Changes changes = {.frame = frame}; changes_next(&changes);) {
        ptrdiff_t start =
            (ptrdiff_t)(frame->y + changes.y) * gif->film->width + frame->x + changes.x;
        uint8_t *shown = worker->shown + start, old[64];
        memcpy(old, shown, sizeof old);
        palette_map(&gif->palette, worker->cache, shown, changes.now, changes.marks);
        uint64_t marks = note_changes(worker->delta + start, shown, old);
        bounds = pixels_union(bounds, changes_bounds(&changes, marks));
    }
    return pixels_moved(bounds, frame->x, frame->y);
}

static void clear_delta(GifWorker *worker, const Film *film)
{
    PixelRect area = worker->changed;
    for (int y = area.y0; y < area.y1; y++)
        memset(worker->delta + (ptrdiff_t)y * film->width + area.x0, PALETTE_CLEAR,
               (size_t)pixels_width(area));
    worker->changed = (PixelRect){0};
}

static PixelRect solid_bounds(const uint8_t *entries, const Film *film)
{
    PixelRect bounds = {0};
    for (int y = 0; y < film->height; y++, entries += film->width) {
        int left = 0, right = film->width;
        while (left < right && entries[left] == PALETTE_CLEAR) left++;
        while (left < right && entries[right - 1] == PALETTE_CLEAR) right--;
        bounds = pixels_union(bounds, (PixelRect){left, y, right, y + 1});
    }
    return bounds;
}

static void add_frame(Buffer *out, const Gif *gif, const PipelineFrame *frame, PixelRect area)
{
    const GifWorker *worker = &gif->workers[frame->worker];
    bool is_first = frame->index == 0, is_fresh = is_first || gif->erases[frame->index];
    bool is_disposed = gif->erases[frame->index + 1];
    if (is_first)
        area = (PixelRect){0, 0, gif->film->width, gif->film->height};
    else if (is_fresh || is_disposed)
        area = solid_bounds(worker->shown, gif->film);
    if (pixels_are_empty(area)) area = (PixelRect){0, 0, 1, 1};

    if (is_first) add_header(out, gif);
    add_frame_header(out, area, delay_cs(gif->delays, frame->index),
                     is_disposed ? DISPOSE_ERASE : DISPOSE_KEEP, !(is_first && gif->film->opaque),
                     palette_bits(&gif->palette));
    LzwImage image = {.entries = is_fresh ? worker->shown : worker->delta,
                      .stride = gif->film->width,
                      .area = area,
                      .entry_bits = palette_bits(&gif->palette)};
    lzw_encode(worker->lzw, image, out);
    if (frame->index + 1 == gif->delays.frame_count) buffer_add_text(out, ";");
}

static bool encode_frame(void *context, const PipelineFrame *frame, Buffer *out, Error *error)
{
    (void)error;
    const Gif *gif = context;
    GifWorker *worker = &gif->workers[frame->worker];
    if (!worker->lzw) {
        worker->shown = clear_plane(gif->film);
        worker->delta = clear_plane(gif->film);
        worker->cache = memory_alloc(1, sizeof *worker->cache);
        worker->lzw = lzw_create();
    }
    worker->changed = pixels_union(worker->changed, map_frame(gif, frame, worker));
    if (frame->is_part) return true;
    if (!frame->lead_in) add_frame(out, gif, frame, worker->changed);
    clear_delta(worker, gif->film);
    return true;
}

static void run_passes(Gif *gif, Recording recording, PipelineSink sink)
{
    Error given_up;
    Pipeline *pipeline = pipeline_open(recording, gif->delays.frame_count);
    /* Only a film with holes needs every frame looked at, for what each erases. */
    double spacing = fmin(recording.timing.fps / SURVEYS_A_SECOND,
                          (double)gif->delays.frame_count / FEWEST_SURVEYS);
    size_t step = gif->film->opaque ? (size_t)fmax(spacing, 1) : 1;
    PipelinePass survey = {.encode = count_colors,
                           .context = gif,
                           .lag = step,
                           .samples = {0, step},
                           .activity = "palette"};
    bool ok = pipeline_run(pipeline, survey, &given_up);
    Census census = {0};
    for (int i = 0; i < recording.jobs; i++) census_merge(&census, &gif->workers[i].census);
    if (ok)
        gif->palette = palette_choose(&census, gif->film,
                                      recording.colors ? recording.colors : PALETTE_MOST_COLORS);
    census_free(&census);

    PipelinePass frames = {
        .encode = encode_frame, .context = gif, .sink = sink, .lag = 1, .activity = "frames"};
    if (ok) pipeline_run(pipeline, frames, &given_up);
    pipeline_close(pipeline);
}

void gif_send(Recording recording, PipelineSink sink)
{
    if (recording.timing.fps > GIF_MOST_FPS) recording.timing.fps = GIF_MOST_FPS;
    Gif gif = {
        .film = recording.film, .delays = delays_for(recording.timing), .plays = recording.plays};
    gif.workers = memory_alloc((size_t)recording.jobs, sizeof *gif.workers);
    gif.erases = memory_alloc(gif.delays.frame_count + 1, sizeof *gif.erases);
    gif.erases[gif.delays.frame_count] = !gif.film->opaque;
    run_passes(&gif, recording, sink);
    for (int i = 0; i < recording.jobs; i++) {
        free(gif.workers[i].shown);
        free(gif.workers[i].delta);
        free(gif.workers[i].cache);
        lzw_destroy(gif.workers[i].lzw);
    }
    free(gif.workers);
    free(gif.erases);
}

bool gif_write(Recording recording, Error *error)
{
    if (100 / recording.timing.fps >= UINT16_MAX - 1)
        return error_set(error, "%s: a GIF cannot hold a frame for over 655 s; raise --fps",
                         recording.path);
    Output *output = output_open(recording.path, error);
    if (!output) return false;
    gif_send(recording, pipeline_sink(output));
    return output_commit(output, error);
}
