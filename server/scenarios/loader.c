#include "server/scenarios/loader.h"

#include "common/encoding.h"
#include "common/rows.h"
#include "common/text.h"
#include "server/scenarios/house_rules.h"
#include "server/scenarios/period.h"
#include "server/scenarios/resolve.h"
#include "server/scenarios/scenario.h"
#include "server/scenarios/stock.h"
#include "server/scenarios/uvtt.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static json_t *clean(Field field);

static char *clean_key(const char *key) {
    char *folded = encoding_fold(key);
    for (char *space = strchr(folded, ' '); space != NULL; space = strchr(space, ' ')) {
        *space = '_';
    }
    return folded;
}

// The members keep their order, by which their lines are found.
static void clean_members(Field object) {
    json_t *written = json_copy((json_t *)object.json);
    json_object_clear((json_t *)object.json);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(written, key, value) {
        char *folded = clean_key(key);
        bool taken = json_object_get(object.json, folded) != NULL ||
                     (!text_equal(folded, key) && json_object_get(written, folded) != NULL);
        json_object_set((json_t *)object.json, taken ? key : folded, value);
        if (taken) {
            field_fault(field_at(object, key), "is given twice, in different spellings.");
        } else {
            json_object_set_new((json_t *)object.json, folded, clean(field_at(object, folded)));
        }
        free(folded);
    }
    json_decref(written);
}

// Gives the value to put in its place. Keys are folded here. Keywords are corrected as they are read, since
// only their reader can tell them from names.
static json_t *clean(Field field) {
    double number = json_real_value(field.json);
    if (json_is_real(field.json) && number == floor(number) && fabs(number) <= INT32_MAX) {
        return json_integer((json_int_t)number);
    }
    if (json_is_string(field.json)) {
        char *composed = encoding_compose(json_string_value(field.json));
        field_respell(field, composed);
        free(composed);
    } else if (json_is_object(field.json)) {
        clean_members(field);
    }
    for (size_t i = 0; i < json_array_size(field.json); i++) {
        json_array_set_new((json_t *)field.json, i, clean(field_item(field, (int)i)));
    }
    return json_incref((json_t *)field.json);
}

// A campaign's own table is the stock one. It takes only its types from the period, and keeps the rest of
// that for its battles.
static void give_campaign_its_types(Loaded *loaded, Field file, const json_t *battles) {
    Field own = field_at(field_at(file, "rules"), "troops");
    if (field_present(own)) {
        field_fault(own, "belongs in the campaign's \"period\", so that its battles have the same types.");
    }
    json_t *types = json_object_get(json_object_get(battles, "rules"), "troops");
    json_object_set(json_object_get(loaded->resolved, "rules"), "troops", types);

    json_t *paced = json_copy(json_object_get(json_object_get(loaded->base, "rules"), "pace"));
    json_object_update(paced, types);
    const char *words[ROWS_MAX + 1] = {NULL};
    Field paces = field_at(field_at(file, "rules"), "pace");
    if (field_present(paces) && rows_read_words(field_root(paced, UNHEARD), words, 1, ROWS_MAX) > 0) {
        field_keys(paces, words);
    }
    json_decref(paced);
}

static void resolve(Loaded *loaded, Field file, const json_t *options, const json_t *given) {
    const Ruleset *ruleset = loaded->ruleset;
    Field chosen = field_at(file, "period");
    chosen.json = given != NULL ? given : chosen.json;
    json_t *table = NULL;
    json_t *period = period_choose(chosen, period_ruleset(ruleset), &table);
    loaded->base = ruleset->front != NULL ? stock_rules_table(ruleset) : json_incref(table);
    loaded->resolved = resolve_file(file, loaded->base, options, &loaded->underlay);
    json_object_del(loaded->resolved, "period");
    json_t *kept = json_copy(period);
    if (ruleset->front != NULL) {
        give_campaign_its_types(loaded, file, table);
        period_check_for_campaign(chosen, period, table);
    } else {
        json_object_del(kept, "rules"); // they are in the scenario's now
        json_object_del(kept, "options");
    }
    json_object_set_new(loaded->resolved, "period", kept);
    json_object_set_new(loaded->resolved, "row_order",
                        house_rules_row_order(json_object_get(loaded->resolved, "rules")));
    json_decref(period);
    json_decref(table);
}

static void prepare(Loaded *loaded, const json_t *options, const json_t *period) {
    Field file = {.json = loaded->source.json, .refusal = &(Refusal){0}, .findings = &loaded->findings};
    json_decref(clean(file));
    if (period_is_file(file.json)) {
        loaded->is_period = true;
        loaded->base = period_read(file);
        return;
    }
    const Ruleset *ruleset = ruleset_read(field_at(file, "ruleset"));
    if (!text_equal(ruleset->name, json_string_value(json_object_get(file.json, "ruleset")))) {
        return;
    }
    loaded->ruleset = ruleset;
    source_drop_repeated_corners(&loaded->source, field_in_own_units(file).metric);
    resolve(loaded, file, options, period);
    Field pictures = field_at(file, "pictures");
    if (field_present(pictures) && ruleset->pictures != NULL) {
        json_object_set_new(loaded->resolved, "pictures", pictures_read(pictures, &loaded->pictures));
    }
}

