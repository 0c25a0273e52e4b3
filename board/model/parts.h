/* parts.h: what a Model is made of. Private to board/model/ and board/scene/.
 *
 * An event changes facts. Then `model_settle` derives every target from the facts and sets each
 * motion going towards it. Settling also finds the next deadline that it depends on, and runs again
 * at exactly that time, so timers need no list of their own and frames never change anything. */
#pragma once
#include "board/layout/headline.h"
#include "board/layout/island.h"
#include "board/layout/menu.h"
#include "board/layout/row.h"
#include "board/layout/tab.h"
#include "board/layout/tip.h"
#include "board/model/model.h"
#include "faces/swap.h"

/* An act that may be in the middle of replacing another. */
typedef struct {
    Act act;
    Swap swap;
    Glide calm;
} Wearing;

/* One content giving way to the next: the first fades out, and only then the second in. */
typedef struct {
    Glide remaining;      /* from 1 to 0 */
    float previous_alpha; /* how much of the first showed as it began */
} Handover;

typedef struct {
    float outgoing, incoming; /* at most one is above 0 */
} HandoverAlphas;

/* A session's place on the tab or in the list. */
typedef struct {
    Glide presence, index;
    Wearing wearing;
    int64_t blink_ahead_us;
} Seat;

/* A session, with the motion that belongs to it. It outlives its session until it has faded. */
typedef struct {
    const Session *session;
    uint64_t id_hash;
    uint32_t serial; /* never 0 */
    bool departed;
    bool dismissed;   /* its row is folded away while the host has yet to drop it */
    Status announced; /* the last status that the island considered */
    Blend mood, skin;
    Glide ring, spinner, hover, cross;
    Seat tab, row;
    const RowLayout *layout; /* valid while `layout_stamp` is the sheet's */
    uint64_t layout_stamp;
} Actor;

/* The state in force. Two arenas take turns, so memory stays flat. */
typedef struct {
    Arena arenas[2];
    int arena;
    State *state;
    int amendments_left; /* patches that may be made in place before the text is compacted */
    Actor *actors;       /* one for each session, in order, then the departed */
    size_t count;
    uint32_t last_serial, pinned, last_dismissed, last_opened;
    Actor *front; /* NULL with no sessions */
    int row_count;
} Cast;

typedef enum { HOST_BEATING, HOST_SILENT, HOST_STALE } HostPhase;

typedef struct {
    HostPhase phase;
    int64_t heard_wall_ms;
    bool ever_live;
    int64_t stale_us; /* when it went stale */
} HostPulse;

typedef struct {
    Arena arena, previous_arena;
    TabFacts facts;
    float scale; /* that the layout was made for */
    TabLayout layout, previous;
    Handover handover;
    Glide left, right, summary_x, dot, calm, shimmer;
    Blend dot_mood;
    int64_t changed_us;
    int64_t sweeps_from_us, sweeps_until_us; /* the shimmer's highlight */
} Tab;

typedef struct {
    Arena arena;
    Session session; /* a copy, since the notice fades after the session has gone */
    uint32_t serial; /* 0: no notice */
    bool unopened;   /* it says that Open failed, whatever the status */
    IslandLayout layout;
    float scale, tab_width; /* that the layout was made for */
    Wearing wearing;
    int64_t start_us;
} Notice;

typedef enum { ISLAND_DOWN, ISLAND_UP, ISLAND_UNDER_POINTER } IslandPhase;

typedef struct {
    IslandPhase phase;
    Notice notice, previous; /* the previous one fades as the other takes its place */
    Handover handover;
    Span previous_span; /* where the silhouette was as it handed over */
    int64_t leave_us;
    Glide morph, left, right, height;
    bool pose_met;
} Island;

typedef struct {
    uint32_t serial;
    Wearing wearing;
    int64_t flare_us, wink_until_us, glances_until_us;
    Status summary;
    Blend mood, skin, rim;
    Glide gaze_x, gaze_y, thinking, badge;
    int32_t teammates;
} Front;

typedef enum { BOARD_FOLDED, BOARD_OPEN, BOARD_LEAVING, BOARD_HELD } BoardPhase;

