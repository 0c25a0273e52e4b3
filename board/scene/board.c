/* The board: its surface, and the headline. */
#include "board/scene/scene.h"

static void draw_badge(Scene *scene, const HeadlineLayout *layout, const Bot *bot)
{
    float presence = glide_play(&scene->moment, &scene->model->front.badge);
    if (presence <= 0 || rect_is_empty(layout->badge)) return;
    const Design *design = scene->design;
    Color identity = weighted_color(design->palette.skin, bot->skin), surface = scene->plate;
    Rect box = rect_moved(layout->badge, bot->centre_px.x, bot->centre_px.y);
    Rect border = rect_grown(box, px(scene->ruler, design->headline.badge_border));
    Label label = layout->badge_label;
    label.color = identity_text_color(design, identity);

    /* It rides on the bot's hop and shake, but does not breathe: its number stays crisp. */
    Group group =
        group_shifted(px(scene->ruler, bot->look.offset.x), px(scene->ruler, bot->look.offset.y));
    group.opacity = minf(presence, 1);
    scene_begin_group(scene, group);
    list_box(scene->list, border, border.x1 - border.x0, paint_solid(surface));
    scene->plate = color_mix(identity, surface, design->headline.badge_surface);
    scene_box(scene, THE(ELEMENT_HEADLINE_TEAMMATES), box, scene->plate, 1);
    scene_label(scene, THE(ELEMENT_HEADLINE_TEAMMATES_LABEL), label, bot->centre_px, 1);
    scene->plate = surface;
    scene_end_group(scene);
}

static void draw_context_bar(Scene *scene, const HeadlineLayout *layout)
{
    if (rect_is_empty(layout->bar)) return;
    Rect bar = layout->bar, fill = bar;
    fill.x1 = fill.x0 + layout->bar_fill_px;
    list_box(scene->list, bar, bar.y1 - bar.y0, paint_solid(scene->design->headline.bar_track));
    size_t op = list_length(scene->list);
    list_box(scene->list, fill, bar.y1 - bar.y0, paint_solid(layout->bar_color));
    element_colored(scene_name(scene, THE(ELEMENT_HEADLINE_CONTEXT), ELEMENT_SHAPE, bar, op),
                    layout->bar_color, 1);
}

static void draw_action(Scene *scene, const HeadlineLayout *layout)
{
    if (layout->action == ACTION_NONE) return;
    bool opens = layout->action == ACTION_OPEN;
    ElementId id = THE(opens ? ELEMENT_HEADLINE_OPEN : ELEMENT_HEADLINE_DISMISS);
    const MarksDesign *marks = &scene->design->marks;
    Color color = layout->action_label.color;
    size_t op = list_length(scene->list);
    scene_label(scene, THE(opens ? ELEMENT_HEADLINE_OPEN_LABEL : ELEMENT_HEADLINE_DISMISS_LABEL),
                layout->action_label, (Vec2){0}, 1);
    scene_mark(scene, THE(opens ? ELEMENT_HEADLINE_OPEN_MARK : ELEMENT_HEADLINE_DISMISS_MARK),
               opens ? marks->arrow : marks->cross, scene_place(scene, layout->action_mark), color,
               1);
    element_colored(scene_name(scene, id, ELEMENT_SHAPE, layout->action_target, op), color, 1);
}

static void draw_lower_lines(Scene *scene, const HeadlineLayout *layout, float wraps)
{
    const Vec2 here = {0};
    scene_label(scene, THE(ELEMENT_HEADLINE_PINNED), layout->pinned, here, 1);
    scene_label(scene, THE(ELEMENT_HEADLINE_DETAIL), layout->detail, here, 1);
    scene_label(scene, THE(ELEMENT_HEADLINE_LEAD), layout->lead, here, 1);
    scene_label(scene, THE(ELEMENT_HEADLINE_TAIL), layout->tail, here, 1);
    /* A further line fades in as the rule moves down to make room for it. */
    for (int i = 0; i < layout->wrap_count; i++)
        scene_label(scene, NTH(ELEMENT_HEADLINE_WRAP, i), layout->wraps[i], here,
                    ease(wraps - (float)i));
    draw_context_bar(scene, layout);
    draw_action(scene, layout);
}

/* As the page turns, a title that both have stays. */
static void draw_lines(Scene *scene, const HeadlineLayout *layout, float wraps, bool has_cross)
{
    const Subject *subject = &scene->model->subject;
    ElementId title = THE(ELEMENT_HEADLINE_TITLE);
    HandoverAlphas alphas = handover_play(&scene->moment, scene->design, &subject->handover);
    Label was = has_cross ? subject->previous.title_beside_cross : subject->previous.title;
    Label is = has_cross ? layout->title_beside_cross : layout->title;
    bool stays = alphas.incoming < 1 && label_equal(is, was);
    if (alphas.outgoing > 0) {
        Elements *elements = scene_begin_outgoing(scene, alphas.outgoing);
        if (!stays) scene_label(scene, title, was, (Vec2){0}, 1);
        draw_lower_lines(scene, &subject->previous, wraps);
        scene_end_outgoing(scene, elements);
    }
    if (stays) scene_label(scene, title, is, (Vec2){0}, 1);
    if (alphas.incoming < 1) scene_begin_group(scene, group_faded(alphas.incoming));
    if (!stays) scene_label(scene, title, is, (Vec2){0}, 1);
    draw_lower_lines(scene, layout, wraps);
    if (alphas.incoming < 1) scene_end_group(scene);
}

