// What is secret in Tupara, from docs/rules/tupara.md and docs/players/secrets.md, and how to change each.
#include "tests/properties/tupara/rig.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/tupara/secret/altered_ground.h"
#include "tests/properties/tupara/tape.h"

enum { HALF_AN_HOUR = 30 };

static bool is_hidden(const Stand *stand) {
    return stand->presence == ON_TABLE && stand->number == 0;
}

static bool is_gone(const Stand *stand) {
    return stand->presence == GONE || stand->presence == REMOVED || stand->presence == EXITED;
}

static Battle *battle_of(const Change *change) {
    return (Battle *)change->truth;
}

static Army *army_of(const Change *change) {
    return &battle_of(change)->armies[change->owner];
}

static Stand *stand_of(const Change *change) {
    return &army_of(change)->stands[change->index];
}

static int count_units(const Truth *truth, Seat owner) {
    return ((const Battle *)truth)->armies[owner].roster->unit_count;
}

static bool is_at_rest(const Change *change) {
    return tupara_is_at_rest(army_of(change));
}

// One of the owner's commands, whose player has not left.
static int any_command(const Change *change) {
    Seats team = seating_team(change->seating, change->owner);
    Seats seated = team & ~battle_of(change)->board.left;
    Seat seat = seats_next(seated, seats_first(team) + rng_below(change->rng, seats_count(team)) - 1);
    return (seat == NO_SEAT ? seats_first(seated) : seat) - seats_first(team);
}

static bool change_place(const Change *change) {
    Stand *stand = stand_of(change);
    return is_hidden(stand) && is_at_rest(change) &&
           tupara_hiding_place(battle_of(change), change->owner, change->rng, &stand->base.at);
}

// By so little that it can most likely still do whatever it did.
static bool change_place_slightly(const Change *change) {
    const Ground *ground = battle_of(change)->board.ground;
    Stand *stand = stand_of(change);
    Point at = point_along(stand->base.at, heading_from_degrees(rng_below(change->rng, 360)), SLACK);
    if (!is_hidden(stand) || !is_at_rest(change) ||
        tape_camouflage(&ground->rules, army_of(change), &stand->base) != NONE ||
        tape_feature_at(ground, at) != tape_feature_at(ground, stand->base.at)) {
        return false;
    }
    stand->base.at = at;
    return true;
}

static bool is_foot(const TroopType *type) {
    return type->serves == SERVES_SQUAD && type->on_foot;
}

// Also for a stand that has yet to arrive, or is under a Ghost.
static bool change_looks(const Change *change) {
    Base *base = &stand_of(change)->base;
    if (stand_of(change)->number != 0 || is_gone(stand_of(change)) || !is_at_rest(change)) {
        return false;
    }
    base->facing = heading_from_degrees(heading_degrees(base->facing) + rng_between(change->rng, 1, 60));
    base->quality = (base->quality + 1) % QUALITIES;
    const TroopTypes *types = &battle_of(change)->board.rules->troops;
    Troop other = rng_below(change->rng, types->count);
    if (is_foot(&types->rows[base->troop]) && is_foot(&types->rows[other])) {
        base->troop = other;
    }
    return true;
}

static bool change_history(const Change *change) {
    Stand *stand = stand_of(change);
    int now = battle_of(change)->board.initiatives;
    if (!is_hidden(stand) || stand->base.troop == GHOST || !is_at_rest(change)) {
        return false;
    }
    stand->sprung = !stand->sprung;
    stand->fired_in = stand->fired_in == now ? now : rng_below(change->rng, now);
    stand->no_fire = !stand->no_fire;
    stand->ambushed_in = rng_below(change->rng, now + 1);
    return true;
}

// Even a stand in view keeps these to itself.
static bool change_orders(const Change *change) {
    Stand *stand = stand_of(change);
    OrderKind kind = (stand->order.kind + rng_between(change->rng, 1, ORDERS - 1)) % ORDERS;
    stand->order =
        (StandingOrder){kind, {tupara_any_place(&battle_of(change)->board, change->rng), 4 * INCH}};
    if (stand->base.command || stand->base.general) {
        stand->rally_bonus = (stand->rally_bonus + 1) % (BONUS_MAX + 1);
    }
    return !is_gone(stand);
}

