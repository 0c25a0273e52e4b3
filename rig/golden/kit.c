#include "rig/golden/kit.h"

#include "raster/base/utf8.h"

Renderer *kit_renderer(CaseKit *kit)
{
    if (!kit->renderer) kit->renderer = renderer_create();
    return kit->renderer;
}

static bool same_design(const DrawOptions *a, const DrawOptions *b)
{
    bool same = a->design.count == b->design.count && a->set.count == b->set.count;
    for (size_t i = 0; same && i < a->design.count; i++)
        same = text_equal(a->design.items[i], b->design.items[i]);
    for (size_t i = 0; same && i < a->set.count; i++)
        same = text_equal(a->set.items[i].key, b->set.items[i].key) &&
               text_equal(a->set.items[i].json, b->set.items[i].json);
    return same;
}

const Design *kit_find_design(const CaseKit *kit, const DrawOptions *options)
{
    for (size_t i = 0; i < KIT_DESIGNS && i < kit->kept_count; i++)
        if (same_design(kit->designs[i].options, options)) return kit->designs[i].design;
    return NULL;
}

void kit_keep_design(CaseKit *kit, const DrawOptions *options, Design *design)
{
    size_t place = kit->kept_count++ % KIT_DESIGNS;
    design_free(kit->designs[place].design);
    kit->designs[place].options = options;
    kit->designs[place].design = design;
}

void kit_free(CaseKit *kit)
{
    for (size_t i = 0; i < KIT_DESIGNS; i++) design_free(kit->designs[i].design);
    renderer_destroy(kit->renderer);
    *kit = (CaseKit){0};
}
