/* Looking at a few files fifty times a second costs next to nothing, and unlike notification it
 * also hears of links' targets and of shared drives. */
#include "rig/round/job.h"

#include "platform/os/files.h"
#include "platform/os/inputs.h"
#include "platform/os/output.h"
#include "platform/os/output_batch.h"
#include "platform/os/system.h"
#include "rig/cli/report.h"
#include "rig/round/folder.h"
#include "rig/round/studio/page.h"

enum { SETTLE_US = 20000, LOOKS_PER_STATUS = 50 };

/* An input that never rests still gets its pictures now and then. */
enum { MOST_GIVEN_UP = 16 };

/* Writes the status now and then, so that the page knows that it is live. An editor may save in
 * several steps. */
static bool wait_for_save(const char *status, const RoundPage *page, const char *fault,
                          Error *error)
{
    for (int looks = 0; !inputs_are_stale(); looks++) {
        if (looks % LOOKS_PER_STATUS == 0 &&
            !page_write_status(status, buffer_text(&page->bundle), page->stamp, fault, error))
            return false;
        sleep_us(WATCH_LOOK_US);
    }
    while (inputs_changed()) sleep_us(SETTLE_US);
    inputs_forget();
    return true;
}

/* With no good round to show, a page that waits for one. */
static bool keep_a_page(const RoundJob *job, Error *error)
{
    OutputFolder *folder = round_folder_open(job->folder);
    const char *page = output_folder_claim(folder, ROUND_PAGE, error);
    bool ok = page != NULL;
    if (ok && file_info(page).kind == FILE_MISSING) {
        output_batch_begin();
        ok = output_batch_end(page_write(page, "Waiting for a good round", "", 1, error) &&
                                  output_folder_finish(folder, STALE_FILES_STAY, error),
                              error);
    }
    output_folder_close(folder);
    return ok;
}

bool round_watch(const RoundJob *job, Error *error)
{
    Arena arena = {0};
    const char *status = path_join(&arena, job->folder, PAGE_STATUS_FILE);
    RoundPage page = {0};
    int given_up = 0;
    for (bool is_first = true; output_claim(status, output_starts_with, PAGE_STATUS_START, error);
         is_first = false) {
        Error fault;
        RoundResult result = round_render(job, &page, &fault);
        if (result == ROUND_REFUSED && is_first) {
            *error = fault;
            break;
        }
        bool failed = result != ROUND_DRAWN && result != ROUND_OUTDATED;
        given_up = result == ROUND_OUTDATED ? given_up + 1 : 0;
        page.must_finish = given_up == MOST_GIVEN_UP;
        if (failed) report("%s", fault.text);
        if (result != ROUND_DRAWN && !keep_a_page(job, error)) break;
        fflush(stdout);
        if (is_first) report("watching %s and the files it names; Ctrl-C stops", job->path);
        if (!wait_for_save(status, &page, failed ? fault.text : NULL, error)) break;
    }
    buffer_free(&page.bundle);
    arena_free(&arena);
    return false;
}
