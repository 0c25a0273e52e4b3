#include "rig/image/changes.h"

#include "raster/draw/kernels.h"

bool changes_refill(Changes *changes)
{
    const PipelineFrame *frame = changes->frame;
    const Kernels *set = kernels();
    while (!changes->waiting && changes->rect < frame->damage.count) {
        PixelRect area = frame->damage.rects[changes->rect];
        int y = changes->y = area.y0 + changes->rows_done;
        if (y >= area.y1) {
            changes->rect++;
            changes->rows_done = 0;
            continue;
        }
        int x = changes->words_x = area.x0 + changes->columns_done;
        int width = mini(area.x1 - x, 64 * CHANGES_WORDS);
        set->mark_changes(changes->words, surface_row(frame->picture, y) + x,
                          surface_row(frame->before, y) + x, changes->olds, width);
        for (int i = 0; 64 * i < width; i++)
            changes->waiting |= (uint32_t)(changes->words[i] != 0) << i;
        changes->columns_done = x + width < area.x1 ? x + width - area.x0 : 0;
        changes->rows_done += x + width == area.x1;
    }
    return changes->waiting;
}

void changes_skip(const PipelineFrame *frame)
{
    for (int i = 0; i < frame->damage.count; i++) {
        Surface to = surface_view(frame->before, frame->damage.rects[i]);
        Surface from = surface_view(frame->picture, frame->damage.rects[i]);
        surface_copy(&to, &from);
    }
}
