#include "rig/golden/check.h"

#include <stdatomic.h>
#include <string.h>

#include "platform/os/files.h"
#include "platform/os/output.h"
#include "platform/os/system.h"
#include "platform/os/threads.h"
#include "raster/base/utf8.h"
#include "rig/cli/shell.h"
#include "rig/golden/film_check.h"
#include "rig/golden/old_crop.h"
#include "rig/image/png.h"
#include "rig/image/png_match.h"
#include "rig/render/probe.h"

typedef struct {
    const GoldenFolder *folder;
    CheckOptions options;
    Outcome *outcomes;
    atomic_bool cannot_write;
    Error *write_error; /* the first */
    CaseKit *kits;      /* one for each thread */
} CheckRun;

/* One case, while it is checked. */
typedef struct {
    CheckRun *run;
    const Case *of;
    Outcome *outcome;
    Arena arena;
    const char *image_path, *hashes_path;
    Buffer image_file;
    Subject subject;
    Drawing drawing;
    CropShift shift; /* to the golden's crop, if that is another */
    HashedFrames frames;
    bool crop_changed, probe_failed, image_changed, frames_changed;
    Error error;
} Check;

static bool check_probes(Check *check)
{
    const GoldenCase *golden = &check->of->golden;
    for (size_t i = 0; i < golden->probes.count; i++) {
        const GoldenProbe *probe = &golden->probes.items[i];
        Color found;
        if (!drawing_probe(&check->drawing, probe, &found, &check->error))
            return error_prefix(&check->error, "probes.%.80s", probe->key);
        if (probe_matches(found, probe->color)) continue;
        check->probe_failed = true;
        outcome_say(check->outcome,
                    arena_format(&check->arena, "probe %s: expected %s, found %s", probe->key,
                                 color_text(probe->color).text, color_text(found).text));
    }
    return true;
}

/* A golden is no input while it may be updated. Reading it again only tells what is wrong. */
static bool read_golden(Check *check, const char *path, size_t most_bytes, Buffer *file)
{
    return file_peek(path, most_bytes, file) || (file_info(path).kind != FILE_MISSING &&
                                                 file_read(path, most_bytes, file, &check->error));
}

/* A golden that is missing is a finding. So is one that cannot be read, if it will be replaced. */
static bool excuse_unread(Check *check, const char *path)
{
    FileKind kind = file_info(path).kind;
    bool update = check->run->options.update;
    if (kind == FILE_MISSING)
        outcome_say(check->outcome,
                    arena_format(&check->arena,
                                 update ? "%s is new" : "no golden: --update writes %s", path));
    else if (update)
        outcome_say(check->outcome, check->error.text);
    return kind == FILE_MISSING || update;
}

static void compare_image(Check *check, const Image *expected, const Drawing *drawing)
{
    Outcome *outcome = check->outcome;
    outcome->difference = difference_measure(expected, &drawing->image, 0);
    bool differs = !difference_is_none(&outcome->difference);
    if (differs && outcome->compared)
        outcome_say(outcome, difference_text(&check->arena, &outcome->difference));
    if (outcome->difference.count) drawing_blame(drawing, expected, &outcome->difference, outcome);
    check->image_changed = differs || check->crop_changed;
    /* If only the crop has changed, that is what there is to see. */
    const Image *actual = differs ? &drawing->image : &check->drawing.image;
    if (check->image_changed || check->probe_failed)
        report_show(
            check->run->options.report, outcome, (Exhibit){-1, -1, outcome->difference},
            (Side){outcome->compared && check->image_changed ? expected : NULL, &check->image_file},
            (Side){actual});
}

static bool compare_in_old_crop(Check *check, const Image *expected)
{
    const Image *own = &check->drawing.image;
    int moments = (int)check->drawing.times.count;
    outcome_say(
        check->outcome,
        arena_format(&check->arena,
                     "the crop to %s was %dx%d and is now %dx%d; the golden's own area is compared",
                     check->of->golden.options.crop, expected->width / moments, expected->height,
                     own->width / moments, own->height));
    Drawing held;
    bool ok = drawing_open(&held, &check->subject, check->shift, NULL, &check->error);
    if (ok) compare_image(check, expected, &held);
    drawing_close(&held);
    return ok;
}

static bool decode_and_compare(Check *check, bool has_file)
{
    const Buffer *file = &check->image_file;
    const Image *own = &check->drawing.image;
    Image expected = {0};
    bool was_read = check->outcome->compared =
        has_file && (png_decode(file->bytes, file->length, &expected, &check->error) ||
                     error_prefix(&check->error, "%s", check->image_path));
    bool ok = was_read || excuse_unread(check, check->image_path);
    check->crop_changed = was_read &&
                          (expected.width != own->width || expected.height != own->height) &&
                          old_crop_find(&check->subject, &check->drawing, &expected, &check->shift);
    if (check->crop_changed)
        ok = compare_in_old_crop(check, &expected);
    else if (ok)
        compare_image(check, &expected, &check->drawing);
    image_free(&expected);
    return ok;
}

static bool check_image(Check *check)
{
    const Image *own = &check->drawing.image;
    bool has_file = read_golden(check, check->image_path, PNG_MOST_FILE_BYTES, &check->image_file);
    if (!has_file || !png_matches(&check->image_file, own))
        return decode_and_compare(check, has_file);
    check->outcome->compared = true;
    compare_image(check, own, &check->drawing);
    return true;
}

static bool take_frames(Check *check, CropShift shift, Drawing *film)
{
    check->frames.count = 0;
    return drawing_open_film(film, &check->subject, shift, &check->error) &&
           frames_take(film->render, check->run->options.jobs, &check->frames, &check->error);
}

