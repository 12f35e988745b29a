#include "server/rules/tupara/known/ghosts.h"

#include "protocol/wire.h"
#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/sight.h"
#include "server/rules/tupara/known/verb.h"

bool ghost_is_seen_through(const Board *board, Seat side, Point at) {
    Site site = site_at(board->ground, at);
    return site.feature == NONE && sight_of_side(board, seat_opponent(side), &site);
}

bool ghost_is_exposed(const Board *board, Seat side, Point at) {
    return ghost_is_seen_through(board, side, at) ||
           board_occupies(board, seat_opponent(side), site_at(board->ground, at).feature);
}

bool ghost_set_down(Viewpoint view, Army *army, int ghost, Party *party) {
    Stand *marker = &army->stands[ghost];
    marker->presence = IN_RESERVE;
    *party = army_unit_stands(army, marker->unit, UNDER_GHOST);
    for (int i = 0; i < party->count; i++) {
        army->stands[party->stands[i]].presence = ON_TABLE;
    }
    view.army = army;
    Crowd crowd = crowd_of(view);
    bool fits = gather_party(&crowd, party, (Muster){marker->base.at, .facing = marker->base.facing});
    int feature = site_at(view.board->ground, marker->base.at).feature;
    for (int i = 0; i < party->count; i++) {
        Stand *stand = &army->stands[party->stands[i]];
        stand->base.at = crowd.places[party->stands[i]];
        stand->base.facing = marker->base.facing;
        stand->sprung = false;
        stand->moves += marker->moves;
        fits = fits && site_at(view.board->ground, stand->base.at).feature == feature;
    }
    return fits;
}

bool ghost_has_room(Viewpoint view, int ghost) {
    Army trial = *view.army;
    Party party;
    return stand_is_dummy(&trial.stands[ghost]) || ghost_set_down(view, &trial, ghost, &party);
}

static bool is_out_of_sight_in_cover(Viewpoint view, int stand, Refusal *refusal) {
    Site site = site_at(view.board->ground, view.army->stands[stand].base.at);
    if (site.feature == NONE || site.building != NONE) {
        return refuse_stand(refusal, view, stand, "must be in cover, and out of doors");
    }
    return !sight_of_side(view.board, seat_opponent(view.side), &site) ||
           refuse_stand(refusal, view, stand, "is in sight of the enemy");
}

int ghost_of_unit(const Army *army, int unit) {
    for (int i = 0; i < army->stand_count && unit != NONE; i++) {
        if (army->stands[i].unit == unit && army->stands[i].base.troop == GHOST) {
            return i;
        }
    }
    return NONE;
}

static bool may_sneak(Viewpoint view, int stand, Refusal *refusal) {
    const Stand *leader = &view.army->stands[stand];
    if (stand_is_dummy(leader) && stand_is_hidden(leader)) {
        return is_out_of_sight_in_cover(view, stand, refusal);
    }
    if (leader->base.troop == GHOST || ghost_of_unit(view.army, leader->unit) == NONE) {
        return refuse_stand(refusal, view, stand, "has no Ghost to move under");
    }
    int feature = site_at(view.board->ground, leader->base.at).feature;
    Party unit = army_unit_stands(view.army, leader->unit, ON_TABLE);
    for (int i = 0; i < unit.count; i++) {
        const Base *base = &view.army->stands[unit.stands[i]].base;
        if (base->state != READY || site_at(view.board->ground, base->at).feature != feature) {
            return refuse_stand(refusal, view, unit.stands[i],
                                "must be ready, and in the same feature as the rest of its unit");
        }
        if (!is_out_of_sight_in_cover(view, unit.stands[i], refusal)) {
            return false;
        }
    }
    return true;
}

static void preview_sneak(Viewpoint view, const Plan *plan, json_t *answer) {
    wire_set_text(answer, "text",
                  "A Ghost appears here. The enemy sees the marker, but not what is under it.");
    wire_set_point(wire_mark(answer, "placement"), "at", view.army->stands[plan->stand].base.at);
}

static void offer_sneak(Viewpoint view, int stand, json_t *answer) {
    bool dummy = stand_is_dummy(&view.army->stands[stand]);
    verb_option(answer, "sneak", stand, dummy ? "Show as a Ghost" : "Move as a Ghost",
                "The enemy sees a marker, but not what is under it.");
}

const Verb VERB_SNEAK = {"sneak",          IN_STAGE(STAGE_ACT),      .needs = ARG_PIECE,  .is_action = true,
                         .may = may_sneak, .preview = preview_sneak, .offer = offer_sneak};

static bool may_hide(Viewpoint view, int stand, Refusal *refusal) {
    const Stand *marker = &view.army->stands[stand];
    if (marker->base.troop != GHOST || stand_is_hidden(marker)) {
        return refuse_stand(refusal, view, stand, "is not a Ghost in view");
    }
    if (!is_out_of_sight_in_cover(view, stand, refusal)) {
        return false;
    }
    return ghost_has_room(view, stand) ||
           refuse_stand(refusal, view, stand, "has no room to hide all its stands here");
}

static void preview_hiding(Viewpoint view, const Plan *plan, json_t *answer) {
    wire_set_format(answer, "text", "%s goes into hiding. The enemy keeps a mark where it was.",
                    name_of_stand(view.army, plan->stand).text);
}

static void offer_hiding(Viewpoint view, int stand, json_t *answer) {
    (void)view;
    verb_option(answer, "hide", stand, "Go into hiding",
                "The marker leaves the table, and what is under it lies hidden here.");
}

const Verb VERB_HIDE = {"hide",          IN_STAGE(STAGE_ACT),       .needs = ARG_PIECE,   .is_action = true,
                        .may = may_hide, .preview = preview_hiding, .offer = offer_hiding};

// 7.5: only a revealed stand holds or contests ground.
static bool may_reveal(Viewpoint view, int stand, Refusal *refusal) {
    const Stand *piece = &view.army->stands[stand];
    if (stand_is_dummy(piece)) {
        return refuse_stand(refusal, view, stand, "has nothing to show");
    }
    return stand_is_hidden(piece) || piece->base.troop == GHOST ||
           refuse_stand(refusal, view, stand, "is in view already");
}

static void preview_reveal(Viewpoint view, const Plan *plan, json_t *answer) {
    wire_set_format(answer, "text", "%s is shown to %s. This costs no action.",
                    name_of_stand(view.army, plan->stand).text,
                    ground_is_blind(view.board->ground) ? "any enemy who has sight of it" : "the enemy");
}

static void offer_reveal(Viewpoint view, int stand, json_t *answer) {
    (void)view;
    verb_option(answer, "reveal", stand, "Come out of hiding",
                "Only a stand in view holds or contests an objective.");
}

const Verb VERB_REVEAL = {"reveal",          IN_STAGE(STAGE_ACT),       .needs = ARG_PIECE,
                          .may = may_reveal, .preview = preview_reveal, .offer = offer_reveal};
