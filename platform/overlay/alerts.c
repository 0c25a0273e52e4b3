#include "platform/overlay/alerts.h"

#include "board/layout/words.h"
#include "board/roster.h"
#include "platform/feed/settings.h"
#include "raster/base/hash.h"

/* A session's last alert. It is kept while the row stands, and for as long as a row that went
 * could come back and pass for news. */
struct Alerted {
    uint64_t id, request;
    Status status;
    int64_t since_ms;
    bool stands;
};

static bool is_fresh(const Alerter *alerter, int64_t since_ms, int64_t wall_ms)
{
    return wall_ms - since_ms <= alerter->design->timing.alert_ms;
}

static Alerted *find(const Alerter *alerter, uint64_t id)
{
    for (size_t i = 0; i < alerter->known.count; i++)
        if (alerter->known.items[i].id == id) return &alerter->known.items[i];
    return NULL;
}

/* A time or a wording that is merely corrected is the same alert. Both at once are a new request.
 */
static bool repeats(const Alerted *old, const Alerted *now)
{
    return old->status == now->status &&
           (old->since_ms == now->since_ms || (old->stands && old->request == now->request));
}

/* Notes the session in `seen`, and returns whether it is news. */
static bool take(const Alerter *alerter, const Session *session, int64_t wall_ms, Alerted *seen)
{
    *seen = (Alerted){hash_text(session->id),
                      hash_text(session->approval.tool_name) ^ hash_text(session->approval.reason),
                      session->status, session->since_ms, true};
    Alerted *old = find(alerter, seen->id);
    bool is_news = session->status != STATUS_WORKING && session->status != STATUS_IDLE &&
                   is_fresh(alerter, session->since_ms, wall_ms);
    seen->stands = old ? is_news || old->status == session->status : is_news;
    if (!old) return is_news;
    is_news = is_news && !repeats(old, seen);
    old->since_ms = 0;
    return is_news;
}

/* Returns the news, as a list of sessions that ends with NULL. */
static const Session **take_news(Alerter *alerter, const State *state, int64_t wall_ms,
                                 Arena *arena)
{
    const Session **news = ARENA_NEW(arena, const Session *, state->sessions.count + 1);
    Alerted *kept = ARENA_NEW(arena, Alerted, state->sessions.count + alerter->known.count);
    size_t count = 0, told = 0;
    for (size_t i = 0; i < state->sessions.count; i++) {
        const Session *session = &state->sessions.items[i];
        if (take(alerter, session, wall_ms, &kept[count]) &&
            session->since_ms > alerter->started_ms)
            news[told++] = session;
        count += kept[count].stands;
    }
    for (size_t i = 0; i < alerter->known.count; i++) {
        kept[count] = alerter->known.items[i];
        kept[count].stands = false;
        count += is_fresh(alerter, kept[count].since_ms, wall_ms);
    }
    alerter->known.items =
        memory_reserve(alerter->known.items, &alerter->capacity, count, sizeof *kept);
    for (size_t i = 0; i < count; i++) alerter->known.items[i] = kept[i];
    alerter->known.count = count;
    return news;
}

/* One for all that come together. */
static void play_sound(const Alerter *alerter, SoundSetting sound, const Session **news)
{
    const Session *first = *news;
    for (; *news; news++)
        if (roster_rank((*news)->status) < roster_rank(first->status)) first = *news;
    if (sound == SOUND_ALL || (sound == SOUND_NEEDS_YOU && first->status != STATUS_DONE))
        requests_start(alerter->requests, (Request){REQUEST_SOUND, "", first, ""});
}

static void run_commands(const Alerter *alerter, const Session **news, Arena *arena)
{
    Config config;
    Error error;
    if (!config_load(arena, &config, &error)) {
        if (alerter->log.say) alerter->log.say(alerter->log.context, error.text);
        return;
    }
    for (; *config.on_alert && *news; news++) {
        Session named = **news;
        named.title = words_title((Voice){alerter->design, arena}, *news);
        requests_start(alerter->requests, (Request){REQUEST_COMMAND, config.on_alert, &named, ""});
    }
}

void alerter_follow(Alerter *alerter, const State *state, int64_t wall_ms, bool is_quiet)
{
    Arena arena = {0};
    /* The clock may have been set back. */
    alerter->started_ms = min64(alerter->started_ms, wall_ms);
    const Session **news = take_news(alerter, state, wall_ms, &arena);
    if (*news && !is_quiet && wall_ms > alerter->started_ms) {
        play_sound(alerter, state->settings.sound, news);
        run_commands(alerter, news, &arena);
    }
    arena_free(&arena);
}

void alerter_free(Alerter *alerter)
{
    memory_free(alerter->known.items);
}
