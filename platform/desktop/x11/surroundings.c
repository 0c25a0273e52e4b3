#include "platform/desktop/x11/surroundings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A setting is its name, padded to four bytes, a serial number and its value. This value is small,
 * so the sum of its bytes gives it in either byte order. */
static float read_window_scale(const XConnection *x, Arena *arena)
{
    static const char name[] = "Gdk/WindowScalingFactor";
    const size_t value_at = sizeof name + 4;
    Window owner = xlib.XGetSelectionOwner(x->display, xlib_selection(x, "_XSETTINGS_S"));
    if (!owner) return 0;
    size_t length;
    const char *all = xlib_bytes(x, arena, owner, "_XSETTINGS_SETTINGS", &length);
    const char *setting = memmem(all, length, name, strlen(name));
    if (!setting || (size_t)(setting - all) + value_at + 4 > length) return 0;
    return (float)(setting[value_at] + setting[value_at + 3]);
}

/* GNOME and KDE count the window scale into Xft.dpi, and Xfce does not. */
static float read_scale(const XConnection *x, Arena *arena)
{
    static const char key[] = "\nXft.dpi:";
    const char *resources =
        arena_format(arena, "\n%s", xlib_text(x, arena, x->root, "RESOURCE_MANAGER"));
    const char *line = strstr(resources, key);
    float dpi = line ? strtof(line + strlen(key), NULL) : 0;
    float scale = dpi > 0 ? dpi / 96 : 1, window_scale = read_window_scale(x, arena);
    return clampf(window_scale > 1 ? maxf(scale, window_scale) : scale, 0.5f, 8);
}

static PixelRect rect_at(long x, long y, long width, long height)
{
    return (PixelRect){(int)x, (int)y, (int)(x + width), (int)(y + height)};
}

/* Takes what bars hold at the top and sides from `work`. A manager may put a bar in a frame, and
 * somewhere else than its strut asks, so the strut gives only the side. */
static PixelRect clear_of_bars(const XConnection *x, Arena *arena, Window parent, PixelRect work)
{
    enum { LEFT, RIGHT, TOP, SIDES = 4 };
    XNumbers windows = xlib_children(x, arena, parent);
    for (size_t i = 0; i < windows.count; i++) {
        Window window = (Window)windows.items[i];
        PixelRect bar = xlib_place(x, window);
        if (pixels_are_empty(pixels_intersection(bar, work))) continue;
        XNumbers strut = xlib_numbers(x, arena, window, "_NET_WM_STRUT_PARTIAL");
        if (!strut.count) strut = xlib_numbers(x, arena, window, "_NET_WM_STRUT");
        if (strut.count < SIDES) {
            if (parent == x->root) work = clear_of_bars(x, arena, window, work);
        } else if (strut.items[TOP] && bar.y1 < work.y1) {
            work.y0 = bar.y1;
        } else if (strut.items[LEFT] && bar.x1 < work.x1) {
            work.x0 = bar.x1;
        } else if (strut.items[RIGHT] && bar.x0 > work.x0) {
            work.x1 = bar.x0;
        }
    }
    return work;
}

/* GNOME lists an area for each monitor; the standard has one for all, on each desktop. */
static PixelRect read_work_area(const XConnection *x, Arena *arena, PixelRect bounds)
{
    size_t desktop = (uint32_t)xlib_number(x, x->root, "_NET_CURRENT_DESKTOP");
    XNumbers list =
        xlib_numbers(x, arena, x->root, arena_format(arena, "_GTK_WORKAREAS_D%zu", desktop));
    if (!list.count) {
        list = xlib_numbers(x, arena, x->root, "_NET_WORKAREA");
        if (desktop < list.count / 4) list = (XNumbers){list.items + 4 * desktop, 4};
    }
    if (!list.count) return clear_of_bars(x, arena, x->root, bounds);
    PixelRect *areas = ARENA_NEW(arena, PixelRect, list.count / 4 + 1);
    for (size_t i = 0; i < list.count / 4; i++) {
        const long *area = list.items + 4 * i;
        areas[i] = rect_at(area[0], area[1], area[2], area[3]);
    }
    return placement_work_area(bounds, areas, list.count / 4);
}