static WorksType any_as_roomy(WorksType type, Rng *rng) {
    if (type == MINEFIELD || type == WIRE) {
        return type;
    }
    return type == RIFLE_PIT ? rng_between(rng, RIFLE_PIT, BUNKER) : rng_between(rng, TRENCH, BUNKER);
}

static bool is_under_an_enemy(const Change *change, const Works *obstacle) {
    const Army *enemy = &battle_of(change)->armies[seat_opponent(change->owner)];
    for (const Stand *stand = enemy->stands; stand < enemy->stands + enemy->stand_count; stand++) {
        if (stand->presence == ON_TABLE &&
            tape_to_works(battle_of(change)->board.rules, obstacle, stand->base.at) < INCH / 2) {
            return true;
        }
    }
    return false;
}

// A minefield needs no cover.
static bool could_lie_there(const Change *change, const Works *works) {
    const Board *board = &battle_of(change)->board;
    int feature = tape_feature_at(board->ground, works->at);
    bool sound = feature != NONE && !board->ground->terrain.features[feature].rules.is_building &&
                 board->ground->terrain.features[feature].rules.cover;
    if (tape_is_obstacle(works)) {
        return (sound || works->type == MINEFIELD) && !is_under_an_enemy(change, works);
    }
    for (int berth = 0; berth < board->rules->works_hold[works->type]; berth++) {
        sound &= tape_feature_at(board->ground, tape_berth(board->rules, works, berth)) == feature;
    }
    return sound && !tupara_is_crowded(battle_of(change), works->at, 2 * board->rules->base);
}

// Camouflaged works can lie under the enemy's nose, and take their hidden men with them.
static bool change_works(const Change *change) {
    Battle *battle = battle_of(change);
    Army *army = army_of(change);
    int index = change->index;
    Rng *rng = change->rng;
    if (army->works[index].gone || army->works[index].number != 0 || !is_at_rest(change)) {
        return false;
    }
    const Board *board = &battle->board;
    for (int i = 0; i < PLACES_TRIED; i++) {
        Works works = {any_as_roomy(army->works[index].works.type, rng), tupara_any_place(board, rng),
                       heading_from_degrees(rng_below(rng, 360))};
        int berths = board->rules->works_hold[works.type];
        if (!could_lie_there(change, &works)) {
            continue;
        }
        for (int j = 0, berth = 0; j < army->stand_count && berths > 0; j++) {
            if (is_hidden(&army->stands[j]) &&
                tape_camouflage(board->rules, army, &army->stands[j].base) == index) {
                army->stands[j].base.at = tape_berth(board->rules, &works, berth++ % berths);
            }
        }
        army->works[index].works = works;
        return true;
    }
    return false;
}

// False if there are not two.
static bool pick_two_hidden(const Change *change, Stand *picked[2]) {
    Army *army = army_of(change);
    int count = 0;
    for (int i = 0, first = rng_below(change->rng, army->stand_count); i < army->stand_count && count < 2;
         i++) {
        picked[count] = &army->stands[(first + i) % army->stand_count];
        count += is_hidden(picked[count]);
    }
    return count == 2 && is_at_rest(change);
}

static bool change_list(const Change *change) {
    Stand *two[2];
    if (!pick_two_hidden(change, two)) {
        return false;
    }
    Stand kept = *two[0];
    *two[0] = *two[1];
    *two[1] = kept;
    return true;
}

// Its marker is left out.
static Party stands_of(const Army *army, int unit, Presence presence) {
    Party party = {0};
    for (int i = 0; i < army->stand_count; i++) {
        const Stand *stand = &army->stands[i];
        if (stand->unit == unit && stand->presence == presence && stand->base.troop != GHOST) {
            party.stands[party.count++] = i;
        }
    }
    return party;
}

