/* Ops are paired in order, and whatever is left without an equal partner is damage. A pixel outside
 * it meets the same ops in the same order in both lists. */
#include "raster/draw/damage.h"

#include <string.h>

#include "raster/draw/band.h"
#include "raster/draw/ops.h"

enum {
    MOST_LOOKAHEAD = 64,
    RECT_COST_PIXELS = 256, /* a rectangle of its own costs about as much as this many pixels */
};

/* The groups around an op, innermost first. */
typedef struct Nest {
    const GroupOp *group;
    const struct Nest *outer;
} Nest;

typedef struct {
    const DisplayList *list;
    size_t at, end;
} Cursor;

typedef struct {
    Damage *damage;
    PixelRect within;
} DamageFinder;

static PixelRect take_rect(Damage *damage, int index)
{
    PixelRect rect = damage->rects[index];
    damage->rects[index] = damage->rects[--damage->count];
    return rect;
}

/* The pixels that joining two rectangles would repaint for nothing. */
static int64_t waste(PixelRect a, PixelRect b)
{
    return pixels_area(pixels_union(a, b)) - pixels_area(a) - pixels_area(b) +
           pixels_area(pixels_intersection(a, b));
}

/* Adds `rect`, grown to take in all that it overlaps, and when there is no room its nearest too. */
static void add_joined(Damage *damage, PixelRect rect)
{
    int nearest = 0;
    for (int i = 0; i < damage->count; i++) {
        if (pixels_overlap(rect, damage->rects[i])) {
            add_joined(damage, pixels_union(rect, take_rect(damage, i)));
            return;
        }
        if (damage->count == DAMAGE_MOST_RECTS &&
            waste(rect, damage->rects[i]) < waste(rect, damage->rects[nearest]))
            nearest = i;
    }
    if (damage->count == DAMAGE_MOST_RECTS)
        add_joined(damage, pixels_union(rect, take_rect(damage, nearest)));
    else
        damage->rects[damage->count++] = rect;
}

/* Joins `rect` to one that it overlaps if that wastes little, and otherwise adds what is new. */
static void add_rect(Damage *damage, PixelRect rect)
{
    for (int i = damage->count - 1; i >= 0; i--) {
        PixelRect other = damage->rects[i], parts[4];
        if (!pixels_overlap(rect, other)) continue;
        if (pixels_area(pixels_union(rect, other)) == pixels_area(other)) return;
        if (waste(rect, other) <= RECT_COST_PIXELS || damage->count > DAMAGE_MOST_RECTS - 4) break;
        for (int k = 0, count = pixels_around(rect, other, parts); k < count; k++)
            add_rect(damage, parts[k]);
        return;
    }
    add_joined(damage, rect);
}

static void mark(const DamageFinder *finder, const Nest *nest, PixelRect rect)
{
    for (; nest; nest = nest->outer) rect = group_reach(nest->group, rect);
    rect = pixels_intersection(rect, finder->within);
    if (!pixels_are_empty(rect)) add_rect(finder->damage, rect);
}

static const Op *op_at(Cursor cursor)
{
    return &cursor.list->ops[cursor.at];
}

static const void *data_at(Cursor cursor)
{
    return op_data(cursor.list, op_at(cursor));
}

/* Equal groups may still differ in content. */
static bool ops_equal(Cursor a, Cursor b)
{
    const Op *first = op_at(a), *second = op_at(b);
    if (first->kind != second->kind || first->words != second->words) return false;
    if (first->kind == OP_TEXT) return memcmp(data_at(a), data_at(b), offsetof(TextOp, run)) == 0;
    size_t bytes =
        first->kind == OP_GROUP ? offsetof(GroupOp, outer) : first->words * sizeof(uint64_t);
    return memcmp(data_at(a), data_at(b), bytes) == 0;
}

