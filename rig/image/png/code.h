/* code.h: one DEFLATE code for every frame of a film, so that bits made for one frame are still
 * right in the next. It can write any byte. */
#pragma once
#include <stdint.h>

#include "raster/surface.h"
#include "rig/image/png/huffman.h"

/* At most 56. The first is the lowest, and the last byte has their count. */
typedef uint64_t DeflateBits;

static inline DeflateBits deflate_bits(uint64_t value, uint32_t count)
{
    return value | (uint64_t)count << 56;
}

typedef struct {
    uint64_t symbols[DEFLATE_SYMBOLS], distances[DEFLATE_DISTANCES];
} DeflateTally;

static inline void deflate_tally_match(DeflateTally *tally, uint32_t length,
                                       uint32_t distance_symbol)
{
    uint32_t extra_bits;
    tally->symbols[deflate_length_symbol(length, &extra_bits)]++;
    tally->distances[distance_symbol]++;
}

typedef struct {
    Huffman words;
    DeflateBits repeats[DEFLATE_LONGEST + 1]; /* of the byte before, by length */
    DeflateBits long_repeat;                  /* as many of the longest as fit */
    uint32_t long_repeat_bytes;
    DeflateBits gaps[2]
                    [BLOCK_WIDTH]; /* zero pixels, after a byte that is zero and one that is not */
    DeflateBits pixel_runs[BLOCK_WIDTH + 1]; /* repeats of the pixel before, by count */
    /* One pixel, by its distance's symbol: `base` plus `step` for each byte of distance past 1. */
    struct {
        uint64_t base, step;
    } pixel_matches[DEFLATE_DISTANCES];
    uint8_t header[DEFLATE_HEADER_BYTES]; /* of a last block that uses this code */
    uint32_t header_bits;
} DeflateCode;

void deflate_tally_add(DeflateTally *tally, const DeflateTally *more);

/* The code that suits `tally`. Unless `reaches_far`, its only matches are repeats of a byte. */
void deflate_code_fit(DeflateCode *code, const DeflateTally *tally, bool reaches_far);

/* The format's own code, which needs no table in the header. */
void deflate_code_fixed(DeflateCode *code);

/* What is sent for each length of a match. */
void deflate_set_lengths(DeflateBits *lengths, const Huffman *words);
