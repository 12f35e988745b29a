// How the game ends (14.3).
#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/secret/initiative.h"
#include "server/rules/tupara/secret/phantoms.h"
#include "server/rules/tupara/secret/report.h"

static bool finish(const Play *play, Seat winner, Ending ending) {
    Board *board = play->board;
    board->stage = STAGE_OVER;
    board->winner = winner;
    board->ending = ending;
    report_aloud(play, &(Event){.kind = EVENT_END});
    return true;
}

bool victory_by_losses(const Play *play) {
    Progress progress = progress_in_truth(play->board, play->armies);
    bool at_limit[SIDES];
    bool beaten[SIDES];
    for (Seat side = 0; side < SIDES; side++) {
        at_limit[side] =
            progress.limits[side] > 0 && play->board->shown[side].losses >= progress.limits[side];
        beaten[side] = at_limit[side] || army_fighting_stands(&play->armies[side]) == 0;
    }
    if (beaten[0] == beaten[1]) {
        return beaten[0] && finish(play, NONE, END_LOSSES);
    }
    Seat loser = beaten[0] ? 0 : 1;
    return finish(play, seat_opponent(loser), at_limit[loser] ? END_LOSSES : END_WIPED_OUT);
}

bool victory_by_ground(const Play *play) {
    const Ground *ground = play->board->ground;
    phantoms_yield_ground(play);
    Progress progress = progress_in_truth(play->board, play->armies);
    return progress_takes_ground(ground, &progress) && finish(play, ground->attacker, END_OBJECTIVE);
}

bool victory_by_time(const Play *play) {
    const Ground *ground = play->board->ground;
    return play->board->time >= ground->end_time && finish(play, ground->wins_at_time, END_TIME);
}
