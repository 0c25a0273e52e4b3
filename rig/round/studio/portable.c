/* A round with its inputs and design files written in, its sweep spelt out, and the command line's
 * options made its own. */
#include "rig/round/studio/bundle.h"

#include <string.h>

#include "faces/design/builtin.h"
#include "platform/os/files.h"
#include "rig/render/design_file.h"

const char *portable_backdrop(const char *backdrop)
{
    return backdrop_is_file(backdrop) && strchr(path_name(backdrop), '.') ? path_name(backdrop)
                                                                          : backdrop;
}

static bool names_a_file(DesignNames names)
{
    for (size_t i = 0; i < names.count; i++)
        if (!design_is_builtin(names.items[i])) return true;
    return false;
}

/* A design's top-level keys are a `set` too. */
static bool put_folded(cJSON *json, const DrawOptions *under, const DrawOptions *over, Error *error)
{
    cJSON *first = design_overrides(NULL, under->design, under->set, error);
    cJSON *both = first && over ? design_overrides(first, over->design, over->set, error) : first;
    if (both != first) cJSON_Delete(first);
    if (both) json_put(json, "set", both);
    return both != NULL;
}

static bool put_design(cJSON *json, const DrawOptions *layer, Error *error)
{
    if (names_a_file(layer->design)) return put_folded(json, layer, NULL, error);
    if (layer->design.count)
        json_put(json, "design",
                 cJSON_CreateStringArray(layer->design.items, (int)layer->design.count));
    cJSON *set = layer->set.count ? cJSON_AddObjectToObject(json, "set") : NULL;
    for (size_t at = 0; at < layer->set.count; at++) {
        const Override *one = &layer->set.items[at];
        if (json_member(set, one->key)) {
            cJSON_DeleteItemFromObjectCaseSensitive(json, "design");
            return put_folded(json, layer, NULL, error);
        }
        json_put(set, one->key, cJSON_Parse(one->json));
    }
    return true;
}

static void put_options(cJSON *json, DrawOptions options)
{
    options.backdrop = portable_backdrop(options.backdrop);
    cJSON *written = table_write(&draw_options_table, &options, draw_options_given(&options));
    json_merge(json, written);
    cJSON_Delete(written);
}

static void put_text(cJSON *json, const char *key, const char *text)
{
    if (*text) cJSON_AddStringToObject(json, key, text);
}

static cJSON *input_json(const Scenario *scenario)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "now", (double)scenario->now_ms);
    cJSON_AddNumberToObject(json, "ms", (double)scenario->end_ms);
    if (scenario->design) json_put(json, "design", cJSON_Duplicate(scenario->design, true));
    cJSON *events = cJSON_AddArrayToObject(json, "events");
    for (size_t i = 0; i < scenario->events.count; i++)
        cJSON_AddItemToArray(events, event_write(&scenario->events.items[i]));
    return json;
}

static bool put_own_options(cJSON *json, const Round *round, Error *error)
{
    const DrawOptions *own = &round->options, *typed = &round->command_line;
    put_options(json, layers_options((Layers){round}));
    if (!typed->design.count && !typed->set.count) return put_design(json, own, error);
    if (!own->design.count && !own->set.count) return put_design(json, typed, error);
    return put_folded(json, own, typed, error);
}

static cJSON *add_layer(cJSON *list, const char *name, const DrawOptions *options, Error *error)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToArray(list, json);
    put_text(json, "name", name);
    put_options(json, *options);
    return put_design(json, options, error) ? json : NULL;
}

static bool put_layers(cJSON *json, const RoundGrid *grid, Error *error)
{
    const Round *round = grid->round;
    cJSON *variants = cJSON_AddArrayToObject(json, "variants");
    for (size_t i = 0; i < round->variants.count; i++) {
        const Variant *variant = &round->variants.items[i];
        cJSON *layer = add_layer(variants, variant->name, &variant->options, error);
        if (!layer) return false;
        put_text(layer, "note", variant->note);
        put_text(layer, "base", variant->base ? variant->base->name : "");
    }
    cJSON *views = cJSON_AddArrayToObject(json, "views");
    for (size_t i = 0; i < round->views.count; i++) {
        const Cell *cell = grid_cell(grid, 0, i);
        cJSON *layer = add_layer(views, cell->view->name, &cell->view->options, error);
        if (!layer) return false;
        if (cell->scenario != grid->cells->scenario)
            json_put(layer, "input", input_json(cell->scenario));
    }
    return true;
}

cJSON *round_portable(const RoundGrid *grid, Error *error)
{
    const Round *round = grid->round;
    cJSON *json = cJSON_CreateObject();
    put_text(json, "title", round->title);
    put_text(json, "note", round->note);
    if (round->columns) cJSON_AddNumberToObject(json, "columns", round->columns);
    cJSON *strip = round->strip.count ? cJSON_AddArrayToObject(json, "strip") : NULL;
    for (size_t i = 0; i < round->strip.count; i++)
        cJSON_AddItemToArray(strip, cJSON_CreateNumber((double)round->strip.items[i]));
    if (!put_own_options(json, round, error) || !put_layers(json, grid, error)) {
        cJSON_Delete(json);
        return NULL;
    }
    json_put(json, "input", input_json(grid->cells->scenario));
    return json;
}
