/* The encoders of PNG frames, APNG frames and stills, read back by libspng and zlib, which check
 * both checksums. */
#include <spng.h>
#include <stdlib.h>
#include <string.h>

#include "raster/base/memory.h"
#include "rig/image/png.h"
#include "rig/image/png/chunks.h"
#include "rig/image/png/delta.h"
#include "rig/image/png/frames.h"
#include "rig/image/png/stream.h"
#include "tests/image/made_up_film.h"
#include "tests/support/suite.h"

/* Round a tile's size, and with runs of many matches. */
static const int sizes[][2] = {{1, 1}, {2, 9}, {63, 8}, {64, 7}, {65, 17}, {700, 30}, {8200, 3}};

static void assert_holds(const Buffer *file, const Surface *picture)
{
    size_t row_bytes = 4 * (size_t)picture->width, bytes = row_bytes * (size_t)picture->height;
    uint8_t *found = memory_alloc(bytes, 1), *wanted = memory_alloc(bytes, 1);
    spng_ctx *decoder = spng_ctx_new(0);
    ck_assert_int_eq(spng_set_png_buffer(decoder, file->bytes, file->length), 0);
    ck_assert_int_eq(spng_decode_image(decoder, found, bytes, SPNG_FMT_RGBA8, 0), 0);
    ck_assert_int_eq(spng_decode_chunks(decoder), 0);
    for (int y = 0; y < picture->height; y++)
        surface_export_row(picture, y, wanted + (size_t)y * row_bytes);
    ck_assert(!memcmp(found, wanted, bytes));
    spng_ctx_free(decoder);
    free(found);
    free(wanted);
}

static Buffer file_of(const PngStream *stream)
{
    Buffer file = {0};
    png_add_start(&file, stream->width, stream->height);
    size_t start = png_begin_chunk(&file, "IDAT");
    png_stream_add(stream, &file);
    png_end_chunk(&file, start);
    png_add_end(&file);
    return file;
}

/* Paints a flat colour, a few colours, stripes or noise, at some alpha. */
static PixelRect scribble(const Surface *picture, uint64_t *seed)
{
    int x0 = random_below(seed, picture->width), y0 = random_below(seed, picture->height);
    PixelRect area = {x0, y0, x0 + 1 + random_below(seed, picture->width - x0),
                      y0 + 1 + random_below(seed, picture->height - y0)};
    int kind = random_below(seed, 4);
    uint32_t alpha = (const uint32_t[]){0, 127, 255, 255}[random_below(seed, 4)];
    uint32_t base = (uint32_t)random_next(seed);
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            uint32_t steps[] = {0, (uint32_t)random_below(seed, 3), (uint32_t)x % 37,
                                (uint32_t)random_next(seed)};
            surface_row(picture, y)[x] = ((base + steps[kind]) & alpha * 0x010101) | alpha << 24;
        }
    }
    return area;
}

/* One that makes every symbol that the pictures use as long as can be. */
static void fit_badly(DeflateCode *code, bool reaches_far)
{
    DeflateTally tally = {0};
    for (int i = 0; i < 29; i++) tally.symbols[100 + i] = UINT64_C(1) << (i + 10);
    for (int i = 0; reaches_far && i < 14; i++) tally.distances[4 + i] = UINT64_C(1) << (i + 10);
    deflate_code_fit(code, &tally, reaches_far);
}

START_TEST(an_updated_stream_is_exact_and_equals_a_fresh_one)
{
    uint64_t seed = (uint64_t)_i;
    DeflateCode code;
    deflate_code_fixed(&code);
    if (_i % 2) fit_badly(&code, false);
    Surface picture = surface_create(sizes[_i / 2][0], sizes[_i / 2][1]);
    PngStream kept = {0}, fresh = {0};
    png_stream_start(&kept, picture.width, picture.height, (DeflateWriter){&code});
    for (int round = 0; round < 60; round++) {
        Damage damage = {0};
        if (round) damage = (Damage){1, {scribble(&picture, &seed)}};
        png_stream_update(&kept, &picture, &damage);
        png_stream_start(&fresh, picture.width, picture.height, (DeflateWriter){&code});
        png_stream_update(&fresh, &picture, &(Damage){1, {surface_bounds(&picture)}});
        Buffer found = file_of(&kept), wanted = file_of(&fresh);
        assert_holds(&found, &picture);
        ck_assert_uint_eq(found.length, wanted.length);
        ck_assert(!memcmp(found.bytes, wanted.bytes, found.length));
        buffer_free(&found);
        buffer_free(&wanted);
    }
    png_stream_free(&kept);
    png_stream_free(&fresh);
    surface_free(&picture);
}
END_TEST

