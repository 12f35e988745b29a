// Recon by fire (7.4; the variant's rule 9).
#include "server/rules/tupara/known/ghosts.h"
#include "server/rules/tupara/known/volley.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/initiative.h"

#include <math.h>

static bool may_recon(Viewpoint view, int stand, Refusal *refusal) {
    return firer_is_loaded(view, stand, refusal) &&
           (view.army->stands[stand].base.troop != MORTAR ||
            refuse_stand(refusal, view, stand, "cannot recon by fire"));
}

static bool can_sweep(Viewpoint view, const Plan *plan, int stand, Refusal *refusal) {
    if (!bases_near(view.board->rules, view.army->stands[stand].base.at,
                    view.army->stands[plan->stand].base.at)) {
        return refuse_stand(refusal, view, stand, "is not within a base width of its leader");
    }
    return stand_aim_at(view, stand, plan->feature) != NULL ||
           refuse_stand(refusal, view, stand, "has no line of fire to that feature");
}

static bool plan_recon(Viewpoint view, Field command, Plan *plan) {
    plan->feature = read_feature(view.board, field_at(command, "feature"));
    Called called = called_read(view, command, plan->stand);
    if (refused(command.refusal)) {
        return false;
    }
    if (!view.board->ground->features[plan->feature].conceals) {
        return refuse(command.refusal, "illegal", "Nobody can hide in %s.",
                      name_of_feature(view.board, plan->feature).text);
    }
    volley_sift(view, &called, may_recon, NULL, command.refusal);
    for (int i = called.party.count - 1; i >= 0; i--) {
        Refusal why = {0};
        if (!can_sweep(view, plan, called.party.stands[i], &why)) {
            called_drop(&called, i, &why, command.refusal);
        }
    }
    plan->party = called.party;
    return true;
}

static double chance_of_best_die(int score, int dice) {
    return 1 - pow(1 - chance_of_score(score), dice);
}

static void preview_recon(Viewpoint view, const Plan *plan, json_t *answer) {
    const Table *rules = view.board->rules;
    int count = plan->party.count;
    wire_set_format(answer, "text", "%d %s into %s, to find anybody hiding there.", count,
                    count == 1 ? "stand fires" : "stands fire",
                    name_of_feature(view.board, plan->feature).text);
    Phrase stakes =
        phrase("Unless it finds somebody or throws a %d, you lose the initiative.", rules->proves_empty_on);
    wire_append_text(answer, "lines", stakes.text);
    wire_odds(answer, "find_maori", "Finds any Māori",
              chance_of_best_die(rules->troops[MAORI].found_on, count));
    wire_odds(answer, "find_loose_order", "Finds any loose order",
              chance_of_best_die(rules->troops[LOOSE_ORDER].found_on, count));
    wire_odds(answer, "find_others", "Finds any others",
              chance_of_best_die(rules->troops[CLOSE_ORDER].found_on, count));
    int dice[PARTY_MAX] = {0};
    for (int i = 0; i < count; i++) {
        int stand = plan->party.stands[i];
        dice[i] = 1;
        wire_append_text(wire_object(answer, "facts"), "firers", handle_of_stand(stand).text);
        Segment line = {view.army->stands[stand].base.at, stand_aim_at(view, stand, plan->feature)->at};
        wire_set_segment(wire_mark(answer, "sight"), line);
    }
    double revealed = firers_reveal_chance(view, &plan->party, dice);
    if (revealed > 0) {
        wire_odds(answer, "revealed", "A firer is revealed", revealed);
    }
}

// The roll never says what it needed, since that depends on who is there.
static json_t *recon_event(const Umpire *umpire, const char *who, int feature, const int *faces, int count) {
    json_t *event = wire_event("recon", RULE_HIDING, "%s fires into %s.", who,
                               name_of_feature(umpire->board, feature).text);
    wire_set_text(event, "side", board_role(umpire->board, umpire->board->phasing));
    wire_set_point(event, "to", umpire->board->ground->features[feature].middle);
    wire_set_text(wire_object(event, "facts"), "feature", handle_of_feature(feature).text);
    wire_roll(event, "Recon by fire", faces, count, NULL);
    return event;
}

