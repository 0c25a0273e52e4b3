/* list.h: the display list. Record a frame's ops, back to front, then hand it to a Renderer.
 * Arguments are copied, except that a TextRun is borrowed until the list is drawn. Once a list has
 * grown to a frame's size, recording allocates nothing. An op that is empty, transparent or holds a
 * number that is not finite draws nothing. */
#pragma once
#include <stddef.h>

#include "raster/path.h"
#include "raster/shapes.h"
#include "raster/text/text.h"

typedef struct DisplayList DisplayList;

DisplayList *list_create(void);
void list_destroy(DisplayList *list);
void list_clear(DisplayList *list);

/* The index that the next op will have. */
size_t list_length(const DisplayList *list);

/* The list paints nothing outside them. */
PixelRect list_bounds(const DisplayList *list);

/* A rounded box. The radius is held to half the shorter side, so it also gives discs and capsules.
 */
void list_box(DisplayList *list, Rect box, float radius, Paint paint);
void list_arc(DisplayList *list, Arc arc, Paint paint);
void list_silhouette(DisplayList *list, Silhouette shape, Color color);

/* The shape's body, blurred, as if it went on upward for ever: it hangs from the screen's edge. */
void list_shadow(DisplayList *list, Silhouette shape, float blur, Color color);
void list_orb(DisplayList *list, const Orb *orb, OrbLayers layers);

void list_fill(DisplayList *list, Path path, Placement placement, Paint paint);

/* Round caps and joins. The placement moves the centre line; `width_px` is not scaled. Where a
 * stroke crosses itself it is painted once. */
void list_stroke(DisplayList *list, Path path, Placement placement, float width_px, Paint paint);

/* The same with a pen that is narrowed from that width. */
void list_oval_stroke(DisplayList *list, Path path, Placement placement, float width_px,
                      Vec2 squash, Paint paint);

/* `origin` starts the baseline; y snaps to a whole pixel and each glyph's x to a quarter. To move
 * text smoothly, move a group. */
void list_text(DisplayList *list, const TextRun *run, Vec2 origin, Color color);

/* Groups nest, and each must be ended. */
void list_begin_group(DisplayList *list, Group group);
void list_end_group(DisplayList *list);

/* Makes `dst` the drawing ops of `src` from index `first` to before `end`, each still inside its
 * groups, with only the given layers of orbs. It shows what part of a frame covers. */
void list_extract(DisplayList *dst, const DisplayList *src, size_t first, size_t end,
                  OrbLayers layers);

/* The same, after what `dst` holds. */
void list_add_extract(DisplayList *dst, const DisplayList *src, size_t first, size_t end,
                      OrbLayers layers);
