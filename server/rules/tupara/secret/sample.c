// An army that the viewer does not know is what the board shows of
// it, with hidden units and works where he has not looked, until it is about as strong as his own, or
// stronger if it attacks.
#include "server/rules/tupara/secret/sample.h"
#include "server/rules/inference.h"
#include "server/rules/tupara/known/deploy.h"
#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/known/obstacles.h"
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/victory.h"

enum {
    UNIT_STANDS = 3,    // in a unit that is made up
    USUAL_STANDS = 18,  // in an army, for a spectator
    TRIES = 40,         // to find a unit a place
    MINEFIELDS_MAX = 2, // that are made up
    DUG_IN_ODDS = 4,    // one hidden stand in this many has a rifle pit
};

typedef struct {
    Battle *battle;
    Army *army;
    Seat side;
    Viewpoint knower;
    Troop troop; // of the stands that are made up
    Rng *rng;
    const Inference *inference; // or NULL
} Invention;

static bool has_room(const Army *army, int stands) {
    return army->raised < UNITS_MAX && army->stand_count + stands <= STANDS_MAX;
}

static int raise_unit(Army *army, const char *name, int company) {
    text_format(army->raised_names[army->raised], NAME_SIZE, "%s", name);
    army->units[army->raised].company = company;
    return army->raised++;
}

static Stand recruit(const Invention *invention, int unit, Presence presence) {
    Heading facing = invention->battle->board.ground->sides[invention->side].facing;
    return (Stand){{invention->troop, .facing = facing}, presence, .unit = unit};
}

// A new unit, whose stands have no places yet.
static Party raise_party(const Invention *invention, Presence presence) {
    Army *army = invention->army;
    int unit = raise_unit(army, troop_title(invention->battle->board.rules, invention->troop), NONE);
    Party party = {.count = 0};
    while (party.count < UNIT_STANDS) {
        Stand stand = recruit(invention, unit, presence);
        stand.ordinal = party.count + 1;
        stand.base.command = party.count == 0;
        stand.rally_bonus = stand.base.melee_bonus =
            stand.base.command ? invention->battle->board.rules->command_bonus : 0;
        party.stands[party.count++] = army->stand_count;
        army->stands[army->stand_count++] = stand;
    }
    return party;
}

// Each company is the unit of the same index.
static void copy_shown(const Invention *invention) {
    const Shown *shown = &invention->battle->board.shown[invention->side];
    Army *army = invention->army;
    for (int i = 0; i < shown->company_count; i++) {
        raise_unit(army, shown->companies[i].name, i);
    }
    for (const Sighting *seen = shown->stands; seen < shown->stands + shown->stand_count; seen++) {
        army->stands[army->stand_count++] = (Stand){seen->base,
                                                    ON_TABLE,
                                                    seen->company,
                                                    seen->company == NONE ? seen->number : seen->ordinal,
                                                    seen->number,
                                                    .rally_bonus = seen->base.melee_bonus,
                                                    .no_fire = seen->no_fire};
    }
    for (const SeenWorks *seen = shown->works; seen < shown->works + shown->works_count; seen++) {
        army->works[army->works_count++] = (OwnWorks){seen->works, seen->number, .zone = NONE};
    }
    int unit = army->raised > 0
                   ? 0
                   : raise_unit(army, troop_title(invention->battle->board.rules, invention->troop), NONE);
    for (int i = 0; i < shown->losses; i++) {
        army->stands[army->stand_count++] = recruit(invention, unit, GONE);
    }
    for (int i = 0; i < shown->exit_count; i++) {
        army->stands[army->stand_count] = recruit(invention, unit, EXITED);
        army->stands[army->stand_count++].base.at = shown->exits[i];
    }
}

// A Ghost is as likely to be warriors as a dummy.
static void fill_ghosts(const Invention *invention) {
    Army *army = invention->army;
    for (int i = 0; i < invention->battle->board.shown[invention->side].stand_count; i++) {
        if (army->stands[i].base.troop == GHOST && rng_below(invention->rng, 2) == 0 &&
            has_room(army, UNIT_STANDS)) {
            army->stands[i].unit = army->stands[raise_party(invention, UNDER_GHOST).stands[0]].unit;
        }
    }
}

