/* sizes.h: the sizes at which a cell is shown, and its panels. */
#pragma once
#include "rig/round/draw/montage.h"
#include "rig/round/grid.h"

typedef struct {
    const Shot *shot; /* NULL: not shown */
    int zoom;
    int width, height;
} Size;

/* Magnified by the cell's zoom or scale, or if it has neither and is small, by a zoom that suits
 * it; and then at true size too. */
typedef struct {
    Size large, small;
} Sizes;

Sizes sizes_of(const Cell *cell);
Size size_at_zoom(const Shot *shot, int zoom);

/* "true size", "scale 2" or "zoom 4". */
const char *size_caption(Arena *arena, Size size);

/* Its panel at the corner of `box`, over its backdrop and `mat`. */
Panel size_panel(Size size, int64_t lead_us, PixelRect box, Color mat);
