#include "rig/image/png/code.h"

#include "rig/image/png/header.h"

/* A writer of a few bits, into two words. */
static DeflateWriter scribbler(const DeflateCode *code, uint64_t *room)
{
    room[0] = 0;
    return (DeflateWriter){code, .out = (uint8_t *)room};
}

static uint32_t bits_since(const DeflateWriter *writer, const void *start)
{
    return 8 * (uint32_t)(writer->out - (const uint8_t *)start) + writer->count;
}

static DeflateBits word_of(const Huffman *code, uint32_t symbol)
{
    return deflate_bits(code->values[symbol], code->counts[symbol]);
}

static DeflateBits joined(DeflateBits first, DeflateBits second)
{
    return first + (second << 8 >> 8 << (first >> 56)) + (second >> 56 << 56);
}

void deflate_set_lengths(DeflateBits *lengths, const Huffman *words)
{
    for (uint32_t length = DEFLATE_SHORTEST; length <= DEFLATE_LONGEST; length++) {
        uint32_t extra_bits, symbol = deflate_length_symbol(length, &extra_bits);
        uint32_t extra = (length - DEFLATE_SHORTEST) & ((1U << extra_bits) - 1);
        lengths[length] = joined(word_of(words, symbol), deflate_bits(extra, extra_bits));
    }
}

/* The first four distances are their own symbols, less one. */
static void set_runs(DeflateCode *code, const Huffman *distances)
{
    DeflateBits lengths[DEFLATE_LONGEST + 1];
    deflate_set_lengths(lengths, &code->words);
    for (int i = DEFLATE_SHORTEST; i <= DEFLATE_LONGEST; i++)
        code->repeats[i] = joined(lengths[i], word_of(distances, 0));
    for (size_t i = 1; i <= BLOCK_WIDTH; i++)
        code->pixel_runs[i] = joined(lengths[4 * i], word_of(distances, 3));
    for (uint32_t i = 0; i < DEFLATE_DISTANCES; i++) {
        uint32_t extra_bits = i < 4 ? 0 : i / 2 - 1, first = (i - 2 * extra_bits) << extra_bits;
        DeflateBits words = joined(lengths[4], word_of(distances, i));
        uint64_t step = code->pixel_matches[i].step = UINT64_C(1) << (words >> 56);
        code->pixel_matches[i].base = words + deflate_bits(0, extra_bits) - first * step;
    }
    uint64_t room[2];
    DeflateWriter writer = scribbler(code, room);
    for (uint64_t left = 56 / (code->repeats[DEFLATE_LONGEST] >> 56); left > 0; left--) {
        deflate_put_repeat(&writer, DEFLATE_LONGEST);
        code->long_repeat_bytes += DEFLATE_LONGEST;
    }
    code->long_repeat = room[0] | (uint64_t)bits_since(&writer, room) << 56;
    for (uint32_t i = 0; i < 2 * BLOCK_WIDTH; i++) {
        writer = scribbler(code, room);
        deflate_put_zeros(&writer, i / 2, i % 2 == 0);
        code->gaps[i % 2][i / 2] = room[0] | (uint64_t)bits_since(&writer, room) << 56;
    }
}

void deflate_tally_add(DeflateTally *tally, const DeflateTally *more)
{
    for (int i = 0; i < DEFLATE_SYMBOLS; i++) tally->symbols[i] += more->symbols[i];
    for (int i = 0; i < DEFLATE_DISTANCES; i++) tally->distances[i] += more->distances[i];
}

void deflate_code_fit(DeflateCode *code, const DeflateTally *tally, bool reaches_far)
{
    *code = (DeflateCode){0};
    DeflateTally all = *tally;
    for (int i = 0; i < DEFLATE_SYMBOLS; i++) all.symbols[i]++;
    for (int i = 0; i < DEFLATE_DISTANCES; i++) all.distances[i] += reaches_far;
    Huffman distances;
    huffman_fit(&code->words, all.symbols, DEFLATE_SYMBOLS, DEFLATE_WORD_BITS);
    huffman_fit(&distances, all.distances, DEFLATE_DISTANCES, DEFLATE_WORD_BITS);
    set_runs(code, &distances);
    DeflateWriter writer = {.out = code->header};
    deflate_put_header(&writer, &code->words, &distances, true);
    code->header_bits = bits_since(&writer, code->header);
}

void deflate_code_fixed(DeflateCode *code)
{
    enum { LAST_FIXED_BLOCK = 3 };
    *code = (DeflateCode){.header = {LAST_FIXED_BLOCK}, .header_bits = 3};
    Huffman distances;
    huffman_fixed(&code->words, &distances);
    set_runs(code, &distances);
}
