/* `sound` and `onAlert`, through the loop, with a real shell and a real libcanberra. */
#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "board/scenario.h"
#include "platform/overlay/overlay.h"
#include "tests/overlay/dummy_desktop.h"
#include "tests/overlay/scratch.h"
#include "tests/support/script.h"

#define START_MS INT64_C(1790000000000)
/* `ms` is five digits, counted from the start. */
#define ROW(id, status, ms) "{'id':'" id "','status':'" status "','since':17900000" ms "}"
#define ASKS(ms, reason)                                                                           \
    "{'id':'a','status':'attention','since':17900000" ms ",'approval':{'reason':'" reason "'}}"
#define NOTE "echo $NOTCH_ID $NOTCH_STATUS $NOTCH_REASON >>said"

static struct {
    Design *design;
    OverlayOptions options;
    Overlay *overlay;
    Buffer log;
    int commands[2]; /* a pipe that each command inherits, so it closes when the last has ended */
} rig;

static void write_json(const char *name, cJSON *json)
{
    Buffer line = {0};
    json_add_line(&line, json);
    scratch_write(name, buffer_text(&line));
    buffer_free(&line);
    cJSON_Delete(json);
}

static void set_command(const char *command)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "onAlert", command);
    write_json("settings.json", json);
}

static void set_up(void)
{
    Error error;
    scratch_open();
    setenv("HOME", scratch_folder, true);
    setenv("NOTCH_HOME", scratch_folder, true);
    setenv("CANBERRA_DRIVER", "alsa", true);
    setenv("ALSA_CONFIG_PATH", scratch_path("alsa.conf"), true);
    scratch_write("alsa.conf",
                  arena_format(&scratch_arena,
                               "pcm.default { type file; slave.pcm { type null } file \"%s\" }",
                               scratch_path("heard")));
    rig = (__typeof__(rig)){.design = design_create(NULL, &error)};
    rig.options = (OverlayOptions){.desktop = &dummy_open()->desktop,
                                   .watch = watch_create(),
                                   .design = rig.design,
                                   .pose = POSE_NONE,
                                   .script = SCRIPT_NONE,
                                   .log = {hear_warning, &rig.log}};
    rig.options.source =
        source_of_host(scratch_path("state.json"), rig.options.watch, (Warnings){0});
    ck_assert(!pipe(rig.commands));
}

static void step(int64_t ms)
{
    Error error;
    int64_t sleep_us;
    Clocks now = {ms * 1000, START_MS + ms};
    if (!rig.overlay) rig.overlay = overlay_create(rig.options, now);
    ck_assert_int_eq(
        overlay_step(rig.overlay, now, watch_wait(rig.options.watch, 0), &sleep_us, &error),
        OVERLAY_RUNNING);
}

static void show_with(int64_t ms, const char *rows, const char *more)
{
    write_json("state.json",
               script_json(arena_format(&scratch_arena, "{'wallMs':%lld,'sessions':[%s]%s}",
                                        (long long)(START_MS + ms), rows, more)));
    step(ms);
}

static void show(int64_t ms, const char *rows)
{
    show_with(ms, rows, "");
}

