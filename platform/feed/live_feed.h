/* live_feed.h: this machine's agents as one State: the store, their session logs, the user's
 * settings and the DeepSeek Harness host's rows. It does nothing unless a file changes or a time
 * falls due. One thread uses it. */
#pragma once
#include "platform/feed/settings.h"
#include "platform/os/watch.h"

typedef struct LiveFeed LiveFeed;

/* Adds every folder that matters to `watch`, the host's too; with NULL, the feed polls. Nothing is
 * read until the first refresh. A fault, such as a broken settings file, is told to `warnings` and
 * the feed goes on without that part. `host_path` is the state file of a host that started us; with
 * NULL, a host's is looked for in its usual place. */
LiveFeed *live_feed_create(Watch *watch, const char *host_path, Warnings warnings);
void live_feed_destroy(LiveFeed *feed);

/* Notes a path that watch_take reported, or NULL. It reads nothing, and ignores others' paths. */
void live_feed_changed(LiveFeed *feed, const char *path);

/* The wall time at which to refresh: 0 if there is news, TIME_NEVER if nothing is pending. */
int64_t live_feed_due_ms(const LiveFeed *feed);

/* Reads what changed and fires what is due. Returns whether the state now differs in more than
 * `wallMs`; the first call always does. Call it on every waking: it costs little if nothing is due,
 * and notices a clock that was set back. */
bool live_feed_refresh(LiveFeed *feed, int64_t wall_ms);

/* Valid until live_feed_refresh next returns true. A stale host only
 * loses its rows, unless the feed is offline. They have the `source` "", and `finishedUrl` and
 * `openUrl` are the host's. Another row's `pid`, if it is not 0, is the agent's: Open raises the
 * window of that process or of its nearest ancestor. */
const State *live_feed_state(const LiveFeed *feed);

/* Whether the host that started us is stale and no one else has a row, so that the state is the
 * host's last. `heard_ms` is when it was last heard. */
bool live_feed_is_offline(const LiveFeed *feed, int64_t *heard_ms);

/* Which settings the host lays over the user's. */
Given live_feed_hosts_settings(const LiveFeed *feed);

/* Whether it has heard of the session, which need not have a row. */
bool live_feed_knows(const LiveFeed *feed, const char *id);

/* Hides a row until its session works again, or a host's until its status changes, from the next
 * refresh on. */
bool live_feed_dismiss(LiveFeed *feed, const char *id, int64_t wall_ms, Error *error);

/* This machine now, in `arena`. NULL if the settings or the store cannot be read. */
const State *live_feed_snapshot(Arena *arena, Warnings warnings, Error *error);
