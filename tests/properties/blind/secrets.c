// What sections 16 and 18 of docs/rules/tupara.md keep from an observer besides the secrets of the table, and
// how to change each. They change the real table, and the rig then has the engine settle the other observers'
// maps.
#include "tests/properties/blind/rig.h"
#include "tests/properties/blind/watcher.h"

#include "server/rules/tupara/secret/observers.h"

enum { TRIES = 40 };

static Battle *battle_of(const Change *change) {
    return change->truth;
}

static Army *army_of(const Change *change) {
    return &battle_of(change)->armies[change->owner];
}

static Stand *stand_of(const Change *change) {
    return &army_of(change)->stands[change->index];
}

static const TroopType *type_at(const Change *change, int index) {
    return tape_type(battle_of(change)->board.rules, &army_of(change)->stands[index].base);
}

static Watcher watcher_in(const Change *change) {
    return watcher_of(battle_of(change), change->observer);
}

// Team-mates have secrets only with own eyes, and deploy together.
static bool is_kept_apart(const Change *change) {
    const Board *board = &battle_of(change)->board;
    return board->stage > STAGE_DEPLOY && board->stage != STAGE_OVER &&
           (change->owner != watcher_in(change).side || board->rules->options.own_eyes);
}

static bool is_in_sight(const Change *change, Point at) {
    Eyes eyes;
    watcher_eyes(watcher_in(change), &eyes);
    return eyes_see(&eyes, at);
}

// And is free to be changed: it is in no close combat, and no move is aimed at it.
static bool is_unseen(const Change *change, int index) {
    const Stand *stand = &army_of(change)->stands[index];
    const Manoeuvre *manoeuvre = &battle_of(change)->armies[seat_opponent(change->owner)].manoeuvre;
    for (int leg = 0; leg < manoeuvre->count; leg++) {
        if (stand->number != 0 && manoeuvre->legs[leg].target == stand->number) {
            return false;
        }
    }
    return is_kept_apart(change) && tupara_is_at_rest(army_of(change)) && stand->presence == ON_TABLE &&
           stand->base.engaged == 0 && !watcher_owns(watcher_in(change), (StandId){change->owner, index}) &&
           !is_in_sight(change, stand->base.at);
}

static Sighting *sighting_of(const Change *change, const Stand *stand) {
    Shown *shown = &battle_of(change)->board.shown[change->owner];
    for (Sighting *sighting = shown->stands; sighting < shown->stands + shown->stand_count; sighting++) {
        if (sighting->number == stand->number) {
            return sighting;
        }
    }
    return NULL;
}

// The real board has a copy of each revealed stand.
static bool update_board(const Change *change, const Stand *stand) {
    Sighting *sighting = sighting_of(change, stand);
    if (sighting != NULL) {
        sighting->base = stand->base;
        sighting->no_fire = stand->no_fire;
    }
    return true;
}

static void take_off_board(const Change *change, Stand *stand) {
    Shown *shown = &battle_of(change)->board.shown[change->owner];
    Sighting *sighting = sighting_of(change, stand);
    if (sighting != NULL) {
        shown->stand_count--;
        memmove(sighting, sighting + 1,
                (size_t)(shown->stands + shown->stand_count - sighting) * sizeof *sighting);
    }
    stand->number = 0;
}

static bool has_stand_in(const Battle *battle, Seat side, int feature) {
    const Army *army = &battle->armies[side];
    for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
        if (stand->presence == ON_TABLE && tape_feature_at(battle->board.ground, stand->base.at) == feature) {
            return true;
        }
    }
    return false;
}

// Where nothing would have come of its being there.
static bool try_place(const Change *change, Point at) {
    const Battle *battle = battle_of(change);
    Stand *stand = stand_of(change);
    int feature = tape_feature_at(battle->board.ground, at);
    bool needs_cover = stand->number == 0 || stand->base.troop == GHOST;
    if (tupara_is_crowded(battle, at, battle->board.rules->base) || is_in_sight(change, at) ||
        (feature == NONE ? needs_cover : has_stand_in(battle, seat_opponent(change->owner), feature))) {
        return false;
    }
    stand->base.at = at;
    return update_board(change, stand);
}

