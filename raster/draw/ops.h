/* ops.h: a display list as it is stored. Every number in it is finite and within FARTHEST, and the
 * structs have no padding, so equal bytes mean equal pixels. */
#pragma once
#include "raster/draw/band.h"
#include "raster/list.h"

/* No length is larger, so that squares stay finite and pixel arithmetic stays within an int. */
#define FARTHEST 1048576.0f

typedef enum {
    OP_BOX,        /* BoxOp */
    OP_ARC,        /* ArcOp */
    OP_SILHOUETTE, /* SilhouetteOp */
    OP_SHADOW,     /* SilhouetteOp */
    OP_ORB,        /* OrbOp */
    OP_PATH,       /* PathOp */
    OP_TEXT,       /* TextOp */
    OP_GROUP,      /* GroupOp; its content is the ops up to `next` */
} OpKind;

typedef struct {
    PixelRect bounds; /* it paints nothing outside, in the space of the group that holds it */
    OpKind kind;
    uint32_t next;      /* the index of the op after this one and its content */
    uint32_t at, words; /* its struct, in the list's data */
} Op;

typedef struct {
    Rect box;
    float radius;
    Paint paint;
} BoxOp;

typedef struct {
    Arc arc;
    Paint paint;
} ArcOp;

typedef struct {
    Silhouette shape;
    float blur;
    Color color;
} SilhouetteOp;

/* A layer that is left out has no alpha or no radius. The rest follows from the orb. */
typedef struct {
    Orb orb;
    float reach; /* beyond it, no layer changes a pixel */
    Band ring, spinner;
} OrbOp;

/* Coverage is found about the whole pixel (x, y), so that it serves at any other. */
typedef struct {
    int x, y;
    Paint paint;
    PixelRect reach; /* about (x, y) */
    /* From here on, equal bytes mean equal coverage. */
    Placement placement;
    float width; /* 0 fills */
    Vec2 squash; /* of a stroke's pen */
    uint32_t even_odd, count;
    PathSegment segments[];
} PathOp;

typedef struct {
    uint64_t key; /* of the run and the quarter */
    int x, y;
    uint16_t quarter, has_pictures;
    Color color;
    const TextRun *run; /* not compared: the key stands for it */
} TextOp;

/* A point p of the content lands at p * scale + offset. */
typedef struct {
    float opacity;
    Vec2 scale, offset;
    Rect clip, fade;
    float clip_radius;
    uint16_t clips;
    uint16_t plain;    /* it changes nothing at all */
    uint32_t outer;    /* not compared: the list's `open` before this group began */
    PixelRect content; /* not compared: the bounds of its ops */
} GroupOp;

struct DisplayList {
    Op *ops;
    size_t count, capacity;
    uint64_t *data;
    size_t words, word_capacity;
    uint32_t open; /* one more than the index of the innermost open group, or 0 */
};

static inline const void *op_data(const DisplayList *list, const Op *op)
{
    return list->data + op->at;
}

/* Ops from `first` to before `end`. They are siblings, but for plain groups. */
typedef struct {
    size_t first, end;
} OpSpan;

static inline bool is_plain_group(const DisplayList *list, const Op *op)
{
    return op->kind == OP_GROUP && ((const GroupOp *)op_data(list, op))->plain;
}

/* The op after the one at `index`. A plain group is no group, so its content follows it. */
static inline size_t op_after(const DisplayList *list, size_t index)
{
    return is_plain_group(list, &list->ops[index]) ? index + 1 : list->ops[index].next;
}

/* Appends an op and returns room for its struct; NULL, adding nothing, if `bounds` is empty. */
void *list_add(DisplayList *list, OpKind kind, PixelRect bounds, size_t bytes);

/* Makes `dst` a copy of `src`. */
void list_copy(DisplayList *dst, const DisplayList *src);

/* The pixels that `content`, a part of the group's content, can change. */
PixelRect group_reach(const GroupOp *group, PixelRect content);

/* Whether the group's pixels map one to one onto those below. */
static inline bool group_is_aligned(const GroupOp *group)
{
    return group->scale.x == 1 && group->scale.y == 1 &&
           group->offset.x == floorf(group->offset.x) && group->offset.y == floorf(group->offset.y);
}

/* 0 for a finite value and NaN for any other, so that one test of a sum checks many numbers. */
static inline float number_fault(float value)
{
    return value * 0;
}

static inline float point_fault(Vec2 point)
{
    return number_fault(point.x) + number_fault(point.y);
}

static inline float rect_fault(Rect rect)
{
    return point_fault((Vec2){rect.x0, rect.y0}) + point_fault((Vec2){rect.x1, rect.y1});
}

static inline float length_held(float length)
{
    return clampf(length, 0, FARTHEST);
}

static inline Vec2 point_held(Vec2 point)
{
    return (Vec2){clampf(point.x, -FARTHEST, FARTHEST), clampf(point.y, -FARTHEST, FARTHEST)};
}

static inline Rect rect_held(Rect rect)
{
    Vec2 low = point_held((Vec2){rect.x0, rect.y0}), high = point_held((Vec2){rect.x1, rect.y1});
    return (Rect){low.x, low.y, high.x, high.y};
}

/* `radius` held to what a box can have. */
static inline float radius_held(float radius, Rect box)
{
    return clampf(radius, 0, minf(box.x1 - box.x0, box.y1 - box.y0) / 2);
}
