#include "server/rules/tupara/secret/disclose.h"

#include "server/rules/tupara/known/ghosts.h"
#include "server/rules/tupara/known/numbering.h"
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/phantoms.h"
#include "server/rules/tupara/secret/report.h"

#include <string.h>

static int company_of(Shown *shown, Army *army, const Stand *stand) {
    if (stand->unit == NONE || stand->base.troop == GHOST) {
        return NONE;
    }
    Unit *unit = &army->units[stand->unit];
    if (unit->company == NONE) {
        unit->company = shown->company_count++;
        text_format(shown->companies[unit->company].name, NAME_SIZE, "%s", army_unit_name(army, stand->unit));
    }
    return unit->company;
}

static void put_in_view(const Umpire *umpire, Seat side, int index) {
    Stand *stand = umpire_stand(umpire, side, index);
    Shown *shown = &umpire->board->shown[side];
    stand->number = ++shown->numbers_issued;
    if (stand->base.troop == GHOST) { // a dummy's own facing could be told from a unit's
        stand->base.facing = umpire->board->ground->sides[side].facing;
    }
    Sighting *sighting = &shown->stands[shown->stand_count++];
    *sighting = (Sighting){.base = stand->base, .number = stand->number};
    sighting->company = company_of(shown, &umpire->armies[side], stand);
    if (sighting->company != NONE) {
        sighting->ordinal = ++shown->companies[sighting->company].seen;
    }
    if (stand->base.troop != GHOST) {
        numbering_adopt(&umpire->armies[side], index,
                        sighting->company != NONE ? sighting->ordinal : stand->number);
    }
}

static int first_hidden(const Army *army, const Choice *stands) {
    int first = NONE;
    for (int i = 0; i < army->stand_count; i++) {
        if (stands->chosen[i] && stand_is_hidden(&army->stands[i]) &&
            (first == NONE || place_precedes(army->stands[i].base.at, army->stands[first].base.at))) {
            first = i;
        }
    }
    return first;
}

int disclose_stands(const Umpire *umpire, Seat side, const Choice *stands, const char *rule,
                    const char *why) {
    const Army *army = &umpire->armies[side];
    const Shown *shown = &umpire->board->shown[side];
    int next = first_hidden(army, stands);
    if (next == NONE) {
        return 0;
    }
    int known = shown->numbers_issued;
    Numbering before = numbering_of(umpire_viewpoint(umpire, side));
    for (; next != NONE; next = first_hidden(army, stands)) {
        put_in_view(umpire, side, next);
    }
    numbering_report(umpire, side, &before);
    for (int number = known + 1; number <= shown->numbers_issued && why != NULL; number++) {
        // Only a dummy is ever a hidden Ghost, so it must appear in the words used of a real one.
        bool ghost = board_sighting(umpire->board, side, number)->base.troop == GHOST;
        Phrase does = ghost ? phrase("stirs") : phrase("is revealed: %s", why);
        report_to_all(umpire,
                      (Report){"reveal", ghost ? RULE_GHOSTS : rule, {side, number}, .does = does.text});
    }
    return shown->numbers_issued - known;
}

void disclose_stand(const Umpire *umpire, Seat side, int stand, const char *rule, const char *why) {
    Choice one = {{false}};
    one.chosen[stand] = true;
    disclose_stands(umpire, side, &one, rule, why);
}

// Hidden in the feature, and not by works.
static bool lurks_in(const Umpire *umpire, Seat side, const Stand *stand, int feature) {
    const Ground *ground = umpire->board->ground;
    return feature != NONE && stand_is_hidden(stand) &&
           shape_holds(&ground->features[feature].shape, stand->base.at) &&
           site_at(ground, stand->base.at).feature == feature &&
           works_hiding(&ground->rules, &umpire->armies[side], &stand->base) == NONE;
}

int disclose_feature(const Umpire *umpire, Seat side, int feature, const char *why) {
    Choice lurkers = {{false}};
    const Army *army = &umpire->armies[side];
    for (int i = 0; i < army->stand_count; i++) {
        lurkers.chosen[i] =
            stand_is_present(&army->stands[i]) && lurks_in(umpire, side, &army->stands[i], feature);
    }
    return disclose_stands(umpire, side, &lurkers, RULE_HIDING, why);
}

static void put_works_in_view(const Umpire *umpire, Seat side, OwnWorks *own) {
    Shown *shown = &umpire->board->shown[side];
    own->number = ++shown->numbers_issued;
    shown->works[shown->works_count++] = (SeenWorks){own->works, own->number};
}

