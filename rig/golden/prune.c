#include "rig/golden/prune.h"

OutputFolder *golden_list_open(const char *folder)
{
    return output_folder_open(folder, ".notch-goldens", NULL);
}

void golden_list_add(OutputFolder *list, const GoldenFolder *folder, const Outcome *outcomes)
{
    Arena arena = {0};
    for (size_t i = 0; i < folder->cases.count; i++) {
        const Case *of = &folder->cases.items[i];
        if (outcomes[i].verdict > VERDICT_UPDATED) continue;
        output_folder_vouch(list, golden_path(&arena, "", of, IMAGE_ENDING));
        if (of->golden.hashes)
            output_folder_vouch(list, golden_path(&arena, "", of, HASHES_ENDING));
    }
    arena_free(&arena);
}

bool golden_check_prunable(const GoldenFolder *folder, Error *error)
{
    for (size_t i = 0; i < folder->cases.count && folder->unused.count; i++)
        if (folder->cases.items[i].fault)
            return error_set(error,
                             "nothing was pruned, since a case in error may use those files: %s",
                             folder->cases.items[i].fault);
    return true;
}

void golden_prune(OutputFolder *list, const GoldenFolder *folder)
{
    for (size_t i = 0; i < folder->unused.count; i++) {
        Unused *at = &folder->unused.items[i];
        at->fate = output_folder_retire(list, at->name) ? UNUSED_PRUNED : UNUSED_KEPT;
    }
}
