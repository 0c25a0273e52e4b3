#include "raster/draw/mask_cache.h"

#include <string.h>

#include "raster/base/hash.h"
#include "raster/base/memory.h"

enum {
    LEAST_STRIPS = 1 << 14,
    PIXELS_PER_STRIP = 64, /* of a picture, for each strip kept: text covers far less of it */
    FIRST_STRIPS = 1 << 12,
};

static void empty(MaskStore *store)
{
    if (store->slots_used) memset(store->slots, 0, sizeof store->slots);
    store->slots_used = 0;
    store->count = 0;
}

void mask_cache_turn(MaskCache *cache, int64_t pixels)
{
    cache->most_strips = (size_t)max64(LEAST_STRIPS, pixels / PIXELS_PER_STRIP);
    empty(&cache->frames[++cache->frame % 2]);
}

void mask_cache_free(MaskCache *cache)
{
    memory_free(cache->lasting.strips);
    memory_free(cache->frames[0].strips);
    memory_free(cache->frames[1].strips);
}

/* Two chains of multiplications run at once. A key is never 0. */
uint64_t mask_key(uint64_t seed, const void *bytes, size_t length)
{
    uint64_t even = hash_word(seed, length), odd = 1, word;
    const char *at = bytes;
    for (; length >= 2 * sizeof word; at += 2 * sizeof word, length -= 2 * sizeof word) {
        even = hash_word(even, (memcpy(&word, at, sizeof word), word));
        odd = hash_word(odd, (memcpy(&word, at + sizeof word, sizeof word), word));
    }
    for (uint32_t half; length > 0; at += sizeof half, length -= sizeof half)
        odd = hash_word(odd, (memcpy(&half, at, sizeof half), half));
    return hash_word(hash_word(even, 0), odd) | 1;
}

/* The slot that has `key`, or else the free one where it belongs. */
static size_t slot_of(const MaskStore *store, uint64_t key)
{
    size_t slot = (key >> 32) % MASK_SLOTS;
    while (store->slots[slot].key && store->slots[slot].key != key) slot = (slot + 1) % MASK_SLOTS;
    return slot;
}

static bool find_in(const MaskStore *store, uint64_t key, Mask *mask)
{
    size_t slot = slot_of(store, key);
    if (!store->slots[slot].key) return false;
    mask->strips = store->strips + store->slots[slot].first;
    mask->count = store->slots[slot].count;
    return true;
}

bool mask_find(MaskCache *cache, uint64_t key, Mask *mask)
{
    if (find_in(&cache->lasting, key, mask) || find_in(&cache->frames[cache->frame % 2], key, mask))
        return true;
    if (!find_in(&cache->frames[(cache->frame + 1) % 2], key, mask)) return false;
    MaskStore *store = mask_begin(cache, true);
    Strip *copy = mask_room(store, mask->count);
    memcpy(copy, mask->strips, mask->count * sizeof *copy);
    mask_advance(store, copy + mask->count);
    mask_finish(store, key, mask);
    return true;
}

MaskStore *mask_begin(MaskCache *cache, bool is_lasting)
{
    MaskStore *store = is_lasting ? &cache->lasting : &cache->frames[cache->frame % 2];
    if (store->slots_used >= MASK_SLOTS * 3 / 4 || store->count >= cache->most_strips) empty(store);
    if (!store->strips) mask_room(store, FIRST_STRIPS);
    store->making = store->count;
    return store;
}

Strip *mask_room(MaskStore *store, size_t count)
{
    size_t needed = store->count + count;
    if (needed > store->capacity)
        store->strips = memory_reserve(store->strips, &store->capacity, needed, sizeof(Strip));
    return store->strips + store->count;
}

void mask_finish(MaskStore *store, uint64_t key, Mask *mask)
{
    size_t slot = slot_of(store, key);
    mask->strips = store->strips + store->making;
    mask->count = store->count - store->making;
    store->slots[slot].key = key;
    store->slots[slot].first = (uint32_t)store->making;
    store->slots[slot].count = (uint32_t)mask->count;
    store->slots_used++;
}
