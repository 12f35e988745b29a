#include "tests/properties/blind/watcher.h"

#include "server/rules/tupara/secret/observers.h"

static Seating seating_in(const Battle *battle) {
    return battle->board.ground->seating;
}

static const Stand *stand_in(const Battle *battle, StandId id) {
    return &battle->armies[id.side].stands[id.index];
}

Watcher watcher_of(const Battle *battle, Seat seat) {
    return (Watcher){battle, seat, viewer_side(seating_in(battle), seat)};
}

Seat commander_of(const Battle *battle, StandId id) {
    return seats_first(seating_team(seating_in(battle), id.side)) + stand_in(battle, id)->command;
}

bool watcher_shares_with(Watcher watcher, Seat seat) {
    return watcher.battle->board.rules->options.own_eyes
               ? seat == watcher.seat
               : seat >= 0 && seat < UMPIRE && seating_in(watcher.battle).sides[seat] == watcher.side;
}

bool watcher_owns(Watcher watcher, StandId id) {
    return watcher_shares_with(watcher, commander_of(watcher.battle, id));
}

void watcher_eyes(Watcher watcher, Eyes *eyes) {
    eyes->board = &watcher.battle->board;
    eyes->count = 0;
    for (StandId id = {watcher.side, 0};
         id.side != SPECTATORS && id.index < watcher.battle->armies[id.side].stand_count; id.index++) {
        if (stand_in(watcher.battle, id)->presence == ON_TABLE && watcher_owns(watcher, id)) {
            eyes->places[eyes->count++] = stand_in(watcher.battle, id)->base.at;
        }
    }
}

bool eyes_see(const Eyes *eyes, Point at) {
    for (int i = 0; i < eyes->count; i++) {
        if (tape_sees(eyes->board, eyes->places[i], at)) {
            return true;
        }
    }
    return false;
}

int path_point_count(const Table *rules, Segment path) {
    int length = point_distance(path.from, path.to);
    return point_equal(path.from, path.to) ? 1 : (length + rules->pace - 1) / rules->pace + 1;
}

Point path_point_at(const Table *rules, Segment path, int point) {
    Heading way = {path.to.x - path.from.x, path.to.y - path.from.y};
    return point + 1 < path_point_count(rules, path) ? point_along(path.from, way, point * rules->pace)
                                                     : path.to;
}

bool eyes_next_stretch(const Eyes *eyes, Segment path, int first, Stretch *stretch) {
    const Table *rules = eyes->board->rules;
    bool found = false;
    for (int point = first, count = path_point_count(rules, path); point < count; point++) {
        Point at = path_point_at(rules, path, point);
        if (eyes_see(eyes, at)) {
            *stretch = (Stretch){{found ? stretch->seen.from : at, at}, point + 1};
            found = true;
        } else if (found) {
            break;
        }
    }
    return found;
}

StandId paused_mover(const Battle *battle) {
    const Manoeuvre *manoeuvre = &battle->armies[battle->board.phasing].manoeuvre;
    return (StandId){battle->board.phasing,
                     battle->board.stage == STAGE_REACT ? manoeuvre->legs[manoeuvre->next].stand : NONE};
}

// One who has answered still sees it, until the pause ends.
static bool was_asked(Watcher watcher) {
    const Battle *battle = watcher.battle;
    Seats team = seating_team(seating_in(battle), watcher.side);
    FOR_SEATS_IN (seat, team) {
        bool has_answered = battle->armies[watcher.side].agendas[seat - seats_first(team)].has_reacted;
        if (watcher_shares_with(watcher, seat) &&
            (has_answered || !seats_hold(battle->board.excused | battle->board.left, seat))) {
            return true;
        }
    }
    return false;
}

bool watcher_is_shown_pause(Watcher watcher, Segment *stretch) {
    const Board *board = &watcher.battle->board;
    if (board->stage != STAGE_REACT || watcher.side != seat_opponent(board->phasing) || !was_asked(watcher)) {
        return false;
    }
    Eyes eyes;
    watcher_eyes(watcher, &eyes);
    Stretch first = {0};
    bool is_shown = eyes_next_stretch(&eyes, board->passage.path, 0, &first);
    *stretch = first.seen;
    return is_shown;
}

static bool fights_beside(Watcher watcher, const Stand *stand) {
    const Army *army = &watcher.battle->armies[watcher.side];
    for (StandId id = {watcher.side, 0}; stand->base.engaged != 0 && id.index < army->stand_count;
         id.index++) {
        if (army->stands[id.index].base.engaged == stand->base.engaged && watcher_owns(watcher, id)) {
            return true;
        }
    }
    return false;
}

bool watcher_has_in_view(Watcher watcher, const Eyes *eyes, StandId id) {
    const Stand *stand = stand_in(watcher.battle, id);
    if (watcher.side == SPECTATORS || id.index >= watcher.battle->armies[id.side].stand_count ||
        (stand->presence != ON_TABLE && stand->presence != PHANTOM)) {
        return false;
    }
    if (watcher.battle->board.stage <= STAGE_DEPLOY) {
        return id.side == watcher.side;
    }
    StandId mover = paused_mover(watcher.battle);
    Segment stretch;
    return (id.side == watcher.side || stand->number != 0) &&
           (eyes_see(eyes, stand->base.at) || fights_beside(watcher, stand) ||
            (id.side == mover.side && id.index == mover.index && watcher_is_shown_pause(watcher, &stretch)));
}

bool watcher_knows_works(Watcher watcher, Seat side, int works) {
    int observer = watcher.battle->board.rules->options.own_eyes ? watcher.seat : watcher.side;
    return watcher.side != SPECTATORS && works < watcher.battle->armies[side].works_count &&
           observer_handle((const BlindBattle *)watcher.battle, observer, piece_of_works(side, works)) != 0;
}

static bool is_seen_by_a_revealed_stand(const Battle *battle, Seat side, Point at) {
    const Army *army = &battle->armies[side];
    for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
        if (stand->number != 0 && tape_sees(&battle->board, stand->base.at, at)) {
            return true;
        }
    }
    return false;
}

Seats pause_may_ask(const Battle *battle) {
    const Board *board = &battle->board;
    StandId mover = paused_mover(battle);
    Watcher watcher = watcher_of(battle, commander_of(battle, mover));
    Eyes eyes;
    watcher_eyes(watcher, &eyes);
    Seats asked = 0;
    for (StandId id = {seat_opponent(mover.side), 0}; id.index < battle->armies[id.side].stand_count;
         id.index++) {
        const Base *base = &stand_in(battle, id)->base;
        if (base->troop != GHOST && watcher_has_in_view(watcher, &eyes, id) &&
            is_seen_by_a_revealed_stand(battle, mover.side, base->at) &&
            eyes_next_stretch(&(Eyes){board, {base->at}, 1}, board->passage.path, 0, &(Stretch){0})) {
            asked |= seats_only(commander_of(battle, id));
        }
    }
    return board->by_post || board->rules->options.reactions == REACT_BY_ORDERS ? 0 : asked;
}
