/* What is under the pointer. It reads the layout at rest, so a click never depends on how far some
 * motion has come. */
#include "board/model/parts.h"

#include "board/model/region.h"

/* A pixel's corner, given in units, may come back a hair short of it. */
static PixelPoint pixel_at(Vec2 point)
{
    const float hair = 1.0f / 64;
    return (PixelPoint){pixel_floor(point.x + hair), pixel_floor(point.y + hair)};
}

Silhouette hit_tab_shape(const Model *model)
{
    const Ruler *ruler = &model->ruler;
    const IslandLayout *island = &model->island.notice.layout;
    if (model->island.phase != ISLAND_DOWN)
        return tab_shape(model->design, ruler->scale, island->span, island->height_px, 1);
    return tab_shape(model->design, ruler->scale, model->tab.layout.span,
                     snap(ruler, model->design->tab.height), 0);
}

Silhouette hit_button_shape(const Model *model)
{
    if (model->island.phase == ISLAND_DOWN) return (Silhouette){0};
    return (Silhouette){.body = model->island.notice.layout.button};
}

static Silhouette rows_shape(Model *model)
{
    return board_shape(&model->ruler, (float)board_visible_rows(model), (float)board_wraps(model));
}

Silhouette hit_board_shape(Model *model)
{
    const MenuPage *menu = &model->menu;
    Silhouette shape = rows_shape(model);
    if (menu->is_open && !menu->awaits_pointer) shape.body.y1 = menu->layout->bottom_px;
    return shape;
}

static Vec2 pointer_px(const Model *model)
{
    return (Vec2){px(&model->ruler, model->pointer.at.x), px(&model->ruler, model->pointer.at.y)};
}

bool hit_is_below(Model *model, float bottom_px)
{
    Silhouette shape = rows_shape(model);
    return shape.body.y1 > bottom_px && pointer_px(model).y >= bottom_px - shape.radius;
}

static Hit hit_in_list(Model *model, Vec2 point)
{
    float wraps = (float)board_wraps(model), row = -model->board.scroll.to;
    if (!rect_contains(board_viewport(&model->ruler, (float)board_visible_rows(model), wraps),
                       point))
        return (Hit){HIT_BOARD, 0};
    for (size_t i = 0; i < model->cast.count; i++) {
        Actor *actor = &model->cast.actors[i];
        if (!actor_is_listed(&model->cast, actor)) continue;
        if (point.y < board_row_top(&model->ruler, row + 1, wraps)) {
            Vec2 in_row = {point.x, point.y - board_row_top(&model->ruler, row, wraps)};
            bool on_cross = rect_contains(sheet_row(model, actor)->dismiss_target, in_row);
            return (Hit){on_cross ? HIT_ROW_DISMISS : HIT_ROW, actor->serial};
        }
        row++;
    }
    return (Hit){HIT_BOARD, 0};
}

Hit hit_test(Model *model)
{
    if (!model->pointer.present || !model_is_visible(model)) return (Hit){0};
    Vec2 point = pointer_px(model);
    uint32_t front = model->cast.front ? model->cast.front->serial : 0;
    if (silhouette_contains(hit_tab_shape(model), pixel_at(point))) {
        const Notice *notice = &model->island.notice;
        if (model->island.phase == ISLAND_DOWN) return (Hit){HIT_TAB, front};
        return (Hit){rect_contains(notice->layout.button, point) ? HIT_ISLAND_OPEN : HIT_ISLAND,
                     notice->serial};
    }
    if (model->board.phase == BOARD_FOLDED ||
        !silhouette_contains(hit_board_shape(model), pixel_at(point)))
        return (Hit){0};
    if (model->menu.is_open) return menu_hit(model, point);
    const HeadlineLayout *headline = sheet_headline(model);
    if (rect_contains(headline->action_target, point))
        return (Hit){headline->action == ACTION_OPEN ? HIT_OPEN : HIT_DISMISS, front};
    if (rect_contains(headline->cross_target, point)) return (Hit){HIT_DISMISS, front};
    if (point.y < board_row_top(&model->ruler, 0, (float)board_wraps(model)))
        return (Hit){HIT_BOARD, front};
    return hit_in_list(model, point);
}
