/* notch.h for notch.js, in plain numbers and JSON, so that the script knows no struct. An instance
 * of the module is one engine. A function that fails returns 0, and web_error says why. */
#include "platform/web/wasm.h"

#include "board/notch.h"
#include "raster/base/memory.h"

IMPORT(warn) void web_warn(void *context, const char *message);
IMPORT(readState) const char *web_read_state(void *context, const char *path);

Error web_fault;

static notch_engine *engine;
static notch_error error;
static notch_frame frame;

const char *web_answer(cJSON *json)
{
    static char *text;
    cJSON_free(text);
    text = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    if (!text) memory_exhausted();
    return text;
}

EXPORT(resize) void *web_resize(void *block, size_t bytes)
{
    return memory_resize(block, bytes, 1);
}

EXPORT(error) const char *web_error(void)
{
    return error.code ? error.text : web_fault.text;
}

EXPORT(create) bool web_create(const char *design, float scale, double wall_ms)
{
    notch_options options = {design, scale, (int64_t)wall_ms, .warn = web_warn,
                             .read_state = web_read_state};
    engine = notch_create(&options, &error);
    return engine != NULL;
}

EXPORT(setDesign) bool web_set_design(const char *design)
{
    return notch_set_design(engine, design, &error);
}

EXPORT(setScale) bool web_set_scale(float scale)
{
    return notch_set_scale(engine, scale, &error);
}

static void add_time(cJSON *json, const char *key, int64_t time_us)
{
    if (time_us != NOTCH_NEVER) cJSON_AddNumberToObject(json, key, (double)time_us / 1000);
}

static cJSON *sized(double width, double height)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "width", width);
    cJSON_AddNumberToObject(json, "height", height);
    return json;
}

static cJSON *add_rect(cJSON *list, double x, double y, double width, double height)
{
    cJSON *json = sized(width, height);
    cJSON_AddNumberToObject(json, "x", x);
    cJSON_AddNumberToObject(json, "y", y);
    cJSON_AddItemToArray(list, json);
    return json;
}

EXPORT(play) const char *web_play(const char *scenario)
{
    notch_extent extent;
    if (!notch_play(engine, scenario, &extent, &error)) return NULL;
    cJSON *json = sized(extent.width, extent.height);
    add_time(json, "end", extent.end_us);
    return web_answer(json);
}

EXPORT(send) bool web_send(double time_us, const char *json, bool is_state)
{
    return (is_state ? notch_send_state : notch_send_event)(engine, (int64_t)time_us, json, &error);
}

EXPORT(intents) const char *web_intents(void)
{
    cJSON *list = cJSON_CreateArray();
    for (notch_intent intent; notch_next_intent(engine, &intent);) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "kind",
                                intent.kind == NOTCH_INTENT_OPEN ? "open" : "dismiss");
        cJSON_AddStringToObject(json, "session", intent.session);
        cJSON_AddItemToArray(list, json);
    }
    return web_answer(list);
}

EXPORT(measure) const char *web_measure(double time_us)
{
    notch_window window;
    if (!notch_measure(engine, (int64_t)time_us, &window, &error)) return NULL;
    cJSON *json = sized(window.width, window.height);
    cJSON_AddNumberToObject(json, "scale", (double)window.scale);
    cJSON_AddBoolToObject(json, "visible", window.visible);
    cJSON_AddBoolToObject(json, "clickThrough", window.click_through);
    cJSON_AddBoolToObject(json, "handCursor", window.hand_cursor);
    add_time(json, "nextChange", window.next_change_us);
    return web_answer(json);
}

/* Draws the notch, or with a `mood` one bot. Returns the frame as doubles, since JSON would cost as
 * much as drawing: its next change in ms, its hash's address, how many rectangles, and each one. */
EXPORT(draw)
const double *web_draw(double time_us, void *pixels, int width, int height, int x, int y, bool hash,
                       const char *mood, const char *face, const char *identity, float diameter)
{
    static double numbers[3 + 4 * NOTCH_MOST_DAMAGE];
    notch_canvas canvas = {pixels, width,  height,       .straight_alpha = true,
                           .x = x, .y = y, .keep = true, .hash = hash};
    notch_bot bot = {mood, face, identity, diameter};
    if (!(mood ? notch_draw_bot(engine, (int64_t)time_us, &bot, &canvas, &frame, &error)
               : notch_draw(engine, (int64_t)time_us, &canvas, &frame, &error)))
        return NULL;
    double *next = numbers;
    *next++ =
        frame.next_change_us == NOTCH_NEVER ? __builtin_inf() : (double)frame.next_change_us / 1000;
    *next++ = (double)(uintptr_t)frame.hash;
    *next++ = frame.damage_count;
    for (const notch_rect *rect = frame.damage; rect < frame.damage + frame.damage_count; rect++)
        *next++ = rect->x, *next++ = rect->y, *next++ = rect->width, *next++ = rect->height;
    return numbers;
}

EXPORT(elements) const char *web_elements(double time_us)
{
    const notch_element *all;
    size_t count;
    if (!notch_elements(engine, (int64_t)time_us, &all, &count, &error)) return NULL;
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < count; i++) {
        const notch_element *one = &all[i];
        cJSON *json =
            add_rect(list, (double)one->x, (double)one->y, (double)one->width, (double)one->height);
        const int color[] = {one->color[0], one->color[1], one->color[2], one->color[3]};
        cJSON_AddStringToObject(json, "name", one->name);
        cJSON_AddStringToObject(json, "session", one->session);
        cJSON_AddStringToObject(json, "text", one->text);
        cJSON_AddNumberToObject(json, "opacity", (double)one->opacity);
        cJSON_AddItemToObject(json, "color", cJSON_CreateIntArray(color, 4));
    }
    return web_answer(list);
}
