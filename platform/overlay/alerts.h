/* alerts.h: plays `sound` and runs `onAlert` when a session comes to need you, fails or finishes.
 * It follows the source and not the model, so that it works under a full-screen program, and no
 * scenario or trace can reach it. */
#pragma once
#include "faces/design/design.h"
#include "platform/overlay/requests.h"

typedef struct Alerted Alerted;

/* Start one with its first four members. */
typedef struct {
    Requests *requests;
    Warnings log;
    const Design *design; /* may be changed */
    int64_t started_ms;   /* what is no later than this is no news */
    LIST_OF(Alerted) known;
    size_t capacity;
} Alerter;

/* What comes while it `is_quiet` is passed over for good. */
void alerter_follow(Alerter *alerter, const State *state, int64_t wall_ms, bool is_quiet);
void alerter_free(Alerter *alerter);