static float refresh_of(const XRRScreenResources *resources, RRMode id)
{
    for (int i = 0; i < resources->nmode; i++) {
        const XRRModeInfo *mode = &resources->modes[i];
        if (mode->id == id && mode->hTotal && mode->vTotal)
            return (float)((double)mode->dotClock / mode->hTotal / mode->vTotal);
    }
    return 0;
}

static void read_refresh_rates(const XConnection *x, Screens *screens)
{
    XRRScreenResources *resources = xlib.randr.XRRGetScreenResourcesCurrent(x->display, x->root);
    if (!resources) return;
    for (int i = 0; i < resources->ncrtc; i++) {
        XRRCrtcInfo *crtc = xlib.randr.XRRGetCrtcInfo(x->display, resources, resources->crtcs[i]);
        if (!crtc) continue;
        for (int j = 0; j < screens->count; j++) {
            Screen *screen = &screens->items[j];
            if (pixels_contain(screen->bounds, (PixelPoint){crtc->x, crtc->y}))
                screen->refresh_hz = maxf(screen->refresh_hz, refresh_of(resources, crtc->mode));
        }
        xlib.randr.XRRFreeCrtcInfo(crtc);
    }
    xlib.randr.XRRFreeScreenResources(resources);
}

static void read_monitors(const XConnection *x, Screens *screens)
{
    int count = 0, event_base, error_base;
    if (!xlib.randr.XRRQueryExtension(x->display, &event_base, &error_base)) return;
    XRRMonitorInfo *monitors = xlib.randr.XRRGetMonitors(x->display, x->root, True, &count);
    if (!monitors) return;
    screens->count = mini(count, (int)COUNT_OF(screens->items));
    for (int i = 0; i < screens->count; i++) {
        Screen *screen = &screens->items[i];
        screen->bounds =
            rect_at(monitors[i].x, monitors[i].y, monitors[i].width, monitors[i].height);
        screen->primary = monitors[i].primary;
        char *name = xlib.XGetAtomName(x->display, monitors[i].name);
        snprintf(screen->name, sizeof screen->name, "%s", name ? name : "");
        if (name) xlib.XFree(name);
    }
    xlib.randr.XRRFreeMonitors(monitors);
    read_refresh_rates(x, screens);
}

void x11_list_screens(const XConnection *x, Screens *screens)
{
    Arena arena = {0};
    PointerSample pointer = {0};
    x11_sample_pointer(x, &pointer);
    *screens = (Screens){.cursor = pointer.at, .system_scale = read_scale(x, &arena)};
    read_monitors(x, screens);
    if (!screens->count)
        screens->items[screens->count++] =
            (Screen){.name = "screen", .bounds = xlib_place(x, x->root)};
    for (int i = 0; i < screens->count; i++) {
        Screen *screen = &screens->items[i];
        screen->work = read_work_area(x, &arena, screen->bounds);
        screen->scale = screens->system_scale;
    }
    arena_free(&arena);
}

Foreground x11_describe(const XConnection *x, Window active)
{
    if (!active) return (Foreground){0};
    bool is_full = xlib_lists(x, active, "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN");
    return (Foreground){
        .frame = xlib_place(x, active),
        .is_desktop = xlib_lists(x, active, "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_DESKTOP"),
        .cloaked = xlib_lists(x, active, "_NET_WM_STATE", "_NET_WM_STATE_HIDDEN"),
        /* A tiling manager fills the screen with any lone window, so only its word counts. */
        .maximised = true,
        .notices = is_full ? NOTICES_EXCLUSIVE : NOTICES_ACCEPTED};
}

bool x11_sample_pointer(const XConnection *x, PointerSample *sample)
{
    Window root, child;
    int root_x, root_y;
    unsigned held = 0;
    bool seen = xlib.XQueryPointer(x->display, x->root, &root, &child, &root_x, &root_y,
                                   &sample->at.x, &sample->at.y, &held);
    sample->button_down = held & (Button1Mask | Button2Mask | Button3Mask);
    return seen;
}