/* Marks the ops of `longer` that come before its partner for `other`'s op, if it has one near. */
static bool skip_to_partner(const DamageFinder *finder, const Nest *nest, Cursor *longer,
                            Cursor other)
{
    size_t surplus = (longer->end - longer->at) - (other.end - other.at);
    Cursor ahead = *longer;
    for (int steps = 0; steps < MOST_LOOKAHEAD; steps++) {
        ahead.at = op_at(ahead)->next;
        if (ahead.at - longer->at > surplus) return false;
        if (!ops_equal(ahead, other)) continue;
        for (; longer->at < ahead.at; longer->at = op_at(*longer)->next)
            mark(finder, nest, op_at(*longer)->bounds);
        return true;
    }
    return false;
}

static bool only_spinner_differs(const Orb *a, const Orb *b)
{
    const size_t start = offsetof(Orb, spinner), end = offsetof(Orb, rim);
    return !is_squashed(a->squash) && memcmp((const char *)a, (const char *)b, start) == 0 &&
           memcmp((const char *)a + end, (const char *)b + end, sizeof *a - end) == 0;
}

static PixelRect spinner_bounds(const OrbOp *op)
{
    const Orb *orb = &op->orb;
    if (orb->spinner.color.a == 0) return (PixelRect){0};
    Band band = op->spinner;
    Rect bounds = rect_moved(band.bounds, orb->centre.x, orb->centre.y);
    return rect_pixels(rect_grown(bounds, 0.5f + band.radius * 1e-5f));
}

static void mark_changed(const DamageFinder *finder, const Nest *nest, Cursor a, Cursor b)
{
    PixelRect before = op_at(a)->bounds, after = op_at(b)->bounds;
    if (op_at(a)->kind == OP_ORB && op_at(b)->kind == OP_ORB &&
        memcmp(&before, &after, sizeof before) == 0 &&
        only_spinner_differs(data_at(a), data_at(b))) {
        before = spinner_bounds(data_at(a));
        after = spinner_bounds(data_at(b));
    }
    if (waste(before, after) <= RECT_COST_PIXELS)
        after = pixels_union(before, after);
    else
        mark(finder, nest, before);
    mark(finder, nest, after);
}

static Cursor content_of(Cursor group)
{
    return (Cursor){group.list, group.at + 1, op_at(group)->next};
}

static void compare(const DamageFinder *finder, const Nest *nest, Cursor a, Cursor b)
{
    for (; a.at < a.end && b.at < b.end; a.at = op_at(a)->next, b.at = op_at(b)->next) {
        size_t left_a = a.end - a.at, left_b = b.end - b.at;
        bool paired = ops_equal(a, b) ||
                      (left_a > left_b && skip_to_partner(finder, nest, &a, b)) ||
                      (left_b > left_a && skip_to_partner(finder, nest, &b, a));
        if (!paired)
            mark_changed(finder, nest, a, b);
        else if (op_at(a)->kind == OP_GROUP)
            compare(finder, &(Nest){data_at(a), nest}, content_of(a), content_of(b));
    }
    for (; a.at < a.end; a.at = op_at(a)->next) mark(finder, nest, op_at(a)->bounds);
    for (; b.at < b.end; b.at = op_at(b)->next) mark(finder, nest, op_at(b)->bounds);
}

void damage_between(const DisplayList *before, const DisplayList *after, PixelRect within,
                    Damage *damage)
{
    damage->count = 0;
    compare(&(DamageFinder){damage, within}, NULL, (Cursor){before, 0, before->count},
            (Cursor){after, 0, after->count});
}

static void mark_content(const DamageFinder *finder, const Nest *nest, Cursor content)
{
    for (; content.at < content.end; content.at = op_at(content)->next) {
        if (is_plain_group(content.list, op_at(content)))
            mark_content(finder, nest, content_of(content));
        else
            mark(finder, nest, op_at(content)->bounds);
    }
}

void damage_in_group(const DisplayList *list, const GroupOp *group, size_t first, size_t end,
                     PixelRect within, Damage *damage)
{
    damage->count = 0;
    mark_content(&(DamageFinder){damage, within}, &(Nest){group}, (Cursor){list, first, end});
}
