#include "rig/round/draw/sheet.h"

#include "rig/round/draw/clock.h"
#include "rig/round/draw/flow.h"
#include "rig/round/draw/labels.h"
#include "rig/round/draw/sizes.h"

enum { CAPTION = 20, NAME_LINE = 28, CHANGE_LINE = 17, MOST_CHANGES = 3 };
enum { VIEWS_WIDTH = 640, LEAST_SHEET_WIDTH = 560 };

/* Where a view's two sizes go within a card's content. Each box includes its caption. */
typedef struct {
    PixelRect large, small;
} Slots;

typedef struct {
    const RoundGrid *grid;
    Paper paper;
    Slots slots[ROUND_MOST_VIEWS];
    int content_width, content_height, change_lines;
    int card_width, card_height, columns;
    PixelRect page;
} ContactSheet;

static const char *caption_of(ContactSheet *sheet, const Cell *cell, Size size, bool is_first)
{
    Arena *arena = &sheet->paper.arena;
    size_t view = (size_t)(cell->view - sheet->grid->round->views.items);
    const char *label = is_first ? grid_view_label(sheet->grid, view, arena) : "";
    return arena_format(arena, "%s%s%s", label, *label ? " · " : "", size_caption(arena, size));
}

static PixelRect box_for(ContactSheet *sheet, const Cell *cell, Size size, bool is_first)
{
    enum { MOST_CAPTION_WIDTH = 200 };
    if (!size.shot) return (PixelRect){0};
    int caption =
        paper_text_width(&sheet->paper, TYPE_CAPTION, caption_of(sheet, cell, size, is_first));
    return (PixelRect){0, 0, maxi(size.width, mini(caption, MOST_CAPTION_WIDTH)),
                       size.height + CAPTION};
}

/* The small size goes beside a squarish picture, and under a wide one. */
static Slots measure_view(ContactSheet *sheet, size_t view)
{
    Slots slots = {0};
    for (size_t i = 0; i < sheet->grid->round->variants.count; i++) {
        const Cell *cell = grid_cell(sheet->grid, i, view);
        Sizes sizes = sizes_of(cell);
        slots.large = pixels_union(slots.large, box_for(sheet, cell, sizes.large, true));
        slots.small = pixels_union(slots.small, box_for(sheet, cell, sizes.small, false));
    }
    bool is_wide = slots.large.x1 > 2 * slots.large.y1;
    if (!pixels_are_empty(slots.small))
        slots.small = is_wide ? pixels_moved(slots.small, 0, slots.large.y1 + PAPER_GAP)
                              : pixels_moved(slots.small, slots.large.x1 + PAPER_GAP,
                                             maxi(0, slots.large.y1 - slots.small.y1));
    return slots;
}

/* Views on one line stand on the same ground, so that their captions line up. */
static void place_views(ContactSheet *sheet, Flow *flow)
{
    size_t count = sheet->grid->round->views.count;
    PixelRect boxes[ROUND_MOST_VIEWS];
    for (size_t i = 0; i < count; i++) {
        PixelRect both = pixels_union(sheet->slots[i].large, sheet->slots[i].small);
        boxes[i] = flow_place(flow, both.x1, both.y1);
    }
    for (size_t i = 0; i < count; i++) {
        int ground = 0;
        for (size_t j = 0; j < count; j++)
            if (boxes[j].y0 == boxes[i].y0) ground = maxi(ground, boxes[j].y1);
        int top = ground - pixels_height(boxes[i]);
        sheet->slots[i].large = pixels_moved(sheet->slots[i].large, boxes[i].x0, top);
        sheet->slots[i].small = pixels_moved(sheet->slots[i].small, boxes[i].x0, top);
    }
}

static void measure_card(ContactSheet *sheet)
{
    enum { LEAST_CONTENT_WIDTH = 200 };
    const Round *round = sheet->grid->round;
    Flow flow = {VIEWS_WIDTH, PAPER_GAP + 4};
    for (size_t view = 0; view < round->views.count; view++) {
        sheet->slots[view] = measure_view(sheet, view);
        flow.most_width = maxi(flow.most_width, sheet->slots[view].large.x1);
    }
    place_views(sheet, &flow);
    for (size_t i = 0; i < round->variants.count; i++) {
        int lines = labels_change_count(grid_cell(sheet->grid, i, 0));
        sheet->change_lines = maxi(sheet->change_lines, mini(lines, MOST_CHANGES));
    }
    sheet->content_width = maxi(flow.width, LEAST_CONTENT_WIDTH);
    sheet->content_height = flow.height;
    sheet->card_width = sheet->content_width + 2 * PAPER_PADDING;
    sheet->card_height = NAME_LINE + flow.height + sheet->change_lines * CHANGE_LINE +
                         (sheet->change_lines ? 6 : 0) + 2 * PAPER_PADDING - 2;
}

/* The grid that shows largest on a wide screen, with few empty places. */
static int best_columns(const ContactSheet *sheet, int count)
{
    int best = 1;
    float least_cost = INFINITY;
    for (int columns = 1; columns <= count; columns++) {
        int rows = (count + columns - 1) / columns;
        float across = (float)columns * (float)sheet->card_width / 16;
        float down = (float)rows * (float)sheet->card_height / 11;
        float waste = (float)(rows * columns) / (float)count;
        float cost = maxf(across, down) * waste * waste;
        if (cost < least_cost) least_cost = cost, best = columns;
    }
    return best;
}

