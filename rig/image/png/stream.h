/* stream.h: the compressed pixels of a picture that changes, kept so that a change costs only its
 * own tiles. The bytes depend on the picture and the code, and not on the history. */
#pragma once
#include "raster/renderer.h"
#include "rig/image/png/tile.h"

/* A zeroed one is ready to start. It belongs to one thread. */
typedef struct {
    int width, height, columns;
    DeflateWriter writer;
    PngTile *tiles;
    bool *stale; /* of each tile, during an update */
    size_t capacity;
} PngStream;

/* Begins again with a transparent picture. `writer` has only a code or a tally, which is borrowed.
 */
void png_stream_start(PngStream *stream, int width, int height, DeflateWriter writer);

/* Takes in `picture`, which differs from the last only within `damage`. */
void png_stream_update(PngStream *stream, const Surface *picture, const Damage *damage);

/* Appends the zlib stream, or completes the tally, which leaves nothing of use in `out`. */
void png_stream_add(const PngStream *stream, Buffer *out);

void png_stream_free(PngStream *stream);
