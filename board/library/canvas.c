#include "board/library/canvas.h"

#include <string.h>

#include "raster/frame_hash.h"

_Static_assert((int)NOTCH_RGBA == ORDER_RGBA && (int)NOTCH_BGRA == ORDER_BGRA &&
                   NOTCH_MOST_DAMAGE == DAMAGE_MOST_RECTS,
               "the public header repeats these");

bool canvas_check_given(const notch_canvas *canvas, Error *error)
{
    enum { FARTHEST_PX = 1 << 20 };
    if (!canvas || !canvas->pixels) return error_set(error, "the canvas has no pixels");
    if (!canvas_check(canvas->width, canvas->height, error)) return false;
    if ((uintptr_t)canvas->pixels % 4)
        return error_set(error, "the canvas's pixels are not aligned to 4 bytes");
    if (canvas->stride && (canvas->stride % 4 || canvas->stride / 4 < canvas->width))
        return error_set(error, "the canvas's stride must be a multiple of 4 from %d, not %d",
                         4 * canvas->width, canvas->stride);
    if (canvas->format != NOTCH_RGBA && canvas->format != NOTCH_BGRA)
        return error_set(error, "the canvas's format is neither NOTCH_RGBA nor NOTCH_BGRA");
    return (maxi(canvas->x, canvas->y) <= FARTHEST_PX &&
            mini(canvas->x, canvas->y) >= -FARTHEST_PX) ||
           error_set(error, "the canvas's x and y must be within %d of 0", FARTHEST_PX);
}

Target canvas_begin(CanvasMemory *memory, const notch_canvas *canvas, bool *afresh)
{
    Surface given = {canvas->pixels, canvas->width, canvas->height,
                     canvas->stride ? canvas->stride / 4 : canvas->width,
                     (ChannelOrder)canvas->format};
    bool is_same = surfaces_are_one(&given, &memory->given) &&
                   canvas->straight_alpha == (memory->drawn.pixels != NULL);
    if (!is_same) {
        canvas_free(memory);
        if (canvas->straight_alpha) memory->drawn = surface_create(given.width, given.height);
        memory->drawn.order = given.order;
        memory->given = given;
    }
    *afresh = !is_same || !canvas->keep;
    return (Target){canvas->straight_alpha ? memory->drawn : given, canvas->x, canvas->y};
}

static void straighten(const CanvasMemory *memory, PixelRect area)
{
    Surface from = surface_view(&memory->drawn, area), to = surface_view(&memory->given, area);
    from.order = ORDER_RGBA; /* so that the channels stay where they are */
    for (int y = 0; y < from.height; y++)
        surface_export_row(&from, y, (uint8_t *)surface_row(&to, y));
}

void canvas_finish(const CanvasMemory *memory, const notch_canvas *canvas, const Damage *damage,
                   notch_frame *frame)
{
    frame->damage_count = damage->count;
    for (int i = 0; i < damage->count; i++) {
        PixelRect area = damage->rects[i];
        frame->damage[i] = (notch_rect){area.x0, area.y0, pixels_width(area), pixels_height(area)};
        if (canvas->straight_alpha) straighten(memory, area);
    }
    FrameHashText hash = {""};
    if (canvas->hash)
        hash =
            frame_hash_text(frame_hash(canvas->straight_alpha ? &memory->drawn : &memory->given));
    memcpy(frame->hash, hash.text, sizeof frame->hash);
}

void canvas_free(CanvasMemory *memory)
{
    surface_free(&memory->drawn);
}
