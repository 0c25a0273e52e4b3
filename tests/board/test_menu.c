/* The menu: opening it, what it marks, and what a click on it asks for. */
#include "tests/support/script.h"

#define BOARD                                                                                      \
    "{'state': {'sessions': [{'id': 'a', 'status': 'working'}, {'id': 'b', 'status': 'done'}]}},"
#define MENU BOARD "{'pointer': [330, 0]}, {'at': 500, 'right_click': 'headline.title'}"

static bool is_marked(double at_ms, const char *name)
{
    const Color activity = {0x8F, 0xB9, 0xFF, 0xFF};
    return color_equal(script_element(at_ms, name)->color, activity);
}

static bool asks_nothing(double at_ms)
{
    return !model_take_intent(script_model(at_ms), &(Intent){0});
}

START_TEST(a_right_click_turns_the_board_to_the_menu_and_back)
{
    script_open(MENU ", {'at': 2000, 'right_click': true}");
    int board_px = model_window(script_model(499)).height_px;
    ck_assert(script_find(499, "headline") && !script_find(499, "menu"));
    ck_assert(script_find(1500, "menu") && !script_find(1500, "headline"));
    float bottom = script_element(1500, "board")->rect.y1;
    ck_assert_float_lt(script_element(1500, "menu.quit")->rect.y1, bottom);
    NotchWindow window = model_window(script_model(1500));
    ck_assert_float_eq(window.shapes[1].body.y1, bottom);
    ck_assert_float_gt((float)window.height_px, bottom);
    ck_assert_int_eq(model_window(script_model(2001)).height_px, window.height_px);
    ck_assert(script_find(3000, "headline") && !script_find(3000, "menu"));
    ck_assert_int_eq(model_window(script_model(3000)).height_px, board_px);
}
END_TEST

static const struct {
    const char *events;
    bool opens;
} right_clicks[] = {
    {"{'right_click': 'tab'}", true},
    {"{'at': 1, 'session': {'id': 'a', 'status': 'attention'}}, {'at': 900, 'right_click': "
     "'island'}",
     true},
    {"{'right_click': [5, 150]}", false},
    {"{'settings': {'hideFullscreen': false}, 'system': {'fullscreen': true}, 'right_click': "
     "'tab'}",
     false},
    {"{'right_click': 'tab'}, {'at': 5, 'system': {'hidden': true}}, {'at': 9, 'system': "
     "{'hidden': false}}",
     false},
};

START_TEST(it_opens_from_the_tab_and_the_island_but_not_beside_them_or_over_a_full_screen)
{
    script_open(BOARD "%s", right_clicks[_i].events);
    ck_assert_int_eq(script_find(1500, "menu") != NULL, right_clicks[_i].opens);
}
END_TEST

START_TEST(it_folds_a_second_after_the_pointer_leaves_and_the_board_is_next)
{
    script_open(MENU ", {'at': 1000, 'pointer': null}, {'at': 3000, 'pointer': [330, 0]}");
    ck_assert(model_window(script_model(1999)).has_menu);
    ck_assert(!model_window(script_model(2000)).has_menu);
    ck_assert(script_find(2050, "menu") && !script_find(2050, "headline"));
    ck_assert(!script_find(2900, "board"));
    ck_assert(script_find(3020, "headline") && !script_find(3020, "menu"));
}
END_TEST

START_TEST(from_low_on_a_taller_board_it_keeps_that_height_until_the_pointer_has_come_up)
{
    script_open("{'state': {'sessions': [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}],"
                "'settings': {'maxRows': 10}}}, {'pointer': [330, 0]},"
                "{'at': 500, 'right_click': 'row[8]'}, {'at': 9000, 'pointer': 'menu.sound[0]'}");
    float tall = script_element(499, "board")->rect.y1;
    ck_assert(script_find(8999, "menu") && !script_find(8999, "headline"));
    ck_assert_float_eq(script_element(8999, "board")->rect.y1, tall);
    ck_assert_float_eq(model_window(script_model(8999)).shapes[1].body.y1, tall);
    float bottom = script_element(10000, "menu.quit")->rect.y1 + 30;
    ck_assert_float_lt(bottom, tall);
    ck_assert_float_lt(script_element(10000, "board")->rect.y1, bottom);
    ck_assert_float_lt(model_window(script_model(10000)).shapes[1].body.y1, bottom);
}
END_TEST