static void measure_sheet(ContactSheet *sheet)
{
    const Round *round = sheet->grid->round;
    int count = (int)round->variants.count;
    measure_card(sheet);
    int wanted = mini(round->columns, count);
    sheet->columns = wanted > 0 ? wanted : best_columns(sheet, count);
    int rows = (count + sheet->columns - 1) / sheet->columns;
    int width = sheet->columns * (sheet->card_width + PAPER_GAP) - PAPER_GAP + 2 * PAPER_MARGIN;
    sheet->page = (PixelRect){0, 0, maxi(width, LEAST_SHEET_WIDTH),
                              PAPER_HEAD + rows * (sheet->card_height + PAPER_GAP) - PAPER_GAP +
                                  PAPER_MARGIN};
}

static void add_cell(Montage *montage, const Cell *cell, Panel panel)
{
    montage_keep_color(montage, cell->backdrop.colors[0]);
    montage_keep_color(montage, cell->backdrop.colors[1]);
    montage_add(montage, panel);
}

static void draw_size(ContactSheet *sheet, Montage *montage, const Cell *cell, Size size,
                      PixelRect box, bool moving, bool is_first)
{
    if (!size.shot) return;
    int64_t lead_us = moving ? cell->lead_us : render_still_us(size.shot->render);
    add_cell(montage, cell, size_panel(size, lead_us, box, PAPER_RULE));
    paper_text(&sheet->paper, TYPE_CAPTION, PAPER_MUTED,
               (PaperSpot){box.x0, box.y0 + size.height + CAPTION - 4, pixels_width(box)},
               caption_of(sheet, cell, size, is_first));
}

static void draw_card(ContactSheet *sheet, Montage *montage, size_t variant, bool moving)
{
    const RoundGrid *grid = sheet->grid;
    int x = PAPER_MARGIN + (int)variant % sheet->columns * (sheet->card_width + PAPER_GAP);
    int y = PAPER_HEAD + (int)variant / sheet->columns * (sheet->card_height + PAPER_GAP);
    paper_card(&sheet->paper, (PixelRect){x, y, x + sheet->card_width, y + sheet->card_height});
    x += PAPER_PADDING;
    y += PAPER_PADDING;
    labels_draw_name(&sheet->paper, grid, variant, (PaperSpot){x, y + 13, sheet->content_width});
    y += NAME_LINE;
    for (size_t view = 0; view < grid->round->views.count; view++) {
        const Cell *cell = grid_cell(grid, variant, view);
        Sizes sizes = sizes_of(cell);
        Slots slots = sheet->slots[view];
        draw_size(sheet, montage, cell, sizes.large, pixels_moved(slots.large, x, y), moving, true);
        draw_size(sheet, montage, cell, sizes.small, pixels_moved(slots.small, x, y), moving,
                  false);
    }
    PaperSpot line = {x, y + sheet->content_height + CHANGE_LINE + 2, sheet->content_width};
    labels_draw_changes(&sheet->paper, grid_cell(grid, variant, 0), line, CHANGE_LINE,
                        MOST_CHANGES);
}

Montage sheet_compose(const RoundGrid *grid, bool moving)
{
    const Color own[] = {PAPER_PAGE, PAPER_CARD,   PAPER_RULE,   PAPER_MUTED,
                         PAPER_SOFT, PAPER_BRIGHT, PAPER_ACCENT, PAPER_WARNING};
    ContactSheet sheet = {grid, paper_open(grid->fonts)};
    measure_sheet(&sheet);
    Montage montage = {sheet.page.x1, sheet.page.y1};
    for (size_t i = 0; i < COUNT_OF(own); i++) montage_keep_color(&montage, own[i]);

    int clock_x = sheet.page.x1 - PAPER_MARGIN - CLOCK_WIDTH;
    paper_begin(&sheet.paper, sheet.page, clock_x - PAPER_MARGIN - PAPER_GAP, grid->round->title,
                labels_summary(&sheet.paper, grid));
    int64_t lead_us = moving ? 0 : render_still_us(grid->cells[0].main.render);
    montage_add(&montage, (Panel){.clock = &grid->timing,
                                  .lead_us = lead_us,
                                  .x = clock_x,
                                  .y = 32,
                                  .width = CLOCK_WIDTH,
                                  .height = CLOCK_HEIGHT,
                                  .zoom = 1,
                                  .mat = PAPER_PAGE});
    for (size_t i = 0; i < grid->round->variants.count; i++) draw_card(&sheet, &montage, i, moving);
    montage.paper = sheet.paper;
    return montage;
}

Montage solo_compose(const RoundGrid *grid, size_t variant)
{
    const Cell *cells = grid_cell(grid, variant, 0);
    size_t count = grid->round->views.count;
    Flow flow = {2 * VIEWS_WIDTH, PAPER_GAP};
    Montage montage = {.ground = cells->backdrop.kind == BACKDROP_PICTURE
                                     ? PAPER_CARD
                                     : cells->backdrop.colors[0]};
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        Size size = size_at_zoom(&cell->main, cell->options.zoom);
        Panel panel =
            size_panel(size, cell->lead_us, flow_place(&flow, size.width, size.height), (Color){0});
        if (cell->is_close_up) panel.desktop = NULL, panel.mat = cell->backdrop.colors[0];
        add_cell(&montage, cell, panel);
    }
    montage.width = flow.width, montage.height = flow.height;
    return montage;
}
