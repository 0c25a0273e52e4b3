#include "platform/overlay/loop.h"

#include <stdlib.h>

#include "platform/os/process.h"

enum { CHECK_PARENT_EVERY_US = 2000000, LOG_EVERY_US = 1000000, CLOCK_JUMP_MS = 500 };

void overlay_say(const Overlay *overlay, const char *message)
{
    const Warnings *log = &overlay->options.log;
    if (log->say) log->say(log->context, message);
}

static void applied(void *context, const Event *event)
{
    Overlay *overlay = context;
    if (overlay->options.trace) trace_event(overlay->options.trace, event);
    overlay->presenter.touched = true;
}

void overlay_apply(Overlay *overlay, Event event)
{
    Error error;
    if (!engine_apply(overlay->engine, event, &error)) overlay_say(overlay, error.text);
}

static void reply(Overlay *overlay, ReplyTo to, const char *id, const Error *failure)
{
    if (failure) overlay_say(overlay, failure->text);
    overlay_apply(overlay, (Event){.kind = EVENT_REPLY, .reply = {id, !failure, to}});
}

void overlay_dismiss(Overlay *overlay, const Session *session)
{
    StateSource *source = overlay->options.source;
    if (source_asks_host(source, session)) {
        const char *url = model_state(engine_model(overlay->engine))->finished_url;
        requests_start(overlay->requests, (Request){REQUEST_DISMISS, url, session, ""});
        return;
    }
    /* Applying the reply ends the session's life, so its id is copied. */
    Arena arena = {0};
    Error error;
    const char *id = arena_text(&arena, session->id);
    reply(overlay, REPLY_TO_DISMISS, id,
          source->ops->dismiss(source, id, overlay->now.wall_ms, &error) ? NULL : &error);
    arena_free(&arena);
}

void overlay_start_opening(Overlay *overlay, RequestKind kind, const Session *session)
{
    Desktop *desktop = overlay->options.desktop;
    Arena arena = {0};
    const char *url = model_state(engine_model(overlay->engine))->open_url;
    const char *token =
        desktop->ops->activation_token ? desktop->ops->activation_token(desktop, &arena) : "";
    requests_start(overlay->requests, (Request){kind, url, session, token});
    arena_free(&arena);
}

static void open_session(Overlay *overlay, const Session *session)
{
    if (session && *session->source)
        overlay_start_opening(overlay, REQUEST_RAISE, session);
    else if (source_is_hosts(overlay->options.source, session))
        overlay_start_opening(overlay, REQUEST_OPEN, session);
}

static void send_from_pointer(void *context, Event event)
{
    Overlay *overlay = context;
    if (event.kind == EVENT_RIGHT_CLICK) overlay_tell_menu(overlay);
    overlay_apply(overlay, event);
    for (Intent intent; model_take_intent(engine_model(overlay->engine), &intent);) {
        if (intent.kind == INTENT_CHOOSE)
            overlay_choose(overlay, intent.choice);
        else
            (intent.kind == INTENT_OPEN ? open_session : overlay_dismiss)(overlay, intent.session);
    }
}

static void request_done(void *context, const Request *request, const Error *failure)
{
    if (request->session && request->kind != REQUEST_SOUND && request->kind != REQUEST_COMMAND)
        reply(context, request->kind == REQUEST_DISMISS ? REPLY_TO_DISMISS : REPLY_TO_OPEN,
              request->session->id, failure);
    else if (failure)
        overlay_say(context, failure->text);
}

static void take_input(Overlay *overlay, Input input, Error *error)
{
    switch (input.kind) {
    case INPUT_SURROUNDINGS:
        overlay->tracker.current = false;
        overlay->presenter.touched = true;
        break;
    case INPUT_TRAY: overlay_show_tray_menu(overlay); break;
    case INPUT_CHOICE: overlay_choose(overlay, input.choice); break;
    case INPUT_CLOSE: overlay->status = OVERLAY_CLOSED; break;
    case INPUT_LOST:
        overlay->status = OVERLAY_FAILED;
        error_set(error, "the connection to the display was lost");
        break;
    default:
        if (overlay->presenter.started)
            pointer_hear(&overlay->pointer, overlay->options.desktop, &overlay->presenter.window,
                         input);
    }
}

