// Secret deployment (14.1), carried out.
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/initiative.h"
#include "server/rules/tupara/secret/report.h"

enum { SEED_BITS = 30 }; // in each of two draws

void apply_place(const Play *play, Seat seat, const Plan *plan) {
    Army *army = &play->armies[seat];
    army->arranged = true;
    if (plan->works != NONE) {
        army->works[plan->works].works.at = plan->asked;
        army->works[plan->works].works.facing = plan->facing;
    }
    for (int i = 0; i < plan->party.count; i++) {
        deploy_set_stand(play->board, army, plan->party.stands[i], plan->places[i], plan->facing);
    }
}

void apply_buy(const Play *play, Seat seat, const Plan *plan) {
    Army *army = &play->armies[seat];
    int index = deploy_buy(play->board, army, seat, plan->item);
    army->arranged = true;
    if (item_is_works(plan->item)) {
        army->works[index].works.at = plan->asked;
    } else {
        deploy_set_stand(play->board, army, index, plan->asked, plan->facing);
    }
}

void apply_sell(const Play *play, Seat seat, const Plan *plan) {
    deploy_refund(play->board->rules, &play->armies[seat], plan->item,
                  plan->works != NONE ? plan->works : plan->stand);
}

// Seeded from the side's own dice, so that nobody else can work out where things were put.
static Rng deploy_chance(Dice *dice, Seat seat) {
    uint64_t high = (uint64_t)dice_pick(dice, stream_of(seat), 1 << SEED_BITS);
    return rng_seeded(high << SEED_BITS | (uint64_t)dice_pick(dice, stream_of(seat), 1 << SEED_BITS));
}

void apply_auto_deploy(const Play *play, Seat seat, const Plan *plan) {
    (void)plan;
    Rng rng = deploy_chance(play->dice, seat);
    Misfit misfit;
    if (!deploy_for(play->board, &play->armies[seat], seat, &rng, DEPLOY_AND_SPEND, &misfit)) {
        report_privately(play, &(Event){EVENT_NO_ROOM, subject_side(seat), .misfit = &misfit});
    }
}

void apply_ready(const Play *play, Seat seat, const Plan *plan) {
    (void)plan;
    play->board->shown[seat].deployed = true;
    report_aloud(play, &(Event){EVENT_READY, .piece = subject_side(seat)});
    if (play->board->shown[seat_opponent(seat)].deployed) {
        initiative_open(play);
    }
}

void battle_start(const Play *play) {
    bool quick = play->board->rules->options.quick_start;
    play->board->stage = STAGE_DEPLOY;
    for (Seat seat = 0; seat < SIDES; seat++) {
        Rng rng = deploy_chance(play->dice, seat);
        deploy_for(play->board, &play->armies[seat], seat, &rng, quick ? DEPLOY_AND_SPEND : DEPLOY_WELL,
                   &(Misfit){0});
    }
    if (quick) {
        initiative_open(play);
    }
}
