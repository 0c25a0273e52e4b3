#include "rig/golden/folder.h"

#include <stdlib.h>
#include <string.h>

#include "platform/os/files.h"
#include "platform/os/inputs.h"
#include "raster/base/utf8.h"
#include "rig/render/backdrop.h"
#include "rig/review/tree.h"

const char *golden_path(Arena *arena, const char *folder, const Case *of, const char *ending)
{
    return path_join(arena, folder, arena_format(arena, "%s%s", of->name, ending));
}

static const char *ending_of(const char *name)
{
    const char *dot = strrchr(path_name(name), '.');
    return dot ? dot : "";
}

static const char *stem_of(Arena *arena, const char *name)
{
    return arena_text_n(arena, name, strlen(name) - strlen(ending_of(name)));
}

static void add_faulty(Arena *arena, Cases *cases, Case file, const Error *error)
{
    file.fault = arena_text(arena, error->text);
    file.golden = (GoldenCase){.note = ""};
    cases_add(cases, &file);
}

/* A state that has a case's keys goes in `doubtful`. */
static void read_file(Arena *arena, const Table *table, const char *name, GoldenFolder *folder,
                      Cases *doubtful)
{
    Error error;
    Reader reader = {.arena = arena, .error = &error};
    const char *stem = stem_of(arena, name);
    Case file = {stem, stem, path_join(arena, folder->path, name)};
    cJSON *json = file_read_json(file.path, &error);
    if (!json) {
        add_faulty(arena, &folder->all, file, &error);
    } else if (golden_is_material(json)) {
        const char *key = golden_stray_key(table, json);
        error_set(&error,
                  "%s: \"%.80s\" is a case's key, but \"input\" is missing; a case holds its state "
                  "there, as in {\"input\": {\"sessions\": [...]}}",
                  file.path, key ? key : "");
        if (key) add_faulty(arena, doubtful, file, &error);
        cJSON_Delete(json);
    } else {
        cJSON_AddItemToArray(folder->trees, json);
        if (golden_case_read(&reader, table, json, &file.golden) &&
            matrix_expand(&reader, table, &file, &folder->all))
            return;
        error_prefix(&error, "%s", file.path);
        add_faulty(arena, &folder->all, file, &error);
    }
}

static bool is_an_input(const Cases *cases, const char *path)
{
    uint64_t identity = file_info(path).identity;
    for (size_t i = 0; i < cases->count; i++) {
        const char *input = cases->items[i].input_path;
        if (input && file_info(input).identity == identity) return true;
    }
    return false;
}

static void read_cases(Arena *arena, FileNames names, GoldenFolder *folder)
{
    const Table *table = golden_case_table(arena);
    Cases doubtful = {0};
    for (size_t i = 0; i < names.count; i++)
        if (text_equal_any_case(ending_of(names.items[i]), ".json"))
            read_file(arena, table, names.items[i], folder, &doubtful);
    for (size_t i = 0; i < doubtful.count; i++)
        if (!is_an_input(&folder->all, doubtful.items[i].path))
            cases_add(&folder->all, &doubtful.items[i]);
    memory_free(doubtful.items);
}

/* Also those of cases that will not be run. */
static void note_inputs(const Case *of)
{
    const DrawOptions *options = &of->golden.options;
    if (of->input_path) inputs_note(of->input_path);
    if (of->fault) return;
    if (backdrop_is_file(options->backdrop)) inputs_note(options->backdrop);
    for (size_t i = 0; i < options->design.count; i++) inputs_note(options->design.items[i]);
}

static int compare_cases(const void *left, const void *right)
{
    return strcmp((*(Case *const *)left)->name, (*(Case *const *)right)->name);
}

static Case **sorted_by_name(Arena *arena, const Cases *cases)
{
    Case **sorted = ARENA_NEW(arena, Case *, cases->count);
    for (size_t i = 0; i < cases->count; i++) sorted[i] = &cases->items[i];
    qsort((void *)sorted, cases->count, sizeof(Case *), compare_cases);
    return sorted;
}

static void find_twins(Arena *arena, Case **sorted, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        Case *a = sorted[i - 1], *b = sorted[i];
        if (text_equal(a->name, b->name))
            a->fault = b->fault = arena_format(
                arena, "%s and %s both have the golden %s" IMAGE_ENDING, a->path, b->path, a->name);
    }
}

static void find_unused(Arena *arena, FileNames names, Case **sorted, GoldenFolder *folder)
{
    folder->unused.items = ARENA_NEW(arena, Unused, names.count);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i], *path = path_join(arena, folder->path, name);
        bool is_image = text_equal(ending_of(name), IMAGE_ENDING);
        if (!is_image && !text_equal(ending_of(name), HASHES_ENDING)) continue;
        const Case *wanted = &(Case){stem_of(arena, name)};
        Case *const *user =
            (Case *const *)bsearch((const void *)&wanted, (void *)sorted, folder->all.count,
                                   sizeof(Case *), compare_cases);
        bool is_used = user && (is_image || (*user)->fault || (*user)->golden.hashes);
        if (!is_used && !inputs_include(path))
            folder->unused.items[folder->unused.count++] = (Unused){name, path};
    }
}

bool golden_folder_read(Arena *arena, const char *path, GoldenFolder *folder, Error *error)
{
    *folder = (GoldenFolder){path, .trees = cJSON_CreateArray()};
    FileNames names;
    if (!tree_list(arena, path, &names, error)) return false;
    read_cases(arena, names, folder);
    for (size_t i = 0; i < folder->all.count; i++) note_inputs(&folder->all.items[i]);
    Case **sorted = sorted_by_name(arena, &folder->all);
    find_twins(arena, sorted, folder->all.count);
    find_unused(arena, names, sorted, folder);
    folder->cases.items = folder->all.items;
    folder->cases.count = folder->all.count;
    return true;
}

void golden_folder_free(GoldenFolder *folder)
{
    memory_free(folder->all.items);
    cJSON_Delete(folder->trees);
}
