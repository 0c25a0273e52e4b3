#include "rig/image/png/rows.h"

#include <libdeflate.h>
#include <stdlib.h>

#include "raster/base/memory.h"
#include "rig/image/png/chunks.h"
#include "rig/image/png/header.h"
#include "rig/image/png/matches.h"

enum { BLOCK_TOKENS = 1 << 14, MOST_TOKEN_BYTES = 7, SPARE_BYTES = 96 << 10 };

static inline void put_match(DeflateWriter *writer, const DeflateBits *lengths,
                             const Huffman *distances, MatchToken token)
{
    uint32_t word_bits = distances->counts[token.distance.symbol];
    uint64_t back = distances->values[token.distance.symbol] | (uint32_t)token.distance.extra
                                                                   << word_bits;
    for (uint32_t left = token.length, length; left; left -= length) {
        length = left < DEFLATE_LONGEST ? left : DEFLATE_LONGEST;
        uint32_t bits = (uint32_t)(lengths[length] >> 56);
        deflate_put(writer, (uint32_t)lengths[length] | back << bits,
                    bits + word_bits + token.distance.extra_bits);
    }
}

/* Sends the tokens so far, in the codes that suit them, and forgets them. */
static void put_block(Buffer *out, DeflateWriter *shared, Matches *matches, bool is_last)
{
    Huffman symbols, distances;
    matches->tally.symbols[DEFLATE_END] = 1;
    huffman_fit(&symbols, matches->tally.symbols, DEFLATE_SYMBOLS, DEFLATE_WORD_BITS);
    huffman_fit(&distances, matches->tally.distances, DEFLATE_DISTANCES, DEFLATE_WORD_BITS);
    DeflateBits lengths[DEFLATE_LONGEST + 1];
    deflate_set_lengths(lengths, &symbols);
    size_t pieces = matches->count + (size_t)matches->tally.symbols[DEFLATE_SYMBOLS - 1] + 1;
    size_t most = DEFLATE_HEADER_BYTES + MOST_TOKEN_BYTES * pieces + DEFLATE_SLACK;
    uint8_t *start = shared->out = (uint8_t *)buffer_reserve(out, most);
    deflate_put_header(shared, &symbols, &distances, is_last);
    DeflateWriter writer = *shared;
    const MatchToken *end = matches->tokens + matches->count;
    for (const MatchToken *token = matches->tokens; token < end; token++) {
        if (token->length == TOKEN_PIXEL)
            deflate_put_bits(&writer, deflate_pixel_bits(&symbols, token->value));
        else if (token->length == TOKEN_BYTE)
            deflate_put(&writer, symbols.values[token->value], symbols.counts[token->value]);
        else
            put_match(&writer, lengths, &distances, *token);
    }
    deflate_put(&writer, symbols.values[DEFLATE_END], symbols.counts[DEFLATE_END]);
    if (is_last) deflate_align(&writer);
    buffer_commit(out, (size_t)(writer.out - start));
    *shared = writer;
    matches->count = 0;
    matches->tally = (DeflateTally){0};
}

void png_rows_compress(Buffer *out, PngRows rows)
{
    size_t row_bytes = 1 + 4 * (size_t)rows.width, most_tokens = BLOCK_TOKENS + (size_t)rows.width;
    size_t room = DEFLATE_FARTHEST + SPARE_BYTES + row_bytes;
    uint8_t *window = memory_resize(NULL, room + MATCH_SLACK, 1), *at = window;
    Matches *matches = memory_resize(NULL, sizeof *matches + most_tokens * sizeof(MatchToken), 1);
    memset(matches, 0, sizeof *matches);
    DeflateWriter writer = {0};
    uint32_t adler = 1;
    png_add_number(out, ZLIB_HEADER, 2);
    for (int y = 0; y < rows.height; y++, at += row_bytes) {
        if ((size_t)(at - window) + row_bytes > room) {
            memmove(window, at - DEFLATE_FARTHEST, DEFLATE_FARTHEST);
            at = window + DEFLATE_FARTHEST;
        }
        *at = ROWS_FILTER;
        rows.read(rows.source, y, at + 1);
        memset(at + row_bytes, 0, MATCH_SLACK);
        adler = libdeflate_adler32(adler, at, row_bytes);
        if (matches->count >= BLOCK_TOKENS) put_block(out, &writer, matches, false);
        matches_add_row(matches, at, rows.width);
    }
    put_block(out, &writer, matches, true);
    png_add_number(out, adler, 4);
    free(matches);
    free(window);
}
