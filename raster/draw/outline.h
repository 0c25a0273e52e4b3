/* outline.h: a path as straight lines, and the rows of coverage that they are traced into. */
#pragma once
#include "raster/draw/ops.h"

enum {
    OUTLINE_MOST_GRAIN = 3,
    OUTLINE_SLACK = 17, /* each of its arrays has room for this many more than its lines */
    SHEET_ROW_STEP = 4,
};

/* One pixel sees only the nearest edge of a stroke, and sums the edges of a fill. Where edges meet
 * that is not enough, so a pixel is the mean of `grain` by `grain` smaller ones. Lines and the
 * half width are in those. */
typedef struct {
    size_t count;
    float *from_x, *from_y, *step_x, *step_y;
    float *inverse; /* of a stroke's line: 1 / its length squared. Of a fill's: x gained per y */
    /* The pixels that a stroke's line can change. A fill's has only its rows of small pixels. */
    float *left, *top, *right, *bottom;
    /* Room for a stroke's lines that are near a row: their sides, and which they are. Then for
     * those that are near a tile. */
    float *row_left, *row_right;
    uint32_t *row_lines, *tile_lines;
    size_t tile_room;
    float half_width; /* 0 fills */
    int grain;
    Vec2 squash; /* of a stroke's pen. Then `from` and `step` are where the pen would be round */
    bool even_odd;
} Outline;

/* The most lines that one of the op's curves is cut into. */
static inline int outline_most_pieces(const PathOp *op)
{
    enum { MOST_PIECES = 256, MOST_LINES = 4096 };
    return mini(maxi(MOST_LINES / (int)op->count, 4), MOST_PIECES);
}

/* The covers of an area, whose rows are rounded up to a multiple of SHEET_ROW_STEP. */
typedef struct {
    PixelRect area;
    int stride; /* a multiple of a strip's width */
    uint16_t *covers;
    float *sums; /* room for a number for each small pixel, aligned for any vector */
} Sheet;
