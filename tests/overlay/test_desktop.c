/* The decisions that no test display can stage: which screen, where on it, and what is a game. */
#include <string.h>

#include "platform/desktop/desktop.h"
#include "platform/overlay/pace.h"
#include "tests/support/suite.h"

/* A 1080p laptop at 125% with its taskbar on top, a 4K primary at 200% to its right with a taskbar
 * on its left, and a portrait monitor left of both. Windows has numbered them 2, 1 and 5. */
static const Screens desk = {
    3,
    {{"laptop", 2, false, {-1920, 200, 0, 1280}, {-1920, 250, 0, 1280}, 1.25f, 60},
     {"big", 1, true, {0, 0, 3840, 2160}, {120, 0, 3840, 2160}, 2, 144},
     {"tall", 5, false, {-3000, -400, -1920, 1520}, {-3000, -400, -1920, 1520}, 1, 60}},
    .cursor = {-2000, -1}};

static const struct {
    int32_t setting;
    int plugged_in;
    const char *expected;
} choices[] = {
    {SCREEN_PRIMARY, 3, "big"},
    {SCREEN_CURSOR, 3, "tall"},
    {1, 3, "big"}, /* by its number, not its place in the list */
    {2, 3, "laptop"},
    {5, 3, "tall"},
    {3, 3, "tall"}, /* no such number: the third listed */
    {4, 3, "big"},
    {5, 2, "big"}, /* unplugged */
    {SCREEN_CURSOR, 2, "big"},
    {SCREEN_PRIMARY, 1, "laptop"}, /* the primary is unplugged */
};

START_TEST(the_setting_picks_a_screen_or_falls_back_to_the_primary)
{
    Screens screens = desk;
    screens.count = choices[_i].plugged_in;
    ck_assert_str_eq(placement_choose(&screens, choices[_i].setting)->name, choices[_i].expected);
}
END_TEST

START_TEST(the_numbers_on_offer_reach_every_screen)
{
    ck_assert_int_eq(placement_numbers_needed(&desk), 3);
    ck_assert_int_eq(placement_numbers_needed(&(Screens){2}), 2);
    ck_assert_int_eq(placement_numbers_needed(&(Screens){1, {{.number = 2}}}), 1);
    ck_assert_int_eq(placement_numbers_needed(&(Screens){2, {{.number = 2}, {.number = 3}}}), 3);
}
END_TEST

START_TEST(with_every_monitor_unplugged_there_is_no_screen)
{
    ck_assert_ptr_null(placement_choose(&(Screens){0}, SCREEN_PRIMARY));
    ck_assert_ptr_null(placement_choose(&(Screens){0}, 2));
}
END_TEST

static const struct {
    int screen;
    Anchor anchor;
    int width, x, y;
} places[] = {
    {0, ANCHOR_CENTER, 825, -1373, 250},
    {0, ANCHOR_LEFT, 825, -1920, 250},
    {0, ANCHOR_RIGHT, 825, -825, 250},
    {1, ANCHOR_CENTER, 1320, 1320, 0},
    {1, ANCHOR_LEFT, 1320, 120, 0},
    {1, ANCHOR_RIGHT, 1320, 2520, 0},
    {2, ANCHOR_CENTER, 660, -2790, -400},
    {2, ANCHOR_CENTER, 1320, -3120, -400}, /* wider than its screen, and still centred */
};

START_TEST(the_window_hangs_from_the_work_area_at_any_dpi)
{
    PixelRect window =
        placement_window(&desk.items[places[_i].screen], places[_i].anchor, places[_i].width, 300);
    ck_assert_int_eq(window.x0, places[_i].x);
    ck_assert_int_eq(window.y0, places[_i].y);
    ck_assert_int_eq(pixels_width(window), places[_i].width);
    ck_assert_int_eq(pixels_height(window), 300);
}
END_TEST