static void start_game(void)
{
    Dummy *dummy = (Dummy *)rig.options.desktop;
    dummy->foreground.frame = dummy->screens.items[0].bounds;
    desktop_queue(rig.options.desktop, (Input){.kind = INPUT_SURROUNDINGS});
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Ends the overlay, and waits for every sound and command. Returns what they said, sorted. */
static const char *finish(void)
{
    char byte, *lines[16], *rest = (char *)"";
    overlay_destroy(rig.overlay);
    ck_assert(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
    close(rig.commands[1]);
    ck_assert_int_eq(read(rig.commands[0], &byte, 1), 0);
    size_t count = 0;
    for (char *text = (char *)scratch_read("said");
         count < COUNT_OF(lines) && (lines[count] = strtok_r(text, "\n", &rest)); text = NULL)
        count++;
    qsort((void *)lines, count, sizeof *lines, by_text);
    const char *all = "";
    for (size_t i = 0; i < count; i++) all = arena_format(&scratch_arena, "%s%s;", all, lines[i]);
    return all;
}

static void tear_down(void)
{
    close(rig.commands[0]);
    source_destroy(rig.options.source);
    watch_destroy(rig.options.watch);
    desktop_close(rig.options.desktop);
    design_free(rig.design);
    buffer_free(&rig.log);
    scratch_close();
}

START_TEST(each_alert_runs_the_command_once_even_under_a_full_screen_program)
{
    set_command(NOTE);
    show(0, ROW("a", "working", "00000") "," ROW("b", "working", "00000"));
    start_game();
    for (int ms = 1000; ms < 1003; ms++)
        show_with(ms, ROW("a", "error", "01000") "," ROW("b", "done", "01000"),
                  arena_format(&scratch_arena, ",'hostPid':%d", ms));
    ck_assert(!rig.options.desktop->shown.visible);
    show(2000, "");
    show(3000, ROW("a", "error", "01000") "," ROW("b", "working", "03000"));
    show(4000, ROW("b", "done", "04000"));
    ck_assert_str_eq(finish(), "a error;b done;b done;");
}
END_TEST

START_TEST(the_hidden_hour_is_quiet_and_leaves_nothing_to_catch_up_on)
{
    const char *more = ",'settings':{'sound':'needs-you'}";
    set_command(NOTE);
    show_with(0, "", more);
    desktop_queue(rig.options.desktop, (Input){INPUT_CHOICE, .choice = {MENU_HIDE}});
    step(0);
    show_with(3599000, "{'id':'a','status':'error','since':1790003599000}", more);
    show_with(3600000,
              "{'id':'a','status':'error','since':1790003599000},"
              "{'id':'b','status':'done','since':1790003600000}",
              more);
    ck_assert_str_eq(finish(), "b done;");
    ck_assert_int_eq(file_info(scratch_path("heard")).kind, FILE_MISSING);
}
END_TEST

START_TEST(a_second_request_is_news_and_a_corrected_one_is_not)
{
    set_command(NOTE);
    show(0, "");
    show(1000, ASKS("01000", "one"));
    show(1100, ASKS("01050", "one"));
    show(1200, ASKS("01050", "one, in full"));
    show(2000, ASKS("02000", "two"));
    ck_assert_str_eq(finish(), "a attention one;a attention two;");
}
END_TEST

START_TEST(what_was_there_at_the_start_or_is_old_is_no_news)
{
    set_command(NOTE);
    show(5000, ROW("a", "error", "04999") "," ROW("ahead", "done", "05500"));
    show(6000, ROW("ahead", "done", "05500") "," ROW("late", "attention", "04000"));
    show(20000, ROW("old", "done", "09999") "," ROW("new", "done", "10000"));
    ck_assert_str_eq(finish(), "new done;");
}
END_TEST

START_TEST(the_sessions_text_stays_text)
{
    setenv("NOTCH_TITLE", "inherited", true);
    set_command(
        "printf '%s|' \"$NOTCH_TITLE\" \"$NOTCH_PROJECT\" \"$NOTCH_CWD\" $NOTCH_TOOL >said");
    show(0, "");
    show(1000, "{'title':'$(touch x); `touch x` é','project':'p','cwd':'/a b','status':'attention',"
               "'since':1790000001000,'approval':{'toolName':'Bash'}}");
    ck_assert_str_eq(finish(), "$(touch x); `touch x` é|p|/a b|Bash|;");
    ck_assert_int_eq(file_info(scratch_path("x")).kind, FILE_MISSING);
}
END_TEST

START_TEST(no_state_scenario_trace_or_design_names_a_command)
{
    const char *more = ",'onAlert':'" NOTE "','settings':{'onAlert':'" NOTE "'}";
    show_with(0, "", more);
    show_with(1000, ROW("a", "error", "01000"), more);
    ck_assert_str_eq(finish(), "");

    Error error;
    Scenario scenario;
    Reader reader = {.arena = &scratch_arena, .error = &error};
    cJSON *patch = script_json("{'events':[{'settings':{'onAlert':'true'}}]}");
    cJSON *key = script_json("{'onAlert':'true'}");
    ck_assert(!scenario_read(&reader, patch, (StateLoader){0}, &scenario));
    ck_assert_contains(error.text, "onAlert");
    ck_assert_ptr_null(design_create(key, &error));
    ck_assert_contains(error.text, "onAlert");
    cJSON_Delete(patch);
    cJSON_Delete(key);
}
END_TEST

/* The lengths are those of the theme's files, decoded to 16 bits. */
static const struct {
    const char *setting, *rows;
    int64_t bytes;
} sounds[] = {
    {"off", ROW("a", "attention", "01000"), 0},
    {"needs-you", ROW("a", "done", "01000"), 0},
    {"needs-you", ROW("a", "error", "01000"), 88036},
    {"all", ROW("a", "done", "01000"), 192088},
    {"all", ROW("a", "done", "01000") "," ROW("b", "attention", "01000"), 196884},
};

START_TEST(the_most_pressing_alert_plays_its_sound_if_the_setting_allows)
{
    const char *more =
        arena_format(&scratch_arena, ",'settings':{'sound':'%s'}", sounds[_i].setting);
    show_with(0, "", more);
    start_game();
    show_with(1000, sounds[_i].rows, more);
    ck_assert(!rig.options.desktop->shown.visible);
    finish();
    Buffer heard = {0};
    Error error;
    file_read(scratch_path("heard"), 1 << 24, &heard, &error);
    ck_assert_int_eq(heard.length, sounds[_i].bytes);
    buffer_free(&heard);
}
END_TEST

START_TEST(a_sound_that_cannot_play_is_logged)
{
    scratch_write("alsa.conf", "");
    show(0, "");
    show_with(1000, ROW("a", "done", "01000"), ",'settings':{'sound':'all'}");
    while (!rig.log.length && watch_wait(rig.options.watch, TIME_NEVER)) {
        watch_wake(rig.options.watch);
        step(1001);
    }
    finish();
    ck_assert_contains(buffer_text(&rig.log), "sound: cannot play complete: ");
}
END_TEST

Suite *suite_alerts(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("alerts", &suite);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, each_alert_runs_the_command_once_even_under_a_full_screen_program);
    tcase_add_test(tests, the_hidden_hour_is_quiet_and_leaves_nothing_to_catch_up_on);
    tcase_add_test(tests, a_second_request_is_news_and_a_corrected_one_is_not);
    tcase_add_test(tests, what_was_there_at_the_start_or_is_old_is_no_news);
    tcase_add_test(tests, the_sessions_text_stays_text);
    tcase_add_test(tests, no_state_scenario_trace_or_design_names_a_command);
    tcase_add_loop_test(tests, the_most_pressing_alert_plays_its_sound_if_the_setting_allows, 0,
                        COUNT_OF(sounds));
    tcase_add_test(tests, a_sound_that_cannot_play_is_logged);
    return suite;
}
