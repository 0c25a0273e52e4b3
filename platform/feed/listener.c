#include "platform/feed/listener.h"

#include <inttypes.h>
#include <stdlib.h>

#include "platform/feed/approvals.h"
#include "platform/feed/liveness.h"
#include "platform/feed/terminals.h"
#include "platform/os/process.h"
#include "platform/os/shared_file.h"
#include "raster/base/maths.h"

enum { POLL_MS = 1000, SWEEP_MS = 10000 };

/* Windows holds back news of a file that its writer keeps open. */
#ifdef _WIN32
static const bool appends_are_reported = false;
#else
static const bool appends_are_reported = true;
#endif

static void warn(const Listener *listener, const Error *error)
{
    if (listener->warnings.say) listener->warnings.say(listener->warnings.context, error->text);
}

void listener_restart(Listener *listener)
{
    if (listener->store) tail_destroy(listener->store);
    listener->store = NULL;
}

void listener_free(Listener *listener)
{
    listener_restart(listener);
    reducer_free(&listener->reducer);
    finder_free(&listener->finder);
}

static void start(Listener *listener, int64_t wall_ms)
{
    Error error;
    Arena arena = {0};
    listener_free(listener);
    listener->store = tail_create(store_path(&arena), NULL, false);
    listener->store->source.is_store = true;
    listener->header = (StoreHeader){.began_ms = wall_ms};
    listener->space = process_space();
    listener->polled_ms = 0;
    listener->swept_ms = wall_ms;
    if (file_info(listener->store->path).bytes == 0 && !store_append(NULL, 0, wall_ms, &error))
        warn(listener, &error);
    if (!finder_start(&listener->finder, &error)) warn(listener, &error);
    listener->must_poll |= !finder_watch(&listener->finder, listener->watch);
    arena_free(&arena);
}

typedef enum { STORE_UNCHANGED, STORE_OPEN, STORE_LOST } StoreNews;

/* A recap of just what has been read already is passed over. */
static StoreNews open_store(Listener *listener, int64_t wall_ms)
{
    Tail *store = listener->store;
    int64_t read_bytes = store->offset;
    if (!tail_open(store, wall_ms)) return STORE_UNCHANGED;
    if (store->offset) return STORE_OPEN;

    Error error;
    StoreHeader header = store_read_header(store->stream);
    bool is_readable = header.version && store_check_version(&header, store->path, &error);
    if (!header.version)
        error_set(&error, "%s: the first line is not the store's header, so no line is read",
                  store->path);
    if (!is_readable && store->read.bytes) warn(listener, &error);
    bool follows_on = header.serial == listener->header.serial + 1 && header.covers == read_bytes;
    if (!is_readable || (read_bytes && !follows_on)) {
        tail_close(store);
        return is_readable ? STORE_LOST : STORE_UNCHANGED;
    }
    listener->header = header;
    if (!header.is_masked && !store_append(NULL, 0, wall_ms, &error)) warn(listener, &error);
    store->offset = header.bytes + (read_bytes ? header.recap_bytes : 0);
    stream_seek(store->stream, store->offset);
    return STORE_OPEN;
}

/* Says how much of what was just read could not be. */
static void close_store(Listener *listener)
{
    Tail *store = listener->store;
    if (!store->stream) return;
    tail_close(store);
    Error error;
    int64_t skipped = store->source.malformed + (store->offset < store->read.bytes);
    store->source.malformed = 0;
    if (!skipped) return;
    error_set(&error, "%s: skipped %" PRId64 " malformed or unfinished line%s", store->path,
              skipped, skipped == 1 ? "" : "s");
    warn(listener, &error);
}

