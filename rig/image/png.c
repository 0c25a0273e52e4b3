/* stb_image_write lays out a still, and png/rows.c compresses it. */
#include "rig/image/png.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "platform/os/output.h"
#include "platform/os/pages.h"
#include "raster/base/memory.h"
#include "rig/image/png/rows.h"

/* stb hands its compressor the rows, each after its filter's byte, and nothing else. This tells
 * their width. If it has pixels, the rows are premultiplied, and are straightened by way of it. */
static _Thread_local Surface row;

static void read_row(const void *rows, int y, uint8_t *rgba)
{
    size_t bytes = 4 * (size_t)row.width;
    memcpy(row.pixels ? (void *)row.pixels : rgba,
           (const uint8_t *)rows + (size_t)y * (1 + bytes) + 1, bytes);
    if (row.pixels) surface_export_row(&row, 0, rgba);
}

static unsigned char *zlib_stream(const unsigned char *rows, int length, int *stream_length)
{
    Buffer stream = {0};
    png_rows_compress(&stream, (PngRows){row.width, length / (1 + 4 * row.width), read_row, rows});
    *stream_length = (int)stream.length;
    return (unsigned char *)stream.bytes;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_MALLOC pages_alloc
#define STBIW_REALLOC realloc
#define STBIW_FREE free
#define STBIW_ZLIB_COMPRESS(bytes, length, stream_length, level)                                   \
    zlib_stream(bytes, length, stream_length)
#define STBIW_CRC32(bytes, length) libdeflate_crc32(0, bytes, (size_t)(length))
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_write.h>

/* The setting is a global of stb's, so it is made before any thread starts. */
__attribute__((constructor)) static void choose_filter(void)
{
    stbi_write_force_png_filter = ROWS_FILTER;
}

static void append(void *out, void *bytes, int length)
{
    buffer_add(out, bytes, (size_t)length);
}

static void encode(Buffer *out, const void *pixels, int height, int stride)
{
    if (!stbi_write_png_to_func(append, out, row.width, height, 4, pixels, 4 * stride))
        memory_exhausted();
}

void png_encode_rgba(Buffer *out, const uint8_t *rgba, int width, int height)
{
    row = (Surface){.width = width};
    encode(out, rgba, height, width);
}

void png_encode(Buffer *out, const Surface *surface)
{
    row = surface_create(surface->width, 1);
    row.order = surface->order;
    encode(out, surface->pixels, surface->height, surface->stride);
    surface_free(&row);
}

static bool write_and_free(const char *path, Buffer *file, Error *error)
{
    bool ok = output_whole_file(path, file->bytes, file->length, error);
    buffer_free(file);
    return ok;
}

bool png_write(const char *path, const Surface *surface, Error *error)
{
    Buffer file = {0};
    png_encode(&file, surface);
    return write_and_free(path, &file, error);
}

bool png_write_rgba(const char *path, const uint8_t *rgba, int width, int height, Error *error)
{
    Buffer file = {0};
    png_encode_rgba(&file, rgba, width, height);
    return write_and_free(path, &file, error);
}
