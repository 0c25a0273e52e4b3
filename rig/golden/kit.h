/* kit.h: what one thread keeps from case to case, since a matrix repeats its glyphs and designs. */
#pragma once
#include "faces/design/design.h"
#include "raster/renderer.h"
#include "rig/render/options.h"

enum { KIT_DESIGNS = 16 };

/* A zeroed one is empty. */
typedef struct {
    Renderer *renderer;
    struct {
        const DrawOptions *options;
        Design *design;
    } designs[KIT_DESIGNS];
    size_t kept_count;
} CaseKit;

Renderer *kit_renderer(CaseKit *kit);

/* The design kept for options with the same `design` and `set`, or NULL. */
const Design *kit_find_design(const CaseKit *kit, const DrawOptions *options);

/* Borrows `options`, and takes `design` in place of the oldest. */
void kit_keep_design(CaseKit *kit, const DrawOptions *options, Design *design);

void kit_free(CaseKit *kit);
