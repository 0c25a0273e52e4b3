/* The menu, which is another page of the open board, and folds with it. A choice is only an intent:
 * the menu shows it once the settings or the facts say so. */
#include "board/model/parts.h"

void menu_toggle(Model *model)
{
    if (model->pointer.hit.kind == HIT_NOTHING || model->system.fullscreen) return;
    model->menu.is_open = model->menu.awaits_pointer = !model->menu.is_open;
    model->pointer.pressed = model->pointer.first_click.hit = (Hit){0};
    island_fold(model);
    if (model->board.phase != BOARD_HELD) model->board.phase = BOARD_OPEN;
}

void menu_lay_out(Model *model)
{
    MenuPage *page = &model->menu;
    if (!page->is_open) return;
    arena_reset(&page->arena);
    page->layout = ARENA_NEW(&page->arena, MenuLayout, 1);
    menu_make(&page->layout->menu, &page->arena, model->design, model->cast.state, &page->facts);
    menu_layout(&model->ruler, &page->arena, page->layout);
    page->awaits_pointer = page->awaits_pointer && hit_is_below(model, page->layout->bottom_px);
}

Hit menu_hit(const Model *model, Vec2 point)
{
    const MenuLayout *layout = model->menu.layout;
    for (int i = 0; i < layout->menu.count; i++)
        if (layout->menu.items[i].enabled && rect_contains(layout->boxes[i], point))
            return (Hit){HIT_MENU_ITEM, .item = i};
    return (Hit){HIT_MENU};
}

MenuChoice menu_click(Model *model, int item)
{
    MenuChoice choice = model->menu.layout->menu.items[item].choice;
    if (choice.topic < MENU_DISMISS) return choice;
    model->menu.is_open = false;
    hover_keep_shut(model);
    return choice;
}

void menu_settle(Model *model)
{
    MenuPage *page = &model->menu;
    const MotionDesign *motion = &model->design->motion;
    if (!model_is_visible(model) && page->is_open) hover_keep_shut(model);
    if (model->board.phase == BOARD_FOLDED) {
        page->is_open = false;
        return;
    }
    bool showed = board_shows(model) && glide_at(&page->turn, model->now_us) > 0;
    const Transition *resize = board_shows(model) ? unless_reduced(model, &motion->resize) : NULL;
    model_glide(model, &page->turn, page->is_open ? 1 : 0, resize);
    model_glide(model, &page->fit, page->is_open && !page->awaits_pointer ? 1 : 0, resize);
    Hit hit = model->pointer.hit;
    for (int i = 0; page->is_open && i < page->layout->menu.count; i++) {
        const MenuItem *item = &page->layout->menu.items[i];
        model_glide(model, &page->hovers[i],
                    hit.kind == HIT_MENU_ITEM && hit.item == i && !item->chosen ? 1 : 0,
                    showed ? &motion->hover : NULL);
        if (item->chosen)
            model_glide(model, &page->marks[item->choice.topic], (float)item->choice.index,
                        showed ? unless_reduced(model, &motion->resize) : NULL);
    }
}

float menu_window_height(Model *model)
{
    MenuPage *page = &model->menu;
    const Design *design = model->design;
    if (page->is_open)
        page->window_height = ceilf(page->layout->bottom_px / model->ruler.scale) +
                              design->window.height - design->board.height;
    else if (page->window_height > 0 &&
             model_due(model, max64(glide_end_us(&page->fit), glide_end_us(&model->board.unfold))))
        page->window_height = 0;
    return page->window_height;
}
