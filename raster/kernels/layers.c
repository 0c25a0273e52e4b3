/* Composites a group's layer. Resampling averages the rows that a pixel spans, and is linear
 * between columns. */
#include "raster/kernels/edges.h"
#include "raster/kernels/set.h"

enum { BLOCK_COLUMNS = 512 };

/* For each of LANES rows of pixels, the rows of the layer that it averages. */
typedef struct {
    int32_t first[LANES], count[LANES];
    uint32_t weights[LAYER_MOST_TAPS][LANES]; /* of each row in the mean of it and those before */
} Taps;

/* The layer's first and last rows are blank wherever a tap falls beyond them. */
INLINE const uint32_t *layer_row(const Canvas *layer, int y)
{
    return canvas_at(layer, layer->clip.x0, mini(maxi(y, layer->clip.y0), layer->clip.y1 - 1));
}

/* For the rows of pixels from `y` on. */
INLINE void find_taps(Taps *taps, const GroupOp *group, int y)
{
    Floats centre = (floats_counting(y) + 0.5f - group->offset.y) * (1 / group->scale.y);
    float half = group_half_footprint(group);
    Floats top = floats_clamp(centre - half, -4 * FARTHEST, 4 * FARTHEST),
           bottom = floats_clamp(centre + half, -4 * FARTHEST, 4 * FARTHEST);
    Floats first = floats_floor(top), total = floats_of(0);
    int most = mini(pixel_ceil(2 * half) + 2, LAYER_MOST_TAPS);
    ints_store(taps->first, ints_from(first));
    ints_store(taps->count, ints_from(floats_clamp(floats_ceil(bottom) - first, 1, (float)most)));
    for (int i = 0; i < most; i++) {
        Floats row = first + (float)i;
        Floats share = floats_at_least(floats_min(row + 1, bottom) - floats_max(row, top), 1e-6f);
        total += share;
        words_store(taps->weights[i], LANES, weight_from(share / total));
    }
}

/* A row that is the mean of one lane's taps, from its column `x0` to before `x1`. */
INLINE const uint32_t *mean_row(const Taps *taps, int lane, const Canvas *layer, int x0, int x1,
                                uint32_t *spare)
{
    const uint32_t *mean = layer_row(layer, taps->first[lane]);
    for (int i = 1; i < taps->count[lane]; i++, mean = spare) {
        const uint32_t *row = layer_row(layer, taps->first[lane] + i);
        Weight weight = words_of(taps->weights[i][lane]);
        for (int x = x0; x < x1; x += LANES)
            pixels_store(
                spare + x, LANES,
                pixels_mix(pixels_load(mean + x, LANES), pixels_load(row + x, LANES), weight));
    }
    return mean;
}

/* Where a vector of pixels lies in every row of the layer: `weight` of the way from the column to
 * its left to the next. */
typedef struct {
    Gather left;
    Weight weight;
} Sample;

INLINE void find_sample(Sample *sample, const GroupOp *group, PixelRect source, Floats x)
{
    Floats at = (x + 0.5f - group->offset.x) * (1 / group->scale.x) - 0.5f;
    at = floats_clamp(at, (float)source.x0, (float)(source.x1 - 2));
    Floats whole = floats_floor(at);
    gather_set(&sample->left, ints_from(whole) - source.x0);
    sample->weight = weight_from(at - whole);
}

INLINE Floats fade_share(Floats inside, float length)
{
    return length > 1e-6f ? floats_clamp(inside * (1 / length), 0, 1) : floats_of(1);
}

INLINE Floats clip_row_share(const GroupOp *group, int y)
{
    Floats centre = floats_of((float)y + 0.5f);
    return fade_share(centre - group->clip.y0, group->fade.y0) *
           fade_share(group->clip.y1 - centre, group->fade.y1) *
           row_share(y, group->clip.y0, group->clip.y1);
}

INLINE Floats clip_share(const GroupOp *group, Floats x, int y)
{
    Rect clip = group->clip;
    float radius = group->clip_radius, corner = row_past_corners(y, clip.y0, clip.y1, radius);
    Floats share = span_share(x, clip.x0, clip.x1);
    if (radius > 0 && corner > -0.5f) {
        Floats outward = past_corners(x, clip.x0, clip.x1, radius);
        Floats rounded = corner_share(outward, corner, radius, circle_sag(radius));
        share = floats_min(share, rounded / maxf(row_share(y, clip.y0, clip.y1), 1e-6f));
    }
    return share * fade_share(x + 0.5f - clip.x0, group->fade.x0) *
           fade_share(clip.x1 - 0.5f - x, group->fade.x1);
}

/* Where the clip's sides, their fades and its corners take nothing away. */
INLINE PixelRect open_columns(const GroupOp *group)
{
    if (!group->clips) return (PixelRect){.x0 = INT32_MIN, .x1 = INT32_MAX};
    Rect open = group->clip;
    open.x0 = group->clip.x0 + maxf(group->fade.x0, group->clip_radius) + 1;
    open.x1 = group->clip.x1 - maxf(group->fade.x1, group->clip_radius) - 1;
    return rect_inner_pixels(open);
}