static void draw_headline(Scene *scene, Rect area, float wraps)
{
    const HeadlineLayout *layout = sheet_headline(scene->model);
    scene_name(scene, THE(ELEMENT_HEADLINE), ELEMENT_AREA, area, list_length(scene->list));
    Bot bot = scene_front_bot(scene);
    scene_bot(scene, THE(ELEMENT_HEADLINE_BOT), &bot, 1);
    draw_badge(scene, layout, &bot);
    scene->owner = scene->model->front.serial;
    bool has_cross = !rect_is_empty(layout->cross_target);
    float cross =
        has_cross ? clampf(glide_play(&scene->moment, &scene->model->board.cross), 0, 1) : 0;
    draw_lines(scene, layout, wraps, cross > 0);
    if (has_cross) scene_cross(scene, THE(ELEMENT_HEADLINE_DISMISS), layout->cross_target, cross);
    scene->owner = 0;
}

static void draw_rule(Scene *scene, float top_px, float opacity)
{
    const BoardDesign *board = &scene->design->board;
    if (opacity <= 0) return;
    Rect rule = {snap(scene->ruler, board->text_left), top_px,
                 snap(scene->ruler, board->text_right), top_px + maxf(snap(scene->ruler, 1), 1)};
    size_t op = list_length(scene->list);
    list_box(scene->list, rule, 0, paint_solid(color_faded(board->rule, opacity)));
    element_colored(scene_name(scene, THE(ELEMENT_BOARD_RULE), ELEMENT_SHAPE, rule, op),
                    board->rule, opacity);
}

static Group unfolding(const Scene *scene, float unfold)
{
    const MotionDesign *motion = &scene->design->motion;
    Group group = group_faded(unfold);
    float scale = mixf(motion->unfold_scale, 1, unfold);
    group.pivot = (Vec2){px(scene->ruler, scene->design->window.width / 2),
                         px(scene->ruler, motion->unfold_pivot)};
    group.scale = (Vec2){scale, scale};
    group.shift.y = px(scene->ruler, motion->unfold_shift) * (1 - unfold);
    return group;
}

Silhouette scene_board_shape(Scene *scene)
{
    Model *model = scene->model;
    float wraps = scene->moment.settled ? (float)board_wraps(model)
                                        : glide_play(&scene->moment, &model->board.wraps);
    scene->rows = maxf(glide_play(&scene->moment, &model->board.rows), 0);
    scene->wraps = wraps;
    scene->turn = scene->moment.settled
                      ? (float)model->menu.is_open
                      : clampf(glide_play(&scene->moment, &model->menu.turn), 0, 1);
    Silhouette shape = board_shape(scene->ruler, scene->rows, wraps);
    float fit = scene->moment.settled ? model->menu.fit.to
                                      : clampf(glide_play(&scene->moment, &model->menu.fit), 0, 1);
    if (fit > 0) shape.body.y1 = mixf(shape.body.y1, model->menu.layout->bottom_px, fit);
    return shape;
}

void scene_board_shadow(Scene *scene, Silhouette shape, float unfold)
{
    Group group = unfolding(scene, unfold);
    Rect body = rect_moved(shape.body, -group.pivot.x, -group.pivot.y);
    body =
        (Rect){body.x0 * group.scale.x, body.y0, body.x1 * group.scale.x, body.y1 * group.scale.y};
    shape.body = rect_moved(body, group.pivot.x, group.pivot.y + group.shift.y);
    scene_shadow(scene, shape, group.opacity);
}

static void draw_sessions(Scene *scene, Silhouette shape)
{
    const Design *design = scene->design;
    float rule_px =
        snap(scene->ruler, design->board.rule_top) + board_drop_px(scene->ruler, scene->wraps);
    draw_headline(
        scene,
        (Rect){shape.body.x0, snap(scene->ruler, design->tab.height), shape.body.x1, rule_px},
        scene->wraps);
    draw_rule(scene, rule_px, minf(scene->rows, 1));
    scene_list(scene);

    const Model *model = scene->model;
    int64_t ages_change_us = model_time_of(model, model->sheet.clock.changes_ms);
    moment_changes_in(&scene->moment, ages_change_us - scene->moment.now_us);
}

/* The sessions fade out, and then the menu in, while the surface takes the menu's height. */
static void draw_turning(Scene *scene, Silhouette shape)
{
    HandoverAlphas alphas = handover_alphas(scene->design, scene->turn);
    bool is_menu = alphas.outgoing <= 0;
    Rect needed = board_shape(scene->ruler, scene->rows, scene->wraps).body;
    if (is_menu) needed.y1 = scene->model->menu.layout->bottom_px;
    scene_begin_group(scene, group_within(shape, needed, maxf(alphas.outgoing, alphas.incoming)));
    (is_menu ? scene_menu : draw_sessions)(scene, shape);
    scene_end_group(scene);
}

void scene_board(Scene *scene, Silhouette shape, float unfold)
{
    scene_begin_group(scene, unfolding(scene, unfold));
    scene_surface(scene, THE(ELEMENT_BOARD), shape, false);
    (scene->turn > 0 ? draw_turning : draw_sessions)(scene, shape);
    scene_end_group(scene);
}
