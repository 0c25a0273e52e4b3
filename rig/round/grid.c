#include "rig/round/grid.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "platform/os/files.h"
#include "platform/os/tasks.h"
#include "raster/base/utf8.h"
#include "rig/round/cost.h"

bool view_read_input(const Round *round, const View *view, InputFile *input, Error *error)
{
    if (!cJSON_IsString(view->input))
        return input_from_json(round->path, view->input, input, error);
    Arena arena = {0};
    const char *path =
        path_join(&arena, path_folder(&arena, round->path), view->input->valuestring);
    bool ok =
        input_read(path, input, error) || error_prefix(error, "%s: input", file_label(round->path));
    arena_free(&arena);
    return ok;
}

/* Views that have one input share the first one's reading of it. */
static size_t first_with_input(const Round *round, size_t view)
{
    size_t first = 0;
    while (!cJSON_Compare(round->views.items[first].input, round->views.items[view].input, true) &&
           first < view)
        first++;
    return first;
}

/* Gives every cell as long to play as the longest has. */
static void cast_cells(RoundGrid *grid)
{
    const Round *round = grid->round;
    int64_t longest_ms = 0;
    for (size_t i = 0; i < grid->cell_count; i++) {
        Cell *cell = &grid->cells[i];
        DrawOptions *options = &cell->options;
        cell->variant = &round->variants.items[i / round->views.count];
        cell->view = &round->views.items[i % round->views.count];
        cell->scenario = &grid->inputs[first_with_input(round, i % round->views.count)].scenario;
        *options = layers_options(grid_layers(grid, cell));
        if (!options->crop) options->crop = "";
        if (options->end_ms < 0) options->end_ms = cell->scenario->end_ms;
        if (options->at_ms < 0) options->at_ms = options->end_ms;
        longest_ms = max64(longest_ms, options->end_ms - options->from_ms);
    }
    const DrawOptions *first = &grid->cells[0].options;
    grid->timing = (Timing){first->from_ms, first->from_ms + longest_ms, first->fps, first->speed};
    for (Cell *cell = grid->cells; cell < grid->cells + grid->cell_count; cell++) {
        DrawOptions *options = &cell->options;
        if (options->end_ms > options->from_ms) options->end_ms = options->from_ms + longest_ms;
        cell->lead_us = ms_to_us(options->from_ms - first->from_ms);
    }
}

static bool blame(const RoundGrid *grid, const Cell *cell, Error *error)
{
    const Round *round = grid->round;
    const Variant *variant = cell->variant;
    /* What the first variant meets with no options of its own is the round's fault. */
    if (variant != round->variants.items || variant->base || draw_options_given(&variant->options))
        error_prefix(error, "variant \"%s\"", variant->name);
    if (round->views.count > 1) error_prefix(error, "views[%td]", cell->view - round->views.items);
    return false;
}

static Render *open_render(const RoundGrid *grid, const Cell *cell, float scale, const char *crop,
                           Error *error)
{
    DrawOptions bare = cell->options;
    bare.scale = scale;
    bare.crop = crop;
    bare.zoom = 1;
    bare.backdrop = "";
    return render_open((RenderRequest){.scenario = cell->scenario,
                                       .design = cell->design,
                                       .options = &bare,
                                       .fonts = grid->fonts},
                       error);
}

static bool crop_is_named(const Cell *cell)
{
    return isalpha((unsigned char)cell->options.crop[0]);
}

typedef struct {
    const RoundGrid *grid;
    RoundCost cost;
} Opening;

static bool open_cell(void *context, size_t index, Error *error)
{
    Opening *opening = context;
    const RoundGrid *grid = opening->grid;
    Cell *cell = &grid->cells[index];
    const DrawOptions *options = &cell->options;
    cell->design = layers_design(grid_layers(grid, cell), NULL, error);
    if (!cell->design) return false;
    cell->main.scale = options->scale;
    cell->main.render = open_render(grid, cell, options->scale, options->crop, error);
    if (cell->main.render) cell->reach = render_region(cell->main.render);
    /* The element may yet show in another variant. */
    if (!cell->main.render && crop_is_named(cell))
        cell->main.render = open_render(grid, cell, options->scale, "", error);
    ElementId cropped;
    cell->is_close_up = !*options->backdrop &&
                        element_parse(options->crop, &cropped, &(Error){0}) &&
                        role_is_bot(cropped.role);
    if (!cell->main.render) return blame(grid, cell, error);
    return cost_add_picture(&opening->cost, cell->reach, options->zoom, error);
}

/* Cells with one backdrop share the first one's reading of it. */
static bool read_backdrop(const RoundGrid *grid, Cell *cell, Error *error)
{
    const char *name = cell->options.backdrop;
    const Cell *first = grid->cells;
    while (!text_equal(first->options.backdrop, name)) first++;
    cell->backdrop = first->backdrop;
    cell->owns_backdrop = first == cell;
    return first != cell || backdrop_read(*name ? name : "light", &cell->backdrop, error);
}

static PixelRect rescaled(PixelRect region, float factor)
{
    return rect_pixels((Rect){(float)region.x0 * factor, (float)region.y0 * factor,
                              (float)region.x1 * factor, (float)region.y1 * factor});
}

PixelRect grid_reach(const RoundGrid *grid, const RoundGrid *own, const Cell *cell)
{
    PixelRect region = cell->reach;
    size_t view = (size_t)(cell->view - own->round->views.items);
    for (size_t i = 0; crop_is_named(cell) && i < grid->round->variants.count; i++) {
        const Cell *other = grid_cell(grid, i, view);
        if (text_equal_any_case(other->options.crop, cell->options.crop))
            region =
                pixels_union(region, rescaled(other->reach, cell->main.scale / other->main.scale));
    }
    return region;
}

