#include "rig/round/publish.h"

#include "platform/os/output.h"
#include "platform/os/output_batch.h"
#include "platform/os/tasks.h"
#include "rig/image/gif.h"
#include "rig/round/curves_table.h"
#include "rig/round/draw/curves.h"
#include "rig/round/draw/sheet.h"
#include "rig/round/draw/strip.h"
#include "rig/round/draw/viewer.h"
#include "rig/round/studio/page.h"

typedef struct {
    const RoundGrid *grid;
    OutputFolder *folder;
    StripMoments moments;
} RoundOutput;

/* Writes the file at `path`: a variant's, or one of the whole round. */
typedef bool RoundWriter(const RoundOutput *output, size_t variant, const char *path, Error *error);

static bool check_size(const Montage *montage, const char *path, Error *error)
{
    return canvas_check(montage->width, montage->height, error) || error_prefix(error, "%s", path);
}

/* Both free the montage. */
static bool write_png(Montage montage, const char *path, Error *error)
{
    bool ok = check_size(&montage, path, error) && montage_write_png(&montage, path, error);
    montage_free(&montage);
    return ok;
}

static bool write_gif(Montage montage, const RoundGrid *grid, int jobs, const char *path,
                      Error *error)
{
    /* Each of a GIF's threads holds three bytes a pixel. */
    enum { MOST_PIXELS_AT_ONCE = 1 << 26 };
    montage.is_unwanted = grid->is_unwanted;
    Film film = montage_film(&montage);
    while (jobs > 1 && (int64_t)jobs * film.width * film.height > MOST_PIXELS_AT_ONCE) jobs--;
    bool ok = check_size(&montage, path, error) &&
              gif_write((Recording){&film, grid->timing, jobs, path}, error);
    montage_free(&montage);
    return ok;
}

static bool write_moving_sheet(const RoundOutput *output, size_t variant, const char *path,
                               Error *error)
{
    (void)variant;
    const RoundGrid *grid = output->grid;
    return write_gif(sheet_compose(grid, true), grid, grid->jobs, path, error);
}

static bool write_still_sheet(const RoundOutput *output, size_t variant, const char *path,
                              Error *error)
{
    (void)variant;
    return write_png(sheet_compose(output->grid, false), path, error);
}

static bool write_curves(const RoundOutput *output, size_t variant, const char *path, Error *error)
{
    (void)variant;
    return write_png(curves_compose(output->grid), path, error);
}

static bool write_table(const RoundOutput *output, size_t variant, const char *path, Error *error)
{
    (void)variant;
    Buffer table = {0};
    curves_add_table(&table, output->grid);
    bool ok = output_whole_file(path, table.bytes, table.length, error);
    buffer_free(&table);
    return ok;
}

static bool write_solo(const RoundOutput *output, size_t variant, const char *path, Error *error)
{
    const RoundGrid *grid = output->grid;
    int jobs = maxi(1, grid->jobs / (int)grid->round->variants.count);
    return write_gif(solo_compose(grid, variant), grid, jobs, path, error);
}

static bool write_strip(const RoundOutput *output, size_t variant, const char *path, Error *error)
{
    return write_png(strip_compose(output->grid, variant, &output->moments), path, error);
}

static const char *claim(OutputFolder *folder, const char *name, const char *suffix, Error *error)
{
    Arena arena = {0};
    const char *path =
        output_folder_claim(folder, arena_format(&arena, "%s%s", name, suffix), error);
    arena_free(&arena);
    return path;
}

static bool write_file(const RoundOutput *output, RoundWriter *writer, size_t variant,
                       const char *name, const char *suffix, Error *error)
{
    const char *path = claim(output->folder, name, suffix, error);
    return path && writer(output, variant, path, error);
}

static const struct {
    const char *name;
    RoundWriter *writer;
} shared_files[] = {{"sheet.gif", write_moving_sheet},
                    {"sheet.png", write_still_sheet},
                    {"curves.png", write_curves},
                    {"curves.tsv", write_table}};

/* The shared files, each variant's GIF, and each strip. */
static size_t task_count(const RoundGrid *grid)
{
    return COUNT_OF(shared_files) + 2 * grid->round->variants.count;
}

static bool check_wanted(const RoundGrid *grid, Error *error)
{
    return !grid_is_unwanted(grid) || error_set(error, "the round has been saved again");
}

static bool run_task(void *context, size_t index, Error *error)
{
    const RoundOutput *output = context;
    const RoundGrid *grid = output->grid;
    const Variant *variants = grid->round->variants.items;
    if (!check_wanted(grid, error)) return false;
    if (index < COUNT_OF(shared_files))
        return write_file(output, shared_files[index].writer, 0, shared_files[index].name, "",
                          error);
    index -= COUNT_OF(shared_files);
    if (index < grid->round->variants.count)
        return write_file(output, write_solo, index, variants[index].name, GIF_SUFFIX, error);
    index -= grid->round->variants.count;
    return write_file(output, write_strip, index, variants[index].name, STRIP_SUFFIX, error);
}

bool round_claim(const Round *round, OutputFolder *folder, Error *error)
{
    bool ok = claim(folder, ROUND_PAGE, "", error);
    for (size_t i = 0; ok && i < COUNT_OF(shared_files); i++)
        ok = claim(folder, shared_files[i].name, "", error);
    for (size_t i = 0; ok && i < round->variants.count; i++)
        ok = claim(folder, round->variants.items[i].name, GIF_SUFFIX, error) &&
             claim(folder, round->variants.items[i].name, STRIP_SUFFIX, error);
    return ok;
}

bool round_publish(const RoundGrid *grid, OutputFolder *folder, const char *bundle, int64_t stamp,
                   Error *error)
{
    if (!check_wanted(grid, error)) return false;
    RoundOutput output = {grid, folder, strip_moments(grid)};
    output_batch_begin();
    const char *page = claim(folder, ROUND_PAGE, "", error);
    bool ok = page && tasks_run(task_count(grid), grid->jobs, run_task, &output, error) &&
              check_wanted(grid, error) &&
              page_write(page, grid->round->title, bundle, stamp, error) &&
              output_folder_finish(folder, STALE_FILES_GO, error);
    return output_batch_end(ok, error);
}
