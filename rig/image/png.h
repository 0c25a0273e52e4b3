/* png.h: pictures as 8-bit RGBA PNG files with straight alpha. Any thread may call these. A picture
 * must have at least one pixel, and a size that canvas_check allows. */
#pragma once
#include "raster/base/buffer.h"
#include "raster/surface.h"

/* Appends the file to `out`: the signature, IHDR, one IDAT and IEND. */
void png_encode(Buffer *out, const Surface *surface);

/* The same from straight RGBA, 4 * width bytes a row. */
void png_encode_rgba(Buffer *out, const uint8_t *rgba, int width, int height);

/* Write the file whole or not at all; "-" is stdout. */
bool png_write(const char *path, const Surface *surface, Error *error);
bool png_write_rgba(const char *path, const uint8_t *rgba, int width, int height, Error *error);
