/* mask_cache.h: masks, kept by a key for their content. One that two frames in a row use is kept
 * for long, so that moving shapes evict nothing. */
#pragma once
#include "raster/draw/mask.h"

enum { MASK_SLOTS = 512 };

/* Masks end to end. When it is full it is emptied. */
typedef struct {
    struct {
        uint64_t key;
        uint32_t first, count;
    } slots[MASK_SLOTS];
    int slots_used;
    Strip *strips;
    size_t count, capacity;
    size_t making; /* where the mask being made begins */
} MaskStore;

/* A zeroed cache is ready for use. */
typedef struct {
    MaskStore lasting, frames[2];
    unsigned frame;
    size_t most_strips;
} MaskCache;

/* Begins a frame, of a picture of this many pixels. */
void mask_cache_turn(MaskCache *cache, int64_t pixels);
void mask_cache_free(MaskCache *cache);

/* `length` is a multiple of four. */
uint64_t mask_key(uint64_t seed, const void *bytes, size_t length);

/* Gives `mask` its strips, if they are there. Here and below, they last until the next call. */
bool mask_find(MaskCache *cache, uint64_t key, Mask *mask);

/* To make a mask: begin it; write its strips in room that is asked for, and advance past them; and
 * finish it. */
MaskStore *mask_begin(MaskCache *cache, bool is_lasting);
Strip *mask_room(MaskStore *store, size_t count);
void mask_finish(MaskStore *store, uint64_t key, Mask *mask);

static inline void mask_advance(MaskStore *store, const Strip *end)
{
    store->count = (size_t)(end - store->strips);
}
