// Each thing that could come of an order is tried on a copy of the board, and judged by the rules of victory.
#include "server/rules/skirmish/known/answers.h"
#include "server/rules/skirmish/known/brawl.h"
#include "server/rules/skirmish/known/deck.h"
#include "server/rules/skirmish/known/victory.h"

#include <stdlib.h>

typedef struct {
    Known known;
    char *text;
    bool certain;
} Forecast;

// Completes "If ..., ". NULL if it brings the end no nearer.
static const char *consequence(Known known, const Board *after) {
    int enemy = seat_opponent(known_side(known));
    if (victory_is_wiped_out(after, enemy) || victory_is_wiped_out(after, known_side(known))) {
        return victory_is_wiped_out(after, enemy) ? "no enemy is left, and you win"
                                                  : "you have nobody left, and you lose";
    }
    if (victory_holds_camp(after, enemy) && !victory_holds_camp(known.board, enemy)) {
        return "the enemy holds your camp, and wins if he still does when the round ends";
    }
    if (victory_holds_camp(after, known_side(known)) && !victory_holds_camp(known.board, known_side(known))) {
        return "you hold the enemy's camp, and win if you still do when the round ends";
    }
    return NULL;
}

static bool foresee(Forecast *forecast, const Board *after, Phrase condition) {
    const char *result = consequence(forecast->known, after);
    if (result != NULL) {
        text_add(&forecast->text, " ", phrase("If %s, %s.", condition.text, result).text);
    }
    return result != NULL;
}

static void foresee_arrival(Forecast *forecast, Piece mover, Point end) {
    if (mover.kind == FIGURE) {
        Board after = *forecast->known.board;
        after.men[mover.index].body.at = end;
        foresee(forecast, &after, phrase("%s gets there", piece_name(&after, mover).text));
    }
}

static void foresee_loss(Forecast *forecast, Board after, int man) {
    const Profile *lost = board_profile(&after, man);
    after.men[man].presence = MAN_BROKEN;
    if (foresee(forecast, &after, phrase("%s is killed or flees", lost->name)) ||
        !nerve_is_shaken(&after, lost->side)) {
        return;
    }
    for (int other = 0; other < after.scene->man_count; other++) {
        const Profile *profile = board_profile(&after, other);
        if (profile->side == lost->side && !profile->mystic && man_is_conscious(&after, other)) {
            after.men[other].presence = MAN_BROKEN;
        }
    }
    foresee(forecast, &after, phrase("%s falls and his friends lose their nerve", lost->name));
}

// For a man who is revealed or comes round, and may then owe a test of nerve.
static bool foresee_return(Forecast *forecast, int man, Body body, const char *how) {
    Board after = *forecast->known.board;
    board_stand_man(&after, man, body);
    bool decisive = foresee(forecast, &after, phrase("%s %s", board_profile(&after, man)->name, how));
    bool may_flee = body.owes_nerve && after.scene->nerve && !board_profile(&after, man)->mystic;
    if (!decisive && (body_is_casualty(&body) || may_flee)) {
        foresee_loss(forecast, after, man);
    }
    return victory_is_wiped_out(&after, board_profile(&after, man)->side);
}

static void foresee_revealing(Forecast *forecast) {
    Piece counter = counter_piece(board_turn(forecast->known.board)->spotted);
    int man = known_face(forecast->known, counter)->man;
    if (man != NOBODY) {
        forecast->certain =
            foresee_return(forecast, man, *piece_body(forecast->known.board, counter), "is revealed");
    }
}

static void foresee_fight(Forecast *forecast, const Deed *deed) {
    const Board *board = forecast->known.board;
    const Turn *turn = board_turn(board);
    const int men[] = {deed->verb == FIGHT ? deed->target.index : turn->brawl.defender, turn->man};
    for (int i = 0; i < COUNT_OF(men); i++) {
        if (deed->verb != STRIKE || board_profile(board, men[i])->side != deed_side(board, deed)) {
            foresee_loss(forecast, *board, men[i]);
        }
    }
}