typedef struct {
    BoardPhase phase;
    int64_t fold_us;
    Glide unfold, wraps, cross;
    Glide rows, hidden_rows, scroll; /* in rows */
    float window_height;
} Board;

typedef struct {
    bool is_open;
    bool awaits_pointer; /* which is low on a taller board, whose height it keeps meanwhile */
    MenuFacts facts;
    Arena arena;
    MenuLayout *layout; /* as it was last open; NULL if it never was */
    Glide turn;         /* from the board's rows, 0, to the menu, 1 */
    Glide fit;          /* from the board's height to the menu's, likewise */
    Glide hovers[MENU_MOST_ITEMS], marks[MENU_SETTINGS];
    float window_height; /* that it needs; 0 once it has gone */
} MenuPage;

/* The board's text, laid out when it is first needed after a change. */
typedef struct {
    Arena arena;
    bool valid;
    uint64_t stamp;
    AgeClock clock;
    HeadlineFacts facts;
    HeadlineLayout headline;
} Sheet;

/* The headline's last subject, kept so that its lines can fade as the next one's come. */
typedef struct {
    HeadlineFacts facts; /* as of the last settling, with these two copies */
    State state;
    Session session; /* its text outlives one more event */
    uint32_t serial;
    Arena arena;
    HeadlineLayout previous;
    Handover handover;
} Subject;

/* The card that gives a cut text in full. */
typedef struct {
    uint64_t subject; /* a hash of the cut text under the pointer; 0 for none */
    int64_t rests_from_us;
    Arena arena;
    TipLayout layout; /* as it last showed */
    uint32_t serial;  /* whose text that was */
    bool hangs;       /* below the island, rather than on the board */
    Glide presence;
} Tip;

typedef enum {
    HIT_NOTHING,
    HIT_TAB,
    HIT_ISLAND,
    HIT_ISLAND_OPEN,
    HIT_BOARD,
    HIT_OPEN,
    HIT_DISMISS,
    HIT_ROW,
    HIT_ROW_DISMISS,
    HIT_MENU,
    HIT_MENU_ITEM,
} HitKind;

typedef struct {
    HitKind kind;
    uint32_t serial; /* the session that it acts on, or 0 */
    int item;        /* of the menu */
} Hit;

typedef enum {
    HOVER_AWAY,
    HOVER_GHOSTED,
    HOVER_SOLID,
    HOVER_BLOCKED, /* solid, but the board stays shut until the pointer has left */
} HoverPhase;

typedef struct {
    bool present;
    Vec2 at; /* units */
    Hit hit;
    HoverPhase phase;
    int64_t wait_from_us, linger_until_us;
    Glide ghost;
    Hit pressed;
    struct {
        Hit hit;
        Vec2 at;
        int64_t until_us;
    } first_click; /* of what may become a double-click */
} Pointer;

struct Model {
    ModelOptions options;
    const Design *design;
    Ruler ruler;
    int64_t now_us, next_timer_us;
    int64_t wall_at_zero_ms;
    bool instant; /* this settling jumps to its targets */
    System system;
    bool reduced;
    bool pin_met;

    Cast cast;
    HostPulse host;
    Tab tab;
    Island island;
    Front front;
    Board board;
    MenuPage menu;
    Sheet sheet;
    Tip tip;
    Subject subject;
    Pointer pointer;

    Intent intents[2];
    size_t intent_count, intents_taken;
};

/* settle.c */
void model_settle(Model *model);

/* Whether `when_us` has come. If not, the model settles again then. */
bool model_due(Model *model, int64_t when_us);

/* Moves a value now; at once if this settling is instant or `transition` is NULL. */
void model_glide(Model *model, Glide *glide, float target, const Transition *transition);
void model_blend(Model *model, Blend *blend, int choice, const Transition *transition);

/* `transition`, or NULL under reduced motion. */
const Transition *unless_reduced(const Model *model, const Transition *transition);

static inline Moment model_moment(const Model *model)
{
    Moment moment = moment_at(model->now_us);
    moment.loop_us = model->options.loop_us;
    return moment;
}

int64_t model_wall_ms(const Model *model);
int64_t model_time_of(const Model *model, int64_t wall_ms);
bool model_is_visible(const Model *model);

