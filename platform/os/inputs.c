#include "platform/os/inputs.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "platform/os/files.h"
#include "raster/base/hash.h"
#include "raster/base/utf8.h"

enum { BY_PATH, BY_FILE, INDEX_COUNT, BUCKET_COUNT = 1024 };

typedef struct NotedInput {
    struct NotedInput *next[INDEX_COUNT];
    FileInfo info;
    char path[];
} NotedInput;

/* Each input is in a list of each index. The lists only grow, so threads need no lock. */
static _Atomic(NotedInput *) buckets[INDEX_COUNT][BUCKET_COUNT];
static atomic_bool is_stale;

static void enlist(NotedInput *input, int index, uint64_t hash)
{
    _Atomic(NotedInput *) *bucket = &buckets[index][hash % BUCKET_COUNT];
    while (!atomic_compare_exchange_weak(bucket, &input->next[index], input)) continue;
}

static const NotedInput *first_in(int index, uint64_t hash)
{
    return atomic_load(&buckets[index][hash % BUCKET_COUNT]);
}

/* A file that does not exist yet goes by its name. */
void inputs_note(const char *path)
{
    if (text_equal(path, "-")) path = "/dev/stdin";
    for (const NotedInput *at = first_in(BY_PATH, hash_text(path)); at; at = at->next[BY_PATH])
        if (text_equal(at->path, path)) return;
    NotedInput *input = memory_alloc(1, sizeof *input + strlen(path) + 1);
    input->info = file_info(path);
    memcpy(input->path, path, strlen(path) + 1);
    enlist(input, BY_PATH, hash_text(path));
    enlist(input, BY_FILE, input->info.kind ? input->info.identity : hash_text(path_name(path)));
}

/* The input is looked at again, since another file may have its number by now. */
static bool leads_to(const NotedInput *input, const char *path, FileInfo info)
{
    if (input->info.kind == FILE_MISSING) return path_is_same_place(input->path, path);
    return info.kind == FILE_REGULAR && info.identity == input->info.identity &&
           info.identity == file_info(input->path).identity;
}

bool inputs_include(const char *path)
{
    FileInfo info = file_info(path);
    const uint64_t hashes[] = {info.identity, hash_text(path_name(path))};
    for (size_t i = 0; i < COUNT_OF(hashes); i++)
        for (const NotedInput *at = first_in(BY_FILE, hashes[i]); at; at = at->next[BY_FILE])
            if (leads_to(at, path, info)) return true;
    return false;
}

static bool look(bool remembers)
{
    bool changed = false;
    for (size_t i = 0; i < BUCKET_COUNT; i++) {
        for (NotedInput *input = atomic_load(&buckets[BY_PATH][i]); input;
             input = input->next[BY_PATH]) {
            FileInfo was = input->info, now = file_info(input->path);
            changed |= now.kind != was.kind || now.bytes != was.bytes ||
                       now.modified_ns != was.modified_ns || now.identity != was.identity;
            if (remembers) input->info = now;
        }
    }
    return changed;
}

bool inputs_are_stale(void)
{
    if (!is_stale && look(false)) is_stale = true;
    return is_stale;
}

bool inputs_changed(void)
{
    return look(true);
}

void inputs_forget(void)
{
    is_stale = false;
    for (size_t i = 0; i < BUCKET_COUNT; i++) {
        atomic_store(&buckets[BY_FILE][i], NULL);
        for (NotedInput *input = atomic_exchange(&buckets[BY_PATH][i], NULL), *next; input;
             input = next) {
            next = input->next[BY_PATH];
            free(input);
        }
    }
}
