#include "platform/os/files.h"
#include "platform/os/inputs.h"
#include "platform/os/output_batch.h"
#include "rig/cli/shell.h"
#include "rig/golden/check.h"
#include "rig/golden/choice.h"
#include "rig/golden/prune.h"
#include "rig/render/design_file.h"
#include "rig/render/fonts.h"
#include "rig/review/results.h"

typedef struct {
    bool update, prune;
    DesignNames design;
    Choice choice;
    ResultOptions results;
    RunOptions run;
} GoldenOptions;

static const Field pattern_item = {.kind = FIELD_STRING, .size = sizeof(const char *)};

static const Field fields[] = {
    {FIELD("update", GoldenOptions, update, FIELD_BOOL),
     .help = "write the goldens that are missing or have changed"},
    {FIELD("prune", GoldenOptions, prune, FIELD_BOOL), .help = "remove goldens that have no case"},
    {DESIGN_OPTION(GoldenOptions), .help = "show what this design would change"},
    {FIELD("only", GoldenOptions, choice.patterns, FIELD_LIST), .item = &pattern_item,
     .value_name = "GLOB", .help = "run the cases whose names match; may be repeated"},
};

static const Table table = {FIELDS(fields)};

static bool check_usage(Arena *arena, const GoldenOptions *options, const char *folder,
                        Error *error)
{
    if (file_info(folder).kind == FILE_REGULAR)
        return error_set(error, "%s is not a folder; for one case: notch golden %s --only %s",
                         folder, path_folder(arena, folder), path_name(folder));
    if (options->update && options->design.count)
        return error_set(error, "--update would write goldens that fail without --design; "
                                "name the design in the cases instead");
    return results_check_options(&options->results, folder, error);
}

static bool choose_cases(Arena *arena, const GoldenOptions *options, GoldenFolder *folder,
                         Error *error)
{
    if (!folder->cases.count && !(options->prune && folder->unused.count))
        return error_set(
            error, "%s: no cases here; a case is NAME.json, such as {\"input\": \"state.json\"}",
            folder->path);
    Choice choice = options->choice;
    choice.shard_index = (size_t)options->run.shard.index;
    choice.shard_count = (size_t)maxi(options->run.shard.count, 1);
    choice.takes_unused = options->prune;
    return (!options->prune || golden_check_prunable(folder, error)) &&
           choice_apply(arena, &choice, folder, error);
}

static const char *update_command(Arena *arena, const char *folder, const FontOptions *fonts)
{
    const char *command =
        arena_format(arena, "notch golden %s --update", shell_path(arena, folder));
    for (size_t i = 0; i < fonts->fallback.count; i++)
        command = arena_format(arena, "%s --font %s", command,
                               shell_word(arena, fonts->fallback.items[i]));
    for (size_t i = 0; i < fonts->text.count; i++)
        command = arena_format(arena, "%s --text-font %s", command,
                               shell_word(arena, fonts->text.items[i]));
    return command;
}

static Review review_of(Arena *arena, const GoldenOptions *options, const GoldenFolder *folder)
{
    return (Review){
        .title = folder->path,
        .sides = {"Golden", options->design.count ? "With --design" : "Now"},
        .accept_start = update_command(arena, folder->path, &options->run.fonts),
        .accept_joint = "",
        .accept_note =
            options->design.count
                ? "These goldens do not have --design. Name that design in the case, and then:"
                : NULL,
        .advice = "--update never changes a probe: edit the case.",
        .outcomes = {ARENA_NEW(arena, Outcome, folder->cases.count), folder->cases.count},
        .unused = {folder->unused.items, folder->unused.count}};
}

static bool check_cases(const GoldenOptions *options, const GoldenFolder *folder, Report *report,
                        Outcome *outcomes, Error *error)
{
    const RunOptions *shared = &options->run;
    cJSON *overrides;
    Design *design = design_load_keeping(NULL, options->design, (Overrides){0}, &overrides, error);
    FontOptions named = shared->fonts;
    named.no_system = true;
    FontLibrary *fonts = design ? font_library_open(&named, error) : NULL;
    bool ok = fonts != NULL;
    if (ok) {
        CaseSetup setup = {options->design.count ? overrides : NULL, design,
                           font_library_shaper(fonts)};
        ok = golden_check_all(
            folder, (CheckOptions){setup, options->update, report, run_options_jobs(shared)},
            outcomes, error);
    }
    fonts_close(fonts);
    design_free(design);
    cJSON_Delete(overrides);
    return ok;
}