static bool change_place(const Change *change) {
    bool may = is_unseen(change, change->index);
    for (int i = 0; may && i < TRIES; i++) {
        if (try_place(change, tupara_any_place(&battle_of(change)->board, change->rng))) {
            return true;
        }
    }
    return false;
}

// 16.9
static bool change_holder(const Change *change) {
    const Ground *ground = battle_of(change)->board.ground;
    return change->owner != seat_opponent(ground->attacker) && ground->objective_count > 0 &&
           stand_of(change)->number != 0 && is_unseen(change, change->index) &&
           try_place(change, ground->terrain.features[ground->objectives[0]].middle);
}

static bool change_condition(const Change *change) {
    Stand *stand = stand_of(change);
    if (stand->base.troop == GHOST || !is_unseen(change, change->index)) {
        return false;
    }
    stand->base.facing = heading_from_degrees(rng_below(change->rng, 360));
    stand->base.quality = rng_below(change->rng, QUALITIES);
    stand->base.state = stand->number != 0 && type_at(change, change->index)->serves != SERVES_SNIPER
                            ? rng_below(change->rng, STATES)
                            : READY;
    stand->no_fire = !stand->no_fire;
    return update_board(change, stand);
}

static bool is_out_of_view(const Change *change, int index) {
    const Stand *stand = &army_of(change)->stands[index];
    return type_at(change, index)->counts &&
           (is_unseen(change, index) || (stand->presence == ON_TABLE && stand->number == 0));
}

// 16.3: two exchange their places and their looks, so that the one that he finds is not the one that he lost.
static bool change_identity(const Change *change) {
    Army *army = army_of(change);
    Stand *stand = stand_of(change);
    int index = rng_below(change->rng, army->stand_count);
    for (int i = 0; i < army->stand_count && (index == change->index || !is_out_of_view(change, index));
         i++) {
        index = (index + 1) % army->stand_count;
    }
    if (stand->number == 0 || index == change->index || !is_out_of_view(change, change->index) ||
        !is_out_of_view(change, index)) {
        return false;
    }
    Stand kept = *stand;
    Stand *other = &army->stands[index];
    stand->base = other->base;
    stand->number = other->number;
    stand->no_fire = other->no_fire;
    other->base = kept.base;
    other->number = kept.number;
    other->no_fire = kept.no_fire;
    return true;
}

static bool change_hiding(const Change *change) {
    Stand *stand = stand_of(change);
    const Battle *battle = battle_of(change);
    int feature = tape_feature_at(battle->board.ground, stand->base.at);
    if (stand->number == 0 || stand->base.troop == GHOST || stand->base.state != READY || feature == NONE ||
        has_stand_in(battle, seat_opponent(change->owner), feature) || !is_unseen(change, change->index)) {
        return false;
    }
    take_off_board(change, stand);
    return true;
}

// Only while the side is far from beaten, since the end is public.
static bool change_losses(const Change *change) {
    Stand *stand = stand_of(change);
    Shown *shown = &battle_of(change)->board.shown[change->owner];
    int limit = tupara_breaks_at(change->truth, change->owner);
    if (type_at(change, change->index)->serves != SERVES_SQUAD || stand->base.command || stand->planted ||
        (limit > 0 && shown->losses + 1 >= limit) || shown->losses > 0 || !is_unseen(change, change->index)) {
        return false;
    }
    take_off_board(change, stand);
    stand->presence = GONE;
    shown->losses++;
    return true;
}

// 14.5: by the west edge, and only the first, so that no side has won by it.
static bool change_exits(const Change *change) {
    Stand *stand = stand_of(change);
    Shown *shown = &battle_of(change)->board.shown[change->owner];
    if (army_of(change)->lot == 0 || type_at(change, change->index)->serves != SERVES_SQUAD ||
        stand->base.command || stand->planted || shown->exit_count > 0 || shown->losses > 1 ||
        !is_unseen(change, change->index)) {
        return false;
    }
    take_off_board(change, stand);
    stand->presence = EXITED;
    stand->base.at.x = INCH;
    shown->exits[shown->exit_count++] = stand->base.at;
    return true;
}