void disclose_works(const Umpire *umpire, Seat side, int works, const char *why) {
    Army *army = &umpire->armies[side];
    Choice occupants = {{false}};
    for (int i = 0; i < army->stand_count; i++) {
        occupants.chosen[i] = works_hiding(umpire->board->rules, army, &army->stands[i].base) == works;
    }
    OwnWorks *own = &army->works[works];
    put_works_in_view(umpire, side, own);
    report_works(umpire, side, works, "reveal", phrase("is found: %s", why).text);
    disclose_stands(umpire, side, &occupants, RULE_WORKS, "its works are found");
}

// NULL while they are camouflaged.
static SeenWorks *seen_works_of(const Umpire *umpire, Seat side, int works) {
    Shown *shown = &umpire->board->shown[side];
    for (int i = 0; i < shown->works_count; i++) {
        if (shown->works[i].number == umpire->armies[side].works[works].number) {
            return &shown->works[i];
        }
    }
    return NULL;
}

void disclose_works_change(const Umpire *umpire, Seat side, int works, const char *does) {
    report_works(umpire, side, works, "note", does);
    SeenWorks *seen = seen_works_of(umpire, side, works);
    if (seen != NULL) {
        seen->works = umpire->armies[side].works[works].works;
    }
}

void disclose_works_removal(const Umpire *umpire, Seat side, int works, const char *does) {
    report_works(umpire, side, works, "note", does);
    Shown *shown = &umpire->board->shown[side];
    SeenWorks *seen = seen_works_of(umpire, side, works);
    if (seen != NULL) {
        shown->works_count--;
        memmove(seen, seen + 1, (size_t)(shown->works + shown->works_count - seen) * sizeof *seen);
    }
    umpire->armies[side].works[works].number = 0;
}

int disclose_glimpse(const Umpire *umpire, Seat viewer, Glimpse glimpse) {
    Army *army = &umpire->armies[viewer];
    int slot = army->glimpses_given % GLIMPSES_MAX;
    glimpse.number = ++army->glimpses_given;
    glimpse.time = umpire->board->time;
    army->glimpses[slot] = glimpse;
    json_t *event = wire_event("spot", RULE_HIDING, "Your men catch a glimpse %s: %s.",
                               name_of_place(umpire->board, glimpse.at).text, glimpse.what);
    wire_set_point(report_privately(umpire, viewer, event), "to", glimpse.at);
    return slot;
}

int disclose_next_works(const Army *army, const bool chosen[WORKS_MAX]) {
    int first = NONE;
    for (int i = 0; i < army->works_count; i++) {
        const OwnWorks *own = &army->works[i];
        if (chosen[i] && !own->gone && own->number == 0 &&
            (first == NONE || place_precedes(own->works.at, army->works[first].works.at))) {
            first = i;
        }
    }
    return first;
}

bool stand_starts_hidden(const Ground *ground, const Army *army, const Stand *stand) {
    bool hides = !troop_fights(stand->base.troop) || army->roster->units[stand->unit].hidden;
    return hides && site_at(ground, stand->base.at).feature != NONE;
}

void disclose_deployment(const Umpire *umpire, Seat side) {
    const Ground *ground = umpire->board->ground;
    Army *army = &umpire->armies[side];
    bool open[WORKS_MAX] = {false};
    for (int i = 0; i < army->works_count; i++) {
        open[i] = !works_start_camouflaged(ground, side, &army->works[i]);
    }
    for (int next = disclose_next_works(army, open); next != NONE; next = disclose_next_works(army, open)) {
        put_works_in_view(umpire, side, &army->works[next]);
    }
    Choice seen = {{false}};
    for (int i = 0; i < army->stand_count; i++) {
        seen.chosen[i] = !stand_starts_hidden(ground, army, &army->stands[i]);
    }
    disclose_stands(umpire, side, &seen, NULL, NULL);
}

static Sighting *sighting_of(const Umpire *umpire, Seat side, int stand) {
    return (Sighting *)board_sighting(umpire->board, side, umpire_stand(umpire, side, stand)->number);
}

void disclose_no_fire(const Umpire *umpire, Seat side, int stand) {
    Sighting *sighting = sighting_of(umpire, side, stand);
    if (sighting != NULL) {
        sighting->no_fire = umpire_stand(umpire, side, stand)->no_fire;
    }
}

void disclose_changes(const Umpire *umpire) {
    for (Seat side = 0; side < SIDES; side++) {
        for (int i = 0; i < umpire->armies[side].stand_count; i++) {
            const Stand *stand = umpire_stand(umpire, side, i);
            if (stand->number != 0) {
                sighting_of(umpire, side, i)->base = stand->base;
            }
        }
    }
}

