/* masks.h: the masks of text, paths and round shapes. */
#pragma once
#include "raster/draw/glow.h"
#include "raster/draw/mask_cache.h"
#include "raster/draw/tracer.h"
#include "raster/text/coverage.h"

typedef enum { ROUND_DISC, ROUND_RING, ROUND_ARC, ROUND_GLOW } RoundKind;

/* One layer of an orb, about the pixel that holds its centre. It has no padding. */
typedef struct {
    RoundKind kind;
    Vec2 first; /* from the centre to the centre of its pixel */
    Vec2 squash;
    float inner, outer; /* its cover matters only between these distances from the centre */
    float radius;       /* of a disc, or of a glow's outer edge before `scale` */
    float full;         /* a disc covers every pixel within this distance, which may be negative */
    float hole, blur, scale; /* of a glow */
    Band band;               /* of a ring or an arc */
} Round;

/* A zeroed one is ready for use. */
typedef struct {
    MaskCache cache;
    GlowCache glows;
    GlyphCache *glyphs;
    uint8_t *bitmap;
    size_t bitmap_capacity;
    Tracer tracer;
} Masks;

void masks_free(Masks *masks);

GlyphCache *masks_glyphs(Masks *masks);

/* Each lasts until the next call, and is complete at least inside `needed`. */
Mask mask_of_text(Masks *masks, const TextOp *op);
Mask mask_of_path(Masks *masks, const PathOp *op, PixelRect needed);
Mask mask_of_round(Masks *masks, const Round *round, PixelPoint at, PixelRect needed);
