/* paper.h: the look that a round's pictures share, and the means to letter them. */
#pragma once
#include "raster/renderer.h"

#define PAPER_PAGE ((Color){0x12, 0x13, 0x17, 0xFF})
#define PAPER_CARD ((Color){0x1D, 0x1F, 0x25, 0xFF})
#define PAPER_RULE ((Color){0x2E, 0x31, 0x3A, 0xFF})
#define PAPER_FAINT ((Color){0x5B, 0x5F, 0x6B, 0xFF})
#define PAPER_MUTED ((Color){0x93, 0x97, 0xA3, 0xFF})
#define PAPER_SOFT ((Color){0xC0, 0xC3, 0xCC, 0xFF})
#define PAPER_BRIGHT ((Color){0xF2, 0xF3, 0xF5, 0xFF})
#define PAPER_ACCENT ((Color){0x6F, 0xD3, 0xC0, 0xFF})
#define PAPER_SECOND ((Color){0xB4, 0x9C, 0xFF, 0xFF})
#define PAPER_WARNING ((Color){0xFF, 0xC1, 0x5E, 0xFF})

enum { PAPER_MARGIN = 28, PAPER_GAP = 12, PAPER_PADDING = 14, PAPER_HEAD = 88 };

typedef enum {
    TYPE_TITLE,
    TYPE_NAME,
    TYPE_NOTE,
    TYPE_CAPTION,
    TYPE_FIGURE,
    TYPE_TIME,
    TYPE_CODE
} PaperType;

/* One thread's. */
typedef struct {
    Typesetter *typesetter;
    DisplayList *list;
    Arena arena;
} Paper;

Paper paper_open(TextShaper fonts);
void paper_close(Paper *paper);

/* Where a line of text goes: `align` is 0 if it starts at x, 1 if it ends there. */
typedef struct {
    int x, baseline;
    int most_width; /* 0: any */
    float align;
} PaperSpot;

/* Returns the width that the text took. */
int paper_text(Paper *paper, PaperType type, Color color, PaperSpot spot, const char *text);
int paper_text_width(const Paper *paper, PaperType type, const char *text);

void paper_box(Paper *paper, PixelRect box, float radius, Color color);
void paper_card(Paper *paper, PixelRect box);

/* Starts a page: its ground, and a head of PAPER_HEAD that is `text_width` wide at most. */
void paper_begin(Paper *paper, PixelRect page, int text_width, const char *title, const char *line);

/* "1240 ms", or "1233.3 ms" between milliseconds. */
const char *paper_time(Paper *paper, int64_t time_us);
