/* Recording an op and naming it, in one step. */
#include "board/scene/scene.h"

#include <assert.h>

#include "raster/base/utf8.h"

Group group_faded(float opacity)
{
    Group group = GROUP_PLAIN;
    group.opacity = clampf(opacity, 0, 1);
    return group;
}

Group group_shifted(float dx, float dy)
{
    Group group = GROUP_PLAIN;
    group.shift = (Vec2){dx, dy};
    return group;
}

static Rect in_window(const Layer *layer, Rect rect)
{
    return (Rect){
        rect.x0 * layer->scale.x + layer->shift.x, rect.y0 * layer->scale.y + layer->shift.y,
        rect.x1 * layer->scale.x + layer->shift.x, rect.y1 * layer->scale.y + layer->shift.y};
}

void scene_begin_group(Scene *scene, Group group)
{
    list_begin_group(scene->list, group);
    if (!scene->elements) return;
    assert((size_t)scene->depth + 1 < COUNT_OF(scene->layers));
    const Layer *outer = &scene->layers[scene->depth];
    Vec2 shift = {group.pivot.x * (1 - group.scale.x) + group.shift.x,
                  group.pivot.y * (1 - group.scale.y) + group.shift.y};
    scene->layers[++scene->depth] = (Layer){
        .scale = {outer->scale.x * group.scale.x, outer->scale.y * group.scale.y},
        .shift = {outer->shift.x + outer->scale.x * shift.x,
                  outer->shift.y + outer->scale.y * shift.y},
        .clip = group.clips ? rect_intersection(outer->clip, in_window(outer, group.clip))
                            : outer->clip,
        .opacity = outer->opacity * group.opacity,
    };
}

void scene_end_group(Scene *scene)
{
    list_end_group(scene->list);
    if (scene->elements) scene->depth--;
}

Elements *scene_begin_outgoing(Scene *scene, float opacity)
{
    Elements *elements = scene->elements;
    scene->elements = NULL;
    scene_begin_group(scene, group_faded(opacity));
    return elements;
}

void scene_end_outgoing(Scene *scene, Elements *elements)
{
    scene_end_group(scene);
    scene->elements = elements;
}

Element *scene_name(Scene *scene, ElementId id, ElementKind kind, Rect rect, size_t first_op)
{
    Elements *all = scene->elements;
    if (!all) return NULL;
    const Layer *layer = &scene->layers[scene->depth];
    Element *element = elements_add(all, id);
    element->kind = kind;
    element->owner = scene->owner;
    element->rect = element->reach = in_window(layer, rect);
    element->clip = layer->clip;
    element->opacity = layer->opacity;
    element->plate = scene->plate;
    element->first_op = first_op;
    element->end_op = list_length(scene->list);
    element->layers = ORB_ALL;
    return element;
}

void scene_reach(const Scene *scene, Element *element, Rect reach)
{
    element->reach = in_window(&scene->layers[scene->depth], reach);
}

Element *element_colored(Element *element, Color color, float opacity)
{
    if (!element) return NULL;
    element->has_color = true;
    element->color = color;
    element->opacity *= opacity;
    return element;
}

static void note_cut(Elements *all, ElementId id, Label label)
{
    bool shows = label.run && !text_equal(label.run->text, "\xE2\x80\xA6");
    all->cuts =
        memory_reserve(all->cuts, &all->cut_capacity, all->cut_count + 1, sizeof *all->cuts);
    all->cuts[all->cut_count++] = (CutText){id, label.cut_from, shows};
}

float scene_beside_tip(const Scene *scene, Rect ink)
{
    bool touches =
        scene->tip > 0 && !rect_is_empty(rect_intersection(ink, scene->model->tip.layout.card));
    return touches ? 1 - scene->tip : 1;
}