// The marker becomes a dummy, and the unit that was under it lies hidden elsewhere.
static bool empty_ghost(const Change *change) {
    Army *army = army_of(change);
    Stand *marker = stand_of(change);
    Party men = stands_of(army, marker->unit, UNDER_GHOST);
    Point lair;
    if (army->stand_count == STANDS_MAX ||
        !tupara_hiding_place(battle_of(change), change->owner, change->rng, &lair)) {
        return false;
    }
    for (int i = 0; i < men.count; i++) {
        Stand *man = &army->stands[men.stands[i]];
        tupara_hiding_place(battle_of(change), change->owner, change->rng, &lair);
        man->base.at = lair;
        man->presence = ON_TABLE;
    }
    Stand *unused = &army->stands[army->stand_count++];
    *unused = *marker;
    unused->presence = IN_RESERVE;
    unused->number = 0;
    marker->unit = NONE;
    return true;
}

// The dummy becomes the marker of a unit that is all hidden.
static bool fill_ghost(const Change *change) {
    Army *army = army_of(change);
    for (Stand *unused = army->stands; unused < army->stands + army->stand_count; unused++) {
        Party men = stands_of(army, unused->unit, ON_TABLE);
        bool suits = unused->base.troop == GHOST && unused->presence == IN_RESERVE && men.count > 0;
        for (int i = 0; i < men.count; i++) {
            suits &= is_hidden(&army->stands[men.stands[i]]);
        }
        if (suits) {
            for (int i = 0; i < men.count; i++) {
                army->stands[men.stands[i]].presence = UNDER_GHOST;
            }
            stand_of(change)->unit = unused->unit;
            unused->unit = NONE;
            unused->presence = REMOVED;
            return true;
        }
    }
    return false;
}

static bool change_ghost(const Change *change) {
    const Stand *marker = stand_of(change);
    return marker->base.troop == GHOST && marker->number != 0 && is_at_rest(change) &&
           (marker->unit == NONE ? fill_ghost : empty_ghost)(change);
}

static bool change_plans(const Change *change) {
    Army *army = army_of(change);
    Agenda *agenda = &army->agendas[any_command(change)];
    agenda->actions = rng_below(change->rng, agenda->actions + 1);
    agenda->arranged = !agenda->arranged;
    agenda->queued = 0;
    army->searches[0]++;
    army->cleared = army->searched;
    army->glimpses_given += army->glimpses_given < GLIMPSES_MAX;
    return true;
}

static bool change_reaction(const Change *change) {
    const Board *board = &battle_of(change)->board;
    int command = any_command(change);
    Seat seat = seats_first(seating_team(change->seating, change->owner)) + command;
    if (board->passage.seconds == 0 || board->phasing == change->owner || seats_hold(board->excused, seat)) {
        return false;
    }
    Agenda *agenda = &army_of(change)->agendas[command];
    agenda->has_reacted = !agenda->has_reacted;
    agenda->reaction = (Reaction){0};
    return true;
}

// 17.1
static bool change_commander(const Change *change) {
    Army *army = army_of(change);
    int command = any_command(change);
    bool changed = false;
    for (int i = 0; i < army->stand_count && battle_of(change)->board.stage <= STAGE_ACT; i++) {
        if (army->stands[i].unit == change->index) {
            changed |= army->stands[i].command != command;
            army->agendas[army->stands[i].command].queued = 0;
            army->stands[i].command = (uint8_t)command;
        }
    }
    return changed;
}

static bool change_purchases(const Change *change) {
    const Board *board = &battle_of(change)->board;
    if (board->stage != STAGE_DEPLOY) {
        return false;
    }
    army_of(change)->points += rng_below(change->rng, 40);
    return true;
}

static bool change_stand_count(const Change *change) {
    Army *army = army_of(change);
    Stand sniper = {
        .base = {.troop = troop_types_serving(&battle_of(change)->board.rules->troops, SERVES_SNIPER),
                 .facing = {0, 1}},
        .unit = NONE,
        .ordinal = army->stand_count,
        .command = (uint8_t)army->senior,
        .bought = true};
    if (army->stand_count == STANDS_MAX ||
        !tupara_hiding_place(battle_of(change), change->owner, change->rng, &sniper.base.at)) {
        return false;
    }
    army->stands[army->stand_count++] = sniper;
    return true;
}

