/* The public functions. Each runs its work inside the engine's heap, so that a failed allocation
 * comes back here, and all that the engine ever took can be given back at once. */
#include "board/notch.h"

#include <string.h>

#include "board/library/canvas.h"
#include "board/library/lone_bot.h"
#include "board/library/timeline.h"
#include "faces/design/builtin.h"
#include "raster/base/caps.h"
#include "raster/base/heap.h"
#include "raster/base/utf8.h"

struct notch_engine {
    Heap heap;
    bool is_spent;
    Error error;

    notch_options options; /* but its design */
    cJSON *overrides;      /* the caller's design, or NULL */
    cJSON *scenario_json;  /* kept for its design, which lies under the caller's */
    Design *design;
    Timeline *timeline;
    LoneBot lone;
    CanvasMemory canvas, lone_canvas;
    notch_element *elements;
    size_t element_capacity;
};

static bool fail(notch_error *error, notch_error_code code, const char *text)
{
    if (!error) return false;
    error->code = code;
    memcpy(error->text, text, strlen(text) + 1);
    return false;
}

static bool fail_spent(notch_error *error)
{
    return fail(error, NOTCH_NO_MEMORY, "out of memory");
}

static bool leave(notch_engine *notch, HeapVisit *visit, bool ok, notch_error *error)
{
    heap_leave(visit);
    if (notch->is_spent) return fail_spent(error);
    fail(error, ok ? NOTCH_OK : NOTCH_BAD_INPUT, ok ? "" : notch->error.text);
    return ok;
}

/* The body of a public function. `work` is true, or false with the engine's error set. */
#define GUARDED(notch, error, work)                                                                \
    if (!(notch)) return fail(error, NOTCH_BAD_INPUT, "there is no engine");                       \
    if ((notch)->is_spent) return fail_spent(error);                                               \
    HeapVisit visit;                                                                               \
    heap_enter(&(notch)->heap, &visit);                                                            \
    if (HEAP_RAN_OUT(&visit)) (notch)->is_spent = true;                                            \
    return leave(notch, &visit, !(notch)->is_spent && (work), error)

/* The tree's deferred members point into `text`, which the caller frees either way. */
static cJSON *parse(const char *json, const char *deferred_key, Buffer *text, Error *error)
{
    size_t length = json ? strnlen(json, CAP_FILE_BYTES + 1) : 0;
    if (length > CAP_FILE_BYTES) {
        error_set(error, "the JSON is longer than the limit of %d bytes", CAP_FILE_BYTES);
        return NULL;
    }
    buffer_add(text, json, length);
    return json_parse_deferring(text->bytes, length, deferred_key, error);
}

static Reader reader_into(notch_engine *notch, Arena *arena)
{
    return (Reader){.arena = arena,
                    .error = &notch->error,
                    .warnings = {notch->options.warn, notch->options.context}};
}

/* NULL on failure. */
static const State *parse_state(notch_engine *notch, const char *given, Arena *arena, Error *error)
{
    Buffer text = {0};
    cJSON *json = parse(given, NULL, &text, error);
    State *state = ARENA_NEW(arena, State, 1);
    Reader reader = reader_into(notch, arena);
    reader.error = error;
    bool ok =
        json && (state_recognise(json)
                     ? state_read(&reader, json, state)
                     : error_set(error, "this JSON is not a state (an object with \"sessions\")"));
    json_free(json);
    buffer_free(&text);
    return ok ? state : NULL;
}

static const State *load_state(void *context, const char *path, Arena *arena, Error *error)
{
    notch_engine *notch = context;
    const notch_options *options = &notch->options;
    const char *text = options->read_state ? options->read_state(options->context, path) : NULL;
    const State *state = text ? parse_state(notch, text, arena, error) : NULL;
    if (!text) error_set(error, "no state was supplied for this path");
    if (!state) error_prefix(error, "%s", path);
    return state;
}