void scene_label(Scene *scene, ElementId id, Label label, Vec2 offset, float opacity)
{
    /* Inter's ascent and descent, in ems. */
    const float ascent = 0.97f, descent = 0.24f;
    if (label.cut_from && scene->elements) note_cut(scene->elements, id, label);
    if (!label.run) return;
    Vec2 at = {label.origin.x + offset.x, label.origin.y + offset.y};
    opacity *= scene_beside_tip(scene, rect_moved(label.run->ink, at.x, at.y));
    if (opacity <= 0) return;
    size_t op = list_length(scene->list);
    list_text(scene->list, label.run, at, color_faded(label.color, opacity));
    if (!scene->elements) return;
    float size = label.run->style.size_px;
    Rect box = {at.x, at.y - ascent * size, at.x + label.run->width_px, at.y + descent * size};
    Element *element =
        element_colored(scene_name(scene, id, ELEMENT_TEXT, box, op), label.color, opacity);
    scene_reach(scene, element, rect_moved(label.run->ink, at.x, at.y));
    element->text = label.run->text;
    element->muted = label.muted;
}

void scene_box(Scene *scene, ElementId id, Rect box, Color color, float opacity)
{
    if (opacity <= 0) return;
    size_t op = list_length(scene->list);
    list_box(scene->list, box, box.x1 - box.x0, paint_solid(color_faded(color, opacity)));
    element_colored(scene_name(scene, id, ELEMENT_SHAPE, box, op), color, opacity);
}

Placement scene_place(const Scene *scene, Vec2 origin_px)
{
    return (Placement){origin_px, {scene->ruler->scale, scene->ruler->scale}};
}

Element *scene_mark(Scene *scene, ElementId id, Path path, Placement place, Color color,
                    float opacity)
{
    if (opacity <= 0) return NULL;
    size_t op = list_length(scene->list);
    float width_px = px(scene->ruler, scene->design->marks.stroke);
    list_stroke(scene->list, path, place, width_px, paint_solid(color_faded(color, opacity)));
    if (!scene->elements) return NULL;
    Rect ink = rect_grown(path_bounds(path, place), width_px / 2);
    return element_colored(scene_name(scene, id, ELEMENT_SHAPE, ink, op), color, opacity);
}

static bool has_shadow(const Scene *scene)
{
    return scene->design->window.shadow_color.a && !scene->model->options.pose.no_effects;
}

static Silhouette shadow_shape(const Scene *scene, Silhouette shape)
{
    Vec2 offset = scene->design->window.shadow_offset;
    shape.body = rect_moved(shape.body, px(scene->ruler, offset.x), px(scene->ruler, offset.y));
    return shape;
}

void scene_shadow(Scene *scene, Silhouette shape, float opacity)
{
    const WindowDesign *window = &scene->design->window;
    if (has_shadow(scene) && opacity > 0)
        list_shadow(scene->list, shadow_shape(scene, shape), px(scene->ruler, window->shadow_blur),
                    color_faded(window->shadow_color, opacity));
}

void scene_surface(Scene *scene, ElementId id, Silhouette shape, bool is_covered)
{
    size_t op = list_length(scene->list);
    Color color = scene->design->palette.surface;
    if (!is_covered) list_silhouette(scene->list, shape, color);
    Element *element =
        element_colored(scene_name(scene, id, ELEMENT_SURFACE, shape.body, op), color, 1);
    if (!element) return;
    Rect reach = {shape.body.x0 - shape.shoulder, 0, shape.body.x1 + shape.shoulder, shape.body.y1};
    if (has_shadow(scene))
        reach = rect_union(reach, rect_grown(shadow_shape(scene, shape).body,
                                             px(scene->ruler, scene->design->window.shadow_blur)));
    scene_reach(scene, element, reach);
    float scale = scene->layers[scene->depth].scale.x;
    element->shape = (Silhouette){element->rect, shape.shoulder * scale, shape.radius * scale};
}

void scene_cross(Scene *scene, ElementId id, Rect target, float hover)
{
    size_t op = list_length(scene->list);
    hover *= scene_beside_tip(scene, target);
    Element *cross =
        scene_mark(scene, id, scene->design->marks.cross, scene_place(scene, rect_centre(target)),
                   scene->design->palette.soft, hover);
    /* Unseen, it still has its place, so that a scenario can click it. */
    if (!cross && scene->moment.settled) scene_name(scene, id, ELEMENT_AREA, target, op);
}
