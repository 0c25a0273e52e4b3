/* label.h: measuring and placing text. Layout works in device pixels, and rounds baselines, bot
 * centres and straight edges to whole ones, so that what rests is crisp. */
#pragma once
#include "faces/design/design.h"
#include "raster/text/text.h"

typedef struct {
    const Design *design;
    Typesetter *typesetter;
    float scale; /* pixels per unit */
} Ruler;

static inline float px(const Ruler *ruler, float units)
{
    return units * ruler->scale;
}

static inline float snap(const Ruler *ruler, float units)
{
    return round_half_up(px(ruler, units));
}

static inline Vec2 snap_point(const Ruler *ruler, Vec2 units)
{
    return (Vec2){snap(ruler, units.x), snap(ruler, units.y)};
}

/* A place in a series, `first` + `pitch` * `index`: whole pixels at whole indices, smooth between.
 */
float snap_series(const Ruler *ruler, float first, float pitch, float index);

/* The left and right edges of something centred in the window. */
typedef struct {
    float left_px, right_px;
} Span;

Span snap_span(const Ruler *ruler, float width);

/* Rounds a width in pixels up to an even number of units. */
float even_units(const Ruler *ruler, float width_px);

typedef struct {
    FontStyle font;
    float size; /* units */
    Color color;
    bool tabular;
    bool muted;
} Type;

/* From the baseline up to the middle of a capital, in units. */
static inline float half_capital(Type type)
{
    return type.size * 0.36f;
}

static inline Color identity_text_color(const Design *design, Color identity)
{
    return color_mix(identity, design->palette.bright, design->board.identity_text);
}

/* Text ready to draw. A zeroed Label is absent. */
typedef struct {
    const TextRun *run;
    Vec2 origin;
    Color color;
    bool muted;
    const char *cut_from; /* if the text was cut, or had no room at all: how it starts */
} Label;

/* `text`, cut to `most_px`, starting at `origin`. Absent if nothing of it shows. */
Label label_make(const Ruler *ruler, Arena *arena, const char *text, Type type, Vec2 origin,
                 float most_px);

/* The same for texts side by side, each of which reads in its own direction. */
Label label_of_parts(const Ruler *ruler, Arena *arena, const TextPart *parts, size_t count,
                     Type type, Vec2 origin, float most_px);

/* As label_make, ending at `end`. */
Label label_make_right(const Ruler *ruler, Arena *arena, const char *text, Type type, Vec2 end,
                       float most_px);

TextStyle type_style(const Ruler *ruler, Type type);
float type_width(const Ruler *ruler, const char *text, Type type);

/* Whether two labels give the same pixels. */
bool label_equal(Label a, Label b);

static inline float label_width(Label label)
{
    return label.run ? label.run->width_px : 0;
}

static inline float label_end(Label label)
{
    return label.origin.x + label_width(label);
}
