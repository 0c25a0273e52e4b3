#include "rig/round/draw/paper.h"

#include "raster/base/utf8.h"

static const TextStyle styles[] = {
    [TYPE_TITLE] = {FONT_SEMIBOLD, 20},
    [TYPE_NAME] = {FONT_SEMIBOLD, 14},
    [TYPE_NOTE] = {FONT_REGULAR, 13},
    [TYPE_CAPTION] = {FONT_REGULAR, 11},
    [TYPE_FIGURE] = {FONT_REGULAR, 11, true},
    [TYPE_TIME] = {FONT_REGULAR, 13, true},
    [TYPE_CODE] = {FONT_MONO, 11},
};

Paper paper_open(TextShaper fonts)
{
    return (Paper){typesetter_create(fonts), list_create()};
}

void paper_close(Paper *paper)
{
    list_destroy(paper->list);
    typesetter_destroy(paper->typesetter);
    arena_free(&paper->arena);
}

int paper_text(Paper *paper, PaperType type, Color color, PaperSpot spot, const char *text)
{
    const TextRun *run =
        text_shape(paper->typesetter, &paper->arena, utf8_clean(&paper->arena, text), styles[type],
                   spot.most_width ? (float)spot.most_width : TEXT_UNLIMITED);
    Vec2 origin = {round_half_up((float)spot.x - spot.align * run->width_px), (float)spot.baseline};
    list_text(paper->list, run, origin, color);
    return (int)ceilf(run->width_px);
}

int paper_text_width(const Paper *paper, PaperType type, const char *text)
{
    return (int)ceilf(text_width(paper->typesetter, text, styles[type]));
}

void paper_box(Paper *paper, PixelRect box, float radius, Color color)
{
    list_box(paper->list, (Rect){(float)box.x0, (float)box.y0, (float)box.x1, (float)box.y1},
             radius, paint_solid(color));
}

void paper_card(Paper *paper, PixelRect box)
{
    paper_box(paper, box, 12, PAPER_CARD);
}

void paper_begin(Paper *paper, PixelRect page, int text_width, const char *title, const char *line)
{
    paper_box(paper, page, 0, PAPER_PAGE);
    paper_text(paper, TYPE_TITLE, PAPER_BRIGHT, (PaperSpot){PAPER_MARGIN, 45, text_width}, title);
    paper_text(paper, TYPE_NOTE, PAPER_MUTED, (PaperSpot){PAPER_MARGIN, 67, text_width}, line);
}

const char *paper_time(Paper *paper, int64_t time_us)
{
    return arena_format(&paper->arena, "%.*f ms", time_us % 1000 != 0, (double)time_us / 1000);
}
