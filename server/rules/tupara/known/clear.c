// Engineers against minefields, wire and the lines that can be breached (docs/rules/support.md).
#include "protocol/wire.h"
#include "server/rules/tupara/known/manoeuvre.h"
#include "server/rules/tupara/known/obstacles.h"
#include "server/rules/tupara/known/works.h"

static const Works *nearest_obstacle(const Board *board, Seat side, Point at) {
    const Shown *enemy = &board->shown[seat_opponent(side)];
    const Works *nearest = NULL;
    for (const SeenWorks *seen = enemy->works; seen < enemy->works + enemy->works_count; seen++) {
        const Works *works = &seen->works;
        if (works_are_obstacle(works->type) && obstacle_is_at_hand(board->rules, works, at) &&
            (nearest == NULL ||
             point_distance_squared(works->at, at) < point_distance_squared(nearest->at, at))) {
            nearest = works;
        }
    }
    return nearest;
}

static int line_at_hand(const Board *board, Point at) {
    int reach = base_reach(board->rules);
    FeatureSet near = ground_near(board->ground, (Segment){at, at}, reach);
    FOR_FEATURES (i, &near) {
        const Feature *line = &board->ground->terrain.features[i];
        if (line->rules.is_breachable && !features_hold(&board->breached, i) &&
            shape_edge_within(&line->shape, at, reach)) {
            return i;
        }
    }
    return NONE;
}

Clearance clearance_at(const Board *board, Seat side, Point at) {
    const Works *obstacle = nearest_obstacle(board, side, at);
    return (Clearance){obstacle, obstacle == NULL ? line_at_hand(board, at) : NONE};
}

Phrase clearance_title(const Board *board, Clearance clearance) {
    return clearance.obstacle != NULL ? phrase("the %s", WORKS_WORDS[clearance.obstacle->type])
                                      : name_of_feature(board, clearance.feature);
}

static Clearance clearance_for(Viewpoint view, int stand) {
    return clearance_at(view.board, view.side, view.army->stands[stand].base.at);
}

static bool may_clear(Viewpoint view, int stand, Refusal *refusal) {
    const Stand *engineer = &view.army->stands[stand];
    if (!type_of(view.board->rules, &engineer->base)->engineer) {
        return refuse_stand(refusal, view, stand, "cannot clear an obstacle: that takes engineers");
    }
    if (engineer->base.state != READY) {
        return refuse_stand(refusal, view, stand, "must rally before it clears anything");
    }
    Clearance clearance = clearance_for(view, stand);
    if (clearance.obstacle == NULL && clearance.feature == NONE) {
        return refuse_stand(refusal, view, stand, "is not touching anything that it could clear");
    }
    return engineer->moves == 0 ||
           refuse_stand(refusal, view, stand, "has moved, and cannot clear until your next initiative");
}

static bool plan_clearing(Viewpoint view, const Command *command, Plan *plan, Refusal *refusal) {
    (void)command;
    (void)refusal;
    const Base *base = &view.army->stands[plan->stand].base;
    plan->manoeuvre.gait = GAIT_CLEAR;
    plan->manoeuvre.legs[plan->manoeuvre.count++] =
        (Leg){plan->stand, {base->at, base->at}, .facing = base->facing};
    return true;
}

static void preview_clearing(Viewpoint view, const Plan *plan, json_t *answer) {
    int score = view.board->rules->obstacles.clear_on;
    wire_set_format(answer, "text", "%s clears %s on a throw of %d or more. Failure loses the initiative.",
                    name_of_stand(view.army, plan->stand).text,
                    clearance_title(view.board, clearance_for(view, plan->stand)).text, score);
    wire_odds(answer, "clear", "Cleared", chance_of_score(score));
    manoeuvre_preview(view, plan, answer);
}

static void offer_clearing(Viewpoint view, int stand, json_t *answer) {
    Phrase label = phrase("Clear %s", clearance_title(view.board, clearance_for(view, stand)).text);
    verb_option(answer, "clear", stand, label.text, "Take it off the table. The enemy may fire at the work.");
}

const Verb VERB_CLEAR = {
    "clear",          IN_STAGE(STAGE_ACT),   .needs = ARG_PIECE,          .is_action = true,
    .may = may_clear, .plan = plan_clearing, .preview = preview_clearing, .offer = offer_clearing};
