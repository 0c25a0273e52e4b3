/* bands.h: a PNG file of a picture that is painted a few rows at a time. */
#pragma once
#include "raster/base/error.h"
#include "raster/surface.h"

typedef struct {
    int width, height;
    /* Fills `band`, which is as wide as the picture, with its rows from `top`. */
    void (*paint)(void *context, const Surface *band, int top);
    void *context;
} BandedPicture;

/* How many rows of this width stay in the processor's cache. */
static inline int band_rows(int width)
{
    enum { BAND_PIXELS = 1 << 17 };
    return (BAND_PIXELS / BLOCK_HEIGHT / width + 1) * BLOCK_HEIGHT;
}

/* Writes the file whole or not at all. */
bool png_write_bands(const char *path, BandedPicture picture, Error *error);
