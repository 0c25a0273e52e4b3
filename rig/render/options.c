#include "rig/render/options.h"

#include <stdlib.h>
#include <string.h>

#include "faces/design/builtin.h"
#include "platform/os/files.h"
#include "platform/os/system.h"
#include "platform/os/threads.h"
#include "raster/base/caps.h"
#include "raster/base/utf8.h"
#include "rig/render/backdrop.h"

static const char *const island_names[] = {"x1",     "x4",       "d1", "needs-you",
                                           "failed", "finished", NULL};
static const char *const mute_names[] = {"blink", "wander", "breathe", "spin", NULL};

static bool read_island(Reader *reader, const cJSON *json, void *value)
{
    const Field word = {.kind = FIELD_ENUM, .names = island_names};
    int32_t index;
    if (!field_read(reader, &word, json, &index)) return false;
    *(IslandKind *)value = (IslandKind)(ISLAND_NEEDS_YOU + index % 3);
    return true;
}

static cJSON *write_island(const void *value)
{
    return cJSON_CreateString(island_names[*(const IslandKind *)value - ISLAND_NEEDS_YOU + 3]);
}

static const Codec island_codec = {
    .read = read_island,
    .write = write_island,
    .schema = "{\"enum\":[\"x1\",\"x4\",\"d1\",\"needs-you\",\"failed\",\"finished\"]}"};

static bool add_mute(Reader *reader, const cJSON *json, Mute *mute)
{
    const Field word = {.kind = FIELD_ENUM, .names = mute_names};
    int32_t bit;
    if (!field_read(reader, &word, json, &bit)) return false;
    *mute = (Mute)(*mute | 1U << bit);
    return true;
}

static bool read_mute(Reader *reader, const cJSON *json, void *value)
{
    if (cJSON_IsArray(json)) {
        const cJSON *member;
        cJSON_ArrayForEach (member, json)
            if (!add_mute(reader, member, value)) return false;
        return true;
    }
    if (!cJSON_IsString(json)) return add_mute(reader, json, value);
    for (const char *rest = json->valuestring; *(rest += strspn(rest, ", "));) {
        size_t length = strcspn(rest, ", ");
        cJSON word = {.type = cJSON_String,
                      .valuestring = arena_text_n(reader->arena, rest, length)};
        if (!add_mute(reader, &word, value)) return false;
        rest += length;
    }
    return true;
}

static cJSON *write_mute(const void *value)
{
    cJSON *list = cJSON_CreateArray();
    for (unsigned bit = 0; mute_names[bit]; bit++)
        if (*(const Mute *)value >> bit & 1)
            cJSON_AddItemToArray(list, cJSON_CreateString(mute_names[bit]));
    return list;
}

static const Codec mute_codec = {
    .read = read_mute,
    .adds = true,
    .write = write_mute,
    .schema = "{\"type\":[\"string\",\"array\"],\"items\":{\"enum\":[\"blink\",\"wander\","
              "\"breathe\",\"spin\"]}}"};

static bool read_now(Reader *reader, const cJSON *json, void *value)
{
    static const Field epoch = {.kind = FIELD_LONG, .min = 1, .max = (double)CAP_INTEGER};
    if (!cJSON_IsString(json)) return field_read(reader, &epoch, json, value);
    if (text_equal_any_case(json->valuestring, "now")) {
        *(int64_t *)value = clock_wall_ms();
        return true;
    }
    char *end;
    cJSON number = {.type = cJSON_Number, .valuedouble = strtod(json->valuestring, &end)};
    if (*end || end == json->valuestring)
        return reader_fail(reader, "expected epoch ms or \"now\"");
    return field_read(reader, &epoch, &number, value);
}

static cJSON *write_now(const void *value)
{
    return cJSON_CreateNumber((double)*(const int64_t *)value);
}

static const Codec now_codec = {
    .read = read_now, .write = write_now, .schema = "{\"type\":[\"integer\",\"string\"]}"};

