/* What the menu shows of this machine, and what each choice does, on the notch or in the tray. */
#include "platform/overlay/loop.h"

enum { HIDE_FOR_MS = 3600000 };

/* Rows past the cap move up as others leave. The host's leave in its own time. */
static void dismiss_finished(Overlay *overlay)
{
    StateSource *source = overlay->options.source;
    for (bool is_first = true, more = true; more; is_first = false) {
        Arena arena = {0};
        const State *state = state_copy(&arena, model_state(engine_model(overlay->engine)));
        for (size_t i = 0; i < state->sessions.count; i++) {
            const Session *row = &state->sessions.items[i];
            if (session_has_ended(row) && (is_first || !source_is_hosts(source, row)))
                overlay_dismiss(overlay, row);
        }
        overlay_follow_source(overlay);
        more = !state_equal_but_for_heartbeat(state, model_state(engine_model(overlay->engine)));
        arena_free(&arena);
    }
}

void overlay_show_again(Overlay *overlay)
{
    overlay->tracker.hidden_by_user = false;
    /* The model is told even if we never hid it, since the state may have. */
    overlay->tracker.told.hidden = true;
}

int64_t overlay_follow_hiding(Overlay *overlay)
{
    int64_t left_ms = overlay->hidden_until_ms - overlay->now.wall_ms;
    if (left_ms <= 0) overlay->tracker.hidden_by_user = false;
    return overlay->tracker.hidden_by_user ? engine_time_us(overlay->engine) + 1000 * left_ms
                                           : TIME_NEVER;
}

static MenuFacts find_facts(const OverlayOptions *options)
{
    Screens screens;
    options->desktop->ops->list_screens(options->desktop, &screens);
    MenuFacts facts = {.screens = placement_numbers_needed(&screens)};
    Given free_to_set = options->source->users_settings;
    for (MenuTopic topic = 0; menu_key(topic); topic++) {
        const Field *field = table_find(&settings_table, menu_key(topic));
        facts.locked[topic] = field && !(free_to_set & table_bit(&settings_table, field->offset));
    }
    if (options->chooser.describe) options->chooser.describe(options->chooser.context, &facts);
    return facts;
}

void overlay_tell_menu(Overlay *overlay)
{
    MenuFacts facts = find_facts(&overlay->options);
    if (menu_facts_equal(&facts, &overlay->told_menu)) return;
    overlay->told_menu = facts;
    overlay_apply(overlay, (Event){.kind = EVENT_MENU, .menu = facts});
}

void overlay_choose(Overlay *overlay, MenuChoice choice)
{
    const Chooser *chooser = &overlay->options.chooser;
    Error error;
    switch (choice.topic) {
    case MENU_DISMISS: dismiss_finished(overlay); break;
    case MENU_HIDE:
        overlay->tracker.hidden_by_user = true;
        overlay->hidden_until_ms = overlay->now.wall_ms + HIDE_FOR_MS;
        break;
    case MENU_QUIT: overlay->status = OVERLAY_QUIT; break;
    case MENU_SHOW: overlay_show_again(overlay); break;
    case MENU_HOST: overlay_start_opening(overlay, REQUEST_OPEN, NULL); break;
    default:
        if (chooser->choose && !chooser->choose(choice, &error)) overlay_say(overlay, error.text);
        overlay_tell_menu(overlay);
    }
}

void overlay_show_tray_menu(Overlay *overlay)
{
    const OverlayOptions *options = &overlay->options;
    const State *state = model_state(engine_model(overlay->engine));
    MenuFacts facts = find_facts(options);
    Arena arena = {0};
    Menu menu;
    menu_make(&menu, &arena, options->design, state, &facts);
    bool is_hidden = overlay->tracker.hidden_by_user ||
                     (!overlay->presenter.window.visible && !overlay->tracker.told.fullscreen);
    menu_for_tray(&menu, options->design, is_hidden, options->serves_host || *state->open_url);
    options->desktop->ops->show_tray_menu(options->desktop, &menu);
    arena_free(&arena);
}
