// What a commander does not know, from docs/rules/campaign-reference.md, and how to change each. His allies'
// affairs are as secret as his enemies', so nothing here asks which side anybody is on.
#include "tests/properties/campaign/rig.h"

#include "protocol/wire.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/dispatch.h"
#include "server/rules/campaign/secret/luck.h"
#include "tests/properties/campaign/judge.h"

static Campaign *campaign_of(const Change *change) {
    return change->truth;
}

static const Theatre *theatre_of(const Change *change) {
    return campaign_of(change)->board.theatre;
}

static Troops *troops_of(const Change *change) {
    return &campaign_of(change)->troops[change->owner];
}

static Force *force_of(const Change *change) {
    return &troops_of(change)->forces[change->index];
}

static Engagement *engagement_of(const Change *change, int index) {
    return engagement_edit(campaign_of(change), campaign_of(change)->engagements[index]);
}

static int count_forces(const Truth *truth, Seat owner) {
    return truth->troops[owner].force_count;
}

// Their commander gives his orders by what he believes of them. Always true.
static bool tell_owner(const Change *change) {
    if (campaign_is_open(campaign_of(change))) {
        campaign_of(change)->beliefs[change->owner].troops = *troops_of(change);
    }
    return true;
}

static bool is_beside_observer(const Change *change, Spot spot) {
    return change->observer != SPECTATORS &&
           has_stands_at(&campaign_of(change)->troops[change->observer], spot);
}

// It may come down on an enemy of its own, and so make a contact that the observer has no part in.
static bool change_place(const Change *change) {
    Force *force = force_of(change);
    Spot elsewhere = {rng_below(change->rng, theatre_of(change)->place_count), 0};
    if (force->engaged || is_beside_observer(change, force->spot) || is_beside_observer(change, elsewhere)) {
        return false;
    }
    force->spot = elsewhere;
    force->came_from = NONE;
    force->arrived = campaign_of(change)->hour;
    force->dug = 0;
    force->lain = 0;
    force->order = (Order){0};
    return tell_owner(change);
}

static bool change_strength(const Change *change) {
    Troops *troops = troops_of(change);
    Force *force = force_of(change);
    int unit = rng_below(change->rng, troops->unit_count);
    if (force->poses_as > 0) {
        force->poses_as = force->poses_as % POSE_MAX + 1;
    } else if (troops->units[unit].mustered < UNIT_STANDS_MAX) {
        troops->units[unit].mustered++;
        force->stands[unit]++;
    } else {
        return false;
    }
    return tell_owner(change);
}

static Order any_march(const Theatre *theatre, Spot from, Rng *rng) {
    for (int i = 0, first = rng_below(rng, theatre->route_count);; i++) {
        int site = PLACES_MAX + (first + i) % theatre->route_count;
        const Route *route = site_route(theatre, site);
        if (from.site == site || from.site == route->from || from.site == route->to) {
            return (Order){MARCH, {route->to == from.site ? route->from : route->to}, .path_count = 1};
        }
    }
}

static bool change_order(const Change *change) {
    static const OrderKind TASKS[] = {MARCH, HOLD, SCOUT, AMBUSH, DIG_IN};
    const Theatre *theatre = theatre_of(change);
    Force *force = force_of(change);
    if (force->engaged) {
        return false;
    }
    OrderKind task = TASKS[rng_below(change->rng, force->poses_as > 0 ? 2 : COUNT_OF(TASKS))];
    force->order = task == MARCH ? any_march(theatre, force->spot, change->rng) : (Order){.kind = task};
    force->lain = task == AMBUSH ? theatre->rules.hide_hours : 0;
    force->dug = task == DIG_IN ? theatre->rules.dig_hours : 0;
    return tell_owner(change);
}

static bool change_standing_orders(const Change *change) {
    FOR_FORCES (force, troops_of(change)) {
        force->on_contact = force->on_contact % FIGHT + 1;
        force->idle = force->idle == HOLD && force->poses_as == 0 ? SCOUT : HOLD;
    }
    return tell_owner(change);
}

// Battles: allies play as a team, and so know each other's units in it.
static bool has_fought_beside_observer(const Change *change, int unit) {
    const Campaign *campaign = campaign_of(change);
    for (int i = 0; i < campaign->engagement_count * SIDES; i++) {
        const Host *host = &campaign->engagements[i / SIDES]->battle.hosts[i % SIDES];
        bool has_unit = false;
        bool has_observer = false;
        FOR_CONTINGENTS (each, host) {
            has_unit |= each->seat == change->owner && each->unit == unit;
            has_observer |= each->seat == change->observer;
        }
        if (has_unit && has_observer) {
            return true;
        }
    }
    return false;
}

// Nobody else sees a name, a unit's quality or its losses, however close he comes.
static bool change_roster(const Change *change) {
    Troops *troops = troops_of(change);
    for (Unit *unit = troops->units; unit < troops->units + troops->unit_count; unit++) {
        if (has_fought_beside_observer(change, (int)(unit - troops->units))) {
            continue;
        }
        text_format(unit->name, NAME_SIZE, "Unit %d", rng_below(change->rng, PERCENT));
        unit->quality = (unit->quality + 1) % (VETERAN + 1);
        unit->lost += unit->mustered < UNIT_STANDS_MAX;
        unit->mustered += unit->mustered < UNIT_STANDS_MAX;
    }
    FOR_FORCES (force, troops) {
        text_format(force->name, NAME_SIZE, "Force %d", rng_below(change->rng, PERCENT));
    }
    for (int i = 0; i < campaign_of(change)->engagement_count; i++) {
        fight_name_units(campaign_of(change), &engagement_of(change, i)->battle);
    }
    return tell_owner(change);
}

