/* Whether a string is known is too irregular to branch on, so each pixel takes the same steps. A
 * new string takes its slot from any other: forgetting one costs a byte in a hundred, and a decoder
 * never knows. The strings of one entry are also listed by length, so that a long run costs little.
 */
#include "rig/image/gif/lzw.h"

#include <stdlib.h>
#include <string.h>

#include "raster/base/memory.h"

enum { ENTRY_BITS = 8, ENTRIES = 1 << ENTRY_BITS, CODE_BITS = 12, CODES = 1 << CODE_BITS };
enum { SLOTS = 4 * CODES, BLOCK_BYTES = 255, WORD = sizeof(uint64_t) };

/* A string's slot is its prefix's code plus a multiple of its last entry, so the slot and that
 * entry tell which string it is. */
struct Lzw {
    uint8_t last_entries[SLOTS]; /* a vacant slot has one from the far end of the table */
    uint16_t codes[SLOTS];
    uint16_t sent[CODES + 1]; /* the code that was sent as each was made */
    uint16_t longest_runs[ENTRIES], run_codes[ENTRIES][CODES]; /* by entry, and then length */
    Buffer entries, packed;
};

/* The work on one table, from empty to full. */
typedef struct {
    Lzw *lzw;
    const uint8_t *at, *end;
    uint32_t transparent, next_code;
    size_t spacing;  /* slots from one entry to the next */
    uint32_t prefix; /* the code of the string that ends before `at` */
} Coder;

typedef struct {
    uint64_t bits;
    uint32_t count;
} Packer;

static inline void take_entry(Coder *coder)
{
    Lzw *lzw = coder->lzw;
    uint32_t entry = *coder->at++ & coder->transparent;
    size_t slot = entry * coder->spacing + coder->prefix;
    uint32_t code = lzw->codes[slot], is_new = lzw->last_entries[slot] != entry;
    lzw->last_entries[slot] = (uint8_t)entry;
    lzw->codes[slot] = (uint16_t)(code ^ ((code ^ coder->next_code) & -is_new));
    lzw->sent[coder->next_code] = (uint16_t)coder->prefix;
    coder->next_code += is_new;
    coder->prefix = __builtin_expect_with_probability(is_new != 0, 1, 0.5) ? entry : code;
}

static inline uint64_t word_at(const uint8_t *entries)
{
    uint64_t word;
    memcpy(&word, entries, sizeof word);
    return word;
}

/* From a prefix of one entry, which the next word repeats, to the end of the run or the table. */
static inline void take_run(Coder *coder)
{
    uint32_t entry = coder->prefix;
    uint16_t *codes = coder->lzw->run_codes[entry], *longest = &coder->lzw->longest_runs[entry];
    const uint8_t *end = coder->at;
    uint64_t same = word_at(end);
    while (word_at(end) == same) end += WORD;
    end += __builtin_ctzll(word_at(end) ^ same) / 8;
    if (!*longest) codes[++*longest] = (uint16_t)entry;
    while (end - coder->at >= *longest) {
        uint32_t made = coder->next_code;
        coder->prefix = codes[*longest];
        coder->at += *longest - 1;
        take_entry(coder);
        if (coder->next_code > CODES) return;
        bool was_known = coder->next_code == made;
        if (was_known) coder->at -= *longest;
        codes[++*longest] = (uint16_t)(was_known ? coder->prefix : made);
    }
    coder->prefix = codes[1 + end - coder->at];
    coder->at = end;
}

static void fill_table(Coder *shared)
{
    Coder coder = *shared;
    while (coder.at < coder.end && coder.next_code <= CODES) {
        uint64_t word = word_at(coder.at);
        if (((word ^ (word << 8 | word >> 56)) | ((word & coder.transparent) ^ coder.prefix)) == 0)
            take_run(&coder);
        else
            take_entry(&coder);
    }
    *shared = coder;
}

/* Stores a whole little-endian word, of which the next code overwrites the unfinished part. */
static inline uint8_t *put_code(Packer *packer, uint8_t *out, uint64_t code, uint32_t code_bits)
{
    packer->bits |= code << packer->count;
    packer->count += code_bits;
    memcpy(out, &packer->bits, sizeof packer->bits);
    out += packer->count >> 3;
    packer->bits >>= packer->count & ~7U;
    packer->count &= 7;
    return out;
}

