/* Kernels over whole surfaces. */
#include "raster/kernels/set.h"

void KERNEL(fill)(const Surface *surface, uint32_t pixel)
{
    const Surface to = *surface;
    if (pixel == 0 && to.width == to.stride)
        memset(to.pixels, 0, (size_t)to.width * (size_t)to.height * sizeof pixel);
    else
        for (int y = 0; y < to.height; y++) row_fill(surface_row(&to, y), to.width, pixel);
}

/* In the order of memory, which is a fifth faster than three rectangles in turn. */
void KERNEL(fill_between)(const Canvas *canvas, int x0, int x1, uint32_t pixel)
{
    const Canvas to = *canvas;
    int before = x0 - to.clip.x0, between = x1 - x0, after = to.clip.x1 - x1;
    for (int y = to.clip.y0; y < to.clip.y1; y++) {
        uint32_t *row = canvas_at(&to, to.clip.x0, y);
        row_fill(row, before, 0);
        row_fill(row + before, between, pixel);
        row_fill(row + before + between, after, 0);
    }
}

void KERNEL(over_row)(uint32_t *dst, const uint32_t *top, const uint32_t *under, int width)
{
    for (int x = 0; x < width; x += LANES) {
        int count = width - x;
        Words above = words_load(top + x, count);
        if (words_any(~above >> 24))
            above = pixels_join(pixels_over(pixels_split(above), pixels_load(under + x, count)));
        words_store(dst + x, count, above);
    }
}

void KERNEL(import_row)(uint32_t *row, const uint8_t *rgba, int width, ChannelOrder order)
{
    for (int x = 0; x < width; x += LANES) {
        Words straight = words_load(rgba + 4 * x, width - x), alpha = pair_twice(straight >> 24);
        Pixels pixels = pixels_split(straight | 0xFF000000);
        if (order == ORDER_BGRA) pixels.even = pixels.even << 16 | pixels.even >> 16;
        pixels = (Pixels){pair_scale(pixels.even, alpha), pair_scale(pixels.odd, alpha)};
        pixels_store(row + x, width - x, pixels);
    }
}

/* Each pixel's last store runs over into its neighbour's place, which is written next. */
void KERNEL(magnify_row)(uint32_t *dst, const uint32_t *src, int width, int zoom)
{
    for (int x = 0; x < width; x++)
        for (int to = x * zoom; to < (x + 1) * zoom; to += LANES)
            words_store(dst + to, width * zoom - to, words_of(src[x]));
}
