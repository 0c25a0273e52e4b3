/* scene.h: records the model's picture at one moment. Private to board/. Drawing and naming are one
 * pass, so what `inspect` says is what was drawn. */
#pragma once
#include "board/model/parts.h"
#include "faces/bot.h"

/* How the open groups move, cut and fade what is recorded now. */
typedef struct {
    Vec2 scale, shift;
    Rect clip;
    float opacity;
} Layer;

typedef struct {
    Model *model;
    const Design *design;
    const Ruler *ruler;
    DisplayList *list;
    Moment moment;
    float tip;         /* how much the tip hides the text and marks that it touches */
    float rows, wraps; /* the board's size at this moment */
    float turn;        /* how far the menu has taken its place */

    Elements *elements; /* NULL unless the parts are to be named */
    Layer layers[10];
    int depth;
    uint32_t owner;
    Color plate;
} Scene;

/* The id of an element whose name has no index, and of one whose name has. */
#define THE(which) ((ElementId){.role = (which)})
#define NTH(which, nth) ((ElementId){.role = (which), .index = (nth)})

/* canvas.c */
void scene_begin_group(Scene *scene, Group group);
void scene_end_group(Scene *scene);

/* Between these, what is recorded is on its way out: it fades, and has no names. */
Elements *scene_begin_outgoing(Scene *scene, float opacity);
void scene_end_outgoing(Scene *scene, Elements *elements);

/* A group that only fades, or only shifts. */
Group group_faded(float opacity);
Group group_shifted(float dx, float dy);

/* Names what has been recorded since `first_op`, if names are wanted; else NULL. */
Element *scene_name(Scene *scene, ElementId id, ElementKind kind, Rect rect, size_t first_op);

/* Sets an element's reach, from a rectangle inside the open groups. */
void scene_reach(const Scene *scene, Element *element, Rect reach);

/* Gives an element, which may be NULL, its colour and its own fade. Returns it. */
Element *element_colored(Element *element, Color color, float opacity);

/* What the tip would cover only in part goes altogether. Returns the opacity that is left to it. */
float scene_beside_tip(const Scene *scene, Rect ink);

void scene_label(Scene *scene, ElementId id, Label label, Vec2 offset, float opacity);
void scene_box(Scene *scene, ElementId id, Rect box, Color color, float opacity);
Element *scene_mark(Scene *scene, ElementId id, Path path, Placement place, Color color,
                    float opacity);

/* A cross that dismisses, which shows only under the pointer. */
void scene_cross(Scene *scene, ElementId id, Rect target, float hover);
void scene_shadow(Scene *scene, Silhouette shape, float opacity);
void scene_surface(Scene *scene, ElementId id, Silhouette shape, bool is_covered);

/* A mark's placement at its own size. */
Placement scene_place(const Scene *scene, Vec2 origin_px);

/* bots.c */
Bot scene_plain_bot(const Scene *scene, const BotSize *size, Vec2 centre_px);
Bot scene_front_bot(Scene *scene);
Bot scene_tab_bot(Scene *scene, const Actor *actor, Vec2 centre_px);
Bot scene_row_bot(Scene *scene, const Actor *actor, Vec2 centre_px);
void scene_bot(Scene *scene, ElementId id, const Bot *bot, float opacity);

/* bot_names.c */
void scene_name_bot(Scene *scene, ElementId id, const Bot *bot, const BotParts *parts);

/* What is left of a seat's opacity where `other` covers a share of it. Of two that cross, the one
 * that is coming, going or travelling further gives way. */
float seat_opacity_beside(const Seat *seat, const Seat *other, float covered);

/* tip.c */
void scene_tip(Scene *scene);

/* tab.c and island.c */
void scene_tab_content(Scene *scene, Span span, float unfold);
void scene_shimmer(Scene *scene, Silhouette shape, float opacity);

/* The button is drawn apart from the rest while that is ghosted. */
typedef enum { ISLAND_WORDS = 1, ISLAND_BUTTON = 2, ISLAND_WHOLE = 3 } IslandParts;
void scene_island_content(Scene *scene, Silhouette shape, float opacity, IslandParts parts);

/* board.c and list.c. The first also sets the scene's `rows`, `wraps` and `turn`. */
Silhouette scene_board_shape(Scene *scene);
void scene_board_shadow(Scene *scene, Silhouette shape, float unfold);
void scene_board(Scene *scene, Silhouette shape, float unfold);
void scene_list(Scene *scene);

/* menu.c */
void scene_menu(Scene *scene, Silhouette shape);

/* scene.c: a fading group, cut to the shape's body unless `needed` lies within it anyway. */
Group group_within(Silhouette shape, Rect needed, float opacity);
