/* What a viewer keeps of a frame is each panel's display list, from which any part can be painted,
 * into scratch memory that stays in the processor's cache. It keeps the last frame's lists too,
 * and paints those again wherever an encoder needs to compare. */
#include "rig/round/draw/viewer.h"

#include <stdlib.h>

#include "raster/draw/damage.h"
#include "rig/image/png/bands.h"
#include "rig/render/camera.h"
#include "rig/round/draw/clock.h"

/* One panel at one time. */
typedef struct {
    Camera *camera;
    Paper clock;
    const DisplayList *list;
    int x, y; /* of the panel's corner in the list */
} PanelFrame;

typedef struct {
    uint32_t *pixels;
    size_t capacity;
} Scratch;

typedef struct {
    const Montage *montage;
    Renderer *renderer;
    PanelFrame *now, *before; /* for each panel */
    Scratch part, old_part, matted, skins[ONION_SKINS], unzoomed, zoomed;
} Viewer;

static Surface scratch_for(Scratch *scratch, PixelRect area)
{
    scratch->pixels = memory_reserve(scratch->pixels, &scratch->capacity, (size_t)pixels_area(area),
                                     sizeof *scratch->pixels);
    return (Surface){scratch->pixels, pixels_width(area), pixels_height(area), pixels_width(area)};
}

static void *open_viewer(const void *source)
{
    const Montage *montage = source;
    Viewer *viewer = memory_alloc(1, sizeof *viewer);
    *viewer = (Viewer){montage, renderer_create(), memory_alloc(montage->count, sizeof(PanelFrame)),
                       memory_alloc(montage->count, sizeof(PanelFrame))};
    return viewer;
}

static void free_frames(PanelFrame *frames, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        camera_close(frames[i].camera);
        if (frames[i].clock.list) paper_close(&frames[i].clock);
    }
    free(frames);
}

static void close_viewer(void *camera)
{
    Viewer *viewer = camera;
    Scratch all[] = {viewer->part,     viewer->old_part, viewer->matted,   viewer->skins[0],
                     viewer->skins[1], viewer->skins[2], viewer->unzoomed, viewer->zoomed};
    for (size_t i = 0; i < COUNT_OF(all); i++) free(all[i].pixels);
    free_frames(viewer->now, viewer->montage->count);
    free_frames(viewer->before, viewer->montage->count);
    renderer_destroy(viewer->renderer);
    free(viewer);
}

static void record_panel(PanelFrame *frame, const Panel *panel, int64_t time_us)
{
    if (panel->render) {
        if (!frame->camera) frame->camera = camera_open(panel->render);
        SvgPicture picture = camera_vectors(frame->camera, time_us);
        frame->list = picture.list, frame->x = picture.view.x0, frame->y = picture.view.y0;
    } else if (panel->clock) {
        if (!frame->clock.list) frame->clock = paper_open((TextShaper){0});
        clock_draw(&frame->clock, panel->clock, time_us);
        frame->list = frame->clock.list;
    }
}

static void move_to(Viewer *viewer, int64_t time_us)
{
    PanelFrame *frames = viewer->before;
    viewer->before = viewer->now;
    viewer->now = frames;
    const Panel *panels = viewer->montage->panels;
    for (size_t i = 0; i < viewer->montage->count; i++)
        record_panel(&frames[i], &panels[i], time_us + panels[i].lead_us);
}

/* In these, `area` is within the panel before its zoom, and has the size of `out`. */
static void paint_frame(Viewer *viewer, const Panel *panel, const PanelFrame *frame, PixelRect area,
                        const Surface *out)
{
    renderer_draw(viewer->renderer, frame->list,
                  (Target){*out, frame->x + area.x0, frame->y + area.y0});
    Surface under = panel->desktop ? surface_view(panel->desktop, area) : (Surface){0};
    if (!panel->hides_mat) {
        Surface matted = scratch_for(&viewer->matted, area);
        surface_fill(&matted, panel->mat);
        if (panel->desktop) surface_over(&matted, &under, &matted);
        under = matted;
    }
    surface_over(out, out, &under);
}

/* Four eighths of the first skin, three of the second and one of the third. */
static void mix_skins(uint8_t *restrict out, const uint8_t *first, const uint8_t *second,
                      const uint8_t *third, size_t count)
{
    enum { STEP = 16 }; /* a fixed count lets the compiler use vectors */
    size_t i = 0;
    for (; i + STEP <= count; i += STEP)
        for (size_t k = 0; k < STEP; k++)
            out[i + k] = (uint8_t)((4 * first[i + k] + 3 * second[i + k] + third[i + k] + 4) >> 3);
    for (; i < count; i++) out[i] = (uint8_t)((4 * first[i] + 3 * second[i] + third[i] + 4) >> 3);
}

static void paint_onion(Viewer *viewer, const Panel *panel, PixelRect area, const Surface *out)
{
    Surface skins[ONION_SKINS];
    for (int i = 0; i < ONION_SKINS; i++) {
        bool is_new = i == 0 || panel->skins[i] != panel->skins[i - 1];
        skins[i] = is_new ? scratch_for(&viewer->skins[i], area) : skins[i - 1];
        if (is_new) paint_frame(viewer, panel, &viewer->now[panel->skins[i]], area, &skins[i]);
    }
    for (int y = 0; y < out->height; y++)
        mix_skins((uint8_t *)surface_row(out, y), (uint8_t *)surface_row(&skins[0], y),
                  (uint8_t *)surface_row(&skins[1], y), (uint8_t *)surface_row(&skins[2], y),
                  4 * (size_t)out->width);
}

