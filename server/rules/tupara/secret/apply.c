#include "server/rules/tupara/secret/apply.h"

#include "server/rules/tupara/secret/initiative.h"
#include "server/rules/tupara/secret/report.h"

static void apply_go_prone(const Play *play, Seat seat, const Plan *plan) {
    Stand *stand = play_stand(play, seat, plan->stand);
    stand->base.prone = true;
    if (!stand_is_hidden(stand)) {
        report_stand(play, EVENT_PRONE, seat, plan->stand);
    }
}

// Section 8. The die is private: beside the result, it could give away a hidden commander.
static void apply_rally(const Play *play, Seat seat, const Plan *plan) {
    Rally rally = rally_of(play_viewpoint(play, seat), plan->stand);
    int die = dice_roll(play->dice, stream_of(seat));
    bool rallies = die >= rally_throw_needed(play->board->rules, rally);
    Subject stand = subject_stand(play, seat, plan->stand);
    report_privately(play, &(Event){EVENT_RALLY_ROLL, stand, .faces = &die, .dice = 1, .rally = &rally});
    report(play, &(Event){EVENT_RALLY, stand, .succeeded = rallies});
    if (rallies) {
        play_stand(play, seat, plan->stand)->base.state = READY;
    } else {
        initiative_lose(play, CAUSE_NO_RALLY);
    }
}

static void apply_promote(const Play *play, Seat seat, const Plan *plan) {
    Stand *heir = play_stand(play, seat, plan->stand);
    heir->base.command = true;
    heir->base.melee_bonus = play->board->rules->promoted_bonus;
    heir->rally_bonus = play->board->rules->promoted_bonus;
    report_stand(play, EVENT_PROMOTION, seat, plan->stand);
}

static void apply_order(const Play *play, Seat seat, const Plan *plan) {
    for (int i = 0; i < plan->party.count; i++) {
        play_stand(play, seat, plan->party.stands[i])->order = plan->order;
    }
}

static void apply_queue(const Play *play, Seat seat, const Plan *plan) {
    Army *army = &play->armies[seat];
    army->queue[army->queued++] = (QueuedMove){plan->party, plan->asked};
}

static void apply_unqueue(const Play *play, Seat seat, const Plan *plan) {
    (void)plan;
    play->armies[seat].queued--;
}

static void apply_pass(const Play *play, Seat seat, const Plan *plan) {
    (void)seat;
    (void)plan;
    initiative_lose(play, CAUSE_GIVEN_UP);
}

static const struct {
    const Verb *verb;
    Apply *apply;
} EFFECTS_OF_VERBS[] = {
    {&VERB_MOVE, apply_manoeuvre},
    {&VERB_RETREAT, apply_manoeuvre},
    {&VERB_PIVOT, apply_manoeuvre},
    {&VERB_STAND_UP, apply_manoeuvre},
    {&VERB_ASSAULT, apply_manoeuvre},
    {&VERB_REACT, apply_reaction},
    {&VERB_HOLD_FIRE, apply_reaction},
    {&VERB_BY_ORDERS, apply_reaction},
    {&VERB_FIRE, apply_fire},
    {&VERB_RECON, apply_recon},
    {&VERB_BOMBARD, apply_bombard},
    {&VERB_SEARCH, apply_search},
    {&VERB_RALLY, apply_rally},
    {&VERB_PROMOTE, apply_promote},
    {&VERB_GO_PRONE, apply_go_prone},
    {&VERB_PASS, apply_pass},
    {&VERB_ORDER, apply_order},
    {&VERB_FIGHT, apply_fight},
    {&VERB_PAIR, apply_pair},
    {&VERB_SNEAK, apply_sneak},
    {&VERB_HIDE, apply_hide},
    {&VERB_REVEAL, apply_reveal},
    {&VERB_QUEUE, apply_queue},
    {&VERB_UNQUEUE, apply_unqueue},
    {&VERB_RUN_QUEUE, apply_run_queue},
    {&VERB_PLACE, apply_place},
    {&VERB_BUY, apply_buy},
    {&VERB_SELL, apply_sell},
    {&VERB_AUTO_DEPLOY, apply_auto_deploy},
    {&VERB_READY, apply_ready},
};

void battle_apply(const Play *play, Seat seat, const Plan *plan) {
    int row = 0;
    while (EFFECTS_OF_VERBS[row].verb != plan->verb) {
        row++;
    }
    play->armies[seat].actions += plan->verb->is_action;
    EFFECTS_OF_VERBS[row].apply(play, seat, plan);
    initiative_tidy_up(play);
}

void battle_time_out(const Play *play) {
    static const Verb *const SAFE[STAGE_OVER] = {[STAGE_DEPLOY] = &VERB_READY,
                                                 [STAGE_ACT] = &VERB_PASS,
                                                 [STAGE_REACT] = &VERB_BY_ORDERS,
                                                 [STAGE_ASSAULT] = &VERB_FIGHT,
                                                 [STAGE_PAIR] = &VERB_PAIR};
    const Board *board = play->board;
    if (board->passage.seconds > 0) {
        reaction_end_pause(play);
        initiative_tidy_up(play);
        return;
    }
    bool asked[SIDES] = {seat_is_asked(board, 0), seat_is_asked(board, 1)};
    for (Seat seat = 0; seat < SIDES; seat++) {
        Command command = command_of(asked[seat] ? SAFE[board->stage] : NULL, NONE);
        Plan plan;
        if (asked[seat] && command_check(play_viewpoint(play, seat), &command, &plan, UNHEARD)) {
            battle_apply(play, seat, &plan);
        }
    }
}
