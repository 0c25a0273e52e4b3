/* publish.h: writes a round's folder. */
#pragma once
#include "rig/round/folder.h"
#include "rig/round/grid.h"

/* Whether each of the round's files may be written. Ask once its inputs have been read. */
bool round_claim(const Round *round, OutputFolder *folder, Error *error);

/* From a studied grid. The files appear together, or on a failure or once the grid is unwanted, not
 * at all. The rest is page_write's. */
bool round_publish(const RoundGrid *grid, OutputFolder *folder, const char *bundle, int64_t stamp,
                   Error *error);