static bool read_crop(Reader *reader, const cJSON *json, void *value)
{
    static const Field text = {.kind = FIELD_TEXT};
    static const Field side = {.kind = FIELD_INT, .size = sizeof(int32_t), .max = CAP_CANVAS_SIDE};
    static const Field region = {.kind = FIELD_LIST, .item = &side};
    if (!cJSON_IsArray(json)) return field_read(reader, &text, json, value);
    LIST_OF(int32_t) numbers = {0};
    if (!field_read(reader, &region, json, &numbers)) return false;
    if (numbers.count != 4) return reader_fail(reader, "expected [x, y, width, height]");
    const int32_t *n = numbers.items;
    *(const char **)value =
        arena_format(reader->arena, "%d,%d,%d,%d", (int)n[0], (int)n[1], (int)n[2], (int)n[3]);
    return true;
}

static cJSON *write_crop(const void *value)
{
    return cJSON_CreateString(*(const char *const *)value);
}

static const Codec crop_codec = {
    .read = read_crop,
    .write = write_crop,
    .schema = "{\"type\":[\"string\",\"array\"],\"items\":{\"type\":\"integer\"}}"};

Overrides overrides_joined(Arena *arena, Overrides first, Overrides second)
{
    Overrides all = {ARENA_NEW(arena, Override, first.count + second.count), 0};
    for (size_t i = 0; i < first.count; i++) all.items[all.count++] = first.items[i];
    for (size_t i = 0; i < second.count; i++) all.items[all.count++] = second.items[i];
    return all;
}

static Override override_of(Arena *arena, const char *key, const cJSON *value)
{
    Buffer text = {0};
    json_add_line(&text, value);
    Override override = {arena_text(arena, key), arena_text(arena, text.bytes)};
    buffer_free(&text);
    return override;
}

/* A value is JSON if it looks like it, and else a string, so that a colour needs no quotes. */
static bool read_assignment(Reader *reader, const char *text, Override *override)
{
    const char *equals = strchr(text, '=');
    if (!equals || equals == text) return reader_fail(reader, "\"%.60s\" is not KEY=VALUE", text);
    const char *key = arena_text_n(reader->arena, text, (size_t)(equals - text)),
               *value = equals + 1;
    Error cause;
    cJSON *json = json_parse(value, strlen(value), &cause);
    if (!json && *value && strchr("[{\"", *value))
        return reader_fail(reader, "%s: %s", key, cause.text);
    if (!json) json = cJSON_CreateString(value);
    *override = override_of(reader->arena, key, json);
    cJSON_Delete(json);
    return true;
}

static bool read_overrides(Reader *reader, const cJSON *json, void *value)
{
    bool is_one = cJSON_IsString(json);
    if (!is_one && !cJSON_IsObject(json))
        return reader_fail(reader, "expected an object such as {\"palette.done\": \"#22C55E\"}");
    if (cJSON_GetArraySize(json) > CAP_OVERRIDES)
        return reader_fail(reader, "%d entries are more than the limit of %d",
                           cJSON_GetArraySize(json), CAP_OVERRIDES);
    Overrides added = {
        ARENA_NEW(reader->arena, Override, is_one ? 1 : (size_t)cJSON_GetArraySize(json)), 0};
    if (is_one && !read_assignment(reader, json->valuestring, &added.items[added.count++]))
        return false;
    const cJSON *member;
    cJSON_ArrayForEach (member, json)
        added.items[added.count++] = override_of(reader->arena, member->string, member);
    *(Overrides *)value = overrides_joined(reader->arena, *(Overrides *)value, added);
    return true;
}

const Codec overrides_codec = {
    .read = read_overrides, .adds = true, .schema = "{\"type\":\"object\"}"};

