/* The loop on a dummy desktop and a made-up clock. Places and colours are the design's. */
#include "board/scenario.h"
#include "platform/overlay/overlay.h"
#include "platform/overlay/trace_check.h"
#include "raster/frame_hash.h"
#include "tests/overlay/dummy_desktop.h"
#include "tests/overlay/scratch.h"

#define START_MS INT64_C(1790000000000)
#define FOR_EVER_MS (START_MS * 5)
#define ROW(id, status)                                                                            \
    "{\"id\":\"" id "\",\"title\":\"" id "\",\"status\":\"" status "\",\"since\":1789000000000}"
#define WORKING ROW("a", "working")
#define DONE ROW("a", "done")

static struct {
    Dummy *dummy;
    Design *design;
    OverlayOptions options;
    Overlay *overlay;
    OverlayStatus status;
    Clocks now;
    int64_t sleep_us;
    int wakes;
    Buffer log;
} rig;

static void write_state(int64_t wall_ms, const char *rows, const char *settings)
{
    scratch_write("state.json",
                  arena_format(&scratch_arena,
                               "{\"wallMs\":%lld,\"sessions\":[%s],\"settings\":{%s}}",
                               (long long)wall_ms, rows, settings));
}

static void step(void)
{
    Error error;
    rig.status =
        overlay_step(rig.overlay, rig.now, watch_wait(rig.options.watch, 0), &rig.sleep_us, &error);
    ck_assert_int_ne(rig.status, OVERLAY_FAILED);
}

static void sleep_for(int64_t us)
{
    rig.now.wall_ms += (rig.now.steady_us + us) / 1000 - rig.now.steady_us / 1000;
    rig.now.steady_us += us;
}

/* Wakes the loop once for what the test has just done, and then only when it asks. */
static void pass_ms(int64_t ms)
{
    int64_t left_us = ms * 1000, slept_us = 1;
    for (step(); rig.sleep_us <= left_us && rig.status == OVERLAY_RUNNING; step()) {
        ck_assert_msg(slept_us + rig.sleep_us > 0, "the loop spins");
        slept_us = rig.sleep_us;
        left_us -= rig.sleep_us;
        sleep_for(rig.sleep_us);
        rig.wakes++;
    }
    sleep_for(left_us);
}

static void set_up(void)
{
    Error error;
    scratch_open();
    rig = (__typeof__(rig)){
        .dummy = dummy_open(), .design = design_create(NULL, &error), .now = {7000000, START_MS}};
    rig.options = (OverlayOptions){.desktop = &rig.dummy->desktop,
                                   .watch = watch_create(),
                                   .design = rig.design,
                                   .pose = POSE_NONE,
                                   .script = SCRIPT_NONE,
                                   .log = {hear_warning, &rig.log}};
}

static void start(void)
{
    rig.options.source =
        source_of_host(scratch_path("state.json"), rig.options.watch, rig.options.log);
    rig.overlay = overlay_create(rig.options, rig.now);
    pass_ms(0);
}

static void start_with(const char *rows, const char *settings)
{
    write_state(FOR_EVER_MS, rows, settings);
    start();
}

static void tear_down(void)
{
    overlay_destroy(rig.overlay);
    source_destroy(rig.options.source);
    watch_destroy(rig.options.watch);
    desktop_close(rig.options.desktop);
    design_free(rig.design);
    buffer_free(&rig.log);
    scratch_close();
}

static const Arrangement *shown(void)
{
    return &rig.dummy->desktop.shown;
}

static uint64_t picture(void)
{
    return frame_hash(&rig.dummy->glass);
}

/* Just inside the tab's lower edge, where only its surface is drawn. */
static int tab_alpha(void)
{
    return (int)(surface_row(&rig.dummy->glass, 29)[330] >> 24);
}

static bool board_is_open(void)
{
    return surface_row(&rig.dummy->glass, 118)[330] == 0xFF08080A;
}

static void announce(InputKind kind)
{
    desktop_queue(rig.options.desktop, (Input){.kind = kind});
    pass_ms(20);
}