static bool add_works(const Change *change, WorksType type) {
    Army *army = army_of(change);
    if (army->works_count == WORKS_MAX) {
        return false;
    }
    Change placing = *change;
    placing.index = army->works_count++;
    army->works[placing.index] =
        (OwnWorks){.works = {.type = type, .facing = {0, 1}}, .zone = NONE, .bought = true};
    bool placed = change_works(&placing);
    army->works_count -= !placed;
    return placed;
}

static bool change_works_count(const Change *change) {
    return battle_of(change)->board.ground->sides[change->owner].hidden && add_works(change, RIFLE_PIT);
}

// Only where a side has some, since more would part the twins of other trials too soon.
static bool change_minefield_count(const Change *change) {
    const Army *army = army_of(change);
    return army->works_count > 0 && army->works[0].works.type == MINEFIELD && add_works(change, MINEFIELD);
}

static bool change_obstacle(const Change *change) {
    return tape_is_obstacle(&army_of(change)->works[change->index].works) && change_works(change);
}

static bool change_earthworks(const Change *change) {
    return !tape_is_obstacle(&army_of(change)->works[change->index].works) && change_works(change);
}

// Only the umpire knows, so the observer's own change too.
static bool change_glimpses(const Change *change) {
    for (Seat side = 0; side < SIDES; side++) {
        for (int i = 0; i < int_min(battle_of(change)->armies[side].glimpses_given, GLIMPSES_MAX); i++) {
            battle_of(change)->false_glimpses[side][i] ^= true;
        }
    }
    return battle_of(change)->armies[0].glimpses_given + battle_of(change)->armies[1].glimpses_given > 0;
}

static Roster *own_roster(const Change *change) {
    Roster *roster = &((TuparaStorage *)change->storage)->rosters[change->owner];
    if (army_of(change)->roster != roster) {
        *roster = *army_of(change)->roster;
        army_of(change)->roster = roster;
    }
    return roster;
}

static bool change_limit(const Change *change) {
    Roster *roster = own_roster(change);
    int limit = battle_of(change)->board.shown[change->owner].losses + rng_between(change->rng, 1, 3);
    int old = tupara_breaks_at(battle_of(change), change->owner);
    Seat enemy = seat_opponent(change->owner);
    roster->terms.count -= old > 0;
    terms_add_losses(&roster->terms, enemy, limit == old ? 0 : limit, seats_only(enemy));
    return true;
}

// While no stand has left, since none of the terms that are tried can then be met in mid-initiative.
static bool change_lot(const Change *change) {
    Army *army = army_of(change);
    const Board *board = &battle_of(change)->board;
    if (army->lot == 0 || board->stage == STAGE_OVER || board->shown[change->owner].exit_count > 0) {
        return false;
    }
    army->lot = army->lot % LOTS_TRIED + 1;
    return true;
}

// It is given other ground, or a side that has no such term is given one.
static bool change_secret_term(const Change *change) {
    // As the scenario has it, since no term can name what an umpire has added.
    const Ground *ground = battle_of(change)->board.ground->terms.setting;
    int feature = rng_below(change->rng, ground->terrain.feature_count);
    if (!ground->terrain.features[feature].shape.closed || battle_of(change)->board.stage == STAGE_OVER) {
        return false;
    }
    TermList *terms = &own_roster(change)->terms;
    if (terms->count == 0 || terms->at[0].side != change->owner) {
        terms->at[terms->count++] = terms->at[0];
        terms->at[0] = (Term){change->owner, TERM_ENTRIES_MAX - 1,
                              .kept_from = seats_only(seat_opponent(change->owner)), .needed = 1, .turns = 3};
    }
    terms->at[0].ground = (Places){{feature}, 1};
    return true;
}

static bool change_turns_held(const Change *change) {
    const TermList *terms = &army_of(change)->roster->terms;
    if (terms->count == 0 || terms->at[0].turns < 2) {
        return false;
    }
    int *turns = &battle_of(change)->held.turns[change->owner][terms->at[0].entry];
    *turns = (*turns + 1) % terms->at[0].turns;
    army_of(change)->held.turns[change->owner][terms->at[0].entry] = *turns;
    return true;
}

