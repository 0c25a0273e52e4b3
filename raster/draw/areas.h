/* areas.h: the rectangles by which the painter leaves work undone. */
#pragma once
#include "raster/draw/ops.h"

/* The part of the group's content that its pixels in `area` are made from. */
PixelRect layer_area(const GroupOp *group, PixelRect area);

/* Pixels of `area` that are made from the part `content` of the group's content alone. */
PixelRect area_made_from(const GroupOp *group, PixelRect content, PixelRect area);

/* Where a group changes nothing but its content's place. There its ops draw straight onto what
 * lies below. */
PixelRect plain_area(const GroupOp *group, PixelRect all);

typedef struct {
    PixelRect area;
    Color color;
} Opaque;

/* Pixels of `area` that the op is sure to replace. */
Opaque opaque_part(const DisplayList *list, const Op *op, PixelRect area);

/* The op near the back that replaces the most of `area`, and that part; NULL if there is none. */
const Op *find_hider(const DisplayList *list, OpSpan span, PixelRect area, Opaque *most);
