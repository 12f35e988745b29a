#include "server/rules/skirmish/secret/teams.h"

#include "server/rules/skirmish/secret/secrets.h"
#include "server/rules/skirmish/secret/setup.h"
#include "server/rules/skirmish/secret/turn.h"

static int list_men(Outlook outlook, TeamUnit units[TEAM_UNITS_MAX]) {
    const Board *board = outlook.board;
    int count = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        if (board_profile(board, man)->side == board_side(board, outlook.seat)) {
            units[count++] = (TeamUnit){board_profile(board, man)->name, board->men[man].commander};
        }
    }
    return count;
}

static void deal(Truth *truth, int side, const Seat *commanders) {
    Board *board = &truth->board;
    for (int man = 0; man < board->scene->man_count; man++) {
        if (board_profile(board, man)->side == side) {
            board->men[man].commander = (uint8_t)*commanders++;
        }
    }
}

// An heir who has just held his own cards is asked again, since he now has others.
static void pass_cards(Board *board, Seat leaver, Seat heir) {
    board->holding &= ~(board_asks(board, leaver) ? seats_only(heir) : seats_only(leaver));
    for (ActionCard *card = &board->action_cards[1]; card <= &board->action_cards[RANKS]; card++) {
        card->holder = card->place == CARD_HELD && card->holder == leaver ? heir : card->holder;
    }
}

// Play goes on at once if the leaver's question falls to somebody who has asked not to be troubled with it.
static void hand_over(Truth *truth, Seat leaver, Seat heir, Dice *dice, EventSink *sink) {
    Board *board = &truth->board;
    pass_cards(board, leaver, heir);
    for (Man *man = board->men; man < board->men + board->scene->man_count; man++) {
        man->commander = man->commander == leaver ? (uint8_t)heir : man->commander;
    }
    board->left |= seats_only(leaver);
    if (board->stage != ASK_NOTHING) {
        Play play = {board, &truth->secrets, dice, sink};
        setup_continue(&play);
        turn_continue(&play);
    }
}

const Teams SKIRMISH_TEAMS = {list_men, deal, hand_over};
