/* A few frames from across the whole recording choose the code. */
#include "rig/image/png/frames.h"

#include <stdlib.h>

#include "raster/base/memory.h"
#include "rig/image/pipeline.h"
#include "rig/image/png/chunks.h"
#include "rig/image/png/stream.h"

enum { SAMPLE_FRAMES = 4 };

typedef struct {
    DeflateTally tally;
    PngStream stream;
    Buffer file;
} PngWorker;

typedef struct {
    PngWorker *workers;
    DeflateCode code;
    PngFrameTaker *take;
    void *context;
} PngFrames;

static bool tally_frame(void *context, const PipelineFrame *frame, Buffer *out, Error *error)
{
    (void)out, (void)error;
    PngWorker *worker = &((PngFrames *)context)->workers[frame->worker];
    const Surface *picture = frame->picture;
    png_stream_start(&worker->stream, picture->width, picture->height,
                     (DeflateWriter){.tally = &worker->tally});
    png_stream_update(&worker->stream, picture, &(Damage){1, {surface_bounds(picture)}});
    png_stream_add(&worker->stream, &worker->file);
    return true;
}

static bool encode_frame(void *context, const PipelineFrame *frame, Buffer *out, Error *error)
{
    (void)out;
    const PngFrames *frames = context;
    PngWorker *worker = &frames->workers[frame->worker];
    const Surface *picture = frame->picture;
    if (!worker->file.length)
        png_stream_start(&worker->stream, picture->width, picture->height,
                         (DeflateWriter){.code = &frames->code});
    if (frame->damage.count > 0) {
        png_stream_update(&worker->stream, picture, &frame->damage);
        buffer_truncate(&worker->file, 0);
        png_add_start(&worker->file, picture->width, picture->height);
        size_t start = png_begin_chunk(&worker->file, "IDAT");
        png_stream_add(&worker->stream, &worker->file);
        png_end_chunk(&worker->file, start);
        png_add_end(&worker->file);
    }
    return frames->take(frames->context, frame->index, &worker->file, error);
}

bool png_frames_encode(Recording recording, PngFrameTaker *take, void *context, Error *error)
{
    PngFrames frames = {memory_alloc((size_t)recording.jobs, sizeof(PngWorker)), .take = take,
                        .context = context};
    size_t count = timing_frame_count(recording.timing);
    size_t step = (count + SAMPLE_FRAMES - 1) / SAMPLE_FRAMES;
    Pipeline *pipeline = pipeline_open(recording, count);
    PipelinePass sample = {.encode = tally_frame, .context = &frames, .samples = {step / 2, step}};
    PipelinePass all = {.encode = encode_frame, .context = &frames, .activity = "frames"};
    bool ok = pipeline_run(pipeline, sample, error);
    DeflateTally tally = {0};
    for (int i = 0; i < recording.jobs; i++) deflate_tally_add(&tally, &frames.workers[i].tally);
    deflate_code_fit(&frames.code, &tally, false);
    ok = ok && pipeline_run(pipeline, all, error);
    pipeline_close(pipeline);
    for (int i = 0; i < recording.jobs; i++) {
        png_stream_free(&frames.workers[i].stream);
        buffer_free(&frames.workers[i].file);
    }
    free(frames.workers);
    return ok;
}
