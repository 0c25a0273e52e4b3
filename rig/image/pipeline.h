/* pipeline.h: runs a film past an encoder on several threads, and writes what it makes in order.
 * Each worker takes a batch of neighbouring frames at a time, and only goes forward. */
#pragma once
#include "platform/os/output.h"
#include "raster/base/buffer.h"
#include "rig/image/recording.h"

typedef struct {
    size_t index;
    int worker; /* below the recording's `jobs` */
    const Surface *picture;
    /* Where `picture` may differ from this worker's last of the pass: at first, everywhere. */
    Damage damage;
    /* Only when comparing. The worker's last picture, at first transparent. Unless this is a
     * lead-in, that is the frame `lag` before this one. The pass updates it, through changes.h. */
    const Surface *before;
    /* Only when comparing: another worker encodes this frame, and this one just catches up. */
    bool lead_in;
    /* Of a film in parts, each comes as a picture that lies at (x, y), and then an empty one. */
    bool is_part;
    int x, y;
} PipelineFrame;

/* Where a pass's bytes go, in order. Once `write` returns false, the pass stops. */
typedef struct {
    bool (*write)(void *to, const void *bytes, size_t length);
    void *to;
} PipelineSink;

/* Zeroed if `output` is NULL. */
PipelineSink pipeline_sink(Output *output);

typedef struct {
    /* Runs on any thread, and may append to `out`. A failure ends the pass. */
    bool (*encode)(void *context, const PipelineFrame *frame, Buffer *out, Error *error);
    void *context;
    PipelineSink sink;    /* if zeroed, the bytes are dropped */
    size_t lag;           /* unless 0, each frame is compared with the one this many before it */
    Shard samples;        /* unless its count is 0, these frames in place of the recording's */
    bool bulky;           /* a frame's bytes are many, so hold few at a time */
    const char *activity; /* for the progress bar */
} PipelinePass;

typedef struct Pipeline Pipeline;

/* A pipeline of the recording's first `frame_count` frames, or of its shard of them. */
Pipeline *pipeline_open(Recording recording, size_t frame_count);
void pipeline_close(Pipeline *pipeline);

/* Fails if `encode` does. A failed write is for the sink's owner to report. */
bool pipeline_run(Pipeline *pipeline, PipelinePass pass, Error *error);

/* One pass over all of the recording's frames. */
bool pipeline_run_once(Recording recording, PipelinePass pass, Error *error);

/* Commits `output` if `ok`, and otherwise discards it. */
bool pipeline_finish(Output *output, bool ok, Error *error);