static bool read_design_names(Reader *reader, const cJSON *json, void *value)
{
    static const Field name = {.kind = FIELD_STRING, .size = sizeof(const char *)};
    static const Field list = {.kind = FIELD_LIST, .item = &name, .max = CAP_OVERRIDES};
    DesignNames *names = value, added = {ARENA_NEW(reader->arena, const char *, 1), 1};
    if (!(cJSON_IsArray(json) ? field_read(reader, &list, json, &added)
                              : field_read(reader, &name, json, (void *)added.items)))
        return false;
    DesignNames all = {ARENA_NEW(reader->arena, const char *, names->count + added.count), 0};
    for (size_t i = 0; i < names->count; i++) all.items[all.count++] = names->items[i];
    for (size_t i = 0; i < added.count; i++)
        if (*added.items[i]) all.items[all.count++] = added.items[i];
    *names = all;
    return true;
}

const Codec design_names_codec = {
    .read = read_design_names,
    .adds = true,
    .schema = "{\"type\":[\"string\",\"array\"],\"items\":{\"type\":\"string\"}}"};

#define TIME(key, member, standard)                                                                \
    FIELD(key, DrawOptions, member, FIELD_LONG), .max = (double)CAP_TIME_MS,                       \
                                                 .fallback = (standard), .value_name = "MS"
#define HELD(key, member)                                                                          \
    FIELD(key, DrawOptions, member, FIELD_FLOAT), .max = 1, .fallback = -1, .value_name = "F"

static const Field draw_fields[] = {
    {TIME("at", at_ms, -1), .help = "the moment of a still; default the input's end"},
    {TIME("ms", end_ms, -1), .help = "the end time; default the input's own"},
    {TIME("from", from_ms, 0), .help = "a recording's first frame's time"},
    {FIELD("fps", DrawOptions, fps, FIELD_DOUBLE), .min = 0.01, .max = CAP_FPS, .fallback = 50,
     .value_name = "N", .help = "a recording's frames a second; default 50"},
    {FIELD("speed", DrawOptions, speed, FIELD_DOUBLE), .min = 0.001, .max = 1000, .fallback = 1,
     .value_name = "F", .help = "playing speed: 0.25 is slow motion. Times stay the input's own"},
    {FIELD("scale", DrawOptions, scale, FIELD_FLOAT), .min = 0.1, .max = CAP_SCALE, .fallback = 1,
     .value_name = "F", .help = "pixels per unit, times settings.scale"},
    {FIELD("open", DrawOptions, open, FIELD_BOOL), .help = "hold the board open"},
    {FIELD("pin", DrawOptions, pin, FIELD_INT), .max = CAP_SESSIONS, .fallback = -1,
     .value_name = "N", .help = "pin sessions[N] to the headline"},
    {FIELD("face", DrawOptions, face, FIELD_TEXT), .value_name = "NAME",
     .help = "put this face on the headline and tab bots"},
    {FIELD("island", DrawOptions, island, FIELD_CUSTOM), .codec = &island_codec, .value_name = "K",
     .help = "hold an island: x1 (needs-you), x4 (failed) or d1 (finished)"},
    {FIELD("freeze", DrawOptions, freeze_ms, FIELD_INT), .max = INT32_MAX, .fallback = -1,
     .value_name = "MS", .help = "hold the bots' sequences at this time"},
    {HELD("ring", ring), .help = "hold the tab's rings this far drawn, 0 to 1"},
    {HELD("arrive", arrive), .help = "hold the tab's bots this far arrived"},
    {HELD("fold", fold), .help = "hold the first row this far folded"},
    {FIELD("mute", DrawOptions, mute, FIELD_CUSTOM), .codec = &mute_codec, .value_name = "LIST",
     .help = "switch off any of blink,wander,breathe,spin"},
    {FIELD("no-effects", DrawOptions, no_effects, FIELD_BOOL),
     .help = "no halos, blooms or shadow"},
    {FIELD("backdrop", DrawOptions, backdrop, FIELD_STRING), .value_name = "B",
     .help =
         "none, light, dark, checker, #RRGGBB or a PNG; default none, or light for a GIF or MP4"},
    {FIELD("crop", DrawOptions, crop, FIELD_CUSTOM), .codec = &crop_codec, .value_name = "AREA",
     .help = "X,Y,W,H in pixels, or an element's name"},
    {FIELD("zoom", DrawOptions, zoom, FIELD_INT), .min = 1, .max = CAP_ZOOM, .fallback = 1,
     .value_name = "N", .help = "magnify each pixel N times"},
    {DESIGN_OPTION(DrawOptions),
     .help = "a built-in design or a file; a later one goes over an earlier"},
    {FIELD("set", DrawOptions, set, FIELD_CUSTOM), .codec = &overrides_codec,
     .value_name = "KEY=VALUE", .help = "one more override, such as palette.done=#22C55E"},
    {FIELD("now", DrawOptions, now_ms, FIELD_CUSTOM), .codec = &now_codec, .value_name = "EPOCH_MS",
     .help = "the wall clock at time 0, or \"now\""},
    {FIELD("stale", DrawOptions, stale, FIELD_BOOL), .help = "the host is offline"},
};
const Table draw_options_table = {FIELDS(draw_fields), .tracks_given = true};

