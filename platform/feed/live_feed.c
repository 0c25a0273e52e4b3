#include "platform/feed/live_feed.h"

#include <stdlib.h>

#include "board/event.h"
#include "platform/dsh/host.h"
#include "platform/feed/listener.h"
#include "platform/feed/settings.h"
#include "platform/os/folders.h"
#include "platform/os/system.h"
#include "raster/base/maths.h"
#include "raster/base/utf8.h"

enum { RETRY_MS = 40 };

struct LiveFeed {
    Arena arena;
    const char *home, *notch_home, *host_folder;
    Listener listener;
    DshHost *host;
    int64_t host_read_ms;
    Arena config_arena;
    Config config;
    bool serves_host, is_offline;
    bool agents_changed, settings_changed, host_changed, host_was_live;
    Arena stages[2]; /* `state` is in one, and the next is made in the other */
    size_t spare;
    const State *state;
};

LiveFeed *live_feed_create(Watch *watch, const char *host_path, Warnings warnings)
{
    LiveFeed *feed = memory_alloc(1, sizeof *feed);
    Arena *arena = &feed->arena;
    feed->serves_host = host_path != NULL;
    host_path = path_resolve(arena, host_path ? host_path : host_default_path(arena));
    feed->home = user_folder(arena, FOLDER_HOME);
    feed->notch_home = notch_home(arena);
    feed->host_folder = path_folder(arena, host_path);
    feed->host = host_create(host_path, warnings);
    feed->listener = (Listener){.watch = watch, .warnings = warnings};
    feed->listener.must_poll =
        !watch || !watch_add(watch, feed->notch_home, (WatchScope){0, true}) ||
        !watch_add(watch, feed->host_folder,
                   (WatchScope){.top = path_resolve(arena, host_home(arena))});
    config_parse(&feed->config_arena, "", 0, &feed->config, NULL);
    feed->agents_changed = feed->settings_changed = feed->host_changed = true;
    return feed;
}

void live_feed_destroy(LiveFeed *feed)
{
    listener_free(&feed->listener);
    host_destroy(feed->host);
    for (size_t i = 0; i < COUNT_OF(feed->stages); i++) arena_free(&feed->stages[i]);
    arena_free(&feed->config_arena);
    arena_free(&feed->arena);
    free(feed);
}

void live_feed_changed(LiveFeed *feed, const char *path)
{
    const char *own = path ? path_within(path, feed->notch_home) : "";
    feed->agents_changed |= finder_changed(&feed->listener.finder, path);
    feed->host_changed |=
        !path || (path_within(path, feed->host_folder) && !text_ends_with(path, ".tmp"));
    if (!own) return;
    feed->agents_changed |=
        !*own || text_ends_with(own, STORE_NAME) || text_ends_with(own, FOLDERS_NAME);
    feed->settings_changed |= !*own || text_ends_with(own, SETTINGS_NAME);
    if (text_ends_with(own, FOLDERS_NAME)) listener_restart(&feed->listener);
}

int64_t live_feed_due_ms(const LiveFeed *feed)
{
    if (feed->agents_changed || feed->settings_changed || feed->host_changed) return 0;
    int64_t stale_ms =
        feed->host_was_live ? host_heard_ms(feed->host) + STALE_AFTER_MS + 1 : TIME_NEVER;
    /* On Windows, a writer that had the file locked may close it with no further notice. */
    if (feed->host_was_live && !host_read_well(feed->host))
        stale_ms = min64(stale_ms, feed->host_read_ms + RETRY_MS);
    return min64(listener_due_ms(&feed->listener), stale_ms);
}

static void read_config(LiveFeed *feed)
{
    const Warnings *warnings = &feed->listener.warnings;
    Arena arena = {0};
    Error error;
    if (config_load(&arena, &feed->config, &error)) {
        arena_free(&feed->config_arena);
        feed->config_arena = arena;
        return;
    }
    arena_free(&arena);
    if (feed->settings_changed && warnings->say) warnings->say(warnings->context, error.text);
}

