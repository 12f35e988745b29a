// Showing oneself (7.5). Only a revealed stand holds or contests ground.
#include "server/rules/tupara/known/ghosts.h"
#include "server/rules/tupara/known/verb.h"
#include "server/rules/tupara/secret/disclose.h"

static bool may_reveal(Viewpoint view, int stand, Refusal *refusal) {
    const Stand *piece = &view.army->stands[stand];
    if (stand_is_dummy(piece)) {
        return refuse_stand(refusal, view, stand, "has nothing to show");
    }
    return stand_is_hidden(piece) || piece->base.troop == GHOST ||
           refuse_stand(refusal, view, stand, "is in view already");
}

static void preview_reveal(Viewpoint view, const Plan *plan, json_t *answer) {
    wire_set_format(answer, "text", "%s is shown to the enemy. This costs no action.",
                    name_of_stand(view.army, plan->stand).text);
}

static void reveal(const Umpire *umpire, Seat seat, const Plan *plan) {
    if (umpire_stand(umpire, seat, plan->stand)->base.troop == GHOST) {
        ghost_resolve(umpire, seat, plan->stand);
    } else {
        disclose_stand(umpire, seat, plan->stand, RULE_HIDING, "it shows itself");
    }
    disclose_encounters(umpire);
}

static void offer_reveal(Viewpoint view, int stand, json_t *answer) {
    (void)view;
    verb_option(answer, "reveal", stand, "Come out of hiding",
                "Only a stand in view holds or contests an objective.");
}

const Verb VERB_REVEAL = {"reveal",          IN_STAGE(STAGE_ACT),
                          .may = may_reveal, .preview = preview_reveal,
                          .resolve = reveal, .offer = offer_reveal};
