/* writer.h: puts pixels and zeros into a DEFLATE block, or only tallies them. */
#pragma once
#include <string.h>

#include "rig/image/png/code.h"

/* How far past its last byte a writer stores, and a copy reads. */
enum { DEFLATE_SLACK = 8 };

typedef struct {
    const DeflateCode *code;
    DeflateTally *tally; /* in place of a code */
    uint8_t *out;        /* the unfinished byte */
    uint64_t bits;
    uint32_t count; /* below 8 */
} DeflateWriter;

/* At most 56 bits. Stores a whole little-endian word, whose rest the next call overwrites. */
static inline void deflate_put(DeflateWriter *writer, uint64_t value, uint32_t count)
{
    writer->bits |= value << writer->count;
    writer->count += count;
    memcpy(writer->out, &writer->bits, sizeof writer->bits);
    writer->out += writer->count >> 3;
    writer->bits >>= writer->count & ~7U;
    writer->count &= 7;
}

static inline void deflate_put_copy(DeflateWriter *writer, const uint8_t *from, uint32_t count)
{
    uint64_t word;
    for (; count > 56; count -= 56, from += 7) {
        memcpy(&word, from, sizeof word);
        deflate_put(writer, word << 8 >> 8, 56);
    }
    memcpy(&word, from, sizeof word);
    deflate_put(writer, word & ((UINT64_C(1) << count) - 1), count);
}

/* Pads the unfinished byte. */
static inline void deflate_align(DeflateWriter *writer)
{
    deflate_put(writer, 0, -writer->count & 7);
}

static inline void deflate_put_bits(DeflateWriter *writer, DeflateBits bits)
{
    deflate_put(writer, bits << 8 >> 8, (uint32_t)(bits >> 56));
}

static inline void deflate_put_symbol(DeflateWriter *writer, uint32_t symbol)
{
    if (writer->tally)
        writer->tally->symbols[symbol]++;
    else
        deflate_put(writer, writer->code->words.values[symbol], writer->code->words.counts[symbol]);
}

/* The four bytes of a pixel. */
static inline DeflateBits deflate_pixel_bits(const Huffman *words, uint32_t pixel)
{
    uint32_t red = pixel & 255, green = pixel >> 8 & 255, blue = pixel >> 16 & 255;
    const uint32_t *values = words->values, *counts = words->counts;
    uint32_t low = values[red] | values[green] << counts[red],
             low_count = counts[red] + counts[green];
    uint64_t high = values[blue] | values[pixel >> 24] << counts[blue];
    return deflate_bits(low | high << low_count, low_count + counts[blue] + counts[pixel >> 24]);
}

static inline void deflate_put_pixel(DeflateWriter *writer, uint32_t pixel)
{
    if (writer->tally)
        for (int shift = 0; shift < 32; shift += 8)
            deflate_put_symbol(writer, pixel >> shift & 255);
    else
        deflate_put_bits(writer, deflate_pixel_bits(&writer->code->words, pixel));
}

static inline void deflate_put_repeat(DeflateWriter *writer, uint32_t length)
{
    if (writer->tally)
        deflate_tally_match(writer->tally, length, 0);
    else
        deflate_put_bits(writer, writer->code->repeats[length]);
}

/* Any number of zero pixels, or none. A run repeats the byte before it, so that must be zero. */
static inline __attribute__((always_inline)) void
deflate_put_zeros(DeflateWriter *writer, uint32_t pixels, bool after_zero)
{
    if (!pixels) return;
    if (!after_zero) deflate_put_symbol(writer, 0);
    uint32_t bytes = 4 * pixels - !after_zero;
    for (; !writer->tally && bytes >= writer->code->long_repeat_bytes;
         bytes -= writer->code->long_repeat_bytes)
        deflate_put_bits(writer, writer->code->long_repeat);
    for (; bytes >= DEFLATE_LONGEST; bytes -= DEFLATE_LONGEST)
        deflate_put_repeat(writer, DEFLATE_LONGEST);
    if (bytes > 4) /* a match costs more than one pixel's zeros */
        deflate_put_repeat(writer, bytes);
    else
        while (bytes--) deflate_put_symbol(writer, 0);
}

/* The same for fewer than BLOCK_WIDTH, with no branch that depends on them. */
static inline __attribute__((always_inline)) void deflate_put_gap(DeflateWriter *writer,
                                                                  uint32_t pixels, bool after_zero)
{
    if (writer->tally)
        deflate_put_zeros(writer, pixels, after_zero);
    else
        deflate_put_bits(writer, writer->code->gaps[!after_zero][pixels]);
}
