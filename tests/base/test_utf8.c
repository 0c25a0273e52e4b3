/* Any bytes become one line of valid, composed text. */
#include "raster/base/caps.h"
#include "raster/base/utf8.h"
#include "tests/support/suite.h"

#define REPLACEMENT "\xEF\xBF\xBD"

static const struct {
    const char *given, *clean;
} cases[] = {
    {"plain", "plain"},
    {"a\nb\r\nc\td\x1B[0m\x7F", "a b c d "},
    {"\x1B[1;31mred\x1B(B\x1B[m, \x1B[38:2::1:2:3mtrue\x1B[0m\x1B[2K\x1B[?25l", "red, true"},
    {"\x1B]8;;https://example.com\x1B\\link\x1B]8;;\x1B\\ \x1B]0;title\a.", "link ."},
    {"\302\2331mbold\302\233m, \302\2350;title\302\234plain\x1B]0;title\302\234", "bold, plain"},
    {"\xC4\x9B[1m is a letter", "\xC4\x9B[1m is a letter"},
    {"[31m stays, and so does \x1B]this", "[31m stays, and so does  ]this"},
    {"\x1B"
     "7saved\x1B"
     "8\x1B=\x1B>",
     "saved"},
    {"cut short\x1B[38;5", "cut short"},
    {"\x1B[\xC3\xA9", " [\xC3\xA9"},
    {"next\xC2\x85line\xE2\x80\xA8.", "next line ."},
    {"cut \xF0\x9F\x98", "cut " REPLACEMENT},
    {"caf\xE9 au lait", "caf" REPLACEMENT " au lait"},
    {"\xC0\xAF", REPLACEMENT REPLACEMENT},
    {"e\xCC\x81", "\xC3\xA9"},
    {"\xE1\x84\x92\xE1\x85\xA1\xE1\x86\xAB", "\xED\x95\x9C"},
};

START_TEST(text_is_mended)
{
    Arena arena = {0};
    ck_assert_str_eq(utf8_clean(&arena, cases[_i].given), cases[_i].clean);
    arena_free(&arena);
}
END_TEST

START_TEST(long_text_is_cut_between_characters)
{
    Arena arena = {0};
    Buffer text = {0};
    for (int i = 0; i < CAP_TEXT_BYTES; i++) buffer_add_text(&text, "\xE2\x9C\x93");
    const char *clean = utf8_clean(&arena, text.bytes);
    ck_assert_uint_eq(strlen(clean), CAP_TEXT_BYTES - CAP_TEXT_BYTES % 3);
    ck_assert_ptr_null(strstr(clean, REPLACEMENT));
    buffer_free(&text);
    arena_free(&arena);
}
END_TEST

Suite *suite_utf8(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("utf8", &suite);
    tcase_add_loop_test(tests, text_is_mended, 0, COUNT_OF(cases));
    tcase_add_test(tests, long_text_is_cut_between_characters);
    return suite;
}