static void choose_in_tray(MenuTopic topic)
{
    desktop_queue(rig.options.desktop, (Input){INPUT_CHOICE, .choice = {topic}});
    pass_ms(20);
}

static const char *tray_actions(void)
{
    announce(INPUT_TRAY);
    return buffer_text(&rig.dummy->tray);
}

static void point(InputKind kind, int x, int y, int64_t then_ms)
{
    dummy_point(rig.dummy, kind, x, y);
    pass_ms(then_ms);
}

START_TEST(the_first_step_shows_the_tab_at_the_top_centre)
{
    start_with(WORKING, "");
    ck_assert(shown()->visible && !shown()->click_through);
    ck_assert(pixels_equal(shown()->rect, (PixelRect){630, 0, 1290, 203}));
    ck_assert_uint_eq(surface_row(&rig.dummy->glass, 29)[330], 0xFF08080A);
    ck_assert_uint_eq(surface_row(&rig.dummy->glass, 100)[330], 0);
}
END_TEST

START_TEST(ambient_motion_runs_at_60_hz_and_a_transition_at_the_displays_rate)
{
    start_with(WORKING, "");
    pass_ms(2000);
    rig.wakes = 0;
    pass_ms(1000);
    ck_assert_int_eq(rig.wakes, 60);
    int before = rig.dummy->frames;
    point(INPUT_MOVE, 330, 0, 150);
    ck_assert_int_ge(rig.dummy->frames - before, 17);
}
END_TEST

START_TEST(at_rest_heartbeats_cost_no_frame_and_no_timer)
{
    write_state(START_MS, DONE, "");
    start();
    int frames = 0;
    for (int beat = 0; beat < 100; beat++) {
        if (beat == 40) frames = rig.dummy->frames, rig.wakes = 0;
        write_state(rig.now.wall_ms, DONE, "");
        pass_ms(340);
    }
    ck_assert_int_eq(rig.dummy->frames, frames);
    ck_assert_int_eq(rig.wakes, 0);

    write_state(rig.now.wall_ms, DONE "," ROW("b", "working"), "");
    pass_ms(0);
    ck_assert_int_eq(rig.dummy->frames, frames + 1);
}
END_TEST

START_TEST(a_broken_file_keeps_the_board_for_four_seconds_and_recovery_is_at_once)
{
    start_with(WORKING, "\"motion\":\"off\"");
    pass_ms(3000);
    uint64_t live = picture();
    scratch_write("state.json", "{\"sessions\":[{\"id\"");
    pass_ms(3990);
    ck_assert_uint_eq(picture(), live);
    pass_ms(100);
    ck_assert_uint_ne(picture(), live);
    pass_ms(20000);
    ck_assert_int_eq(rig.sleep_us, TIME_NEVER);

    uint64_t offline = picture();
    write_state(FOR_EVER_MS, WORKING, "\"motion\":\"off\"");
    pass_ms(50);
    ck_assert_uint_ne(picture(), offline);
    pass_ms(3000);
    ck_assert_uint_eq(picture(), live);
}
END_TEST

START_TEST(the_ghost_passes_clicks_through_and_a_press_restarts_its_wait)
{
    start_with(WORKING, "");
    point(INPUT_MOVE, 330, 15, 20);
    ck_assert(shown()->click_through);
    pass_ms(900);
    ck_assert_int_eq(tab_alpha(), 46); /* .18 */
    point(INPUT_PRESS, 330, 15, 60);
    point(INPUT_RELEASE, 330, 15, 1400);
    ck_assert(shown()->click_through && !board_is_open());
    pass_ms(500);
    ck_assert(!shown()->click_through && board_is_open());

    point(INPUT_MOVE, 330, 600, 200);
    ck_assert(board_is_open());
    pass_ms(400);
    ck_assert(!board_is_open());
    ck_assert_int_eq(shown()->outline.count, 1);
}
END_TEST