static bool check_frames(Check *check)
{
    const char *path = check->hashes_path;
    const CheckOptions *options = &check->run->options;
    Drawing film;
    Buffer text = {0};
    HashedFrames expected = {0};
    bool ok = take_frames(check, check->shift, &film);
    bool was_read = ok && read_golden(check, path, CAP_FILE_BYTES, &text) &&
                    (frames_parse(buffer_text(&text), &expected) ||
                     error_set(&check->error, "%s: expected lines of MS, a tab and a hash", path));
    FilmCheck both = {check->of, &options->setup, &film, &expected, &check->frames};
    check->frames_changed =
        !was_read || film_check(both, options->report, check->outcome) || check->crop_changed;
    drawing_close(&film);
    ok = ok && (was_read || excuse_unread(check, path));
    if (ok && check->crop_changed && options->update)
        ok = take_frames(check, (CropShift){0}, &film);
    drawing_close(&film);
    memory_free(expected.items);
    buffer_free(&text);
    return ok;
}

static void name_elements(Check *check)
{
    enum { MOST_SAID = 8 };
    const Lines *names = &check->outcome->elements;
    const char *line = "changed:";
    for (size_t i = 0; i < names->count && i < MOST_SAID; i++)
        line = arena_format(&check->arena, "%s%s %s", line, i ? "," : "", names->items[i]);
    if (names->count > MOST_SAID)
        line = arena_format(&check->arena, "%s and %zu more", line, names->count - MOST_SAID);
    if (names->count) outcome_say(check->outcome, line);
}

/* Whatever lies beside a case under its name and in a golden's format is its golden, even if
 * another tool has compressed it, or it is damaged. */
static bool is_golden(const void *context, const char *path)
{
    (void)context;
    Buffer file = {0};
    bool is_ours = file_peek(path, PNG_MOST_FILE_BYTES, &file) &&
                   (!file.length ||
                    (text_ends_with(path, IMAGE_ENDING) ? png_recognise(file.bytes, file.length)
                                                        : frames_are_listed_in(file.bytes)));
    buffer_free(&file);
    return is_ours;
}

static void write_golden(const Check *check, const char *path, Buffer *bytes)
{
    Error error;
    if (!(output_claim(path, is_golden, NULL, &error) &&
          output_whole_file(path, bytes->bytes, bytes->length, &error)) &&
        !atomic_exchange(&check->run->cannot_write, true))
        *check->run->write_error = error;
    buffer_free(bytes);
}

static void write_goldens(const Check *check)
{
    const Image *image = &check->drawing.image;
    Buffer bytes = {0};
    if (check->image_changed) {
        png_encode_rgba(&bytes, image->rgba, image->width, image->height);
        write_golden(check, check->image_path, &bytes);
    }
    if (check->frames_changed) {
        frames_add_text(&bytes, &check->frames);
        write_golden(check, check->hashes_path, &bytes);
    }
}

static Verdict judge(Check *check, CaseKit *kit)
{
    const CheckOptions *options = &check->run->options;
    Outcome *outcome = check->outcome;
    if (!subject_open(&check->subject, check->of, &options->setup, kit, &check->error) ||
        !drawing_open(&check->drawing, &check->subject, (CropShift){0}, kit_renderer(kit),
                      &check->error) ||
        !check_probes(check) || !check_image(check) ||
        (check->of->golden.hashes && !check_frames(check)))
        return VERDICT_ERROR;
    if (!outcome->findings.count) return VERDICT_PASSED;
    name_elements(check);
    if (check->probe_failed) {
        if (options->update)
            outcome_say(outcome, "nothing was written: only you can change a probe");
        return VERDICT_FAILED;
    }
    if (options->update) {
        write_goldens(check);
        return VERDICT_UPDATED;
    }
    outcome->accept =
        arena_format(&outcome->arena, " --only %s", shell_word(&check->arena, outcome->name));
    return VERDICT_FAILED;
}

static void check_case(void *context, int worker, size_t index)
{
    CheckRun *run = context;
    const Case *of = &run->folder->cases.items[index];
    Outcome *outcome = &run->outcomes[index];
    *outcome = (Outcome){of->name, of->path, of->golden.note};
    if (atomic_load(&run->cannot_write)) return;

    int64_t start_us = clock_steady_us();
    Check check = {run, of, outcome};
    check.image_path = golden_path(&check.arena, run->folder->path, of, IMAGE_ENDING);
    check.hashes_path = golden_path(&check.arena, run->folder->path, of, HASHES_ENDING);
    if (of->fault) {
        error_set(&check.error, "%s", of->fault);
        outcome_fail(outcome, &check.error);
    } else if ((outcome->verdict = judge(&check, &run->kits[worker])) == VERDICT_ERROR) {
        if (of->name != of->file_name) error_prefix(&check.error, "%s", path_name(of->name));
        error_prefix(&check.error, "%s", of->path);
        outcome_fail(outcome, &check.error);
    }
    outcome->took_us = clock_steady_us() - start_us;

    drawing_close(&check.drawing);
    subject_close(&check.subject);
    buffer_free(&check.image_file);
    memory_free(check.frames.items);
    arena_free(&check.arena);
}

bool golden_check_all(const GoldenFolder *folder, CheckOptions options, Outcome *outcomes,
                      Error *error)
{
    CheckRun run = {folder, options, outcomes, false, error};
    /* Threads that no case needs go to hashing. */
    run.options.jobs = maxi(1, options.jobs / (int)max64(1, (int64_t)folder->cases.count));
    run.kits = memory_alloc((size_t)options.jobs, sizeof *run.kits);
    parallel_for(folder->cases.count, options.jobs, check_case, &run);
    for (int i = 0; i < options.jobs; i++) kit_free(&run.kits[i]);
    memory_free(run.kits);
    return !atomic_load(&run.cannot_write);
}