/* Now that they are updated, the goldens are inputs to all else that is written. */
static void note_goldens(Arena *arena, const Cases *cases, const char *folder)
{
    for (size_t i = 0; i < cases->count; i++) {
        const Case *at = &cases->items[i];
        inputs_note(golden_path(arena, folder, at, IMAGE_ENDING));
        if (at->golden.hashes) inputs_note(golden_path(arena, folder, at, HASHES_ENDING));
    }
}

/* All that a run writes and removes, it does together or not at all. */
static bool check_and_write(Arena *arena, const GoldenOptions *options, const GoldenFolder *folder,
                            const Review *review, Error *error)
{
    const ResultOptions *results = &options->results;
    Report *report;
    OutputFolder *list = options->update || options->prune ? golden_list_open(folder->path) : NULL;
    output_batch_begin();
    bool ok = report_open(results->report, &report, error) &&
              check_cases(options, folder, report, review->outcomes.items, error);
    if (ok && options->update) golden_list_add(list, folder, review->outcomes.items);
    if (ok && options->prune) golden_prune(list, folder);
    if (ok && *results->junit) note_goldens(arena, &folder->all, folder->path);
    ok = ok && (!list || output_folder_finish(list, STALE_FILES_STAY, error)) &&
         report_finish(report, review, error) &&
         (!*results->junit || results_write_junit(review, "golden", results->junit, error));
    ok = output_batch_end(ok, error);
    report_close(report);
    output_folder_close(list);
    return ok;
}

static ExitCode run(const Invocation *call, Error *error)
{
    const GoldenOptions *options = call->options;
    Arena *arena = call->arena;
    const char *path = call->operand_count ? call->operands[0] : "golden";
    if (!call->operand_count && file_info(path).kind == FILE_MISSING)
        return exit_for(error_set(error, "there is no golden/ here; name the folder of cases"));
    GoldenFolder folder = {0};
    ExitCode code = EXIT_BAD_INPUT;
    if (check_usage(arena, options, path, error) &&
        golden_folder_read(arena, path, &folder, error) &&
        choose_cases(arena, options, &folder, error)) {
        Review review = review_of(arena, options, &folder);
        if (check_and_write(arena, options, &folder, &review, error))
            code = results_print(&review, &options->results, error);
        review_free(&review);
    }
    golden_folder_free(&folder);
    return code;
}

const Command command_golden = {
    .name = "golden",
    .section = SECTION_DESIGN,
    .rank = 40,
    .operands = "[DIR]",
    .summary = "Check that cases still draw as their saved pictures.",
    .details =
        "A case is NAME.json in DIR (default: golden) or below it, beside NAME.png. It\n"
        "has an \"input\", drawing options as keys, and perhaps \"probes\" and \"hashes\":\n"
        "\n"
        "  { \"input\": \"failed.json\", \"scale\": 4, \"crop\": \"tab\",\n"
        "    \"probes\": { \"tab.run[0]\": \"#EE9292\" } }\n"
        "\n"
        "With \"at\" a list, the picture is a strip of those moments. The input may be JSON\n"
        "in place. A list of inputs, or a \"sweep\" as in a round, makes a case of each\n"
        "combination, with its goldens in NAME/. Installed fonts are never used.\n"
        "Exits 1 if a case fails or has no golden, and 2 on bad input.",
    .example = "notch golden --report build/report\n"
               "notch golden --only 'tab-*' --update",
    .most_operands = 1,
    .options_bytes = sizeof(GoldenOptions),
    .sets = {{.table = &table},
             {.table = &result_options_table, .offset = offsetof(GoldenOptions, results)},
             {.table = &run_options_table, .offset = offsetof(GoldenOptions, run)}},
    .run = run,
};
