/* group.h: paints a group, through layers where it must. A large layer is made in parts. */
#pragma once
#include "raster/draw/painter.h"

void group_paint(Painter *painter, const GroupOp *group, OpSpan content, const Canvas *canvas);