/* Most of a fading board lies over nothing. */
INLINE void lay_vector(uint32_t *to, int count, Pixels top)
{
    Words under = words_load(to, count);
    pixels_store(to, count, words_any(under) ? pixels_over(top, pixels_split(under)) : top);
}

/* Lays `row` over row `y`: through `samples` or, with none, pixel for pixel. */
INLINE void lay_row(const Canvas *canvas, const GroupOp *group, PixelRect open, int y,
                    const uint32_t *row, const Sample *samples)
{
    const bool is_sampled = samples;
    int x0 = canvas->clip.x0, width = pixels_width(canvas->clip);
    Floats opacity =
        group->clips ? clip_row_share(group, y) * group->opacity : floats_of(group->opacity);
    Weight row_weight = weight_from(opacity);
    uint32_t *to = canvas_at(canvas, x0, y);
    for (int i = 0; i < width; i += LANES) {
        const Sample *sample = is_sampled ? samples++ : NULL;
        Words left = is_sampled ? words_gather(row, &sample->left, 0) : words_load(row + i, LANES);
        Words right = is_sampled ? words_gather(row, &sample->left, 1) : left;
        if (!words_any(left | right)) continue;
        Pixels top = pixels_split(left);
        if (is_sampled) top = pixels_mix(top, pixels_split(right), sample->weight);
        Weight weight = row_weight;
        if (__builtin_expect(x0 + i < open.x0 || x0 + i + LANES > open.x1, 0))
            weight = weight_from(opacity * clip_share(group, floats_counting(x0 + i), y));
        lay_vector(to + i, width - i, pixels_mix(pixels_of(0), top, weight));
    }
}

/* A layer of one colour, in a group that does not clip. */
INLINE void lay_flat(Canvas canvas, uint32_t pixel, float opacity)
{
    Pixels top = pixels_mix(pixels_of(0), pixels_of(pixel), weight_from(floats_of(opacity)));
    for (int y = canvas.clip.y0; y < canvas.clip.y1; y++) {
        uint32_t *to = canvas_at(&canvas, canvas.clip.x0, y);
        int count = pixels_width(canvas.clip);
        for (; count >= LANES; count -= LANES, to += LANES) lay_vector(to, LANES, top);
        if (count) lay_vector(to, count, top);
    }
}

INLINE void lay_aligned(Canvas canvas, GroupOp group, Canvas layer)
{
    PixelRect clip = canvas.clip, open = open_columns(&group);
    for (int y = clip.y0; y < clip.y1; y++)
        lay_row(&canvas, &group, open, y,
                canvas_at(&layer, clip.x0 - (int)group.offset.x, y - (int)group.offset.y), NULL);
}

/* The canvas has at most BLOCK_COLUMNS. */
INLINE void lay_resampled(Canvas canvas, GroupOp group, Canvas layer, uint32_t *spare)
{
    PixelRect clip = canvas.clip, open = open_columns(&group);
    bool shifts_only = group.scale.x == 1 && group.offset.x == floorf(group.offset.x);
    int x0 = shifts_only ? clip.x0 - layer.clip.x0 - (int)group.offset.x : 0;
    int x1 = x0 + pixels_width(clip);
    Sample samples[BLOCK_COLUMNS / LANES];
    if (!shifts_only) {
        x0 = INT32_MAX, x1 = 0;
        for (int i = 0; i < pixels_width(clip); i += LANES) {
            Sample *sample = &samples[i / LANES];
            find_sample(sample, &group, layer.clip, floats_counting(clip.x0 + i));
            int a = sample->left.index[0], b = sample->left.index[LANES - 1];
            x0 = mini(x0, mini(a, b)), x1 = maxi(x1, maxi(a, b) + 2);
        }
    }
    /* A row is laid well after it is averaged, since a load cannot follow two stores at once. */
    for (int y = clip.y0; y < clip.y1; y += LANES) {
        Taps taps;
        const uint32_t *rows[LANES];
        int count = mini(LANES, clip.y1 - y);
        find_taps(&taps, &group, y);
        for (int lane = 0; lane < count; lane++)
            rows[lane] =
                mean_row(&taps, lane, &layer, x0, x1, spare + lane * (layer.stride + LAYER_SLACK));
        for (int lane = 0; lane < count; lane++) {
            if (shifts_only)
                lay_row(&canvas, &group, open, y + lane, rows[lane] + x0, NULL);
            else
                lay_row(&canvas, &group, open, y + lane, rows[lane], samples);
        }
    }
}

void KERNEL(composite)(const Canvas *canvas, const GroupOp *group, const Canvas *layer,
                       uint32_t *spare_rows)
{
    PixelRect clip = canvas->clip;
    if (layer->stride == 0 && !group->clips) {
        lay_flat(*canvas, *layer->pixels, group->opacity);
        return;
    }
    if (group_is_aligned(group)) {
        lay_aligned(*canvas, *group, *layer);
        return;
    }
    for (int x = clip.x0; x < clip.x1; x += BLOCK_COLUMNS)
        lay_resampled(canvas_clipped(*canvas, (PixelRect){x, clip.y0, x + BLOCK_COLUMNS, clip.y1}),
                      *group, *layer, spare_rows);
}
