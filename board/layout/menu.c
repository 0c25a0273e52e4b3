#include "board/layout/menu.h"

/* In units. */
enum { MARGIN = 24, TOP = 12, PITCH = 32, HEIGHT = 26, GAP = 8, HEADING_GAP = 20, BOTTOM = 18 };

static Vec2 text_origin(const Ruler *ruler, float x_px, Rect box, Type type)
{
    return (Vec2){x_px, round_half_up(rect_centre(box).y + px(ruler, half_capital(type)))};
}

static Rect line_at(const Ruler *ruler, Span span, float top)
{
    float top_px = snap(ruler, ruler->design->tab.height + top);
    return (Rect){span.left_px, top_px, span.right_px, top_px + snap(ruler, HEIGHT)};
}

/* Shares `line` out evenly among the items from `first` up to `end`. */
static void spread(const Ruler *ruler, Arena *arena, MenuLayout *layout, int first, int end,
                   Rect line, float gap_px)
{
    const Design *design = ruler->design;
    float pitch_px = (line.x1 - line.x0 + gap_px) / (float)(end - first);
    for (int i = first; i < end; i++) {
        const MenuItem *item = &layout->menu.items[i];
        float left_px = line.x0 + pitch_px * (float)(i - first);
        Rect box = {round_half_up(left_px), line.y0, round_half_up(left_px + pitch_px - gap_px),
                    line.y1};
        Type type = {FONT_REGULAR, design->list.word_size,
                     item->enabled ? design->palette.soft : design->palette.muted,
                     .muted = !item->enabled};
        Label label = label_make(ruler, arena, item->label, type, text_origin(ruler, 0, box, type),
                                 box.x1 - box.x0 - px(ruler, GAP));
        label.origin.x = round_half_up(rect_centre(box).x - label_width(label) / 2);
        layout->boxes[i] = box;
        layout->labels[i] = label;
    }
}

void menu_layout(const Ruler *ruler, Arena *arena, MenuLayout *layout)
{
    const Design *design = ruler->design;
    const Menu *menu = &layout->menu;
    Span span = snap_span(ruler, design->board.width - 2 * MARGIN);
    Type type = {FONT_REGULAR, design->list.title_size, design->palette.bright};
    float headings_end_px = span.left_px;
    for (int i = 0; i < MENU_SETTINGS; i++) {
        Rect line = layout->tracks[i] = line_at(ruler, span, (float)(TOP + PITCH * i));
        layout->headings[i] =
            label_make(ruler, arena, menu->headings[i], type,
                       text_origin(ruler, line.x0, line, type), (line.x1 - line.x0) / 3);
        headings_end_px = maxf(headings_end_px, label_end(layout->headings[i]));
    }
    int *starts = layout->starts;
    for (int i = 0, end = 0; i < MENU_SETTINGS; i++) {
        while ((int)menu->items[end].choice.topic == i) end++;
        starts[i + 1] = end;
        layout->tracks[i].x0 = round_half_up(headings_end_px + px(ruler, HEADING_GAP));
        spread(ruler, arena, layout, starts[i], end, layout->tracks[i], 0);
    }
    const float rule_top = TOP + PITCH * (MENU_SETTINGS - 1) + HEIGHT + TOP;
    layout->rule = line_at(ruler, span, rule_top);
    layout->rule.y1 = layout->rule.y0 + maxf(snap(ruler, 1), 1);
    Rect buttons = line_at(ruler, span, rule_top + 1 + TOP);
    spread(ruler, arena, layout, starts[MENU_SETTINGS], menu->count, buttons, snap(ruler, GAP));
    layout->bottom_px = buttons.y1 + snap(ruler, BOTTOM);
}