static void hear(void *context, SignalStream *source, const Signal *heard)
{
    Listener *listener = context;
    Tail *tail = (Tail *)source;
    Signal signal = *heard;
    if (signal.kind == SIGNAL_FOLDER) {
        const Agent *agent = agent_named(signal.name, NULL);
        if (agent) finder_add_folder(&listener->finder, agent, signal.text);
        return;
    }
    if (signal.process.id || signal.process.terminal.pid)
        signal.process = liveness_vet(&signal, listener->space);
    bool is_logged = tail->root && tail->root->place->kind == FILES_LOGS && !signal.untimed;
    if (is_logged && tail->floor_ms < 0) {
        const Track *known = reducer_find(&listener->reducer, signal.session);
        tail->floor_ms = known ? known->logged_ms : 0;
    }
    if (is_logged && signal.at_ms <= tail->floor_ms && signal.kind != SIGNAL_TITLE) return;
    reducer_apply(&listener->reducer, &signal);
    Track *track = is_logged ? reducer_find(&listener->reducer, signal.session) : NULL;
    if (track) track->logged_ms = max64(track->logged_ms, signal.at_ms);
}

/* Applies a session's end. If that cuts a turn short it is stored, since no log will tell of it. */
static void witness(Listener *listener, const Signal *end)
{
    Error error;
    const Track *track = reducer_find(&listener->reducer, end->session);
    bool was_live = track && track->turn.phase == PHASE_LIVE;
    reducer_apply(&listener->reducer, end);
    if (!was_live || track->turn.phase == PHASE_LIVE) return;
    Signal parting = *end;
    parting.kind = track->parting;
    if (!store_append(&parting, 1, end->at_ms, &error)) warn(listener, &error);
}

/* Another process may have taken the session over. */
static void close_lease(Listener *listener, const Tail *tail, int64_t wall_ms)
{
    const char *session = tail->source.translator.session.text;
    const Track *track = reducer_find(&listener->reducer, session);
    if (track && track->process.id && track->process.id == strtol(path_name(tail->path), NULL, 10))
        witness(listener, &(Signal){.kind = SIGNAL_CLOSE, .session = session, .at_ms = wall_ms});
}

/* The agent's log stays, and would bring the row back. */
static void remove_session(Listener *listener, const char *session, int64_t wall_ms)
{
    Error error;
    Signal removal = {.kind = SIGNAL_REMOVE, .session = session, .at_ms = wall_ms};
    reducer_apply(&listener->reducer, &removal);
    if (!store_append(&removal, 1, wall_ms, &error)) warn(listener, &error);
}

static void remove_record(Listener *listener, const Tail *tail, int64_t wall_ms)
{
    remove_session(listener, tail->source.translator.session.text, wall_ms);
}

/* An archived log is never read: its name says enough. */
static void remove_archived(Listener *listener, const Tail *tail, int64_t wall_ms)
{
    char id[sizeof "01234567-89ab-cdef-0123-456789abcdef"] = {0};
    size_t end = strlen(tail->path) - strlen(tail->root->place->ending);
    if (end >= sizeof id) memcpy(id, tail->path + end - (sizeof id - 1), sizeof id - 1);
    const Track *track = reducer_find(&listener->reducer, id);
    if (track && track_status(track) != STATUS_IDLE) remove_session(listener, id, wall_ms);
}

static void end_missing_sessions(Listener *listener, int64_t wall_ms)
{
    LogFinder *finder = &listener->finder;
    for (size_t i = finder->count; i-- > 0;) {
        const Tail *tail = finder->tails[i];
        FilesKind kind = tail->root->place->kind;
        if (kind == FILES_ARCHIVE)
            remove_archived(listener, tail, wall_ms);
        else if ((kind == FILES_LEASES || kind == FILES_RECORDS) &&
                 file_info(tail->path).kind == FILE_MISSING)
            (kind == FILES_LEASES ? close_lease : remove_record)(listener, tail, wall_ms);
        else
            continue;
        finder_forget(finder, i);
    }
}

