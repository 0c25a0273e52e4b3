#include "rig/golden/drawing.h"

#include "faces/design/builtin.h"
#include "platform/os/pages.h"
#include "raster/frame_hash.h"
#include "rig/golden/blame.h"
#include "rig/render/design_file.h"
#include "rig/render/probe.h"

/* Most cases have no design of their own, and share the run's. */
static const Design *choose_design(Subject *subject, const CaseSetup *setup, CaseKit *kit,
                                   Error *error)
{
    const DrawOptions *options = &subject->golden->options;
    const cJSON *recorded = subject->input.scenario.design;
    if (setup->design && !recorded && !options->design.count && !options->set.count)
        return setup->design;
    const Design *kept = kit && !recorded ? kit_find_design(kit, options) : NULL;
    if (kept) return kept;
    Design *design = NULL;
    cJSON *base = cJSON_CreateObject();
    if (setup->overrides) json_merge(base, setup->overrides);
    if (design_lay(base, recorded, error))
        design = design_load(base, options->design, options->set, error);
    cJSON_Delete(base);
    if (design && kit && !recorded)
        kit_keep_design(kit, options, design);
    else
        subject->own_design = design;
    return design;
}

bool subject_open(Subject *subject, const Case *of, const CaseSetup *setup, CaseKit *kit,
                  Error *error)
{
    *subject = (Subject){&of->golden};
    if (!(of->input_path ? input_read(of->input_path, &subject->input, error)
                         : input_from_json(of->path, of->golden.input, &subject->input, error)))
        return error_prefix(error, "input");
    subject->request = (RenderRequest){.input = of->input_path,
                                       .scenario = &subject->input.scenario,
                                       .design = choose_design(subject, setup, kit, error),
                                       .options = &of->golden.options,
                                       .framing = of->golden.framing,
                                       .fonts = setup->fonts};
    return subject->request.design != NULL;
}

void subject_close(Subject *subject)
{
    design_free(subject->own_design);
    input_free(&subject->input);
}

static bool open_render(Drawing *drawing, const Subject *subject, bool still, CropShift shift,
                        size_t moments, Renderer *renderer, Error *error)
{
    RenderRequest request = subject->request;
    request.still = still;
    *drawing = (Drawing){subject->golden, render_open(request, error)};
    if (!drawing->render) return false;
    PixelRect own = render_region(drawing->render);
    PixelRect region = {maxi(0, own.x0 + shift.x0), maxi(0, own.y0 + shift.y0), own.x1 + shift.x1,
                        own.y1 + shift.y1};
    if ((shift.x0 || shift.y0 || shift.x1 || shift.y1) && !pixels_are_empty(region) &&
        !render_set_region(drawing->render, region, error))
        return false;
    drawing->camera = camera_open_first(drawing->render, renderer);
    drawing->times = (TimesUs){memory_alloc(moments, sizeof(int64_t)), moments};
    Film film = render_film(drawing->render);
    drawing->image = (Image){(int)moments * film.width, film.height};
    return canvas_check((int64_t)moments * film.width, film.height, error) ||
           error_prefix(error, "at");
}

static const Surface *draw_moment(Drawing *drawing, size_t index, int64_t time_us)
{
    Image *image = &drawing->image;
    size_t row_bytes = 4 * (size_t)image->width;
    if (!image->rgba) image->rgba = pages_alloc((size_t)image->height * row_bytes);
    drawing->times.items[index] = time_us;
    const Surface *frame = camera_draw(drawing->camera, time_us, NULL);
    for (int y = 0; y < image->height; y++)
        surface_export_row(frame, y,
                           image->rgba + (size_t)y * row_bytes + index * 4 * (size_t)frame->width);
    return frame;
}

bool drawing_open(Drawing *drawing, const Subject *subject, CropShift shift, Renderer *renderer,
                  Error *error)
{
    Moments moments = subject->golden->moments;
    if (!open_render(drawing, subject, moments.count <= 1, shift, moments.count ? moments.count : 1,
                     renderer, error))
        return false;
    for (size_t i = 0; i < drawing->times.count; i++)
        draw_moment(drawing, i,
                    moments.count ? ms_to_us(moments.items[i]) : render_still_us(drawing->render));
    return true;
}

bool drawing_open_film(Drawing *drawing, const Subject *subject, CropShift shift, Error *error)
{
    return open_render(drawing, subject, false, shift, 1, NULL, error);
}

uint64_t drawing_show_frame(Drawing *drawing, size_t index)
{
    return frame_hash(
        draw_moment(drawing, 0, timing_frame_us(render_timing(drawing->render), index)));
}

void drawing_close(Drawing *drawing)
{
    camera_close(drawing->camera);
    render_close(drawing->render);
    memory_free(drawing->times.items);
    image_free(&drawing->image);
    *drawing = (Drawing){0};
}

bool drawing_probe(const Drawing *drawing, const GoldenProbe *probe, Color *color, Error *error)
{
    if (probe->at_ms >= 0)
        return probe_color(drawing->camera, ms_to_us(probe->at_ms), probe->point, color, error);
    if (!probe_is_position(probe->point))
        return probe_color(drawing->camera, render_still_us(drawing->render), probe->point, color,
                           error);
    int x, y;
    const Image *image = &drawing->image;
    if (!probe_position(probe->point, image->width, image->height, &x, &y, error)) return false;
    *color = image_color_at(image, x, y);
    return true;
}

void drawing_blame(const Drawing *drawing, const Image *expected, const Difference *difference,
                   Outcome *outcome)
{
    Suspect *suspects = NULL;
    size_t count = 0, capacity = 0;
    PixelRect frame = {0, 0, drawing->image.width / (int)drawing->times.count,
                       drawing->image.height};
    for (size_t i = 0; i < drawing->times.count; i++) {
        const Elements *elements = camera_inspect(drawing->camera, drawing->times.items[i]);
        suspects = memory_reserve(suspects, &capacity, count + elements->count, sizeof *suspects);
        for (size_t j = 0; j < elements->count; j++) {
            const Element *at = &elements->items[j];
            Rect shown = rect_intersection(rect_union(at->rect, at->reach), at->clip);
            if (at->opacity <= 0 || rect_is_empty(shown)) continue;
            PixelRect area =
                pixels_intersection(rect_pixels(camera_image_rect(drawing->camera, shown)), frame);
            suspects[count++] = (Suspect){arena_text(&outcome->arena, at->name),
                                          pixels_moved(area, (int)i * frame.x1, 0)};
        }
    }
    if (count) blame(expected, &drawing->image, difference, suspects, count, &outcome->elements);
    memory_free(suspects);
}