static Design *create_design(const cJSON *scenario_json, const cJSON *overrides, Error *error)
{
    cJSON *layers = json_copy(&(cJSON){.type = cJSON_Object});
    bool is_laid = design_lay(layers, json_member(scenario_json, "design"), error) &&
                   design_lay(layers, overrides, error);
    Design *design = is_laid ? design_create(layers, error) : NULL;
    json_free(layers);
    if (!design) error_prefix(error, "design");
    return design;
}

/* What could be a name is one, so that a mistyped name is not blamed on its JSON. */
static cJSON *parse_design(const char *given, Error *error)
{
    if (ascii_is_letter(*given)) return builtin_design(given, error);
    Buffer text = {0};
    cJSON *json = parse(given, NULL, &text, error);
    buffer_free(&text);
    return json;
}

static void replace_design(notch_engine *notch, Design *design)
{
    lone_bot_free(&notch->lone);
    design_free(notch->design);
    notch->design = design;
}

static bool set_design(notch_engine *notch, const char *given)
{
    bool is_default = !given || !*given;
    cJSON *overrides = is_default ? NULL : parse_design(given, &notch->error);
    if (!is_default && !overrides) return error_prefix(&notch->error, "design");
    Design *design = create_design(notch->scenario_json, overrides, &notch->error);
    json_free(design ? notch->overrides : overrides);
    if (!design) return false;
    notch->overrides = overrides;
    if (notch->timeline) engine_restyle(notch->timeline->engine, design, notch->options.scale);
    replace_design(notch, design);
    return true;
}

static bool set_scale(notch_engine *notch, float scale)
{
    if (!(scale >= 0.1f && scale <= CAP_SCALE))
        return error_set(&notch->error, "scale: it must be from 0.1 to %d", CAP_SCALE);
    notch->options.scale = scale;
    if (notch->timeline) engine_restyle(notch->timeline->engine, notch->design, scale);
    return true;
}

static EngineOptions engine_options(const notch_engine *notch, const Design *design)
{
    return (EngineOptions){{.design = design,
                            .pose = POSE_NONE,
                            .scale = notch->options.scale,
                            .wall_ms = notch->options.wall_ms}};
}

static bool start(notch_engine *notch)
{
    const notch_options *options = &notch->options;
    if (options->wall_ms < 0 || options->wall_ms > CAP_INTEGER)
        return error_set(&notch->error, "wall_ms: it is not a time in epoch ms");
    if (!set_scale(notch, options->scale != 0 ? options->scale : 1) ||
        !set_design(notch, options->design))
        return false;
    notch->timeline = memory_alloc(1, sizeof *notch->timeline);
    timeline_start(notch->timeline, engine_options(notch, notch->design));
    return true;
}

static bool rehearse(EngineOptions options, notch_extent *extent, Error *error)
{
    Engine *engine = engine_create(options);
    extent->end_us = ms_to_us(options.scenario->end_ms);
    bool ok = engine_rehearse(engine, &extent->width, &extent->height, error);
    engine_destroy(engine);
    return ok;
}

static bool play(notch_engine *notch, const char *given, notch_extent *extent)
{
    Buffer text = {0};
    Timeline *timeline = memory_alloc(1, sizeof *timeline), *unwanted = timeline;
    Reader reader = reader_into(notch, &timeline->arena);
    cJSON *json = parse(given, "events", &text, &notch->error);
    bool is_read =
        json && scenario_read(&reader, json, (StateLoader){load_state, notch}, &timeline->scenario);
    buffer_free(&text);
    if (!timeline->scenario.design) json_free(json), json = NULL;
    Design *design = is_read ? create_design(json, notch->overrides, &notch->error) : NULL;
    EngineOptions options = engine_options(notch, design);
    options.scenario = &timeline->scenario;
    bool ok = design && rehearse(options, extent, &notch->error);
    if (ok) {
        timeline_start(timeline, options);
        unwanted = notch->timeline;
        notch->timeline = timeline;
    }
    timeline_free(unwanted);
    memory_free(unwanted);
    json_free(ok ? notch->scenario_json : json);
    if (ok) notch->scenario_json = json;
    ok ? replace_design(notch, design) : design_free(design);
    return ok;
}