static PixelRect place_of(const Panel *panel, PixelRect area)
{
    int zoom = panel->zoom;
    return pixels_moved((PixelRect){area.x0 * zoom, area.y0 * zoom, area.x1 * zoom, area.y1 * zoom},
                        panel->x, panel->y);
}

static PixelRect panel_bounds(const Panel *panel)
{
    return (PixelRect){0, 0, panel->width, panel->height};
}

/* Fills `out` with `place`, which is in the montage and within the panel. */
static void paint_panel(Viewer *viewer, const Panel *panel, const PanelFrame *frame,
                        PixelRect place, const Surface *out)
{
    int zoom = panel->zoom;
    PixelRect own = pixels_moved(place, -panel->x, -panel->y);
    PixelRect area = {own.x0 / zoom, own.y0 / zoom, (own.x1 + zoom - 1) / zoom,
                      (own.y1 + zoom - 1) / zoom};
    Surface unzoomed = zoom == 1 ? *out : scratch_for(&viewer->unzoomed, area);
    if (frame->list)
        paint_frame(viewer, panel, frame, area, &unzoomed);
    else
        paint_onion(viewer, panel, area, &unzoomed);
    if (zoom == 1) return;
    PixelRect whole = place_of(panel, area);
    Surface zoomed = scratch_for(&viewer->zoomed, whole);
    surface_magnify(&zoomed, &unzoomed, zoom);
    zoomed = surface_view(&zoomed, pixels_moved(place, -whole.x0, -whole.y0));
    surface_copy(out, &zoomed);
}

static void paint_band(void *context, const Surface *band, int top)
{
    Viewer *viewer = context;
    const Montage *montage = viewer->montage;
    if (montage->paper.list)
        renderer_draw(viewer->renderer, montage->paper.list, (Target){*band, 0, top});
    else
        surface_fill(band, montage->ground);
    for (size_t i = 0; i < montage->count; i++) {
        const Panel *panel = &montage->panels[i];
        PixelRect place = pixels_intersection(place_of(panel, panel_bounds(panel)),
                                              pixels_moved(surface_bounds(band), 0, top));
        if (pixels_are_empty(place)) continue;
        Surface out = surface_view(band, pixels_moved(place, 0, -top));
        paint_panel(viewer, panel, &viewer->now[i], place, &out);
    }
}

/* The first rows of `area`, which loses them. */
static PixelRect take_band(PixelRect *area)
{
    PixelRect band = *area;
    area->y0 = band.y1 = mini(band.y1, band.y0 + band_rows(pixels_width(band)));
    return band;
}

static void give_all(Viewer *viewer, FilmPartTaker *take, void *context)
{
    PixelRect left = {0, 0, viewer->montage->width, viewer->montage->height};
    while (!pixels_are_empty(left)) {
        PixelRect band = take_band(&left);
        FilmPart part = {0, band.y0, scratch_for(&viewer->part, band),
                         scratch_for(&viewer->old_part, band)};
        surface_fill(&part.before, (Color){0});
        paint_band(viewer, &part.now, band.y0);
        take(context, &part);
    }
}

static void give_changes(Viewer *viewer, size_t index, FilmPartTaker *take, void *context)
{
    const Panel *panel = &viewer->montage->panels[index];
    const PanelFrame *now = &viewer->now[index], *before = &viewer->before[index];
    Damage damage = {1, {pixels_moved(panel_bounds(panel), now->x, now->y)}};
    if (now->x == before->x && now->y == before->y)
        damage_between(before->list, now->list, damage.rects[0], &damage);
    for (int i = 0; i < damage.count; i++) {
        PixelRect left = place_of(panel, pixels_moved(damage.rects[i], -now->x, -now->y));
        while (!pixels_are_empty(left)) {
            PixelRect band = take_band(&left);
            FilmPart part = {band.x0, band.y0, scratch_for(&viewer->part, band),
                             scratch_for(&viewer->old_part, band)};
            paint_panel(viewer, panel, before, band, &part.before);
            paint_panel(viewer, panel, now, band, &part.now);
            take(context, &part);
        }
    }
}

static bool draw_parts(void *camera, int64_t time_us, bool afresh, FilmPartTaker *take,
                       void *context)
{
    Viewer *viewer = camera;
    if (viewer->montage->is_unwanted && viewer->montage->is_unwanted()) return false;
    move_to(viewer, time_us);
    if (afresh) give_all(viewer, take, context);
    for (size_t i = 0; !afresh && i < viewer->montage->count; i++)
        give_changes(viewer, i, take, context);
    return true;
}

Film montage_film(const Montage *montage)
{
    return (Film){.width = montage->width,
                  .height = montage->height,
                  .opaque = montage_is_opaque(montage),
                  .flat_colors = montage->flat_colors,
                  .flat_color_count = montage->flat_color_count,
                  .source = montage,
                  .open_camera = open_viewer,
                  .close_camera = close_viewer,
                  .draw_parts = draw_parts};
}

bool montage_write_png(const Montage *montage, const char *path, Error *error)
{
    Viewer *viewer = open_viewer(montage);
    move_to(viewer, 0);
    bool ok = png_write_bands(
        path, (BandedPicture){montage->width, montage->height, paint_band, viewer}, error);
    close_viewer(viewer);
    return ok;
}
