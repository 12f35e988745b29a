// Working round to a better place to fire or charge from. A move that nobody can shoot at costs nothing, so a
// party may go far out of its way to come up on a flank. It keeps to its errand while the enemy stays as he
// was, or it would dither between places that each look better from the other.
#include "server/computer/tupara/stance.h"
#include "server/computer/tupara/tactics.h"

// What is lost of the gain if all the party are left behind.
static const double SPLIT = 0.8;

enum { INITIATIVES_AN_ERRAND = 12 };

typedef struct {
    const Situation *situation;
    const Element *leader;
    Party party;
    Errand *errand;
} Stalk;

static uint64_t mixed(uint64_t digest, int64_t number) {
    const uint64_t prime = 0x100000001B3;
    return (digest ^ (uint64_t)number) * prime;
}

// Of all that would make any party think again.
static uint64_t digest_of(const Situation *situation) {
    const Board *board = situation->view.board;
    uint64_t digest = mixed(1, board->initiatives / INITIATIVES_AN_ERRAND);
    digest = mixed(mixed(digest, (int)situation->haste), situation->in_peril);
    digest =
        mixed(mixed(digest, board->shown[situation->view.side].losses), situation->notes->blockers_digest);
    FOR_FORCE(foe, &situation->foes) {
        if (foe->base->troop != GHOST) {
            digest = mixed(mixed(mixed(digest, foe->at.x), foe->at.y), foe->facing.dx);
            digest = mixed(mixed(digest, foe->armed), foe->no_fire);
        }
    }
    return digest;
}

// `movers` would go, and so many legs be left.
static void offer_step(const Stalk *stalk, const Command *command, const Manoeuvre *manoeuvre, int movers,
                       int legs, BestAction *best) {
    Gauntlet gauntlet = gauntlet_of(stalk->situation, manoeuvre);
    double stragglers = 1 - (movers - gauntlet.pins) / stalk->party.count;
    double worth = worth_of_errand(stalk->situation, stalk->errand->gain * (1 - SPLIT * stragglers),
                                   stalk->errand->hazards[legs]);
    best_offer(best, command, gauntlet.safety * worth - gauntlet.toll, 1 - gauntlet.safety);
}

static void consider_leg(const Stalk *stalk, const Verb *verb, BestAction *best) {
    const Situation *situation = stalk->situation;
    int legs = stalk->errand->legs - 1;
    Command command = command_with_unit(verb, stalk->leader);
    command.to = stalk->errand->stops[legs];
    Plan plan;
    if (command_is_legal(situation, &command, &plan) &&
        !point_closer(plan.manoeuvre.legs[0].path.to, stalk->leader->at, situation->base / 4)) {
        offer_step(stalk, &command, &plan.manoeuvre, plan.manoeuvre.count, legs, best);
    }
}

// False if all are on their feet. Each gets up alone, but it is weighed for all. A party that has got up and
// lain down again found the way too dangerous, and gives up.
static bool consider_rising(const Stalk *stalk, BestAction *best) {
    const Situation *situation = stalk->situation;
    Errand *errand = stalk->errand;
    Manoeuvre rising = {.gait = GAIT_STAND_UP};
    bool any_rose = false;
    bool gives_up = errand->has_risen;
    for (const int *stand = stalk->party.stands; stand < stalk->party.stands + stalk->party.count; stand++) {
        const Base *base = &situation->view.army->stands[*stand].base;
        bool rose = situation->notes->doings.stands[*stand][TALLY_RISE] > 0;
        any_rose |= rose;
        gives_up |= rose && base->prone;
        if (base->prone) {
            rising.legs[rising.count++] = (Leg){*stand, {base->at, base->at}, .facing = base->facing};
        }
    }
    if (rising.count == 0) {
        errand->has_risen |= any_rose;
    } else if (gives_up) {
        errand->legs = 0;
    } else {
        Command command = command_of(&VERB_STAND_UP, rising.legs[0].stand);
        offer_step(stalk, &command, &rising, stalk->party.count, errand->legs, best);
    }
    return rising.count > 0;
}

static void consider_errand(const Stalk *stalk, BestAction *best) {
    Errand *errand = stalk->errand;
    for (int i = errand->legs - 1; i >= 0; i--) {
        bool has_come = point_closer(stalk->leader->at, errand->stops[i], stalk->situation->base * 3 / 2);
        errand->legs = has_come ? i : errand->legs;
    }
    if (errand->legs == 0 || consider_rising(stalk, best)) {
        return;
    }
    consider_leg(stalk, &VERB_MOVE, best);
    if (stalk->leader->cover && !best_is_safe(best)) {
        consider_leg(stalk, &VERB_RETREAT, best);
    }
}

// The leader and the ready comrades beside it, lying down or not, who are in no party yet.
static Party party_of(const Situation *situation, const Element *leader, bool is_taken[STANDS_MAX]) {
    Party party = {.count = 0};
    FOR_MATES(mate, leader) {
        if (!is_taken[mate->id] && mate->base->state == READY && party.count < PARTY_MAX &&
            elements_are_together(situation, mate, leader)) {
            party.stands[party.count++] = mate->id;
            is_taken[mate->id] = true;
        }
    }
    return party;
}

bool element_stalks(const Situation *situation, const Element *element) {
    return situation->is_stalking && element->type->may_command && !element->type->stays_put;
}

void consider_stalking(const Situation *situation, BestAction *best) {
    if (!situation->is_stalking || !has_time_to_manoeuvre(situation)) {
        return;
    }
    Overwatch overwatch;
    overwatch.situation = NULL; // until it is needed
    uint64_t digest = digest_of(situation);
    bool is_taken[STANDS_MAX] = {false};
    FOR_FORCE(leader, &situation->own) {
        if (best_is_safe(best) || is_taken[leader->id] || leader->base->state != READY) {
            continue;
        }
        Stalk stalk = {situation, leader, party_of(situation, leader, is_taken),
                       &situation->notes->memory.errands[leader->id]};
        if (!element_stalks(situation, leader) || !leader->in_command ||
            *tally_of(situation, leader, TALLY_MOVE) >= situation->weights->moves.legs) {
            continue;
        }
        if (stalk.errand->digest != mixed(digest, stalk.party.count)) {
            if (overwatch.situation == NULL) {
                overwatch_read(&overwatch, situation);
            }
            stance_choose(&overwatch, leader, &stalk.party, stalk.errand);
            stalk.errand->digest = mixed(digest, stalk.party.count);
        }
        consider_errand(&stalk, best);
    }
}
