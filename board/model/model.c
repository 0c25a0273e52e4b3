/* The model's life, and what each event changes. */
#include "board/model/parts.h"

#include "board/roster.h"
#include "raster/base/caps.h"
#include "raster/base/utf8.h"

Model *model_create(ModelOptions options)
{
    Model *model = memory_alloc(1, sizeof *model);
    if (options.scale == 0) options.scale = 1;
    model->options = options;
    model->design = options.design;
    model->ruler = (Ruler){options.design, options.typesetter, 0};
    model->wall_at_zero_ms = options.wall_ms;
    model->front.flare_us = -TIME_NEVER / 2;
    table_defaults(&system_table, &model->system);
    State *empty = ARENA_NEW(cast_spare_arena(&model->cast), State, 1);
    table_defaults(&state_table, empty);
    cast_replace(model, empty);
    if (options.pose.stale) model->host.phase = HOST_SILENT;
    model_settle(model);
    return model;
}

Model *model_resume(const Model *old, ModelOptions options)
{
    Model *model = model_create(options);
    cast_replace(model, state_copy(cast_spare_arena(&model->cast), old->cast.state));
    for (size_t i = 0; i < old->cast.state->sessions.count; i++) {
        const Actor *was = &old->cast.actors[i];
        Actor *actor = &model->cast.actors[i];
        actor->dismissed = was->dismissed;
        actor->announced = was->announced;
        if (was->serial == old->cast.pinned) model->cast.pinned = actor->serial;
    }
    model->now_us = old->now_us;
    model->wall_at_zero_ms = old->wall_at_zero_ms;
    model->system = old->system;
    model->host = old->host;
    model->pointer.present = old->pointer.present;
    model->pointer.at = old->pointer.at;
    model->board.phase = old->board.phase;
    model->board.fold_us = old->board.fold_us;
    model->menu.is_open = old->menu.is_open;
    model->menu.awaits_pointer = old->menu.awaits_pointer;
    model->menu.facts = old->menu.facts;
    model->instant = true;
    model_settle(model);
    return model;
}

void model_destroy(Model *model)
{
    if (!model) return;
    Arena *arenas[] = {
        &model->cast.arenas[0],      &model->cast.arenas[1],        &model->tab.arena,
        &model->tab.previous_arena,  &model->subject.arena,         &model->sheet.arena,
        &model->island.notice.arena, &model->island.previous.arena, &model->menu.arena};
    for (size_t i = 0; i < COUNT_OF(arenas); i++) arena_free(arenas[i]);
    arena_free(&model->tip.arena);
    memory_free(model);
}

void model_advance(Model *model, int64_t time_us)
{
    while (model->next_timer_us <= time_us) {
        model->now_us = model->next_timer_us;
        model_settle(model);
    }
    model->now_us = max64(model->now_us, time_us);
}

/* With --stale, the host was last heard when it wrote the state, but too long ago in any case. */
static void hold_stale(Model *model, const State *state)
{
    int64_t written_ms =
        state_has_real_clock(state) ? state->wall_ms : state_default_clock_ms(state);
    model->host.heard_wall_ms =
        max64(min64(written_ms, model->options.wall_ms - STALE_AFTER_MS), 1);
}

static void apply_state(Model *model, State *state)
{
    const State *old = model->cast.state;
    bool hides = state->hidden || state->paused;
    if (hides != (old->hidden || old->paused)) model->system.hidden = hides;
    if (model->options.pose.stale) hold_stale(model, state);
    model->host.ever_live |= model->host.phase == HOST_BEATING;
    cast_replace(model, state);
}

static bool check_has_row(const State *state, const char *id, Error *error)
{
    for (size_t i = 0; i < state->sessions.count; i++)
        if (text_equal(state->sessions.items[i].id, id)) return true;
    Suggestion nearest = {.typed = id};
    for (size_t i = 0; i < state->sessions.count; i++)
        suggestion_offer(&nearest, state->sessions.items[i].id);
    return error_set(error, "no session has the id \"%.80s\" at that moment; %s", id,
                     suggestion_advice(&nearest).text);
}

static bool apply_patch(Model *model, const Event *event, Error *error)
{
    enum { AMENDMENTS = 256 };
    if (event->kind == EVENT_SESSION && cast_amend(model, event->session)) return true;
    const State *old = model->cast.state;
    if (event->kind == EVENT_REMOVE && !check_has_row(old, event->id, error)) return false;
    Arena *arena = cast_spare_arena(&model->cast);
    State *state = event->kind == EVENT_SESSION
                       ? roster_patch(arena, old, event->session, model_wall_ms(model))
                   : event->kind == EVENT_REMOVE ? roster_remove(arena, old, event->id)
                                                 : state_copy(arena, old);
    if (state->sessions.count > CAP_SESSIONS)
        return error_set(error, "this is one more than the limit of %d sessions", CAP_SESSIONS);
    if (event->kind == EVENT_SETTINGS)
        table_patch(&settings_table, &state->settings, event->settings);
    apply_state(model, state);
    if (event->kind == EVENT_SESSION) model->cast.amendments_left = AMENDMENTS;
    return true;
}

static void apply_system(Model *model, const System *patch)
{
    table_patch(&system_table, &model->system, patch);
    if (patch->given & SYSTEM_BIT(wall_ms))
        model->wall_at_zero_ms = patch->wall_ms - model->now_us / 1000;
    model->sheet.valid = false;
}