START_TEST(where_the_pointer_cannot_be_seen_the_ghost_keeps_its_input)
{
    rig.dummy->desktop.sees_pointer = false;
    start_with(WORKING, "");
    point(INPUT_MOVE, 330, 15, 900);
    ck_assert_int_eq(tab_alpha(), 46);
    ck_assert(!shown()->click_through);
    point(INPUT_MOVE, 330, 600, 3000);
    ck_assert_int_eq(tab_alpha(), 255);
    ck_assert(!board_is_open());
}
END_TEST

START_TEST(under_a_taskbar_the_screens_edge_opens_the_board_and_the_tabs_top_does_not)
{
    rig.dummy->screens.items[0].work.y0 = 40;
    rig.dummy->desktop.look_every_us = 500000;
    start_with(DONE, "");
    point(INPUT_MOVE, 330, 0, 800);
    ck_assert(shown()->click_through && !board_is_open());
    point(INPUT_MOVE, 20, 500, 2000);
    point(INPUT_MOVE, 330, -40, 1500);
    ck_assert(board_is_open());
    point(INPUT_PRESS, 330, -40, 50);
    point(INPUT_RELEASE, 330, -40, 1500);
    ck_assert(!board_is_open());
    point(INPUT_MOVE, 20, -40, 2000);
    ck_assert(!board_is_open());
    point(INPUT_MOVE, 330, -40, 1500);
    ck_assert(board_is_open());
}
END_TEST

START_TEST(the_cross_of_a_row_marks_it_when_the_host_gave_no_url)
{
    start_with(WORKING "," ROW("b", "done"), "");
    point(INPUT_MOVE, 330, 0, 400);
    ck_assert(!shown()->hand_cursor);
    point(INPUT_MOVE, 551, 141, 50);
    ck_assert(shown()->hand_cursor);
    point(INPUT_PRESS, 551, 141, 50);
    dummy_point(rig.dummy, INPUT_RELEASE, 551, 141);
    step();
    const char *const marks = "state/session-finished/manual.json";
    while (!*scratch_read(marks)) sleep_us(1000);
    ck_assert_str_eq(scratch_read(marks), "{\n\t\"b\":\t\"finished\"\n}\n");
}
END_TEST

START_TEST(the_window_follows_its_monitor_through_dpi_and_unplugging)
{
    const PixelRect second = {1920, 0, 4480, 1440};
    rig.dummy->screens.items[1] =
        (Screen){"two", 2, false, second, {1920, 40, 4480, 1440}, 1.5f, 60};
    rig.dummy->screens.count = 2;
    start_with(DONE, "\"screen\":\"2\",\"anchor\":\"top-right\"");
    ck_assert(pixels_equal(shown()->rect, (PixelRect){4480 - 990, 40, 4480, 40 + 305}));
    pass_ms(20000);

    rig.dummy->screens.items[1].work = second;
    announce(INPUT_SURROUNDINGS);
    ck_assert_int_eq(shown()->rect.y0, 0);
    rig.dummy->screens.count = 0;
    announce(INPUT_SURROUNDINGS);
    ck_assert(!shown()->visible);
    rig.dummy->screens.count = 1;
    announce(INPUT_SURROUNDINGS);
    ck_assert(shown()->visible && pixels_equal(shown()->rect, (PixelRect){1260, 0, 1920, 203}));
    ck_assert_int_eq(tab_alpha(), 255);

    rig.dummy->screens.count = 2;
    write_state(FOR_EVER_MS, DONE, "\"screen\":\"cursor\",\"anchor\":\"top-left\"");
    pass_ms(20);
    ck_assert_int_eq(shown()->rect.x0, 0);
    rig.dummy->screens.cursor = (PixelPoint){3000, 700};
    pass_ms(520);
    ck_assert_int_eq(shown()->rect.x0, 1920);
}
END_TEST

static const struct {
    const char *settings;
    bool force_show, always_give_way, visible;
} games[] = {{"", false, false, false},
             {"\"hideFullscreen\":false", false, false, true},
             {"\"hideFullscreen\":false", false, true, false},
             {"", true, true, true}};

