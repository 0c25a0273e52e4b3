#include "board/feed/stream.h"

#include <string.h>

static bool take_stored(Translator *translator, const char *line, size_t length)
{
    arena_reset(&translator->arena);
    translator->count = 0;
    if (strspn(line, " \t\r") == length) return true;
    if (!signal_read_line(&translator->arena, line, length, &translator->base)) return false;
    say(translator, translator->base.kind);
    return true;
}

/* The source's next signal, or NULL. */
static const Signal *peek(SignalStream *source)
{
    Translator *translator = &source->translator;
    while (source->next == translator->count && !source->has_ended) {
        size_t length;
        const char *line = lines_next(&source->lines, &length);
        source->next = translator->count = 0;
        source->has_ended = !line;
        if (!line && source->lines.mode == LINES_ALL) translator_finish(translator, false);
        if (!line) break;
        source->line_count++;
        bool ok = source->is_store ? take_stored(translator, line, length)
                                   : translator_take(translator, line, length);
        if (!ok && !source->malformed++) source->first_malformed_line = source->line_count;
    }
    return source->next < translator->count ? &translator->signals[source->next] : NULL;
}

static void rest(SignalStream *source)
{
    lines_free(&source->lines);
    translator_rest(&source->translator);
    source->next = 0;
    source->has_ended = false;
}

/* Drops the sources that have run out. Returns the earliest of the others, and sets `until_ms` to
 * when the next is due. */
static SignalStream *earliest(SignalStream **sources, size_t *count, int64_t *until_ms)
{
    SignalStream *first = NULL;
    int64_t first_ms = *until_ms = INT64_MAX;
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++) {
        const Signal *signal = peek(sources[i]);
        if (!signal) {
            rest(sources[i]);
            continue;
        }
        if (signal->at_ms < first_ms) {
            *until_ms = first_ms;
            first_ms = signal->at_ms;
            first = sources[i];
        } else if (signal->at_ms < *until_ms) {
            *until_ms = signal->at_ms;
        }
        sources[kept++] = sources[i];
    }
    *count = kept;
    return first;
}

void streams_merge(SignalStream **sources, size_t count, SignalSink *sink, void *context)
{
    int64_t until_ms;
    for (SignalStream *source; (source = earliest(sources, &count, &until_ms));) {
        for (const Signal *signal; (signal = peek(source)) && signal->at_ms <= until_ms;) {
            if (has_text(signal->session)) sink(context, source, signal);
            source->next++;
        }
    }
}
