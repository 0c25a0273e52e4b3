/* Pixels on their way to a file: with straight alpha, filtered as PNG has it, compared with the
 * last frame's, and matched to a palette. */
#include "raster/kernels/set.h"

typedef uint8_t Bytes __attribute__((vector_size(4 * LANES)));

/* The sum is below 2^24, so the quotient rounds down as an integer division would. */
INLINE Words straight_channel(Words pixels, int shift, Floats alpha)
{
    Floats sum = floats_from((Ints)((pixels >> shift & 255) * 255 + (pixels >> 25)));
    return (Words)ints_from(floats_min(sum / alpha, floats_of(255))) << shift;
}

/* Not zero where alpha is neither 0 nor 255. */
INLINE Words translucence(Words pixels)
{
    return ((pixels >> 24) + 1) & 0xFE;
}

INLINE Words straight(Words pixels)
{
    Floats divisor = floats_at_least(floats_from((Ints)(pixels >> 24)), 1);
    return straight_channel(pixels, 0, divisor) | straight_channel(pixels, 8, divisor) |
           straight_channel(pixels, 16, divisor) | (pixels & 0xFF000000);
}

INLINE void export_vector(uint8_t *rgba, Words pixels, int count, ChannelOrder order)
{
    if (words_any(translucence(pixels))) pixels = straight(pixels);
    if (order == ORDER_BGRA)
        pixels = (pixels & ~PAIR_MASK) | (pixels >> 16 & 255) | (pixels & 255) << 16;
    words_store(rgba, count, pixels);
}

/* Most blocks of a row are only copied. */
void KERNEL(export_row)(uint8_t *rgba, const uint32_t *row, int width, ChannelOrder order)
{
    enum { VECTORS = 4, BLOCK = VECTORS * LANES };
    for (; width >= BLOCK; width -= BLOCK, row += BLOCK, rgba += 4 * BLOCK) {
        Words pixels[VECTORS], translucent = {0};
        IN_STEP(VECTORS)
        translucent |= translucence(pixels[k] = words_load(row + k * LANES, LANES));
        if (order == ORDER_RGBA && !words_any(translucent))
            IN_STEP(VECTORS) words_store(rgba + 4 * k * LANES, LANES, pixels[k]);
        else
            for (int x = 0; x < BLOCK; x += LANES)
                export_vector(rgba + 4 * x, words_load(row + x, LANES), LANES, order);
    }
    for (int x = 0; x < width; x += LANES)
        export_vector(rgba + 4 * x, words_load(row + x, width - x), width - x, order);
}

INLINE Bytes bytes_if(Bytes mask, Bytes yes, Bytes no)
{
    return (mask & yes) | (~mask & no);
}

INLINE Bytes bytes_apart(Bytes a, Bytes b)
{
    return bytes_if((Bytes)(a < b), b - a, a - b);
}

/* If left and up lie on the same side of the corner, the corner is never the nearest. */
INLINE Bytes paeth(Bytes left, Bytes up, Bytes corner)
{
    Bytes to_left = bytes_apart(up, corner), to_up = bytes_apart(left, corner);
    Bytes to_corner = bytes_apart(to_left, to_up) | (Bytes)((up < corner) == (left < corner));
    Bytes is_left = (Bytes)(to_left <= to_up), least = bytes_if(is_left, to_left, to_up);
    return bytes_if((Bytes)(least <= to_corner), bytes_if(is_left, left, up), corner);
}

/* Pixels of a row, and the one to the left of each. Beyond the surface they are zero. */
typedef struct {
    Words here, left;
} Neighbours;

INLINE Neighbours neighbours_at(const uint32_t *pixels, int x, int count)
{
    return (Neighbours){words_load(pixels, count),
                        x > 0                    ? words_load(pixels - 1, count)
                        : count > 1 && LANES > 1 ? words_load_part(pixels, lanes_between(1, count))
                                                 : words_of(0)};
}

INLINE Words rest_of(Neighbours row, Neighbours above)
{
    if (words_any(translucence(row.here) | translucence(row.left) | translucence(above.here) |
                  translucence(above.left))) {
        row = (Neighbours){straight(row.here), straight(row.left)};
        above = (Neighbours){straight(above.here), straight(above.left)};
    }
    return (Words)((Bytes)row.here - paeth((Bytes)row.left, (Bytes)above.here, (Bytes)above.left));
}

