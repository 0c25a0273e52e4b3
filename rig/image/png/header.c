#include "rig/image/png/header.h"

enum {
    DYNAMIC_BLOCK = 2,
    WORDS = 19,
    WORD_BITS = 7,
    MOST_LENGTHS = DEFLATE_SYMBOLS + DEFLATE_DISTANCES
};

/* A word from REPEAT on stands for a run: of the last length, of a few zeros, or of many. */
enum { REPEAT = 16, FEW_ZEROS, MANY_ZEROS };
static const struct {
    int least, most;
    uint32_t extra_bits;
} runs[WORDS] = {[REPEAT] = {3, 6, 2}, [FEW_ZEROS] = {3, 10, 3}, [MANY_ZEROS] = {11, 138, 7}};

typedef struct {
    uint8_t word, extra;
} LengthWord;

static int shorten(LengthWord *words, const uint32_t *lengths, int count)
{
    int made = 0;
    for (int at = 0, run; at < count; at += run) {
        for (run = 1; at + run < count && lengths[at + run] == lengths[at];) run++;
        int word = lengths[at] ? REPEAT : run < runs[MANY_ZEROS].least ? FEW_ZEROS : MANY_ZEROS;
        bool fits = run >= runs[word].least &&
                    (word != REPEAT || (at > 0 && lengths[at - 1] == lengths[at]));
        run = fits ? mini(run, runs[word].most) : 1;
        words[made++] = fits ? (LengthWord){(uint8_t)word, (uint8_t)(run - runs[word].least)}
                             : (LengthWord){(uint8_t)lengths[at]};
    }
    return made;
}

void deflate_put_header(DeflateWriter *writer, const Huffman *symbols, const Huffman *distances,
                        bool is_last)
{
    static const uint8_t order[WORDS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                         11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint32_t lengths[MOST_LENGTHS];
    memcpy(lengths, symbols->counts, DEFLATE_SYMBOLS * sizeof *lengths);
    memcpy(lengths + DEFLATE_SYMBOLS, distances->counts, DEFLATE_DISTANCES * sizeof *lengths);
    LengthWord words[MOST_LENGTHS];
    int count = shorten(words, lengths, MOST_LENGTHS);
    uint64_t tallies[WORDS] = {0};
    for (int i = 0; i < count; i++) tallies[words[i].word]++;
    Huffman code;
    huffman_fit(&code, tallies, WORDS, WORD_BITS);

    deflate_put(writer, DYNAMIC_BLOCK << 1 | is_last, 3);
    deflate_put(writer, DEFLATE_SYMBOLS - 257, 5);
    deflate_put(writer, DEFLATE_DISTANCES - 1, 5);
    deflate_put(writer, WORDS - 4, 4);
    for (int i = 0; i < WORDS; i++) deflate_put(writer, code.counts[order[i]], 3);
    for (int i = 0; i < count; i++) {
        uint32_t word = words[i].word;
        deflate_put(writer, code.values[word] | (uint32_t)words[i].extra << code.counts[word],
                    code.counts[word] + runs[word].extra_bits);
    }
}
