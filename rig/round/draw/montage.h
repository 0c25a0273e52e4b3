/* montage.h: pictures that may move, set side by side on a ground that stands still. It holds no
 * pixels of its own: viewer.h paints it. */
#pragma once
#include "rig/render/render.h"
#include "rig/round/draw/paper.h"

enum { ONION_SKINS = 3 };

/* It shows a render, a clock, or with neither, other panels of its size as an onion skin. */
typedef struct {
    const Render *render; /* with no backdrop and no zoom */
    const Timing *clock;
    size_t skins[ONION_SKINS]; /* the latest first; only in a montage that stands still */
    int64_t lead_us;           /* added to the montage's time */
    int x, y;
    int width, height, zoom; /* its size is before the zoom */
    const Surface *desktop;  /* what lies behind it; may be NULL */
    Color mat;               /* and behind that */
    bool hides_mat;          /* montage_add sets this */
} Panel;

/* Panels lie within it and apart from each other. */
typedef struct {
    int width, height;
    Paper paper;  /* the ground, which is opaque; the montage's own */
    Color ground; /* in its place, if the paper is zeroed */
    Panel *panels;
    size_t count, capacity;
    Color flat_colors[128];
    size_t flat_color_count;
    bool (*is_unwanted)(void); /* may be NULL; once it returns true, a GIF is cut short */
} Montage;

/* Asks for the colour to be kept exact in a GIF, if there is room. */
void montage_keep_color(Montage *montage, Color color);

void montage_add(Montage *montage, Panel panel);
bool montage_is_opaque(const Montage *montage);
void montage_free(Montage *montage);