INLINE uint32_t words_sum(Words words)
{
    uint32_t lanes[LANES], sum = 0;
    memcpy(lanes, &words, sizeof lanes);
    for (int i = 0; i < LANES; i++) sum += lanes[i];
    return sum;
}

void KERNEL(export_filtered)(FilteredBlock *block, const Surface *surface, PixelRect area)
{
    Words sum = words_of(0), by_row = sum, by_place = sum;
    const ptrdiff_t stride = surface->stride;
    memset(block->marks, 0, sizeof block->marks);
    for (int column = 0; column < pixels_width(area); column += LANES) {
        int x = area.x0 + column, count = area.x1 - x;
        const uint32_t *pixels = surface_row(surface, area.y0) + x;
        Neighbours above = {0};
        if (area.y0 > 0) above = neighbours_at(pixels - stride, x, count);
        Words column_sum = words_of(0);
        for (int y = 0; y < pixels_height(area); y++) {
            Neighbours row = neighbours_at(pixels + y * stride, x, count);
            if (!words_any((row.here ^ above.here) | (row.left ^ above.left))) continue;
            Words rest = rest_of(row, above);
            above = row;
            words_store(&block->rests[y][column], LANES, rest);
            block->marks[y] |= (uint64_t)words_bits(rest) << column;
            Words odd = rest >> 8 & PAIR_MASK, pairs = (rest & PAIR_MASK) + odd;
            Words bytes = (pairs & 0xFFFF) + (pairs >> 16);
            column_sum += bytes;
            by_row += bytes * (uint32_t)y;
            by_place += (odd & 0xFFFF) + (odd >> 16) + 2 * (pairs >> 16);
        }
        sum += column_sum;
        by_place += column_sum * (Words)(4 * (LANE_NUMBERS + column));
    }
    block->sum = words_sum(sum);
    block->sum_by_row = words_sum(by_row);
    block->sum_by_place = words_sum(by_place);
}

INLINE uint64_t mark_some(const uint32_t *now, uint32_t *kept, uint32_t *old, int count)
{
    uint64_t marks = 0;
#pragma GCC unroll 4
    for (int x = 0; x < count; x += LANES) {
        Words before = words_load(kept + x, count - x);
        words_store(old + x, LANES, before);
        marks |= (uint64_t)words_bits(words_load(now + x, count - x) ^ before) << x;
    }
    for (int x = 0; marks && x < count; x += LANES)
        words_store(kept + x, count - x, words_load(now + x, count - x));
    return marks;
}

void KERNEL(mark_changes)(uint64_t *marks, const uint32_t *now, uint32_t *kept, uint32_t *old,
                          int width)
{
    int x = 0;
    for (; x + 64 <= width; x += 64) *marks++ = mark_some(now + x, kept + x, old + x, 64);
    if (x < width) *marks = mark_some(now + x, kept + x, old + x, width - x);
}

void KERNEL(mark_edges)(uint64_t *marks, const uint32_t *row, int words)
{
    for (int i = 0; i < words; i++, row += 64) {
        uint64_t word = 0;
#pragma GCC unroll 4
        for (int x = 0; x < 64; x += LANES)
            word |=
                (uint64_t)words_bits(words_load(row + x, LANES) ^ words_load(row + x + 1, LANES))
                << x;
        marks[i] = word;
    }
}

void KERNEL(nearest_color)(const ColorSearch *search, uint32_t pixel, uint8_t *index)
{
    enum { COLUMNS = LANES < 4 ? 4 : LANES };
    float red = (float)(pixel & 255), green = (float)(pixel >> 8 & 255);
    float blue = (float)(pixel >> 16 & 255), least[COLUMNS];
    for (int column = 0; column < COLUMNS; column += LANES) {
        Floats scores = floats_of(1 << 24);
#pragma GCC unroll 4
        for (int i = column; i < 256; i += COLUMNS)
            scores = floats_min(scores, floats_load(search->bases + i, LANES) +
                                            floats_load(search->factors[0] + i, LANES) * red +
                                            floats_load(search->factors[1] + i, LANES) * green +
                                            floats_load(search->factors[2] + i, LANES) * blue);
        floats_store(least + column, scores);
    }
    int32_t best = INT32_MAX;
    for (int i = 0; i < COLUMNS; i++) best = mini(best, 4 * (int32_t)least[i] + i % 4);
    *index = (uint8_t)best;
}
