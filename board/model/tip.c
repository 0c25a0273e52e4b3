/* Which cut text the pointer rests on, and when its card shows. */
#include "board/model/parts.h"

#include "raster/base/hash.h"

/* Units that the card keeps from the edge of the board, the island or the window. */
static const float margin = 6;

static bool is_on(const Model *model, Label label, float top_px)
{
    if (!label.run) return false;
    Vec2 point = {px(&model->ruler, model->pointer.at.x), px(&model->ruler, model->pointer.at.y)};
    float em = label.run->style.size_px, baseline = label.origin.y + top_px;
    return rect_contains(
        (Rect){label.origin.x, baseline - 1.1f * em, label_end(label), baseline + em / 2}, point);
}

/* On the board, the card opens out from the text where it stands. */
static TipRequest in_place(Model *model, const char *text, Type type, float baseline_px)
{
    const Ruler *ruler = &model->ruler;
    const BoardDesign *board = &model->design->board;
    Rect room = rect_grown(hit_board_shape(model).body, -snap(ruler, 2 * margin));
    room.y0 = snap(ruler, model->design->tab.height);
    room.y1 += snap(ruler, margin);
    Span column = {snap(ruler, board->text_left), snap(ruler, board->text_right)};
    return (TipRequest){text, type, column, baseline_px, room};
}

static TipRequest of_row(Model *model, Voice voice, Actor *actor)
{
    Label title = sheet_row(model, actor)->title;
    float top_px = board_row_top(&model->ruler, actor->row.index.to - model->board.scroll.to,
                                 (float)board_wraps(model));
    if (!title.cut_from || !is_on(model, title, top_px)) return (TipRequest){0};
    return in_place(model, words_title(voice, actor->session),
                    (Type){FONT_REGULAR, model->design->list.title_size, title.color},
                    top_px + title.origin.y);
}

static TipRequest of_headline(Model *model, Voice voice, const Session *session)
{
    const HeadlineLayout *layout = sheet_headline(model);
    const HeadlineDesign *design = &model->design->headline;
    Label title = layout->title_beside_cross;
    if (title.cut_from && is_on(model, title, 0))
        return in_place(model, words_title(voice, session),
                        (Type){FONT_SEMIBOLD, design->title_size, title.color}, title.origin.y);
    /* Only the last line of a reason can be cut. */
    Label last = layout->wraps[HEADLINE_MOST_WRAPS - 1];
    bool is_over = is_on(model, layout->lead, 0) || is_on(model, layout->tail, 0);
    for (int i = 0; i < layout->wrap_count; i++) is_over |= is_on(model, layout->wraps[i], 0);
    if (!last.cut_from || !is_over) return (TipRequest){0};
    bool asks = session_asks_question(session);
    return in_place(
        model, words_join(voice, asks ? "" : session->approval.tool_name, session->approval.reason),
        (Type){asks ? FONT_SEMIBOLD : FONT_REGULAR, design->lead_size, last.color},
        snap(&model->ruler, design->lead_baseline));
}

/* It hangs below the island, once that has stopped being a ghost. */
static TipRequest of_island(Model *model, Voice voice)
{
    const Ruler *ruler = &model->ruler;
    const Design *design = model->design;
    const Notice *notice = &model->island.notice;
    const IslandLayout *layout = &notice->layout;
    const Session *session = &notice->session;
    bool is_request = session->status == STATUS_ATTENTION && !notice->unopened;
    if (model->pointer.phase == HOVER_GHOSTED ||
        !(layout->runs[1].cut_from || (is_request && layout->runs[3].cut_from)))
        return (TipRequest){0};
    const char *text = words_title(voice, session);
    if (is_request && *session->approval.tool_name && !session_asks_question(session))
        text = session->approval.tool_name;
    if (is_request) text = words_join(voice, text, session->approval.reason);
    Type type = {FONT_REGULAR, design->headline.lead_size, design->palette.bright};
    float gap_px = snap(ruler, margin), inset_px = snap(ruler, design->board.radius);
    Rect room = {gap_px, layout->height_px + gap_px, snap(ruler, design->window.width) - gap_px,
                 snap(ruler, design->window.height) - gap_px};
    Span column = {layout->span.left_px + inset_px, layout->span.right_px - inset_px};
    return (TipRequest){text, type, column, room.y0 + tip_head_px(ruler, type), room};
}

static TipRequest under_pointer(Model *model, Voice voice)
{
    Hit hit = model->pointer.hit;
    Actor *actor = hit.serial ? cast_find(&model->cast, hit.serial) : NULL;
    if (!actor) return (TipRequest){0};
    switch (hit.kind) {
    case HIT_ISLAND: return of_island(model, voice);
    case HIT_BOARD: return of_headline(model, voice, actor->session);
    case HIT_ROW: return of_row(model, voice, actor);
    default: return (TipRequest){0};
    }
}

void tip_settle(Model *model)
{
    Tip *tip = &model->tip;
    Arena scratch = {0};
    TipRequest request = under_pointer(model, (Voice){model->design, &scratch});
    uint64_t subject =
        request.text ? hash_word(hash_word(hash_text(request.text), model->pointer.hit.serial),
                                 (uint64_t)(int64_t)request.baseline_px)
                     : 0;
    if (subject != tip->subject) tip->rests_from_us = model->now_us;
    tip->subject = subject;
    bool shows =
        subject && model_due(model, tip->rests_from_us + ms_to_us(model->design->timing.tip_ms));
    if (shows) {
        arena_reset(&tip->arena);
        tip->layout = tip_layout(&model->ruler, &tip->arena, &request);
        tip->serial = model->pointer.hit.serial;
        tip->hangs = model->pointer.hit.kind == HIT_ISLAND;
    }
    model_glide(model, &tip->presence, shows ? 1 : 0, &model->design->motion.hover);
    arena_free(&scratch);
}
