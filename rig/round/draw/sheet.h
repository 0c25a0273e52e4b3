/* sheet.h: the contact sheet, and one variant's views alone. */
#pragma once
#include "rig/round/draw/montage.h"
#include "rig/round/grid.h"

/* A labelled card for each variant. If it is not `moving`, its time 0 shows the round's `at`. */
Montage sheet_compose(const RoundGrid *grid, bool moving);

/* The variant's views as their options ask, with no labels. */
Montage solo_compose(const RoundGrid *grid, size_t variant);
