/* The host's file and its stale rule, manual.json, and which URLs count as local. Nothing here
 * opens a connection. */
#include <time.h>

#include "platform/dsh/host.h"
#include "platform/dsh/host_folder.h"
#include "platform/os/http.h"
#include "tests/overlay/scratch.h"

#define NOW INT64_C(1790000000000)
#define MARKS "state/session-finished/manual.json"

static const char *beat(int64_t wall_ms, const char *title)
{
    return arena_format(&scratch_arena, "{\"wallMs\":%lld,\"sessions\":[{\"title\":\"%s\"}]}",
                        (long long)wall_ms, title);
}

static const struct {
    int64_t wall_ms;
    bool live;
} beats[] = {{NOW, true}, {NOW - 4000, true},     {NOW - 4001, false},
             {0, false},  {NOW + 86400000, true}, {-5, false}};

START_TEST(a_host_is_live_for_four_seconds_after_its_heartbeat)
{
    DshHost *host = host_create(scratch_path("state.json"), (Warnings){0});
    scratch_write("state.json", beat(beats[_i].wall_ms, "a"));
    ck_assert(host_read(host, NOW));
    ck_assert_int_eq(host_is_live(host, NOW), beats[_i].live);
    host_destroy(host);
}
END_TEST

START_TEST(a_heartbeat_alone_is_no_change)
{
    DshHost *host = host_create(scratch_path("state.json"), (Warnings){0});
    scratch_write("state.json", beat(NOW, "a"));
    ck_assert(host_read(host, NOW));
    scratch_write("state.json", beat(NOW + 340, "a"));
    ck_assert(!host_read(host, NOW + 340));
    ck_assert_int_eq(host_heard_ms(host), NOW + 340);
    scratch_write("state.json", beat(NOW + 680, "b"));
    ck_assert(host_read(host, NOW + 680));
    ck_assert_str_eq(host_state(host)->sessions.items[0].title, "b");
    for (int i = 0; i < 3; i++) {
        scratch_write("state.json", beat(NOW + 1000 + i, "run with PASSWORD=hunter2hunter2"));
        ck_assert_int_eq(host_read(host, NOW + 1000 + i), i == 0);
        ck_assert_ptr_null(strstr(host_state(host)->sessions.items[0].title, "hunter2hunter2"));
    }
    host_destroy(host);
}
END_TEST

static const char *const broken[] = {"", "{\"wallMs\":17", "[]", "null", "\xFF\xFE{", NULL};

START_TEST(a_bad_file_keeps_the_last_state_and_is_told_once)
{
    Buffer log = {0};
    DshHost *host = host_create(scratch_path("state.json"), (Warnings){hear_warning, &log});
    scratch_write("state.json", beat(NOW * 5, "kept"));
    host_read(host, NOW);
    if (broken[_i])
        scratch_write("state.json", broken[_i]);
    else
        file_remove(scratch_path("state.json"));
    ck_assert(!host_read(host, NOW + 1000));
    size_t told = log.length;
    ck_assert(!host_read(host, NOW + 3000));
    ck_assert_uint_eq(log.length, told);
    if (broken[_i]) ck_assert_contains(buffer_text(&log), "state.json: ");
    ck_assert_str_eq(host_state(host)->sessions.items[0].title, "kept");
    ck_assert(host_is_live(host, NOW + 5000));
    ck_assert(!host_is_live(host, NOW + 5001));

    scratch_write("state.json", beat(NOW * 5, "kept"));
    host_read(host, NOW + 9000);
    ck_assert(host_is_live(host, NOW + 9000));
    host_destroy(host);
    buffer_free(&log);
}
END_TEST

START_TEST(with_no_url_a_dismissal_is_marked_beside_the_others)
{
    Error error;
    ck_assert(host_dismiss("", "first", &error));
    ck_assert_str_eq(scratch_read(MARKS), "{\n\t\"first\":\t\"finished\"\n}\n");
    scratch_write(MARKS, "\xEF\xBB\xBF{\"A\": \"unfinished\",\r\n \"a\": \"unfinished\"}");
    ck_assert(host_dismiss("", "a", &error) && host_dismiss("", "q\"\xC3\xA9", &error));
    ck_assert_str_eq(scratch_read(MARKS), "{\n\t\"A\":\t\"unfinished\",\n\t\"a\":\t\"finished\",\n"
                                          "\t\"q\\\"\xC3\xA9\":\t\"finished\"\n}\n");
}
END_TEST