START_TEST(a_game_hides_the_notch_which_then_draws_nothing)
{
    rig.options.force_show = games[_i].force_show;
    rig.options.always_give_way = games[_i].always_give_way;
    start_with(WORKING, games[_i].settings);
    rig.dummy->foreground.frame = rig.dummy->screens.items[0].bounds;
    announce(INPUT_SURROUNDINGS);
    ck_assert_int_eq(shown()->visible, games[_i].visible);
    ck_assert_int_eq(shown()->over_fullscreen, games[_i].visible);
    pass_ms(3000);
    rig.wakes = 0;
    pass_ms(1000);
    ck_assert_int_eq(rig.wakes, games[_i].visible ? 60 : 0);
    rig.dummy->foreground = (Foreground){0};
    announce(INPUT_SURROUNDINGS);
    ck_assert(shown()->visible);
}
END_TEST

START_TEST(the_tray_hides_shows_and_quits)
{
    scratch_write("state.json", "{\"paused\":true}");
    start();
    ck_assert(!shown()->visible);
    ck_assert_str_eq(tray_actions(), "Dismiss finished,Show it again,Quit,");
    choose_in_tray(MENU_SHOW);
    ck_assert(shown()->visible);
    choose_in_tray(MENU_HIDE);
    ck_assert(!shown()->visible);
    rig.dummy->foreground.frame = rig.dummy->screens.items[0].bounds;
    announce(INPUT_SURROUNDINGS);
    ck_assert_str_eq(tray_actions(), "Dismiss finished,Show it again,Quit,");
    choose_in_tray(MENU_QUIT);
    ck_assert_int_eq(rig.status, OVERLAY_QUIT);
}
END_TEST

START_TEST(it_hides_for_an_hour_without_waking_and_the_tray_names_a_host_that_is_in_use)
{
    rig.options.serves_host = true;
    start_with(DONE, "\"motion\":\"off\"");
    pass_ms(600000);
    ck_assert_str_eq(tray_actions(),
                     "Dismiss finished,Hide for an hour,Open DeepSeek Harness,Quit,");
    choose_in_tray(MENU_HIDE);
    rig.wakes = 0;
    pass_ms(3599000);
    ck_assert(!shown()->visible);
    ck_assert_int_le(rig.wakes, 2);
    pass_ms(1000);
    ck_assert(shown()->visible);
}
END_TEST

START_TEST(the_systems_reduced_motion_stills_a_working_bot)
{
    start_with(WORKING, "");
    rig.dummy->reduced_motion = true;
    announce(INPUT_SURROUNDINGS);
    pass_ms(3000);
    int frames = rig.dummy->frames;
    pass_ms(5000);
    ck_assert_int_eq(rig.dummy->frames, frames);
}
END_TEST

START_TEST(a_busy_desktop_gets_no_frames_until_it_is_ready)
{
    start_with(WORKING, "");
    rig.dummy->desktop.busy = true;
    int frames = rig.dummy->frames;
    pass_ms(5000);
    ck_assert_int_eq(rig.dummy->frames, frames);
    ck_assert_int_eq(rig.wakes, 0);
    rig.dummy->desktop.busy = false;
    pass_ms(0);
    ck_assert_int_eq(rig.dummy->frames, frames + 1);
}
END_TEST

START_TEST(the_references_flags_open_and_shut_the_board_and_log_frames)
{
    rig.options.script = (OverlayScript){.open_at_ms = 500, .close_at_ms = 1500, .dismiss = -1};
    rig.options.log_frames = true;
    rig.options.most_fps = 20;
    start_with(WORKING, "");
    pass_ms(490);
    ck_assert(!board_is_open());
    pass_ms(1000);
    ck_assert(board_is_open());
    pass_ms(600);
    ck_assert(!board_is_open());
    ck_assert_contains(rig.log.bytes, "frame fps=20.0 avgGap=50.0 maxGap=50.0 maxWork=");
    ck_assert_contains(rig.log.bytes, " over25=20 reveal=1.00 visible=True\n");
}
END_TEST

