#include "board/library/lone_bot.h"

#include "board/roster.h"
#include "board/scene/picture.h"
#include "raster/base/caps.h"

static bool read_word(const char *key, const char *word, const char *const *names, int32_t *index,
                      Error *error)
{
    Reader reader = {.error = error};
    cJSON json = {.type = cJSON_String, .valuestring = (char *)(word && *word ? word : names[0])};
    return field_read(&reader, &(Field){.key = key, .kind = FIELD_ENUM, .names = names}, &json,
                      index);
}

static void start(LoneBot *lone, const Design *design, LoneLook look)
{
    engine_destroy(lone->engine);
    *lone = (LoneBot){.look = look, .reach = lone->reach};
    table_defaults(&session_table, &lone->session);
    lone->session.status = look.status;
    lone->session.identity = look.identity;
    table_defaults(&state_table, &lone->state);
    lone->state.sessions.items = &lone->session;
    lone->state.sessions.count = 1;
    lone->state.summary = roster_summary(&lone->session, 1);
    lone->event = (Event){.kind = EVENT_STATE, .state = &lone->state};
    lone->scenario =
        (Scenario){.now_ms = state_default_clock_ms(&lone->state), .events = {&lone->event, 1}};
    ModelOptions model = {.design = design, .pose = look.pose, .scale = look.scale};
    lone->engine = engine_create((EngineOptions){model, .scenario = &lone->scenario});
}

/* How far from its centre the bot paints, in units, as it takes on each mood. */
static float measure_reach(LoneBot *lone, const Design *design)
{
    enum { SCALE = 2, STEP_US = 40000, WATCHED_US = 3000000 };
    DisplayList *list = list_create();
    Error cannot_fail;
    int reach_px = 1;
    for (int status = 0; status < MOOD_OFFLINE; status++) {
        start(lone, design, (LoneLook){POSE_NONE, SCALE, (Status)status});
        for (int64_t time_us = 0; time_us <= WATCHED_US; time_us += STEP_US) {
            engine_seek(lone->engine, time_us, &cannot_fail);
            picture_record_bot(engine_model(lone->engine), list, (Vec2){0});
            PixelRect ink = list_bounds(list);
            reach_px = maxi(reach_px, maxi(maxi(-ink.x0, ink.x1), maxi(-ink.y0, ink.y1)));
        }
    }
    list_destroy(list);
    return (float)reach_px / SCALE;
}

static bool choose_scale(LoneBot *lone, const Design *design, float diameter_px, int side_px,
                         float *scale, Error *error)
{
    float diameter = design->bot.headline.diameter;
    if (diameter_px == 0 && lone->reach == 0) lone->reach = measure_reach(lone, design);
    *scale = diameter_px != 0 ? diameter_px / diameter : (float)side_px / (2 * lone->reach);
    return (*scale > 0 && *scale <= 2 * CAP_SCALE) ||
           error_set(error, "diameter: it must be above 0 and at most %d pixels",
                     (int)(2 * CAP_SCALE * diameter));
}

bool lone_bot_become(LoneBot *lone, const Design *design, const notch_bot *bot, int side_px,
                     Error *error)
{
    /* In the order of Mood, which starts as Status does. */
    static const char *const moods[] = {"idle",  "working", "attention", "done",
                                        "error", "offline", NULL};
    int32_t mood, identity;
    float scale;
    Pose pose = POSE_NONE;
    if (bot->face && *bot->face) {
        pose.face = design_find_face(design, bot->face, error);
        if (!pose.face) return false;
    }
    if (!read_word("mood", bot->mood, moods, &mood, error) ||
        !read_word("identity", bot->identity, identity_names, &identity, error) ||
        !choose_scale(lone, design, bot->diameter, side_px, &scale, error))
        return false;
    pose.stale = mood == MOOD_OFFLINE;
    LoneLook look = {pose, scale, pose.stale ? STATUS_IDLE : (Status)mood, (Identity)identity};
    const LoneLook *old = &lone->look;
    if (!lone->engine || old->pose.face != pose.face || old->pose.stale != pose.stale ||
        old->scale != scale || old->status != look.status || old->identity != look.identity)
        start(lone, design, look);
    return true;
}

void lone_bot_free(LoneBot *lone)
{
    engine_destroy(lone->engine);
    *lone = (LoneBot){0};
}
