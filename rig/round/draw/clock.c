#include "rig/round/draw/clock.h"

#include "faces/motion/moment.h"

void clock_draw(Paper *paper, const Timing *timing, int64_t time_us)
{
    enum { BAR_TOP = 28, BAR_HEIGHT = 4 };
    int64_t from_us = ms_to_us(timing->from_ms), end_us = ms_to_us(timing->end_ms);
    float played = clampf((float)(time_us - from_us) / (float)(end_us - from_us), 0, 1);
    list_clear(paper->list);
    arena_reset(&paper->arena);
    paper_text(paper, TYPE_TIME, PAPER_SOFT, (PaperSpot){CLOCK_WIDTH, 13, CLOCK_WIDTH, 1},
               paper_time(paper, time_us));
    PixelRect bar = {0, BAR_TOP, CLOCK_WIDTH, BAR_TOP + BAR_HEIGHT};
    paper_box(paper, bar, BAR_HEIGHT, PAPER_RULE);
    bar.x1 = (int)mixf(BAR_HEIGHT, CLOCK_WIDTH, played);
    paper_box(paper, bar, BAR_HEIGHT, PAPER_ACCENT);
}