// Returns whether any firer is in view. If none is, the others are told nothing.
static bool tell_of_recon(const Umpire *umpire, Seat seat, const Plan *plan, const int *faces) {
    Phrase leader = name_of_stand(&umpire->armies[seat], plan->stand);
    events_tell(umpire->sink, seat,
                recon_event(umpire, leader.text, plan->feature, faces, plan->party.count));
    int seen_faces[PARTY_MAX] = {0};
    int count = 0;
    Seen first = {0};
    const Shown *shown = &umpire->board->shown[seat];
    for (int i = 0; i < shown->stand_count; i++) { // in the public order
        int place = party_place(&plan->party, army_numbered(&umpire->armies[seat], shown->stands[i].number));
        if (place != NONE) {
            first = count == 0 ? (Seen){seat, shown->stands[i].number} : first;
            seen_faces[count++] = faces[place];
        }
    }
    for (Seat viewer = 0; viewer < VIEWERS && count > 0; viewer = seating_next(BATTLE, viewer)) {
        if (viewer != seat) {
            Phrase name = name_of_seen(umpire_viewpoint(umpire, viewer), first);
            events_tell(umpire->sink, viewer,
                        recon_event(umpire, name.text, plan->feature, seen_faces, count));
        }
    }
    return count > 0;
}

static bool is_found(const Umpire *umpire, const Base *base, int feature, int best) {
    return best >= umpire->board->rules->troops[base->troop].found_on &&
           site_at(umpire->board->ground, base->at).feature == feature;
}

// Each hidden stand is tested against its own number. Works stay camouflaged (12.5).
static int flush_out(const Umpire *umpire, Seat enemy, int feature, int best) {
    Army *army = &umpire->armies[enemy];
    Choice found = {{false}};
    for (int i = 0; i < army->stand_count; i++) {
        found.chosen[i] =
            stand_is_present(&army->stands[i]) && is_found(umpire, &army->stands[i].base, feature, best);
    }
    int count = disclose_stands(umpire, enemy, &found, RULE_HIDING, "recon by fire has found it");
    const Shown *shown = &umpire->board->shown[enemy];
    for (int i = shown->stand_count - 1; i >= 0; i--) {
        if (shown->stands[i].base.troop == GHOST && is_found(umpire, &shown->stands[i].base, feature, best)) {
            ghost_resolve(umpire, enemy, army_numbered(army, shown->stands[i].number));
            count++;
        }
    }
    return count;
}

static void recon(const Umpire *umpire, Seat seat, const Plan *plan) {
    int faces[PARTY_MAX] = {0};
    int best = 0;
    firers_spend_volley(umpire, seat, &plan->party);
    for (int i = 0; i < plan->party.count; i++) {
        firer_throw(umpire, seat, plan->party.stands[i], &faces[i], 1);
        firer_discharge(umpire, seat, plan->party.stands[i], &faces[i], 1);
        best = int_max(best, faces[i]);
    }
    bool seen = tell_of_recon(umpire, seat, plan, faces);
    firers_leave_smoke(umpire, seat, &plan->party);
    int found = flush_out(umpire, seat_opponent(seat), plan->feature, best);
    bool swept = best >= umpire->board->rules->proves_empty_on;
    if (swept) {
        features_add(&umpire->armies[seat].cleared, plan->feature);
        Phrase name = name_of_feature(umpire->board, plan->feature);
        report_privately(
            umpire, seat,
            wire_event("note", RULE_HIDING, "Nobody %sis hiding in %s.", found ? "else " : "", name.text));
    }
    disclose_encounters(umpire);
    if (found == 0 && !swept) {
        (seen ? initiative_lose : initiative_lose_unseen)(umpire, "recon by fire found nothing");
    }
}

static void offer_recon(Viewpoint view, int stand, json_t *answer) {
    const Ground *ground = view.board->ground;
    Ranks friends = army_ranks(view.army);
    Firer firer = firer_of(view.board, view.army, &friends, &view.army->stands[stand].base);
    json_t *input = NULL;
    for (int i = 0; i < ground->feature_count; i++) {
        if (!ground->features[i].conceals || firer_aim_at(&firer, &ground->features[i]) == NULL) {
            continue;
        }
        if (input == NULL) {
            const char *hint = "Fire into a feature, with any of the unit who are near, to find hidden men.";
            json_t *option = verb_unit_option(answer, "recon", stand, "Recon by fire", hint);
            input = wire_input(option, "terrain", "feature", "Pick the feature to fire into.");
        }
        wire_append_text(input, "among", handle_of_feature(i).text);
    }
}

const Verb VERB_RECON = {"recon",          IN_STAGE(STAGE_ACT), .is_action = true,
                         .may = may_recon, .plan = plan_recon,  .preview = preview_recon,
                         .resolve = recon, .offer = offer_recon};
