#include "rig/image/png.h"

#include <string.h>

#include "platform/os/output.h"
#include "rig/image/png/chunks.h"

static void encode_rows(Buffer *out, PngRows rows)
{
    png_add_start(out, rows.width, rows.height);
    size_t start = png_begin_chunk(out, "IDAT");
    png_rows_compress(out, rows);
    png_end_chunk(out, start);
    png_add_end(out);
}

typedef struct {
    const uint8_t *rgba;
    size_t row_bytes;
} StraightPixels;

static void copy_row(const void *source, int y, uint8_t *rgba)
{
    const StraightPixels *pixels = source;
    memcpy(rgba, pixels->rgba + (size_t)y * pixels->row_bytes, pixels->row_bytes);
}

void png_encode_rgba(Buffer *out, const uint8_t *rgba, int width, int height)
{
    encode_rows(out,
                (PngRows){width, height, copy_row, &(StraightPixels){rgba, 4 * (size_t)width}});
}

static void export_row(const void *surface, int y, uint8_t *rgba)
{
    surface_export_row(surface, y, rgba);
}

void png_encode(Buffer *out, const Surface *surface)
{
    encode_rows(out, (PngRows){surface->width, surface->height, export_row, surface});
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

bool png_write_rows(const char *path, PngRows rows, Error *error)
{
    Buffer file = {0};
    encode_rows(&file, rows);
    return write_and_free(path, &file, error);
}

bool png_write_rgba(const char *path, const uint8_t *rgba, int width, int height, Error *error)
{
    Buffer file = {0};
    png_encode_rgba(&file, rgba, width, height);
    return write_and_free(path, &file, error);
}
