/* film.h: frames that any thread can draw, in any order. Encoders know nothing else of a source. */
#pragma once
#include "raster/renderer.h"

/* The pixels from (x, y) of a frame, and of the one that it is compared with, which the taker may
 * overwrite. */
typedef struct {
    int x, y;
    Surface now, before;
} FilmPart;

typedef void FilmPartTaker(void *context, const FilmPart *part);

typedef struct {
    int width, height;
    bool opaque;              /* no pixel of any frame has alpha below 255 */
    const Color *flat_colors; /* the design's own, which a palette should hold exactly */
    size_t flat_color_count;

    const void *source;
    /* A camera belongs to one thread. */
    void *(*open_camera)(const void *source);
    void (*close_camera)(void *camera);
    /* The RGBA frame at `time_us`, valid until the camera's next call. Outside `*damage`, it equals
     * that camera's last frame. Going forward in time is cheap; going back replays the events. */
    const Surface *(*draw)(void *camera, int64_t time_us, Damage *damage);
    /* In place of `draw`, for a film that is never held whole, of which only a GIF can be made.
     * Gives the parts, which do not overlap, that may differ from the camera's last frame, or if
     * `afresh`, from a transparent one. Returns false to have the GIF left unfinished. */
    bool (*draw_parts)(void *camera, int64_t time_us, bool afresh, FilmPartTaker *take,
                       void *context);
} Film;

/* Which frames to take: at from + k/fps, before the end. */
typedef struct {
    int64_t from_ms, end_ms;
    double fps;
    double speed; /* 0.25 is slow motion: four times the frames, each played for 1/fps */
} Timing;

/* At least 1 if the end is after the start. */
size_t timing_frame_count(Timing timing);

/* The film's time for frame `index`, rounded down to a microsecond. */
int64_t timing_frame_us(Timing timing, size_t index);

/* How long the frames take to play. */
double timing_play_ms(Timing timing);
