/* The card that gives a cut title or reason in full. */
#include <stdio.h>

#include "tests/support/script.h"

#define TITLE                                                                                      \
    "Rework the way that reports are gathered, merged, checked and sent out at the end of every "  \
    "quarter"
#define REASON TITLE " " TITLE " " TITLE
#define BOARD(title, reason)                                                                       \
    "{'state': {'sessions': [{'id': 'a', 'title': '" title "', 'status': 'attention',"             \
    "'approval': {'toolName': 'Bash', 'reason': '" reason "'}},"                                   \
    "{'id': 'b', 'title': '" title "', 'status': 'done'}]}}, {'open': true},"

/* The card's lines, with `between` at each break; "" if there is no card. */
static const char *said(double at_ms, const char *between)
{
    static char text[2048];
    size_t length = 0;
    *text = '\0';
    for (int i = 0;; i++) {
        const Element *line =
            script_find(at_ms, element_name((ElementId){ELEMENT_TIP_LINE, i}).text);
        if (!line) return text;
        length +=
            snprintf(text + length, sizeof text - length, "%s%s", i ? between : "", line->text);
    }
}

static void assert_within(double at_ms, const char *name, const char *outer_name)
{
    Rect outer = script_element(at_ms, outer_name)->rect, rect = script_element(at_ms, name)->rect;
    ck_assert(rect.x0 > outer.x0 && rect.y0 > outer.y0 && rect.x1 < outer.x1 && rect.y1 < outer.y1);
}

static const struct {
    const char *place, *text;
} places[] = {{"headline.title", TITLE},
              {"row[0].title", TITLE},
              {"headline.tail", "Bash · " REASON},
              {"headline.wrap[1]", "Bash · " REASON},
              {"headline.detail", ""},
              {"row[0].age", ""}};

START_TEST(a_cut_text_shows_in_full_after_a_rest_and_until_the_pointer_leaves)
{
    script_open(BOARD(TITLE, REASON) "{'at': 1000, 'pointer': '%s'}, {'at': 2000, 'pointer': null}",
                places[_i].place);
    ck_assert_str_eq(said(1450, " "), "");
    ck_assert_str_eq(said(1600, " "), places[_i].text);
    if (*places[_i].text) assert_within(1600, "tip", "board");
    ck_assert_str_eq(said(2100, " "), "");
}
END_TEST

START_TEST(a_text_that_fits_gets_no_card)
{
    script_open(BOARD("Short", TITLE " and so on, to a third line") "{'pointer': '%s'}",
                places[_i].place);
    ck_assert(!script_find(2000, "tip"));
}
END_TEST

START_TEST(the_card_follows_a_change_and_leaves_the_click_to_the_row)
{
    script_open(BOARD(TITLE, "") "{'pointer': 'row[0].title'},"
                                 "{'at': 1000, 'session': {'id': 'b', 'title': '" TITLE " too'}},"
                                 "{'at': 2000, 'click': true}");
    ck_assert_str_eq(said(1600, " "), TITLE " too");
    ck_assert(script_find(3000, "headline.pinned"));
}
END_TEST

static bool shows(double at_ms, const char *name)
{
    const Element *element = script_find(at_ms, name);
    return element && element->opacity > 0;
}

START_TEST(a_row_that_the_card_touches_goes_with_its_bot_and_the_others_stay)
{
    script_open("{'state': {'sessions': [{'title': 'A'}, {'title': '" TITLE "'}, {'title': 'C'},"
                "{'title': 'D'}]}}, {'open': true}, {'pointer': 'row[0].title'},"
                "{'at': 2000, 'pointer': null}");
    ck_assert(shows(1000, "row[0].bot") && shows(1000, "row[2].bot") &&
              shows(1000, "row[2].title"));
    ck_assert(!shows(1000, "row[1].bot") && !shows(1000, "row[1].title"));
    ck_assert(shows(400, "row[0].plate") && !shows(1000, "row[0].plate"));
    ck_assert(shows(3000, "row[1].bot") && shows(3000, "row[1].title"));
}
END_TEST

START_TEST(a_long_title_gives_way_to_the_headlines_cross_only_while_that_shows)
{
    script_open(BOARD(TITLE, "") "{'at': 1000, 'pointer': 'headline.detail'},"
                                 "{'at': 2000, 'pointer': 'row[0].age'}");
    float title_end = script_element(900, "headline.title")->rect.x1;
    Rect cross = script_element(1900, "headline.dismiss")->rect;
    ck_assert_float_lt(script_element(1900, "headline.title")->rect.x1, cross.x0);
    ck_assert_float_eq(script_element(2900, "row[0].dismiss")->rect.x0, cross.x0);
    ck_assert_float_eq(script_element(2900, "headline.title")->rect.x1, title_end);
    ck_assert_float_gt(title_end, cross.x0 - 9);
}
END_TEST

START_TEST(a_text_with_no_spaces_breaks_and_one_too_long_for_the_board_ends_in_an_ellipsis)
{
    char word[4001] = {0};
    memset(word, 'x', 150);
    script_open(BOARD("%s", "") "{'pointer': 'row[0].title'}", word, word);
    ck_assert_str_eq(said(1000, ""), word);
    memset(word, 'x', 4000);
    script_open(BOARD("A", "%s") "{'pointer': 'headline.wrap[0]'}", word);
    ck_assert_contains(said(1000, ""), "x…");
    assert_within(1000, "tip", "board");
}
END_TEST

START_TEST(a_solid_island_hangs_the_card_within_the_windows_shapes)
{
    script_open("{'session': {'id': 'a', 'status': 'attention', 'approval': {'toolName': 'Bash',"
                "'reason': '" REASON "'}}}, {'at': 1000, 'pointer': [300, 25]}");
    ck_assert_str_eq(said(2600, " "), "");
    ck_assert_str_eq(said(3200, " "), "Bash · " REASON);
    Rect card = script_element(3200, "tip")->rect;
    NotchWindow window = model_window(script_model(3200));
    ck_assert(card.y0 > 50 && card.y1 < (float)window.height_px);
    ck_assert_int_eq(window.shape_count, 2);
    ck_assert(window.shapes[1].body.y0 == card.y0 && window.shapes[1].body.y1 == card.y1);
}
END_TEST

Suite *suite_tip(void)
{
    Suite *suite;
    TCase *tests = suite_with_scripts("tip", &suite);
    tcase_add_loop_test(tests, a_cut_text_shows_in_full_after_a_rest_and_until_the_pointer_leaves,
                        0, COUNT_OF(places));
    tcase_add_loop_test(tests, a_text_that_fits_gets_no_card, 0, 3);
    tcase_add_test(tests, the_card_follows_a_change_and_leaves_the_click_to_the_row);
    tcase_add_test(tests, a_row_that_the_card_touches_goes_with_its_bot_and_the_others_stay);
    tcase_add_test(tests, a_long_title_gives_way_to_the_headlines_cross_only_while_that_shows);
    tcase_add_test(tests,
                   a_text_with_no_spaces_breaks_and_one_too_long_for_the_board_ends_in_an_ellipsis);
    tcase_add_test(tests, a_solid_island_hangs_the_card_within_the_windows_shapes);
    return suite;
}
