#include "server/rules/tupara/secret/victory.h"

#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/phantoms.h"
#include "server/rules/tupara/secret/report.h"

void standings_in_truth(const Battle *battle, Standings *standings) {
    standings_by(&battle->board, (const Army *[]){&battle->armies[0], &battle->armies[1]}, &battle->held,
                 NULL, standings);
}

void victory_draw_lots(const Play *play) {
    const Ground *ground = play->board->ground;
    for (Seat side = 0; side < SIDES; side++) {
        Army *army = &play->armies[side];
        army->lot = terms_draw_lot(&ground->terms, army_secret_terms(army), side, play->dice,
                                   stream_of(ground_seat(ground, side, 0)));
    }
}

// A campaign's secrets outlast its battles.
void victory_disclose_terms(Battle *battle) {
    Board *board = &battle->board;
    for (Seat side = 0; side < SIDES && board->stage == STAGE_OVER && !board->ground->in_campaign; side++) {
        board->secrets[side] = army_secret_terms(&battle->armies[side]);
    }
}

static bool judge(const Play *play, Sides settled, bool time_is_up) {
    Standings standings;
    standings_in_truth(play_battle(play), &standings);
    if (!terms_judge(&standings, settled, time_is_up, &play->board->result)) {
        return false;
    }
    play->board->stage = STAGE_OVER;
    victory_disclose_terms(play_battle(play));
    report_aloud(play, &(Event){.kind = EVENT_END});
    return true;
}

// A side's ground is judged when the enemy has had his chance to take it back.
static Sides settled_side(const Play *play) {
    return seats_only(seat_opponent(play->board->phasing));
}

bool victory_at_once(const Play *play) {
    return judge(play, 0, false);
}

bool victory_by_ground(const Play *play) {
    phantoms_yield_ground(play);
    return judge(play, settled_side(play), false);
}

bool victory_by_time(const Play *play) {
    return judge(play, settled_side(play), play->board->time >= play->board->ground->end_time);
}

static void note_ground(const Play *play, Seat viewer, TermsMemory *held) {
    Standings standings;
    standings_of(play_knowledge(play, viewer), NULL, &standings);
    standings_remember(&standings, settled_side(play), held);
}

void victory_note_ground(const Play *play) {
    Battle *battle = play_battle(play);
    const Ground *ground = play->board->ground;
    Standings standings;
    standings_in_truth(battle, &standings);
    if (!standings_remember(&standings, settled_side(play), &battle->held)) {
        return;
    }
    for (int observer = 0; observer < ground_observer_count(ground); observer++) {
        Seat seat = seats_first(ground_observer_seats(ground, observer));
        note_ground(play, seat, &play_findings(play, seat)->held);
    }
    if (!ground_is_blind(ground)) {
        note_ground(play, SPECTATORS, &play->board->held);
    }
}

// 14.5. Nobody slips off the table from hiding.
void apply_exit(const Play *play, Seat side, const Plan *plan) {
    Choice leavers = {{false}};
    for (int i = 0; i < plan->party.count; i++) {
        leavers.chosen[plan->party.stands[i]] = true;
    }
    disclose_stands(play, side, &leavers, CAUSE_MOVED);
    disclose_changes(play);
    for (int stand; (stand = choice_take_first(&play->armies[side], &leavers)) != NONE;) {
        report_stand(play, EVENT_EXIT, side, stand);
        disclose_departure(play, side, stand, EXITED);
    }
}
