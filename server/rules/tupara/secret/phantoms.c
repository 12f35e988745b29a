#include "server/rules/tupara/secret/phantoms.h"

#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/report.h"

// Those who were charging it go on to where it stood.
static void call_off_charges(Manoeuvre *manoeuvre, int number) {
    for (int i = 0; i < manoeuvre->count; i++) {
        if (manoeuvre->legs[i].target == number) {
            manoeuvre->legs[i].target = 0;
        }
    }
}

bool phantom_expose(const Umpire *umpire, Seat side, int stand) {
    Stand *phantom = umpire_stand(umpire, side, stand);
    if (phantom->presence != PHANTOM) {
        return false;
    }
    report_to_all(umpire,
                  (Report){"reveal", RULE_HIDING, {side, phantom->number}, .does = "proves to be nothing"});
    call_off_charges(&umpire->armies[seat_opponent(side)].manoeuvre, phantom->number);
    disclose_removal(umpire, side, stand);
    phantom->presence = REMOVED;
    return true;
}

bool phantom_is_seen_through(const Board *board, Seat side, Point at) {
    Ranks enemy = board_ranks(board, seat_opponent(side));
    for (int i = 0; i < enemy.count; i++) {
        if (bases_near(board->rules, enemy.bases[i]->at, at)) {
            return true;
        }
    }
    return false;
}

typedef bool Giveaway(const Board *board, Seat side, Point at);

// The first in the public order, so that the order of a secret list does not show.
static bool expose_first(const Umpire *umpire, Seat side, Giveaway *gives_away) {
    const Army *army = &umpire->armies[side];
    int first = NONE;
    for (int i = 0; i < army->stand_count; i++) {
        const Stand *stand = &army->stands[i];
        if (stand->presence == PHANTOM && gives_away(umpire->board, side, stand->base.at) &&
            (first == NONE || stand->number < army->stands[first].number)) {
            first = i;
        }
    }
    return first != NONE && phantom_expose(umpire, side, first);
}

bool phantoms_meet(const Umpire *umpire, Seat side) {
    return expose_first(umpire, side, phantom_is_seen_through);
}

// In an objective where the attacker seems to have a stand, which may be this one.
static bool is_on_disputed_ground(const Board *board, Seat side, Point at) {
    (void)side;
    Ranks attackers = board_ranks(board, board->ground->attacker);
    for (int i = 0; i < board->ground->objective_count; i++) {
        const Shape *objective = &board->ground->features[board->ground->objectives[i]].shape;
        for (int j = 0; j < attackers.count && shape_holds(objective, at); j++) {
            if (shape_holds(objective, attackers.bases[j]->at)) {
                return true;
            }
        }
    }
    return false;
}

void phantoms_yield_ground(const Umpire *umpire) {
    Seat attacker = umpire->board->ground->attacker;
    bool more = true;
    while (more) {
        more = expose_first(umpire, attacker, is_on_disputed_ground) ||
               expose_first(umpire, seat_opponent(attacker), is_on_disputed_ground);
    }
}
