/* viewer.h: paints a montage, a part at a time, so that its size costs no memory. */
#pragma once
#include "rig/round/draw/montage.h"

/* A film in parts, valid while the montage lasts. */
Film montage_film(const Montage *montage);

/* The montage at its time 0. */
bool montage_write_png(const Montage *montage, const char *path, Error *error);