// Where a stand could be and yet be unknown.
static bool is_unwatched(const Invention *invention, Point at) {
    const Board *board = &invention->battle->board;
    bool may_hide = invention->side != invention->knower.side && board->ground->sides[invention->side].hidden;
    bool is_spotting = ground_is_blind(board->ground) && board->stage > STAGE_DEPLOY;
    if (is_spotting && !sample_is_in_sight(invention->knower, at)) {
        return true;
    }
    if (is_spotting && !may_hide) {
        return false;
    }
    const Army *enemy = &invention->battle->armies[seat_opponent(invention->side)];
    int feature = site_at(board->ground, at).feature;
    bool unwatched =
        board->stage <= STAGE_DEPLOY || (feature != NONE && !features_hold(&enemy->cleared, feature));
    for (const Stand *other = enemy->stands; other < enemy->stands + enemy->stand_count && unwatched;
         other++) {
        unwatched = !stand_takes_room(other) ||
                    (!bases_near(board->rules, other->base.at, at) &&
                     (feature == NONE || board->stage <= STAGE_DEPLOY ||
                      !feature_holds(&board->ground->terrain.features[feature], other->base.at)));
    }
    return unwatched;
}

// 12.1: entering a feature does not reveal men in camouflaged works, and he may suspect it still.
static bool may_be_dug_in(const Invention *invention, Point at) {
    const Board *board = &invention->battle->board;
    const Army *enemy = &invention->battle->armies[seat_opponent(invention->side)];
    int feature = site_at(board->ground, at).feature;
    bool may = invention->inference != NULL && invention->side != invention->knower.side && feature != NONE &&
               invention->inference->odds[invention->side][feature] > 0;
    for (const Stand *other = enemy->stands; other < enemy->stands + enemy->stand_count && may; other++) {
        may = !stand_takes_room(other) || !bases_near(board->rules, other->base.at, at);
    }
    return may;
}

static bool may_be_at(const Invention *invention, Point at) {
    return is_unwatched(invention, at) || may_be_dug_in(invention, at);
}

// Unseen troops may have marched anywhere.
static bool is_bound_to_zones(const Invention *invention) {
    const Board *board = &invention->battle->board;
    return board->ground->sides[invention->side].zone_count > 0 &&
           (board->stage <= STAGE_DEPLOY || !ground_is_blind(board->ground) ||
            board->ground->sides[invention->side].hidden);
}

static Point place_in(Box box, Rng *rng) {
    int x = rng_between(rng, box.low.x, box.high.x);
    return (Point){x, rng_between(rng, box.low.y, box.high.y)};
}

static Point any_place(const Invention *invention) {
    const Ground *ground = invention->battle->board.ground;
    const Side *side = &ground->sides[invention->side];
    Box box = is_bound_to_zones(invention)
                  ? side->zones[rng_below(invention->rng, side->zone_count)].shape.box
                  : ground->terrain.table;
    return place_in(box, invention->rng);
}

// In a feature that he suspects, if he suspects any.
static Point likely_place(const Invention *invention) {
    const Terrain *terrain = &invention->battle->board.ground->terrain;
    int feature = invention->inference == NULL ? NONE
                                               : inference_draw(invention->inference->odds[invention->side],
                                                                terrain->feature_count, invention->rng);
    if (feature == NONE) {
        return any_place(invention);
    }
    const Feature *suspect = &terrain->features[feature];
    Point at = place_in(suspect->shape.box, invention->rng);
    return feature_holds(suspect, at) ? at : suspect->middle;
}

// Half the tries go where he suspects, which may have no room.
static bool find_places(const Invention *invention, const Party *party, Crowd *crowd) {
    const Side *side = &invention->battle->board.ground->sides[invention->side];
    for (int tries = 0; tries < TRIES; tries++) {
        Point at = tries < TRIES / 2 ? likely_place(invention) : any_place(invention);
        bool found =
            may_be_at(invention, at) &&
            gather_party(crowd, party, (Muster){at, side->facing, .deploying = is_bound_to_zones(invention)});
        for (int i = 0; i < party->count && found; i++) {
            found = may_be_at(invention, crowd->places[party->stands[i]]);
        }
        if (found) {
            return true;
        }
    }
    return false;
}

// False if it would be seen without works, and there is no room for any.
static bool dig_in(const Invention *invention, const Base *base) {
    Army *army = invention->army;
    Viewpoint view = viewpoint_of_side(&invention->battle->board, army, invention->side);
    Works pit = {RIFLE_PIT, base->at, base->facing};
    bool must = !is_unwatched(invention, base->at);
    bool digs = type_of(view.board->rules, base)->slips_into_works && army->works_count < WORKS_MAX &&
                (must || rng_below(invention->rng, DUG_IN_ODDS) == 0) &&
                works_have_cover(view.board->ground, &pit) && deploy_allows_works(view, NONE, &pit, UNHEARD);
    if (digs) {
        army->works[army->works_count++] = (OwnWorks){pit, .zone = NONE};
    }
    return digs || !must;
}

