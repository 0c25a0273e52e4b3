/* set.h: the functions of the kernel set being compiled. */
#pragma once
#include "raster/draw/kernels.h"
#include "raster/kernels/pairs.h"

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define DECLARE(name, parameters) void KERNEL(name) parameters;
EACH_KERNEL(DECLARE)
#undef DECLARE

/* Sets `i` to the start of each vector that a strip's width reaches into. */
#define EACH_VECTOR(strip)                                                                         \
    for (int i = 0; i == 0 || (LANES < STRIP_WIDTH && i < (strip)->width); i += LANES)

extern const Kernels KERNEL(set);