void disclose_removal(const Umpire *umpire, Seat side, int stand) {
    Shown *shown = &umpire->board->shown[side];
    Sighting *sighting = sighting_of(umpire, side, stand);
    if (sighting != NULL) {
        shown->stand_count--;
        memmove(sighting, sighting + 1,
                (size_t)(shown->stands + shown->stand_count - sighting) * sizeof *sighting);
    }
    umpire_stand(umpire, side, stand)->number = 0;
}

static void forget_contacts_near(const Table *rules, Shown *shown, Point at) {
    int kept = 0;
    for (int i = 0; i < shown->contact_count; i++) {
        if (!bases_overlap(rules, shown->contacts[i].at, at)) {
            shown->contacts[kept++] = shown->contacts[i];
        }
    }
    shown->contact_count = kept;
}

void disclose_vanishing(const Umpire *umpire, Seat side, int stand) {
    const Sighting *sighting = sighting_of(umpire, side, stand);
    if (sighting == NULL) {
        return;
    }
    report_to_all(umpire, (Report){"lost", RULE_HIDING, {side, sighting->number}, .does = "is lost to view"});
    Shown *shown = &umpire->board->shown[side];
    forget_contacts_near(umpire->board->rules, shown, sighting->base.at);
    if (shown->contact_count == CONTACTS_MAX) {
        forget_contacts_near(umpire->board->rules, shown, shown->contacts[0].at);
    }
    shown->contacts[shown->contact_count++] =
        (Contact){sighting->base.at, sighting->base.troop, umpire->board->time, sighting->number};
    disclose_removal(umpire, side, stand);
}

void disclose_departure(const Umpire *umpire, Seat side, int stand, Presence fate) {
    Stand *fallen = umpire_stand(umpire, side, stand);
    disclose_removal(umpire, side, stand);
    fallen->presence = fate;
    fallen->base.engaged = false;
    umpire->board->shown[side].losses += fate == GONE && troop_fights(fallen->base.troop);
    if (fallen->base.command) {
        umpire->armies[side].units[fallen->unit].leaderless_in = umpire->board->initiatives;
    }
}

void disclose_death(const Umpire *umpire, Seat side, int stand) {
    if (!phantom_expose(umpire, side, stand)) {
        disclose_departure(umpire, side, stand, GONE);
    }
}

static void forget_glimpses_near(const Table *rules, Army *army, Point at) {
    for (int i = 0; i < int_min(army->glimpses_given, GLIMPSES_MAX); i++) {
        if (bases_overlap(rules, army->glimpses[i].at, at)) {
            army->glimpses[i] = (Glimpse){0};
        }
    }
}

// What a revealed stand finds by being where it is. True if anything was new.
static bool look_about(const Umpire *umpire, Seat side, Point at) {
    Seat enemy = seat_opponent(side);
    forget_contacts_near(umpire->board->rules, &umpire->board->shown[enemy], at);
    forget_glimpses_near(umpire->board->rules, &umpire->armies[side], at);
    int feature = site_at(umpire->board->ground, at).feature;
    if (feature == NONE) {
        return false;
    }
    features_add(&umpire->armies[side].cleared, feature);
    ghosts_lose_dummies(umpire, enemy, feature);
    return disclose_feature(umpire, enemy, feature, "the enemy is in the same feature") > 0;
}

// 13.3: a dummy spots nothing.
static bool ghost_meets_lurker(const Umpire *umpire, Seat side, const Stand *ghost) {
    Seat enemy = seat_opponent(side);
    int feature = site_at(umpire->board->ground, ghost->base.at).feature;
    for (int i = 0; i < umpire->armies[enemy].stand_count && !stand_is_dummy(ghost); i++) {
        const Stand *other = umpire_stand(umpire, enemy, i);
        if (stand_is_present(other) && lurks_in(umpire, enemy, other, feature)) {
            return true;
        }
    }
    return false;
}

static bool disclose_an_encounter(const Umpire *umpire, Seat side) {
    const Shown *shown = &umpire->board->shown[side];
    for (int i = 0; i < shown->stand_count; i++) {
        Base base = shown->stands[i].base;
        if (base.troop != GHOST) {
            if (look_about(umpire, side, base.at)) {
                return true;
            }
            continue;
        }
        int ghost = army_numbered(&umpire->armies[side], shown->stands[i].number);
        if (ghost_is_exposed(umpire->board, side, base.at) ||
            ghost_meets_lurker(umpire, side, umpire_stand(umpire, side, ghost))) {
            ghost_resolve(umpire, side, ghost);
            return true;
        }
    }
    return false;
}

void disclose_encounters(const Umpire *umpire) {
    disclose_changes(umpire);
    bool more = true;
    while (more) {
        more = disclose_an_encounter(umpire, 0) || disclose_an_encounter(umpire, 1) ||
               phantoms_meet(umpire, 0) || phantoms_meet(umpire, 1);
    }
}
