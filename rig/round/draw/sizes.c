#include "rig/round/draw/sizes.h"

Size size_at_zoom(const Shot *shot, int zoom)
{
    return (Size){shot, zoom, shot->desktop.width * zoom, shot->desktop.height * zoom};
}

Sizes sizes_of(const Cell *cell)
{
    enum { ROOM_WIDTH = 720, ROOM_HEIGHT = 240, MOST_ZOOM = 4 };
    Size plain = size_at_zoom(&cell->main, 1);
    if (cell->small.render) return (Sizes){plain, size_at_zoom(&cell->small, 1)};
    int zoom = cell->options.zoom;
    if (!(cell->options.given & table_bit(&draw_options_table, offsetof(DrawOptions, zoom))))
        zoom = mini(mini(ROOM_WIDTH / plain.width, ROOM_HEIGHT / plain.height), MOST_ZOOM);
    return zoom > 1 ? (Sizes){size_at_zoom(&cell->main, zoom), plain} : (Sizes){plain};
}

const char *size_caption(Arena *arena, Size size)
{
    double scale = size.shot->scale;
    if (size.zoom == 1) return scale == 1 ? "true size" : arena_format(arena, "scale %g", scale);
    return scale == 1 ? arena_format(arena, "zoom %d", size.zoom)
                      : arena_format(arena, "scale %g, zoom %d", scale, size.zoom);
}

Panel size_panel(Size size, int64_t lead_us, PixelRect box, Color mat)
{
    const Surface *desktop = &size.shot->desktop;
    return (Panel){.render = size.shot->render,
                   .lead_us = lead_us,
                   .x = box.x0,
                   .y = box.y0,
                   .width = desktop->width,
                   .height = desktop->height,
                   .zoom = size.zoom,
                   .desktop = desktop,
                   .mat = mat};
}
