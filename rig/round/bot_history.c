#include "rig/round/bot_history.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "raster/base/utf8.h"
#include "rig/render/camera.h"

/* Higher for a bot that is more likely the subject. */
static int rank_of(ElementId bot, const ElementId *crop)
{
    static const ElementRole bots[] = {ELEMENT_ROW_BOT, ELEMENT_TAB_BOT, ELEMENT_ISLAND_BOT,
                                       ELEMENT_HEADLINE_BOT};
    int rank = 1;
    while (bots[rank - 1] != bot.role) rank++;
    bool is_cropped = crop && role_is_within(bot.role, crop->role) &&
                      (crop->role == ELEMENT_TAB || bot.index == crop->index);
    return is_cropped ? (int)COUNT_OF(bots) + 1 : rank;
}

static BotSample sample_of(const Look *look)
{
    BotSample sample = {look->face};
    for (Channel channel = 0; channel < POSE_CHANNELS; channel++)
        for (int side = 0; side < channels[channel].sides; side++)
            sample.values[series_of(channel, side)] = look_value(look, channel, side);
    return sample;
}

BotHistory bot_history_follow(const Render *render, const char *crop)
{
    Timing timing = render_timing(render);
    Film film = render_film(render);
    Rect picture = {0, 0, (float)film.width, (float)film.height};
    BotHistory track = {.count = timing_frame_count(timing)};
    track.samples = memory_alloc(track.count, sizeof *track.samples);
    Camera *camera = camera_open(render);
    ElementId cropped;
    bool by_name = element_parse(crop, &cropped, &(Error){0});
    int best = 0;
    for (size_t frame = 0; frame < track.count; frame++) {
        const Elements *elements = camera_inspect(camera, timing_frame_us(timing, frame));
        for (size_t at = 0; at < elements->count; at++) {
            const Element *bot = &elements->items[at];
            if (bot->kind != ELEMENT_BOT) continue;
            Rect seen = rect_intersection(camera_image_rect(camera, bot->rect), picture);
            int rank = rect_is_empty(seen) ? 0 : rank_of(bot->id, by_name ? &cropped : NULL);
            if (rank > best) {
                best = rank;
                snprintf(track.element, sizeof track.element, "%s", bot->name);
                memset(track.samples, 0, frame * sizeof *track.samples);
            }
            if (text_equal(bot->name, track.element)) track.samples[frame] = sample_of(&bot->look);
        }
    }
    camera_close(camera);
    return track;
}

void bot_history_free(BotHistory *track)
{
    free(track->samples);
    *track = (BotHistory){0};
}

bool series_differ(const BotHistory *a, Series in_a, const BotHistory *b, Series in_b)
{
    for (size_t frame = 0; frame < a->count; frame++)
        if (a->samples[frame].values[in_a] != b->samples[frame].values[in_b]) return true;
    return false;
}