static inline bool model_is_stale(const Model *model)
{
    return model->host.phase == HOST_STALE;
}

/* cast.c: who is there. */
Arena *cast_spare_arena(Cast *cast);
void cast_replace(Model *model, State *state);       /* `state` lies in the spare arena */
bool cast_amend(Model *model, const Session *patch); /* false if it needs a whole new state */
Actor *cast_find(const Cast *cast, uint32_t serial);
void cast_dismiss(Model *model, Actor *actor);
void cast_reply(Model *model, Reply reply);
void cast_choose_front(Model *model);

static inline bool actor_is_listed(const Cast *cast, const Actor *actor)
{
    return !actor->departed && !actor->dismissed && actor != cast->front;
}

/* wearing.c. What a bot is to wear for a role. Whatever it wears already keeps its start. */
Act model_act(const Model *model, const Wearing *wearing, BotPlace place, Role role);
bool wearing_has(const Wearing *wearing, const Act *act);

/* Puts on `act`, swapping from how the bot looks; at once if `shown` is NULL. */
void wearing_change(const Model *model, Wearing *wearing, const Act *act, const Look *shown);

/* All of that, for any bot but the headline's. One that does not show changes at once. */
void model_wear(Model *model, Wearing *wearing, BotPlace place, Role role, bool shows);
Look wearing_look(Moment *moment, const Model *model, const Wearing *wearing);
Manner model_manner(const Model *model, float calm);

/* minis.c: each session's small bots. */
Mood session_mood(const Session *session);
Role session_role(Model *model, const Session *session);
void minis_settle(Model *model);

/* tab.c */
void tab_settle(Model *model);
Silhouette tab_shape(const Design *design, float scale, Span span, float height_px, float swell);

/* island.c */
void island_settle(Model *model);
void island_move(Model *model);
void island_say_unopened(Model *model, const Actor *actor);
void island_fold(Model *model);

/* handover.c. Starts one, or with no transition ends any. Returns whether the content that is being
 * replaced showed, and so must be kept as the outgoing one. */
bool handover_start(Model *model, Handover *handover, const Transition *transition);
HandoverAlphas handover_play(Moment *moment, const Design *design, const Handover *handover);
HandoverAlphas handover_alphas(const Design *design, float progress);

/* front.c: the big bot. */
void front_settle(Model *model);
Look front_look(Moment *moment, const Model *model);

/* board.c */
void board_settle(Model *model);
bool board_shows(const Model *model);
int board_visible_rows(const Model *model);
int board_wraps(Model *model);

/* `rows` show, and the reason has `wraps` extra lines; both are fractions while the board resizes.
 */
float board_drop_px(const Ruler *ruler, float wraps);
float board_row_top(const Ruler *ruler, float row, float wraps);
Silhouette board_shape(const Ruler *ruler, float rows, float wraps);
Rect board_viewport(const Ruler *ruler, float rows, float wraps);
void board_scroll(Model *model, float notches);
const HeadlineLayout *sheet_headline(Model *model);
const RowLayout *sheet_row(Model *model, Actor *actor);

/* tip.c */
void tip_settle(Model *model);

/* menu.c. It is laid out before the pointer is settled, and settled after. */
void menu_toggle(Model *model);
void menu_lay_out(Model *model);
void menu_settle(Model *model);
Hit menu_hit(const Model *model, Vec2 point);
MenuChoice menu_click(Model *model, int item);
float menu_window_height(Model *model);

/* hit.c: what is under the pointer, by the layout at rest. */
Silhouette hit_tab_shape(const Model *model);
Silhouette hit_button_shape(const Model *model);
Silhouette hit_board_shape(Model *model);
Hit hit_test(Model *model);

/* Whether the rows reach past `bottom_px`, and the pointer is as low as corners there would be. */
bool hit_is_below(Model *model, float bottom_px);

/* hover.c: ghosting, and opening the board. */
void hover_settle(Model *model);
void hover_restart_wait(Model *model);
void hover_keep_shut(Model *model); /* until the pointer has left */
void hover_hold_board(Model *model, bool open);
float hover_ghost_play(Moment *moment, const Model *model);

/* clicks.c */
void button_press(Model *model);
void button_release(Model *model);
