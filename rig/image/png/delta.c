/* The holes in a frame spoil long matches. So a row is only its runs of one value, and a run starts
 * with the last pixel of that value, if one is near. Each takes the same steps, since what comes
 * next is too irregular to branch on. */
#include "rig/image/png/delta.h"

#include <libdeflate.h>
#include <stdlib.h>

#include "raster/base/caps.h"
#include "raster/base/memory.h"
#include "raster/draw/kernels.h"
#include "rig/image/png/chunks.h"

enum { PIXEL = 4, HASH_BITS = 12, MOST_PIXEL_BYTES = 7 };

typedef struct {
    uint32_t pixel, place;
} Sighting;

static inline DeflateBits bits_if(bool condition, DeflateBits yes, DeflateBits no)
{
    return no ^ ((yes ^ no) & -(uint64_t)condition);
}

static inline __attribute__((always_inline)) void put_start(DeflateWriter *writer, Sighting now,
                                                            Sighting last)
{
    uint32_t back = now.place - last.place - 1, extra_bits;
    bool is_near = (last.pixel == now.pixel) & (back < DEFLATE_FARTHEST);
    back %= DEFLATE_FARTHEST;
    uint32_t symbol = deflate_distance_symbol(back + 1, &extra_bits);
    if (writer->tally) {
        if (now.pixel && is_near) deflate_tally_match(writer->tally, PIXEL, symbol);
        if (now.pixel && !is_near) deflate_put_pixel(writer, now.pixel);
        return;
    }
    DeflateBits match =
        writer->code->pixel_matches[symbol].base + back * writer->code->pixel_matches[symbol].step;
    DeflateBits bits = bits_if(is_near, match, deflate_pixel_bits(&writer->code->words, now.pixel));
    deflate_put_bits(writer, bits_if(now.pixel, bits, 0));
}

/* What follows a run's start: its other pixels, or all of them if they are zero. */
static inline __attribute__((always_inline)) void put_rest(DeflateWriter *writer, uint32_t pixel,
                                                           uint32_t length)
{
    const DeflateCode *code = writer->code;
    if (!writer->tally && length < BLOCK_WIDTH) {
        deflate_put_bits(writer,
                         bits_if(pixel, code->pixel_runs[length - 1], code->gaps[1][length]));
    } else if (!pixel) {
        deflate_put_zeros(writer, length, false);
    } else {
        for (uint32_t left = length - 1, some; left; left -= some) {
            some = left < BLOCK_WIDTH ? left : BLOCK_WIDTH;
            if (writer->tally)
                deflate_tally_match(writer->tally, PIXEL * some, PIXEL - 1);
            else
                deflate_put_bits(writer, code->pixel_runs[some]);
        }
    }
}

typedef struct {
    Sighting sightings[1 << HASH_BITS];
    uint32_t place; /* of the row in the stream */
    int words;      /* of 64 pixels */
    uint64_t marks[CAP_CANVAS_SIDE / 64];
    uint8_t padding[3], filter;
    uint32_t row[]; /* and zeros, to one past the last word */
} DeltaRow;

static inline __attribute__((always_inline)) void put_row(DeflateWriter *writer, DeltaRow *delta)
{
    deflate_put_symbol(writer, delta->filter);
    uint32_t start = 0;
    for (int word = 0; word < delta->words; word++) {
        for (uint64_t marks = delta->marks[word]; marks; marks &= marks - 1) {
            uint32_t end = (uint32_t)(64 * word + __builtin_ctzll(marks) + 1);
            Sighting now = {delta->row[start], delta->place + PIXEL * start};
            Sighting *last = &delta->sightings[now.pixel * 0x9E3779B1U >> (32 - HASH_BITS)];
            put_start(writer, now, *last);
            *last = now;
            put_rest(writer, now.pixel, end - start);
            start = end;
        }
    }
}

/* Takes `above` from `row`, and leaves the row as it was there. Both end in zeros. */
static void filter_up(uint8_t *row, uint8_t *above, int words)
{
    uint8_t __attribute__((vector_size(16))) now, before;
#pragma GCC unroll 4
    for (size_t i = 0; i < (size_t)words * 64 * PIXEL; i += sizeof now) {
        memcpy(&now, row + i, sizeof now);
        memcpy(&before, above + i, sizeof now);
        memcpy(above + i, &now, sizeof now);
        now -= before;
        memcpy(row + i, &now, sizeof now);
    }
}

static inline __attribute__((always_inline)) void put_rows(Buffer *out, const Surface *picture,
                                                           DeltaFilter filter, DeflateWriter writer)
{
    size_t width = (size_t)picture->width, row_bytes = 1 + PIXEL * width;
    size_t most = DEFLATE_HEADER_BYTES + MOST_PIXEL_BYTES * (width + 1) + DEFLATE_SLACK;
    DeltaRow *delta = memory_alloc(1, sizeof *delta + PIXEL * (width + 64));
    delta->words = (picture->width + 63) / 64;
    delta->filter = (uint8_t)filter;
    uint8_t *above = memory_alloc(width + 64, PIXEL);
    uint32_t adler = 1;
    for (int y = 0; y < picture->height; y++, delta->place += (uint32_t)row_bytes) {
        surface_export_row(picture, y, (uint8_t *)delta->row);
        if (filter == DELTA_UP) filter_up((uint8_t *)delta->row, above, delta->words);
        adler = libdeflate_adler32(adler, (uint8_t *)delta + offsetof(DeltaRow, filter), row_bytes);
        kernels()->mark_edges(delta->marks, delta->row, delta->words);
        delta->marks[delta->words - 1] |= UINT64_C(1) << (width - 1) % 64;
        uint8_t *first = writer.out = (uint8_t *)buffer_reserve(out, most);
        if (y == 0 && !writer.tally)
            deflate_put_copy(&writer, writer.code->header, writer.code->header_bits);
        put_row(&writer, delta);
        if (y + 1 == picture->height) {
            deflate_put_symbol(&writer, DEFLATE_END);
            deflate_align(&writer);
        }
        buffer_commit(out, (size_t)(writer.out - first));
    }
    png_add_number(out, adler, 4);
    free(above);
    free(delta);
}

/* Each call is compiled for its own kind of writer. */
void png_delta_compress(Buffer *out, const Surface *picture, DeltaFilter filter,
                        DeflateWriter writer)
{
    png_add_number(out, ZLIB_HEADER, 2);
    if (writer.tally)
        put_rows(out, picture, filter, (DeflateWriter){.tally = writer.tally});
    else
        put_rows(out, picture, filter, (DeflateWriter){.code = writer.code});
}
