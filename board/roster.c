#include "board/roster.h"

#include <string.h>
#include <utf8proc.h>

#include "raster/base/maths.h"
#include "raster/base/utf8.h"

int roster_rank(Status status)
{
    static const int ranks[STATUS_COUNT] = {[STATUS_ATTENTION] = 0,
                                            [STATUS_ERROR] = 1,
                                            [STATUS_WORKING] = 2,
                                            [STATUS_DONE] = 3,
                                            [STATUS_IDLE] = 4};
    return ranks[status];
}

static bool comes_before(const Session *a, const Session *b)
{
    if (a->status != b->status) return roster_rank(a->status) < roster_rank(b->status);
    return a->since_ms > b->since_ms;
}

/* Insertion sort: it is stable, and a roster is nearly always in order already. */
void roster_sort(Session *sessions, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        size_t place = i;
        while (place > 0 && comes_before(&sessions[i], &sessions[place - 1])) place--;
        if (place == i) continue;
        Session moved = sessions[i];
        memmove(sessions + place + 1, sessions + place, (i - place) * sizeof moved);
        sessions[place] = moved;
    }
}

static void add_to(int32_t *count, int32_t change)
{
    *count = (int32_t)max64(0, min64((int64_t)*count + change, INT32_MAX));
}

void roster_count(Summary *summary, Status status, int32_t change)
{
    int32_t idle = 0, *counts[STATUS_COUNT] = {[STATUS_IDLE] = &idle,
                                               [STATUS_WORKING] = &summary->working,
                                               [STATUS_ATTENTION] = &summary->attention,
                                               [STATUS_DONE] = &summary->done,
                                               [STATUS_ERROR] = &summary->error};
    add_to(counts[status], change);
    add_to(&summary->total, change);
    summary->status = summary->attention ? STATUS_ATTENTION
                      : summary->error   ? STATUS_ERROR
                      : summary->working ? STATUS_WORKING
                      : summary->done    ? STATUS_DONE
                                         : STATUS_IDLE;
}

Summary roster_summary(const Session *sessions, size_t count)
{
    int32_t counts[STATUS_COUNT] = {0};
    for (size_t i = 0; i < count; i++) counts[sessions[i].status]++;
    Summary summary = {0};
    for (Status status = 0; status < STATUS_COUNT; status++)
        roster_count(&summary, status, counts[status]);
    return summary;
}

void roster_count_teammates(Session *sessions, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Session *child = &sessions[i];
        if (child->status != STATUS_WORKING || !*child->parent_session) continue;
        for (Session *parent = sessions; parent < sessions + count; parent++)
            parent->subagents += parent != child && !SESSION_GIVEN(parent, subagents) &&
                                 text_equal(parent->id, child->parent_session);
    }
}

Identity roster_identity(const char *id)
{
    uint32_t hash = 2166136261U;
    while (*id) {
        int32_t code;
        utf8proc_ssize_t used = utf8proc_iterate((const uint8_t *)id, -1, &code);
        hash = (hash ^ (used > 0 ? (uint32_t)code : 0xFFFD)) * 16777619U;
        id += used > 0 ? used : 1;
    }
    return (Identity)(hash % IDENTITY_COUNT);
}

static State *summed_up(Arena *arena, State *state)
{
    state->summary = roster_summary(state->sessions.items, state->sessions.count);
    return state_copy(arena, state);
}

static void patch_session(Session *session, const Session *patch, bool is_new, int64_t wall_ms)
{
    Status old_status = session->status;
    table_patch(&session_table, session, patch);
    if (!is_new && session->status == old_status) return;
    if (!SESSION_GIVEN(patch, since_ms)) session->since_ms = wall_ms;
    if (old_status == STATUS_ATTENTION && !SESSION_GIVEN(patch, approval))
        session->approval = (Approval){"", ""};
}

State *roster_patch(Arena *arena, const State *state, const Session *patch, int64_t wall_ms)
{
    size_t count = state->sessions.count, row = 0;
    Session *rows = ARENA_NEW(arena, Session, count + 1);
    if (count) memcpy(rows, state->sessions.items, count * sizeof *rows);
    while (row < count && !text_equal(rows[row].id, patch->id)) row++;
    bool is_new = row == count;
    if (is_new) {
        table_defaults(&session_table, &rows[count++]);
        rows[row].status = STATUS_WORKING;
        rows[row].identity = roster_identity(patch->id);
    }
    patch_session(&rows[row], patch, is_new, wall_ms);
    roster_sort(rows, count);

    State patched = *state;
    patched.sessions.items = rows;
    patched.sessions.count = count;
    return summed_up(arena, &patched);
}

size_t roster_amend(Arena *arena, State *state, size_t row, const Session *patch, int64_t wall_ms)
{
    Session *rows = state->sessions.items, amended = rows[row];
    patch_session(&amended, patch, false, wall_ms);
    table_own(&session_table, &amended, arena);
    bool recounts = amended.status != rows[row].status;
    for (; row > 0 && comes_before(&amended, &rows[row - 1]); row--) rows[row] = rows[row - 1];
    for (; row + 1 < state->sessions.count && comes_before(&rows[row + 1], &amended); row++)
        rows[row] = rows[row + 1];
    rows[row] = amended;
    if (recounts) state->summary = roster_summary(rows, state->sessions.count);
    return row;
}

State *roster_remove(Arena *arena, const State *state, const char *id)
{
    State rest = *state;
    rest.sessions.items = ARENA_NEW(arena, Session, state->sessions.count);
    rest.sessions.count = 0;
    for (size_t i = 0; i < state->sessions.count; i++)
        if (!text_equal(state->sessions.items[i].id, id))
            rest.sessions.items[rest.sessions.count++] = state->sessions.items[i];
    return summed_up(arena, &rest);
}
