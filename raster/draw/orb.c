#include "raster/draw/orb.h"

typedef struct {
    Masks *masks;
    const Canvas *canvas;
    const OrbOp *op;
    PixelPoint at;
    Vec2 first;
    float margin; /* from an edge, beyond which a pixel is full or empty */
    float hidden; /* within this distance of the centre, a later layer is opaque */
} OrbJob;

static Mask mask_of_layer(const OrbJob *job, Round *round)
{
    round->first = job->first;
    round->squash = job->op->orb.squash;
    round->inner = maxf(round->inner, job->hidden);
    return mask_of_round(job->masks, round, job->at, job->canvas->clip);
}

static void paint_glow(const OrbJob *job, float radius, float hole, float blur, Color color)
{
    if (color.a == 0) return;
    float scale = job->op->orb.scale;
    float outer = minf((radius + blur_reach(blur)) * scale, job->op->reach + EDGE_REACH);
    Round round = {ROUND_GLOW,       .outer = outer * (1 + 1e-5f),
                   .radius = radius, .hole = hole,
                   .blur = blur,     .scale = scale};
    Mask mask = mask_of_layer(job, &round);
    kernels()->mask(job->canvas, &mask, color);
}

static void paint_band(const OrbJob *job, const Band *band, Color color)
{
    if (color.a == 0) return;
    float reach = band->half_width + job->margin;
    Round round = {band->whole ? ROUND_RING : ROUND_ARC, .inner = band->radius - reach,
                   .outer = band->radius + reach, .band = *band};
    Mask mask = mask_of_layer(job, &round);
    kernels()->mask(job->canvas, &mask, color);
}

static void paint_disc(const OrbJob *job, float radius, const Paint *paint)
{
    if (radius == 0) return;
    const Orb *orb = &job->op->orb;
    Round round = {ROUND_DISC, .outer = radius * orb->scale + job->margin,
                   .radius = radius * orb->scale, .full = radius * orb->scale - job->margin};
    Paint squashed;
    if (is_squashed(orb->squash)) {
        squashed = paint_placed(*paint, placement_of_squash(orb->squash));
        paint = &squashed;
    }
    Mask mask = mask_of_layer(job, &round);
    kernels()->shaded_mask(job->canvas, &mask, paint, orb->scale, job->first);
}

/* The distance within which a disc hides what is under it. */
static float hidden_by(const OrbJob *job, float radius, const Paint *paint)
{
    for (int i = 0; i < paint->stop_count && radius > 0; i++)
        if (paint->stops[i].color.a != 255) return 0;
    return maxf(radius * job->op->orb.scale - job->margin, 0);
}

void orb_paint(Masks *masks, const OrbOp *op, const Canvas *canvas)
{
    const Orb *orb = &op->orb;
    PixelPoint at = {pixel_floor(orb->centre.x), pixel_floor(orb->centre.y)};
    OrbJob job = {
        masks, canvas, op, at,
        .first = {0.5f - (orb->centre.x - (float)at.x), 0.5f - (orb->centre.y - (float)at.y)}};
    /* The margin also allows for the rounding of floats far from the centre. */
    float edges = maxf(orb->ring_radius + orb->ring_width, maxf(orb->rim.radius, orb->face.radius));
    job.margin = (EDGE_REACH + 0.1f + edges * orb->scale * 1e-5f) *
                 sqrtf(1 + orb->squash.x * orb->squash.x + orb->squash.y * orb->squash.y);
    float under_face = hidden_by(&job, orb->face.radius, &orb->face.paint);
    float ring = orb->ring_radius, half = orb->bloom.width / 2;

    job.hidden = maxf(under_face, hidden_by(&job, orb->rim.radius, &orb->rim.paint));
    paint_glow(&job, orb->halo.radius, 0, orb->halo.blur, orb->halo.color);
    paint_glow(&job, ring + half, maxf(ring - half, 0), orb->bloom.blur, orb->bloom.color);
    paint_band(&job, &op->ring, orb->ring.color);
    paint_band(&job, &op->spinner, orb->spinner.color);
    job.hidden = under_face;
    paint_disc(&job, orb->rim.radius, &orb->rim.paint);
    job.hidden = 0;
    paint_disc(&job, orb->face.radius, &orb->face.paint);
}
