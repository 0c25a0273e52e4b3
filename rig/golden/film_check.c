/* A golden keeps no frame, only its hash. But any frame with that hash is the expected one, and two
 * places often have it: the film as it draws without --design, and another moment of this film. */
#include "rig/golden/film_check.h"

typedef struct {
    Subject subject;
    Drawing film; /* with no render if there is none */
} Baseline;

static void open_baseline(Baseline *baseline, const FilmCheck *check)
{
    Error none;
    CaseSetup plain = {.fonts = check->setup->fonts};
    if (check->setup->overrides &&
        subject_open(&baseline->subject, check->of, &plain, NULL, &none) &&
        !drawing_open_film(&baseline->film, &baseline->subject, (CropShift){0}, &none))
        drawing_close(&baseline->film);
}

static Image copy_of(const Image *image)
{
    return image_part(image, (PixelRect){0, 0, image->width, image->height});
}

/* A zeroed image if it cannot be had. */
static Image find_expected(const FilmCheck *check, Baseline *baseline, size_t index, uint64_t hash)
{
    if (baseline->film.render && drawing_show_frame(&baseline->film, index) == hash)
        return copy_of(&baseline->film.image);
    for (size_t i = 0; i < check->actual->count; i++)
        if (check->actual->items[i].hash == hash && drawing_show_frame(check->film, i) == hash)
            return copy_of(&check->film->image);
    return (Image){0};
}

static void show_frame(const FilmCheck *check, Baseline *baseline, size_t index,
                       const HashedFrame *wanted, Report *report, Outcome *outcome)
{
    Image expected = wanted ? find_expected(check, baseline, index, wanted->hash) : (Image){0};
    const Image *actual = &check->film->image;
    drawing_show_frame(check->film, index);
    Exhibit exhibit = {(int64_t)index, check->actual->items[index].ms,
                       difference_measure(&expected, actual, 0)};
    if (exhibit.difference.count)
        drawing_blame(check->film, &expected, &exhibit.difference, outcome);
    report_show(report, outcome, exhibit, (Side){expected.rgba ? &expected : NULL}, (Side){actual});
    image_free(&expected);
}

/* The golden's next frame if it is of that time, having passed over any earlier; else NULL. */
static const HashedFrame *take_frame(const HashedFrames *expected, size_t *next, int64_t ms)
{
    while (*next < expected->count && expected->items[*next].ms < ms) ++*next;
    return *next < expected->count && expected->items[*next].ms == ms ? &expected->items[(*next)++]
                                                                      : NULL;
}

bool film_check(FilmCheck check, Report *report, Outcome *outcome)
{
    size_t count = check.actual->count, next = 0, shown = 0;
    FrameVerdict *verdicts = memory_alloc(count, sizeof *verdicts);
    Baseline baseline = {0};
    for (size_t i = 0; i < count; i++) {
        HashedFrame frame = check.actual->items[i];
        const HashedFrame *wanted = take_frame(check.expected, &next, frame.ms);
        verdicts[i] = (FrameVerdict){frame.ms, !wanted || wanted->hash != frame.hash};
        if (!verdicts[i].changed || shown == SHOWN_FRAMES) continue;
        if (!shown++) open_baseline(&baseline, &check);
        show_frame(&check, &baseline, i, wanted, report, outcome);
    }
    if (count != check.expected->count)
        outcome_say(outcome, arena_format(&outcome->arena, "hashes: expected %zu frames, found %zu",
                                          check.expected->count, count));
    bool changed = outcome_judge_frames(outcome, "hashes: ", verdicts, count);
    drawing_close(&baseline.film);
    subject_close(&baseline.subject);
    memory_free(verdicts);
    return changed || count != check.expected->count;
}
