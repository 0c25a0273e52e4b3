/* headline.h: the layout of the three lines beside the big bot. */
#pragma once
#include "board/layout/label.h"
#include "board/layout/words.h"

enum { HEADLINE_MOST_WRAPS = 2 };

typedef enum { ACTION_NONE, ACTION_OPEN, ACTION_DISMISS } ActionKind;

typedef struct {
    const State *state;
    const Session *session; /* the front one; NULL on an empty board */
    bool pinned, stale;
    int64_t heard_wall_ms; /* when a stale host was last heard; 0 for never */
    int32_t teammates;     /* the number on the badge, which outlasts its fade */
} HeadlineFacts;

/* In the window's pixels. */
typedef struct {
    Label title, pinned, detail, lead, tail;
    Label wraps[HEADLINE_MOST_WRAPS]; /* further lines of a reason */
    int wrap_count;

    ActionKind action;
    Label action_label;
    Vec2 action_mark;
    Rect action_target;
    Rect cross_target;        /* where there is a session, and the action does not dismiss it */
    Label title_beside_cross; /* takes the title's place while the cross shows */

    Rect bar; /* empty if there is none */
    float bar_fill_px;
    Color bar_color;

    Rect badge; /* empty if there is none; it and its label are placed about the bot's centre */
    Label badge_label;
} HeadlineLayout;

HeadlineLayout headline_layout(const Ruler *ruler, Arena *arena, AgeClock *clock,
                               const HeadlineFacts *facts);
