/* canvas.h: a caller's pixels as a target to draw on. */
#pragma once
#include "board/notch.h"
#include "raster/renderer.h"

/* What lasts from one frame to the next. A zeroed one is ready. */
typedef struct {
    Surface given;
    Surface drawn; /* ours, while the caller wants straight alpha */
} CanvasMemory;

bool canvas_check_given(const notch_canvas *canvas, Error *error);

/* Says where to draw on a canvas that has been checked, and whether afresh. */
Target canvas_begin(CanvasMemory *memory, const notch_canvas *canvas, bool *afresh);

/* Brings the caller's pixels up to date, and fills in all of `frame` but its next change. */
void canvas_finish(const CanvasMemory *memory, const notch_canvas *canvas, const Damage *damage,
                   notch_frame *frame);

void canvas_free(CanvasMemory *memory);