/* The decoder makes each code one step later than we do. */
static inline uint32_t bits_before(uint32_t next_code)
{
    return 32 - (uint32_t)__builtin_clz(next_code > CODES ? CODES - 1 : next_code - 1);
}

/* Packs what was sent for the table, and then a clear code or the end. */
static void pack_table(const Coder *coder, Packer *shared, bool is_last)
{
    Lzw *lzw = coder->lzw;
    Packer packer = *shared;
    uint32_t clear = coder->transparent + 1, end = coder->next_code;
    uint8_t *start = (uint8_t *)buffer_reserve(&lzw->packed, 2 * CODES), *out = start;
    for (uint32_t code = clear + 2; code < end;) {
        uint32_t bits = bits_before(code), last = (uint32_t)mini((int)end - 1, 1 << bits);
        for (; code + 3 <= last; code += 4) {
            const uint16_t *sent = lzw->sent + code;
            uint64_t high = sent[2] | (uint32_t)sent[3] << bits;
            out = put_code(&packer, out, sent[0] | (uint32_t)sent[1] << bits | high << 2 * bits,
                           4 * bits);
        }
        for (; code <= last; code++) out = put_code(&packer, out, lzw->sent[code], bits);
    }
    if (is_last) out = put_code(&packer, out, coder->prefix, bits_before(end++));
    out = put_code(&packer, out, clear + is_last, bits_before(end));
    buffer_commit(&lzw->packed, (size_t)(out - start) + (is_last && packer.count));
    *shared = packer;
}

static void add_blocks(Buffer *out, const Buffer *packed)
{
    for (size_t at = 0, length; at < packed->length; at += length) {
        length = packed->length - at < BLOCK_BYTES ? packed->length - at : BLOCK_BYTES;
        buffer_add(out, &(uint8_t){(uint8_t)length}, 1);
        buffer_add(out, packed->bytes + at, length);
    }
    buffer_add(out, &(uint8_t){0}, 1);
}

/* The rows, end to end, and after them a word that ends any run. */
static const uint8_t *gather(Lzw *lzw, LzwImage image)
{
    PixelRect area = image.area;
    size_t width = (size_t)pixels_width(area);
    char *start = buffer_reserve(&lzw->entries, (size_t)pixels_area(area) + WORD), *to = start;
    for (int y = area.y0; y < area.y1; y++, to += width)
        memcpy(to, image.entries + (ptrdiff_t)y * image.stride + area.x0, width);
    memset(to, ~to[-1], WORD);
    return (const uint8_t *)start;
}

void lzw_encode(Lzw *lzw, LzwImage image, Buffer *out)
{
    const uint8_t *entries = gather(lzw, image);
    uint32_t clear = 1U << image.entry_bits;
    Coder coder = {lzw,
                   entries + 1,
                   entries + pixels_area(image.area),
                   clear - 1,
                   .spacing = (SLOTS - CODES) / clear - 1,
                   .prefix = entries[0] & (clear - 1)};
    Packer packer = {clear, (uint32_t)image.entry_bits + 1};
    buffer_truncate(&lzw->packed, 0);
    for (bool is_last = false; !is_last;) {
        coder.next_code = clear + 2;
        memset(lzw->longest_runs, 0, sizeof lzw->longest_runs);
        memset(lzw->last_entries, (int)coder.transparent, SLOTS / 2);
        memset(lzw->last_entries + SLOTS / 2, 0, SLOTS / 2);
        fill_table(&coder);
        is_last = coder.next_code <= CODES;
        pack_table(&coder, &packer, is_last);
    }
    buffer_add(out, &(uint8_t){(uint8_t)image.entry_bits}, 1);
    add_blocks(out, &lzw->packed);
}

Lzw *lzw_create(void)
{
    return memory_alloc(1, sizeof(Lzw));
}

void lzw_destroy(Lzw *lzw)
{
    if (!lzw) return;
    buffer_free(&lzw->entries);
    buffer_free(&lzw->packed);
    free(lzw);
}
