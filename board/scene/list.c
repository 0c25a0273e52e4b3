/* The rows, in their scrolling viewport. */
#include "board/scene/scene.h"

static void draw_row_content(Scene *scene, int row, Actor *actor, Rect area)
{
    const ListDesign *list = &scene->design->list;
    const RowLayout *layout = sheet_row(scene->model, actor);
    Vec2 top = {0, area.y0}, centre = snap_point(scene->ruler, list->bot);
    float inset = snap(scene->ruler, list->plate_inset);
    Rect plate = {snap(scene->ruler, list->plate_left), area.y0 + inset, area.x1, area.y1 - inset};
    float hover =
        clampf(glide_play(&scene->moment, &actor->hover), 0, 1) * scene_beside_tip(scene, plate);
    float cross = clampf(glide_play(&scene->moment, &actor->cross), 0, 1);
    Color surface = scene->plate;
    scene_name(scene, NTH(ELEMENT_ROW, row), ELEMENT_AREA, area, list_length(scene->list));
    scene_box(scene, NTH(ELEMENT_ROW_PLATE, row), plate, list->plate, hover);
    if (hover > 0) scene->plate = color_over(list->plate, surface);

    Bot bot = scene_row_bot(scene, actor, (Vec2){centre.x, centre.y + top.y});
    scene_bot(scene, NTH(ELEMENT_ROW_BOT, row), &bot, 1);
    scene_label(scene, NTH(ELEMENT_ROW_TITLE, row), layout->title, top, 1);
    scene_label(scene, NTH(ELEMENT_ROW_TEAMMATES, row), layout->teammates, top, 1);
    scene_label(scene, NTH(ELEMENT_ROW_WORD, row), layout->word, top, 1);
    scene_label(scene, NTH(ELEMENT_ROW_AGE, row), layout->age, top, 1 - cross);
    scene_cross(scene, NTH(ELEMENT_ROW_DISMISS, row), rect_moved(layout->dismiss_target, 0, top.y),
                cross);
    scene->plate = surface;
}

typedef struct {
    Actor *actor;
    int index;
    float place, presence; /* `place` counts rows from the top of the viewport */
} PlacedRow;

static float opacity_among(const PlacedRow *row, const PlacedRow *rows, int count)
{
    const float margin = 0.2f, illegible = 0.7f; /* shares of a row that another may cover */
    float opacity = row->presence;
    for (const PlacedRow *other = rows; other < rows + count; other++) {
        float overlap = minf(row->place + row->presence, other->place + other->presence) -
                        maxf(row->place, other->place);
        if (other != row && overlap > margin)
            opacity *= seat_opacity_beside(&row->actor->row, &other->actor->row,
                                           (overlap - margin) / (illegible - margin));
    }
    return opacity;
}

/* Another row whose line of text the tip touches goes whole, so that no bot is left with none. */
static float opacity_beside_tip(const Scene *scene, const Actor *actor, Rect area)
{
    const ListDesign *list = &scene->design->list;
    float baseline = area.y0 + snap(scene->ruler, list->baseline);
    float em = px(scene->ruler, list->title_size);
    if (actor->serial == scene->model->tip.serial) return 1;
    return scene_beside_tip(scene, (Rect){area.x0, baseline - em, area.x1, baseline + em / 4});
}

/* A row is drawn on whole pixels. Its group carries the fraction, and squashes it as it folds. */
static void draw_row(Scene *scene, const PlacedRow *row, float opacity, Rect viewport)
{
    float top = board_row_top(scene->ruler, row->place, scene->wraps), whole = floorf(top);
    float pitch = snap(scene->ruler, scene->design->list.pitch);
    Rect area = {viewport.x0, whole, viewport.x1, whole + pitch};
    Group group = group_shifted(0, top - whole);
    group.opacity = opacity * opacity_beside_tip(scene, row->actor, area);
    group.scale.y = row->presence;
    group.pivot.y = whole;
    scene->owner = row->actor->serial;
    scene_begin_group(scene, group);
    draw_row_content(scene, row->index, row->actor, area);
    scene_end_group(scene);
    scene->owner = 0;
}

static PlacedRow place_row(Scene *scene, Actor *actor, float scroll, int *leaving)
{
    const Seat *seat = &actor->row;
    PlacedRow row = {actor, (int)seat->index.to, 0,
                     minf(glide_play(&scene->moment, &seat->presence), 1)};
    if (row.presence <= 0) return row;
    row.place = glide_play(&scene->moment, &seat->index) - scroll;
    if (seat->presence.to == 0) row.index = (*leaving)++;
    float held = scene->model->options.pose.fold;
    if (held >= 0 && row.index == 0) row.presence *= 1 - held;
    if (held >= 0 && row.index > 0) row.place -= held;
    return row;
}

/* The viewport cuts, and fades an edge with more beyond it, only while some row crosses it. */
static Group viewport_group(const Scene *scene, Rect viewport, float above, float below)
{
    Group group = GROUP_PLAIN;
    if (above <= 0 && below <= 0) return group;
    float fade = scene->design->list.edge_fade * (viewport.y1 - viewport.y0);
    group.clips = true;
    group.clip = viewport;
    group.fade.y0 = fade * clampf(above * 2, 0, 1);
    group.fade.y1 = fade * clampf(below * 2, 0, 1);
    return group;
}

static void draw_thumb(Scene *scene, Rect viewport, float scroll)
{
    const ListDesign *list = &scene->design->list;
    float hidden = glide_play(&scene->moment, &scene->model->board.hidden_rows);
    if (hidden <= 0) return;
    float room = viewport.y1 - viewport.y0;
    float height = minf(room, maxf(px(scene->ruler, list->thumb_least),
                                   room * scene->rows / (scene->rows + hidden)));
    float top = viewport.y0 + (room - height) * clampf(scroll / maxf(hidden, 1), 0, 1);
    float left = snap(scene->ruler, list->thumb_left);
    scene_box(scene, THE(ELEMENT_LIST_THUMB),
              (Rect){left, top, left + snap(scene->ruler, list->thumb_width), top + height},
              list->thumb, minf(hidden, 1));
}

void scene_list(Scene *scene)
{
    enum { MOST_IN_VIEW = 64 };
    Model *model = scene->model;
    Rect viewport = board_viewport(scene->ruler, scene->rows, scene->wraps);
    if (rect_is_empty(viewport)) return;
    float scroll = glide_play(&scene->moment, &model->board.scroll), above = 0, below = 0;
    PlacedRow in_view[MOST_IN_VIEW];
    int count = 0, leaving = model->cast.row_count;
    for (size_t i = 0; i < model->cast.count; i++) {
        PlacedRow row = place_row(scene, &model->cast.actors[i], scroll, &leaving);
        if (row.presence <= 0) continue;
        above = maxf(above, -row.place);
        below = maxf(below, row.place + row.presence - scene->rows);
        if (row.place + row.presence > 0 && row.place < scene->rows && count < MOST_IN_VIEW)
            in_view[count++] = row;
    }

    scene_name(scene, THE(ELEMENT_LIST), ELEMENT_AREA, viewport, list_length(scene->list));
    scene_begin_group(scene, viewport_group(scene, viewport, above, below));
    for (const PlacedRow *row = in_view; row < in_view + count; row++)
        draw_row(scene, row, opacity_among(row, in_view, count), viewport);
    scene_end_group(scene);
    draw_thumb(scene, viewport, scroll);
}
