#include "rig/image/png/matches.h"

#include <stdbool.h>
#include <string.h>

#include "raster/base/maths.h"

/* Far matches cost more bits than runs, so each stops soon, and gives a run its chance. */
enum { PIXEL = 4, QUAD = 4 * PIXEL, LONGEST_FAR = 64 * PIXEL, LONG_ENOUGH = 48 * PIXEL };

typedef uint32_t Quad __attribute__((vector_size(QUAD)));
typedef uint64_t QuadHalves __attribute__((vector_size(QUAD)));

typedef struct {
    int length, distance;
} Match;

static inline uint32_t pixel_at(const uint8_t *at)
{
    uint32_t pixel;
    memcpy(&pixel, at, sizeof pixel);
    return pixel;
}

static inline uint64_t pair_at(const uint8_t *at)
{
    uint64_t pair;
    memcpy(&pair, at, sizeof pair);
    return pair;
}

static inline Quad quad_at(const uint8_t *at)
{
    Quad quad;
    memcpy(&quad, at, sizeof quad);
    return quad;
}

static inline bool quad_any(Quad quad)
{
    return ((QuadHalves)quad)[0] | ((QuadHalves)quad)[1];
}

/* How many bytes of whole pixels, up to `most`, equal those `distance` before. */
static inline int match_length(const uint8_t *at, int distance, int most)
{
    int length = 0;
    Quad differ;
    while (!quad_any(differ = quad_at(at + length) ^ quad_at(at + length - distance)))
        if ((length += QUAD) >= most) return most;
    uint64_t first = ((QuadHalves)differ)[0], second = ((QuadHalves)differ)[1];
    int pixels = 2 * !first + !(uint32_t)(first | (second & -(uint64_t)!first));
    return mini(length + PIXEL * pixels, most);
}

/* The same for a distance of one pixel, which is most of a picture. */
static inline int run_length(const uint8_t *at, int most)
{
    Quad color = (Quad){0} + pixel_at(at);
    int length = 0;
    for (; length + 4 * QUAD < most; length += 4 * QUAD) {
        Quad differ = {0};
#pragma GCC unroll 4
        for (int i = 0; i < 4 * QUAD; i += QUAD) differ |= quad_at(at + length + i) ^ color;
        if (quad_any(differ)) break;
    }
    length += match_length(at + length, PIXEL, most - length);
    /* Its last piece must be long enough to be a match. */
    return length > DEFLATE_LONGEST && length % DEFLATE_LONGEST == 2 ? length - PIXEL : length;
}

static inline size_t hash_of(uint64_t pixels)
{
    return (size_t)(pixels * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MATCH_HASH_BITS));
}

/* Returns a distance within reach, that of the slot's place if it is, and puts `place` there. */
static inline int swap_place(uint16_t *slot, uint32_t place)
{
    uint32_t distance = (place - *slot - 1) % DEFLATE_FARTHEST + 1;
    *slot = (uint16_t)place;
    return (int)distance;
}

/* The better of a match of two pixels or more, and the row `up` bytes before. */
static inline Match long_match(const uint8_t *at, int distance, int up, int left)
{
    int most = mini(left, LONGEST_FAR);
    int length = distance == PIXEL ? run_length(at, left) : match_length(at, distance, most);
    int above =
        length < LONG_ENOUGH && pair_at(at - up) == pair_at(at) ? match_length(at, up, most) : 0;
    return above > length ? (Match){above, up} : (Match){length, distance};
}

static inline MatchToken tally_match(Matches *matches, Match match)
{
    uint32_t length = (uint32_t)match.length, back = (uint32_t)match.distance, bits;
    uint32_t symbol = deflate_distance_symbol(back, &bits), last = length;
    if (length > DEFLATE_LONGEST) {
        uint32_t longest = (length - 1) / DEFLATE_LONGEST;
        matches->tally.symbols[DEFLATE_SYMBOLS - 1] += longest;
        matches->tally.distances[symbol] += longest;
        last -= longest * DEFLATE_LONGEST;
    }
    deflate_tally_match(&matches->tally, last, symbol);
    return (MatchToken){length, .distance = {(uint16_t)((back - 1) & ((1U << bits) - 1)),
                                             (uint8_t)symbol, (uint8_t)bits}};
}

void matches_add_row(Matches *matches, const uint8_t *row, int width)
{
    int row_bytes = 1 + PIXEL * width;
    int up = row_bytes <= DEFLATE_FARTHEST && matches->place ? row_bytes : 1;
    MatchToken *token = matches->tokens + matches->count;
    *token++ = (MatchToken){TOKEN_BYTE, .value = *row};
    matches->tally.symbols[*row]++;
    uint32_t place = matches->place + 1;
    for (const uint8_t *at = row + 1, *end = row + row_bytes; at < end;) {
        uint64_t pair = pair_at(at);
        Match match = {PIXEL, swap_place(&matches->singles[hash_of((uint32_t)pair)], place)};
        int distance = swap_place(&matches->pairs[hash_of(pair)], place);
        if (place > PIXEL && pair_at(at - PIXEL) == pair) distance = PIXEL;
        if (pair_at(at - distance) == pair) {
            match = long_match(at, distance, up, (int)(end - at));
            *token++ = tally_match(matches, match);
            uint64_t last = pair_at(at + match.length - PIXEL);
            matches->singles[hash_of((uint32_t)last)] = matches->pairs[hash_of(last)] =
                (uint16_t)(place + (uint32_t)match.length - PIXEL);
        } else if (pixel_at(at - match.distance) == (uint32_t)pair) {
            *token++ = tally_match(matches, match);
        } else {
            *token++ = (MatchToken){TOKEN_PIXEL, .value = (uint32_t)pair};
#pragma GCC unroll 4
            for (int i = 0; i < PIXEL; i++) matches->tally.symbols[pair >> 8 * i & 255]++;
        }
        at += match.length;
        place += (uint32_t)match.length;
    }
    matches->place = place;
    matches->count = (size_t)(token - matches->tokens);
}
