#include "server/rules/skirmish/secret/turn.h"

#include "server/rules/skirmish/secret/deck.h"
#include "server/rules/skirmish/secret/nerve.h"
#include "server/rules/skirmish/secret/victory.h"

void turn_begin(Play *play, int man, int card) {
    Board *board = play->board;
    bool hidden = board->men[man].presence == MAN_HIDDEN;
    board->turns[board->depth++] =
        (Turn){.question = ASK_ACTION, .man = man, .with_counter = hidden, .card = card};
}

static bool is_the_actor(const Board *board, const Deed *deed, Refusal *refusal) {
    const Turn *turn = board_turn(board);
    if (turn->question == ASK_SHOT || turn->question == ASK_SPOT || turn->has_looked) {
        return piece_is(deed->piece, turn->action.piece) ||
               refuse(refusal, "illegal", "This turn is %s's.", piece_name(board, turn->action.piece).text);
    }
    const char *name = board_profile(board, turn->man)->name;
    if (turn->with_counter) {
        return deed->piece.kind == COUNTER ||
               refuse(refusal, "illegal", "%s is hidden, so his card is for a counter.", name);
    }
    return piece_is(deed->piece, figure_piece(turn->man)) ||
           refuse(refusal, "illegal", "This turn is %s's.", name);
}

static bool is_fit(const Board *board, const Deed *deed, Refusal *refusal) {
    const Body *body = piece_body(board, deed->piece);
    Phrase name = piece_name(board, deed->piece);
    if (!piece_in_play(board, deed->piece) || body->dead) {
        return refuse(refusal, "illegal", "%s is out of the fight.", name.text);
    }
    if (board_turn(board)->question == ASK_SPOT) {
        return !(body->knocked_out || body->ducked) ||
               refuse(refusal, "illegal", "%s cannot see out.", name.text);
    }
    if (body->must_recover) {
        return deed->verb == &RECOVER || refuse(refusal, "illegal", "%s must recover first.", name.text);
    }
    return !body->knocked_down || deed->verb == &GET_UP ||
           refuse(refusal, "illegal", "%s must get up first.", name.text);
}

bool turn_allows(const Board *board, const Deed *deed, Refusal *refusal) {
    return is_the_actor(board, deed, refusal) && is_fit(board, deed, refusal);
}

bool turn_allows_figure(const Board *board, const Deed *deed, Refusal *refusal) {
    return is_the_actor(board, deed, refusal) &&
           (deed->piece.kind == FIGURE || refuse(refusal, "illegal", "Only a revealed man can do that.")) &&
           is_fit(board, deed, refusal);
}

static bool check_pass(Known known, const Deed *deed, Refusal *refusal) {
    const Turn *turn = board_turn(known.board);
    Deed passing = *deed;
    passing.piece = figure_piece(turn->man);
    return turn->question != ASK_ACTION || turn->with_counter || is_fit(known.board, &passing, refusal);
}

static void pass(Play *play, const Deed *deed) {
    Turn *turn = play_turn(play);
    if (turn->question != ASK_ACTION || turn->has_looked) {
        turn->question = turn->question == ASK_SHOT ? ASK_SPOT : TURN_OVER;
        return;
    }
    play_report(play, deed,
                wire_event("pass", "actions", "%s waits.", board_profile(play->board, turn->man)->name));
    play->board->men[turn->man].aim = (Piece){0};
    turn->action = (Deed){.seat = deed->seat, .piece = figure_piece(turn->man)};
    turn->question = turn->with_counter ? TURN_OVER : ASK_SPOT;
}

const Verb PASS = {
    .name = "pass",
    .when = WHEN(ASK_ACTION) | WHEN(ASK_SHOT) | WHEN(ASK_SPOT),
    .check = check_pass,
    .carry_out = pass,
};

static void declare(Play *play, const Deed *deed) {
    Turn *turn = play_turn(play);
    turn->action = *deed;
    turn->question = ASK_INTERRUPT;
    if (!turn->unopposed && deck_may_interrupt(play->board, seat_opponent(deed->seat))) {
        play_report(play, deed,
                    wire_event("declare", "the-fate-deck", "%s.", deed_intent(play->board, deed).text));
    }
}

void turn_take(Play *play, const Deed *deed) {
    if (deed->verb->intent != NULL && board_question(play->board) == ASK_ACTION) {
        declare(play, deed);
    } else {
        deed->verb->carry_out(play, deed);
    }
}

