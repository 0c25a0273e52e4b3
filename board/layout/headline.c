#include "board/layout/headline.h"

#include <string.h>

typedef struct {
    const Ruler *ruler;
    const Palette *palette;
    const HeadlineDesign *design;
    const Vocabulary *words;
    Voice voice;
    HeadlineLayout *layout;
    float left_px, right_px; /* the third line's room, short of any action */
} Column;

static Type muted_type(const Column *column, float size)
{
    return (Type){FONT_REGULAR, size, column->palette->muted, .tabular = true, .muted = true};
}

static Type lead_type(const Column *column, FontStyle font, Color color)
{
    return (Type){font, column->design->lead_size, color};
}

static Label line_of_parts(const Column *column, const TextPart *parts, size_t count, Type type,
                           float x_px, float baseline)
{
    return label_of_parts(column->ruler, column->voice.arena, parts, count, type,
                          (Vec2){x_px, snap(column->ruler, baseline)}, column->right_px - x_px);
}

static Label line_from(const Column *column, const char *text, Type type, float x_px,
                       float baseline)
{
    TextPart whole = text_whole(text);
    return line_of_parts(column, &whole, 1, type, x_px, baseline);
}

static const char *status_words(const Column *column, AgeClock *clock, const Session *session)
{
    const Vocabulary *words = column->words;
    const Phrase phrases[STATUS_COUNT] = {[STATUS_IDLE] = words->idle_for,
                                          [STATUS_WORKING] = words->working_for,
                                          [STATUS_ATTENTION] = words->waiting_for,
                                          [STATUS_DONE] = words->finished_ago,
                                          [STATUS_ERROR] = words->failed_ago};
    return words_fill(column->voice, phrases[session->status],
                      words_age(column->voice, clock, session->since_ms));
}

static const char *detail_words(const Column *column, AgeClock *clock, const HeadlineFacts *facts)
{
    Voice voice = column->voice;
    const Vocabulary *words = column->words;
    if (facts->stale && !facts->heard_wall_ms)
        return words_join(voice, words->host_offline, words->no_state_file);
    if (facts->stale)
        return words_join(
            voice, words->host_offline,
            words_fill(voice, words->last_seen, words_age(voice, clock, facts->heard_wall_ms)));
    const Session *session = facts->session;
    return words_join(
        voice, status_words(column, clock, session),
        words_context(voice, session->context_tokens, context_budget(facts->state, session)));
}

/* A long project's name gives way to `rest`, which follows it. */
static TextPart project_part(const Column *column, const HeadlineFacts *facts, const char *rest,
                             Type type, float room_px)
{
    if (facts->stale || !facts->state->settings.show_project) return text_whole("");
    const Ruler *ruler = column->ruler;
    const char *project = facts->session->project;
    float taken = type_width(ruler, column->words->separator, type) + type_width(ruler, rest, type);
    Label label = label_make(ruler, column->voice.arena, project, type, (Vec2){0},
                             room_px - taken - px(ruler, 1));
    return label.run ? text_shown(project, label.run) : text_whole("");
}

static void lay_detail(const Column *column, AgeClock *clock, const HeadlineFacts *facts)
{
    const HeadlineDesign *design = column->design;
    Type type = muted_type(column, design->detail_size);
    float x_px = column->left_px;
    const char *lead = "";
    if (facts->pinned && !facts->stale) {
        column->layout->pinned = line_from(column, column->words->pinned,
                                           (Type){FONT_SEMIBOLD, type.size, column->palette->soft},
                                           x_px, design->detail_baseline);
        x_px = label_end(column->layout->pinned);
        lead = column->words->separator;
    }
    float room_px = column->right_px - x_px - type_width(column->ruler, lead, type);
    const char *rest = detail_words(column, clock, facts);
    TextPart project = project_part(column, facts, rest, type, room_px);
    const char *between = *project.text && *rest ? column->words->separator : "";
    const TextPart parts[] = {text_whole(lead), project, text_whole(between), text_whole(rest)};
    column->layout->detail =
        line_of_parts(column, parts, COUNT_OF(parts), type, x_px, design->detail_baseline);
}

static void lay_action(Column *column, ActionKind kind)
{
    const Ruler *ruler = column->ruler;
    const HeadlineDesign *design = column->design;
    HeadlineLayout *layout = column->layout;
    bool opens = kind == ACTION_OPEN;
    Type type = lead_type(column, FONT_SEMIBOLD,
                          opens ? column->palette->attention_text : column->palette->muted);
    type.muted = !opens;
    Vec2 end = {opens ? px(ruler, design->open_right) : column->right_px,
                snap(ruler, design->lead_baseline)};
    layout->action = kind;
    layout->action_label = label_make_right(ruler, column->voice.arena,
                                            opens ? column->words->open : column->words->close,
                                            type, end, TEXT_UNLIMITED);

    float left_px = layout->action_label.origin.x;
    if (opens) {
        layout->action_mark = (Vec2){px(ruler, design->arrow.x), snap(ruler, design->arrow.y)};
    } else {
        layout->action_mark = (Vec2){round_half_up(left_px - px(ruler, design->cross_gap)),
                                     snap(ruler, design->cross_y)};
        const MarksDesign *marks = &ruler->design->marks;
        Placement place = {layout->action_mark, {ruler->scale, ruler->scale}};
        left_px = path_bounds(marks->cross, place).x0 - px(ruler, marks->stroke / 2);
    }
    layout->action_target = (Rect){left_px, snap(ruler, design->action_top), column->right_px,
                                   snap(ruler, design->action_bottom)};
    column->right_px = left_px - px(ruler, design->action_gap);
}