static void read_news(Listener *listener, int64_t wall_ms, bool polls)
{
    StoreNews news = open_store(listener, wall_ms);
    if (news == STORE_LOST) {
        start(listener, wall_ms);
        news = open_store(listener, wall_ms);
        polls = true;
    }
    LogFinder *finder = &listener->finder;
    finder->wall_ms = wall_ms;
    finder_look(finder, min64(listener->header.began_ms, wall_ms) - SILENCE_IN_TOOL_MS);
    if (polls) finder_poll(finder, wall_ms - SILENCE_IN_TOOL_MS);

    SignalStream **sources = memory_alloc(finder->count + 1, sizeof(SignalStream *));
    size_t count = 0;
    bool any_is_missing = false;
    for (size_t i = 0; i < finder->count; i++) {
        Tail *tail = finder->tails[i];
        bool is_read = tail->is_due && tail->root->place->kind != FILES_ARCHIVE;
        if (is_read && tail_open(tail, wall_ms)) sources[count++] = &tail->source;
        any_is_missing |= tail->is_due && !tail->stream;
        tail->is_due = false;
    }
    if (news == STORE_OPEN) sources[count++] = &listener->store->source;
    reducer_rewind(&listener->reducer, wall_ms);
    streams_merge(sources, count, hear, listener);
    for (size_t i = 0; i < finder->count; i++) tail_close(finder->tails[i]);
    close_store(listener);
    free(sources);
    reducer_rewind(&listener->reducer, wall_ms);
    if (any_is_missing) end_missing_sessions(listener, wall_ms);
    if (finder->watched_count == finder->root_count) return;
    listener->must_poll |= !finder_watch(finder, listener->watch);
    read_news(listener, wall_ms, true);
}

/* What a process wrote before it ended is read first, so a clean exit never shows as a failure. */
static void end_dead_sessions(Listener *listener, int64_t wall_ms)
{
    Arena arena = {0};
    Reducer *reducer = &listener->reducer;
    Signal *deaths = ARENA_NEW(&arena, Signal, reducer->count);
    size_t count = 0;
    for (size_t i = 0; i < reducer->count; i++) {
        Signal *end = &deaths[count];
        if (!liveness_has_ended(&reducer->tracks[i], &listener->finder, wall_ms, end)) continue;
        end->session = arena_text(&arena, end->session);
        count++;
    }
    if (count) read_news(listener, wall_ms, true);
    reducer_advance(reducer, wall_ms);
    for (size_t i = 0; i < count; i++) witness(listener, &deaths[i]);
    arena_free(&arena);
}

/* Only its log tells that a turn was interrupted, and that may lie where we would not look. */
static void follow_named_logs(Listener *listener, int64_t wall_ms)
{
    bool any = false;
    for (size_t i = 0; i < listener->reducer.count; i++) {
        const Track *track = &listener->reducer.tracks[i];
        if (track->turn.phase == PHASE_LIVE && *track->log)
            any |= finder_follow(&listener->finder, agent_named(track->agent, NULL), track->log);
    }
    if (any) read_news(listener, wall_ms, true);
}

void listener_update(Listener *listener, int64_t wall_ms)
{
    if (!listener->store) start(listener, wall_ms);
    if (listener->must_poll && llabs(wall_ms - listener->swept_ms) >= SWEEP_MS) {
        finder_changed(&listener->finder, NULL);
        listener->swept_ms = wall_ms;
    }
    bool polls = llabs(wall_ms - listener->polled_ms) >= POLL_MS;
    read_news(listener, wall_ms, polls);
    Error error;
    if (!terminals_seek(&listener->reducer, wall_ms, &error)) warn(listener, &error);
    if (polls) {
        follow_named_logs(listener, wall_ms);
        end_dead_sessions(listener, wall_ms);
        terminals_forget_closed(&listener->reducer);
        if (!approvals_witness(&listener->reducer, wall_ms, &error)) warn(listener, &error);
        listener->polled_ms = wall_ms;
    }
    reducer_advance(&listener->reducer, wall_ms);
}

int64_t listener_due_ms(const Listener *listener)
{
    const Reducer *reducer = &listener->reducer;
    bool polls = listener->must_poll;
    for (size_t i = 0; !appends_are_reported && i < listener->finder.count; i++)
        polls |= listener->finder.tails[i]->modified_ms > listener->polled_ms - SILENCE_IN_TOOL_MS;
    for (size_t i = 0; i < reducer->count; i++) {
        const Track *track = &reducer->tracks[i];
        polls |= track->turn.phase == PHASE_LIVE && (!track->scripted || track->process.id);
    }
    return min64(reducer_deadline_ms(reducer), polls ? listener->polled_ms + POLL_MS : TIME_NEVER);
}
