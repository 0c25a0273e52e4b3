#include "platform/desktop/placement.h"

const Screen *placement_choose(const Screens *screens, int32_t setting)
{
    const Screen *primary = screens->count ? screens->items : NULL;
    for (int i = 0; i < screens->count; i++) {
        const Screen *screen = &screens->items[i];
        if (setting > 0 && screen->number == setting) return screen;
        if (setting == SCREEN_CURSOR && pixels_contain(screen->bounds, screens->cursor))
            return screen;
        if (screen->primary) primary = screen;
    }
    return setting > 0 && setting <= screens->count ? &screens->items[setting - 1] : primary;
}

int placement_numbers_needed(const Screens *screens)
{
    int needed = screens->count;
    for (int i = 0; i < screens->count; i++) {
        const Screen *screen = &screens->items[i];
        if (placement_choose(screens, i + 1) != screen) needed = maxi(needed, screen->number);
    }
    return needed;
}

PixelRect placement_window(const Screen *screen, Anchor anchor, int width_px, int height_px)
{
    int spare = pixels_width(screen->work) - width_px;
    int inset = anchor == ANCHOR_LEFT ? 0 : anchor == ANCHOR_RIGHT ? spare : spare / 2;
    return pixels_moved((PixelRect){0, 0, width_px, height_px}, screen->work.x0 + inset,
                        screen->work.y0);
}

PixelRect placement_work_area(PixelRect bounds, const PixelRect *areas, size_t count)
{
    PixelRect best = bounds;
    int64_t most = 0;
    for (size_t i = 0; i < count; i++) {
        PixelRect shared = pixels_intersection(bounds, areas[i]);
        int64_t size = (int64_t)pixels_width(shared) * pixels_height(shared);
        if (pixels_are_empty(shared) || size <= most) continue;
        best = shared;
        most = size;
    }
    return best;
}