static void read_rules(Loaded *loaded) {
    Refusal refusal = {0};
    const Finding *earlier = findings_first_fault(&loaded->findings);
    if (earlier != NULL && earlier->path[0] != '\0') {
        refuse(&refusal, earlier->code, "%s", earlier->message);
    }
    Field resolved = {.json = loaded->resolved, .refusal = &refusal, .findings = &loaded->findings};
    loaded->setting = loaded->ruleset->read_setting(resolved);
    Field file = {.json = loaded->source.json, .refusal = &refusal, .findings = &loaded->findings};
    house_rules_adopt_spelling(json_object_get(file.json, "rules"), json_object_get(resolved.json, "rules"));
    house_rules_explain(json_object_get(loaded->base, "rules"), field_at(file, "rules"));
    if (json_object_get(resolved.json, "period") == NULL) {
        period_suggest(field_at(file, "period"));
    }
    if (loaded->setting == NULL && findings_first_fault(&loaded->findings) == NULL) {
        findings_free(&loaded->findings);
        findings_add_refusal(&loaded->findings, &refusal, 0, 0);
    }
}

// The map's lines mean nothing in the scenario that is made of it.
static void import_map(Loaded *loaded) {
    Refusal refusal = {0};
    json_t *scenario = uvtt_import(field_root(loaded->source.json, &refusal));
    source_free(&loaded->source);
    loaded->source.json = scenario;
    if (scenario == NULL) {
        Refusal whole = {0};
        refuse(&whole, refusal.code, "This Universal VTT map cannot be imported. %s", refusal.message);
        findings_add_refusal(&loaded->findings, &whole, 0, 0);
    }
}

static void load(Loaded *loaded, const json_t *options, const json_t *period) {
    if (uvtt_is_map(loaded->source.json)) {
        import_map(loaded);
    }
    if (loaded->source.json != NULL) {
        prepare(loaded, options, period);
    }
    // Without its period, most of a scenario would seem to be at fault.
    if (loaded->resolved != NULL && !findings_touch(&loaded->findings, "period")) {
        read_rules(loaded);
    }
}

Loaded loader_read_bytes(const char *bytes, size_t size, const json_t *options) {
    return loader_read_in_period(bytes, size, options, NULL);
}

Loaded loader_read_in_period(const char *bytes, size_t size, const json_t *options, const json_t *period) {
    Loaded loaded = {0};
    loaded.source = source_read(bytes, size, &loaded.findings);
    load(&loaded, options, period);
    return loaded;
}

static Loaded copy_of(const json_t *scenario) {
    return (Loaded){.source.json = scenario != NULL ? json_deep_copy(scenario) : json_null()};
}

Loaded loader_read_json(const json_t *scenario, const json_t *options) {
    Loaded loaded = copy_of(scenario);
    load(&loaded, options, NULL);
    return loaded;
}

Loaded loader_read_draft(const json_t *scenario) {
    Loaded loaded = copy_of(scenario);
    prepare(&loaded, NULL, NULL);
    return loaded;
}

void loaded_free(Loaded *loaded) {
    if (loaded->setting != NULL) {
        loaded->ruleset->free_setting(loaded->setting);
    }
    source_free(&loaded->source);
    findings_free(&loaded->findings);
    json_decref(loaded->base);
    json_decref(loaded->resolved);
    free(loaded->underlay.bytes);
    pictures_free(&loaded->pictures);
    *loaded = (Loaded){0};
}

bool loaded_is_playable(const Loaded *loaded, Refusal *refusal) {
    if (loaded->is_period) {
        return refuse(refusal, "bad_field",
                      "This is a period, with no table or sides. A scenario uses it as its \"period\".");
    }
    return loaded_is_sound(loaded, refusal);
}

bool loaded_is_sound(const Loaded *loaded, Refusal *refusal) {
    const Finding *fault = findings_first_fault(&loaded->findings);
    if (fault == NULL) {
        return true;
    }
    json_t *steps = loaded_steps(loaded, fault);
    int line = fault->line > 0 ? fault->line : source_line(&loaded->source, steps);
    json_decref(steps);
    Phrase column = fault->column > 0 ? phrase(", column %d", fault->column) : (Phrase){""};
    Phrase place = line > 0 ? phrase("Line %d%s: ", line, column.text) : (Phrase){""};
    return refuse(refusal, fault->code, "%s%s", place.text, fault->message);
}

json_t *scenario_resolve(const json_t *scenario, const json_t *options, Refusal *refusal) {
    Loaded loaded = loader_read_json(scenario, options);
    json_t *resolved = loaded_is_playable(&loaded, refusal) ? json_incref(loaded.resolved) : NULL;
    loaded_free(&loaded);
    return resolved;
}
