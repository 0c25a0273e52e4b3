/* strip.h: a variant's filmstrip: moments with their times, and the same as onion skins. */
#pragma once
#include "rig/round/draw/montage.h"
#include "rig/round/grid.h"

/* Times on the round's clock. */
typedef struct {
    int64_t times_us[ROUND_MOST_MOMENTS];
    size_t count;
} StripMoments;

/* The round's `strip`; or the first and last frames and those between at which most happens. */
StripMoments strip_moments(const RoundGrid *grid);

/* How many those are, which is known before the grid is studied. */
size_t strip_moment_count(const RoundGrid *grid);

/* Fails if any variant's strip would be past the limit on size. */
bool strips_check(const RoundGrid *grid, Error *error);

Montage strip_compose(const RoundGrid *grid, size_t variant, const StripMoments *moments);
