#include "raster/draw/tracer.h"

#include <string.h>

#include "raster/draw/kernels.h"

enum {
    SHEET_SUMS = 1 << 13, /* so that a sheet stays in the nearest cache */
    LINE_FLOATS = 16,     /* of the processor's cache */
};

static float *aligned(float *floats)
{
    return floats + (LINE_FLOATS - (uintptr_t)floats / sizeof *floats % LINE_FLOATS);
}

static Outline outline_with_room(Tracer *tracer, const PathOp *op)
{
    enum { ARRAYS = 13 };
    size_t most = op->count * (size_t)outline_most_pieces(op) + 1 + OUTLINE_SLACK;
    /* An odd number of cache lines apart, the arrays do not crowd one set. */
    size_t room = ((most + LINE_FLOATS - 1) / LINE_FLOATS | 1) * LINE_FLOATS;
    tracer->lines = memory_reserve(tracer->lines, &tracer->line_capacity,
                                   ARRAYS * room + LINE_FLOATS, sizeof(float));
    float *at = aligned(tracer->lines);
    return (Outline){.from_x = at,
                     .from_y = at + room,
                     .step_x = at + 2 * room,
                     .step_y = at + 3 * room,
                     .inverse = at + 4 * room,
                     .left = at + 5 * room,
                     .top = at + 6 * room,
                     .right = at + 7 * room,
                     .bottom = at + 8 * room,
                     .row_left = at + 9 * room,
                     .row_right = at + 10 * room,
                     .row_lines = (uint32_t *)(at + 11 * room),
                     .tile_lines = (uint32_t *)(at + 12 * room),
                     .tile_room = room};
}

void tracer_trace(Tracer *tracer, const PathOp *op, PixelRect area, MaskStore *store)
{
    const Kernels *set = kernels();
    Outline outline = outline_with_room(tracer, op);
    set->flatten(&outline, op);
    int stride = (pixels_width(area) + STRIP_WIDTH - 1) / STRIP_WIDTH * STRIP_WIDTH;
    int row_sums = op->width > 0 ? stride : stride * outline.grain * outline.grain;
    int rows = maxi(SHEET_SUMS / SHEET_ROW_STEP / row_sums, 1) * SHEET_ROW_STEP;
    size_t room = (size_t)maxi(rows * row_sums, SHEET_SUMS);
    tracer->covers =
        memory_reserve(tracer->covers, &tracer->cover_capacity, room, sizeof(uint16_t));
    tracer->sums =
        memory_reserve(tracer->sums, &tracer->sum_capacity, room + LINE_FLOATS, sizeof(float));
    for (int y = area.y0; y < area.y1; y += rows) {
        Sheet sheet = {{area.x0, y, area.x1, mini(y + rows, area.y1)},
                       stride,
                       tracer->covers,
                       aligned(tracer->sums)};
        size_t pixels = (size_t)pixels_height(sheet.area) * (size_t)stride;
        memset(sheet.covers, 0, pixels * sizeof(uint16_t));
        (op->width > 0 ? set->trace_stroke : set->trace_fill)(&outline, &sheet);
        Strip *next = mask_room(store, pixels / STRIP_WIDTH);
        set->cut_strips(&sheet, &next);
        mask_advance(store, next);
    }
}

void tracer_free(Tracer *tracer)
{
    memory_free(tracer->lines);
    memory_free(tracer->sums);
    memory_free(tracer->covers);
}
