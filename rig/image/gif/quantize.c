/* Splits the cluster that gains most by it until there are enough, then refines them by k-means. */
#include "rig/image/gif/quantize.h"

enum {
    REFINEMENTS = 2,
    /* A split among changing pixels makes more of them change entry, which costs bytes. This is
     * that cost as a squared error. */
    MOTION_COST = 3,
};

#define NO_SPLIT INT64_MIN

typedef struct {
    int64_t weight, motion, sums[3];
} Mass;

typedef struct {
    GifSample *samples; /* the first `lower` of them are one half of its best split */
    size_t count, lower;
    Rgb mean;
    int64_t gain; /* the squared error that the split would save, less its cost; or NO_SPLIT */
} Cluster;

static void mass_add(Mass *mass, const GifSample *sample)
{
    mass->weight += sample->weight;
    mass->motion += sample->motion;
    mass->sums[0] += sample->weight * sample->color.channels[0];
    mass->sums[1] += sample->weight * sample->color.channels[1];
    mass->sums[2] += sample->weight * sample->color.channels[2];
}

/* The samples' squared error about their rounded mean, less a part that no grouping changes. */
static int64_t mass_error(const Mass *mass)
{
    Rgb mean = rgb_mean(mass->sums, mass->weight);
    int64_t error = 0;
    for (int c = 0; c < 3; c++)
        error += mean.channels[c] * (mean.channels[c] * mass->weight - 2 * mass->sums[c]);
    return error;
}

static int64_t split_gain(Mass whole, int64_t whole_error, Mass part)
{
    Mass rest = {.weight = whole.weight - part.weight};
    if (!part.weight || !rest.weight) return NO_SPLIT;
    for (int c = 0; c < 3; c++) rest.sums[c] = whole.sums[c] - part.sums[c];
    int64_t cost = MOTION_COST * min64(part.motion, whole.motion - part.motion);
    return whole_error - mass_error(&part) - mass_error(&rest) - cost;
}

typedef struct {
    int channel, level; /* the lower half is the samples up to this level */
    int64_t gain;
} Cut;

/* Tries every level of every channel. */
static Cut best_cut(const GifSample *samples, size_t count, Mass whole)
{
    Cut best = {.gain = NO_SPLIT};
    int64_t whole_error = mass_error(&whole);
    for (int c = 0; c < 3; c++) {
        int least = 255, most = 0;
        for (size_t i = 0; i < count; i++) {
            least = mini(least, samples[i].color.channels[c]);
            most = maxi(most, samples[i].color.channels[c]);
        }
        Mass levels[256], part = {0};
        for (int level = least; level <= most; level++) levels[level] = part;
        for (size_t i = 0; i < count; i++)
            mass_add(&levels[samples[i].color.channels[c]], &samples[i]);
        for (int level = least; level < most; level++) {
            if (!levels[level].weight) continue;
            part.weight += levels[level].weight;
            part.motion += levels[level].motion;
            for (int k = 0; k < 3; k++) part.sums[k] += levels[level].sums[k];
            int64_t gain = split_gain(whole, whole_error, part);
            if (gain > best.gain) best = (Cut){c, level, gain};
        }
    }
    return best;
}

static Cluster cluster_of(GifSample *samples, size_t count)
{
    Mass whole = {0};
    for (size_t i = 0; i < count; i++) mass_add(&whole, &samples[i]);
    Cut cut = best_cut(samples, count, whole);
    size_t lower = 0;
    for (size_t i = 0; i < count; i++) {
        GifSample sample = samples[i];
        samples[i] = samples[lower];
        samples[lower] = sample;
        lower += sample.color.channels[cut.channel] <= cut.level;
    }
    return (Cluster){samples, count, lower, rgb_mean(whole.sums, whole.weight), cut.gain};
}

static GifPalette first_palette(GifSample *samples, size_t count, int most_colors)
{
    Cluster clusters[PALETTE_MOST_COLORS] = {cluster_of(samples, count)};
    GifPalette palette = {.count = 1};
    while (palette.count < most_colors) {
        Cluster *best = clusters;
        for (int i = 1; i < palette.count; i++)
            if (clusters[i].gain > best->gain) best = &clusters[i];
        if (best->gain == NO_SPLIT) break;
        clusters[palette.count++] =
            cluster_of(best->samples + best->lower, best->count - best->lower);
        *best = cluster_of(best->samples, best->lower);
    }
    for (int i = 0; i < palette.count; i++) palette.colors[i] = clusters[i].mean;
    palette_prepare(&palette);
    return palette;
}

static void refine(GifPalette *palette, const GifSample *samples, size_t count)
{
    Mass masses[PALETTE_MOST_COLORS] = {0};
    for (size_t i = 0; i < count; i++) {
        const uint8_t *channels = samples[i].color.channels;
        uint32_t pixel = color_as_pixel((Color){channels[0], channels[1], channels[2]});
        mass_add(&masses[palette_nearest(palette, pixel)], &samples[i]);
    }
    for (int i = 0; i < palette->count; i++)
        if (masses[i].weight) palette->colors[i] = rgb_mean(masses[i].sums, masses[i].weight);
    palette_prepare(palette);
}

GifPalette quantize(GifSample *samples, size_t count, int most_colors)
{
    GifPalette palette = first_palette(samples, count, most_colors);
    for (int round = 0; round < REFINEMENTS; round++) refine(&palette, samples, count);
    return palette;
}
