#include "server/referee/deal.h"

#include "protocol/wire.h"
#include "server/referee/courtesy.h"

#include <stdlib.h>

typedef struct {
    Seat dealer;
    Seats seats; // that can be dealt to
    int count;
    TeamUnit units[TEAM_UNITS_MAX];
} Deal;

static Seats remaining_mates(const Snapshot *snapshot, Seat seat) {
    return snapshot_remaining(snapshot) & seating_mates(snapshot->seating, seat);
}

// NULL if the side may be dealt.
static const char *why_closed(const Snapshot *snapshot, Seat seat) {
    if (snapshot->ruleset->teams == NULL || seats_count(remaining_mates(snapshot, seat)) < 2) {
        return "You have no team-mate to share your units with.";
    }
    if (snapshot->in_campaign) {
        return "In a campaign's battle allies command the units that they brought.";
    }
    if (snapshot->status.phase == PHASE_OVER || seats_hold(snapshot->committed, seat)) {
        return "The commands can be dealt only until your side's first order in play.";
    }
    // Where a team-mate's orders are secret, so is whether he has given one yet.
    bool begun = snapshot->status.phase == PHASE_PLAY && snapshot_has_started(snapshot);
    return begun && ruleset_status(snapshot->ruleset, snapshot_truth(snapshot)).message_delay > 0
               ? "The commands can be dealt only until play begins."
               : NULL;
}

// Who may deal that seat's side now, or NO_SEAT.
static Seat dealer_of(const Snapshot *snapshot, Seat seat) {
    Seats people = snapshot_people(snapshot) & seating_mates(snapshot->seating, seat);
    return why_closed(snapshot, seat) == NULL ? seats_next(people, NO_SEAT) : NO_SEAT;
}

// Member by member, as it may be a view's record.
static void fill_deal(const Snapshot *snapshot, Seat dealer, Deal *deal) {
    const Ruleset *ruleset = snapshot->ruleset;
    TeamUnit units[TEAM_UNITS_MAX];
    deal->dealer = dealer;
    deal->seats = remaining_mates(snapshot, dealer);
    deal->count = ruleset->teams->units(ruleset->outlook(snapshot_truth(snapshot), dealer), units);
    for (int unit = 0; unit < deal->count; unit++) {
        deal->units[unit].name = units[unit].name;
        deal->units[unit].commander = units[unit].commander;
    }
}

static Phrase unit_id(int unit) {
    return phrase("u%d", unit + 1);
}

// NONE after a fault in `place`.
static int find_unit(const Deal *deal, const char *id, Field place) {
    for (int unit = 0; unit < deal->count; unit++) {
        if (text_equal(unit_id(unit).text, id)) {
            return unit;
        }
    }
    field_fault(place, "is not one of your side's units, which are u1 to u%d.", deal->count);
    return NONE;
}

static void assign(const Game *game, const Deal *deal, int unit, Field role, Seat *commanders) {
    Seat seat = courtesy_read_seat(game, role, deal->seats);
    if (unit != NONE) {
        commanders[unit] = seat;
    }
}

static void read_assignments(const Game *game, const Deal *deal, Field command, Seat *commanders) {
    Field one = field_at(command, "unit");
    if (field_present(one)) {
        int unit = find_unit(deal, field_text(one, ROLE_SIZE), one);
        assign(game, deal, unit, field_at(command, "commander"), commanders);
    }
    Field units = field_at(command, "units");
    if (field_present(units) || !field_present(one)) {
        field_expect(units, json_object_size(units.json) > 0, "an object that gives some units each a role");
    }
    for (void *member = json_object_iter((json_t *)units.json); member != NULL && !refused(units.refusal);
         member = json_object_iter_next((json_t *)units.json, member)) {
        const char *id = json_object_iter_key(member);
        assign(game, deal, find_unit(deal, id, field_at(units, id)), field_at(units, id), commanders);
    }
}

// A scenario may suggest nothing for a seat, which must not bar every deal that leaves it so.
static void check_nobody_is_stripped(const Game *game, const Deal *deal, const Seat *commanders,
                                     Refusal *refusal) {
    Seats had = 0;
    Seats will_have = 0;
    for (int unit = 0; unit < deal->count; unit++) {
        had |= seats_only(deal->units[unit].commander);
        will_have |= seats_only(commanders[unit]);
    }
    Seat stripped = seats_next(had & ~will_have & deal->seats, NO_SEAT);
    if (stripped != NO_SEAT) {
        refuse(refusal, "illegal", "That would leave %s with nothing to command.",
               player_name(game, game->now, stripped).text);
    }
}

