/* clock.h: the time and a bar of how far the round has played. */
#pragma once
#include "rig/image/film.h"
#include "rig/round/draw/paper.h"

enum { CLOCK_WIDTH = 132, CLOCK_HEIGHT = 36 };

/* In place of what the paper held. */
void clock_draw(Paper *paper, const Timing *timing, int64_t time_us);
