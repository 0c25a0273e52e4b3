/* code.h: one Huffman code for every frame of a film, so that bits made for one frame are still
 * right in the next. It is DEFLATE's (RFC 1951) and can write any byte, but its only matches are
 * runs of zeros, which is most of what a filter leaves. */
#pragma once
#include <stdint.h>

#include "raster/surface.h"
#include "rig/image/png/huffman.h"

/* At most 56. The first is the lowest, and the last byte has their count. */
typedef uint64_t DeflateBits;

typedef struct {
    uint64_t symbols[DEFLATE_SYMBOLS];
} DeflateTally;

typedef struct {
    Huffman words;
    DeflateBits repeats[DEFLATE_LONGEST + 1]; /* of the byte before, by length */
    DeflateBits long_repeat;                  /* as many of the longest as fit */
    uint32_t long_repeat_bytes;
    DeflateBits gaps[2]
                    [BLOCK_WIDTH]; /* zero pixels, after a byte that is zero and one that is not */
    uint8_t header[DEFLATE_HEADER_BYTES]; /* of a last block that uses this code */
    uint32_t header_bits;
} DeflateCode;

void deflate_tally_add(DeflateTally *tally, const DeflateTally *more);

/* The code that suits `tally`. */
void deflate_code_fit(DeflateCode *code, const DeflateTally *tally);

/* The format's own code, which needs no table in the header. */
void deflate_code_fixed(DeflateCode *code);

/* What is sent for each length of a match, followed by `zeros` bits of 0. */
void deflate_set_lengths(DeflateBits *lengths, const Huffman *words, uint32_t zeros);
