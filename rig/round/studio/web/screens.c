/* Drawing a variant's pictures, and saying what is at a pixel. */
#include "rig/round/studio/web/studio.h"

#include "board/element_keys.h"
#include "rig/render/compose.h"

void studio_forget_screens(StudioVariant *variant, size_t view)
{
    for (int i = 0; i < 2 * STUDIO_SKINS; i++) {
        Screen *screen = &variant->screens[view][i % 2][i / 2];
        camera_close(screen->camera);
        surface_free(&screen->desktop);
        surface_free(&screen->frame);
        *screen = (Screen){0};
    }
}

/* A canvas stores only opaque pixels exactly, so what the backdrop leaves clear is chequered. */
static void open_screen(Screen *screen, const Shot *shot)
{
    Backdrop checker;
    backdrop_read("checker", &checker, &web_fault);
    screen->camera = camera_open(shot->render);
    screen->frame = surface_create(shot->desktop.width, shot->desktop.height);
    screen->desktop = surface_create(shot->desktop.width, shot->desktop.height);
    backdrop_paint(&checker, &screen->desktop, render_region(shot->render), 0);
    surface_over(&screen->desktop, &shot->desktop, &screen->desktop);
}

static bool is_opaque(const Surface *surface, PixelRect area)
{
    uint32_t all = UINT32_MAX;
    for (int y = area.y0; y < area.y1; y++)
        for (int x = area.x0; x < area.x1; x++) all &= surface_row(surface, y)[x];
    return all >> 24 == 255;
}

typedef struct {
    const uint32_t *pixels;
    int32_t shows_backdrop; /* somewhere in the damage */
    Damage damage;
} DrawnScreen;

EXPORT(drawScreen)
const DrawnScreen *studio_draw(StudioVariant *variant, size_t view, bool small, int skin,
                               double time_us)
{
    static DrawnScreen drawn;
    const Cell *cell = &variant->grid.cells[view];
    Screen *screen = &variant->screens[view][small][skin];
    if (!screen->camera) open_screen(screen, small ? &cell->small : &cell->main);
    screen->bare = camera_draw(screen->camera, (int64_t)time_us, &drawn.damage);
    drawn.pixels = screen->frame.pixels;
    drawn.shows_backdrop = false;
    for (int i = 0; i < drawn.damage.count; i++) {
        PixelRect area =
            compose(&screen->frame, screen->bare, &screen->desktop, drawn.damage.rects[i], 1);
        drawn.shows_backdrop = drawn.shows_backdrop || !is_opaque(screen->bare, area);
    }
    return &drawn;
}

/* The smallest that lies at the point; of equals, the frontmost. */
static const Element *element_at(Camera *camera, Vec2 point, Rect *place)
{
    const float slack_px = 2;
    enum { FAINTEST = 16 };
    const Elements *elements = engine_inspect(camera_engine(camera));
    const Element *found = NULL;
    float least_area = INFINITY;
    for (size_t at = 0; at < elements->count; at++) {
        const Element *one = &elements->items[at];
        Rect rect = camera_image_rect(camera, rect_intersection(one->rect, one->clip));
        float width = rect.x1 - rect.x0, height = rect.y1 - rect.y0;
        Vec2 centre = rect_centre(rect), off = {point.x - centre.x, point.y - centre.y};
        bool is_round = one->layers != ORB_ALL;
        bool covers = is_round ? 4 * (off.x * off.x + off.y * off.y) <= width * height
                               : rect_contains(rect_grown(rect, slack_px), point);
        bool shows = one->opacity > 0 && (!one->has_color || one->color.a >= FAINTEST);
        if (!covers || !shows || rect_is_empty(rect) || width * height > least_area) continue;
        found = one;
        least_area = width * height;
        *place = rect;
    }
    return found;
}

/* Of the frame that was drawn last. */
EXPORT(probe)
const char *studio_probe(StudioVariant *variant, size_t view, bool small, int x, int y)
{
    const Screen *screen = &variant->screens[view][small][0];
    if (!screen->bare || x < 0 || y < 0 || x >= screen->frame.width || y >= screen->frame.height)
        return web_answer(cJSON_CreateNull());
    Arena arena = {0};
    Rect place;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "color", color_text(surface_color_at(screen->bare, x, y)).text);
    cJSON_AddStringToObject(json, "seen", color_text(surface_color_at(&screen->frame, x, y)).text);
    const Element *element =
        element_at(screen->camera, (Vec2){(float)x + 0.5f, (float)y + 0.5f}, &place);
    if (element) {
        cJSON_AddStringToObject(json, "element", element->name);
        cJSON_AddStringToObject(json, "keys", element_keys(&arena, element->id));
        const char *origin = studio_origin(&arena, variant->grid.cells[view].design, element);
        if (origin) cJSON_AddStringToObject(json, "origin", origin);
        json_put(json, "box", cJSON_CreateFloatArray(&place.x0, 4));
    }
    arena_free(&arena);
    return web_answer(json);
}