static void assert_delta_holds(const Surface *picture, DeltaFilter filter, const DeflateCode *code)
{
    Buffer file = {0};
    png_add_start(&file, picture->width, picture->height);
    size_t start = png_begin_chunk(&file, "IDAT");
    png_delta_compress(&file, picture, filter, (DeflateWriter){code});
    png_end_chunk(&file, start);
    png_add_end(&file);
    assert_holds(&file, picture);
    buffer_free(&file);
}

static void assert_still_and_delta_hold(const Surface *picture)
{
    Buffer file = {0};
    png_encode(&file, picture);
    assert_holds(&file, picture);
    buffer_free(&file);
    DeflateCode code;
    deflate_code_fixed(&code);
    assert_delta_holds(picture, DELTA_UP, &code);
    fit_badly(&code, true);
    assert_delta_holds(picture, DELTA_PLAIN, &code);
}

/* Rows either side of the farthest match, and pictures of many blocks and windows. */
static const int still_sizes[][2] = {{1, 1},     {1, 32768}, {2, 9},    {65, 17},
                                     {700, 300}, {8191, 9},  {8192, 9}, {32768, 4}};

START_TEST(a_still_and_a_delta_are_exact)
{
    uint64_t seed = (uint64_t)_i;
    Surface picture = surface_create(still_sizes[_i][0], still_sizes[_i][1]);
    for (int round = 0; round < 12; round++) {
        assert_still_and_delta_hold(&picture);
        scribble(&picture, &seed);
    }
    surface_free(&picture);
}
END_TEST

START_TEST(a_still_and_a_delta_hold_a_run_of_every_length)
{
    Surface picture = surface_create(400, 400);
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            surface_row(&picture, y)[x] = 0xFF000000 | (uint32_t)(2 * y + (x > y));
    assert_still_and_delta_hold(&picture);
    for (int y = 0; y < picture.height; y++) memset(surface_row(&picture, y), 0, 4 * (size_t)y);
    assert_still_and_delta_hold(&picture);
    surface_free(&picture);
}
END_TEST

/* Noise cannot be compressed, but its second copy in a row, or in the next, costs next to nothing.
 */
START_TEST(a_still_stores_what_it_repeats_once)
{
    enum { WIDTH = 2000, HEIGHT = 8, NOISE_BYTES = 3 * WIDTH / 2 };
    Surface picture = surface_create(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i += WIDTH / 2) {
        uint64_t seed = 1;
        for (int x = 0; x < WIDTH / 2; x++)
            picture.pixels[i + x] = (uint32_t)random_next(&seed) | 0xFF000000;
    }
    Buffer file = {0};
    png_encode(&file, &picture);
    ck_assert_uint_lt(file.length, 3 * NOISE_BYTES / 2);
    buffer_free(&file);
    surface_free(&picture);
}
END_TEST

enum { FRAMES = 23 };

static bool keep(void *files, size_t index, const Buffer *file, Error *error)
{
    (void)error;
    buffer_add((Buffer *)files + index, file->bytes, file->length);
    return true;
}

START_TEST(frames_are_exact_whatever_the_jobs_shards_and_damage)
{
    MadeUp whole = {(Picture)_i, 150, 44, true}, partial = {(Picture)_i, 150, 44};
    Film film = made_up_film(&whole);
    Recording recording = {.film = &film, .timing = {0, FRAMES * 100, 10, 1}, .jobs = 1};
    Buffer wanted[FRAMES] = {0}, found[FRAMES] = {0};
    Error error;
    ck_assert(png_frames_encode(recording, keep, wanted, &error));
    film = made_up_film(&partial);
    for (size_t i = 0; i < 3; i++) {
        recording.shard = (Shard){i, 3};
        recording.jobs = 1 + 2 * (int)i;
        ck_assert(png_frames_encode(recording, keep, found, &error));
    }
    void *camera = film.open_camera(film.source);
    for (int i = 0; i < FRAMES; i++) {
        assert_holds(&found[i], film.draw(camera, (int64_t)i * 100000, &(Damage){0}));
        ck_assert_uint_eq(found[i].length, wanted[i].length);
        ck_assert(!memcmp(found[i].bytes, wanted[i].bytes, found[i].length));
        buffer_free(&found[i]);
        buffer_free(&wanted[i]);
    }
    film.close_camera(camera);
}
END_TEST

Suite *suite_png_stream(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("png_stream", &suite);
    tcase_add_loop_test(tests, an_updated_stream_is_exact_and_equals_a_fresh_one, 0,
                        2 * COUNT_OF(sizes));
    tcase_add_loop_test(tests, frames_are_exact_whatever_the_jobs_shards_and_damage, 0,
                        PICTURE_EMPTY + 1);
    tcase_add_loop_test(tests, a_still_and_a_delta_are_exact, 0, COUNT_OF(still_sizes));
    tcase_add_test(tests, a_still_and_a_delta_hold_a_run_of_every_length);
    tcase_add_test(tests, a_still_stores_what_it_repeats_once);
    return suite;
}
