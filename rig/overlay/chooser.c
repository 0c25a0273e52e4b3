#include "rig/overlay/chooser.h"

#include "faces/design/builtin.h"
#include "platform/feed/settings.h"
#include "platform/os/files.h"
#include "platform/os/folders.h"
#include "platform/os/output.h"
#include "raster/base/utf8.h"
#include "rig/setup/autostart.h"
#include "rig/setup/config_edit.h"
#include "rig/setup/hooks.h"

/* An empty file, which the running overlay removes. */
#define SHOW_NAME "show-overlay"

static void describe(void *context, MenuFacts *facts)
{
    const LiveDesign *looks = context;
    DesignNames given = looks->options->design;
    Arena arena = {0};
    Error reported_elsewhere;
    const char *name =
        given.count ? given.items[given.count - 1] : settings_design(&arena, &reported_elsewhere);
    facts->design = name ? design_builtin_index(name) : -1;
    facts->locked[MENU_DESIGN] = given.count || !looks->watch;
    facts->starts_at_login = autostart_program(&arena) != NULL;
    arena_free(&arena);
}

static bool start_at_login(Arena *arena, bool wanted, Error *error)
{
    Setup setup = {.arena = arena, .program = setup_own_program(arena, error)};
    return setup.program && (wanted ? autostart_add : autostart_remove)(&setup, error);
}

static bool store_setting(Arena *arena, MenuChoice choice, Error *error)
{
    const char *assignment =
        arena_format(arena, "%s=%s", menu_key(choice.topic), menu_value(arena, choice));
    return config_edit(arena, &assignment, 1, &(Config){0}, error);
}

static bool choose(MenuChoice choice, Error *error)
{
    Arena arena = {0};
    bool ok = choice.topic == MENU_LOGIN ? start_at_login(&arena, choice.index, error)
                                         : store_setting(&arena, choice, error);
    arena_free(&arena);
    return ok;
}

static bool take_request(void)
{
    Arena arena = {0};
    bool was_there = file_remove(settings_path(&arena, SHOW_NAME));
    arena_free(&arena);
    return was_there;
}

static bool asks_to_show(const char *path)
{
    return (!path || text_ends_with(path, SHOW_NAME)) && take_request();
}

Chooser chooser_create(LiveDesign *looks, Watch *watch)
{
    Arena arena = {0};
    watch_add(watch, notch_home(&arena), (WatchScope){0});
    arena_free(&arena);
    take_request();
    return (Chooser){describe, choose, asks_to_show, looks};
}

bool chooser_ask_to_show(Error *error)
{
    Arena arena = {0};
    bool ok = output_whole_file(settings_path(&arena, SHOW_NAME), "", 0, error);
    arena_free(&arena);
    return ok;
}
