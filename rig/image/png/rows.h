/* rows.h: a picture's pixels as a zlib stream that refers back to whatever they repeat. Flat
 * colours and glyphs compress better as they are than as differences, so no row is filtered. */
#pragma once
#include <stdint.h>

#include "raster/base/buffer.h"

enum { ROWS_FILTER = 0 };

typedef struct {
    int width, height;
    /* Writes row `y` as straight RGBA, at any alignment. The rows are asked for in order. */
    void (*read)(const void *source, int y, uint8_t *rgba);
    const void *source;
} PngRows;

void png_rows_compress(Buffer *out, PngRows rows);
