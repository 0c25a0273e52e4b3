/* GIFs, read back by giflib and compared with the formula that made their frames. */
#include <stdlib.h>

#include "rig/image/gif.h"
#include "rig/image/gif/palette.h"
#include "tests/image/gif_player.h"
#include "tests/image/made_up_film.h"
#include "tests/support/suite.h"

static const Timing one_second = {.end_ms = 1000, .fps = 50, .speed = 1};

static GifPlayer play(const MadeUp *source, Timing timing)
{
    Buffer bytes = made_up_recording(gif_write, source, timing, 3);
    GifPlayer player = gif_player_open(&bytes);
    buffer_free(&bytes);
    ck_assert_int_eq(player.file->SWidth, source->width);
    ck_assert_int_eq(player.file->SHeight, source->height);
    return player;
}

static Color source_color(const MadeUp *source, int pixel, int frame)
{
    return made_up_color(source, pixel % source->width, pixel / source->width, frame * 20000);
}

static const MadeUp few_colors[] = {
    {PICTURE_BLOCKS, 61, 33}, {PICTURE_BLOCKS, 12, 9},  {PICTURE_BLOCKS, 1, 1},
    {PICTURE_BLOCKS, 700, 3}, {PICTURE_NOISE, 150, 90}, {PICTURE_NOISE, 1, 300},
    {PICTURE_EMPTY, 900, 40},
};

START_TEST(few_colors_are_exact_and_leave_no_ghost_on_the_second_loop)
{
    const MadeUp *source = &few_colors[_i];
    GifPlayer player = play(source, one_second);
    ck_assert_int_eq(player.file->ImageCount, 50);
    for (int frame = 0; frame < 100; frame++) {
        gif_player_next(&player);
        for (int i = 0; i < source->width * source->height; i++)
            if (!color_equal(player.canvas[i], source_color(source, i, frame % 50)))
                ck_abort_msg("frame %d, pixel %d", frame, i);
    }
    gif_player_close(&player);
}
END_TEST

/* Noise this small fills its last code at every width in turn. */
START_TEST(every_length_of_data_decodes)
{
    for (int width = 230; width < 4400; width += width % 256 < 16 || width % 256 > 250 ? 1 : 47) {
        MadeUp source = {PICTURE_NOISE, width, 1};
        GifPlayer player = play(&source, (Timing){.end_ms = 20, .fps = 50, .speed = 1});
        gif_player_next(&player);
        for (int i = 0; i < width; i++)
            if (!color_equal(player.canvas[i], source_color(&source, i, 0)))
                ck_abort_msg("width %d, pixel %d", width, i);
        gif_player_close(&player);
    }
}
END_TEST

/* Equal source pixels get one colour wherever and whenever they are, which rules out both flicker
 * and ghosts. */
START_TEST(a_color_depends_on_its_source_pixel_alone_with_alpha_cut_at_half)
{
    MadeUp source = {_i ? PICTURE_CUT_OUT : PICTURE_GLOW, 70, 44};
    GifPlayer player = play(&source, one_second);
    Color *seen = memory_alloc(1 << 24, sizeof *seen);
    for (int frame = 0; frame < 100; frame++) {
        gif_player_next(&player);
        for (int i = 0; i < source.width * source.height; i++) {
            Color wanted = source_color(&source, i, frame % 50), found = player.canvas[i];
            Color *first = &seen[wanted.r << 16 | wanted.g << 8 | wanted.b];
            if (found.a != (wanted.a >= 128 ? 255 : 0)) ck_abort_msg("alpha in frame %d", frame);
            if (!found.a) continue;
            if (!first->a) *first = found;
            if (!color_equal(*first, found)) ck_abort_msg("frame %d, pixel %d", frame, i);
        }
    }
    free(seen);
    gif_player_close(&player);
}
END_TEST

static double decibels(double squared_error, double pixels)
{
    return 10 * log10(255.0 * 255 * 3 * pixels / squared_error);
}

