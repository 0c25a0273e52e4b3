/* chunks.h: the framing of a PNG file. */
#pragma once
#include <stdint.h>

#include "raster/base/buffer.h"

/* The start of a zlib stream: a window of 32 kB, and the fastest level. */
enum { ZLIB_HEADER = 0x7801 };

/* The last `bytes` of `value`, highest first. */
void png_add_number(Buffer *out, uint32_t value, int bytes);

/* Add the chunk's data between these two, and hand the second what the first returned. */
size_t png_begin_chunk(Buffer *out, const char *type);
void png_end_chunk(Buffer *out, size_t start);

/* The signature, and the header of 8-bit RGBA. */
void png_add_start(Buffer *out, int width, int height);
void png_add_end(Buffer *out);