static void use_at_random(uint64_t seed)
{
    static const char *const rows[] = {WORKING, DONE "," ROW("b", "error"),
                                       ROW("c", "attention") "," WORKING "," ROW("b", "done"), ""};
    static const InputKind kinds[] = {INPUT_MOVE, INPUT_MOVE, INPUT_PRESS, INPUT_RELEASE};
    for (int i = 0; i < 24; i++) {
        int what = random_below(&seed, 10);
        if (what < 3) write_state(rig.now.wall_ms - what * 1950, rows[random_below(&seed, 4)], "");
        if (what == 3) rig.now.wall_ms += 3600000;
        if (what == 4) {
            rig.dummy->screens.items[0].scale = 1 + (float)random_below(&seed, 3) / 4;
            desktop_queue(rig.options.desktop, (Input){.kind = INPUT_SURROUNDINGS});
        }
        /* Left of every action, and never twice in one place, so that no click opens the app. */
        if (what > 4)
            dummy_point(rig.dummy, kinds[random_below(&seed, 4)], 270 + i * 5,
                        random_below(&seed, 2) * random_below(&seed, 200));
        sleep_for(random_below(&seed, 999));
        pass_ms(random_below(&seed, 250));
    }
}

START_TEST(a_trace_replays_to_the_frames_that_were_presented)
{
    Error error;
    rig.options.trace = trace_open(scratch_path("trace.json"), NULL, rig.options.log, &error);
    start_with(WORKING, "");
    use_at_random((uint64_t)_i);
    ck_assert(trace_close(rig.options.trace, &error));

    Scenario trace;
    cJSON *json = file_read_json(scratch_path("trace.json"), &error);
    Reader reader = {.arena = &scratch_arena, .error = &error};
    ck_assert_msg(json && scenario_read(&reader, json, (StateLoader){0}, &trace), "%s", error.text);
    ck_assert_uint_eq(trace.frames.count, rig.dummy->frames);
    ck_assert_str_eq(trace.frames.items[trace.frames.count - 1].hash,
                     frame_hash_text(picture()).text);
    ck_assert_msg(trace_check(&trace, rig.design, (TextShaper){0}, &error), "%s", error.text);

    trace.frames.items[3].hash = "0123456789abcdef";
    ck_assert(!trace_check(&trace, rig.design, (TextShaper){0}, &error));
    ck_assert_contains(error.text, "frames[3], at ");
    cJSON_Delete(json);
}
END_TEST

Suite *suite_overlay(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("overlay", &suite);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_first_step_shows_the_tab_at_the_top_centre);
    tcase_add_test(tests, ambient_motion_runs_at_60_hz_and_a_transition_at_the_displays_rate);
    tcase_add_test(tests, at_rest_heartbeats_cost_no_frame_and_no_timer);
    tcase_add_test(tests, a_broken_file_keeps_the_board_for_four_seconds_and_recovery_is_at_once);
    tcase_add_test(tests, the_ghost_passes_clicks_through_and_a_press_restarts_its_wait);
    tcase_add_test(tests, where_the_pointer_cannot_be_seen_the_ghost_keeps_its_input);
    tcase_add_test(tests,
                   under_a_taskbar_the_screens_edge_opens_the_board_and_the_tabs_top_does_not);
    tcase_add_test(tests, the_cross_of_a_row_marks_it_when_the_host_gave_no_url);
    tcase_add_test(tests, the_window_follows_its_monitor_through_dpi_and_unplugging);
    tcase_add_loop_test(tests, a_game_hides_the_notch_which_then_draws_nothing, 0, COUNT_OF(games));
    tcase_add_test(tests, the_tray_hides_shows_and_quits);
    tcase_add_test(tests,
                   it_hides_for_an_hour_without_waking_and_the_tray_names_a_host_that_is_in_use);
    tcase_add_test(tests, the_systems_reduced_motion_stills_a_working_bot);
    tcase_add_test(tests, a_busy_desktop_gets_no_frames_until_it_is_ready);
    tcase_add_test(tests, the_references_flags_open_and_shut_the_board_and_log_frames);
    tcase_add_loop_test(tests, a_trace_replays_to_the_frames_that_were_presented, 0, 6);
    return suite;
}
