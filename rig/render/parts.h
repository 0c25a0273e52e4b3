/* parts.h: what a Render holds. Private to rig/render/. */
#pragma once
#include "board/engine/engine.h"
#include "rig/render/backdrop.h"
#include "rig/render/cursor.h"
#include "rig/render/input.h"
#include "rig/render/render.h"

struct Render {
    InputFile input;
    Design *own_design;
    EngineOptions engine; /* each camera has an engine of its own */
    Timing timing;
    bool is_still;
    int64_t still_us;
    Engine *rehearsal; /* a still's, until a camera takes it over */

    CanvasSize size;
    bool has_solo;
    ElementId solo;
    CursorTrack cursor;

    int canvas_width, canvas_height;
    PixelRect region;
    int zoom;
    Backdrop backdrop;
    Surface desktop; /* the backdrop over the region; no pixels if there is none */
    LIST_OF(Color) flat_colors;
    Arena arena;
};

/* A surface whose pixels are yet to be written. */
Surface blank_surface(int width, int height);

/* How far right of the canvas's edge a window lies. */
static inline int render_margin(const Render *render, NotchWindow window)
{
    return (render->canvas_width - window.width_px) / 2;
}

/* fit.c: checks the events, and sets the canvas, the region and maybe the scale. Errors in the
 * input start with `label`, unless that is NULL. */
bool render_fit(Render *render, const DrawOptions *options, const char *label, Error *error);

/* fit.c: false if a size is given, unless the scale is that of a crop's numbers. */
bool render_uses_scale(const Render *render, const DrawOptions *options);

/* crop.c: the region that `crop` asks for. */
bool render_find_region(const Render *render, Engine *engine, const char *crop, PixelRect *region,
                        Error *error);
