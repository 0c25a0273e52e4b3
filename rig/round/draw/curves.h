/* curves.h: what the bots' faces did in the frames that were drawn, plotted. */
#pragma once
#include "rig/round/draw/montage.h"
#include "rig/round/grid.h"

Montage curves_compose(const RoundGrid *grid);
