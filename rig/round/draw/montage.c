#include "rig/round/draw/montage.h"

#include <stdlib.h>

void montage_keep_color(Montage *montage, Color color)
{
    for (size_t i = 0; i < montage->flat_color_count; i++)
        if (color_equal(montage->flat_colors[i], color)) return;
    if (color.a == 255 && montage->flat_color_count < COUNT_OF(montage->flat_colors))
        montage->flat_colors[montage->flat_color_count++] = color;
}

static bool is_opaque(const Surface *surface)
{
    uint32_t all = UINT32_MAX;
    for (int y = 0; y < (surface->stride ? surface->height : 1); y++)
        for (int x = 0; x < surface->width; x++) all &= surface_row(surface, y)[x];
    return all >> 24 == 255;
}

void montage_add(Montage *montage, Panel panel)
{
    panel.hides_mat = panel.desktop && is_opaque(panel.desktop);
    montage->panels =
        memory_reserve(montage->panels, &montage->capacity, montage->count + 1, sizeof panel);
    montage->panels[montage->count++] = panel;
    Film film = panel.render ? render_film(panel.render) : (Film){0};
    for (size_t i = 0; i < film.flat_color_count; i++)
        montage_keep_color(montage, film.flat_colors[i]);
}

bool montage_is_opaque(const Montage *montage)
{
    bool opaque = montage->paper.list || montage->ground.a == 255;
    for (size_t i = 0; i < montage->count; i++)
        opaque = opaque && (montage->panels[i].hides_mat || montage->panels[i].mat.a == 255);
    return opaque;
}

void montage_free(Montage *montage)
{
    free(montage->panels);
    if (montage->paper.list) paper_close(&montage->paper);
    *montage = (Montage){0};
}
