/* Which window, tab and pane of a terminal shows a process. */
#include "platform/desktop/posix/terminals.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/os/posix/program.h"
#include "platform/os/process.h"
#include "platform/os/system.h"
#include "raster/base/utf8.h"

enum { PATIENCE_MS = 3000, LOOK_EVERY_US = 20000, MOST_LOOKS = 15 };

char *terminal_variable(Arena *arena, int32_t child, const char *name)
{
    const char *start = arena_format(arena, "%s=", name), *value = "";
    FILE *stream = fopen(arena_format(arena, "/proc/%d/environ", (int)child), "re");
    char *entry = NULL;
    size_t room = 0;
    while (stream && !*value && getdelim(&entry, &room, '\0', stream) > 0)
        if (text_starts_with(entry, start)) value = entry + strlen(start);
    char *copy = arena_text(arena, value);
    free(entry);
    if (stream) fclose(stream);
    return copy;
}

char *terminal_ask(Arena *arena, const char *const *arguments)
{
    Buffer output = {0};
    char *answer = program_run(arguments, PATIENCE_MS, &output)
                       ? arena_text(arena, buffer_text(&output))
                       : NULL;
    buffer_free(&output);
    return answer;
}

typedef struct {
    int tty;
    char title[32];
    uint64_t window; /* that was seen to bear it */
} TitleProbe;

/* The title is set for each look, since the agent may keep setting its own. */
static bool title_shows(void *context)
{
    TitleProbe *probe = context;
    dprintf(probe->tty, "\033]2;%s\a", probe->title);
    sleep_us(LOOK_EVERY_US);
    Arena arena = {0};
    OtherWindows windows = others_list(&arena);
    for (size_t i = 0; i < windows.count; i++)
        if (strstr(windows.items[i].title, probe->title)) probe->window = windows.items[i].handle;
    arena_free(&arena);
    return probe->window;
}

/* Gives the child's terminal a title for a moment, between xterm's codes to save and restore one.
 */
static uint64_t find_by_title(Arena *arena, int32_t child, bool is_gnome_terminal)
{
    if (process_terminal(child) != child) return 0;
    TitleProbe probe = {open(arena_format(arena, "/proc/%d/fd/0", (int)child),
                             O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)};
    snprintf(probe.title, sizeof probe.title, "notch (%d)", (int)child);
    if (isatty(probe.tty)) {
        dprintf(probe.tty, "\033[22;2t");
        for (int look = 0; look < MOST_LOOKS && !title_shows(&probe); look++) continue;
        if (!probe.window && is_gnome_terminal)
            gnome_terminal_leaf(arena, child, title_shows, &probe);
        dprintf(probe.tty, "\033[23;2t");
    }
    if (probe.tty >= 0) close(probe.tty);
    return probe.window;
}

static uint64_t find_window(Arena *arena, int32_t host, int32_t child, const OtherWindows *windows,
                            bool is_gnome_terminal)
{
    /* It may be inherited from the terminal that started this one, so it must be the host's. */
    uint64_t named = strtoull(terminal_variable(arena, child, "WINDOWID"), NULL, 10);
    size_t count = 0;
    for (size_t i = 0; i < windows->count; i++) {
        const OtherWindow *window = &windows->items[i];
        if (window->pid == host && named && window->x11_id == named) return window->handle;
        count += window->pid == host;
    }
    return count > 1 || (count && is_gnome_terminal)
               ? find_by_title(arena, child, is_gnome_terminal)
               : 0;
}

OtherTab others_select_tab(int32_t host, int32_t child, const OtherWindows *windows)
{
    Arena arena = {0};
    ProcessKin kin = process_kin(host);
    bool is_gnome_terminal = text_equal(kin.name, "gnome-terminal-");
    OtherTab tab = {.window = find_window(&arena, host, child, windows, is_gnome_terminal)};
    if (text_equal(kin.name, "tmux: server")) tab.client = tmux_select_pane(&arena, child);
    if (is_gnome_terminal && !tab.window) tab.raises_itself = gnome_terminal_present(&arena, child);
    arena_free(&arena);
    return tab;
}
