/* placement.h: which screen the notch hangs from, and where. Pure, in physical pixels. */
#pragma once
#include "board/state.h"
#include "raster/geometry.h"

typedef struct {
    char name[64];
    int number; /* the N of \\.\DISPLAYN; 0 where the system numbers none */
    bool primary;
    PixelRect bounds, work;
    float scale;      /* its DPI over 96 */
    float refresh_hz; /* 0 if unknown */
} Screen;

typedef struct {
    int count; /* 0 while every monitor is unplugged */
    Screen items[16];
    PixelPoint cursor;
    float system_scale;
} Screens;

/* The screen for a `screen` setting. One that is not there gives the primary, or else the first;
 * with none at all, NULL. */
const Screen *placement_choose(const Screens *screens, int32_t setting);

/* How many of the settings 1, 2 and so on it takes to reach every screen. Windows leaves gaps in
 * its numbers, as when a laptop's lid is shut. */
int placement_numbers_needed(const Screens *screens);

/* A window of this size at the top of the screen's work area. */
PixelRect placement_window(const Screen *screen, Anchor anchor, int width_px, int height_px);

/* The part of `bounds` that the best-fitting of `areas` leaves; all of it if none touches it. */
PixelRect placement_work_area(PixelRect bounds, const PixelRect *areas, size_t count);
