#include "rig/image/png/stream.h"

#include <stdlib.h>

#include "raster/base/caps.h"
#include "raster/base/memory.h"
#include "rig/image/png/chunks.h"

enum { FILTER_PAETH = 4 };

static size_t tile_count(const PngStream *stream)
{
    return (size_t)stream->columns * (size_t)((stream->height + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT);
}

void png_stream_start(PngStream *stream, int width, int height, DeflateWriter writer)
{
    stream->width = width;
    stream->height = height;
    stream->columns = (width + BLOCK_WIDTH - 1) / BLOCK_WIDTH;
    stream->writer = writer;
    size_t count = tile_count(stream);
    if (count > stream->capacity) {
        stream->tiles = memory_resize(stream->tiles, count, sizeof *stream->tiles);
        stream->stale = memory_resize(stream->stale, count, sizeof *stream->stale);
        while (stream->capacity < count) stream->tiles[stream->capacity++].bytes = (Buffer){0};
    }
    for (size_t i = 0; i < count; i++) {
        stream->tiles[i] = (PngTile){.bytes = stream->tiles[i].bytes};
        stream->stale[i] = false;
    }
}

void png_stream_update(PngStream *stream, const Surface *picture, const Damage *damage)
{
    /* A filtered pixel depends on those to its left and above it. */
    for (const PixelRect *rect = damage->rects; rect < damage->rects + damage->count; rect++) {
        int x1 = mini(rect->x1 + 1, stream->width), y1 = mini(rect->y1 + 1, stream->height);
        for (int row = rect->y0 / BLOCK_HEIGHT; row * BLOCK_HEIGHT < y1; row++)
            for (int column = rect->x0 / BLOCK_WIDTH; column * BLOCK_WIDTH < x1; column++)
                stream->stale[row * stream->columns + column] = true;
    }
    for (int i = 0, count = (int)tile_count(stream); i < count; i++) {
        if (!stream->stale[i]) continue;
        stream->stale[i] = false;
        int x = i % stream->columns * BLOCK_WIDTH, y = i / stream->columns * BLOCK_HEIGHT;
        PixelRect area = pixels_intersection((PixelRect){x, y, x + BLOCK_WIDTH, y + BLOCK_HEIGHT},
                                             surface_bounds(picture));
        png_tile_compress(&stream->tiles[i], picture, area, stream->writer);
    }
}

/* The rows of one band of tiles, of which most have nothing to add. */
static inline __attribute__((always_inline)) void put_band(const PngStream *stream,
                                                           DeflateWriter *writer, int top)
{
    const PngTile *tiles = stream->tiles + (ptrdiff_t)(top / BLOCK_HEIGHT) * stream->columns;
    uint16_t columns[CAP_CANVAS_SIDE / BLOCK_WIDTH + 1];
    int count = 0;
    for (int i = 0; i < stream->columns; i++) {
        columns[count] = (uint16_t)i;
        count += tiles[i].has_bits;
    }
    for (int y = 0; y < mini(BLOCK_HEIGHT, stream->height - top); y++) {
        uint32_t done = 0;
        bool after_zero = false;
        deflate_put_symbol(writer, FILTER_PAETH);
        for (int i = 0; i < count; i++) {
            const PngTile *tile = &tiles[columns[i]];
            const TileRow *row = &tile->rows[y];
            if (!row->end) continue;
            uint32_t x = (uint32_t)columns[i] * BLOCK_WIDTH, gap = x + row->start - done;
            if (gap < BLOCK_WIDTH)
                deflate_put_gap(writer, gap, after_zero);
            else
                deflate_put_zeros(writer, gap, after_zero);
            deflate_put_copy(writer, (const uint8_t *)tile->bytes.bytes + row->offset,
                             row->bit_count);
            done = x + row->end;
            after_zero = row->ends_in_zero;
        }
        deflate_put_zeros(writer, (uint32_t)stream->width - done, after_zero);
    }
}

static uint32_t adler32(const PngStream *stream)
{
    uint64_t rows = (uint64_t)stream->height, row_bytes = 4 * (uint64_t)stream->width + 1;
    uint64_t plain = 1 + FILTER_PAETH * rows;
    uint64_t weighted = rows * row_bytes + FILTER_PAETH * row_bytes * (rows * (rows + 1) / 2);
    for (size_t i = 0, count = tile_count(stream); i < count; i++) {
        plain += stream->tiles[i].sums[0];
        weighted += stream->tiles[i].sums[1];
    }
    return (uint32_t)(weighted % ADLER_MODULUS << 16 | plain % ADLER_MODULUS);
}

/* Beside its body, a tile's row takes at most two matches and four bytes, each in 3 bytes. */
static size_t most_bytes(const PngStream *stream)
{
    size_t bytes = sizeof stream->writer.code->header + DEFLATE_SLACK;
    for (size_t i = 0, count = tile_count(stream); i < count; i++)
        bytes += stream->tiles[i].bytes.length + (size_t)BLOCK_HEIGHT * 6 * 3;
    return bytes;
}

void png_stream_add(const PngStream *stream, Buffer *out)
{
    DeflateWriter writer = stream->writer;
    uint8_t *start = writer.out = (uint8_t *)buffer_reserve(out, most_bytes(stream));
    if (writer.tally) {
        for (int y = 0; y < stream->height; y += BLOCK_HEIGHT) put_band(stream, &writer, y);
        return;
    }
    deflate_put(&writer, __builtin_bswap16(ZLIB_HEADER), 16);
    deflate_put_copy(&writer, writer.code->header, writer.code->header_bits);
    for (int y = 0; y < stream->height; y += BLOCK_HEIGHT) put_band(stream, &writer, y);
    deflate_put_symbol(&writer, DEFLATE_END);
    deflate_align(&writer);
    buffer_commit(out, (size_t)(writer.out - start));
    png_add_number(out, adler32(stream), 4);
}

void png_stream_free(PngStream *stream)
{
    for (size_t i = 0; i < stream->capacity; i++) buffer_free(&stream->tiles[i].bytes);
    free(stream->tiles);
    free(stream->stale);
    *stream = (PngStream){0};
}