// He has met an obstacle already, or it is a war with engineers in it.
static bool may_have_mines(const Board *board, Seat side) {
    bool may = false;
    for (int i = 0; i < board->shown[side].works_count; i++) {
        may |= works_are_obstacle(board->shown[side].works[i].works.type);
    }
    for (int troop = 0; troop < board->rules->troops.count; troop++) {
        may |= board->rules->troops.rows[troop].engineer;
    }
    return may && board->ground->sides[side].zone_count > 0;
}

// Anywhere in its zones, open ground too, but under no enemy.
static void lay_minefield(const Invention *invention) {
    const Board *board = &invention->battle->board;
    const Side *side = &board->ground->sides[invention->side];
    const Army *enemy = &invention->battle->armies[seat_opponent(invention->side)];
    Army *army = invention->army;
    Works field = {
        MINEFIELD,
        place_in(side->zones[rng_below(invention->rng, side->zone_count)].shape.box, invention->rng),
        side->facing};
    bool fits = army->works_count < WORKS_MAX &&
                deploy_allows_works(viewpoint_of_side(board, army, invention->side), NONE, &field, UNHEARD);
    for (const Stand *stand = enemy->stands; stand < enemy->stands + enemy->stand_count && fits; stand++) {
        fits = !stand_takes_room(stand) || !obstacle_is_at_hand(board->rules, &field, stand->base.at);
    }
    if (fits) {
        army->works[army->works_count++] = (OwnWorks){field, .zone = NONE};
    }
}

static bool may_be_unseen(const Board *board, Seat side) {
    return board->stage <= STAGE_DEPLOY || board->ground->sides[side].hidden ||
           ground_is_blind(board->ground);
}

// A unit for which there is no hiding place is off the table, so that the army is as strong all the same.
static void hide_unit(const Invention *invention) {
    const Board *board = &invention->battle->board;
    Army *army = invention->army;
    Party party = raise_party(invention, ON_TABLE);
    Crowd crowd = crowd_of(viewpoint_of_side(board, army, invention->side));
    bool placed = may_be_unseen(board, invention->side) && find_places(invention, &party, &crowd);
    for (int i = 0; i < party.count; i++) {
        Stand *stand = &army->stands[party.stands[i]];
        if (placed) {
            stand->base.at = crowd.places[party.stands[i]];
            stand->order.kind = invention->inference != NULL ? ORDER_OPEN : ORDER_USUAL;
        }
        if (!placed || !dig_in(invention, &stand->base)) {
            stand->presence = IN_RESERVE;
        }
    }
}

// With its dead. On the table, a side that does not hide has shown all but any reserves.
static int guess_strength(const Invention *invention) {
    const Board *board = &invention->battle->board;
    Viewpoint knower = invention->knower;
    if (!may_be_unseen(board, invention->side)) {
        return 0;
    }
    if (invention->inference != NULL && invention->inference->enemy_strength > 0) {
        return invention->inference->enemy_strength;
    }
    int usual = knower.army != NULL ? army_fighting_stands(knower.army) + board->shown[knower.side].losses
                                    : USUAL_STANDS;
    if (knower.army != NULL && board->ground->terms.attacker == invention->side) {
        return rng_between(invention->rng, usual * 5 / 4, usual * 2); // nobody attacks without the numbers
    }
    return rng_between(invention->rng, usual / 2, usual * 5 / 4);
}

// Of a move under way, only the leg that is seen.
static void resume_move(Battle *battle) {
    const Passage *passage = &battle->board.passage;
    Army *army = &battle->armies[battle->board.phasing];
    if (passage->mover == 0 || army->manoeuvre.count > 0) {
        return;
    }
    int mover = army_numbered(army, passage->mover);
    army->manoeuvre.legs[army->manoeuvre.count++] =
        (Leg){mover, passage->path, .facing = army->stands[mover].base.facing};
}

// Its units go round the players who remain, but for those that are seen to be somebody's.
static void deal_units(const Invention *invention) {
    const Board *board = &invention->battle->board;
    Army *army = invention->army;
    Seats remaining = board->ground->sides[invention->side].team & ~board->left;
    Seats moving = board->phasing == invention->side && board->stage == STAGE_REACT ? board_acting(board) : 0;
    army->senior = ground_command(board->ground, seats_first(remaining));
    for (Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
        Seats seats = moving != 0 ? moving : remaining;
        for (int turns = int_max(stand->unit, 0) % seats_count(seats); turns > 0; turns--) {
            seats &= seats - 1;
        }
        bool attacks = board->phasing == invention->side && stand->base.engaged != 0;
        stand->command =
            (uint8_t)(attacks ? stand->base.engaged - 1 : ground_command(board->ground, seats_first(seats)));
    }
}

