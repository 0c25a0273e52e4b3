/* virtual_pointer WIDTH HEIGHT: a mouse for a headless wlroots compositor. Each line of stdin is
 * "move X Y", "button 1|0", "right 1|0" or "wheel NOTCHES". */
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wayland-client.h>

#include <protocols/wlr-virtual-pointer-unstable-v1.h>

static void global_came(void *context, struct wl_registry *registry, uint32_t global,
                        const char *name, uint32_t version)
{
    const struct wl_interface *wanted = &zwlr_virtual_pointer_manager_v1_interface;
    if (version >= 1 && strcmp(name, wanted->name) == 0)
        *(void **)context = wl_registry_bind(registry, global, wanted, 1);
}

static void global_went(void *context, struct wl_registry *registry, uint32_t global)
{
    (void)context, (void)registry, (void)global;
}

int main(int argc, char **argv)
{
    struct wl_display *display = wl_display_connect(NULL);
    if (!display || argc != 3) return EXIT_FAILURE;
    void *manager = NULL;
    wl_registry_add_listener(wl_display_get_registry(display),
                             &(struct wl_registry_listener){global_came, global_went}, &manager);
    wl_display_roundtrip(display);
    if (!manager) return EXIT_FAILURE;
    struct zwlr_virtual_pointer_v1 *pointer =
        zwlr_virtual_pointer_manager_v1_create_virtual_pointer(manager, NULL);
    uint32_t width = strtoul(argv[1], NULL, 10), height = strtoul(argv[2], NULL, 10);
    for (char line[64]; wl_display_roundtrip(display) >= 0 && fgets(line, sizeof line, stdin);) {
        char *rest;
        int first = (int)strtol(line + strcspn(line, " "), &rest, 10);
        if (line[0] == 'm')
            zwlr_virtual_pointer_v1_motion_absolute(pointer, 0, first, strtoul(rest, NULL, 10),
                                                    width, height);
        if (line[0] == 'b') zwlr_virtual_pointer_v1_button(pointer, 0, BTN_LEFT, first);
        if (line[0] == 'r') zwlr_virtual_pointer_v1_button(pointer, 0, BTN_RIGHT, first);
        if (line[0] == 'w')
            zwlr_virtual_pointer_v1_axis_discrete(pointer, 0, WL_POINTER_AXIS_VERTICAL_SCROLL,
                                                  wl_fixed_from_int(15 * first), first);
        zwlr_virtual_pointer_v1_frame(pointer);
    }
    return EXIT_SUCCESS;
}
