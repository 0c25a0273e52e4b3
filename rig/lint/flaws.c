#include "rig/lint/flaws.h"

#include <stdarg.h>
#include <stdio.h>

void flaws_add(Flaws *flaws, Flaw flaw, const char *format, ...)
{
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    flaw.message = arena_text(&flaws->arena, message);
    flaw.sighting.key = arena_text(&flaws->arena, flaw.sighting.key);
    flaw.sighting.element = arena_text(&flaws->arena, flaw.sighting.element);
    flaws->items = memory_reserve(flaws->items, &flaws->capacity, flaws->count + 1, sizeof flaw);
    flaws->items[flaws->count++] = flaw;
}

void flaws_free(Flaws *flaws)
{
    memory_free(flaws->items);
    arena_free(&flaws->arena);
}

static Showing showing_of(const Flaw *flaw, const LintSample *sample, Timing timing)
{
    const Elements *elements = sample->elements;
    int64_t step_us = ms_to_us(LINT_STEP_MS);
    for (size_t i = 0; i < elements->reading_count; i++) {
        const CurveReading *reading = &elements->readings[i];
        if ((uintptr_t)reading->curve - (uintptr_t)flaw->curves >=
                flaw->curve_count * sizeof(Curve) ||
            reading->element >= elements->count)
            continue;
        int64_t wait_us = flaw->age_us - reading->age_us;
        if (flaw->period_us && wait_us < -step_us)
            wait_us +=
                (-step_us - wait_us + flaw->period_us - 1) / flaw->period_us * flaw->period_us;
        int64_t at_us = ms_to_us(sample->at_ms) + wait_us;
        if (wait_us >= -step_us && wait_us <= step_us && at_us >= ms_to_us(timing.from_ms) &&
            at_us < ms_to_us(timing.end_ms))
            return (Showing){true, at_us / 1000, elements->items[reading->element].id};
    }
    return (Showing){0};
}

void flaws_watch(const Flaws *flaws, const LintSample *sample, Timing timing, Showing *showings)
{
    for (size_t i = 0; i < flaws->count; i++)
        if (!showings[i].seen) showings[i] = showing_of(&flaws->items[i], sample, timing);
}

/* The ledger keeps the first of a fault, so those that showed go first. */
void flaws_report(const Flaws *flaws, const Showing *showings, int64_t from_ms, Ledger *ledger)
{
    for (int seen = 1; seen >= 0; seen--)
        for (size_t i = 0; i < flaws->count; i++) {
            if (showings[i].seen != seen) continue;
            Sighting sighting = flaws->items[i].sighting;
            ElementName name = element_name(showings[i].element);
            sighting.at_ms = seen ? showings[i].at_ms : from_ms;
            if (seen) sighting.element = name.text;
            ledger_add(ledger, sighting, "%s%s", flaws->items[i].message,
                       seen ? "" : "; this input does not show it");
        }
}
