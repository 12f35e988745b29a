#include "server/rules/tupara/secret/initiative.h"

#include "server/rules/tupara/known/queue.h"
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/report.h"

static void reload(Army *army, Shown *shown) {
    army->actions = 0;
    army->queued = 0;
    army->searched = (FeatureSet){{0}};
    for (int i = 0; i < army->stand_count; i++) {
        army->stands[i].no_fire = false;
        army->stands[i].fired = false;
        army->stands[i].moves = 0;
    }
    for (int i = 0; i < UNITS_MAX; i++) {
        army->units[i].fired = false;
    }
    for (int i = 0; i < shown->stand_count; i++) {
        shown->stands[i].no_fire = false;
    }
}

static void begin(const Play *play, Seat side, Cause cause) {
    Board *board = play->board;
    board->stage = STAGE_ACT;
    board->phasing = side;
    board->initiatives++;
    for (Seat seat = 0; seat < SIDES; seat++) {
        reload(&play->armies[seat], &board->shown[seat]);
    }
    report_aloud(play, &(Event){cause == CAUSE_UNTOLD ? EVENT_BATTLE_BEGINS : EVENT_INITIATIVE,
                                subject_side(side), .cause = cause});
    reserves_bring_on(play, side);
    disclose_encounters(play);
}

void initiative_open(const Play *play) {
    for (Seat side = 0; side < SIDES; side++) {
        play->board->shown[side].deployed = true;
        disclose_deployment(play, side);
    }
    begin(play, play->board->ground->first, CAUSE_UNTOLD);
}

// 14.2
static void roll_for_clock(const Play *play) {
    Board *board = play->board;
    int die = dice_roll(play->dice, STREAM_PUBLIC);
    bool moves = die >= board->rules->clock_needs;
    if (moves) {
        board->time = int_min(board->time + board->rules->clock_minutes, board->ground->end_time);
    }
    report_aloud(play, &(Event){EVENT_CLOCK, .succeeded = moves, .faces = &die, .dice = 1});
}

void initiative_lose(const Play *play, Cause cause) {
    Board *board = play->board;
    disclose_changes(play);
    if (victory_by_losses(play)) {
        return;
    }
    if (board->phasing != board->ground->attacker) {
        if (victory_by_ground(play)) {
            return;
        }
        roll_for_clock(play);
        if (victory_by_time(play)) {
            return;
        }
    }
    begin(play, seat_opponent(board->phasing), cause);
}

void initiative_lose_unseen(const Play *play, Cause cause) {
    report_privately(
        play, &(Event){EVENT_INITIATIVE_LOST_UNSEEN, subject_side(play->board->phasing), .cause = cause});
    initiative_lose(play, CAUSE_GIVEN_UP);
}

void initiative_tidy_up(const Play *play) {
    disclose_changes(play);
    Seat phasing = play->board->phasing;
    if (play->board->stage == STAGE_ACT && !victory_by_losses(play)) {
        queue_trim(play->board, &play->armies[phasing], phasing);
    }
}