START_TEST(a_monitor_takes_the_work_area_that_lies_on_it)
{
    const PixelRect right = {1920, 0, 3840, 1080};
    const PixelRect each[] = {{0, 32, 1921, 1080}, {1920, 0, 3840, 1040}};
    const PixelRect all = {0, 28, 3840, 1080};
    ck_assert(pixels_equal(placement_work_area(right, each, 2), each[1]));
    ck_assert(pixels_equal(placement_work_area(right, &all, 1), (PixelRect){1920, 28, 3840, 1080}));
    ck_assert(pixels_equal(placement_work_area(right, &(PixelRect){0, 0, 800, 600}, 1), right));
    ck_assert(pixels_equal(placement_work_area(right, NULL, 0), right));
}
END_TEST

// clang-format off
#define WHOLE {0, 0, 1920, 1080}
#define OTHER {1920, 0, 4480, 1440}
static const struct {
    const char *what;
    Foreground foreground;
    bool expected;
} foregrounds[] = {
    {"a borderless game", {WHOLE, "UnityWndClass"}, true},
    {"a game 2 px short", {{2, 2, 1918, 1078}, "SDL_app"}, true},
    {"a window 3 px short", {{0, 0, 1920, 1077}, "SDL_app"}, false},
    {"a game across both monitors", {{0, 0, 4480, 1440}, "SDL_app"}, true},
    {"an exclusive game", {{0, 0, 1280, 720}, "D3D", .notices = NOTICES_EXCLUSIVE}, true},
    {"a game on another monitor", {OTHER, "UnityWndClass", .notices = NOTICES_BUSY}, false},
    {"an exclusive game on another monitor", {OTHER, "D3D", .notices = NOTICES_EXCLUSIVE}, false},
    {"a maximised editor", {{0, 0, 1920, 1040}, "Chrome_WidgetWin_1", .maximised = true}, false},
    {"the same, with the taskbar hidden", {WHOLE, "Chrome_WidgetWin_1", .maximised = true}, false},
    {"a video in that program", {WHOLE, "Chrome_WidgetWin_1"}, true},
    {"Alt-Tab on Windows 10", {WHOLE, "MultitaskingViewFrame", .notices = NOTICES_BUSY}, false},
    {"Alt-Tab on Windows 11", {WHOLE, "XamlExplorerHostIslandWindow"}, false},
    {"the desktop", {WHOLE, "Progman"}, false},
    {"the desktop with a slide show", {WHOLE, "WorkerW"}, false},
    {"the root window", {WHOLE, "#32769", .is_desktop = true}, false},
    {"a window on another virtual desktop", {WHOLE, "SDL_app", .cloaked = true}, false},
    {"no window", {.notices = NOTICES_EXCLUSIVE}, false},
    {"the lock screen", {.notices = NOTICES_AWAY}, true},
    {"a presentation", {{10, 10, 600, 400}, "PPTFrameClass", .notices = NOTICES_PRESENTING}, true},
    {"another overlay", {{10, 10, 600, 400}, "Notepad", .notices = NOTICES_BUSY}, false},
};
// clang-format on

START_TEST(only_a_program_that_has_our_screen_to_itself_is_full_screen)
{
    ck_assert_msg(fullscreen_on(&foregrounds[_i].foreground, (PixelRect)WHOLE) ==
                      foregrounds[_i].expected,
                  "wrong for %s", foregrounds[_i].what);
}
END_TEST

enum { WIDTH = 400, HEIGHT = 120 };

static void mark(void *context, PixelRect rect)
{
    bool(*marked)[WIDTH] = context;
    for (int y = rect.y0; y < rect.y1; y++)
        for (int x = rect.x0; x < rect.x1; x++) marked[y][x] = true;
}

/* The design's own words: a body with its lower corners rounded, and beside each top corner a
 * square less a disc. */
static bool is_inside(Silhouette shape, double x, double y)
{
    double half = (shape.body.x1 - shape.body.x0) / 2, s = shape.shoulder, r = shape.radius;
    double out = fabs(x - shape.body.x0 - half) - half, bottom = shape.body.y1;
    if (y >= bottom) return false;
    if (out > 0) return out < s && y < s && hypot(out - s, y - s) > s;
    return out < -r || y < bottom - r || hypot(out + r, y - bottom + r) < r;
}

