/* The coverage of a stroke. A vector is a tile of pixels, which a thin line fills better than it
 * does a row. */
#include "raster/kernels/tracing.h"

enum { TILE_WIDTH = LANES < 4 ? LANES : 4, TILE_HEIGHT = LANES / TILE_WIDTH, MOST_TILES = 32 };

/* Each lane's whole pixel. */
typedef struct {
    Floats x, y;
} Tile;

/* The lines that reach the tile at `x`. */
typedef struct {
    const uint32_t *lines;
    size_t count;
    int x, same_until; /* it is repeated up to that column */
} Near;

/* A narrow pen's tip may seem to cover a pixel beyond the line's reach, which fewer lanes would
 * never have looked at. */
INLINE Floats within_reach(const Outline *outline, size_t line, Tile tile, Floats square)
{
    Floats far = floats_of(1e30f);
    square = floats_if_less(tile.x, floats_of(outline->right[line]), square, far);
    square = floats_if_less(tile.y, floats_of(outline->bottom[line]), square, far);
    square = floats_if_less(floats_of(outline->left[line]), tile.x + 1, square, far);
    return floats_if_less(floats_of(outline->top[line]), tile.y + 1, square, far);
}

/* Adds the share within the stroke, by the nearest line, of the `grain` small pixels that lie side
 * by side, `down` from the top of each whole one. */
INLINE Floats add_stroke(Floats sum, const Outline *outline, Near near, Tile tile, int down,
                         int grain, const Widening *widening)
{
    Floats x = tile.x * (float)grain, y = tile.y * (float)grain + (float)down;
    Floats least[OUTLINE_MOST_GRAIN], to_x[OUTLINE_MOST_GRAIN], to_y[OUTLINE_MOST_GRAIN];
    Floats at_x[OUTLINE_MOST_GRAIN], at_y[OUTLINE_MOST_GRAIN];
    EACH_GRAIN
    {
        least[k] = floats_of(1e30f), to_x[k] = to_y[k] = floats_of(1);
        at_x[k] = x + (float)k + 0.5f, at_y[k] = y + 0.5f;
        widen(&at_x[k], &at_y[k], widening);
    }
    for (size_t i = 0; i < near.count; i++) {
        size_t line = near.lines[i];
        Vec2 step = {outline->step_x[line], outline->step_y[line]};
        EACH_GRAIN
        {
            Floats dx = at_x[k] - outline->from_x[line], dy = at_y[k] - outline->from_y[line];
            Floats along = floats_clamp((dx * step.x + dy * step.y) * outline->inverse[line], 0, 1);
            Floats off_x = dx - along * step.x, off_y = dy - along * step.y;
            /* Exactly 0 beside a level line, so that all of its length is covered alike. */
            if (step.y == 0) off_x = dx - floats_clamp(dx, minf(step.x, 0), maxf(step.x, 0));
            Floats square = off_x * off_x + off_y * off_y;
            if (widening) square = within_reach(outline, line, tile, square);
            to_x[k] = floats_if_less(square, least[k], off_x, to_x[k]);
            to_y[k] = floats_if_less(square, least[k], off_y, to_y[k]);
            least[k] = floats_min(square, least[k]);
        }
    }
    EACH_GRAIN
    {
        Floats distance = floats_sqrt(least[k]);
        Normal normal = normal_widened(to_x[k], to_y[k], distance, widening);
        sum += line_share(&normal, distance, floats_of(outline->half_width));
    }
    return sum;
}

/* Lists the lines that reach the tiles in a row, and returns how many. */
INLINE size_t find_row_lines(const Outline *outline, int y)
{
    size_t count = 0;
    EACH_MEETING(line, outline->top, outline->bottom, outline->count, y, y + TILE_HEIGHT)
    {
        outline->row_left[count] = outline->left[line];
        outline->row_right[count] = outline->right[line];
        outline->row_lines[count++] = (uint32_t)line;
    }
    floats_store(outline->row_left + count, floats_of(INFINITY));
    floats_store(outline->row_right + count, floats_of(-INFINITY));
    return count;
}

