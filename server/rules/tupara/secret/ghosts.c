// Ghosts (section 13) and coming out of hiding (7.5), carried out.
#include "server/rules/tupara/known/ghosts.h"
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/report.h"

void ghost_resolve(const Play *play, Seat side, int ghost) {
    Stand *marker = play_stand(play, side, ghost);
    report(play, &(Event){EVENT_GHOST_RESOLVED, subject_stand(play, side, ghost),
                          .succeeded = !stand_is_dummy(marker)});
    disclose_removal(play, side, ghost);
    if (stand_is_dummy(marker)) {
        marker->presence = GONE;
        return;
    }
    Party party;
    ghost_set_down(play_viewpoint(play, side), &play->armies[side], ghost, &party);
    Choice stands = {{false}};
    for (int i = 0; i < party.count; i++) {
        stands.chosen[party.stands[i]] = true;
    }
    disclose_stands(play, side, &stands, CAUSE_UNDER_GHOST);
}

void ghosts_lose_dummies(const Play *play, Seat side, int feature) {
    for (int i = 0; i < play->armies[side].stand_count; i++) {
        Stand *stand = play_stand(play, side, i);
        if (stand_is_dummy(stand) && stand_is_hidden(stand) &&
            site_at(play->board->ground, stand->base.at).feature == feature) {
            report_stand(play, EVENT_DUMMY_LOST, side, i);
            disclose_removal(play, side, i);
            stand->presence = GONE;
        }
    }
}

// A false stand of the unit stays where it is.
static void take_up(const Play *play, Seat side, int unit) {
    Army *army = &play->armies[side];
    const Shown *shown = &play->board->shown[side];
    for (int i = shown->stand_count - 1; i >= 0; i--) { // in the public order
        int stand = army_numbered(army, shown->stands[i].number);
        if (army->stands[stand].unit == unit && stand_is_present(&army->stands[stand])) {
            disclose_vanishing(play, side, stand);
        }
    }
    Party party = army_unit_stands(army, unit, ON_TABLE);
    for (int i = 0; i < party.count; i++) {
        army->stands[party.stands[i]].presence = UNDER_GHOST;
        army->stands[party.stands[i]].base.prone = false;
    }
}

void apply_sneak(const Play *play, Seat side, const Plan *plan) {
    Stand *leader = play_stand(play, side, plan->stand);
    int ghost = stand_is_dummy(leader) ? plan->stand : ghost_of_unit(&play->armies[side], leader->unit);
    if (!stand_is_dummy(leader)) {
        take_up(play, side, leader->unit);
    }
    Stand *marker = play_stand(play, side, ghost);
    marker->presence = ON_TABLE;
    marker->base.at = leader->base.at;
    disclose_stand(play, side, ghost, CAUSE_UNTOLD);
    report_stand(play, EVENT_GHOST_STIRS, side, ghost);
    disclose_encounters(play);
}

// 16.6: there seemed to be room for them all, but somebody unseen had taken some.
static void disclose_those_in_the_open(const Play *play, Seat side, const Party *party) {
    Choice exposed = {{false}};
    for (int i = 0; i < party->count; i++) {
        Point at = play_stand(play, side, party->stands[i])->base.at;
        exposed.chosen[party->stands[i]] = site_at(play->board->ground, at).feature == NONE;
    }
    disclose_stands(play, side, &exposed, CAUSE_IN_THE_OPEN);
}

void apply_hide(const Play *play, Seat side, const Plan *plan) {
    disclose_vanishing(play, side, plan->stand);
    if (!stand_is_dummy(play_stand(play, side, plan->stand))) {
        Party party;
        ghost_set_down(play_viewpoint(play, side), &play->armies[side], plan->stand, &party);
        disclose_those_in_the_open(play, side, &party);
    }
}

void apply_reveal(const Play *play, Seat side, const Plan *plan) {
    if (play_stand(play, side, plan->stand)->base.troop == GHOST) {
        ghost_resolve(play, side, plan->stand);
    } else {
        disclose_stand(play, side, plan->stand, CAUSE_SHOWS_ITSELF);
    }
    disclose_encounters(play);
}
