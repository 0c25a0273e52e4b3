#include "rig/round/draw/curves.h"

#include "raster/base/caps.h"
#include "raster/base/utf8.h"
#include "rig/round/draw/chart.h"
#include "rig/round/draw/labels.h"

enum { ALWAYS_SHOWN = 4, LEAST_WIDTH = 1600, NAME_WIDTH = 132, GUTTER = 52 };
enum { FLAT_WIDTH = 76, LEAST_MOVING_WIDTH = 180 };
enum { SECTION_HEAD = 44, SECTION_FOOT = 26, ROW_GAP = 22, ROW = 78, CROWDED_ROW = 48 };

/* One view's plots: a row for each variant, and a column for each quantity. */
typedef struct {
    size_t view;
    int top, row_height;
    Chart charts[POSE_CHANNELS]; /* of the first row */
    int chart_count, flat_count;
} ChartSection;

static const char *subject_of(const RoundGrid *grid, size_t view)
{
    for (size_t i = 0; i < grid->round->variants.count; i++)
        if (*grid_cell(grid, i, view)->track.element)
            return grid_cell(grid, i, view)->track.element;
    return NULL;
}

static bool tracks_equal(const BotHistory *a, const BotHistory *b)
{
    for (Series series = 0; series < SERIES_COUNT; series++)
        if (series_differ(a, series, b, series)) return false;
    return text_equal(a->element, b->element);
}

static bool repeats_a_view(const RoundGrid *grid, size_t view)
{
    for (size_t earlier = 0; earlier < view; earlier++) {
        bool same = true;
        for (size_t i = 0; same && i < grid->round->variants.count; i++)
            same =
                tracks_equal(&grid_cell(grid, i, earlier)->track, &grid_cell(grid, i, view)->track);
        if (same) return true;
    }
    return false;
}

static bool is_flat(const Chart *chart)
{
    return chart->range.high <= chart->range.low;
}

/* The plot that starts at `*next`: a channel's two eyes, two neighbours with one title, or one. */
static Quantity take_quantity(Channel *next)
{
    Channel channel = (*next)++;
    const char *title = channels[channel].title;
    Series first = series_of(channel, 0);
    if (channels[channel].sides > 1)
        return (Quantity){title, {first, first + 1}, {"left", "right"}};
    if (!text_equal(title, channels[*next].title)) return (Quantity){title, {first, first}};
    return (Quantity){title, {first, series_of((*next)++, 0)}, {"x", "y"}};
}

static ChartSection measure_section(const RoundGrid *grid, size_t view, int top)
{
    enum { MOST_ROOMY_ROWS = 12 };
    size_t variants = grid->round->variants.count;
    ChartSection section = {view, top, variants > MOST_ROOMY_ROWS ? CROWDED_ROW : ROW};
    for (Channel next = 0; next < POSE_CHANNELS;) {
        Chart chart = {take_quantity(&next), RANGE_EMPTY,
                       render_timing(grid_cell(grid, 0, view)->main.render)};
        for (size_t j = 0; j < variants; j++)
            chart.range =
                range_with(chart.range, &grid_cell(grid, j, view)->track, &chart.quantity);
        if (section.chart_count >= ALWAYS_SHOWN && is_flat(&chart)) continue;
        section.charts[section.chart_count++] = chart;
        section.flat_count += is_flat(&chart);
    }
    return section;
}

enum {
    CHARTS_LEFT = PAPER_MARGIN + PAPER_PADDING + NAME_WIDTH,
    CHARTS_RIGHT = PAPER_MARGIN + PAPER_PADDING + 6
};

static int width_needed(const ChartSection *section)
{
    return CHARTS_LEFT + CHARTS_RIGHT + section->chart_count * (GUTTER + LEAST_MOVING_WIDTH) -
           section->flat_count * (LEAST_MOVING_WIDTH - FLAT_WIDTH);
}

/* A quantity that never changes gets a narrow column, and the others share the rest. */
static void place_charts(ChartSection *section, int page_width)
{
    int x = CHARTS_LEFT, y = section->top + SECTION_HEAD;
    int room = page_width - CHARTS_RIGHT - x - section->chart_count * GUTTER;
    int moving_count = section->chart_count - section->flat_count;
    for (Chart *chart = section->charts; chart < section->charts + section->chart_count; chart++) {
        int width = !moving_count    ? room / section->chart_count
                    : is_flat(chart) ? FLAT_WIDTH
                                     : (room - section->flat_count * FLAT_WIDTH) / moving_count;
        chart->box = (PixelRect){x + GUTTER, y, x + GUTTER + width, y + section->row_height};
        x = chart->box.x1;
    }
}

