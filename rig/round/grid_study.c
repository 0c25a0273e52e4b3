/* What is taken from each cell once it is set up: its curves, changes and findings. */
#include "rig/round/grid.h"

#include "platform/os/threads.h"

/* Whether two views of a variant differ only in how they are framed. */
static bool same_motion(const Cell *a, const Cell *b)
{
    static const char *const framing[] = {"at", "backdrop", "crop", "zoom", "scale"};
    Given framed = 0;
    for (size_t i = 0; i < COUNT_OF(framing); i++)
        framed |=
            table_bit(&draw_options_table, table_find(&draw_options_table, framing[i])->offset);
    return a->scenario == b->scenario &&
           !((draw_options_given(&a->view->options) | draw_options_given(&b->view->options)) &
             ~framed);
}

void grid_lint_cell(const RoundGrid *grid, Cell *cell)
{
    const Cell *first = cell - (cell->view - grid->round->views.items);
    while (first < cell && !same_motion(first, cell)) first++;
    if (first == cell) cell->findings = lint_take(cell->main.render);
}

static void study_cell(void *context, int worker, size_t index)
{
    (void)worker;
    const RoundGrid *grid = context;
    Cell *cell = &grid->cells[index];
    if (grid_is_unwanted(grid)) return;
    cell->track = bot_history_follow(cell->main.render, cell->options.crop);
    if (cell->view == grid->round->views.items)
        cell->changes = layers_changes(grid_layers(grid, cell), cell->design);
    grid_lint_cell(grid, cell);
}

void grid_study(RoundGrid *grid)
{
    parallel_for(grid->cell_count, grid->jobs, study_cell, grid);
}

size_t grid_finding_count(const RoundGrid *grid, size_t variant)
{
    size_t count = 0;
    for (size_t view = 0; view < grid->round->views.count; view++)
        count += grid_cell(grid, variant, view)->findings.count;
    return count;
}