// 16.5: the owner has found empty works of the observer's, out of his sight.
static bool change_found_works(const Change *change) {
    Battle *battle = battle_of(change);
    Seat side = seat_opponent(change->owner);
    Army *army = &battle->armies[side];
    for (OwnWorks *own = army->works; is_kept_apart(change) && own < army->works + army->works_count; own++) {
        if (!own->gone && own->number == 0 &&
            !tupara_is_crowded(battle, own->works.at, battle->board.rules->base) &&
            !is_in_sight(change, own->works.at)) {
            Shown *shown = &battle->board.shown[side];
            own->number = ++shown->numbers_issued;
            shown->works[shown->works_count++] = (SeenWorks){own->works, own->number};
            return true;
        }
    }
    return false;
}

// What each of the owner's other observers remembers: one more sighting, and other ground cleared.
static bool change_maps(const Change *change) {
    BlindBattle *blind = (BlindBattle *)change->truth;
    const Board *board = &blind->battle.board;
    FOR_SEATS_IN (seat, is_kept_apart(change) ? change->holders : 0) {
        int observer = board->rules->options.own_eyes ? seat : change->owner;
        SpottingMemory *memory = &blind->memories[observer];
        memory->foes.count = int_min(memory->foes.count + 1, LAST_SEEN_MAX);
        memory->foes.marks[memory->foes.count - 1] =
            (LastSeen){tupara_any_place(board, change->rng), 0, board->time, ++memory->handles_issued};
        blind->observers[observer].army.cleared.words[0] ^= 1;
        blind->observers[observer].army.searches[0]++;
    }
    return is_kept_apart(change);
}

// 18.2: even of a stand that he sees.
static bool change_mates_orders(const Change *change) {
    Stand *stand = stand_of(change);
    Agenda *agenda = &army_of(change)->agendas[stand->command];
    if (!is_kept_apart(change) || watcher_owns(watcher_in(change), (StandId){change->owner, change->index})) {
        return false;
    }
    stand->order = (StandingOrder){rng_below(change->rng, ORDERS), {stand->base.at, 4 * INCH}};
    stand->sprung = !stand->sprung;
    stand->moves++;
    tupara_change_missions(change);
    stand->ambushed_in = battle_of(change)->board.initiatives;
    agenda->queued = 0;
    agenda->actions /= 2;
    return true;
}

static bool change_mates_dice(const Change *change) {
    return is_kept_apart(change) && change_secret_dice(change);
}

const Secret BLIND_SECRETS[] = {
    {"where an unseen enemy is", change_place, tupara_count_stands, .one_in = 3},
    {"whether an unseen enemy holds an objective", change_holder, tupara_count_stands, .one_in = 12},
    {"an unseen enemy's state, quality and facing", change_condition, tupara_count_stands, .one_in = 3},
    {"which enemy will be found again", change_identity, tupara_count_stands, .one_in = 4},
    {"whether an unseen enemy is hidden", change_hiding, tupara_count_stands, .one_in = 6},
    {"an enemy's unseen exit", change_exits, tupara_count_stands, .one_in = 6},
    {"an enemy's unseen loss", change_losses, tupara_count_stands, .one_in = 6},
    {"whether his works have been found", change_found_works, .one_in = 2},
    {"what the enemy has seen", change_maps, .one_in = 3},
    {"where an unseen team-mate is", change_place, tupara_count_stands, .one_in = 2, .of_team_mates = true},
    {"an unseen team-mate's state", change_condition, tupara_count_stands, .one_in = 2,
     .of_team_mates = true},
    {"a team-mate's unseen loss", change_losses, tupara_count_stands, .one_in = 4, .of_team_mates = true},
    {"what a team-mate has seen", change_maps, .one_in = 2, .of_team_mates = true},
    {"a team-mate's orders and queue", change_mates_orders, tupara_count_stands, .one_in = 2,
     .of_team_mates = true},
    {"a team-mate's dice", change_mates_dice, .one_in = 1, .of_team_mates = true},
    {0},
};