void deal_read(const Game *game, Seat seat, Field command, Seat commanders[TEAM_UNITS_MAX]) {
    Seat dealer = dealer_of(game->now, seat);
    if (dealer != seat) {
        const char *closed = why_closed(game->now, seat);
        refuse(command.refusal, "illegal", "%s",
               closed != NULL ? closed : "Only your side's first player can deal its commands.");
        return;
    }
    Deal deal;
    fill_deal(game->now, dealer, &deal);
    for (int unit = 0; unit < deal.count; unit++) {
        commanders[unit] = deal.units[unit].commander;
    }
    command.in_form = false; // its paths say which assignment is at fault
    read_assignments(game, &deal, command, commanders);
    check_nobody_is_stripped(game, &deal, commanders, command.refusal);
}

static json_t *deal_in_words(const Draft *draft, const Deal *before, const Seat *commanders) {
    char *changes = NULL;
    for (int unit = 0; unit < before->count; unit++) {
        if (commanders[unit] != before->units[unit].commander) {
            text_add(&changes, "; ", before->units[unit].name);
            text_add(&changes, " to ", draft_name(draft, commanders[unit]).text);
        }
    }
    Phrase name = draft_name(draft, before->dealer);
    json_t *event = changes != NULL
                        ? wire_event("deal", NULL, "%s gives %s.", name.text, changes)
                        : wire_event("deal", NULL, "%s leaves the commands as they are.", name.text);
    free(changes);
    return event;
}

void deal_carry_out(Draft *draft, Seat seat, const Seat commanders[TEAM_UNITS_MAX]) {
    Snapshot *next = draft->next;
    Deal before;
    fill_deal(draft->game->now, seat, &before);
    draft_tell_side(draft, seat, deal_in_words(draft, &before, commanders));
    next->ruleset->teams->deal(next->truth, next->seating.sides[seat], commanders);
    draft->by_the_rules = snapshot_has_started(next); // it may change who is waited for
    draft->wound = 0;
}

void deal_note_order(Draft *draft, Seat seat) {
    if (draft->game->now->status.phase == PHASE_PLAY && snapshot_has_teams(draft->next)) {
        draft->next->committed |= seating_mates(draft->next->seating, seat);
    }
}

static void draw_team(json_t *view, const void *scenario, const void *record) {
    const Deal *deal = record;
    json_t *team = wire_object(view, "team");
    wire_set_text(team, "dealer", seating_role(scenario, deal->dealer));
    wire_list(team, "units");
    for (int unit = 0; unit < deal->count; unit++) {
        json_t *item = wire_append(team, "units");
        wire_set_text(item, "id", unit_id(unit).text);
        wire_set_text(item, "name", deal->units[unit].name);
        wire_set_text(item, "commander", seating_role(scenario, deal->units[unit].commander));
    }
}

// Nobody's last unit can be given away alone.
static bool can_be_spared(const Deal *deal, int unit) {
    for (int other = 0; other < deal->count; other++) {
        if (other != unit && deal->units[other].commander == deal->units[unit].commander) {
            return true;
        }
    }
    return false;
}

static void draw_option(json_t *courtesies, const void *scenario, const void *record) {
    const Deal *deal = record;
    json_t *menu = json_object();
    json_t *option = wire_option(menu, COURTESY_VERBS[DEAL], "Give a unit to another commander",
                                 "You can until your side begins to play.");
    json_t *units = wire_input(option, "choice", "unit", "Which unit?");
    for (int unit = 0; unit < deal->count; unit++) {
        if (can_be_spared(deal, unit)) {
            wire_set_format(wire_item(units, unit_id(unit).text, deal->units[unit].name), "hint",
                            "Now with %s", seating_name(scenario, deal->units[unit].commander));
        }
    }
    json_t *commanders = wire_input(option, "choice", "commander", "Who commands it?");
    FOR_SEATS_IN (seat, deal->seats) {
        wire_item(commanders, seating_role(scenario, seat), seating_name(scenario, seat));
    }
    if (json_object_get(units, "items") != NULL) {
        json_array_append(courtesies, option);
    }
    json_decref(menu);
}

void deal_show(View *view, View *courtesies, const Game *game, const Snapshot *snapshot, Seat seat) {
    Seat dealer = dealer_of(snapshot, seat);
    if (dealer == NO_SEAT) {
        return;
    }
    fill_deal(snapshot, dealer, VIEW_PART(view, draw_team, game->scenario, Deal));
    if (dealer == seat) {
        fill_deal(snapshot, dealer, VIEW_PART(courtesies, draw_option, game->scenario, Deal));
    }
}
