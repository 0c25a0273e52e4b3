/* Writes each of a shaper's answers as a record when it is first heard. */
#include "raster/text/pack.h"
#include "raster/text/pack_format.h"
#include "raster/text/rasterize.h"
#include "raster/text/unicode.h"

struct GlyphRecorder {
    TextShaper source;
    Typesetter *typesetter;
    PackIndex art, answers;
    Buffer records;
};

static void put(Buffer *out, uint64_t number)
{
    do {
        uint8_t byte = (uint8_t)((number & 0x7F) | (number > 0x7F ? 0x80 : 0));
        buffer_add(out, &byte, 1);
    } while (number >>= 7);
}

static void put_floats(Buffer *out, const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        put(out, bits);
    }
}

static void put_step(Buffer *out, float ems, int *last)
{
    int step = outline_steps(ems) - *last;
    *last += step;
    put(out, (uint64_t)(step < 0 ? -2 * step - 1 : 2 * step));
}

static void put_layer(Buffer *out, const GlyphLayer *layer)
{
    put(out, layer->in_text_color);
    buffer_add(out, &layer->color, sizeof layer->color);
    put(out, layer->path.count);
    int x = 0, y = 0;
    for (size_t i = 0; i < layer->path.count; i++) {
        const PathSegment *segment = &layer->path.segments[i];
        put(out, segment->verb);
        for (int k = 0; k < path_verb_points(segment->verb); k++) {
            put_step(out, segment->points[k].x, &x);
            put_step(out, segment->points[k].y, &y);
        }
    }
}

static void record_art(GlyphRecorder *recorder, const GlyphArt *art)
{
    if (pack_index_find(&recorder->art, art->key)) return;
    pack_index_add(&recorder->art, art->key, recorder->art.count + 1);
    Buffer *out = &recorder->records;
    put(out, RECORD_ART);
    put(out, art->key);
    put_floats(out, (float[]){art->ink.x0, art->ink.y0, art->ink.x1, art->ink.y1, art->x_height},
               5);
    put(out, art->width);
    put(out, art->height);
    if (art->rgba) buffer_add(out, art->rgba, (size_t)art->width * art->height * 4);
    put(out, art->layer_count);
    for (size_t i = 0; i < art->layer_count; i++) put_layer(out, &art->layers[i]);
}

/* False if the answer has a record already. */
static bool start_answer(GlyphRecorder *recorder, RecordKind kind, uint64_t key, size_t count)
{
    if (pack_index_find(&recorder->answers, key)) return false;
    pack_index_add(&recorder->answers, key, 1);
    put(&recorder->records, kind);
    put(&recorder->records, key);
    put(&recorder->records, count);
    return true;
}

static size_t shape(void *context, const TextWord *word, ShapedGlyph *glyphs)
{
    GlyphRecorder *recorder = context;
    size_t count = recorder->source.shape(recorder->source.context, word, glyphs);
    for (size_t i = 0; i < count; i++)
        if (glyphs[i].art) record_art(recorder, glyphs[i].art);
    if (!start_answer(recorder, RECORD_WORD, pack_word_key(word), count)) return count;
    Buffer *out = &recorder->records;
    for (size_t i = 0; i < count; i++) {
        const ShapedGlyph *glyph = &glyphs[i];
        put(out, glyph->art ? pack_index_find(&recorder->art, glyph->art->key) : 0);
        put(out, glyph->offset);
        put_floats(out, (float[]){glyph->advance, glyph->shift.x, glyph->shift.y}, 3);
    }
    return count;
}

static bool order(void *context, const char *text, size_t length, uint8_t *levels)
{
    GlyphRecorder *recorder = context;
    bool ok = recorder->source.order(recorder->source.context, text, length, levels);
    size_t count = ok ? length + 1 : 0;
    if (start_answer(recorder, RECORD_ORDER, pack_order_key(text, length), count))
        buffer_add(&recorder->records, levels, count);
    return ok;
}

static void note_missing(void *context, int32_t code)
{
    const GlyphRecorder *recorder = context;
    recorder->source.note_missing(recorder->source.context, code);
}

TextShaper glyph_recorder_shaper(GlyphRecorder *recorder)
{
    TextShaper source = recorder->source;
    return (TextShaper){.order = source.order ? order : NULL,
                        .shape = source.shape ? shape : NULL,
                        .note_missing = source.note_missing ? note_missing : NULL,
                        .context = recorder,
                        .has_text_font = source.has_text_font,
                        .wants_whole_texts = true};
}

GlyphRecorder *glyph_recorder_create(TextShaper source)
{
    GlyphRecorder *recorder = memory_alloc(1, sizeof *recorder);
    recorder->source = source;
    recorder->typesetter = typesetter_create(glyph_recorder_shaper(recorder));
    return recorder;
}

void glyph_recorder_add(GlyphRecorder *recorder, const char *text)
{
    for (int font = FONT_REGULAR; font <= FONT_MONO; font++)
        for (int tabular = 0; tabular < 2; tabular++)
            text_width(recorder->typesetter, text, (TextStyle){(FontStyle)font, 16, tabular});
}

void glyph_recorder_write(GlyphRecorder *recorder, Buffer *out)
{
    /* Any text may be cut, and any clock may show any digit. */
    glyph_recorder_add(recorder, "0123456789");
    glyph_recorder_add(recorder, ELLIPSIS_TEXT);
    TextShaper source = recorder->source;
    buffer_add_text(out, PACK_MAGIC);
    put(out, (source.order ? PACK_ORDERS : 0U) | (source.shape ? PACK_SHAPES : 0U) |
                 (source.has_text_font ? PACK_HAS_TEXT_FONT : 0U));
    buffer_add(out, buffer_text(&recorder->records), recorder->records.length);
    put(out, RECORD_END);
}

void glyph_recorder_destroy(GlyphRecorder *recorder)
{
    typesetter_destroy(recorder->typesetter);
    memory_free(recorder->art.entries);
    memory_free(recorder->answers.entries);
    buffer_free(&recorder->records);
    memory_free(recorder);
}
