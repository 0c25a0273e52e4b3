/* The display list's storage and its groups. list_shapes.c records the drawing ops. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "raster/draw/ops.h"

#define SMALLEST_SCALE 1e-4f
#define LARGEST_SCALE 1e4f

DisplayList *list_create(void)
{
    return memory_alloc(1, sizeof(DisplayList));
}

void list_destroy(DisplayList *list)
{
    if (!list) return;
    memory_free(list->ops);
    memory_free(list->data);
    memory_free(list);
}

void list_clear(DisplayList *list)
{
    list->count = list->words = list->open = 0;
}

size_t list_length(const DisplayList *list)
{
    return list->count;
}

/* Of the op at `first`, and the siblings after it. */
static PixelRect bounds_from(const DisplayList *list, size_t first)
{
    PixelRect bounds = {0};
    for (size_t i = first; i < list->count; i = list->ops[i].next)
        bounds = pixels_union(bounds, list->ops[i].bounds);
    return bounds;
}

PixelRect list_bounds(const DisplayList *list)
{
    return bounds_from(list, 0);
}

static void reserve(DisplayList *list, size_t count, size_t words)
{
    if (count > list->capacity)
        list->ops = memory_reserve(list->ops, &list->capacity, count, sizeof(Op));
    if (words > list->word_capacity)
        list->data = memory_reserve(list->data, &list->word_capacity, words, sizeof(uint64_t));
}

void *list_add(DisplayList *list, OpKind kind, PixelRect bounds, size_t bytes)
{
    if (pixels_are_empty(bounds)) return NULL;
    size_t at = list->words, words = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    reserve(list, list->count + 1, at + words);
    list->ops[list->count] =
        (Op){bounds, kind, (uint32_t)list->count + 1, (uint32_t)at, (uint32_t)words};
    list->count++;
    list->words += words;
    list->data[list->words - 1] = 0;
    return list->data + at;
}

void list_copy(DisplayList *dst, const DisplayList *src)
{
    list_clear(dst);
    if (src->count == 0) return;
    reserve(dst, dst->count = src->count, dst->words = src->words);
    memcpy(dst->ops, src->ops, src->count * sizeof(Op));
    memcpy(dst->data, src->data, src->words * sizeof(uint64_t));
}

static void open_group(DisplayList *list, GroupOp group)
{
    group.outer = list->open;
    *(GroupOp *)list_add(list, OP_GROUP, (PixelRect){0, 0, 1, 1}, sizeof group) = group;
    list->open = (uint32_t)list->count;
}

static float scale_held(float scale)
{
    return clampf(scale, -LARGEST_SCALE, LARGEST_SCALE);
}

void list_begin_group(DisplayList *list, Group group)
{
    GroupOp op = {.opacity = clampf(group.opacity, 0, 1), .clips = group.clips};
    op.scale = (Vec2){scale_held(group.scale.x), scale_held(group.scale.y)};
    Vec2 pivot = point_held(group.pivot);
    op.offset = point_held((Vec2){pivot.x * (1 - op.scale.x) + group.shift.x,
                                  pivot.y * (1 - op.scale.y) + group.shift.y});
    float fault = number_fault(group.opacity) + point_fault(group.pivot) +
                  point_fault(group.scale) + point_fault(group.shift);
    if (group.clips) {
        fault += rect_fault(group.clip) + rect_fault(group.fade) + number_fault(group.clip_radius);
        op.clip = rect_held(group.clip);
        op.clip_radius = radius_held(group.clip_radius, op.clip);
        op.fade = (Rect){length_held(group.fade.x0), length_held(group.fade.y0),
                         length_held(group.fade.x1), length_held(group.fade.y1)};
    }
    if (fault != 0 || minf(fabsf(op.scale.x), fabsf(op.scale.y)) < SMALLEST_SCALE ||
        (op.clips && rect_is_empty(op.clip)))
        op = (GroupOp){.scale = {1, 1}};
    op.plain = op.opacity == 1 && !op.clips && group_is_aligned(&op) && op.offset.x == 0 &&
               op.offset.y == 0;
    open_group(list, op);
}

PixelRect group_reach(const GroupOp *group, PixelRect content)
{
    if (group->plain) return content;
    if (group->opacity == 0 || pixels_are_empty(content)) return (PixelRect){0};
    /* Resampling spreads a pixel by half of one, and the rest allows for rounding. */
    if (!group_is_aligned(group)) content = pixels_grown(content, 1);
    Placement placement = {group->offset, group->scale};
    Vec2 a = placement_apply(placement, (Vec2){(float)content.x0, (float)content.y0});
    Vec2 b = placement_apply(placement, (Vec2){(float)content.x1, (float)content.y1});
    Rect reach = {minf(a.x, b.x), minf(a.y, b.y), maxf(a.x, b.x), maxf(a.y, b.y)};
    if (minf(fabsf(group->scale.x), fabsf(group->scale.y)) < 1) reach = rect_grown(reach, 0.5f);
    PixelRect pixels = rect_pixels(rect_held(reach));
    return group->clips ? pixels_intersection(pixels, rect_pixels(group->clip)) : pixels;
}

void list_end_group(DisplayList *list)
{
    assert(list->open);
    Op *op = &list->ops[list->open - 1];
    GroupOp *group = (GroupOp *)(list->data + op->at);
    group->content = bounds_from(list, list->open);
    op->bounds = group_reach(group, group->content);
    op->next = (uint32_t)list->count;
    list->open = group->outer;
}

typedef struct {
    DisplayList *dst;
    const DisplayList *src;
    size_t first, end;
    OrbLayers layers;
} Extraction;

static void extract_level(const Extraction *job, size_t from, size_t to)
{
    for (size_t i = from; i < to && i < job->end; i = job->src->ops[i].next) {
        const Op *op = &job->src->ops[i];
        const void *data = op_data(job->src, op);
        if (op->next <= job->first) continue;
        if (op->kind == OP_GROUP) {
            open_group(job->dst, *(const GroupOp *)data);
            extract_level(job, i + 1, op->next);
            list_end_group(job->dst);
        } else if (op->kind == OP_ORB) {
            list_orb(job->dst, data, job->layers);
        } else {
            size_t bytes = op->words * sizeof(uint64_t);
            void *copy = list_add(job->dst, op->kind, op->bounds, bytes);
            if (copy) memcpy(copy, data, bytes);
        }
    }
}

void list_add_extract(DisplayList *dst, const DisplayList *src, size_t first, size_t end,
                      OrbLayers layers)
{
    extract_level(&(Extraction){dst, src, first, end, layers}, 0, src->count);
}

void list_extract(DisplayList *dst, const DisplayList *src, size_t first, size_t end,
                  OrbLayers layers)
{
    list_clear(dst);
    list_add_extract(dst, src, first, end, layers);
}