/* Where what is sent at `time_us` is read into; NULL if it cannot be sent then. */
static Arena *prepare_to_send(notch_engine *notch, int64_t time_us, const char *given)
{
    if (!timeline_seek(notch->timeline, time_us, &notch->error)) return NULL;
    return timeline_arena(notch->timeline, given ? strlen(given) : 0);
}

static bool send_state(notch_engine *notch, int64_t time_us, const char *given)
{
    Arena *arena = prepare_to_send(notch, time_us, given);
    Event event = {.kind = EVENT_STATE,
                   .state = arena ? parse_state(notch, given, arena, &notch->error) : NULL};
    return event.state && timeline_send(notch->timeline, time_us, event, &notch->error);
}

static bool send_event(notch_engine *notch, int64_t time_us, const char *given)
{
    Buffer text = {0};
    Event events[EVENT_KIND_COUNT];
    Reader reader = reader_into(notch, prepare_to_send(notch, time_us, given));
    cJSON *json = reader.arena ? parse(given, NULL, &text, &notch->error) : NULL;
    size_t count = json ? event_read(&reader, json, (StateLoader){load_state, notch}, events) : 0;
    json_free(json);
    buffer_free(&text);
    for (size_t i = 0; i < count; i++)
        if (!timeline_send(notch->timeline, time_us + ms_to_us(events[i].at_ms), events[i],
                           &notch->error))
            return error_prefix(&notch->error, "%s", event_name(events[i].kind));
    return count > 0;
}

static bool measure(notch_engine *notch, int64_t time_us, notch_window *out)
{
    if (!timeline_seek(notch->timeline, time_us, &notch->error)) return false;
    NotchWindow window = model_window(engine_model(notch->timeline->engine));
    *out = (notch_window){.width = window.width_px,
                          .height = window.height_px,
                          .scale = window.scale,
                          .visible = window.visible,
                          .click_through = window.click_through,
                          .hand_cursor = window.hand_cursor,
                          .next_change_us = timeline_next_change_us(notch->timeline)};
    return true;
}

static bool draw(notch_engine *notch, int64_t time_us, const notch_canvas *canvas,
                 notch_frame *frame)
{
    Damage damage;
    bool afresh;
    if (!timeline_seek(notch->timeline, time_us, &notch->error) ||
        !canvas_check_given(canvas, &notch->error))
        return false;
    Target target = canvas_begin(&notch->canvas, canvas, &afresh);
    engine_draw(notch->timeline->engine, target, afresh, &damage);
    canvas_finish(&notch->canvas, canvas, &damage, frame);
    frame->next_change_us = timeline_next_change_us(notch->timeline);
    return true;
}

static bool draw_bot(notch_engine *notch, int64_t time_us, const notch_bot *bot,
                     const notch_canvas *canvas, notch_frame *frame)
{
    Damage damage;
    bool afresh;
    Error *error = &notch->error;
    if (!timeline_check_time(time_us, error) || !canvas_check_given(canvas, error) ||
        !lone_bot_become(&notch->lone, notch->design, bot, mini(canvas->width, canvas->height),
                         error))
        return false;
    Target target = canvas_begin(&notch->lone_canvas, canvas, &afresh);
    engine_seek(notch->lone.engine, time_us, error);
    Vec2 centre = {(float)canvas->width / 2, (float)canvas->height / 2};
    engine_draw_bot(notch->lone.engine, centre, target, afresh, &damage);
    canvas_finish(&notch->lone_canvas, canvas, &damage, frame);
    frame->next_change_us = engine_next_change(notch->lone.engine).at_us;
    return true;
}

static notch_element public_element(const Model *model, const Element *element)
{
    const Session *session = model_session(model, element->owner);
    Color color = element->has_color ? element->color : (Color){0};
    Rect rect = element->rect;
    return (notch_element){.name = element->name,
                           .session = session ? session->id : "",
                           .text = element->text ? element->text : "",
                           .x = rect.x0,
                           .y = rect.y0,
                           .width = rect.x1 - rect.x0,
                           .height = rect.y1 - rect.y0,
                           .opacity = element->opacity,
                           .color = {color.r, color.g, color.b, color.a}};
}

