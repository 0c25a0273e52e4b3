#include "rig/image/gif/census.h"

#include <stdlib.h>
#include <string.h>

#include "raster/base/memory.h"
#include "rig/image/changes.h"

enum { MOST_CELLS = 1 << 14, SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS };

/* A change may bring two new cells before room is made. */
enum { TALLIES = MOST_CELLS + 2 };

/* Blue loses a bit first, then red, then green. */
static uint32_t cell_mask(int dropped_bits)
{
    uint32_t red = (1U << (dropped_bits + 1) / 3) - 1, green = (1U << dropped_bits / 3) - 1;
    uint32_t blue = (1U << (dropped_bits + 2) / 3) - 1;
    return ~(red | green << 8 | blue << 16);
}

/* The slot that holds `cell`, or the vacant one where it would go. */
static inline uint16_t *find(const Census *census, uint32_t cell)
{
    size_t slot = (size_t)(cell * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS));
    while (census->slots[slot] && census->tallies[census->slots[slot] - 1].cell != cell)
        slot = (slot + 1) % SLOTS;
    return &census->slots[slot];
}

static inline void add(Census *census, uint32_t mask, ColorTally tally)
{
    tally.cell &= mask;
    uint16_t *slot = find(census, tally.cell);
    if (!*slot) {
        census->tallies[census->count++] = tally;
        *slot = (uint16_t)census->count;
        return;
    }
    ColorTally *total = &census->tallies[*slot - 1];
    total->shown += tally.shown;
    total->arrivals += tally.arrivals;
    total->sums[0] += tally.sums[0];
    total->sums[1] += tally.sums[1];
    total->sums[2] += tally.sums[2];
}

/* Drops more bits until the cells fit, and returns the mask from now on. */
static uint32_t coarsen(Census *census)
{
    while (census->count > MOST_CELLS) {
        uint32_t mask = cell_mask(++census->dropped_bits);
        size_t count = census->count;
        census->count = 0;
        memset(census->slots, 0, SLOTS * sizeof *census->slots);
        for (size_t i = 0; i < count; i++) add(census, mask, census->tallies[i]);
    }
    return cell_mask(census->dropped_bits);
}

static inline void add_pixel(Census *census, uint32_t pixel, uint32_t mask, int64_t shown,
                             int64_t arrivals)
{
    if (!pixel_is_solid(pixel)) return;
    pixel = pixel_made_opaque(pixel);
    Rgb color = pixel_channels(pixel);
    add(census, mask,
        (ColorTally){
            pixel,
            shown,
            {shown * color.channels[0], shown * color.channels[1], shown * color.channels[2]},
            arrivals});
}

/* A new colour is credited with the rest of the film, and the one it replaces gives that back. */
bool census_add_frame(Census *census, const PipelineFrame *frame, size_t frame_count)
{
    if (!census->slots) {
        census->slots = memory_alloc(SLOTS, sizeof *census->slots);
        census->tallies = memory_resize(NULL, TALLIES, sizeof *census->tallies);
    }
    uint32_t mask = cell_mask(census->dropped_bits);
    int64_t frames_left = (int64_t)(frame_count - frame->index), counts_arrivals = frame->index > 0;
    bool erased = false;
    for (Changes changes = {.frame = frame}; changes_next(&changes);) {
        const uint32_t *now = changes.now, *old = changes.old;
        for (uint64_t marks = changes.marks; marks;) {
            uint32_t to = now[__builtin_ctzll(marks)], from = old[__builtin_ctzll(marks)];
            int64_t run = 1;
            if (marks == UINT64_MAX && changes_are_flat(now) && changes_are_flat(old)) {
                run = 64;
                marks = 0;
            }
            for (; (marks &= marks - 1) && now[__builtin_ctzll(marks)] == to &&
                   old[__builtin_ctzll(marks)] == from;)
                run++;
            add_pixel(census, to, mask, run * frames_left, run * counts_arrivals);
            add_pixel(census, from, mask, -run * frames_left, 0);
            if (census->count > MOST_CELLS) mask = coarsen(census);
            erased |= pixel_is_solid(from) && !pixel_is_solid(to);
        }
    }
    return erased;
}

void census_merge(Census *census, Census *other)
{
    if (!census->slots || other->dropped_bits > census->dropped_bits) {
        Census finer = *census;
        *census = *other;
        *other = finer;
    }
    uint32_t mask = cell_mask(census->dropped_bits);
    for (size_t i = 0; census->slots && i < other->count; i++) {
        add(census, mask, other->tallies[i]);
        if (census->count > MOST_CELLS) mask = coarsen(census);
    }
    census_free(other);
}

bool census_has(const Census *census, Color color)
{
    return *find(census, color_as_pixel(color) & cell_mask(census->dropped_bits));
}

void census_free(Census *census)
{
    free(census->slots);
    free(census->tallies);
    *census = (Census){0};
}
