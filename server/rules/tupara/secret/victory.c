// How the game ends (14.3).
#include "server/rules/tupara/secret/initiative.h"

#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/secret/phantoms.h"
#include "server/rules/tupara/secret/report.h"

Phrase victory_text(const Board *board) {
    if (board->winner == NONE) {
        return phrase("A draw: %s.", board->ending == END_TIME ? "time has run out" : "both sides are spent");
    }
    static const char *const REASONS[] = {
        [END_OBJECTIVE] = "the ground is taken and held",
        [END_LOSSES] = "the other side has lost too many stands",
        [END_WIPED_OUT] = "the other side has no fighting stand left",
        [END_TIME] = "time has run out",
    };
    return phrase("Victory to %s: %s.", board_side_name(board, board->winner), REASONS[board->ending]);
}

static bool finish(const Umpire *umpire, Seat winner, Ending ending) {
    Board *board = umpire->board;
    board->stage = STAGE_OVER;
    board->winner = winner;
    board->ending = ending;
    events_announce(umpire->sink, wire_event("end", RULE_SCENARIO, "%s", victory_text(board).text));
    return true;
}

bool victory_by_losses(const Umpire *umpire) {
    Progress progress = progress_in_truth(umpire->board, umpire->armies);
    bool at_limit[SIDES];
    bool beaten[SIDES];
    for (Seat side = 0; side < SIDES; side++) {
        at_limit[side] =
            progress.limits[side] > 0 && umpire->board->shown[side].losses >= progress.limits[side];
        beaten[side] = at_limit[side] || army_fighting_stands(&umpire->armies[side]) == 0;
    }
    if (beaten[0] == beaten[1]) {
        return beaten[0] && finish(umpire, NONE, END_LOSSES);
    }
    Seat loser = beaten[0] ? 0 : 1;
    return finish(umpire, seat_opponent(loser), at_limit[loser] ? END_LOSSES : END_WIPED_OUT);
}

bool victory_by_ground(const Umpire *umpire) {
    const Ground *ground = umpire->board->ground;
    phantoms_yield_ground(umpire);
    Progress progress = progress_in_truth(umpire->board, umpire->armies);
    return progress_takes_ground(ground, &progress) && finish(umpire, ground->attacker, END_OBJECTIVE);
}

bool victory_by_time(const Umpire *umpire) {
    const Ground *ground = umpire->board->ground;
    return umpire->board->time >= ground->end_time && finish(umpire, ground->wins_at_time, END_TIME);
}