static bool list_elements(notch_engine *notch, int64_t time_us, const notch_element **items,
                          size_t *count)
{
    if (!timeline_seek(notch->timeline, time_us, &notch->error)) return false;
    Engine *engine = notch->timeline->engine;
    const Elements *all = engine_inspect(engine);
    notch->elements = memory_reserve(notch->elements, &notch->element_capacity, all->count,
                                     sizeof *notch->elements);
    for (size_t i = 0; i < all->count; i++)
        notch->elements[i] = public_element(engine_model(engine), &all->items[i]);
    *items = notch->elements;
    *count = all->count;
    return true;
}

const char *notch_version(void)
{
    return NOTCH_VERSION;
}

static bool start_guarded(notch_engine *engine, notch_error *error)
{
    GUARDED(engine, error, start(engine));
}

notch_engine *notch_create(const notch_options *options, notch_error *error)
{
    notch_options given = options ? *options : (notch_options){0};
    Allocator allocator = {given.allocate, given.context};
    notch_engine *engine = allocator_resize(allocator, NULL, sizeof *engine);
    if (!engine) return fail_spent(error), NULL;
    *engine = (notch_engine){.heap.allocator = allocator, .options = given};
    if (start_guarded(engine, error)) return engine;
    notch_destroy(engine);
    return NULL;
}

void notch_destroy(notch_engine *engine)
{
    if (!engine) return;
    heap_release(&engine->heap);
    allocator_resize(engine->heap.allocator, engine, 0);
}

bool notch_set_design(notch_engine *engine, const char *design, notch_error *error)
{
    GUARDED(engine, error, set_design(engine, design));
}

bool notch_set_scale(notch_engine *engine, float scale, notch_error *error)
{
    GUARDED(engine, error, set_scale(engine, scale));
}

bool notch_play(notch_engine *engine, const char *json, notch_extent *extent, notch_error *error)
{
    notch_extent unwanted;
    GUARDED(engine, error, play(engine, json, extent ? extent : &unwanted));
}

bool notch_send_state(notch_engine *engine, int64_t time_us, const char *json, notch_error *error)
{
    GUARDED(engine, error, send_state(engine, time_us, json));
}

bool notch_send_event(notch_engine *engine, int64_t time_us, const char *json, notch_error *error)
{
    GUARDED(engine, error, send_event(engine, time_us, json));
}

bool notch_next_intent(notch_engine *engine, notch_intent *intent)
{
    const TimelineIntent *next =
        engine && !engine->is_spent ? timeline_take_intent(engine->timeline) : NULL;
    if (next)
        *intent =
            (notch_intent){next->kind == INTENT_DISMISS ? NOTCH_INTENT_DISMISS : NOTCH_INTENT_OPEN,
                           buffer_text(&next->session)};
    return next != NULL;
}

bool notch_measure(notch_engine *engine, int64_t time_us, notch_window *window, notch_error *error)
{
    GUARDED(engine, error, measure(engine, time_us, window));
}

bool notch_draw(notch_engine *engine, int64_t time_us, const notch_canvas *canvas,
                notch_frame *frame, notch_error *error)
{
    notch_frame unwanted;
    GUARDED(engine, error, draw(engine, time_us, canvas, frame ? frame : &unwanted));
}

bool notch_draw_bot(notch_engine *engine, int64_t time_us, const notch_bot *bot,
                    const notch_canvas *canvas, notch_frame *frame, notch_error *error)
{
    static const notch_bot plain = {0};
    notch_frame unwanted;
    GUARDED(engine, error,
            draw_bot(engine, time_us, bot ? bot : &plain, canvas, frame ? frame : &unwanted));
}

bool notch_elements(notch_engine *engine, int64_t time_us, const notch_element **elements,
                    size_t *count, notch_error *error)
{
    GUARDED(engine, error, list_elements(engine, time_us, elements, count));
}