/* The first column from `x` on at which one of the row's lines begins. */
INLINE int next_beginning(const Outline *outline, size_t in_row, int x)
{
    float next = 2 * FARTHEST;
    for (size_t i = 0; i < in_row; i++)
        next = minf(next, outline->row_left[i] >= (float)x ? outline->row_left[i] : next);
    return pixel_floor(next);
}

/* The column before which the tile at `x`, which one line reaches, is repeated. */
INLINE int level_until(const Outline *outline, size_t in_row, size_t line, int x)
{
    float margin = outline->half_width / (float)outline->grain + 2;
    if (outline->step_y[line] != 0 || outline->left[line] + margin > (float)x) return x;
    return mini(pixel_floor(outline->right[line] - margin), next_beginning(outline, in_row, x));
}

/* Finds the next tiles from `*x` on that the row's lines reach, and returns how many. Sifting is
 * kept apart from measuring, whose long sums would hold up each of its branches. */
static int find_tiles(const Outline *restrict outline, size_t in_row, int *x, int end, Near *tiles)
{
    uint32_t *next = outline->tile_lines;
    const uint32_t *last = next + outline->tile_room - in_row;
    int count = 0, at = *x;
    while (at < end && count < MOST_TILES && next <= last) {
        const uint32_t *first = next;
        EACH_MEETING(i, outline->row_left, outline->row_right, in_row, at, at + TILE_WIDTH)
        {
            *next++ = outline->row_lines[i];
        }
        int until = at + TILE_WIDTH;
        if (next == first) {
            until = next_beginning(outline, in_row, at);
        } else {
            if (next == first + 1 && !is_squashed(outline->squash))
                until = maxi(until, mini(level_until(outline, in_row, *first, at), end));
            tiles[count++] = (Near){first, (size_t)(next - first), at, until};
        }
        at += (int)((unsigned)(until - at) / TILE_WIDTH * TILE_WIDTH);
    }
    *x = at;
    return count;
}

INLINE void trace_row(const Outline *restrict outline, const Sheet *sheet, int y, int grain,
                      const Widening *widening)
{
    const PixelRect area = sheet->area;
    const ptrdiff_t stride = sheet->stride;
    uint16_t *restrict row = sheet->covers + (y - area.y0) * stride;
    size_t in_row = find_row_lines(outline, y);
    for (int next = area.x0; next < area.x1;) {
        Near tiles[MOST_TILES];
        uint16_t covers[MOST_TILES][LANES];
        int count = find_tiles(outline, in_row, &next, area.x1, tiles);
        for (int i = 0; i < count; i++) {
            Tile tile = {floats_from(LANE_NUMBERS % TILE_WIDTH + tiles[i].x),
                         floats_from(LANE_NUMBERS / TILE_WIDTH + y)};
            Floats sum = floats_of(0);
            for (int down = 0; down < grain; down++)
                sum = add_stroke(sum, outline, tiles[i], tile, down, grain, widening);
            cover_store(covers[i], cover_of_grains(sum, grain));
        }
        for (int i = 0; i < count; i++)
            for (int x = tiles[i].x; x + TILE_WIDTH <= tiles[i].same_until; x += TILE_WIDTH)
                _Pragma("GCC unroll 4") for (int k = 0; k < TILE_HEIGHT; k++)
                    memcpy(row + k * stride + (x - area.x0), covers[i] + k * TILE_WIDTH,
                           TILE_WIDTH * sizeof(uint16_t));
    }
}

/* The same code many times, since with the grain known the small pixels stay in registers. */
INLINE void trace_rows(const Outline *outline, const Sheet *sheet, const Widening *widening)
{
    for (int y = sheet->area.y0; y < sheet->area.y1; y += TILE_HEIGHT) {
        if (outline->grain == 1)
            trace_row(outline, sheet, y, 1, widening);
        else if (outline->grain == 2)
            trace_row(outline, sheet, y, 2, widening);
        else
            trace_row(outline, sheet, y, OUTLINE_MOST_GRAIN, widening);
    }
}

void KERNEL(trace_stroke)(const Outline *outline, const Sheet *sheet)
{
    if (is_squashed(outline->squash)) {
        Widening widening = widening_of(outline->squash);
        trace_rows(outline, sheet, &widening);
    } else {
        trace_rows(outline, sheet, NULL);
    }
}
