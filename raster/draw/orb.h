/* orb.h: paints an orb, as a mask for each layer. */
#pragma once
#include "raster/draw/kernels.h"

void orb_paint(Masks *masks, const OrbOp *op, const Canvas *canvas);
