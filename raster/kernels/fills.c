/* The coverage of a fill. Each line adds the area to its right, signed by its direction. A row of
 * small pixels is a run of cells, each one vector wide. */
#include "raster/kernels/tracing.h"

enum { STEP_ROWS = 4, BATCH = 128, BATCH_ROOM = BATCH + 16 };

/* Where lines pass through rows of small pixels. Until it is measured, each holds its line. */
typedef struct {
    int32_t row[BATCH_ROOM];
    union {
        struct {
            float from_x[BATCH_ROOM], from_y[BATCH_ROOM], step_y[BATCH_ROOM], inverse[BATCH_ROOM];
        };
        struct {
            float left[BATCH_ROOM], width[BATCH_ROOM];
            float gain[BATCH_ROOM]; /* the height that it rises, per unit of width */
        };
    };
    /* Before the first of these cells it adds nothing, and from the second on all of its height. */
    int32_t near[BATCH_ROOM], far[BATCH_ROOM];
} Crossings;

/* Lists a line's crossings of STEP_ROWS rows, of which the caller may keep fewer. */
INLINE void list_crossings(Crossings *restrict all, int at, const Outline *outline, size_t line,
                           int row)
{
    float from_x = outline->from_x[line], from_y = outline->from_y[line];
    float step_y = outline->step_y[line], inverse = outline->inverse[line];
    for (int i = 0; i < STEP_ROWS; i++) {
        all->row[at + i] = row + i;
        all->from_x[at + i] = from_x, all->from_y[at + i] = from_y;
        all->step_y[at + i] = step_y, all->inverse[at + i] = inverse;
    }
}

INLINE void measure_crossings(Crossings *all, int count, int first_column, int cells)
{
    for (int i = 0; i < count; i += LANES) {
        Floats y = floats_from((Ints)words_load(all->row + i, count - i));
        Floats from_x = floats_load(all->from_x + i, count - i),
               from_y = floats_load(all->from_y + i, count - i);
        Floats inverse = floats_load(all->inverse + i, count - i);
        Floats y0 = floats_min(floats_max(from_y, y), y + 1);
        Floats y1 =
            floats_min(floats_max(from_y + floats_load(all->step_y + i, count - i), y), y + 1);
        Floats x0 = from_x + (y0 - from_y) * inverse, x1 = from_x + (y1 - from_y) * inverse;
        Floats left = floats_min(x0, x1), width = floats_at_least(floats_abs(x1 - x0), 1e-3f);
        floats_store(all->left + i, left);
        floats_store(all->width + i, width);
        floats_store(all->gain + i, (y1 - y0) / width);
        left -= (float)first_column;
        ints_store(all->near + i, ints_from(floats_clamp((left - 1.5f) / LANES, 0, (float)cells)));
        ints_store(all->far + i,
                   ints_from(floats_clamp((left + width + 1.5f) / LANES + 1, 0, (float)cells)));
    }
}

/* `area` is in small pixels. */
static void add_crossings(Crossings *restrict all, int count, Floats *restrict sums, PixelRect area,
                          int cells)
{
    measure_crossings(all, count, area.x0, cells);
    for (int i = 0; i < count; i++) {
        Floats *row = sums + (all->row[i] - area.y0) * cells;
        float left = all->left[i], width = all->width[i], gain = all->gain[i];
        int cell = all->near[i];
        for (; cell < all->far[i]; cell++) {
            Floats past = floats_counting(area.x0 + cell * LANES) - left;
            Floats high = floats_clamp(past + 1, 0, 1),
                   low = floats_clamp(past + (1 - width), 0, 1);
            row[cell] += ((high - low) * (high + low) * 0.5f + floats_clamp(past, 0, width)) * gain;
        }
        for (; cell < cells; cell++) row[cell] += width * gain;
    }
}

INLINE Floats share_of(Floats winding, bool even_odd)
{
    Floats share = floats_abs(winding);
    if (even_odd) share = floats_abs(share - floats_from(ints_from(share * 0.5f + 0.5f)) * 2);
    return floats_min(share, floats_of(1));
}

/* The sum of the shares of two by two small pixels. */
INLINE Floats sum_of_four(const Floats *upper, const Floats *lower, bool even_odd)
{
    Floats a = share_of(upper[0], even_odd), b = share_of(upper[1], even_odd);
    Floats c = share_of(lower[0], even_odd), d = share_of(lower[1], even_odd);
    return floats_alternate(a, b, 0) + floats_alternate(a, b, 1) + floats_alternate(c, d, 0) +
           floats_alternate(c, d, 1);
}

void KERNEL(trace_fill)(const Outline *outline, const Sheet *sheet)
{
    const Sheet to = *sheet;
    const int grain = outline->grain, vectors = (pixels_width(to.area) + LANES - 1) / LANES,
              cells = vectors * grain;
    const bool even_odd = outline->even_odd;
    PixelRect fine = {to.area.x0 * grain, to.area.y0 * grain, to.area.x1 * grain,
                      to.area.y1 * grain};
    Floats *sums = (Floats *)to.sums;
    memset(sums, 0, (size_t)(pixels_height(fine) * cells) * sizeof(Floats));
    Crossings all;
    int count = 0;
    EACH_MEETING(line, outline->top, outline->bottom, outline->count, fine.y0, fine.y1)
    {
        int end = mini((int)outline->bottom[line], fine.y1);
        for (int row = maxi((int)outline->top[line], fine.y0); row < end; row += STEP_ROWS) {
            list_crossings(&all, count, outline, line, row);
            count += mini(end - row, STEP_ROWS);
            if (count < BATCH) continue;
            add_crossings(&all, count, sums, fine, cells);
            count = 0;
        }
    }
    add_crossings(&all, count, sums, fine, cells);
    for (int y = 0; y < pixels_height(to.area); y++, sums += cells * grain) {
        for (int i = 0; i < vectors; i++) {
            Cover cover =
                grain == 1
                    ? cover_of_grains(share_of(sums[i], even_odd), 1)
                    : cover_of_grains(sum_of_four(sums + 2 * i, sums + cells + 2 * i, even_odd), 2);
            cover_store(to.covers + y * to.stride + i * LANES, cover);
        }
    }
}