/* Where the third line's next part starts. */
static float after(const Column *column, Label label, float gap)
{
    return label.run ? label_end(label) + px(column->ruler, gap) : column->left_px;
}

static bool has_room_from(const Column *column, float x_px)
{
    return column->right_px - x_px > px(column->ruler, column->design->least_tail);
}

static void lay_lead(const Column *column, const char *lead, Type type, const char *tail)
{
    const HeadlineDesign *design = column->design;
    HeadlineLayout *layout = column->layout;
    layout->lead = line_from(column, lead, type, column->left_px, design->lead_baseline);
    float x_px = after(column, layout->lead, design->tail_gap);
    if (has_room_from(column, x_px))
        layout->tail = line_from(column, tail, muted_type(column, design->lead_size), x_px,
                                 design->lead_baseline);
}

/* How much of `text`, from `start`, goes on a line from `x_px`. A word that would fit the next line
 * moves there. */
static size_t line_length(const Column *column, const char *text, size_t start, Type type,
                          float x_px)
{
    if (!has_room_from(column, x_px)) return 0;
    Typesetter *typesetter = column->ruler->typesetter;
    TextStyle style = type_style(column->ruler, type);
    size_t length = text_line_length(typesetter, text, start, style, column->right_px - x_px);
    size_t word = strcspn(text + start, " ");
    bool splits_word =
        length < word && x_px > column->left_px && (unsigned char)text[start + length] < 0x80;
    if (splits_word && text_line_length(typesetter, text, start, style,
                                        column->right_px - column->left_px) >= word)
        return 0;
    return length;
}

/* Wraps `text` from `x_px` on the third line, and returns its part of that line. */
static Label lay_wrapped(const Column *column, const char *text, Type type, float x_px)
{
    HeadlineLayout *layout = column->layout;
    Label first = {0};
    size_t start = 0;
    for (int line = 0; line <= HEADLINE_MOST_WRAPS && text[start += strspn(text + start, " ")];
         line++) {
        size_t length = line == HEADLINE_MOST_WRAPS ? strlen(text + start)
                                                    : line_length(column, text, start, type, x_px);
        TextPart shown = {text, start, start + length, false};
        while (shown.end > start && text[shown.end - 1] == ' ') shown.end--;
        *(line ? &layout->wraps[line - 1] : &first) =
            line_of_parts(column, &shown, 1, type, x_px,
                          column->design->lead_baseline + (float)line * column->design->line_pitch);
        layout->wrap_count = line;
        start += length;
        x_px = column->left_px;
    }
    return first;
}

static void lay_request(Column *column, const Session *session)
{
    if (session_can_open(session)) lay_action(column, ACTION_OPEN);
    Type amber = lead_type(column, FONT_SEMIBOLD, column->palette->attention_text);
    const char *tool = session->approval.tool_name, *reason = session->approval.reason;
    bool has_reason = reason[strspn(reason, " ")];
    if (session_asks_question(session)) {
        column->layout->lead = lay_wrapped(column, has_reason ? reason : column->words->question,
                                           amber, column->left_px);
        return;
    }
    const char *lead = !*tool ? column->words->approval
                       : has_reason
                           ? tool
                           : words_fill(column->voice, column->words->named_approval, tool);
    lay_lead(column, lead, amber, "");
    column->layout->tail =
        lay_wrapped(column, reason, lead_type(column, FONT_REGULAR, column->palette->soft),
                    after(column, column->layout->lead, column->design->tail_gap));
}

static void lay_context_bar(const Column *column, const State *state, const Session *session)
{
    const Ruler *ruler = column->ruler;
    const HeadlineDesign *design = column->design;
    HeadlineLayout *layout = column->layout;
    int64_t budget = context_budget(state, session);
    float left = after(column, layout->tail.run ? layout->tail : layout->lead, design->bar_gap);
    if (!budget || !session->context_tokens ||
        left + px(ruler, design->bar_width) > column->right_px)
        return;
    float share = (float)((double)min64(session->context_tokens, budget) / (double)budget);
    Vec2 corner = {round_half_up(left), snap(ruler, design->bar_top)};
    layout->bar = (Rect){corner.x, corner.y, corner.x + snap(ruler, design->bar_width),
                         corner.y + snap(ruler, design->bar_height)};
    layout->bar_fill_px =
        maxf(px(ruler, design->bar_least_fill), share * (layout->bar.x1 - corner.x));
    layout->bar_color =
        column->palette->mood[share >= state->context.hot_at ? MOOD_ATTENTION : MOOD_WORKING];
}

