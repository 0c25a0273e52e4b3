#include "rig/round/job.h"

#include "platform/os/files.h"
#include "platform/os/inputs.h"
#include "platform/os/output.h"
#include "platform/os/system.h"
#include "rig/cli/report.h"
#include "rig/image/gif.h"
#include "rig/round/draw/strip.h"
#include "rig/round/layers.h"
#include "rig/round/publish.h"
#include "rig/round/studio/bundle.h"
#include "rig/round/studio/page.h"

static cJSON *variant_json(const RoundJob *job, const RoundGrid *grid, size_t index, Arena *arena)
{
    const Cell *cells = grid_cell(grid, index, 0);
    const char *stem = path_join(arena, job->folder, cells->variant->name);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", cells->variant->name);
    cJSON_AddStringToObject(json, "note", cells->variant->note);
    cJSON_AddStringToObject(json, "gif", arena_format(arena, "%s" GIF_SUFFIX, stem));
    cJSON_AddStringToObject(json, "strip", arena_format(arena, "%s" STRIP_SUFFIX, stem));
    json_put(json, "changes", cJSON_Duplicate(cells->changes, true));
    cJSON *all = cJSON_AddArrayToObject(json, "findings");
    for (size_t view = 0; view < grid->round->views.count; view++) {
        cJSON *findings = findings_json(&cells[view].findings);
        while (findings->child) cJSON_AddItemToArray(all, cJSON_DetachItemFromArray(findings, 0));
        cJSON_Delete(findings);
    }
    return json;
}

static void print_result(const RoundJob *job, const RoundGrid *grid, Arena *arena)
{
    const char *page = path_join(arena, job->folder, ROUND_PAGE);
    size_t count = grid->round->variants.count, frames = timing_frame_count(grid->timing);
    if (job->json) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "title", grid->round->title);
        cJSON_AddStringToObject(json, "page", page);
        cJSON_AddNumberToObject(json, "frames", (double)frames);
        cJSON *variants = cJSON_AddArrayToObject(json, "variants");
        for (size_t i = 0; i < count; i++)
            cJSON_AddItemToArray(variants, variant_json(job, grid, i, arena));
        print_json(json);
        return;
    }
    size_t findings = 0;
    for (size_t i = 0; i < count; i++) findings += grid_finding_count(grid, i);
    print_line("%s: %zu variant%s, %zu frame%s, %zu lint finding%s", page, count,
               count == 1 ? "" : "s", frames, frames == 1 ? "" : "s", findings,
               findings == 1 ? "" : "s");
}

/* Then leaves the processor to the browser for a moment. */
static bool tell_page(const RoundJob *job, RoundPage *page, Error *error)
{
    enum { HEAD_START_US = 250000 };
    Arena arena = {0};
    int64_t until_us = clock_steady_us() + (page->stamp ? HEAD_START_US : 0);
    page->stamp = max64(clock_wall_ms(), page->stamp + 1);
    bool ok = page_write_status(path_join(&arena, job->folder, PAGE_STATUS_FILE),
                                page->bundle.bytes, page->stamp, NULL, error);
    arena_free(&arena);
    while (clock_steady_us() < until_us && !inputs_are_stale()) sleep_us(WATCH_LOOK_US);
    return ok;
}

static RoundResult draw_and_publish(const RoundJob *job, RoundGrid *grid, RoundPage *watched,
                                    Error *error)
{
    OutputFolder *folder = round_folder_open(job->folder);
    RoundPage own = {0}, *page = watched ? watched : &own;
    bool is_allowed = round_claim(grid->round, folder, error);
    bool ok = is_allowed && strips_check(grid, error) && bundle_pack(&page->bundle, grid, error) &&
              (!watched || tell_page(job, page, error));
    if (ok && watched && !watched->must_finish) grid->is_unwanted = inputs_are_stale;
    if (ok) grid_study(grid);
    ok = ok && round_publish(grid, folder, page->bundle.bytes, page->stamp, error);
    output_folder_close(folder);
    buffer_free(&own.bundle);
    if (!ok && grid_is_unwanted(grid)) return ROUND_OUTDATED;
    return ok ? ROUND_DRAWN : is_allowed ? ROUND_FAILED : ROUND_REFUSED;
}

/* What an earlier --watch left for its page. */
static void remove_status(const RoundJob *job, Arena *arena)
{
    Error kept;
    const char *path = path_join(arena, job->folder, PAGE_STATUS_FILE);
    if (output_claim(path, output_starts_with, PAGE_STATUS_START, &kept)) file_remove(path);
}

/* A state or a scenario stands for a round of one variant. */
static cJSON *read_round_file(const char *path, Error *error)
{
    cJSON *json = file_read_json(path, error);
    bool is_input = json_member(json, "events") || (json && json->child && state_recognise(json));
    if (!is_input || json_member(json, "variants") || json_member(json, "sweep")) return json;
    cJSON *round = cJSON_CreateObject();
    json_put(round, "input", json);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(round, "variants"), cJSON_CreateObject());
    return round;
}

RoundResult round_render(const RoundJob *job, RoundPage *watched, Error *error)
{
    Arena arena = {0};
    Round round;
    RoundGrid grid = {0};
    cJSON *json = read_round_file(job->path, error);
    bool ok = json && round_read(&arena, json, job->path, job->command_line, &round, error) &&
              grid_open(&grid, &round, job->fonts, job->jobs, error);
    RoundResult result = ok ? draw_and_publish(job, &grid, watched, error) : ROUND_FAILED;
    if (result == ROUND_DRAWN) {
        if (!watched) remove_status(job, &arena);
        if (grid.timing.fps > GIF_MOST_FPS)
            report("the GIFs play at %d fps, which is all that browsers allow", GIF_MOST_FPS);
        print_result(job, &grid, &arena);
    }
    grid_close(&grid);
    cJSON_Delete(json);
    arena_free(&arena);
    return result;
}

static bool print_variant(const Round *round, const char *name, Error *error)
{
    const Variant *variant = round_find_variant(round, name, error);
    InputFile input = {0};
    if (variant && !view_read_input(round, round->views.items, &input, error)) {
        input_free(&input);
        return false;
    }
    cJSON *overrides = NULL;
    Layers layers = {round, NULL, variant, input.scenario.design};
    Design *design = variant ? layers_design(layers, &overrides, error) : NULL;
    input_free(&input);
    if (!design) return error_prefix(error, "%s", file_label(round->path));
    design_free(design);
    print_json(overrides);
    return true;
}

bool round_pick(const RoundJob *job, const char *name, Error *error)
{
    Arena arena = {0};
    Round round;
    cJSON *json = read_round_file(job->path, error);
    bool ok = json && round_read(&arena, json, job->path, job->command_line, &round, error) &&
              print_variant(&round, name, error);
    cJSON_Delete(json);
    arena_free(&arena);
    return ok;
}