// Even of a stand in view.
bool tupara_change_missions(const Change *change) {
    Stand *stand = stand_of(change);
    if (stand->unit == NONE || stand->unit >= army_of(change)->roster->unit_count ||
        tape_type(battle_of(change)->board.rules, &stand->base)->missions == 0) {
        return false;
    }
    stand->missions = stand->missions == 0;
    return true;
}

static bool change_mission_limit(const Change *change) {
    if (army_of(change)->roster->units[change->index].missions == 0) {
        return false;
    }
    own_roster(change)->units[change->index].missions += rng_between(change->rng, 1, 3);
    return true;
}

static bool change_market(const Change *change) {
    own_roster(change)->may_buy[rng_below(change->rng, ITEMS)] ^= true;
    return true;
}

static bool change_unit_name(const Change *change) {
    char *name = ((TuparaStorage *)change->storage)->names[change->owner][change->index];
    bool is_named = !battle_of(change)->board.rules->options.double_blind; // 16.2
    if (is_named && army_of(change)->units[change->index].company != NONE) {
        return false;
    }
    text_format(name, NAME_SIZE, "Strangers %c", 'A' + change->index % 26);
    own_roster(change)->units[change->index].name = name;
    return true;
}

static bool is_waiting(const Army *army, int unit) {
    return army->roster->units[unit].arrives != NONE && stands_of(army, unit, IN_RESERVE).count > 0;
}

// Later, and often on top of a hidden enemy.
static bool change_arrival(const Change *change) {
    const Board *board = &battle_of(change)->board;
    if (!is_waiting(army_of(change), change->index)) {
        return false;
    }
    UnitEntry *unit = &own_roster(change)->units[change->index];
    unit->arrives = int_max(unit->arrives, board->time) + HALF_AN_HOUR;
    const Army *enemy = &battle_of(change)->armies[seat_opponent(change->owner)];
    const Stand *lurker = &enemy->stands[rng_below(change->rng, enemy->stand_count)];
    unit->entry = is_hidden(lurker) ? lurker->base.at : tupara_any_place(board, change->rng);
    return true;
}

static bool change_arrival_roll(const Change *change) {
    if (!is_waiting(army_of(change), change->index) ||
        army_of(change)->roster->units[change->index].roll == 0) {
        return false;
    }
    UnitEntry *unit = &own_roster(change)->units[change->index];
    unit->roll = unit->roll > 2 ? unit->roll - 1 : DIE_FACES;
    return true;
}

// A unit that is waiting gets one more stand.
static bool change_reserves(const Change *change) {
    Army *army = army_of(change);
    Party waiting = stands_of(army, change->index, IN_RESERVE);
    if (!is_waiting(army, change->index) || waiting.count == UNIT_STANDS_MAX ||
        army->stand_count == STANDS_MAX || army_type_of(army, waiting.stands[0])->serves != SERVES_SQUAD) {
        return false;
    }
    Stand *extra = &army->stands[army->stand_count++];
    *extra = army->stands[waiting.stands[0]];
    extra->ordinal = waiting.count + 1;
    extra->base.command = false;
    extra->base.general = false;
    return true;
}

// A scrap of open ground that is found by touch, and that no stand is near.
static bool add_ground(const Change *change) {
    Battle *battle = change->truth;
    const Board *board = &battle->board;
    const Alterations *before = battle->alterations;
    Point at = tupara_any_place(board, change->rng);
    Box box = box_grown((Box){at, at}, board->rules->base / 4);
    Alteration scrap = {.by_touch = true,
                        .shape = {box, 3, true, {box.low, box.high, {box.low.x, box.high.y}}}};
    while (!text_equal(board->ground->terrain.kinds[scrap.kind].word, "area")) {
        scrap.kind++;
    }
    if (board->stage != STAGE_ACT || tupara_is_crowded(battle, at, 2 * board->rules->base) ||
        (before != NULL && before->count > ALTERATIONS_MAX / 2)) {
        return false;
    }
    Altering altering = altering_of(battle, NULL);
    alterations_hold(before);
    alterations_make(&altering, &scrap);
    altered_ground_lay(battle);
    alterations_release(before);
    return true;
}

