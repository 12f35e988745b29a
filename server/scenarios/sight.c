// A line of sight over a scenario that may be only half written.
#include "server/scenarios/loader.h"

#include "common/text.h"
#include "server/rules/drafting.h"

// True unless its corners can be read and lie clear of the line, or it has nothing yet but a kind.
static bool may_be_in_the_way(Field feature, Segment line) {
    feature.refusal = &(Refusal){0};
    Field corners = field_at(feature, field_present(field_at(feature, "line")) ? "line" : "outline");
    int count = field_list(corners, 1, SOURCE_VALUES_MAX);
    Point first = field_point_inches(field_item(corners, 0));
    Box box = {first, first};
    for (int i = 1; i < count; i++) {
        box =
            box_around((Chain){(Point[]){box.low, box.high, field_point_inches(field_item(corners, i))}, 3});
    }
    bool bare = json_object_size(feature.json) == 1 && field_present(field_at(feature, "kind"));
    return refused(feature.refusal) ? !bare : box_touches(box, line);
}

static bool spoils_line(const Loaded *loaded, const Finding *fault, Segment line) {
    json_t *steps = loaded_steps(loaded, fault);
    const char *member = json_string_value(json_array_get(steps, 0));
    const json_t *index = json_array_get(steps, 1);
    bool spoils = text_equal(member, "units") || text_equal(member, "terrain");
    if (spoils && json_is_integer(index)) {
        Field terrain = field_at(field_in_own_units(field_root(loaded->resolved, &(Refusal){0})), "terrain");
        spoils = may_be_in_the_way(field_item(terrain, (int)json_integer_value(index)), line);
    }
    json_decref(steps);
    return spoils;
}

// The ruleset leaves out a feature that has a fault, so it would call a line through one clear.
static void check_ground(const Loaded *loaded, const Findings *findings, Field query) {
    Segment line = {field_point(field_at(query, "from")), field_point(field_at(query, "to"))};
    for (const Finding *fault = findings->items; fault < findings->items + findings->count; fault++) {
        if (fault->gravity == FINDING_FAULT && spoils_line(loaded, fault, line)) {
            refuse(query.refusal, fault->code, "%s The line cannot be judged until that is mended.",
                   fault->message);
        }
    }
}

json_t *loaded_sight(const Loaded *loaded, Field query) {
    if (loaded->ruleset == NULL || loaded->ruleset->drafting == NULL) {
        field_fault(field_at(query, "scenario"), "must be a battle, and name its ruleset.");
        return NULL;
    }
    Findings findings = {0};
    json_t *answer = loaded->ruleset->drafting->sight(
        (Field){.json = loaded->resolved, .refusal = &(Refusal){0}, .findings = &findings}, query);
    if (findings.count > 0 && field_present(field_at(query, "to"))) {
        check_ground(loaded, &findings, query);
    }
    findings_free(&findings);
    if (refused(query.refusal)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}
