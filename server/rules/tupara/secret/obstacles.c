// What minefields do to those who enter them, and what engineers do to obstacles (docs/rules/support.md).
#include "server/rules/tupara/known/obstacles.h"
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/report.h"
#include "server/rules/tupara/secret/spot.h"
#include "server/rules/tupara/secret/volley.h"

void obstacles_touch(const Play *play, Seat side, int stand) {
    Seat enemy = seat_opponent(side);
    const Army *army = &play->armies[enemy];
    const Stand *toucher = play_stand(play, side, stand);
    bool touched[WORKS_MAX] = {false};
    for (int i = 0; i < army->works_count && stand_spots(toucher); i++) {
        const OwnWorks *own = &army->works[i];
        touched[i] = works_are_obstacle(own->works.type) && own->number != 0 &&
                     obstacle_is_at_hand(play->board->rules, &own->works, toucher->base.at);
    }
    for (int next = works_take_first(army, touched); next != NONE; next = works_take_first(army, touched)) {
        spot_works(play, seats_only(play_seat_of(play, side, stand)), enemy, next);
    }
}

// The first by place of the army's minefields that the path ends in, having started outside it; or NONE.
static int minefield_entered(const Table *rules, const Army *army, Segment path) {
    bool entered[WORKS_MAX] = {false};
    for (int i = 0; i < army->works_count; i++) {
        if (army->works[i].works.type == MINEFIELD && !army->works[i].gone) {
            Shape zone = obstacle_zone(rules, &army->works[i].works);
            entered[i] = shape_holds(&zone, path.to) && !shape_holds(&zone, path.from);
        }
    }
    return works_take_first(army, entered);
}

static Effect explode(const Play *play, Seat side, int stand) {
    const Table *rules = play->board->rules;
    const Base *base = &play_stand(play, side, stand)->base;
    int faces[DICE_MAX];
    int dice = mines_dice(rules, base->troop);
    firer_throw(play, side, stand, faces, dice);
    Effect effect = shot_effect(rules, base, EFFECT_MISS, dice_count(faces, dice, rules->fire.hit_on, 6));
    Gunfire blast = {.effect = effect, .no_worse = effect == EFFECT_PIN && base->state != READY};
    Event event = {EVENT_MINES, subject_stand(play, side, stand), .faces = faces, .dice = dice,
                   .gunfire = &blast};
    FOR_AUDIENCES (audience, play) {
        if (!report_if_known(play, audience, &event)) {
            fire_is_heard(play, audience);
        }
    }
    return effect;
}

Effect mines_attack(const Play *play, Seat side, int stand, Point from) {
    Seat enemy = seat_opponent(side);
    const Stand *mover = play_stand(play, side, stand);
    int field = stand_is_present(mover) ? minefield_entered(play->board->rules, &play->armies[enemy],
                                                            (Segment){from, mover->base.at})
                                        : NONE;
    if (field == NONE) {
        return EFFECT_MISS;
    }
    disclose_stand(play, side, stand, CAUSE_MINED);
    disclose_works(play, seats_only(play_seat_of(play, side, stand)), enemy, field, CAUSE_WALKED_INTO);
    Effect effect = explode(play, side, stand);
    play->board->volleys++;
    stand_suffer(play, side, stand, effect);
    disclose_changes(play);
    return effect;
}

// A board has only a copy, and no two of a side's works are in one place.
static int index_of_works(const Army *army, const Works *copy) {
    int index = 0;
    while (army->works[index].gone || !point_equal(army->works[index].works.at, copy->at)) {
        index++;
    }
    return index;
}

// Both sides learn of it, seen or not, as they do of a breach (16.7).
static void clear_away(const Play *play, Seat enemy, Clearance clearance) {
    if (clearance.obstacle != NULL) {
        int works = index_of_works(&play->armies[enemy], clearance.obstacle);
        disclose_works_removal(play, enemy, works, EVENT_WORKS_CLEARED);
        play->armies[enemy].works[works].gone = true;
    } else {
        report_aloud(play, &(Event){EVENT_LINE_CLEARED, .feature = clearance.feature});
        features_add(&play->board->breached, clearance.feature);
        spot_resurvey(play);
    }
    disclose_encounters(play);
}

bool clearing_conclude(const Play *play, Seat side, int stand) {
    const Stand *engineer = play_stand(play, side, stand);
    const Board *known = play_knowledge(play, play_seat_of(play, side, stand)).board;
    Clearance clearance = clearance_at(known, side, engineer->base.at);
    if (!stand_is_present(engineer) || engineer->base.state == SUPPRESSED ||
        (clearance.obstacle == NULL && clearance.feature == NONE)) { // the umpire may have taken it
        return true;
    }
    Works obstacle = clearance.obstacle != NULL ? *clearance.obstacle : (Works){0}; // boards are refilled
    clearance.obstacle = clearance.obstacle != NULL ? &obstacle : NULL;
    int die = dice_roll(play->dice, play_stream(play, side, stand));
    bool clears = die >= play->board->rules->obstacles.clear_on;
    report(play, &(Event){EVENT_CLEARING, subject_stand(play, side, stand), .succeeded = clears,
                          .faces = &die, .dice = 1});
    if (clears) {
        clear_away(play, seat_opponent(side), clearance);
    }
    return clears;
}
