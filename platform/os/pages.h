/* pages.h: large blocks of memory that are about to be filled. */
#pragma once
#include <stddef.h>

/* Puts the next few megabytes of the heap in huge pages too. For the start of a short job. */
void pages_prepare_heap(void);

/* Like malloc, but never NULL, and in huge pages where the system has them: a fault for
 * each small page costs more than decoding the pixels that go in it. Release it with free(). */
void *pages_alloc(size_t bytes) __attribute__((returns_nonnull));
