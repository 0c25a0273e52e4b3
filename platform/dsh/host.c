#include "platform/dsh/host.h"

#include <stdlib.h>
#include <string.h>

#include "board/event.h"
#include "board/feed/secrets.h"
#include "platform/os/files.h"
#include "platform/os/folders.h"
#include "platform/os/system.h"
#include "raster/base/caps.h"
#include "raster/base/hash.h"
#include "raster/base/utf8.h"

struct DshHost {
    Arena arena;
    const char *path;
    Warnings warnings;
    Buffer text;
    /* The state in force lives in one arena while the next is read into the other. */
    Arena held, spare;
    State *state;
    const State *unmasked; /* to compare the next with, so that a heartbeat is not searched */
    int64_t bad_since_ms;  /* INT64_MAX while the file reads well */
    Buffer faults;         /* of this read, each ended by a NUL */
    uint64_t told;         /* the hash of the faults that were last passed on */
};

const char *host_home(Arena *arena)
{
    const char *home = environment_get(arena, "DSH_HOME");
    return home ? home : path_join(arena, user_folder(arena, FOLDER_HOME), ".dsh");
}

const char *host_default_path(Arena *arena)
{
    return path_join(arena, host_home(arena), "state/agents-notch/state.json");
}

DshHost *host_create(const char *path, Warnings warnings)
{
    DshHost *host = memory_alloc(1, sizeof *host);
    host->path = arena_text(&host->arena, path);
    host->warnings = warnings;
    host->bad_since_ms = INT64_MAX;
    return host;
}

void host_destroy(DshHost *host)
{
    arena_free(&host->arena);
    arena_free(&host->held);
    arena_free(&host->spare);
    buffer_free(&host->text);
    buffer_free(&host->faults);
    free(host);
}

static void note_fault(void *context, const char *message)
{
    DshHost *host = context;
    buffer_format(&host->faults, "%s: %s", host->path, message);
    buffer_add(&host->faults, "", 1);
}

/* A host repeats itself three times a second, and its faults with it. */
static void tell_new_faults(DshHost *host)
{
    const char *faults = buffer_text(&host->faults);
    uint64_t hash = hash_bytes(0, faults, host->faults.length);
    if (hash != host->told && host->warnings.say)
        for (size_t at = 0; at < host->faults.length; at += strlen(faults + at) + 1)
            host->warnings.say(host->warnings.context, faults + at);
    host->told = hash;
    buffer_truncate(&host->faults, 0);
}

static State *read_state(DshHost *host)
{
    Error error;
    /* Opening a pipe would stall the window. */
    FileKind kind = file_info(host->path).kind;
    if (kind == FILE_SPECIAL) note_fault(host, "this is a pipe or a device, not a file");
    if (kind == FILE_MISSING || kind == FILE_SPECIAL) return NULL;
    if (!file_read(host->path, CAP_FILE_BYTES, &host->text, &error)) {
        buffer_add(&host->faults, error.text, strlen(error.text) + 1);
        return NULL;
    }
    arena_reset(&host->spare);
    State *state = ARENA_NEW(&host->spare, State, 1);
    Reader reader = {.arena = &host->spare, .error = &error, .warnings = {note_fault, host}};
    cJSON *json = json_parse_in_place(host->text.bytes, host->text.length, &error);
    bool ok = json && (cJSON_IsObject(json) || error_set(&error, "a state is an object")) &&
              state_read(&reader, json, state);
    cJSON_Delete(json);
    if (!ok) note_fault(host, error.text);
    return ok ? state : NULL;
}

bool host_read(DshHost *host, int64_t wall_ms)
{
    State *state = read_state(host);
    tell_new_faults(host);
    host->bad_since_ms = state ? INT64_MAX : min64(host->bad_since_ms, wall_ms);
    if (!state) return false;
    if (host->state && state_equal_but_for_heartbeat(host->unmasked, state)) {
        host->state->wall_ms = state->wall_ms;
        return false;
    }
    Arena old = host->held;
    host->held = host->spare;
    host->spare = old;
    host->unmasked = state;
    host->state = state_copy(&host->held, state);
    secrets_mask_state(&host->held, host->state);
    return true;
}

bool host_read_well(const DshHost *host)
{
    return host->bad_since_ms == INT64_MAX;
}

const State *host_state(const DshHost *host)
{
    return host->state;
}

int64_t host_heard_ms(const DshHost *host)
{
    return host->state ? max64(0, min64(host->state->wall_ms, host->bad_since_ms)) : 0;
}

bool host_is_live(const DshHost *host, int64_t wall_ms)
{
    int64_t heard_ms = host_heard_ms(host);
    return heard_ms > 0 && wall_ms - heard_ms <= STALE_AFTER_MS;
}