bool pose_of_options(const DrawOptions *options, const Design *design, Pose *pose, Error *error)
{
    *pose = (Pose){
        .open = options->open,
        .stale = options->stale,
        .no_effects = options->no_effects,
        .pin = options->pin,
        .face = *options->face ? design_find_face(design, options->face, error) : NULL,
        .island = options->island,
        .freeze_ms = options->freeze_ms,
        .ring = options->ring,
        .arrive = options->arrive,
        .fold = options->fold,
        .mute = options->mute,
    };
    return pose->face || !*options->face;
}

void draw_options_rebase(DrawOptions *options, Arena *arena, const char *folder)
{
    DesignNames *names = &options->design;
    names->items = arena_copy(arena, (void *)names->items, names->count, sizeof *names->items);
    for (size_t i = 0; i < names->count; i++)
        if (!design_is_builtin(names->items[i]))
            names->items[i] = path_join(arena, folder, names->items[i]);
    if (backdrop_is_file(options->backdrop))
        options->backdrop = path_join(arena, folder, options->backdrop);
}

static bool read_shard(Reader *reader, const cJSON *json, void *value)
{
    const char *text = cJSON_IsString(json) ? json->valuestring : "";
    char *slash, *end = NULL;
    long index = strtol(text, &slash, 10), count = *slash == '/' ? strtol(slash + 1, &end, 10) : 0;
    if (slash == text || !end || *end || index < 0 || index >= count || count > CAP_FRAMES)
        return reader_fail(reader, "\"%.60s\" is not I/N with I from 0 to N - 1", text);
    memcpy(value, (int32_t[]){(int32_t)index, (int32_t)count}, 2 * sizeof(int32_t));
    return true;
}

static const Codec shard_codec = {.read = read_shard};
static const Field font_item = {.kind = FIELD_STRING, .size = sizeof(const char *)};

static const Field run_fields[] = {
    {FIELD("font", RunOptions, fonts.fallback, FIELD_LIST), .item = &font_item,
     .value_name = "FILE", .help = "a fallback font, tried before the system's"},
    {FIELD("text-font", RunOptions, fonts.text, FIELD_LIST), .item = &font_item,
     .value_name = "FILE", .help = "set the text in this font, not Inter; repeat it for its bold"},
    {FIELD("no-system-fonts", RunOptions, fonts.no_system, FIELD_BOOL),
     .help = "use no installed font"},
    {FIELD("jobs", RunOptions, jobs, FIELD_INT), .min = 1, .max = CAP_JOBS, .value_name = "N",
     .help = "threads; default all cores"},
    {FIELD("shard", RunOptions, shard, FIELD_CUSTOM), .codec = &shard_codec, .value_name = "I/N",
     .help = "take only every Nth frame or case, from number I"},
};
const Table run_options_table = {FIELDS(run_fields)};

int run_options_jobs(const RunOptions *options)
{
    return options->jobs ? options->jobs : mini(core_count(), CAP_JOBS);
}