/* After a suspend, or when the clock is set, ages would otherwise be wrong from then on. */
static void follow_wall_clock(Overlay *overlay)
{
    int64_t wall_at_start_ms = overlay->now.wall_ms - engine_time_us(overlay->engine) / 1000;
    if (llabs(wall_at_start_ms - overlay->wall_at_start_ms) < CLOCK_JUMP_MS) return;
    overlay->wall_at_start_ms = wall_at_start_ms;
    System jump = {.given = SYSTEM_BIT(wall_ms), .wall_ms = overlay->now.wall_ms};
    overlay_apply(overlay, (Event){.kind = EVENT_SYSTEM, .system = jump});
}

static void tell_heartbeat(Overlay *overlay, BeatKind kind)
{
    Heartbeat beat = {kind, overlay->options.source->heard_ms};
    overlay_apply(overlay, (Event){.kind = EVENT_HEARTBEAT, .heartbeat = beat});
}

/* The order keeps the model from taking either an old state or a stale one for live. */
void overlay_follow_source(Overlay *overlay)
{
    StateSource *source = overlay->options.source;
    bool changed = source->ops->refresh(source, overlay->now.wall_ms);
    if (source->stale && (changed || !overlay->told_stale))
        tell_heartbeat(overlay, BEAT_LAST_HEARD);
    if (changed) overlay_apply(overlay, (Event){.kind = EVENT_STATE, .state = source->state});
    if (!source->stale && overlay->told_stale) tell_heartbeat(overlay, BEAT_RESUMES);
    if (!source->stale && source->state && (changed || overlay->told_stale))
        alerter_follow(&overlay->alerter, source->state, overlay->now.wall_ms,
                       overlay->tracker.hidden_by_user);
    overlay->told_stale = source->stale;
}

static void hear_of_file(void *context, const char *path)
{
    const OverlayOptions *options = &((Overlay *)context)->options;
    if (options->chooser.asks_to_show && options->chooser.asks_to_show(path))
        overlay_show_again(context);
    options->source->ops->changed(options->source, path);
    if (options->design_news.hear) options->design_news.hear(options->design_news.context, path);
}

static void follow_files(Overlay *overlay)
{
    DesignNews news = overlay->options.design_news;
    watch_take(overlay->options.watch, hear_of_file, overlay);
    const Design *design = news.take ? news.take(news.context) : NULL;
    if (!design) return;
    overlay->options.design = design;
    engine_restyle(overlay->engine, design, 1);
    overlay->alerter.design = design;
    overlay->presenter.touched = true;
}

static void follow_system(Overlay *overlay)
{
    ScreenTracker *tracker = &overlay->tracker;
    PixelRect work = tracker->screen.work;
    System patch = screen_tracker_update(
        tracker, overlay->options.desktop, model_state(engine_model(overlay->engine)),
        overlay->presenter.window.watch_pointer, engine_time_us(overlay->engine));
    if (patch.given) overlay_apply(overlay, (Event){.kind = EVENT_SYSTEM, .system = patch});
    if (!pixels_equal(work, tracker->screen.work)) overlay->presenter.touched = true;
}

/* Returns when it is next due. */
static int64_t follow_cue(Overlay *overlay, int64_t *at_ms, bool open)
{
    if (*at_ms < 0) return TIME_NEVER;
    if (*at_ms * 1000 > engine_time_us(overlay->engine)) return *at_ms * 1000;
    *at_ms = -1;
    overlay_apply(overlay, (Event){.kind = EVENT_OPEN, .open = open});
    return TIME_NEVER;
}

static int64_t follow_script(Overlay *overlay)
{
    OverlayScript *script = &overlay->options.script;
    const State *state = model_state(engine_model(overlay->engine));
    if (script->dismiss >= 0 && (size_t)script->dismiss < state->sessions.count) {
        overlay_dismiss(overlay, &state->sessions.items[script->dismiss]);
        script->dismiss = -1;
    }
    int64_t open_us = follow_cue(overlay, &script->open_at_ms, true);
    return min64(open_us, follow_cue(overlay, &script->close_at_ms, false));
}

static int64_t follow_parent(Overlay *overlay)
{
    if (!overlay->options.parent_pid) return TIME_NEVER;
    if (engine_time_us(overlay->engine) >= overlay->parent_due_us) {
        overlay->parent_due_us = engine_time_us(overlay->engine) + CHECK_PARENT_EVERY_US;
        if (process_is_gone(overlay->options.parent_pid, overlay->parent_started)) {
            overlay_say(overlay, "the parent process has ended");
            overlay->status = OVERLAY_CLOSED;
        }
    }
    return overlay->parent_due_us;
}

