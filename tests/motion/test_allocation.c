/* What steady frames allocate. The linker sends our calls to the heap here; see tests.mk. */
#include <stdlib.h>

#include "tests/motion/improvise.h"

static _Thread_local size_t allocations;

void *__real_malloc(size_t bytes);
void *__real_calloc(size_t count, size_t bytes);
void *__real_realloc(void *block, size_t bytes);

void *__wrap_malloc(size_t bytes)
{
    allocations++;
    return __real_malloc(bytes);
}

void *__wrap_calloc(size_t count, size_t bytes)
{
    allocations++;
    return __real_calloc(count, bytes);
}

void *__wrap_realloc(void *block, size_t bytes)
{
    allocations++;
    return __real_realloc(block, bytes);
}

static size_t allocations_in(Camera *camera, int64_t from_ms, int64_t to_ms)
{
    size_t before = allocations;
    for (int64_t at_ms = from_ms; at_ms < to_ms; at_ms += 37)
        camera_draw(camera, ms_to_us(at_ms), NULL);
    return allocations - before;
}

/* Two minutes after the last event every timer has run out. Ten seconds then show each loop once,
 * and the next 540 frames are steady. */
START_TEST(steady_frames_allocate_nothing)
{
    Improvised *made = improvise((Cue){_i});
    Camera *camera = camera_open(made->render);
    ck_assert_uint_gt(allocations_in(camera, 0, made->scenario.end_ms), 0);
    int64_t settled_ms = made->scenario.end_ms + 120000;
    allocations_in(camera, settled_ms, settled_ms + 10000);
    ck_assert_uint_eq(allocations_in(camera, settled_ms + 10000, settled_ms + 30000), 0);
    camera_close(camera);
    improvised_free(made);
}
END_TEST

Suite *suite_allocation(void)
{
    Suite *suite;
    tcase_add_loop_test(suite_with_case("allocation", &suite), steady_frames_allocate_nothing, 500,
                        512);
    return suite;
}