static const struct {
    const char *name, *label, *key, *value;
} values[] = {
    {"menu.size[0]", "75%", "scale", "0.75"},
    {"menu.size[4]", "200%", "scale", "2.00"},
    {"menu.place[0]", "Left", "anchor", "top-left"},
    {"menu.place[1]", "Center", "anchor", "top-center"},
    {"menu.place[2]", "Right", "anchor", "top-right"},
    {"menu.screen[0]", "Primary", "screen", "primary"},
    {"menu.screen[1]", "Pointer", "screen", "cursor"},
    {"menu.screen[3]", "2", "screen", "2"},
    {"menu.design[1]", "Light", "design", "light"},
    {"menu.sound[1]", "Needs you", "sound", "needs-you"},
};

START_TEST(a_value_asks_for_its_setting_and_the_menu_stays)
{
    script_open(MENU ", {'menu': {'screens': 2}}, {'at': 1000, 'click': '%s'}", values[_i].name);
    Intent intent;
    Arena arena = {0};
    ck_assert(model_take_intent(script_model(1000), &intent) && intent.kind == INTENT_CHOOSE);
    ck_assert_str_eq(menu_key(intent.choice.topic), values[_i].key);
    ck_assert_str_eq(menu_value(&arena, intent.choice), values[_i].value);
    ck_assert_str_eq(script_text(5000, values[_i].name), values[_i].label);
    arena_free(&arena);
}
END_TEST

START_TEST(the_marks_follow_the_settings_and_the_facts_and_not_the_click)
{
    script_open(MENU ", {'at': 1000, 'click': 'menu.sound[2]'},"
                     "{'at': 2000, 'settings': {'sound': 'all', 'scale': 1.1},"
                     "'menu': {'design': 'mine.json', 'startsAtLogin': true}}");
    ck_assert(is_marked(1900, "menu.sound[0]") && !is_marked(1900, "menu.sound[2]"));
    ck_assert(is_marked(1900, "menu.size[1]") && is_marked(1900, "menu.design[0]"));
    ck_assert(is_marked(1900, "menu.login[0]") && !script_find(1900, "menu.screen[2]"));
    ck_assert(is_marked(3000, "menu.sound[2]") && is_marked(3000, "menu.login[1]"));
    ck_assert(!is_marked(3000, "menu.size[1]") && !is_marked(3000, "menu.design[0]"));
}
END_TEST

START_TEST(an_action_folds_it)
{
    static const char *const names[] = {"dismiss", "hide", "quit"};
    static const MenuTopic topics[] = {MENU_DISMISS, MENU_HIDE, MENU_QUIT};
    script_open(MENU ", {'at': 1000, 'click': 'menu.%s'}", names[_i]);
    Intent intent;
    ck_assert(model_take_intent(script_model(1000), &intent) && intent.kind == INTENT_CHOOSE);
    ck_assert_int_eq(intent.choice.topic, topics[_i]);
    ck_assert(!script_find(1500, "board"));
}
END_TEST

START_TEST(a_locked_value_a_drag_and_a_button_with_nothing_to_do_ask_nothing)
{
    script_open(MENU ", {'menu': {'sizeLocked': true}}, {'at': 1000, 'click': 'menu.size[0]'},"
                     "{'at': 2000, 'press': 'menu.hide'}, {'at': 2100, 'release': 'menu.quit'},"
                     "{'at': 3000, 'remove': 'b', 'click': 'menu.dismiss'}");
    ck_assert(asks_nothing(1000) && !model_window(script_model(1000)).hand_cursor);
    ck_assert(asks_nothing(2100) && model_window(script_model(2100)).hand_cursor);
    ck_assert(asks_nothing(3000) && script_find(4000, "menu"));
}
END_TEST

Suite *suite_menu(void)
{
    Suite *suite;
    TCase *tests = suite_with_scripts("menu", &suite);
    tcase_add_test(tests, a_right_click_turns_the_board_to_the_menu_and_back);
    tcase_add_loop_test(
        tests, it_opens_from_the_tab_and_the_island_but_not_beside_them_or_over_a_full_screen, 0,
        COUNT_OF(right_clicks));
    tcase_add_test(tests, it_folds_a_second_after_the_pointer_leaves_and_the_board_is_next);
    tcase_add_test(tests,
                   from_low_on_a_taller_board_it_keeps_that_height_until_the_pointer_has_come_up);
    tcase_add_loop_test(tests, a_value_asks_for_its_setting_and_the_menu_stays, 0,
                        COUNT_OF(values));
    tcase_add_test(tests, the_marks_follow_the_settings_and_the_facts_and_not_the_click);
    tcase_add_loop_test(tests, an_action_folds_it, 0, 3);
    tcase_add_test(tests, a_locked_value_a_drag_and_a_button_with_nothing_to_do_ask_nothing);
    return suite;
}
