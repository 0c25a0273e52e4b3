/* changes.h: walks the pixels in which a frame differs from the one before, 64 at a time. The
 * walk brings `before` up to date, so a pass that compares walks or skips each frame once.
 *
 *     for (Changes changes = {.frame = frame}; changes_next(&changes);)
 *         for (uint64_t marks = changes.marks; marks; marks &= marks - 1) ... */
#pragma once
#include <string.h>

#include "rig/image/pipeline.h"

enum { CHANGES_WORDS = 16 };

typedef struct {
    const PipelineFrame *frame; /* of a pass that compares */

    int x, y;
    const uint32_t *now, *old; /* at (x, y) of each picture */
    uint64_t marks;            /* not 0: a bit for each pixel from there that changed */

    int rect, rows_done, columns_done; /* where the walk has got to */
    int words_x;
    uint32_t waiting; /* a bit for each of `words` that has marks and is yet to be given */
    uint64_t words[CHANGES_WORDS];
    _Alignas(64) uint32_t olds[64 * CHANGES_WORDS];
} Changes;

void changes_skip(const PipelineFrame *frame);

/* Finds the next words with any mark. */
bool changes_refill(Changes *changes);

/* False when there are no more. */
static inline bool changes_next(Changes *changes)
{
    if (!changes->waiting && !changes_refill(changes)) return false;
    int word = __builtin_ctz(changes->waiting);
    changes->waiting &= changes->waiting - 1;
    changes->x = changes->words_x + 64 * word;
    changes->now = surface_row(changes->frame->picture, changes->y) + changes->x;
    changes->old = changes->olds + (ptrdiff_t)64 * word;
    changes->marks = changes->words[word];
    return true;
}

/* Whether 64 pixels are one colour, as where a plate comes or goes. */
static inline bool changes_are_flat(const uint32_t *pixels)
{
    return !memcmp(pixels, pixels + 1, 63 * sizeof *pixels);
}

/* The bounds of some of the marks, which may be none. */
static inline PixelRect changes_bounds(const Changes *changes, uint64_t marks)
{
    if (!marks) return (PixelRect){0};
    return (PixelRect){changes->x + __builtin_ctzll(marks), changes->y,
                       changes->x + 64 - __builtin_clzll(marks), changes->y + 1};
}
