// The safe choices that are made for a player whose clock has run out.
#include "server/rules/skirmish/secret/turn.h"

static Deed least_action(const Board *board, Seat seat) {
    const Turn *turn = board_turn(board);
    const Body *body = &board->men[turn->man].body;
    if (turn->with_counter || !(body->must_recover || body->knocked_down)) {
        return (Deed){.verb = PASS, .seat = seat};
    }
    return (Deed){
        .verb = body->must_recover ? RECOVER : GET_UP, .seat = seat, .piece = figure_piece(turn->man)};
}

// It gives nothing away and starts nothing new.
static Deed safe_choice(const Board *board, Seat seat) {
    switch (board_question(board)) {
    case ASK_CARD:
    case ASK_INTERRUPT:
        return (Deed){.verb = HOLD, .seat = seat, .all = true};
    case ASK_ACTION:
        return least_action(board, seat);
    case ASK_DISTANCE:
        return (Deed){.verb = GO, .seat = seat, .has_place = true, .place = board_turn(board)->action.place};
    case ASK_SHOT:
    case ASK_SPOT:
        return (Deed){.verb = PASS, .seat = seat};
    case ASK_ATTACK:
        return (Deed){.verb = WIELD, .seat = seat, .weapon = board_turn(board)->brawl.attack_weapon};
    case ASK_DEFENCE:
        return (Deed){.verb = WIELD, .seat = seat, .weapon = board_turn(board)->brawl.defence_weapon};
    case ASK_BLOW:
        return (Deed){.verb = STRIKE, .seat = seat};
    case ASK_REVEAL:
        return (Deed){.verb = KEEP_QUIET, .seat = seat};
    case ASK_FACING:
        return (Deed){.verb = FACE, .seat = seat};
    default:
        return (Deed){.verb = AUTO, .seat = seat, .all = true};
    }
}

void turn_time_out(Play *play, Seats late) {
    const Board *board = play->board;
    const Seats absent = late & board_asked(board);
    const int card = board->cards_turned;
    FOR_SEATS (seat, board->scene->seating) {
        while (absent & board_asked(board) & seats_only(seat) && board->cards_turned == card) {
            Deed deed = safe_choice(board, seat);
            turn_take(play, &deed);
        }
    }
}