START_TEST(a_glow_reaches_50_db_and_42_db_where_it_moves_with_flat_colors_exact)
{
    MadeUp source = {PICTURE_GLOW, 120, 60};
    GifPlayer player = play(&source, one_second);
    double error = 0, moving_error = 0, moving = 0;
    for (int frame = 0; frame < 50; frame++) {
        gif_player_next(&player);
        for (int i = 0; i < 120 * 60; i++) {
            Color a = source_color(&source, i, frame), b = player.canvas[i];
            int squared =
                (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
            bool moved = frame && !color_equal(a, source_color(&source, i, frame - 1));
            error += squared;
            moving_error += moved * squared;
            moving += moved;
        }
        for (int i = 0; i < 4; i++)
            ck_assert(color_equal(player.canvas[i], made_up_flat_colors[i]));
        ck_assert(color_equal(player.canvas[4], (Color){240, 240, 240, 255}));
    }
    ck_assert_double_gt(error, 0); /* there were more colours than a palette holds */
    ck_assert_double_ge(decibels(error, 50 * 120 * 60), 50);
    ck_assert_double_ge(decibels(moving_error, moving), 42);
    gif_player_close(&player);
}
END_TEST

START_TEST(flat_and_widespread_colors_stay_exact_among_any_number_of_others)
{
    GifPlayer player = play(&(MadeUp){PICTURE_CONFETTI, 100, 60}, one_second);
    gif_player_next(&player);
    for (int i = 0; i < 4; i++) ck_assert(color_equal(player.canvas[i], made_up_flat_colors[i]));
    ck_assert_str_eq(color_text(player.canvas[100 * 60 - 1]).text, "#1163C9FF");
    gif_player_close(&player);
}
END_TEST

static const struct {
    Timing timing;
    int frames, total_cs;
} lengths[] = {
    {{0, 1000, 50, 1}, 50, 100},       {{0, 1000, 30, 1}, 30, 100},
    {{0, 3000, 24, 1}, 72, 300},       {{0, 1010, 30, 1}, 31, 101},
    {{0, 1004, 50, 1}, 50, 100},       {{0, 1015, 50, 1}, 51, 102},
    {{0, 1000, 144, 1}, 50, 100},      {{0, 2000, 60, 1}, 100, 200},
    {{500, 1500, 50, 0.25}, 200, 400}, {{0, 10000, 29.97, 1}, 300, 1000},
    {{0, 2500, 1, 1}, 3, 250},         {{0, 1, 50, 1}, 1, 2},
    {{0, 5003, 49, 1}, 246, 500},
};

START_TEST(delays_add_up_to_the_length_and_none_is_under_2_cs)
{
    GifPlayer player = play(&(MadeUp){PICTURE_GLOW, 8, 8}, lengths[_i].timing);
    ck_assert_int_eq(player.file->ImageCount, lengths[_i].frames);
    int total_cs = 0;
    for (int frame = 0; frame < lengths[_i].frames; frame++) {
        gif_player_next(&player);
        ck_assert_int_ge(player.delay_cs, 2);
        ck_assert_double_eq_tol(total_cs, frame * 100 / fmin(lengths[_i].timing.fps, 50), 2.5);
        total_cs += player.delay_cs;
    }
    ck_assert_int_eq(total_cs, lengths[_i].total_cs);
    gif_player_close(&player);
}
END_TEST

START_TEST(it_loops_forever_and_a_frame_holds_only_what_changed)
{
    GifPlayer player = play(&(MadeUp){PICTURE_GLOW, 300, 100}, one_second);
    const SavedImage *frames = player.file->SavedImages;
    ck_assert_mem_eq(frames[0].ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    ck_assert_mem_eq(frames[0].ExtensionBlocks[1].Bytes, "\1\0\0", 3);
    ck_assert_int_le(frames[10].ImageDesc.Width, 42); /* the disc is 40 across, and moves by 2 */
    ck_assert_int_le(frames[10].ImageDesc.Height, 40);
    ck_assert_int_eq(frames[18].ImageDesc.Width * frames[18].ImageDesc.Height, 1); /* at rest */
    gif_player_close(&player);
}
END_TEST

/* Every other palette has only the corners of the cube, for ties and the largest distances. */
START_TEST(every_kernel_set_finds_the_first_of_the_nearest_colors)
{
    uint64_t seed = (uint64_t)_i;
    GifPalette palette = {.count = (const int[]){1, 3, 77, PALETTE_MOST_COLORS}[_i / 2]};
    for (int i = 0; i < 3 * palette.count; i++)
        palette.colors[i / 3].channels[i % 3] =
            (uint8_t)(_i % 2 ? 255 * random_below(&seed, 2) : random_below(&seed, 256));
    palette_prepare(&palette);
    for (int set = 0; kernels_available(set); set++) {
        ck_assert(kernels_select(kernels_available(set), &(Error){0}));
        for (uint32_t rgb = 0; rgb < 1 << 24; rgb += 0xFFFFFF / 4095) {
            Rgb color = pixel_channels(rgb);
            int best = 0;
            for (int i = 1; i < palette.count; i++)
                if (rgb_squared_distance(color, palette.colors[i]) <
                    rgb_squared_distance(color, palette.colors[best]))
                    best = i;
            if (palette_nearest(&palette, rgb | 0xFF000000) != best)
                ck_abort_msg("%s, %06X", kernels_available(set), rgb);
        }
    }
}
END_TEST

Suite *suite_gif(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("gif", &suite);
    tcase_add_loop_test(tests, few_colors_are_exact_and_leave_no_ghost_on_the_second_loop, 0,
                        COUNT_OF(few_colors));
    tcase_add_test(tests, every_length_of_data_decodes);
    tcase_add_loop_test(tests, a_color_depends_on_its_source_pixel_alone_with_alpha_cut_at_half, 0,
                        2);
    tcase_add_test(tests, a_glow_reaches_50_db_and_42_db_where_it_moves_with_flat_colors_exact);
    tcase_add_loop_test(tests, delays_add_up_to_the_length_and_none_is_under_2_cs, 0,
                        COUNT_OF(lengths));
    tcase_add_test(tests, flat_and_widespread_colors_stay_exact_among_any_number_of_others);
    tcase_add_test(tests, it_loops_forever_and_a_frame_holds_only_what_changed);
    tcase_add_loop_test(tests, every_kernel_set_finds_the_first_of_the_nearest_colors, 0, 8);
    return suite;
}
