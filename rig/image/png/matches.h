/* matches.h: rows of pixels as DEFLATE's tokens. A general compressor looks for a match at every
 * byte. Here a match is whole pixels and few places are tried, which is faster and about as small.
 */
#pragma once
#include <stddef.h>

#include "rig/image/png/code.h"

enum { MATCH_HASH_BITS = 12, MATCH_SLACK = 16 };

/* What a token's length is unless it is a match's. */
enum { TOKEN_PIXEL, TOKEN_BYTE };

/* A match that is too long is sent as several, all but the last of them the longest. */
typedef struct {
    uint32_t length;
    union {
        uint32_t value;
        struct {
            uint16_t extra;
            uint8_t symbol, extra_bits;
        } distance;
    };
} MatchToken;

/* Start with a zeroed one. */
typedef struct {
    /* Where each hash of one pixel, and of two, was last seen: the low bits of a place. */
    uint16_t singles[1 << MATCH_HASH_BITS], pairs[1 << MATCH_HASH_BITS];
    uint32_t place; /* how many bytes have been added */
    DeflateTally tally;
    size_t count;
    MatchToken tokens[];
} Matches;

/* Adds a filter's byte and `width` pixels, as at most that many tokens and one. The earlier rows
 * lie just before `row`, as far as a match can reach, and MATCH_SLACK bytes after it are read. */
void matches_add_row(Matches *matches, const uint8_t *row, int width);
