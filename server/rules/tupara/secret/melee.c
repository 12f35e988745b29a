// Close combat (section 9), fought out.
#include "server/rules/tupara/known/route.h"
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/initiative.h"
#include "server/rules/tupara/secret/phantoms.h"
#include "server/rules/tupara/secret/report.h"

enum { THROWS_MAX = 64 }; // of one bout, that are shown

// Contact finds the works that the defender is in, and whoever shares them or his building.
static void uncover(const Play *play, Seat side, const Stand *defender) {
    const Board *board = play->board;

    int works = works_hiding(board->rules, &play->armies[side], &defender->base);
    if (works != NONE) {
        disclose_works(play, side, works, CAUSE_CONTACTED);
    }
    disclose_feature(play, side, site_at(board->ground, defender->base.at).building, CAUSE_CONTACTED);
    Choice comrades = {{false}};
    for (int i = 0; i < play->armies[side].stand_count && !melee_is_in_structure(board, &defender->base);
         i++) {
        const Stand *other = play_stand(play, side, i);
        int dug_in = works_hiding(board->rules, &play->armies[side], &other->base);
        bool in_bunker = dug_in != NONE && play->armies[side].works[dug_in].works.type == BUNKER;
        comrades.chosen[i] = !in_bunker && stands_are_comrades(defender, other) &&
                             melee_is_at_hand(board, &defender->base, &other->base);
    }
    disclose_stands(play, side, &comrades, CAUSE_COMRADE);
}

void melee_engage(const Play *play, Seat side, int stand, int number) {
    Seat enemy = seat_opponent(side);
    int index = army_numbered(&play->armies[enemy], number);
    if (phantom_expose(play, enemy, index)) {
        return;
    }
    Stand *defender = play_stand(play, enemy, index);
    play_stand(play, side, stand)->base.engaged = true;
    defender->base.engaged = true;
    report(play, &(Event){EVENT_CONTACT, subject_stand(play, side, stand), .target = number});
    uncover(play, enemy, defender);
    disclose_changes(play);
}

static int stand_of(const Play *play, BandName name, const Fighter *fighter) {
    return army_numbered(&play->armies[band_side(play->board, name)], fighter->number);
}

static void disengage(const Play *play) {
    for (Seat side = 0; side < SIDES; side++) {
        for (int i = 0; i < play->armies[side].stand_count; i++) {
            play_stand(play, side, i)->base.engaged = false;
        }
    }
    play->board->surprise = false;
    play->board->stage = STAGE_ACT;
    disclose_encounters(play);
}

// Takes out the attacker farthest from the enemy, who must make room for the rest.
static Fighter take_rearmost(Band *attackers, Point enemy) {
    Fighter *rearmost = &attackers->fighters[0];
    for (int i = 1; i < attackers->count; i++) {
        if (point_distance_squared(enemy, attackers->fighters[i].base.at) >
            point_distance_squared(enemy, rearmost->base.at)) {
            rearmost = &attackers->fighters[i];
        }
    }
    Fighter taken = *rearmost;
    *rearmost = attackers->fighters[--attackers->count];
    return taken;
}

void melee_call_off(const Play *play) {
    Seat side = play->board->phasing;
    Band attackers = melee_engaged(play->board, side);
    Band defenders = melee_engaged(play->board, seat_opponent(side));
    while (attackers.count > 0) {
        Fighter rearmost = take_rearmost(&attackers, defenders.fighters[0].base.at);
        int index = stand_of(play, ATTACKERS, &rearmost);
        Base *base = &play_stand(play, side, index)->base;
        Crowd crowd = crowd_of(play_viewpoint(play, side));
        Segment path = route_toward(&crowd, index,
                                    place_beside(base->at, base->facing, 0, -play->board->rules->base), NULL)
                           .path;
        base->at = route_crosses(play->board, path, PALISADE) ? base->at : path.to;
        report(play, &(Event){EVENT_FALL_BACK, subject_stand(play, side, index),
                              .succeeded = !point_equal(path.from, base->at), .path = {path.from, base->at}});
    }
    disengage(play);
}

