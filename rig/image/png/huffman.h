/* huffman.h: DEFLATE's symbols (RFC 1951), and the codes that suit how often each is used. */
#pragma once
#include <stdint.h>

enum {
    DEFLATE_END = 256,
    DEFLATE_SYMBOLS = 286,
    DEFLATE_DISTANCES = 30,
    DEFLATE_SHORTEST = 3,
    DEFLATE_LONGEST = 258,
    DEFLATE_FARTHEST = 32768,
    DEFLATE_WORD_BITS = 14, /* of our longest code, so that a pixel is at most 56 */
    DEFLATE_HEADER_BYTES = 320,
};

/* Each symbol's word, first bit lowest, and its count of bits: 0 if it has none. */
typedef struct {
    uint32_t values[DEFLATE_SYMBOLS + 2], counts[DEFLATE_SYMBOLS + 2];
} Huffman;

/* A word for each of the first `count` symbols that has a tally, and for at least two. */
void huffman_fit(Huffman *code, const uint64_t *tallies, int count, uint32_t most_bits);

/* The format's own codes, of which the first has two more symbols. */
void huffman_fixed(Huffman *code, Huffman *distances);

/* The symbol of a match's length, and how many of its low bits follow. */
static inline uint32_t deflate_length_symbol(uint32_t length, uint32_t *extra_bits)
{
    uint32_t value = length - DEFLATE_SHORTEST;
    *extra_bits = length == DEFLATE_LONGEST ? 0 : 29 - (uint32_t)__builtin_clz(value | 4);
    return length == DEFLATE_LONGEST ? DEFLATE_SYMBOLS - 1
                                     : DEFLATE_END + 1 + 4 * *extra_bits + (value >> *extra_bits);
}

/* The same for its distance, where the bits are those of one less. */
static inline uint32_t deflate_distance_symbol(uint32_t distance, uint32_t *extra_bits)
{
    *extra_bits = 30 - (uint32_t)__builtin_clz((distance - 1) | 2);
    return 2 * *extra_bits + ((distance - 1) >> *extra_bits);
}
