/* The region that frames show, and with a size given, the scale at which the subject fills it. */
#include "rig/render/parts.h"

#include <ctype.h>

#include "raster/base/caps.h"
#include "rig/render/solo.h"

/* The model draws no larger, and at this size a subject is measured finely enough to start from. */
#define LARGEST_UNIT_PX (2.0f * CAP_SCALE)
#define SMALLEST_SCALE 0.01f

/* All that the element paints in the frames that will be drawn. */
static bool solo_region(const Render *render, Engine *engine, PixelRect *region, Error *error)
{
    DisplayList *list = list_create();
    size_t count = render->is_still ? 1 : timing_frame_count(render->timing);
    int64_t due_us = 0;
    *region = (PixelRect){0};
    for (size_t i = 0; i < count; i++) {
        int64_t time_us = render->is_still ? render->still_us : timing_frame_us(render->timing, i);
        if (time_us < due_us) continue;
        engine_seek(engine, time_us, error);
        solo_record(list, engine, render->solo);
        due_us = min64(engine_next_change(engine).at_us, engine_next_event_us(engine));
        int margin = render_margin(render, model_window(engine_model(engine)));
        *region = pixels_union(*region, pixels_moved(list_bounds(list), margin, 0));
    }
    list_destroy(list);
    return !pixels_are_empty(*region) ||
           error_set(error, "solo: \"%s\" shows in no frame; `notch inspect` lists what does",
                     element_name(render->solo).text);
}

/* Plays every event, so that a fault in any is found now. Leaves its engine in `rehearsal`. */
static bool rehearse(Render *render, const char *label, Error *error)
{
    engine_destroy(render->rehearsal);
    Engine *engine = render->rehearsal = engine_create(render->engine);
    bool ok = engine_seek(engine, render->is_still ? render->still_us : 0, error);
    NotchWindow window = model_window(engine_model(engine));
    ok = ok && engine_rehearse(engine, &render->canvas_width, &render->canvas_height, error);
    if (render->is_still) render->canvas_width = window.width_px;
    if (render->is_still) render->canvas_height = window.height_px;
    return ok || (label && error_prefix(error, "%s", label));
}

static bool find_subject(Render *render, const char *crop, const char *label, PixelRect *region,
                         Error *error)
{
    if (!rehearse(render, label, error)) return false;
    return render->has_solo ? solo_region(render, render->rehearsal, region, error)
                            : render_find_region(render, render->rehearsal, crop, region, error);
}

static float room_for(PixelRect subject, CanvasSize size)
{
    return minf((float)size.width / (float)pixels_width(subject),
                (float)size.height / (float)pixels_height(subject));
}

static PixelRect scaled(PixelRect area, float factor)
{
    return (PixelRect){
        (int)round_half_up((float)area.x0 * factor), (int)round_half_up((float)area.y0 * factor),
        (int)round_half_up((float)area.x1 * factor), (int)round_half_up((float)area.y1 * factor)};
}

static bool is_by_numbers(const char *crop)
{
    return crop && *crop && !isalpha((unsigned char)*crop);
}

bool render_uses_scale(const Render *render, const DrawOptions *options)
{
    return !render->size.width || is_by_numbers(options->crop);
}

/* Layout snaps to pixels, so the subject is measured again at each scale. The first two tries aim
 * at the size, and any later one only shrinks. */
static bool fit_subject(Render *render, const DrawOptions *options, const char *label,
                        PixelRect *subject, Error *error)
{
    enum { AIMED_TRIES = 2 };
    CanvasSize size = render->size;
    const char *crop = options->crop;
    bool by_numbers = is_by_numbers(crop);
    PixelRect given = *subject;
    float *scale = &render->engine.model.scale;
    for (int tries = 0; tries < AIMED_TRIES || room_for(*subject, size) < 1; tries++) {
        float room = room_for(*subject, size);
        if (room == 1) break;
        float factor = tries < AIMED_TRIES ? room : minf(room, 0.998f);
        float unit_px = model_window(engine_model(render->rehearsal)).scale;
        if (unit_px * factor > LARGEST_UNIT_PX || *scale * factor < SMALLEST_SCALE)
            return error_set(error, "size: %d x %d needs a scale of %.3g, outside %g to %g",
                             size.width, size.height, (double)(unit_px * factor),
                             (double)SMALLEST_SCALE, (double)LARGEST_UNIT_PX);
        *scale *= factor;
        if (!find_subject(render, by_numbers ? NULL : crop, label, subject, error)) return false;
        if (by_numbers) *subject = scaled(given, *scale / options->scale);
    }
    return true;
}

static bool choose_region(Render *render, const DrawOptions *options, const char *label,
                          Error *error)
{
    CanvasSize size = render->size;
    bool is_cropped = options->crop && *options->crop;
    if (render->has_solo && is_cropped)
        return error_set(error, "solo and crop both choose what is shown; give one");
    PixelRect subject;
    if (!find_subject(render, options->crop, label, &subject, error)) return false;
    if (!size.width) return render_set_region(render, subject, error);
    if (!canvas_check(size.width, size.height, error) ||
        !fit_subject(render, options, label, &subject, error))
        return false;
    /* The whole notch hangs from the top, as it does from the screen's edge. */
    int left = (size.width - pixels_width(subject)) / 2;
    int top = render->has_solo || is_cropped ? (size.height - pixels_height(subject)) / 2 : 0;
    PixelRect canvas = {0, 0, size.width, size.height};
    return render_set_region(render, pixels_moved(canvas, subject.x0 - left, subject.y0 - top),
                             error);
}

bool render_fit(Render *render, const DrawOptions *options, const char *label, Error *error)
{
    render->engine.model.scale = render_uses_scale(render, options) ? options->scale : 1;
    bool ok = choose_region(render, options, label, error);
    if (ok && render->is_still && engine_time_us(render->rehearsal) <= render->still_us)
        return true;
    engine_destroy(render->rehearsal);
    render->rehearsal = NULL;
    return ok;
}