static int first_in_bout(const Band *band, int bout) {
    const Fighter *fighter = band->fighters;
    while (fighter->bout != bout) {
        fighter++;
    }
    return fighter->number;
}

// Throws until one side is ahead, and returns the other.
static BandName throw_bout(const Play *play, const Melee *melee, int bout) {
    int faces[THROWS_MAX];
    int count = 0;
    int scores[BANDS] = {0, 0};
    while (scores[ATTACKERS] == scores[DEFENDERS]) {
        count = int_min(count, THROWS_MAX - BANDS);
        for (BandName name = 0; name < BANDS; name++) {
            faces[count] = dice_roll(play->dice, STREAM_PUBLIC);
            scores[name] = faces[count++] + melee_modifier(play->board->rules, melee, bout, name, NULL);
        }
    }
    bool carried = scores[ATTACKERS] > scores[DEFENDERS];
    Subject attacker = subject_seen(play->board->phasing, first_in_bout(&melee->bands[ATTACKERS], bout));
    report(play, &(Event){EVENT_BOUT, attacker, .succeeded = carried,
                          .target = first_in_bout(&melee->bands[DEFENDERS], bout), .faces = faces,
                          .dice = count, .bout = bout, .melee = melee});
    return carried ? DEFENDERS : ATTACKERS;
}

static void cut_down(const Play *play, BandName name, const Fighter *fighter) {
    Seat side = band_side(play->board, name);
    report_stand(play, EVENT_CUT_DOWN, side, stand_of(play, name, fighter));
    disclose_death(play, side, stand_of(play, name, fighter));
}

static void fight_bout(const Play *play, const Melee *melee, int bout) {
    BandName loser = throw_bout(play, melee, bout);
    for (int i = 0; i < melee->bands[loser].count; i++) {
        if (melee->bands[loser].fighters[i].bout == bout) {
            cut_down(play, loser, &melee->bands[loser].fighters[i]);
        }
    }
}

static void fight_round(const Play *play, const Melee *melee) {
    for (int bout = 0; bout < melee_bouts(melee); bout++) {
        fight_bout(play, melee, bout);
    }
    play->board->surprise = false;
}

// With one stand on either side there is only one way to pair them. A game by orders never waits.
static bool defender_pairs_off(const Board *board, const Melee *melee) {
    return melee_bouts(melee) > 1 && board_reactions(board) != REACT_BY_ORDERS;
}

static void fight_on(const Play *play) {
    play->board->stage = STAGE_PAIR;
    Melee melee = melee_at_hand(play->board);
    for (; melee_bouts(&melee) > 0; melee = melee_at_hand(play->board)) {
        if (defender_pairs_off(play->board, &melee)) {
            return;
        }
        fight_round(play, &melee);
    }
    disengage(play);
    if (melee.bands[ATTACKERS].count == 0) {
        initiative_lose(play, CAUSE_BEATEN);
    }
}

void melee_begin(const Play *play) {
    Seat side = band_side(play->board, DEFENDERS);
    Band contacted = melee_engaged(play->board, side);
    Band defenders = melee_defenders(play->board, side, &contacted);
    for (int i = 0; i < defenders.count; i++) {
        int stand = stand_of(play, DEFENDERS, &defenders.fighters[i]);
        play_stand(play, side, stand)->base.engaged = !phantom_expose(play, side, stand);
    }
    for (int i = 0; i < contacted.count; i++) {
        if (contacted.fighters[i].base.troop == SNIPER) { // 7.6: he does not fight
            cut_down(play, DEFENDERS, &contacted.fighters[i]);
        }
    }
    disclose_changes(play);
    fight_on(play);
}

void apply_fight(const Play *play, Seat seat, const Plan *plan) {
    (void)seat;
    (void)plan;
    melee_begin(play);
}

void apply_pair(const Play *play, Seat seat, const Plan *plan) {
    (void)seat;
    fight_round(play, &plan->melee);
    fight_on(play);
}