/* Returns whether the rows may have changed. */
static bool read_changes(LiveFeed *feed, int64_t wall_ms)
{
    Listener *listener = &feed->listener;
    bool is_due = wall_ms >= listener_due_ms(listener) || wall_ms < listener->polled_ms;
    bool polls = is_due && listener->must_poll;
    bool changed = is_due || feed->agents_changed || feed->settings_changed;
    if (is_due || feed->agents_changed) listener_update(listener, wall_ms);
    if (polls || feed->settings_changed) read_config(feed);
    if (polls || feed->host_changed || (feed->host_was_live && !host_read_well(feed->host))) {
        changed |= host_read(feed->host, wall_ms);
        feed->host_read_ms = wall_ms;
    }
    feed->agents_changed = feed->settings_changed = feed->host_changed = false;

    bool host_was_live = feed->host_was_live;
    feed->host_was_live = host_state(feed->host) && host_is_live(feed->host, wall_ms);
    return changed || feed->host_was_live != host_was_live;
}

bool live_feed_refresh(LiveFeed *feed, int64_t wall_ms)
{
    if (!read_changes(feed, wall_ms)) return false;
    int64_t began_ms = feed->listener.header.began_ms;
    Settings settings = feed->config.settings;
    if (live_feed_hosts_settings(feed))
        table_patch(&settings_table, &settings, &host_state(feed->host)->settings);
    RowRules rules = {.home = feed->home,
                      .horizon_ms = began_ms <= wall_ms + CLOCK_SLACK_MS ? began_ms : 0,
                      .others = feed->host_was_live ? host_state(feed->host) : NULL,
                      .settings = &settings,
                      .hide = feed->config.hide};
    Arena *stage = &feed->stages[feed->spare];
    arena_reset(stage);
    const State *state = reducer_state(&feed->listener.reducer, &rules, wall_ms, stage);
    feed->is_offline = feed->serves_host && !feed->host_was_live && !state->sessions.count;
    rules.others = host_state(feed->host);
    if (feed->is_offline) state = reducer_state(&feed->listener.reducer, &rules, wall_ms, stage);
    if (feed->state && state_equal_but_for_heartbeat(feed->state, state)) return false;
    feed->state = state;
    feed->spare ^= 1;
    return true;
}

const State *live_feed_state(const LiveFeed *feed)
{
    return feed->state;
}

bool live_feed_is_offline(const LiveFeed *feed, int64_t *heard_ms)
{
    *heard_ms = host_heard_ms(feed->host);
    return feed->is_offline;
}

Given live_feed_hosts_settings(const LiveFeed *feed)
{
    const State *host = host_state(feed->host);
    return host && (feed->host_was_live || feed->serves_host) ? host->settings.given : 0;
}

bool live_feed_knows(const LiveFeed *feed, const char *id)
{
    return reducer_find(&feed->listener.reducer, id) != NULL;
}

bool live_feed_dismiss(LiveFeed *feed, const char *id, int64_t wall_ms, Error *error)
{
    /* A log's clock may be a little ahead of ours. */
    const Track *track = reducer_find(&feed->listener.reducer, id);
    Signal dismissal = {.kind = SIGNAL_DISMISS,
                        .session = id,
                        .at_ms =
                            track ? max64(wall_ms, max64(track->worked_ms, track_verdict_ms(track)))
                                  : wall_ms};
    feed->agents_changed = true;
    return store_append(&dismissal, 1, wall_ms, error);
}

const State *live_feed_snapshot(Arena *arena, Warnings warnings, Error *error)
{
    if (!config_load(arena, &(Config){0}, error) || !store_load(NULL, error)) return NULL;
    LiveFeed *feed = live_feed_create(NULL, NULL, warnings);
    live_feed_refresh(feed, clock_wall_ms());
    const State *state = state_copy(arena, feed->state);
    live_feed_destroy(feed);
    return state;
}