void turn_end_look(Play *play) {
    Turn *turn = play_turn(play);
    turn->has_looked = turn->with_counter && turn->action.verb == &SPOT;
    turn->unopposed = true; // he had his chance when the look was declared
    turn->question = turn->has_looked ? ASK_ACTION : TURN_OVER;
}

bool turn_is_under_way(const Board *board) {
    if (board->depth == 0) {
        return false;
    }
    const Turn *turn = board_turn(board);
    return board_asks(board, board_profile(board, turn->man)->side) &&
           (turn->question != ASK_ACTION || turn->has_looked);
}

// An interrupt may have made the declared action impossible, and then it is lost.
static void perform(Play *play) {
    Turn *turn = play_turn(play);
    const Deed action = turn->action;
    Refusal refusal = {0};
    bool possible = action.verb->check((Known){.board = play->board, .seat = action.seat}, &action, &refusal);
    turn->question = turn->with_counter ? TURN_OVER : ASK_SPOT;
    if (!possible) {
        play_report(play, &action,
                    wire_event("lost", "the-fate-deck", "The action is lost. %s", refusal.message));
        return;
    }
    action.verb->carry_out(play, &action);
    if (action.piece.kind == FIGURE && action.verb != &AIM) {
        play->board->men[turn->man].aim = (Piece){0};
    }
}

static bool has_a_target(const Board *board, Deed deed) {
    Pieces pieces = pieces_in_play(board);
    for (int i = 0; i < pieces.count; i++) {
        deed.target = pieces.items[i];
        if (deed_is_legal((Known){.board = board, .seat = deed.seat}, &deed)) {
            return true;
        }
    }
    return false;
}

static bool has_a_shot(const Board *board, const Turn *turn) {
    const Profile *man = board_profile(board, turn->man);
    Deed deed = {.verb = &FIRE, .seat = man->side, .piece = turn->action.piece};
    for (int choice = 0; choice < 2 * man->gun_count; choice++) {
        deed.gun = man->guns[choice / 2];
        deed.blaze = choice % 2 == 1;
        if (has_a_target(board, deed)) {
            return true;
        }
    }
    return false;
}

static bool can_still_move(const Board *board, const Turn *turn) {
    Deed step = {.verb = &REPOSITION, .seat = turn->action.seat, .piece = turn->action.piece};
    return deed_is_legal((Known){.board = board, .seat = step.seat}, &step);
}

static void end_turn(Play *play) {
    Board *board = play->board;
    board->first_asked = seat_opponent(board_profile(board, play_turn(play)->man)->side);
    board->declined = 0;
    board->depth--;
}

// Whether a question needs no player depends on the board alone, so a pause tells nobody anything.
static bool needs_a_player(const Board *board) {
    if (board->depth == 0) {
        return board->declined < SIDES &&
               deck_may_interrupt(board, (board->first_asked + board->declined) % SIDES);
    }
    const Turn *turn = board_turn(board);
    switch (turn->question) {
    case ASK_ACTION: // a human umpire's act can take a man out of the fight in his own turn
        return turn->has_looked ? can_still_move(board, turn) : !man_is_lost(board, turn->man);
    case ASK_INTERRUPT:
        return !turn->unopposed && deck_may_interrupt(board, seat_opponent(turn->action.seat));
    case ASK_SHOT:
        return has_a_shot(board, turn);
    case ASK_SPOT:
        return has_a_target(board,
                            (Deed){.verb = &SPOT, .seat = turn->action.seat, .piece = turn->action.piece});
    case ASK_FACING:
        return man_is_conscious(board, turn->revealed);
    default:
        return turn->question != TURN_OVER;
    }
}

static void go_past_question(Play *play) {
    switch (board_question(play->board)) {
    case ASK_CARD:
        if (++play->board->declined >= SIDES) {
            deck_turn_card(play);
        }
        break;
    case ASK_INTERRUPT:
        perform(play);
        break;
    case ASK_SHOT:
        play_turn(play)->question = ASK_SPOT;
        break;
    case ASK_FACING:
        turn_end_look(play);
        break;
    default:
        end_turn(play);
    }
}

void turn_continue(Play *play) {
    while (play->board->stage == ASK_CARD) {
        nerve_test_shaken_sides(play);
        if (victory_by_wiping_out(play) || needs_a_player(play->board)) {
            return;
        }
        go_past_question(play);
    }
}
