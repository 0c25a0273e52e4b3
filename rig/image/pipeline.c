#include "rig/image/pipeline.h"

#include <stdlib.h>

#include "platform/os/threads.h"
#include "raster/base/memory.h"
#include "rig/image/progress.h"

enum { MOST_BATCH_FRAMES = 64, BATCHES_PER_JOB = 4, SLOTS_PER_JOB = 2 };

typedef struct {
    void *camera;
    Surface before;
    bool has_drawn; /* in this pass */
    size_t last_index;
} PipelineWorker;

struct Pipeline {
    Recording recording;
    size_t frame_count;
    PipelineWorker *workers;
};

/* A batch's bytes, waiting for their turn. */
typedef struct {
    Buffer bytes;
    bool ready;
} PipelineSlot;

typedef struct {
    Pipeline *pipeline;
    PipelinePass pass;
    Shard shard;
    size_t count; /* of the shard's frames */
    size_t batch_frames, slot_count;
    PipelineSlot *slots;

    Monitor *monitor; /* guards each slot's `ready`, and what follows */
    size_t written;   /* batches */
    bool writing, stopped, failed;
    Error *error;
    Progress progress;
} PipelineRun;

Pipeline *pipeline_open(Recording recording, size_t frame_count)
{
    Pipeline *pipeline = memory_alloc(1, sizeof *pipeline);
    *pipeline = (Pipeline){.recording = recording,
                           .frame_count = frame_count,
                           .workers = memory_alloc((size_t)recording.jobs, sizeof(PipelineWorker))};
    return pipeline;
}

void pipeline_close(Pipeline *pipeline)
{
    for (int i = 0; i < pipeline->recording.jobs; i++) {
        if (pipeline->workers[i].camera)
            pipeline->recording.film->close_camera(pipeline->workers[i].camera);
        if (pipeline->workers[i].before.pixels) surface_free(&pipeline->workers[i].before);
    }
    free(pipeline->workers);
    free(pipeline);
}

static void start_worker(PipelineWorker *worker, const Film *film, bool compares)
{
    if (!worker->camera) worker->camera = film->open_camera(film->source);
    if (worker->before.pixels)
        surface_fill(&worker->before, (Color){0});
    else if (compares && film->draw)
        worker->before = surface_create(film->width, film->height);
}

typedef struct {
    const PipelinePass *pass;
    PipelineFrame frame;
} PartTaking;

static void encode_part(void *context, const FilmPart *part)
{
    const PartTaking *taking = context;
    PipelineFrame frame = taking->frame;
    frame.picture = &part->now, frame.before = &part->before;
    frame.damage = (Damage){1, {surface_bounds(&part->now)}};
    frame.is_part = true, frame.x = part->x, frame.y = part->y;
    taking->pass->encode(taking->pass->context, &frame, NULL, NULL);
}

static bool encode_frame(const PipelineRun *run, PipelineFrame frame, Buffer *out, Error *error)
{
    const Recording *recording = &run->pipeline->recording;
    PipelineWorker *worker = &run->pipeline->workers[frame.worker];
    if (!worker->has_drawn) start_worker(worker, recording->film, run->pass.lag > 0);
    int64_t time_us = timing_frame_us(recording->timing, frame.index);
    if (recording->film->draw) {
        frame.picture = recording->film->draw(worker->camera, time_us, &frame.damage);
        if (!worker->has_drawn) frame.damage = (Damage){1, {surface_bounds(frame.picture)}};
    } else if (!recording->film->draw_parts(worker->camera, time_us, !worker->has_drawn,
                                            encode_part, &(PartTaking){&run->pass, frame})) {
        return error_set(error, "the film was given up");
    }
    worker->has_drawn = true;
    worker->last_index = frame.index;
    frame.before = run->pass.lag ? &worker->before : NULL;
    return run->pass.encode(run->pass.context, &frame, out, error);
}

static size_t frames_before_batch(const PipelineRun *run, size_t batch)
{
    size_t frames = batch * run->batch_frames;
    return frames < run->count ? frames : run->count;
}