const Secret TUPARA_SECRETS[] = {
    {"the points that a side has left", change_purchases, .one_in = 1},
    {"how many stands are hidden", change_stand_count, .one_in = 3},
    {"how many works are camouflaged", change_works_count, .one_in = 3},
    {"whether a glimpse was true", change_glimpses, .one_in = 1, .ownerless = true},
    {"where a hidden stand is", change_place, tupara_count_stands, .one_in = 3},
    {"exactly where it is", change_place_slightly, tupara_count_stands, .one_in = 2},
    {"a hidden stand's type, quality and facing", change_looks, tupara_count_stands, .one_in = 2},
    {"whether a hidden stand has fired", change_history, tupara_count_stands, .one_in = 3},
    {"a stand's orders and its bonus for rallying", change_orders, tupara_count_stands, .one_in = 4},
    {"how many minefields a side has", change_minefield_count, .one_in = 3},
    {"where hidden mines and wire are", change_obstacle, tupara_count_works, .one_in = 2},
    {"camouflaged works", change_earthworks, tupara_count_works, .one_in = 2},
    {"the order of a side's own list", change_list, .one_in = 4},
    {"what is under a Ghost", change_ghost, tupara_count_stands, .one_in = 2},
    {"queued moves, and where a side has looked", change_plans, .one_in = 1},
    {"a reaction chosen in a pause of fixed length", change_reaction, .one_in = 2},
    {"who commands a unit", change_commander, count_units, .one_in = 6},
    {"a secret limit of losses", change_limit, .one_in = 1},
    {"the lot that a side drew", change_lot, .one_in = 1},
    {"a secret victory term", change_secret_term, .one_in = 2},
    {"how long a secret objective has been held", change_turns_held, .one_in = 2},
    {"how many missions a stand has fired", tupara_change_missions, tupara_count_stands, .one_in = 1},
    {"how many missions a unit was given", change_mission_limit, count_units, .one_in = 1},
    {"the throw that reinforcements need", change_arrival_roll, count_units, .one_in = 2},
    {"what a side may buy", change_market, .one_in = 2},
    {"the name of a unit that has not been seen", change_unit_name, count_units, .one_in = 2},
    {"when and where reinforcements arrive", change_arrival, count_units, .one_in = 2},
    {"the strength of reinforcements", change_reserves, count_units, .one_in = 2},
    {"ground that nobody has found", add_ground, .one_in = 3, .ownerless = true},
    {"a side's own dice", change_secret_dice, .one_in = 1},
    {0},
};

void tupara_rewrite(json_t *scenario, Seat owner) {
    json_t *side = json_array_get(json_object_get(scenario, "sides"), (size_t)owner);
    json_t *units = json_object_get(side, "units");
    for (size_t i = 0; i < json_array_size(units); i++) {
        wire_set_format(json_array_get(units, i), "name", "Strangers %zu", i);
        wire_set_text(json_array_get(units, i), "quality", "veteran");
    }
    json_array_append_new(units, json_quoted("{'name': 'Latecomers', 'type': 'loose_order', 'stands': 2,"
                                             "'arrives': {'time': '09:30', 'roll': 4, 'at': [10, 10]}}"));
    json_array_append_new(wire_list(side, "works"), json_quoted("{'type': 'trench'}"));
    json_array_append_new(wire_list(side, "works"), json_quoted("{'type': 'minefield'}"));
    wire_set_int(side, "breaks_at", lookup_int(side, "breaks_at") + 2);
    json_array_insert_new(wire_list(json_object_get(scenario, "victory"), "terms"), 0,
                          json_pack("{sO sb s[s] si}", "side", json_object_get(side, "role"), "secret", true,
                                    "hold", "whare", "turns", 9));
    wire_set_int(side, "points", lookup_int(side, "points") + 3);
    wire_set_text(side, "briefing", "Other orders altogether.");
}
