#include "rig/image/png/huffman.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { SYMBOL_BITS = 9 };

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Huffman's lengths for `keys`, each a weight and a symbol, in rising order. Returns the longest.
 */
static uint32_t set_lengths(uint32_t *lengths, const uint64_t *keys, int count, uint64_t least)
{
    uint64_t weights[2 * DEFLATE_SYMBOLS] = {0};
    uint16_t parents[2 * DEFLATE_SYMBOLS] = {0};
    uint8_t depths[2 * DEFLATE_SYMBOLS] = {0};
    int root = 2 * count - 2;
    for (int i = 0; i < count; i++) weights[i] = (keys[i] >> SYMBOL_BITS) + least;
    for (int leaf = 0, branch = count, made = count; made <= root; made++) {
        for (int side = 0; side < 2; side++) {
            bool is_leaf = leaf < count && (branch == made || weights[leaf] <= weights[branch]);
            int child = is_leaf ? leaf++ : branch++;
            weights[made] += weights[child];
            parents[child] = (uint16_t)made;
        }
    }
    for (int i = root - 1; i >= 0; i--) depths[i] = (uint8_t)(depths[parents[i]] + 1);
    for (int i = 0; i < count; i++) lengths[keys[i] % (1 << SYMBOL_BITS)] = depths[i];
    return depths[0];
}

static uint32_t reversed_16(uint32_t bits)
{
    bits = (bits & 0x5555) << 1 | (bits >> 1 & 0x5555);
    bits = (bits & 0x3333) << 2 | (bits >> 2 & 0x3333);
    return __builtin_bswap16((uint16_t)((bits & 0x0F0F) << 4 | (bits >> 4 & 0x0F0F)));
}

/* The canonical code of these lengths. */
static void set_values(Huffman *code, int count)
{
    uint32_t next[DEFLATE_WORD_BITS + 2] = {0};
    for (int i = 0; i < count; i++) next[code->counts[i] + 1]++;
    next[1] = 0;
    for (int length = 2; length <= DEFLATE_WORD_BITS; length++)
        next[length] = 2 * (next[length] + next[length - 1]);
    for (int i = 0; i < count; i++)
        code->values[i] = reversed_16(next[code->counts[i]]++) >> (16 - code->counts[i]);
}

/* The rare symbols are made commoner until no word is too long. */
void huffman_fit(Huffman *code, const uint64_t *tallies, int count, uint32_t most_bits)
{
    uint64_t keys[DEFLATE_SYMBOLS + 1], total = 0;
    int used = 0;
    for (int i = 0; i < count; i++) {
        keys[used] = tallies[i] << SYMBOL_BITS | (uint64_t)i;
        used += tallies[i] > 0;
        total += tallies[i];
    }
    for (int i = 0; used < 2; i++)
        if (!tallies[i]) keys[used++] = (uint64_t)i;
    qsort(keys, (size_t)used, sizeof *keys, compare_keys);
    memset(code->counts, 0, sizeof code->counts);
    uint64_t least = total >> most_bits >> 1;
    while (set_lengths(code->counts, keys, used, least) > most_bits) least = 2 * least + 1;
    set_values(code, count);
}

void huffman_fixed(Huffman *code, Huffman *distances)
{
    for (int i = 0; i < DEFLATE_SYMBOLS + 2; i++)
        code->counts[i] = i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : 8;
    set_values(code, DEFLATE_SYMBOLS + 2);
    for (int i = 0; i < DEFLATE_DISTANCES; i++) distances->counts[i] = 5;
    set_values(distances, DEFLATE_DISTANCES);
}