static bool change_beliefs(const Change *change) {
    Belief *belief = &campaign_of(change)->beliefs[change->owner];
    for (int i = 0; i < belief->sightings.count; i++) {
        belief->sightings.items[i].stands++;
    }
    belief->last_sighting += rng_below(change->rng, 3);
    text_format(belief->note, sizeof belief->note, "A word for the umpire.");
    campaign_of(change)->last_track[change->owner] += rng_between(change->rng, 1, PERCENT);
    campaign_of(change)->last_dispatch += rng_between(change->rng, 1, PERCENT);
    return true;
}

static bool change_luck(const Change *change) {
    campaign_of(change)->luck[change->owner] = rng_below(change->rng, LUCK_RANGE);
    return change_secret_dice(change);
}

// Only a choice that has been made, since the last to be made settles the contact.
static bool change_choices(const Change *change) {
    bool changed = false;
    for (int i = 0; i < campaign_of(change)->engagement_count; i++) {
        Engagement *each = engagement_of(change, i);
        for (Party *party = each->parties; party < each->parties + each->party_count; party++) {
            if (party->seat == change->owner && party->choice != UNCHOSEN &&
                each->state == CONTACT_CHOOSING) {
                party->choice = party->choice % FIGHT + 1;
                changed = true;
            }
        }
    }
    return changed;
}

static bool change_breaking_points(const Change *change) {
    bool changed = false;
    for (int i = 0; i < campaign_of(change)->engagement_count; i++) {
        Engagement *each = engagement_of(change, i);
        for (Seat side = 0; side < SIDES && each->battle.turn > 0; side++) {
            each->battle.hosts[side].breaks_at += each->battle.hosts[side].breaks_at > 1 ? -1 : 1;
            changed = true;
        }
    }
    return changed;
}

static int count_places(const Truth *truth, Seat owner) {
    (void)owner;
    return truth->board.theatre->place_count;
}

static bool change_holder(const Change *change) {
    int *holder = &campaign_of(change)->holders[change->index];
    *holder = (*holder + 1) % theatre_of(change)->side_count;
    return true;
}

static int count_dispatches(const Truth *truth, Seat owner) {
    (void)owner;
    return truth->dispatch_count;
}

static Dispatch *dispatch_of(const Change *change) {
    return &campaign_of(change)->dispatches[change->index];
}

// He does not know what has become even of his own letters. One that would be lost is saved, and the reverse.
static bool change_fate(const Change *change) {
    Letter *letter = dispatch_of(change)->letter ? letter_edit(dispatch_of(change)) : NULL;
    int chance = theatre_of(change)->rules.letter_lost;
    if (letter == NULL || letter->fate != LETTER_RIDING) {
        return false;
    }
    bool doomed = luck_befalls(letter->luck, LUCK_LOST, 0, chance);
    while (luck_befalls(letter->luck, LUCK_LOST, 0, chance) == doomed) {
        letter->luck = rng_below(change->rng, LUCK_RANGE);
    }
    return true;
}

static bool reword(Dispatch *dispatch) {
    dispatch_reword(dispatch, "Other news.");
    return true;
}

static bool change_letter(const Change *change) {
    const Letter *letter = dispatch_of(change)->letter;
    return letter != NULL && letter->from != change->observer && reword(dispatch_of(change));
}

// Even his own men's, until it reaches him.
static bool change_word(const Change *change) {
    Dispatch *dispatch = dispatch_of(change);
    dispatch->sighting.stands += dispatch->kind == DISPATCH_SIGHTING;
    return dispatch->kind == DISPATCH_SIGHTING || (dispatch->kind == DISPATCH_REPORT && reword(dispatch));
}

const Secret CAMPAIGN_SECRETS[] = {
    {"where a force is", change_place, count_forces, .one_in = 8},
    {"a force's strength, or a decoy's pose", change_strength, count_forces, .one_in = 6},
    {"a force's order", change_order, count_forces, .one_in = 8},
    {"standing orders", change_standing_orders, .one_in = 2},
    {"a roster", change_roster, .one_in = 1},
    {"another's sightings and notes", change_beliefs, .one_in = 1},
    {"another's luck", change_luck, .one_in = 1},
    {"a choice on contact", change_choices, .one_in = 2},
    {"when a side in a battle gives way", change_breaking_points, .one_in = 1, .ownerless = true},
    {"who holds a place", change_holder, count_places, .one_in = 12, .ownerless = true},
    {"a letter's fate", change_fate, count_dispatches, .one_in = 2, .ownerless = true},
    {"what a letter says", change_letter, count_dispatches, .one_in = 2, .ownerless = true},
    {"word that is on its way", change_word, count_dispatches, .one_in = 6, .ownerless = true},
    {0},
};

// Only what cannot be seen, since every force looks about it as the campaign opens.
void campaign_rewrite(json_t *scenario, Seat owner) {
    json_t *commander = json_array_get(json_object_get(scenario, "commanders"), (size_t)owner);
    json_t *forces = json_object_get(commander, "forces");
    for (size_t i = 0; i < json_array_size(forces); i++) {
        json_t *force = json_array_get(forces, i);
        json_t *unit = json_array_get(json_object_get(force, "units"), 0);
        wire_set_format(force, "name", "Strangers %zu", i);
        wire_set_format(unit, "name", "Others %zu", i);
        wire_set_text(unit, "quality", "veteran");
    }
    wire_set_int(commander, "decoys", 3);
    wire_set_text(commander, "briefing", "Other orders altogether.");
}