static int64_t log_frames(Overlay *overlay)
{
    FrameTally *tally = &overlay->presenter.tally;
    if (!overlay->options.log_frames) return TIME_NEVER;
    if (engine_time_us(overlay->engine) >= tally->began_us + LOG_EVERY_US) {
        const NotchWindow *window = &overlay->presenter.window;
        Buffer line = {0};
        tally_report(tally, engine_time_us(overlay->engine), &line);
        buffer_format(&line, " reveal=%.2f visible=%s", (double)window->reveal,
                      window->visible ? "True" : "False");
        overlay_say(overlay, line.bytes);
        buffer_free(&line);
    }
    return tally->began_us + LOG_EVERY_US;
}

static int64_t source_due_us(const Overlay *overlay)
{
    const int64_t day_ms = 86400000;
    int64_t left_ms = overlay->options.source->due_ms - overlay->now.wall_ms;
    if (overlay->options.source->due_ms == TIME_NEVER) return TIME_NEVER;
    return engine_time_us(overlay->engine) + 1000 * min64(left_ms, day_ms);
}

Overlay *overlay_create(OverlayOptions options, Clocks now)
{
    Overlay *overlay = memory_alloc(1, sizeof *overlay);
    ModelOptions model = {.design = options.design, .pose = options.pose, .wall_ms = now.wall_ms};
    *overlay = (Overlay){
        .options = options,
        .now = now,
        .start_us = now.steady_us,
        .wall_at_start_ms = now.wall_ms,
        .engine = engine_create(
            (EngineOptions){model, options.fonts, .applied = applied, .context = overlay}),
        .pointer = {.send = send_from_pointer, .context = overlay},
        .tracker = {.force_show = options.force_show, .always_give_way = options.always_give_way},
        .presenter = {.trace = options.trace, .pace.most_hz = options.most_fps},
        .requests = requests_create(options.watch),
        .parent_started = options.parent_pid ? process_info(options.parent_pid).started : 0};
    overlay->alerter = (Alerter){overlay->requests, options.log, options.design, now.wall_ms};
    if (options.trace) trace_set_clock(options.trace, now.wall_ms);
    overlay_follow_source(overlay);
    follow_system(overlay);
    return overlay;
}

void overlay_destroy(Overlay *overlay)
{
    alerter_free(&overlay->alerter);
    requests_destroy(overlay->requests);
    engine_destroy(overlay->engine);
    free(overlay);
}

OverlayStatus overlay_step(Overlay *overlay, Clocks now, bool has_news, int64_t *sleep_us,
                           Error *error)
{
    Desktop *desktop = overlay->options.desktop;
    Engine *engine = overlay->engine;
    Trace *trace = overlay->options.trace;
    const NotchWindow *window = &overlay->presenter.window;
    int64_t time_us = now.steady_us - overlay->start_us;
    overlay->now = now;
    engine_seek(engine, time_us, error);
    follow_wall_clock(overlay);

    /* The user's input comes first: it was aimed at the board that is on screen. */
    for (size_t i = 0; i < desktop->input_count; i++)
        take_input(overlay, desktop->inputs[i], error);
    desktop->input_count = 0;
    if (overlay->status != OVERLAY_RUNNING) return overlay->status;
    pointer_follow(&overlay->pointer, desktop, window, engine_time_us(engine));
    if (has_news) {
        follow_files(overlay);
        requests_collect(overlay->requests, request_done, overlay);
    }
    int64_t due_us = overlay_follow_hiding(overlay);
    overlay_follow_source(overlay);
    if (has_news && window->has_menu) overlay_tell_menu(overlay);
    follow_system(overlay);
    due_us = min64(due_us, min64(follow_script(overlay), follow_parent(overlay)));
    if (!presenter_update(&overlay->presenter, engine, desktop, &overlay->tracker, error))
        return OVERLAY_FAILED;

    due_us = min64(due_us, presenter_due_us(&overlay->presenter, desktop));
    due_us = min64(due_us, pointer_due_us(&overlay->pointer, desktop, window));
    due_us = min64(due_us, overlay->tracker.due_us);
    due_us = min64(due_us, source_due_us(overlay));
    due_us = min64(due_us, log_frames(overlay));
    if (trace) due_us = min64(due_us, trace_keep(trace, engine_time_us(engine)));
    *sleep_us = due_us == TIME_NEVER ? TIME_NEVER : max64(0, due_us - time_us);
    return overlay->status;
}