START_TEST(marks_that_cannot_be_read_are_not_overwritten)
{
    Error error;
    scratch_write(MARKS, "{\"a\": \"finished\", oops");
    ck_assert(!host_dismiss("", "b", &error));
    ck_assert_contains(error.text, "manual.json: line 1");
    ck_assert_str_eq(scratch_read(MARKS), "{\"a\": \"finished\", oops");
}
END_TEST

START_TEST(a_crash_is_dated_as_the_c_library_would)
{
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        int64_t wall_ms = (int64_t)(random_next(&seed) % UINT64_C(5000000000000));
        char line[CRASH_LINE_BYTES + 1] = "", date[32];
        crash_line(line, wall_ms, i, "aborted");
        strftime(date, sizeof date, "%FT%T", gmtime(&(time_t){wall_ms / 1000}));
        ck_assert_str_eq(line, arena_format(&scratch_arena, "%s.%03dZ pid %d: aborted\n", date,
                                            (int)(wall_ms % 1000), i));
    }
}
END_TEST

static const struct {
    const char *url, *host;
    int port;
    const char *path;
} local_urls[] = {
    {"http://127.0.0.1:52011/api/finished?x=1", "127.0.0.1", 52011, "/api/finished?x=1"},
    {"HTTP://localhost/a#part", "localhost", 80, "/a"},
    {"http://[::1]:65535", "[::1]", 65535, "/"},
    {"http://127.255.255.254:1?q", "127.255.255.254", 1, "/?q"},
};

START_TEST(a_loopback_url_is_taken_apart)
{
    LocalUrl url;
    Error error;
    ck_assert(local_url_parse(local_urls[_i].url, &url, &error));
    ck_assert_str_eq(url.host, local_urls[_i].host);
    ck_assert_int_eq(url.port, local_urls[_i].port);
    ck_assert_str_eq(url.path, local_urls[_i].path);
}
END_TEST

static const char *const other_urls[] = {
    "",
    "https://127.0.0.1/",
    "file:///tmp/x",
    "http://example.invalid/",
    "http://192.0.2.1/",
    "http://127.0.0.1.example.invalid/",
    "http://localhost.example.invalid/",
    "http://127.0.0.1@example.invalid/",
    "http://127.0.0.1:80@example.invalid/",
    "http://localhost\\@example.invalid/",
    "http://127.0.0.256/",
    "http://127.0.0.01/",
    "http://127.1/",
    "http://1270.0.0.1/",
    "http://127.0.0.1:0/",
    "http://127.0.0.1:65536/",
    "http://127.0.0.1:/",
    "http://127.0.0.1/a b",
    "http://127.0.0.1/a\r\nCookie: x",
};

START_TEST(any_other_url_is_refused)
{
    LocalUrl url;
    Error error;
    ck_assert_msg(!local_url_parse(other_urls[_i], &url, &error), "took %s", other_urls[_i]);
    ck_assert_contains(error.text, "not plain http on loopback");
}
END_TEST

Suite *suite_host(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("host", &suite);
    tcase_add_checked_fixture(tests, scratch_open, scratch_close);
    tcase_add_loop_test(tests, a_host_is_live_for_four_seconds_after_its_heartbeat, 0,
                        COUNT_OF(beats));
    tcase_add_test(tests, a_heartbeat_alone_is_no_change);
    tcase_add_loop_test(tests, a_bad_file_keeps_the_last_state_and_is_told_once, 0,
                        COUNT_OF(broken));
    tcase_add_test(tests, with_no_url_a_dismissal_is_marked_beside_the_others);
    tcase_add_test(tests, marks_that_cannot_be_read_are_not_overwritten);
    tcase_add_test(tests, a_crash_is_dated_as_the_c_library_would);
    tcase_add_loop_test(tests, a_loopback_url_is_taken_apart, 0, COUNT_OF(local_urls));
    tcase_add_loop_test(tests, any_other_url_is_refused, 0, COUNT_OF(other_urls));
    return suite;
}
