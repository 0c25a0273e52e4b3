#include "platform/os/pages.h"

#include "raster/base/memory.h"

void pages_prepare_heap(void)
{
}

void *pages_alloc(size_t bytes)
{
    return memory_resize(NULL, bytes, 1);
}