// With own eyes, each of his team-mates' stands that he cannot see is somewhere else.
static void place_team_mates(const Invention *invention) {
    Army *army = invention->army;
    for (int i = 0; i < army->stand_count; i++) {
        Stand *stand = &army->stands[i];
        if (invention->knower.army->stands[i].presence != OUT_OF_SIGHT ||
            !type_of(invention->battle->board.rules, &stand->base)->counts || stand->presence != IN_RESERVE) {
            continue;
        }
        Crowd crowd = crowd_of(viewpoint_of_side(&invention->battle->board, army, invention->side));
        if (find_places(invention, &(Party){{i}, 1}, &crowd)) {
            stand->base.at = crowd.places[i];
            stand->presence = ON_TABLE;
        }
    }
}

static void invent_army(const Invention *invention) {
    const Board *board = &invention->battle->board;
    Army *army = invention->army;
    copy_shown(invention);
    fill_ghosts(invention);
    int wanted =
        int_max(guess_strength(invention) - board->shown[invention->side].losses, board->stage != STAGE_OVER);
    if (ground_is_blind(board->ground) && board->stage > STAGE_ACT && board->stage != STAGE_OVER) {
        wanted = int_max(wanted, army_fighting_stands(army) + 1); // who may be moving, or fighting
    }
    while (army_fighting_stands(army) < wanted && has_room(army, UNIT_STANDS)) {
        hide_unit(invention);
    }
    int minefields =
        may_have_mines(board, invention->side) ? rng_between(invention->rng, 0, MINEFIELDS_MAX) : 0;
    for (int i = 0; i < minefields; i++) {
        lay_minefield(invention);
    }
    deal_units(invention);
}

// Like the first of its foot in view, if any is.
static Troop likely_troop(const Board *board, Seat side) {
    const Shown *shown = &board->shown[side];
    for (const Sighting *seen = shown->stands; seen < shown->stands + shown->stand_count; seen++) {
        const TroopType *type = type_of(board->rules, &seen->base);
        if (type->serves == SERVES_SQUAD && type->on_foot && type->counts) {
            return seen->base.troop;
        }
    }
    return board->ground->sides[side].hidden ? board->rules->stealthy : board->rules->usual;
}

// Any open lot by which the side has not won already.
static void draw_lot(Battle *battle, Seat side, Rng *rng) {
    Army *army = &battle->armies[side];
    int count = terms_lot_count(&battle->board.ground->terms, army_secret_terms(army), side);
    if (count == 0 || battle->board.stage == STAGE_UNSTARTED || battle->board.stage == STAGE_OVER) {
        army->lot = battle->board.result.lots[side];
        return;
    }
    int first = rng_below(rng, count);
    bool has_won = true;
    for (int i = 0; i < count && has_won; i++) {
        army->lot = (first + i) % count + 1;
        Standings standings;
        standings_in_truth(battle, &standings);
        TermsResult result;
        has_won = terms_judge(&standings, 0, false, &result) && result.winner == side;
    }
}

Battle *battle_sample(const Scenario *scenario, Viewpoint view, const Inference *inference, Rng *rng) {
    bool is_blind = ground_is_blind(view.board->ground);
    Battle *battle = memory_zeroed(1, battle_size(view.board->ground));
    battle->board = *view.board;
    if (view.army != NULL) {
        battle->armies[view.side] = *view.army;
    }
    if (is_blind) {
        sample_open_blind(battle, view);
    }
    for (Seat side = 0; side < SIDES; side++) {
        Invention invention = {
            battle, &battle->armies[side], side, view, likely_troop(view.board, side), rng, inference};
        if (side == view.side) {
            place_team_mates(&invention);
        } else {
            battle->armies[side].roster = scenario->blank_rosters[side];
            battle->armies[side].guessed_terms = inference != NULL ? &inference->enemy_terms : NULL;
            invent_army(&invention);
        }
    }
    battle->held = view.army != NULL ? view.army->held : view.board->held;
    for (Seat side = 0; side < SIDES; side++) {
        if (side != view.side) {
            draw_lot(battle, side, rng);
        }
    }
    resume_move(battle);
    if (is_blind) {
        sample_close_blind(battle, view);
    }
    return battle;
}
