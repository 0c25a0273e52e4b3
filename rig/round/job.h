/* job.h: what `notch round` does with a round's file, from reading it to the last word printed. */
#pragma once
#include "rig/round/file/round.h"

typedef struct {
    const char *path, *folder;
    const DrawOptions *command_line;
    TextShaper fonts;
    int jobs;
    bool json;
} RoundJob;

enum { WATCH_LOOK_US = 20000 };

typedef enum {
    ROUND_DRAWN,
    ROUND_FAILED,
    ROUND_OUTDATED, /* its files were given up for a later save */
    ROUND_REFUSED   /* it would replace a file that is not its own */
} RoundResult;

/* The page's part of the last round that opened. A zeroed one has none. */
typedef struct {
    int64_t stamp; /* page_write's */
    Buffer bundle;
    bool must_finish; /* even if it is saved again */
} RoundPage;

/* Draws the round into the folder and reports it on stdout, or else writes nothing. With `watched`,
 * an open page is told of the round first, since its pictures take longer. */
RoundResult round_render(const RoundJob *job, RoundPage *watched, Error *error);

/* Renders now and after each save, until the process is ended. Returns only if the folder cannot
 * be written. */
bool round_watch(const RoundJob *job, Error *error);

/* Prints a variant as a design file. */
bool round_pick(const RoundJob *job, const char *name, Error *error);
