#include "raster/renderer.h"

#include <assert.h>
#include <stdlib.h>

#include "raster/draw/damage.h"
#include "raster/draw/painter.h"

struct Renderer {
    Painter painter;
    DisplayList *shown; /* a copy of the list drawn last; its text runs may be gone */
    Target target;
};

Renderer *renderer_create(void)
{
    Renderer *renderer = memory_alloc(1, sizeof *renderer);
    renderer->shown = list_create();
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer) return;
    painter_free(&renderer->painter);
    list_destroy(renderer->shown);
    memory_free(renderer);
}

static Canvas canvas_of(Target target)
{
    Surface surface = target.surface;
    PixelRect all = pixels_moved(surface_bounds(&surface), target.x, target.y);
    return (Canvas){surface.pixels, target.x, target.y, surface.stride, surface.order, all};
}

static bool targets_equal(Target a, Target b)
{
    return a.x == b.x && a.y == b.y && surfaces_are_one(&a.surface, &b.surface);
}

void renderer_draw(Renderer *renderer, const DisplayList *list, Target target)
{
    assert(!list->open);
    Canvas canvas = canvas_of(target);
    mask_cache_turn(&renderer->painter.masks.cache, pixels_area(canvas.clip));
    painter_paint(&renderer->painter, list, canvas);
    list_copy(renderer->shown, list);
    renderer->target = target;
}

void renderer_forget(Renderer *renderer)
{
    renderer->target = (Target){0};
}

void renderer_update(Renderer *renderer, const DisplayList *list, Target target, Damage *damage)
{
    assert(!list->open);
    if (!targets_equal(target, renderer->target)) {
        renderer_draw(renderer, list, target);
        damage->rects[0] = surface_bounds(&target.surface);
        damage->count = !pixels_are_empty(damage->rects[0]);
        return;
    }
    Canvas canvas = canvas_of(target);
    damage_between(renderer->shown, list, canvas.clip, damage);
    if (damage->count) mask_cache_turn(&renderer->painter.masks.cache, pixels_area(canvas.clip));
    for (int i = 0; i < damage->count; i++) {
        painter_paint(&renderer->painter, list, canvas_clipped(canvas, damage->rects[i]));
        damage->rects[i] = pixels_moved(damage->rects[i], -target.x, -target.y);
    }
    list_copy(renderer->shown, list);
}
