#include "rig/render/parts.h"

#include <stdlib.h>

#include "platform/os/files.h"
#include "platform/os/pages.h"
#include "raster/base/caps.h"
#include "rig/cli/report.h"
#include "rig/render/camera.h"
#include "rig/render/design_file.h"

Surface blank_surface(int width, int height)
{
    uint32_t *pixels = pages_alloc((size_t)width * (size_t)height * sizeof *pixels);
    return (Surface){pixels, width, height, width, ORDER_RGBA};
}

static bool load(Render *render, RenderRequest request, Error *error)
{
    const DrawOptions *options = request.options;
    if (!request.scenario && !input_read(request.input, &render->input, error)) return false;
    render->engine.scenario = request.scenario ? request.scenario : &render->input.scenario;
    if (!request.design)
        request.design = render->own_design =
            design_load(render->engine.scenario->design, options->design, options->set, error);
    if (!request.design) return false;

    render->engine.fonts = request.fonts;
    render->zoom = options->zoom;
    render->engine.model = (ModelOptions){
        .design = request.design, .scale = options->scale, .wall_ms = options->now_ms};
    if (!pose_of_options(options, request.design, &render->engine.model.pose, error)) return false;
    render->size = request.framing.size;
    if (options->scale != 1 && !render_uses_scale(render, options))
        report("--scale changes nothing beside --size, which chooses the scale");
    render->has_solo = framing_has_solo(&request.framing);
    if (render->has_solo && !element_parse(request.framing.solo, &render->solo, error))
        return error_prefix(error, "solo");
    render->engine.model.pose.open |= render->has_solo && role_is_on_board(render->solo.role);
    const char *backdrop = *options->backdrop || !request.default_backdrop
                               ? options->backdrop
                               : request.default_backdrop;
    return backdrop_read(backdrop, &render->backdrop, error);
}

static bool set_timing(Render *render, RenderRequest request, Error *error)
{
    const DrawOptions *options = request.options;
    Timing *timing = &render->timing;
    *timing = (Timing){options->from_ms,
                       options->end_ms >= 0 ? options->end_ms : render->engine.scenario->end_ms,
                       options->fps, options->speed};
    render->still_us = ms_to_us(options->at_ms >= 0 ? options->at_ms : timing->end_ms);
    render->is_still = request.still;
    if (request.framing.loop)
        render->engine.model.loop_us =
            ms_to_us(timing->end_ms - (request.still ? 0 : timing->from_ms));
    if (request.still) return true;
    if (timing->end_ms <= timing->from_ms)
        return error_set(error, "there are no frames from %lld ms to the end at %lld ms",
                         (long long)timing->from_ms, (long long)timing->end_ms);
    double frames = timing_play_ms(*timing) * timing->fps / 1000;
    return frames <= CAP_FRAMES ||
           error_set(error, "%.0f frames are more than the limit of %d", frames, CAP_FRAMES);
}

bool render_set_region(Render *render, PixelRect region, Error *error)
{
    if (!canvas_check((int64_t)pixels_width(region) * render->zoom,
                      (int64_t)pixels_height(region) * render->zoom, error))
        return false;
    render->region = region;
    if (render->backdrop.kind == BACKDROP_NONE) return true;
    surface_free(&render->desktop);
    /* One row serves for all of a flat colour. */
    bool is_flat = render->backdrop.kind == BACKDROP_FLAT;
    render->desktop = blank_surface(pixels_width(region), is_flat ? 1 : pixels_height(region));
    backdrop_paint(&render->backdrop, &render->desktop, region, render->canvas_width);
    if (is_flat) render->desktop.stride = 0;
    render->desktop.height = pixels_height(region);
    return true;
}

static bool frame(Render *render, RenderRequest request, Error *error)
{
    if (!render_fit(render, request.options, request.input ? file_label(request.input) : NULL,
                    error))
        return false;
    if (request.framing.cursor) render->cursor = cursor_track_find(render->engine);
    return true;
}

static void add_flat_color(Render *render, Color color)
{
    enum { MOST = 96 };
    if (!render->flat_colors.items)
        render->flat_colors.items = ARENA_NEW(&render->arena, Color, MOST);
    for (size_t i = 0; i < render->flat_colors.count; i++)
        if (color_equal(render->flat_colors.items[i], color)) return;
    if (color.a == 255 && render->flat_colors.count < MOST)
        render->flat_colors.items[render->flat_colors.count++] = color;
}

static void add_table_colors(Render *render, const Table *table, const char *object)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        const void *value = object + field->offset;
        if (field->codec == &color_codec) add_flat_color(render, *(const Color *)value);
        if (field->kind == FIELD_OBJECT) add_table_colors(render, field->table, value);
    }
}

static void add_mark_colors(Render *render, Marks marks)
{
    for (size_t i = 0; i < marks.count; i++) {
        const Curve *inks = &marks.items[i].curves[MARK_COLOR];
        const Ink *ink = inks->count ? inks->keys[inks->count - 1].item : NULL;
        if (ink && ink->paint.kind == PAINT_SOLID)
            add_flat_color(render, ink->paint.stops[0].color);
    }
}

static void collect_flat_colors(Render *render)
{
    const Design *design = render->engine.model.design;
    add_flat_color(render, render->backdrop.colors[0]);
    add_flat_color(render, render->backdrop.colors[1]);
    add_table_colors(render, &design_table, (const char *)design);
    for (const Face *face = design->faces.items; face < design->faces.items + design->faces.count;
         face++) {
        add_mark_colors(render, face->marks);
        add_mark_colors(render, face->accents);
    }
}

Render *render_open(RenderRequest request, Error *error)
{
    Render *render = memory_alloc(1, sizeof *render);
    if (!load(render, request, error) || !set_timing(render, request, error) ||
        !frame(render, request, error)) {
        render_close(render);
        return NULL;
    }
    collect_flat_colors(render);
    return render;
}

void render_close(Render *render)
{
    if (!render) return;
    engine_destroy(render->rehearsal);
    input_free(&render->input);
    design_free(render->own_design);
    cursor_track_free(&render->cursor);
    backdrop_free(&render->backdrop);
    surface_free(&render->desktop);
    arena_free(&render->arena);
    free(render);
}

static void *open_camera(const void *render)
{
    return camera_open(render);
}

static void close_camera(void *camera)
{
    camera_close(camera);
}

static const Surface *draw(void *camera, int64_t time_us, Damage *damage)
{
    return camera_draw(camera, time_us, damage);
}

Film render_film(const Render *render)
{
    return (Film){
        .width = pixels_width(render->region) * render->zoom,
        .height = pixels_height(render->region) * render->zoom,
        .opaque = backdrop_is_opaque(&render->backdrop),
        .flat_colors = render->flat_colors.items,
        .flat_color_count = render->flat_colors.count,
        .source = render,
        .open_camera = open_camera,
        .close_camera = close_camera,
        .draw = draw,
    };
}

Timing render_timing(const Render *render)
{
    return render->timing;
}

int64_t render_still_us(const Render *render)
{
    return render->still_us;
}

const Scenario *render_scenario(const Render *render)
{
    return render->engine.scenario;
}

const Design *render_design(const Render *render)
{
    return render->engine.model.design;
}

PixelRect render_region(const Render *render)
{
    return render->region;
}

EngineOptions render_engine_options(const Render *render)
{
    return render->engine;
}

int render_canvas_width(const Render *render)
{
    return render->canvas_width;
}