static int section_bottom(const RoundGrid *grid, const ChartSection *section)
{
    return section->top + SECTION_HEAD +
           (int)grid->round->variants.count * (section->row_height + ROW_GAP) + SECTION_FOOT - 8;
}

static bool has_two_lines(const RoundGrid *grid, size_t view, const Series *series)
{
    for (size_t i = 0; i < grid->round->variants.count; i++) {
        const BotHistory *track = &grid_cell(grid, i, view)->track;
        if (series_differ(track, series[0], track, series[1])) return true;
    }
    return false;
}

static void draw_heading(Paper *paper, const Chart *chart, bool has_legend, int baseline)
{
    PaperSpot spot = {chart->box.x0, baseline};
    spot.x += paper_text(paper, TYPE_NAME, PAPER_BRIGHT, spot, chart->quantity.title) + 10;
    for (int i = 0; has_legend && i < 2; i++)
        spot.x += 8 + paper_text(paper, TYPE_CAPTION, i ? PAPER_SECOND : PAPER_ACCENT, spot,
                                 chart->quantity.names[i]);
}

static void draw_section(Paper *paper, const RoundGrid *grid, ChartSection *section, int width)
{
    place_charts(section, width);
    int left = PAPER_MARGIN + PAPER_PADDING, bottom = section_bottom(grid, section);
    int heading = section->top + PAPER_PADDING + 14;
    paper_card(paper, (PixelRect){PAPER_MARGIN, section->top, width - PAPER_MARGIN, bottom});
    paper_text(paper, TYPE_CODE, PAPER_MUTED, (PaperSpot){left, heading, NAME_WIDTH},
               subject_of(grid, section->view));
    paper_text(paper, TYPE_FIGURE, PAPER_MUTED,
               (PaperSpot){left + NAME_WIDTH + 24, bottom - 16, .align = 1}, "ms");
    for (int i = 0; i < section->chart_count; i++) {
        const Chart *chart = &section->charts[i];
        draw_heading(paper, chart, has_two_lines(grid, section->view, chart->quantity.series),
                     heading);
        chart_draw_times(paper, chart, bottom - 16);
    }
    const BotHistory *first = &grid_cell(grid, 0, section->view)->track;
    for (size_t variant = 0; variant < grid->round->variants.count; variant++) {
        const Cell *cell = grid_cell(grid, variant, section->view);
        int drop = (int)variant * (section->row_height + ROW_GAP);
        int middle = section->top + SECTION_HEAD + drop + section->row_height / 2;
        paper_text(paper, TYPE_NAME, PAPER_BRIGHT,
                   (PaperSpot){left, middle + (*cell->variant->note ? -3 : 5), NAME_WIDTH},
                   cell->variant->name);
        paper_text(paper, TYPE_CAPTION, PAPER_SOFT, (PaperSpot){left, middle + 14, NAME_WIDTH},
                   cell->variant->note);
        for (int i = 0; i < section->chart_count; i++) {
            Chart chart = section->charts[i];
            chart.box = pixels_moved(chart.box, 0, drop);
            chart_draw(paper, &chart, &cell->track, variant ? first : NULL);
        }
    }
}

Montage curves_compose(const RoundGrid *grid)
{
    const Round *round = grid->round;
    ChartSection sections[ROUND_MOST_VIEWS];
    size_t count = 0;
    int top = PAPER_HEAD, width = LEAST_WIDTH;
    for (size_t view = 0; view < round->views.count; view++) {
        if (!subject_of(grid, view) || repeats_a_view(grid, view)) continue;
        sections[count] = measure_section(grid, view, top);
        int next = section_bottom(grid, &sections[count]) + PAPER_GAP;
        /* The table still has the views that no picture could hold. */
        if (next + PAPER_MARGIN > CAP_CANVAS_SIDE) break;
        top = next;
        width = maxi(width, width_needed(&sections[count++]));
    }
    Paper paper = paper_open(grid->fonts);
    PixelRect page = {0, 0, width, top - PAPER_GAP + PAPER_MARGIN};
    const char *line = arena_format(
        &paper.arena, "The values that each frame drew, at %g fps. Dots and ticks are frames%s%s.",
        grid->timing.fps, round->variants.count > 1 ? "; grey is " : "",
        round->variants.count > 1 ? round->variants.items[0].name : "");
    paper_begin(&paper, page, width - 2 * PAPER_MARGIN, round->title,
                count ? line : "No bot shows in this round, so it has no curves.");
    for (size_t i = 0; i < count; i++) draw_section(&paper, grid, &sections[i], width);
    return (Montage){page.x1, page.y1, paper};
}