static Piece mover_of(const Board *board, const Deed *deed) {
    if (deed->verb == BREAK_OFF) {
        return figure_piece(brawl_man_asked(board));
    }
    return deed->verb == GO ? board_turn(board)->action.piece : deed->piece;
}

static void foresee_deed(Forecast *forecast, const Deed *deed, const json_t *answer) {
    const Board *board = forecast->known.board;
    const json_t *end = json_object_get(json_object_get(answer, "facts"), "end");
    if (end != NULL) {
        foresee_arrival(forecast, mover_of(board, deed), field_point(field_root(end, &(Refusal){0})));
    } else if (deed->verb == MOUNT) {
        foresee_arrival(forecast, deed->piece, piece_at(board, deed->target));
    } else if (deed->verb == FIRE && deed->target.kind == FIGURE) {
        foresee_loss(forecast, *board, deed->target.index);
    } else if (deed->verb == FIGHT || deed->verb == WIELD || deed->verb == STRIKE) {
        foresee_fight(forecast, deed);
    } else if (deed->verb == REVEAL) {
        foresee_revealing(forecast);
    } else if (deed->verb == RECOVER && deed->piece.kind == FIGURE &&
               piece_body(board, deed->piece)->knocked_out) {
        Body body = *piece_body(board, deed->piece);
        body.knocked_out = false;
        foresee_return(forecast, deed->piece.index, body, "comes round");
    }
}

// What the Joker would bring, or NULL if only the next round.
static const char *at_the_joker(Known known) {
    bool ours = victory_holds_camp(known.board, known_side(known));
    if (ours != victory_holds_camp(known.board, seat_opponent(known_side(known)))) {
        return ours ? "you win by holding the enemy's camp" : "you lose, since the enemy holds your camp";
    }
    return ours || known.board->round == known.board->scene->rounds
               ? "the game ends, and casualties decide it"
               : NULL;
}

// Whether the deed, a pass or a hold, leaves nobody anything to do before the next card.
static bool turns_a_card(const Board *board, const Deed *deed) {
    if (deed->verb == HOLD) {
        return board->depth == 0 && board_asked(board) == seats_only(deed->seat) &&
               (board->declined > 0 ||
                deck_players_to_ask(board, seat_opponent(deed_side(board, deed))) == 0);
    }
    const Turn *turn = board_turn(board);
    return board->depth == 1 && (turn->with_counter || turn->question == ASK_SPOT) &&
           (deck_players_to_ask(board, 0) | deck_players_to_ask(board, 1)) == 0;
}

// Any card of the last round may be the Joker, so that is said only when no other card is left.
static void foresee_joker(Forecast *forecast, const Deed *deed) {
    const Board *board = forecast->known.board;
    const char *result = at_the_joker(forecast->known);
    bool idle = deed->verb == PASS || deed->verb == HOLD;
    if (result != NULL && deck_cards_left(board) == 1) {
        forecast->certain = idle && turns_a_card(board, deed);
        text_add(&forecast->text, " ",
                 phrase("Only the Joker is left to turn. %s %s.",
                        forecast->certain ? "So" : "As things stand,", result)
                     .text);
    } else if (idle && victory_holds_camp(board, seat_opponent(deed_side(board, deed)))) {
        text_add(&forecast->text, " ", phrase("If the Joker comes next, %s.", result).text);
    }
}

void stakes_foretell(json_t *answer, Known known, const Deed *deed) {
    if (known.board->stage != ASK_CARD) {
        return;
    }
    Forecast forecast = {.known = known};
    foresee_deed(&forecast, deed, answer);
    if (!forecast.certain) {
        foresee_joker(&forecast, deed);
    }
    if (forecast.text != NULL) {
        wire_ending(answer, forecast.text, forecast.certain);
    }
    free(forecast.text);
}
