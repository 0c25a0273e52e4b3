#include "platform/os/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "raster/base/memory.h"

enum { HUGE_PAGE_BYTES = 2 << 20, WORTH_A_HUGE_PAGE = 512 << 10 };

/* The heap grows by one block, which then gives back all that follows its first whole huge page. */
void pages_prepare_heap(void)
{
#ifdef __GLIBC__
    enum { BYTES = 8 * HUGE_PAGE_BYTES };
    static char *volatile gap;
    mallopt(M_MMAP_THRESHOLD, BYTES + HUGE_PAGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * BYTES);
    if (!(gap = malloc(BYTES))) return;
    size_t gap_bytes = HUGE_PAGE_BYTES - (uintptr_t)gap % HUGE_PAGE_BYTES;
    madvise(gap + gap_bytes, BYTES - HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    gap = memory_resize(gap, gap_bytes, 1);
#endif
}

void *pages_alloc(size_t bytes)
{
    if (bytes < WORTH_A_HUGE_PAGE) return memory_resize(NULL, bytes, 1);
    bytes = (bytes + HUGE_PAGE_BYTES - 1) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
    void *block = aligned_alloc(HUGE_PAGE_BYTES, bytes);
    if (!block) memory_exhausted();
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}