static void apply_heartbeat(Model *model, Heartbeat beat)
{
    HostPulse *host = &model->host;
    if (model->options.pose.stale) return;
    model->sheet.valid = false;
    if (beat.kind == BEAT_RESUMES) {
        *host = (HostPulse){.phase = HOST_BEATING, .ever_live = true};
    } else if (host->phase == HOST_BEATING || beat.kind == BEAT_LAST_HEARD) {
        host->heard_wall_ms =
            beat.kind == BEAT_LAST_HEARD ? beat.heard_wall_ms : model_wall_ms(model);
        if (host->phase == HOST_BEATING) host->phase = HOST_SILENT;
    }
}

static void move_pointer(Model *model, const Event *event)
{
    Pointer *pointer = &model->pointer;
    Place place = event->place;
    if (place.kind != PLACE_NONE) pointer->at = place.point;
    if (place.kind != PLACE_NONE || event->kind == EVENT_POINTER)
        pointer->present = place.kind != PLACE_NONE;
}

/* The pointer arrives, then the button goes down and up, each settled as a real one's would be. */
static void apply_button(Model *model, const Event *event)
{
    move_pointer(model, event);
    if (event->kind == EVENT_DOUBLE_CLICK) model->pointer.first_click.hit = (Hit){0};
    for (int clicks = event->kind == EVENT_DOUBLE_CLICK ? 2 : 1; clicks > 0; clicks--) {
        model_settle(model);
        if (event->kind != EVENT_RELEASE) button_press(model);
        if (event->kind != EVENT_PRESS) button_release(model);
    }
}

static bool apply(Model *model, const Event *event, Error *error)
{
    switch (event->kind) {
    case EVENT_STATE:
        apply_state(model, state_copy(cast_spare_arena(&model->cast), event->state));
        return true;
    case EVENT_SESSION:
    case EVENT_REMOVE:
    case EVENT_SETTINGS: return apply_patch(model, event, error);
    case EVENT_SYSTEM: apply_system(model, &event->system); return true;
    case EVENT_MENU: model->menu.facts = event->menu; return true;
    case EVENT_HEARTBEAT: apply_heartbeat(model, event->heartbeat); return true;
    case EVENT_POINTER: move_pointer(model, event); return true;
    case EVENT_RIGHT_CLICK:
        move_pointer(model, event);
        model_settle(model);
        menu_toggle(model);
        return true;
    case EVENT_WHEEL:
        if (model->board.phase != BOARD_FOLDED && !model->menu.is_open)
            board_scroll(model, event->notches);
        return true;
    case EVENT_OPEN: hover_hold_board(model, event->open); return true;
    case EVENT_REPLY: cast_reply(model, event->reply); return true;
    default: apply_button(model, event); return true;
    }
}

bool model_apply(Model *model, const Event *event, Error *error)
{
    model_advance(model, ms_to_us(event->at_ms));
    model->intent_count = model->intents_taken = 0;
    if (!apply(model, event, error)) return false;
    model->instant = model->now_us == 0 && event->kind <= EVENT_HEARTBEAT;
    model_settle(model);
    return true;
}

bool model_take_intent(Model *model, Intent *intent)
{
    if (model->intents_taken == model->intent_count) return false;
    *intent = model->intents[model->intents_taken++];
    return true;
}

const Session *model_session(const Model *model, uint32_t owner)
{
    const Actor *actor = cast_find(&model->cast, owner);
    return actor ? actor->session : NULL;
}

const State *model_state(const Model *model)
{
    return model->cast.state;
}

bool model_check_pose(const Model *model, Error *error)
{
    static const char *const wanted[] = {"", "needs you", "has failed", "is done"};
    const Pose *pose = &model->options.pose;
    if (pose->pin >= 0 && !model->pin_met)
        return error_set(error, "pin: there is no sessions[%d]", (int)pose->pin);
    return !pose->island || model->island.pose_met ||
           error_set(error, "island: no session %s", wanted[pose->island]);
}

NotchWindow model_window(Model *model)
{
    const Pointer *pointer = &model->pointer;
    bool is_open = model->board.phase != BOARD_FOLDED, ghosted = pointer->phase == HOVER_GHOSTED;
    HitKind hit = pointer->hit.kind;
    NotchWindow window = {
        .width_px = maxi((int)snap(&model->ruler, model->design->window.width), 1),
        .height_px = maxi((int)snap(&model->ruler, model->board.window_height), 1),
        .scale = model->ruler.scale,
        .reveal = glide_at(&model->board.unfold, model->now_us),
        .reduced_motion = model->reduced,
        .visible = model_is_visible(model),
        .click_through = ghosted,
        .hand_cursor = hit != HIT_NOTHING && hit != HIT_TAB && hit != HIT_ISLAND &&
                       hit != HIT_BOARD && hit != HIT_MENU,
        .watch_pointer = ghosted || is_open,
        .has_menu = model->menu.is_open,
        .shape_count = is_open ? 2 : 1,
        .shapes = {hit_tab_shape(model)},
        .button = hit_button_shape(model),
    };
    if (is_open) window.shapes[1] = hit_board_shape(model);
    /* Where the window is cut to its shapes, the card needs one. */
    if (!is_open && model->tip.presence.to > 0)
        window.shapes[window.shape_count++] = tip_shape(&model->ruler, &model->tip.layout);
    return window;
}
