#include "clients/bot/tupara/situation.h"

#include "common/text.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

// Haste doubles at about this many minutes from the end.
static const double PRESSING_MINUTES = 200;
static const double LAST_MINUTES = 15;

enum { SEARCHES_OF_AN_OBJECTIVE = 3 };

static void refresh_notes(Notes *notes, const json_t *view) {
    int breaches = sketch_breaches(view);
    if (notes->sketch.features == NULL || breaches != notes->breaches) {
        sketch_free(&notes->sketch);
        notes->sketch = sketch_read(view);
        notes->breaches = breaches;
        notes->surveyed = false;
        notes->enemy_marked = 0;
        chart_draw(&notes->chart, &notes->sketch);
    }
    int initiative = lookup_int(json_object_get(view, "facts"), "initiatives");
    if (initiative != notes->initiative) {
        notes->initiative = initiative;
        json_object_clear(notes->tally);
    }
}

void situation_read(Situation *situation, Notes *notes, const Decision *decision) {
    const json_t *view = decision->view;
    const json_t *facts = json_object_get(view, "facts");
    const json_t *terms = json_object_get(facts, "terms");
    int held = (int)json_array_size(json_object_get(facts, "held"));
    int minutes_left = int_max(0, lookup_int(terms, "end") - lookup_int(facts, "time"));
    refresh_notes(notes, view);
    situation->decision = decision;
    situation->notes = notes;
    situation->sketch = &notes->sketch;
    situation->chart = &notes->chart;
    situation->prompt = json_object_get(view, "prompt");
    situation->facts = facts;
    situation->terms = terms;
    situation->attacking = lookup_is(terms, "attacker", lookup_text(view, "you"));
    situation->in_peril = !situation->attacking && held > 0 && held >= lookup_int(terms, "needed");
    situation->haste = situation->attacking ? 1 + PRESSING_MINUTES / (minutes_left + LAST_MINUTES) : 1;
    forces_read(view, &situation->own, &situation->foes);
}

int deed_count(const Situation *situation, const char *handle, const char *deed) {
    return lookup_int(situation->notes->tally, phrase("%s %s", handle, deed).text);
}

void deed_note(const Situation *situation, const char *handle, const char *deed) {
    wire_set_int(situation->notes->tally, phrase("%s %s", handle, deed).text,
                 deed_count(situation, handle, deed) + 1);
}

const Feature *objective_at(const Situation *situation, Point at) {
    size_t i;
    const json_t *handle;
    json_array_foreach(json_object_get(situation->terms, "objectives"), i, handle) {
        const Feature *objective = sketch_feature(situation->sketch, json_string_value(handle));
        if (objective != NULL && feature_encloses(objective, at)) {
            return objective;
        }
    }
    return NULL;
}

bool objective_is_held(const Situation *situation, const Feature *objective) {
    return lookup_holds(situation->facts, "held", objective->handle);
}

static const char *own_role(const Situation *situation) {
    return lookup_text(situation->decision->view, "you");
}

static const char *enemy_role(const Situation *situation) {
    const char *role;
    json_t *seat;
    json_object_foreach(json_object_get(situation->decision->view, "seats"), role, seat) {
        if (!text_equal(role, own_role(situation))) {
            return role;
        }
    }
    return "";
}

static bool in_zone(const Situation *situation, const char *role, const char *id, Point at) {
    size_t i;
    const json_t *zone;
    json_array_foreach(json_object_get(json_object_get(situation->terms, "zones"), role), i, zone) {
        if ((*id == '\0' || lookup_is(zone, "id", id)) && zone_encloses(zone, at)) {
            return true;
        }
    }
    return false;
}

bool in_own_zone(const Situation *situation, const char *id, Point at) {
    return in_zone(situation, own_role(situation), id, at);
}

bool in_enemy_zone(const Situation *situation, Point at) {
    return in_zone(situation, enemy_role(situation), "", at);
}

bool enemy_hides(const Situation *situation) {
    return lookup_holds(situation->terms, "hidden", enemy_role(situation));
}

bool is_suspect(const Situation *situation, const Feature *feature) {
    return feature->conceals && enemy_hides(situation) &&
           !lookup_holds(situation->facts, "cleared", feature->handle) &&
           in_enemy_zone(situation, feature->inside);
}

bool is_worth_searching(const Situation *situation, const Stand *stand) {
    const Feature *feature = sketch_feature(situation->sketch, lookup_text(stand->facts, "feature"));
    if (feature == NULL || !feature->cover || feature->is_building ||
        lookup_holds(situation->facts, "searched", feature->handle)) {
        return false;
    }
    int searches = lookup_int(json_object_get(situation->facts, "searches"), feature->handle);
    int enough = objective_at(situation, stand->at) != NULL ? SEARCHES_OF_AN_OBJECTIVE : 1;
    return enemy_hides(situation) && searches < enough && in_enemy_zone(situation, feature->inside);
}
