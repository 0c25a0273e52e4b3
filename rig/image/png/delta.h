/* delta.h: what changed in an APNG's frame, as a zlib stream in the film's code. */
#pragma once
#include "raster/base/buffer.h"
#include "rig/image/png/writer.h"

/* Holes spoil any filter, so a picture that is mostly transparent does best with none. */
typedef enum { DELTA_PLAIN = 0, DELTA_UP = 2 } DeltaFilter;

/* Appends the stream. `writer` has only a code, which has every distance, or else a tally, which
 * leaves nothing of use in `out`. */
void png_delta_compress(Buffer *out, const Surface *picture, DeltaFilter filter,
                        DeflateWriter writer);
