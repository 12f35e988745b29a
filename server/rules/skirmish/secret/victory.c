// The end of the game.
#include "server/rules/skirmish/known/victory.h"

#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/disclose.h"
#include "server/rules/skirmish/secret/turn.h"

static void capture_horses(Board *board, int captor) {
    for (Horse *horse = board->horses; horse < board->horses + board->horse_count; horse++) {
        if (horse->rider == NOBODY && box_holds(camp_box(board, seat_opponent(captor)), horse->at)) {
            horse->holder = captor;
        }
    }
}

// If both sides meet the terms, or neither, the casualties decide.
static void end_game(Play *play, Ending ending, bool first_wins, bool second_wins) {
    Board *board = play->board;
    for (int side = 0; side < SIDES; side++) {
        if (victory_holds_camp(board, side)) {
            capture_horses(board, side);
        }
    }
    disclose_everything(play);
    if (first_wins == second_wins) {
        ending = BY_CASUALTIES;
        first_wins = victory_score(board, 0) > victory_score(board, 1);
        second_wins = victory_score(board, 1) > victory_score(board, 0);
    }
    board->stage = GAME_OVER;
    board->depth = 0;
    board->ending = ending;
    board->winner = first_wins || second_wins ? second_wins : NOBODY;
    play_tell(play, &(Event){.kind = EVENT_END});
}

bool victory_at_joker(Play *play) {
    bool first = victory_holds_camp(play->board, 0);
    bool second = victory_holds_camp(play->board, 1);
    bool over = first || second || play->board->round == play->board->scene->rounds;
    if (over) {
        end_game(play, BY_CAMP, first, second);
    }
    return over;
}

bool victory_by_wiping_out(Play *play) {
    bool first = victory_is_wiped_out(play->board, 1);
    bool second = victory_is_wiped_out(play->board, 0);
    if (first || second) {
        end_game(play, BY_WIPING_OUT, first, second);
    }
    return first || second;
}
