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

void deflate_set_lengths(DeflateBits *lengths, const Huffman *words, uint32_t zeros)
{
    for (uint32_t length = DEFLATE_SHORTEST; length <= DEFLATE_LONGEST; length++) {
        uint32_t extra_bits, symbol = deflate_length_symbol(length, &extra_bits);
        uint32_t extra = (length - DEFLATE_SHORTEST) & ((1U << extra_bits) - 1);
        lengths[length] = words->values[symbol] | extra << words->counts[symbol] |
                          (uint64_t)(words->counts[symbol] + extra_bits + zeros) << 56;
    }
}

/* The word for a distance of 1 is `distance_bits` of zeros. */
static void set_runs(DeflateCode *code, uint32_t distance_bits)
{
    deflate_set_lengths(code->repeats, &code->words, distance_bits);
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

/* There are two distances, since some decoders refuse a code with a word to spare. */
static void set_header(DeflateCode *code)
{
    static const Huffman distances = {{0, 1}, {1, 1}};
    DeflateWriter writer = {.out = code->header};
    deflate_put_header(&writer, &code->words, &distances, true);
    code->header_bits = bits_since(&writer, code->header);
}

void deflate_tally_add(DeflateTally *tally, const DeflateTally *more)
{
    for (int i = 0; i < DEFLATE_SYMBOLS; i++) tally->symbols[i] += more->symbols[i];
}

void deflate_code_fit(DeflateCode *code, const DeflateTally *tally)
{
    *code = (DeflateCode){0};
    DeflateTally all;
    for (int i = 0; i < DEFLATE_SYMBOLS; i++) all.symbols[i] = tally->symbols[i] + 1;
    huffman_fit(&code->words, all.symbols, DEFLATE_SYMBOLS, DEFLATE_WORD_BITS);
    set_runs(code, 1);
    set_header(code);
}

void deflate_code_fixed(DeflateCode *code)
{
    enum { LAST_FIXED_BLOCK = 3 };
    *code = (DeflateCode){.header = {LAST_FIXED_BLOCK}, .header_bits = 3};
    huffman_fixed(&code->words);
    set_runs(code, 5);
}
