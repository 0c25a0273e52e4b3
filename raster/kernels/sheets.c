/* Cuts a sheet into strips: those with any cover, each as wide as that reaches. */
#include "raster/kernels/set.h"

void KERNEL(cut_strips)(const Sheet *sheet, Strip **next)
{
    const PixelRect area = sheet->area;
    const uint16_t *covers = sheet->covers;
    Strip *strip = *next;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x += STRIP_WIDTH, covers += STRIP_WIDTH) {
            int width = 0;
            for (int i = 0; i < STRIP_WIDTH; i += LANES)
                if (words_any(cover_load(covers + i))) width = i + LANES;
            if (width == 0) continue;
            strip->x = x, strip->y = y, strip->width = width;
            memcpy(strip++->cover, covers, sizeof strip->cover);
        }
    }
    *next = strip;
}
