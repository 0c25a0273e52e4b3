/* grid.h: every variant of a round in every view, set up and then studied, before anything is laid
 * out or written. */
#pragma once
#include "rig/lint/lint.h"
#include "rig/render/backdrop.h"
#include "rig/render/input.h"
#include "rig/round/bot_history.h"
#include "rig/round/layers.h"

/* A render with no backdrop and no zoom, which are added where it is shown. */
typedef struct {
    Render *render;
    float scale;
    Surface desktop; /* its backdrop; a flat one has a stride of 0 */
    bool borrows_desktop;
} Shot;

/* One variant in one view. */
typedef struct {
    const Variant *variant;
    const View *view;
    const Scenario *scenario;
    DrawOptions options;
    Design *design;
    Backdrop backdrop;
    bool owns_backdrop;
    PixelRect reach; /* what its own crop covers; empty if the element never shows */
    /* It crops to a bot and names no backdrop. A glow's crop takes in slivers of desktop, so its
     * shots' desktops have the surface's colour, and only its own GIF is on `backdrop`. */
    bool is_close_up;
    Shot main;       /* at the scale that the options ask for */
    Shot small;      /* at scale 1, if `main` is larger and not zoomed; else with no render */
    int64_t lead_us; /* how far its clock is ahead of the round's */

    /* From grid_study. */
    BotHistory track;
    Findings findings; /* none if an earlier view has the same motion */
    cJSON *changes;    /* only in a variant's first view */
} Cell;

typedef struct {
    const Round *round;
    TextShaper fonts;
    int jobs;
    InputFile inputs[ROUND_MOST_VIEWS];
    Cell *cells; /* by variant, then by view */
    size_t cell_count;
    Timing timing; /* the first cell's, for as long as the longest */
    /* May be NULL. Once it returns true it always does, and work on the grid is skipped. */
    bool (*is_unwanted)(void);
} RoundGrid;

static inline bool grid_is_unwanted(const RoundGrid *grid)
{
    return grid->is_unwanted && grid->is_unwanted();
}

/* Reads the inputs and designs, and opens the renders: after this no input can be at fault. A named
 * crop covers all of a view's variants. Close the grid whether or not this succeeds. */
bool grid_open(RoundGrid *grid, const Round *round, TextShaper fonts, int jobs, Error *error);
void grid_close(RoundGrid *grid);

/* grid_open in its steps, for one who keeps each variant in a grid of its own. A cell of `own`
 * reaches as far as any of `grid` that has its view and its named crop; it may be framed again. */
bool grid_open_cells(RoundGrid *grid, const Round *round, TextShaper fonts, int jobs, Error *error);
PixelRect grid_reach(const RoundGrid *grid, const RoundGrid *own, const Cell *cell);
bool grid_frame_cell(const RoundGrid *grid, Cell *cell, PixelRect region, Error *error);

/* Follows, compares and lints each cell. */
void grid_study(RoundGrid *grid);
void grid_lint_cell(const RoundGrid *grid, Cell *cell);

static inline Cell *grid_cell(const RoundGrid *grid, size_t variant, size_t view)
{
    return &grid->cells[variant * grid->round->views.count + view];
}

static inline Layers grid_layers(const RoundGrid *grid, const Cell *cell)
{
    return (Layers){grid->round, cell->view, cell->variant, cell->scenario->design};
}

/* Reads a view's input. */
bool view_read_input(const Round *round, const View *view, InputFile *input, Error *error);

/* The view's name, or failing that what tells it from the others; "" if it is the only one. */
const char *grid_view_label(const RoundGrid *grid, size_t view, Arena *arena);

/* How many findings lint has in all of a variant's views. */
size_t grid_finding_count(const RoundGrid *grid, size_t variant);
