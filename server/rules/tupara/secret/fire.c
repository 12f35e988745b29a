// Fire in one's own initiative: at a stand (section 5), at a palisade (11.2) and for recon (7.4).
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/initiative.h"
#include "server/rules/tupara/secret/report.h"
#include "server/rules/tupara/secret/volley.h"

void apply_fire(const Play *play, Seat seat, const Plan *plan) {
    Viewpoint view = play_viewpoint(play, seat);
    Volley volley = fire_volley(view, plan);
    firers_spend_volley(play, seat, &plan->party);
    Thrown thrown = volley_throw(play, &volley);
    volley_land(play, &thrown);
    disclose_encounters(play);
    if (thrown.effect < EFFECT_SUPPRESS && !fire_keeps_initiative(view, plan)) {
        initiative_lose(play, thrown.effect == EFFECT_MISS ? CAUSE_MISSED : CAUSE_ONLY_PINNED);
    }
}

static void report_to_others(const Play *play, Seat seat, const Event *event) {
    report_to(play, seat_opponent(seat), event);
    report_to(play, SPECTATORS, event);
}

void apply_bombard(const Play *play, Seat seat, const Plan *plan) {
    const Table *rules = play->board->rules;
    const Stand *gun = play_stand(play, seat, plan->stand);
    int dice = rules->troops[gun->base.troop].dice;
    int faces[DICE_MAX];
    firers_spend_volley(play, seat, &plan->party);
    firer_throw(play, seat, plan->stand, faces, dice);
    firer_discharge(play, seat, plan->stand, faces, dice);

    bool breached = dice_count(faces, dice, rules->fire.hit_on, 6) >= rules->fire.breach;
    report(play, &(Event){EVENT_BOMBARDMENT, subject_stand(play, seat, plan->stand), .succeeded = breached,
                          .feature = plan->feature, .path = {gun->base.at, plan->asked}, .faces = faces,
                          .dice = dice});
    if (stand_is_hidden(gun)) {
        report_to_others(play, seat,
                         &(Event){EVENT_HIDDEN_BOMBARDMENT, .succeeded = breached, .feature = plan->feature});
    }
    firers_leave_smoke(play, seat, &plan->party);
    if (breached) {
        features_add(&play->board->breached, plan->feature);
    }
    disclose_encounters(play);
    if (!breached) {
        initiative_lose(play, CAUSE_NO_BREACH);
    }
}

// Returns whether any firer is in view. If none is, the others are told nothing.
static bool report_recon(const Play *play, Seat seat, const Plan *plan, const int *faces) {
    report_to(play, seat,
              &(Event){EVENT_RECON, subject_stand(play, seat, plan->stand), .feature = plan->feature,
                       .faces = faces, .dice = plan->party.count});
    int places[PARTY_MAX];
    int seen_faces[PARTY_MAX];
    int count = firers_in_view(play, seat, &plan->party, places);
    for (int i = 0; i < count; i++) {
        seen_faces[i] = faces[places[i]];
    }
    if (count > 0) {
        Subject first = subject_stand(play, seat, plan->party.stands[places[0]]);
        report_to_others(
            play, seat,
            &(Event){EVENT_RECON, first, .feature = plan->feature, .faces = seen_faces, .dice = count});
    }
    return count > 0;
}

static bool is_found(const Play *play, const Base *base, int feature, int best) {
    return best >= play->board->rules->troops[base->troop].found_on &&
           site_at(play->board->ground, base->at).feature == feature;
}

// Each hidden stand is tested against its own number. Works stay camouflaged (12.5).
static int flush_out(const Play *play, Seat enemy, int feature, int best) {
    Army *army = &play->armies[enemy];
    Choice found = {{false}};
    for (int i = 0; i < army->stand_count; i++) {
        found.chosen[i] =
            stand_is_present(&army->stands[i]) && is_found(play, &army->stands[i].base, feature, best);
    }
    int count = disclose_stands(play, enemy, &found, CAUSE_RECON);
    const Shown *shown = &play->board->shown[enemy];
    for (int i = shown->stand_count - 1; i >= 0; i--) {
        if (shown->stands[i].base.troop == GHOST && is_found(play, &shown->stands[i].base, feature, best)) {
            ghost_resolve(play, enemy, army_numbered(army, shown->stands[i].number));
            count++;
        }
    }
    return count;
}

void apply_recon(const Play *play, Seat seat, const Plan *plan) {
    int faces[PARTY_MAX] = {0};
    int best = 0;
    firers_spend_volley(play, seat, &plan->party);
    for (int i = 0; i < plan->party.count; i++) {
        firer_throw(play, seat, plan->party.stands[i], &faces[i], 1);
        firer_discharge(play, seat, plan->party.stands[i], &faces[i], 1);
        best = int_max(best, faces[i]);
    }
    bool seen = report_recon(play, seat, plan, faces);
    firers_leave_smoke(play, seat, &plan->party);

    int found = flush_out(play, seat_opponent(seat), plan->feature, best);
    bool swept = best >= play->board->rules->proves_empty_on;
    if (swept) {
        features_add(&play->armies[seat].cleared, plan->feature);
        report_privately(play, &(Event){EVENT_SWEPT, subject_side(seat), .succeeded = found > 0,
                                        .feature = plan->feature});
    }
    disclose_encounters(play);
    if (found == 0 && !swept) {
        (seen ? initiative_lose : initiative_lose_unseen)(play, CAUSE_FOUND_NOTHING);
    }
}
