// Guns against palisades (11.2).
#include "server/rules/tupara/known/volley.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/initiative.h"

static bool may_bombard(Viewpoint view, int stand, Refusal *refusal) {
    if (!troop_is_gun(view.army->stands[stand].base.troop)) {
        return refuse_stand(refusal, view, stand, "cannot breach a palisade: that takes a gun");
    }
    return firer_is_loaded(view, stand, refusal);
}

static bool is_standing_palisade(const Board *board, int feature) {
    return board->ground->features[feature].kind == PALISADE && !features_hold(&board->breached, feature);
}

static bool plan_bombardment(Viewpoint view, Field command, Plan *plan) {
    plan->feature = read_feature(view.board, field_at(command, "feature"));
    if (plan->feature == NONE || !is_standing_palisade(view.board, plan->feature)) {
        return refuse(command.refusal, "illegal", "Only a palisade that still stands can be breached.");
    }
    const Site *aim = stand_aim_at(view, plan->stand, plan->feature);
    if (aim == NULL) {
        return refuse_stand(command.refusal, view, plan->stand, "has no line of fire to that palisade");
    }
    plan->asked = aim->at;
    plan->party = (Party){{plan->stand}, 1};
    return true;
}

static void preview_bombardment(Viewpoint view, const Plan *plan, json_t *answer) {
    const Table *rules = view.board->rules;
    const Base *gun = &view.army->stands[plan->stand].base;
    int dice = rules->troops[gun->troop].dice;
    wire_set_format(answer, "text",
                    "%s fires %d dice at %s, and needs %d hits. Failure loses the initiative.",
                    name_of_stand(view.army, plan->stand).text, dice,
                    name_of_feature(view.board, plan->feature).text, rules->fire.breach);
    double chance = 0;
    for (int hits = rules->fire.breach; hits <= dice; hits++) {
        chance += dice_chance(dice, hits, chance_of_score(rules->fire.hit_on));
    }
    wire_odds(answer, "breach", "Breach", chance);
    wire_set_segment(wire_mark(answer, "sight"), (Segment){gun->at, plan->asked});
}

static void tell_of_bombardment(const Umpire *umpire, Seat seat, const Plan *plan, const char *does,
                                json_t *detail) {
    if (!stand_is_hidden(umpire_stand(umpire, seat, plan->stand))) {
        report_to_all(umpire, (Report){"shot", RULE_GUNS, seen_stand(umpire, seat, plan->stand), does,
                                       .detail = detail});
        return;
    }
    json_object_update_new(report_to_owner(umpire, seat, plan->stand, "shot", RULE_GUNS, does), detail);
    FOR_VIEWERS (viewer, BATTLE) {
        if (viewer != seat) {
            events_tell(umpire->sink, viewer, wire_event("shot", RULE_GUNS, "A hidden gun %s.", does));
        }
    }
}

static void bombard(const Umpire *umpire, Seat seat, const Plan *plan) {
    const Table *rules = umpire->board->rules;
    const Base *gun = &umpire_stand(umpire, seat, plan->stand)->base;
    int dice = rules->troops[gun->troop].dice;
    int faces[DICE_MAX];
    firers_spend_volley(umpire, seat, &plan->party);
    firer_throw(umpire, seat, plan->stand, faces, dice);
    firer_discharge(umpire, seat, plan->stand, faces, dice);
    bool breached = dice_count(faces, dice, rules->fire.hit_on, 6) >= rules->fire.breach;

    json_t *detail = report_path((Segment){gun->at, plan->asked});
    wire_roll(detail, "Bombardment", faces, dice,
              phrase("%d dice of %d or more", rules->fire.breach, rules->fire.hit_on).text);
    Phrase does = phrase("%s %s", breached ? "breaches" : "fails to breach",
                         name_of_feature(umpire->board, plan->feature).text);
    tell_of_bombardment(umpire, seat, plan, does.text, detail);
    firers_leave_smoke(umpire, seat, &plan->party);
    if (breached) {
        features_add(&umpire->board->breached, plan->feature);
    }
    disclose_encounters(umpire);
    if (!breached) {
        initiative_lose(umpire, "the palisade stood");
    }
}

static void offer_bombardment(Viewpoint view, int stand, json_t *answer) {
    json_t *input = NULL;
    for (int i = 0; i < view.board->ground->feature_count; i++) {
        if (!is_standing_palisade(view.board, i) || stand_aim_at(view, stand, i) == NULL) {
            continue;
        }
        if (input == NULL) {
            json_t *option = verb_option(answer, "bombard", stand, "Bombard a palisade", NULL);
            input = wire_input(option, "terrain", "feature", "Pick the palisade to fire at.");
        }
        wire_append_text(input, "among", handle_of_feature(i).text);
    }
}

const Verb VERB_BOMBARD = {"bombard",          IN_STAGE(STAGE_ACT),       .is_action = true,
                           .may = may_bombard, .plan = plan_bombardment,  .preview = preview_bombardment,
                           .resolve = bombard, .offer = offer_bombardment};