static bool encode_batch(const PipelineRun *run, int worker, size_t batch, Buffer *out,
                         Error *error)
{
    const PipelineWorker *state = &run->pipeline->workers[worker];
    size_t end = frames_before_batch(run, batch + 1), lag = run->pass.lag;
    bool ok = true;
    for (size_t i = frames_before_batch(run, batch); ok && i < end; i++) {
        size_t index = run->shard.index + i * run->shard.count;
        if (lag && index >= lag && !(state->has_drawn && state->last_index == index - lag))
            ok = encode_frame(run, (PipelineFrame){index - lag, worker, .lead_in = true}, out,
                              error);
        ok = ok && encode_frame(run, (PipelineFrame){index, worker}, out, error);
    }
    return ok;
}

/* With the lock held, which it drops while it writes. */
static void write_ready_batches(PipelineRun *run)
{
    run->writing = true;
    for (PipelineSlot *slot;
         !run->stopped && (slot = &run->slots[run->written % run->slot_count])->ready;) {
        monitor_unlock(run->monitor);
        bool ok = !run->pass.sink.write ||
                  run->pass.sink.write(run->pass.sink.to, slot->bytes.bytes, slot->bytes.length);
        buffer_truncate(&slot->bytes, 0);
        monitor_lock(run->monitor);
        slot->ready = false;
        run->stopped |= !ok;
        progress_update(&run->progress, frames_before_batch(run, ++run->written));
        monitor_wake_all(run->monitor);
    }
    run->writing = false;
}

static bool wait_for_slot(PipelineRun *run, size_t batch)
{
    monitor_lock(run->monitor);
    while (!run->stopped && batch >= run->written + run->slot_count) monitor_wait(run->monitor);
    bool stopped = run->stopped;
    monitor_unlock(run->monitor);
    return !stopped;
}

static void take_batch(void *context, int worker, size_t batch)
{
    PipelineRun *run = context;
    if (!wait_for_slot(run, batch)) return;
    PipelineSlot *slot = &run->slots[batch % run->slot_count];
    Error error;
    bool ok = encode_batch(run, worker, batch, &slot->bytes, &error);

    monitor_lock(run->monitor);
    slot->ready = true;
    if (!ok && !run->failed) {
        *run->error = error;
        run->failed = run->stopped = true;
        monitor_wake_all(run->monitor);
    }
    if (!run->writing) write_ready_batches(run);
    monitor_unlock(run->monitor);
}

bool pipeline_run(Pipeline *pipeline, PipelinePass pass, Error *error)
{
    int jobs = pipeline->recording.jobs;
    Shard shard = shard_or_whole(pass.samples.count ? pass.samples : pipeline->recording.shard);
    size_t count = shard_frame_count(shard, pipeline->frame_count);
    int fair_frames = (int)count / (jobs * BATCHES_PER_JOB);
    PipelineRun run = {
        .pipeline = pipeline,
        .pass = pass,
        .shard = shard,
        .count = count,
        .batch_frames = pass.bulky ? 1 : (size_t)maxi(1, mini(fair_frames, MOST_BATCH_FRAMES)),
        .slot_count = (size_t)jobs * SLOTS_PER_JOB,
        .monitor = monitor_create(),
        .error = error,
        .progress = progress_start(pipeline->recording.show_progress ? pass.activity : NULL, count),
    };
    run.slots = memory_alloc(run.slot_count, sizeof(PipelineSlot));
    for (int i = 0; i < jobs; i++) pipeline->workers[i].has_drawn = false;

    parallel_for((count + run.batch_frames - 1) / run.batch_frames, jobs, take_batch, &run);

    progress_finish(&run.progress);
    for (size_t i = 0; i < run.slot_count; i++) buffer_free(&run.slots[i].bytes);
    free(run.slots);
    monitor_destroy(run.monitor);
    return !run.failed;
}

bool pipeline_run_once(Recording recording, PipelinePass pass, Error *error)
{
    Pipeline *pipeline = pipeline_open(recording, timing_frame_count(recording.timing));
    bool ok = pipeline_run(pipeline, pass, error);
    pipeline_close(pipeline);
    return ok;
}

static bool write_output(void *output, const void *bytes, size_t length)
{
    return output_write(output, bytes, length);
}

PipelineSink pipeline_sink(Output *output)
{
    return (PipelineSink){output ? write_output : NULL, output};
}

bool pipeline_finish(Output *output, bool ok, Error *error)
{
    if (ok) return output_commit(output, error);
    output_discard(output);
    return false;
}