/* Whether a later variant has the same behind it as `first`, in the same view. */
static bool same_desktop(const Cell *first, const Cell *cell, const Shot *shot)
{
    PixelRect theirs = render_region(first->main.render), own = render_region(shot->render);
    return first != cell && !first->is_close_up && !cell->is_close_up &&
           text_equal(first->options.backdrop, cell->options.backdrop) &&
           !memcmp(&theirs, &own, sizeof own) &&
           render_canvas_width(first->main.render) == render_canvas_width(shot->render);
}

static bool frame_shot(const RoundGrid *grid, const Cell *cell, Shot *shot, PixelRect region,
                       Error *error)
{
    if (!render_set_region(shot->render, region, error)) return false;
    const Cell *first = &grid->cells[cell->view - grid->round->views.items];
    if (!shot->borrows_desktop) surface_free(&shot->desktop);
    shot->borrows_desktop = same_desktop(first, cell, shot);
    if (shot->borrows_desktop) {
        shot->desktop = first->main.desktop;
        return true;
    }
    bool is_flat = cell->is_close_up || cell->backdrop.kind <= BACKDROP_FLAT;
    shot->desktop = surface_create(pixels_width(region), is_flat ? 1 : pixels_height(region));
    if (cell->is_close_up)
        surface_fill(&shot->desktop, cell->design->palette.surface);
    else
        backdrop_paint(&cell->backdrop, &shot->desktop, region, render_canvas_width(shot->render));
    if (is_flat) shot->desktop.stride = 0, shot->desktop.height = pixels_height(region);
    return true;
}

bool grid_frame_cell(const RoundGrid *grid, Cell *cell, PixelRect region, Error *error)
{
    const DrawOptions *options = &cell->options;
    if (!cell->main.desktop.pixels && !read_backdrop(grid, cell, error)) return false;
    if (pixels_are_empty(region)) {
        render_close(open_render(grid, cell, options->scale, options->crop, error));
        return false;
    }
    if (!canvas_check((int64_t)pixels_width(region) * options->zoom,
                      (int64_t)pixels_height(region) * options->zoom, error) ||
        !frame_shot(grid, cell, &cell->main, region, error))
        return false;
    if (options->scale <= 1 || options->zoom > 1) return true;
    if (!cell->small.render) cell->small = (Shot){open_render(grid, cell, 1, "", error), 1};
    return cell->small.render &&
           frame_shot(grid, cell, &cell->small, rescaled(region, 1 / options->scale), error);
}

static bool frame_cells(RoundGrid *grid, Error *error)
{
    PixelRect *regions = memory_alloc(grid->cell_count, sizeof *regions);
    RoundCost cost = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < grid->cell_count; i++) {
        regions[i] = grid_reach(grid, grid, &grid->cells[i]);
        ok = cost_add_picture(&cost, regions[i], grid->cells[i].options.zoom, error);
    }
    for (size_t i = 0; ok && i < grid->cell_count; i++)
        ok = grid_frame_cell(grid, &grid->cells[i], regions[i], error) ||
             blame(grid, &grid->cells[i], error);
    free(regions);
    return ok;
}

bool grid_open_cells(RoundGrid *grid, const Round *round, TextShaper fonts, int jobs, Error *error)
{
    *grid = (RoundGrid){round, fonts, jobs};
    for (size_t i = 0; i < round->views.count; i++)
        if (first_with_input(round, i) == i &&
            !view_read_input(round, &round->views.items[i], &grid->inputs[i], error))
            return false;
    grid->cell_count = round->variants.count * round->views.count;
    grid->cells = memory_alloc(grid->cell_count, sizeof *grid->cells);
    cast_cells(grid);
    return (cost_check_frames(grid->cell_count, grid->timing, error) &&
            tasks_run(grid->cell_count, jobs, open_cell, &(Opening){grid}, error)) ||
           error_prefix(error, "%s", file_label(round->path));
}

bool grid_open(RoundGrid *grid, const Round *round, TextShaper fonts, int jobs, Error *error)
{
    return grid_open_cells(grid, round, fonts, jobs, error) &&
           (frame_cells(grid, error) || error_prefix(error, "%s", file_label(round->path)));
}

static void close_shot(Shot *shot)
{
    if (!shot->borrows_desktop) surface_free(&shot->desktop);
    render_close(shot->render);
}

void grid_close(RoundGrid *grid)
{
    for (size_t i = 0; i < grid->cell_count; i++) {
        Cell *cell = &grid->cells[i];
        close_shot(&cell->main);
        close_shot(&cell->small);
        bot_history_free(&cell->track);
        findings_free(&cell->findings);
        cJSON_Delete(cell->changes);
        if (cell->owns_backdrop) backdrop_free(&cell->backdrop);
        design_free(cell->design);
    }
    free(grid->cells);
    for (size_t i = 0; i < ROUND_MOST_VIEWS; i++) input_free(&grid->inputs[i]);
    *grid = (RoundGrid){0};
}

const char *grid_view_label(const RoundGrid *grid, size_t view, Arena *arena)
{
    const Cell *cell = grid_cell(grid, 0, view);
    if (*cell->view->name || grid->round->views.count == 1) return cell->view->name;
    return crop_is_named(cell) ? cell->options.crop : arena_format(arena, "view %zu", view + 1);
}
