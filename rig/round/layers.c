#include "rig/round/layers.h"

#include "raster/base/caps.h"
#include "raster/base/utf8.h"
#include "rig/render/design_file.h"

enum { BEFORE_VARIANTS = 3 };

typedef struct {
    const DrawOptions *items[BEFORE_VARIANTS + CAP_VARIANTS];
    size_t count;
} Stack;

static void push_variant(Stack *stack, const Variant *variant)
{
    if (!variant) return;
    push_variant(stack, variant->base);
    stack->items[stack->count++] = &variant->options;
}

static Stack stack_of(Layers layers)
{
    Stack stack = {{&layers.round->options, &layers.round->command_line}, 2};
    if (layers.view) stack.items[stack.count++] = &layers.view->options;
    push_variant(&stack, layers.variant);
    return stack;
}

DrawOptions layers_options(Layers layers)
{
    Stack stack = stack_of(layers);
    DrawOptions options = *stack.items[0];
    for (size_t i = 1; i < stack.count; i++)
        table_patch(&draw_options_table, &options, stack.items[i]);
    return options;
}

static void name_layer(const Round *round, const DrawOptions *layer, Error *error)
{
    for (size_t i = 0; i < round->views.count; i++)
        if (layer == &round->views.items[i].options) error_prefix(error, "views[%zu]", i);
    for (size_t i = 0; i < round->variants.count; i++)
        if (layer == &round->variants.items[i].options)
            error_prefix(error, "variant \"%s\"", round->variants.items[i].name);
    if (layer == &round->command_line) error_prefix(error, "the command line");
}

/* With `checking`, each layer must make a whole design with those before it. */
static cJSON *merge(Layers layers, bool checking, Error *error)
{
    Stack stack = stack_of(layers);
    cJSON *merged = design_overrides(layers.ground, (DesignNames){0}, (Overrides){0}, error);
    for (size_t i = 0; merged && i < stack.count; i++) {
        const DrawOptions *layer = stack.items[i];
        if (!layer->design.count && !layer->set.count) continue;
        Design *checked = checking ? design_load(merged, layer->design, layer->set, error) : NULL;
        cJSON *next = checked || !checking
                          ? design_overrides(merged, layer->design, layer->set, error)
                          : NULL;
        if (!next) name_layer(layers.round, layer, error);
        design_free(checked);
        cJSON_Delete(merged);
        merged = next;
    }
    return merged;
}

Design *layers_design(Layers layers, cJSON **overrides, Error *error)
{
    cJSON *merged = merge(layers, false, error);
    Design *design = merged ? design_create(merged, error) : NULL;
    if (merged && !design) cJSON_Delete(merge(layers, true, error));
    if (design && overrides)
        *overrides = merged;
    else
        cJSON_Delete(merged);
    return design;
}

/* A copy, in which a colour has one spelling however it was written. */
static cJSON *plainly(const cJSON *json)
{
    Color color;
    return cJSON_IsString(json) && color_parse(json->valuestring, &color)
               ? cJSON_CreateString(color_short_text(color).text)
               : cJSON_Duplicate(json, true);
}

static void add_differences(cJSON *changes, Buffer *key, const cJSON *from, const cJSON *to)
{
    if (cJSON_IsObject(from) && cJSON_IsObject(to)) {
        size_t length = key->length;
        const cJSON *member;
        cJSON_ArrayForEach (member, to) {
            buffer_format(key, "%s%s", length ? "." : "", member->string);
            add_differences(changes, key, json_member(from, member->string), member);
            buffer_truncate(key, length);
        }
        return;
    }
    if (cJSON_Compare(from, to, true)) return;
    cJSON *change = cJSON_CreateObject();
    cJSON_AddStringToObject(change, "key", buffer_text(key));
    if (from) json_put(change, "from", plainly(from));
    json_put(change, "to", plainly(to));
    if (cJSON_Compare(json_member(change, "from"), json_member(change, "to"), true))
        cJSON_Delete(change);
    else
        cJSON_AddItemToArray(changes, change);
}

static void add_variant_options(cJSON *options, const Variant *variant)
{
    if (!variant) return;
    add_variant_options(options, variant->base);
    for (size_t i = 0; i < variant->members.count; i++) {
        const cJSON *member = variant->members.items[i];
        const char *key = member->string;
        if (table_find(&draw_options_table, key) && !text_equal(key, "set") &&
            !text_equal(key, "design"))
            json_put(options, key, cJSON_Duplicate(member, true));
    }
}

cJSON *layers_changes(Layers layers, const Design *design)
{
    cJSON *changes = cJSON_CreateArray(), *none = cJSON_CreateObject(),
          *options = cJSON_CreateObject();
    Buffer key = {0};
    add_variant_options(options, layers.variant);
    add_differences(changes, &key, none, options);

    Error incomplete;
    layers.variant = NULL;
    Design *plain = layers_design(layers, NULL, &incomplete);
    if (!plain) plain = design_create(NULL, &incomplete);
    add_differences(changes, &key, plain->json, design->json);
    design_free(plain);
    buffer_free(&key);
    cJSON_Delete(none);
    cJSON_Delete(options);
    return changes;
}