START_TEST(the_input_region_is_the_silhouettes)
{
    const RegionOutline outline = {2,
                                   {{{40, 0, 360, 30}, 12, 15}, {{100, 0, 301, 110}, 15, 27.5f}}};
    bool marked[HEIGHT][WIDTH] = {{false}};
    outline_rectangles(&outline, mark, marked);
    int wrong = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool expected = is_inside(outline.items[0], x + 0.5, y + 0.5) ||
                            is_inside(outline.items[1], x + 0.5, y + 0.5);
            wrong += marked[y][x] != expected;
            wrong += outline_contains(&outline, (PixelPoint){x, y}) != expected;
        }
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

static const struct {
    int panel_px;
    PixelPoint from, to;
    bool expected;
} strokes[] = {{32, {200, 20}, {200, 8}, true},   /* fast, to the panel */
               {32, {200, 1}, {200, 0}, true},    /* slowly */
               {32, {200, 16}, {200, 15}, false}, /* coming to rest */
               {32, {200, 2}, {210, 2}, false},   /* along the top */
               {0, {200, 20}, {200, 0}, false},   /* the screen's edge stops it */
               {0, {340, 15}, {352, 15}, true},   {0, {200, 20}, {200, 26}, true}};

START_TEST(a_stroke_tells_whether_the_pointer_is_leaving)
{
    const Arrangement tab = {.bounds = {0, 0, 1920, 1080},
                             .rect = {630, strokes[_i].panel_px, 1290, 300},
                             .outline = {1, {{{40, 0, 360, 30}, 12, 15}}}};
    ck_assert_int_eq(arrangement_is_being_left(&tab, strokes[_i].from, strokes[_i].to),
                     strokes[_i].expected);
}
END_TEST

static const struct {
    float refresh_hz, most_hz;
    bool ambient;
    int frames;
} rates[] = {{144, 0, false, 144}, {144, 0, true, 60},   {50, 0, true, 50},
             {0, 0, false, 60},    {144, 24, false, 24}, {60, 100, true, 60}};

START_TEST(frames_keep_their_rate_though_each_is_late)
{
    Pace pace = {.refresh_hz = rates[_i].refresh_hz, .most_hz = rates[_i].most_hz};
    int frames = 0;
    for (int64_t time_us = 0; time_us < 1000000; frames++) {
        NextChange change = {time_us + 1, rates[_i].ambient};
        time_us = pace_due_us(&pace, change) + 900;
        pace_drew(&pace, change, time_us);
    }
    ck_assert_int_eq(frames, rates[_i].frames);
}
END_TEST

START_TEST(the_frame_line_counts_gaps_only_within_a_motion)
{
    FrameTally tally = {0};
    tally_frame(&tally, 500000, 100, false);
    tally_frame(&tally, 510000, 2500, true);
    tally_frame(&tally, 540000, 300, true);
    Buffer line = {0};
    tally_report(&tally, 1000000, &line);
    ck_assert_str_eq(line.bytes, "frame fps=3.0 avgGap=20.0 maxGap=30.0 maxWork=2.50 over25=1");
    buffer_free(&line);
}
END_TEST

Suite *suite_desktop(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("desktop", &suite);
    tcase_add_loop_test(tests, the_setting_picks_a_screen_or_falls_back_to_the_primary, 0,
                        COUNT_OF(choices));
    tcase_add_test(tests, the_numbers_on_offer_reach_every_screen);
    tcase_add_test(tests, with_every_monitor_unplugged_there_is_no_screen);
    tcase_add_loop_test(tests, the_window_hangs_from_the_work_area_at_any_dpi, 0, COUNT_OF(places));
    tcase_add_test(tests, a_monitor_takes_the_work_area_that_lies_on_it);
    tcase_add_loop_test(tests, only_a_program_that_has_our_screen_to_itself_is_full_screen, 0,
                        COUNT_OF(foregrounds));
    tcase_add_test(tests, the_input_region_is_the_silhouettes);
    tcase_add_loop_test(tests, a_stroke_tells_whether_the_pointer_is_leaving, 0, COUNT_OF(strokes));
    tcase_add_loop_test(tests, frames_keep_their_rate_though_each_is_late, 0, COUNT_OF(rates));
    tcase_add_test(tests, the_frame_line_counts_gaps_only_within_a_motion);
    return suite;
}