static void lay_work(const Column *column, const State *state, const Session *session)
{
    Voice voice = column->voice;
    const Vocabulary *words = column->words;
    const char *tool = session->activity.label;
    const char *step = session->steps ? words_count(voice, &words->step, session->steps) : "";
    Color color = column->palette->activity;
    if (session->activity.kind == ACTIVITY_THINKING)
        lay_lead(column, words->thinking, lead_type(column, FONT_REGULAR, color),
                 words_join(voice, *tool ? words_fill(voice, words->after_tool, tool) : "", step));
    else
        lay_lead(column, session->activity.kind == ACTIVITY_TOOL ? tool : "",
                 lead_type(column, FONT_MONO, color), step);
    lay_context_bar(column, state, session);
}

static void lay_outcome(Column *column, const Session *session)
{
    bool failed = session->status == STATUS_ERROR;
    lay_action(column, ACTION_DISMISS);
    lay_lead(column, failed ? column->words->failed : column->words->done,
             lead_type(column, FONT_SEMIBOLD,
                       failed ? column->palette->error_text : column->palette->done_text),
             failed ? words_last_tool(column->voice, session)
                    : words_steps(column->voice, session->steps));
}

static void lay_third_line(Column *column, const HeadlineFacts *facts)
{
    if (facts->stale)
        lay_lead(column, column->words->wakes_up, muted_type(column, column->design->lead_size),
                 "");
    else if (facts->session->status == STATUS_ATTENTION)
        lay_request(column, facts->session);
    else if (facts->session->status == STATUS_WORKING)
        lay_work(column, facts->state, facts->session);
    else if (facts->session->status != STATUS_IDLE)
        lay_outcome(column, facts->session);
}

/* Above the rows' crosses. */
static void lay_cross(const Column *column, const char *title, Type type)
{
    const Ruler *ruler = column->ruler;
    const ListDesign *list = &ruler->design->list;
    HeadlineLayout *layout = column->layout;
    float reach = px(ruler, list->cross_target / 2);
    Vec2 centre = {list->cross.x, column->design->title_baseline - half_capital(type)};
    layout->cross_target = rect_around(snap_point(ruler, centre), reach, reach);
    if (label_end(layout->title) > layout->cross_target.x0)
        layout->title_beside_cross =
            label_make(ruler, column->voice.arena, title, type, layout->title.origin,
                       layout->cross_target.x0 - layout->title.origin.x);
}

static void lay_badge(const Column *column, int32_t teammates)
{
    const Ruler *ruler = column->ruler;
    const HeadlineDesign *design = column->design;
    Vec2 centre = snap_point(ruler, design->badge);
    Label label = label_make(
        ruler, column->voice.arena, arena_format(column->voice.arena, "%d", (int)teammates),
        (Type){FONT_SEMIBOLD, design->badge_size, .tabular = true},
        (Vec2){0, centre.y + floorf(px(ruler, design->badge_baseline))}, TEXT_UNLIMITED);
    float half_height = px(ruler, design->badge_height / 2);
    float half_width =
        maxf(half_height, (label_width(label) + px(ruler, design->badge_padding)) / 2);
    label.origin.x = centre.x - label_width(label) / 2;
    column->layout->badge = rect_around(centre, half_width, half_height);
    column->layout->badge_label = label;
}

HeadlineLayout headline_layout(const Ruler *ruler, Arena *arena, AgeClock *clock,
                               const HeadlineFacts *facts)
{
    const Design *design = ruler->design;
    const HeadlineDesign *headline = &design->headline;
    HeadlineLayout layout = {0};
    Column column = {ruler,
                     &design->palette,
                     headline,
                     &design->words,
                     {design, arena},
                     &layout,
                     snap(ruler, design->board.text_left),
                     snap(ruler, design->board.text_right)};
    bool is_empty = !facts->session && !facts->stale;
    const char *title =
        facts->session ? words_title(column.voice, facts->session) : design->words.nothing_running;
    Type type = {FONT_SEMIBOLD, headline->title_size, design->palette.bright};
    layout.title = layout.title_beside_cross =
        line_from(&column, title, type, column.left_px,
                  is_empty ? headline->empty_title_baseline : headline->title_baseline);
    if (facts->teammates) lay_badge(&column, facts->teammates);
    if (is_empty) {
        layout.detail = line_from(&column, design->words.no_sessions,
                                  muted_type(&column, headline->detail_size), column.left_px,
                                  headline->empty_detail_baseline);
        return layout;
    }
    lay_detail(&column, clock, facts);
    lay_third_line(&column, facts);
    if (!facts->stale && layout.action != ACTION_DISMISS) lay_cross(&column, title, type);
    return layout;
}
