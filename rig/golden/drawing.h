/* drawing.h: a case as it draws today. */
#pragma once
#include "rig/golden/kit.h"
#include "rig/golden/matrix.h"
#include "rig/render/camera.h"
#include "rig/render/input.h"
#include "rig/review/outcome.h"

/* What all the cases of a run share. */
typedef struct {
    const cJSON *overrides; /* laid under each case's own design; NULL if there are none */
    const Design *design;   /* what those make; NULL to make it afresh */
    TextShaper fonts;
} CaseSetup;

/* A case's input and design, read. A zeroed one may be closed. */
typedef struct {
    const GoldenCase *golden;
    InputFile input;
    Design *own_design;
    RenderRequest request;
} Subject;

/* `kit` may be NULL. It serves one setup, and one open subject at a time. */
bool subject_open(Subject *subject, const Case *of, const CaseSetup *setup, CaseKit *kit,
                  Error *error);
void subject_close(Subject *subject);

/* How far each edge of a case's crop is moved, in pixels before the zoom. */
typedef PixelRect CropShift;

typedef LIST_OF(int64_t) TimesUs;

/* A zeroed one may be closed. */
typedef struct {
    const GoldenCase *golden;
    Render *render;
    Camera *camera;
    TimesUs times; /* in `image`, side by side from left to right */
    Image image;
} Drawing;

/* Draws the moments that the case's picture has. `renderer` is as camera_open_first takes it. */
bool drawing_open(Drawing *drawing, const Subject *subject, CropShift shift, Renderer *renderer,
                  Error *error);

/* Opens the case's film, and draws nothing yet. */
bool drawing_open_film(Drawing *drawing, const Subject *subject, CropShift shift, Error *error);

/* Makes the image one frame of the film, and returns that frame's hash. */
uint64_t drawing_show_frame(Drawing *drawing, size_t index);

void drawing_close(Drawing *drawing);

/* With no time of its own, X,Y is in the whole image, and a name is at the last moment. */
bool drawing_probe(const Drawing *drawing, const GoldenProbe *probe, Color *color, Error *error);

/* Adds the elements on which the image's difference from `expected` falls to the outcome's. */
void drawing_blame(const Drawing *drawing, const Image *expected, const Difference *difference,
                   Outcome *outcome);
