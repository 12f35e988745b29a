#include "server/referee/view.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"

static void share(json_t *to, const char *key, const json_t *from, const char *from_key) {
    json_t *value = json_object_get(from, from_key);
    if (value != NULL) {
        json_object_set_nocheck(to, key, value);
    }
}

static const json_t *side_of(Billing billing, Seat seat) {
    return seating_member(billing.scenario, seat);
}

static void add_scenario(json_t *view, Billing billing, Seat viewer) {
    json_t *scenario = wire_object(view, "scenario");
    for (const char *const *key =
             WORDS("name", "title", "date", "briefing", "credits", "campaign", "underlay");
         *key; key++) {
        share(scenario, *key, billing.scenario, *key);
    }
    if (viewer != SPECTATORS) {
        share(scenario, "side_briefing", side_of(billing, viewer), "briefing");
        wire_set_text(view, "you", seating_role(billing.scenario, viewer));
    }
}

static void add_allegiance(json_t *info, const json_t *scenario, const char *role) {
    const json_t *sides = json_object_get(scenario, "sides");
    for (size_t i = 0; i < json_array_size(sides); i++) {
        if (lookup_is(json_array_get(sides, i), "role", role)) {
            wire_set_int(info, "side", (int)i);
        }
    }
}

static void add_seat(json_t *view, Billing billing, Seat seat) {
    const json_t *side = side_of(billing, seat);
    json_t *info = wire_object(wire_object(view, "seats"), lookup_text(side, "role"));
    wire_set_int(info, "index", seat);
    share(info, "name", side, "name");
    if (json_object_get(side, "side") != NULL) {
        add_allegiance(info, billing.scenario, lookup_text(side, "side"));
    }
    if (billing.occupants[seat].name[0] != '\0') {
        wire_set_text(info, "player", billing.occupants[seat].name);
        wire_set_flag(info, "computer", billing.occupants[seat].computer);
        wire_set_flag(info, "vacant", billing.occupants[seat].vacant);
    }
}

static void add_free_seats(json_t *view, Billing billing) {
    Seating seating = seating_of(billing.scenario);
    Phrase sides = {""};
    json_t *waiting = json_object();
    FOR_SEATS (seat, seating) {
        if (billing.occupants[seat].name[0] == '\0') {
            wire_append_text(waiting, "roles", lookup_text(side_of(billing, seat), "role"));
            phrase_add(&sides, " and ", lookup_text(side_of(billing, seat), "name"));
        }
    }
    size_t free_seats = json_array_size(json_object_get(waiting, "roles"));
    if (free_seats > 0) {
        Phrase whom = free_seats > SIDES ? phrase("%zu more players", free_seats)
                                         : phrase("somebody to play %s", sides.text);
        wire_set_format(waiting, "text", "Waiting for %s.", whom.text);
        json_object_set_nocheck(view, "waiting", waiting);
    }
    json_decref(waiting);
}

static json_t *project(const Ruleset *ruleset, const Truth *truth, Seat viewer) {
    if (viewer == UMPIRE && ruleset->desk != NULL) {
        return ruleset->desk->project(truth);
    }
    return ruleset->project(ruleset->outlook(truth, viewer == UMPIRE ? SPECTATORS : viewer));
}

json_t *view_compose(Billing billing, const Truth *truth, Seat viewer) {
    return view_surround(billing, project(billing.ruleset, truth, viewer), viewer);
}

json_t *view_surround(Billing billing, json_t *view, Seat viewer) {
    Seating seating = seating_of(billing.scenario);
    wire_set_text(view, "ruleset", billing.ruleset->name);
    add_scenario(view, billing, viewer);
    share(view, "options", billing.scenario, "options");
    FOR_SEATS (seat, seating) {
        add_seat(view, billing, seat);
    }
    add_free_seats(view, billing);
    wire_set_text(wire_object(view, "dice"), "commitment", billing.commitment);
    return view;
}

static bool must_answer_a_proposal(const json_t *view) {
    const json_t *proposal = json_object_get(view, "proposal");
    return proposal != NULL && !lookup_is(proposal, "by", lookup_text(view, "you"));
}

bool view_asks(const json_t *view) {
    return json_object_get(view, "prompt") != NULL || must_answer_a_proposal(view);
}

const char *view_headline(const json_t *view) {
    if (must_answer_a_proposal(view)) {
        return lookup_text(json_object_get(view, "proposal"), "text");
    }
    for (const char *const *key = WORDS("outcome", "prompt", "waiting"); *key; key++) {
        if (json_object_get(view, *key) != NULL) {
            return lookup_text(json_object_get(view, *key), "text");
        }
    }
    return "";
}

json_t *view_summary(const json_t *view) {
    json_t *summary = json_object();
    share(wire_object(summary, "scenario"), "name", json_object_get(view, "scenario"), "name");
    share(wire_object(summary, "scenario"), "title", json_object_get(view, "scenario"), "title");
    for (const char *const *key = WORDS("phase", "you", "seats", "rematch"); *key; key++) {
        share(summary, *key, view, *key);
    }
    if (json_object_get(view, "umpire") != NULL) {
        share(wire_object(summary, "umpire"), "player", json_object_get(view, "umpire"), "player");
    }
    json_object_set_new(summary, "your_turn", json_boolean(view_asks(view)));
    const json_t *waiting = json_object_get(view, "waiting");
    wire_set_flag(summary, "late",
                  json_object_get(waiting, "stage") != NULL &&
                      lookup_holds(waiting, "roles", lookup_text(view, "you")));
    wire_set_text(summary, "text", view_headline(view));
    return summary;
}
