#include "rig/golden/old_crop.h"

#include <stdlib.h>

#include "raster/base/utf8.h"

/* An edge may also have moved against the change of size, by up to SLACK. */
enum { SLACK = 8, MOST_PLACES = 1 << 18, LANDMARKS = 512 };

/* A pixel of the golden at which its colour changes. Places are before the zoom. */
typedef struct {
    int moment, x, y;
    Color color;
} Landmark;

typedef struct {
    int moments, zoom;
    Landmark landmarks[LANDMARKS];
    size_t count;
} CropMatch;

static Color color_in(const CropMatch *match, const Image *image, int moment, int x, int y)
{
    return image_color_at(image, moment * (image->width / match->moments) + x * match->zoom,
                          y * match->zoom);
}

static int distance(Color a, Color b)
{
    int alpha = abs(a.a - b.a);
    return a.a && b.a ? alpha + abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) : alpha;
}

/* Keeps every nth, with n doubling whenever the list is full, so that they spread evenly. */
static void find_landmarks(CropMatch *match, const Image *golden, int width, int height)
{
    enum { LEAST_CONTRAST = 24 };
    size_t seen = 0, every = 1;
    for (int row = 0; row < match->moments * height; row++) {
        int moment = row / height, y = row % height;
        for (int x = 1; y && x < width; x++) {
            Color color = color_in(match, golden, moment, x, y);
            if (distance(color, color_in(match, golden, moment, x - 1, y - 1)) < LEAST_CONTRAST ||
                seen++ % every)
                continue;
            match->landmarks[match->count++] = (Landmark){moment, x, y, color};
            if (match->count < LANDMARKS) continue;
            for (size_t i = 0; i < LANDMARKS / 2; i++)
                match->landmarks[i] = match->landmarks[2 * i];
            match->count /= 2;
            every *= 2;
        }
    }
}

static int mismatch(const CropMatch *match, const Image *wide, int x, int y, int most)
{
    int sum = 0;
    for (size_t i = 0; i < match->count && sum <= most; i++) {
        const Landmark *at = &match->landmarks[i];
        sum += distance(at->color, color_in(match, wide, at->moment, x + at->x, y + at->y));
    }
    return sum;
}

/* The best place within `wide` for a golden of that size; of equals, the nearest to `own`. */
static CropShift best_shift(const CropMatch *match, const Drawing *wide, PixelRect own, int width,
                            int height)
{
    PixelRect area = render_region(wide->render), best = own;
    int least = INT32_MAX, nearest = 0;
    for (int y = area.y0; y + height <= area.y1; y++) {
        for (int x = area.x0; x + width <= area.x1; x++) {
            int sum = mismatch(match, &wide->image, x - area.x0, y - area.y0, least);
            int away = abs(x - own.x0) + abs(y - own.y0);
            if (sum < least || (sum == least && away < nearest))
                least = sum, nearest = away, best = (PixelRect){x, y, x + width, y + height};
        }
    }
    return (CropShift){best.x0 - own.x0, best.y0 - own.y0, best.x1 - own.x1, best.y1 - own.y1};
}

bool old_crop_find(const Subject *subject, const Drawing *drawing, const Image *golden,
                   CropShift *shift)
{
    const DrawOptions *options = &subject->golden->options;
    CropMatch match = {(int)drawing->times.count, options->zoom};
    if (!options->crop || !ascii_is_letter(options->crop[0]) ||
        golden->width % (match.moments * match.zoom) || golden->height % match.zoom)
        return false;
    PixelRect own = render_region(drawing->render);
    int width = golden->width / match.moments / match.zoom, height = golden->height / match.zoom;
    int across = SLACK + maxi(0, width - pixels_width(own)),
        down = SLACK + maxi(0, height - pixels_height(own));
    if ((int64_t)(pixels_width(own) + 2 * across - width) *
            (pixels_height(own) + 2 * down - height) >
        MOST_PLACES)
        return false;
    Drawing wide;
    Error too_large;
    bool found =
        drawing_open(&wide, subject, (CropShift){-across, -down, across, down}, NULL, &too_large);
    if (found) {
        find_landmarks(&match, golden, width, height);
        *shift = best_shift(&match, &wide, own, width, height);
    }
    drawing_close(&wide);
    return found;
}
