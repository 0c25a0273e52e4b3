#include "rig/round/draw/strip.h"

#include "rig/round/draw/labels.h"
#include "rig/round/draw/sizes.h"

enum { MOST_WIDTH = 1960, LEAST_WIDTH = 560, LEAST_COLUMN = 64, STAMP = 22, GAP = 6, LEGEND = 28 };

/* One view's card: a column for each moment, holding its stamp, frame, onion skin and true size. */
typedef struct {
    const Cell *cell;
    Sizes sizes;
    int top, column_width, column_height, across, lines;
} StripBand;

static StripBand measure_band(const Cell *cell, int count, int top)
{
    StripBand band = {cell, sizes_of(cell), top};
    Size large = band.sizes.large, small = band.sizes.small;
    band.column_width = maxi(large.width, LEAST_COLUMN) + GAP;
    band.column_height = STAMP + 2 * large.height + GAP + (small.shot ? GAP + small.height : 0);
    int most_across = maxi(1, MOST_WIDTH / band.column_width);
    band.lines = (count + most_across - 1) / most_across;
    band.across = (count + band.lines - 1) / band.lines;
    return band;
}

static PixelRect band_box(const StripBand *band)
{
    int width = band->across * band->column_width - GAP + 2 * PAPER_PADDING;
    int height = LEGEND + band->lines * (band->column_height + PAPER_GAP) - PAPER_GAP;
    return (PixelRect){PAPER_MARGIN, band->top, PAPER_MARGIN + maxi(width, LEAST_WIDTH),
                       band->top + height + 2 * PAPER_PADDING};
}

/* Row 0 is the frame, 1 the onion skin and 2 the true size. */
static PixelRect frame_box(const StripBand *band, size_t moment, int row)
{
    Size size = row == 2 ? band->sizes.small : band->sizes.large;
    int column = (int)moment % band->across, line = (int)moment / band->across;
    int x = PAPER_MARGIN + PAPER_PADDING + column * band->column_width;
    int y = band->top + PAPER_PADDING + LEGEND + line * (band->column_height + PAPER_GAP) + STAMP +
            row * (band->sizes.large.height + GAP);
    return (PixelRect){x, y, x + size.width, y + size.height};
}

static void letter_band(Paper *paper, const StripBand *band, const char *label, int right,
                        const StripMoments *moments)
{
    Arena *arena = &paper->arena;
    PixelRect box = band_box(band);
    box.x1 = right;
    paper_card(paper, box);
    const char *small =
        band->sizes.small.shot
            ? arena_format(arena, "; then %s", size_caption(arena, band->sizes.small))
            : "";
    const char *legend =
        arena_format(arena, "%s%s%s; then as an onion skin over the two moments before%s", label,
                     *label ? " · " : "", size_caption(arena, band->sizes.large), small);
    paper_text(paper, TYPE_CAPTION, PAPER_MUTED,
               (PaperSpot){box.x0 + PAPER_PADDING, box.y0 + PAPER_PADDING + 11,
                           pixels_width(box) - 2 * PAPER_PADDING},
               legend);
    for (size_t i = 0; i < moments->count; i++) {
        PixelRect frame = frame_box(band, i, 0);
        paper_text(paper, TYPE_TIME, PAPER_BRIGHT,
                   (PaperSpot){frame.x0, frame.y0 - 8, band->column_width - GAP},
                   paper_time(paper, moments->times_us[i] + band->cell->lead_us));
    }
}

static void add_panels(Montage *montage, const StripBand *band, const StripMoments *moments)
{
    size_t first = montage->count;
    for (int row = 0; row < (band->sizes.small.shot ? 3 : 2); row++) {
        for (size_t i = 0; i < moments->count; i++) {
            Panel panel = size_panel(row == 2 ? band->sizes.small : band->sizes.large,
                                     max64(0, moments->times_us[i] + band->cell->lead_us),
                                     frame_box(band, i, row), PAPER_RULE);
            if (row == 1) panel.render = NULL;
            for (size_t back = 0; back < ONION_SKINS; back++)
                panel.skins[back] = first + (i > back ? i - back : 0);
            montage_add(montage, panel);
        }
    }
}

/* Fills in a band for each view, and returns the page that holds them. */
static PixelRect measure_page(const RoundGrid *grid, size_t variant, size_t count, StripBand *bands)
{
    int right = 0, top = PAPER_HEAD;
    for (size_t view = 0; view < grid->round->views.count; view++) {
        bands[view] = measure_band(grid_cell(grid, variant, view), (int)count, top);
        right = maxi(right, band_box(&bands[view]).x1);
        top = band_box(&bands[view]).y1 + PAPER_GAP;
    }
    return (PixelRect){0, 0, right + PAPER_MARGIN, top - PAPER_GAP + PAPER_MARGIN};
}

bool strips_check(const RoundGrid *grid, Error *error)
{
    StripBand bands[ROUND_MOST_VIEWS];
    for (size_t i = 0; i < grid->round->variants.count; i++) {
        PixelRect page = measure_page(grid, i, strip_moment_count(grid), bands);
        if (!canvas_check(page.x1, page.y1, error))
            return error_prefix(error, "%s: strip", grid->round->path);
    }
    return true;
}

Montage strip_compose(const RoundGrid *grid, size_t variant, const StripMoments *moments)
{
    const Round *round = grid->round;
    const Variant *subject = &round->variants.items[variant];
    StripBand bands[ROUND_MOST_VIEWS];
    PixelRect page = measure_page(grid, variant, moments->count, bands);
    int right = page.x1 - PAPER_MARGIN;

    Paper paper = paper_open(grid->fonts);
    const char *title = arena_format(&paper.arena, "%s%s%s", subject->name,
                                     *subject->note ? " · " : "", subject->note);
    paper_begin(&paper, page, right - PAPER_MARGIN, title, round->title);
    for (size_t view = 0; view < round->views.count; view++)
        letter_band(&paper, &bands[view], grid_view_label(grid, view, &paper.arena), right,
                    moments);
    Montage montage = {page.x1, page.y1, paper};
    for (size_t view = 0; view < round->views.count; view++)
        add_panels(&montage, &bands[view], moments);
    return montage;
}
