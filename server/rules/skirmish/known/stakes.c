// Each thing that could come of an order is tried on a copy of the board, and judged by the rules of victory.
#include "server/rules/skirmish/known/answers.h"
#include "server/rules/skirmish/known/brawl.h"
#include "server/rules/skirmish/known/deck.h"
#include "server/rules/skirmish/known/nerve.h"
#include "server/rules/skirmish/known/places.h"
#include "server/rules/skirmish/known/victory.h"

#include <stdlib.h>

typedef struct {
    Known known;
    char *text;
    bool certain;
} Forecast;

static void count(Standings *standings, Known known, const Board *board) {
    victory_count_all(standings, board, &known.notebook->orders);
}

static Phrase ground_name(Known known, const Term *term) {
    return term->ground.count == 1
               ? place_name(known.board->scene, term->ground.at[0], term->side == known_side(known))
               : phrase("the objectives");
}

// It is not a lot of the enemy's, which he may not have drawn.
static bool is_sure(const Standings *standings, const Term *term) {
    return term == NULL || term->lot == 0 || standings->lots[term->side] != 0;
}

static const Term *deciding_term(const Standings *standings, const TermsResult *result) {
    return result->term > 0 ? standings->of[result->term - 1].term : NULL;
}

// Completes "So ...", for a game that is over.
static Phrase ending_words(Known known, const Standings *standings, const TermsResult *result) {
    bool ours = result->winner == known_side(known);
    const Term *term = deciding_term(standings, result);
    if (result->ending == END_WIPED_OUT) {
        return phrase(ours ? "no enemy is left, and you win" : "you have nobody left, and you lose");
    }
    if (term == NULL && result->ending == END_POINTS) {
        return phrase("the game ends, and the score decides it");
    }
    if (!is_sure(standings, term)) {
        return phrase("you lose if the enemy drew the lot for it");
    }
    if (term != NULL && term->ground.count > 0 && !term->denies) {
        return phrase(ours ? "you win by holding %s" : "you lose, since the enemy holds %s",
                      ground_name(known, term).text);
    }
    return phrase(result->winner == NOBODY ? "the game is drawn" : ours ? "you win" : "you lose");
}

static Phrase threat_words(Known known, const Standings *standings, const Term *term) {
    bool ours = term->side == known_side(known);
    const char *wins = is_sure(standings, term) ? "wins" : "may win";
    if (term->ground.count == 0 || term->denies) {
        return ours ? phrase("you win if nothing changes before the round ends")
                    : phrase("the enemy %s if nothing changes before the round ends", wins);
    }
    Phrase ground = ground_name(known, term);
    return ours
               ? phrase("you hold %s, and win if you still do when the round ends", ground.text)
               : phrase("the enemy holds %s, and %s if it still does when the round ends", ground.text, wins);
}

// Completes "If ..., ". It is empty if that brings the end no nearer.
static Phrase consequence(Known known, const Board *after) {
    Standings before;
    Standings then;
    TermsResult result;
    count(&before, known, known.board);
    count(&then, known, after);
    if (terms_judge(&then, 0, false, &result) &&
        (result.term == 0 || !terms_judge(&before, 0, false, &(TermsResult){0}))) {
        return ending_words(known, &then, &result);
    }
    for (int side = seat_opponent(known_side(known)), i = 0; i < SIDES; side = seat_opponent(side), i++) {
        const TermStanding *winning = standings_winning(&then, side);
        if (winning != NULL && standings_winning(&before, side) == NULL) {
            return threat_words(known, &then, winning->term);
        }
    }
    return (Phrase){""};
}

static bool surely_ends(Known known, const Board *after) {
    Standings standings;
    TermsResult result;
    count(&standings, known, after);
    return terms_judge(&standings, 0, false, &result) &&
           is_sure(&standings, deciding_term(&standings, &result));
}

static bool foresee(Forecast *forecast, const Board *after, Phrase condition) {
    Phrase result = consequence(forecast->known, after);
    if (result.text[0] != '\0') {
        text_add(&forecast->text, " ", phrase("If %s, %s.", condition.text, result.text).text);
    }
    return result.text[0] != '\0';
}

static void foresee_exit(Forecast *forecast, int man) {
    Board after = *forecast->known.board;
    after.men[man].presence = MAN_EXITED;
    foresee(forecast, &after, phrase("%s goes", board_profile(&after, man)->name));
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
    bool decisive = foresee(forecast, &after, phrase("%s is killed or flees", lost->name));
    after.men[man].body.felled_by[seat_opponent(lost->side)]++;
    if (decisive || foresee(forecast, &after, phrase("%s is killed", lost->name)) ||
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
    return surely_ends(forecast->known, &after);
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
    } else if (deed->verb == EXIT) {
        foresee_exit(forecast, deed->piece.index);
    } else if (deed->verb == REVEAL) {
        foresee_revealing(forecast);
    } else if (deed->verb == RECOVER && deed->piece.kind == FIGURE &&
               piece_body(board, deed->piece)->knocked_out) {
        Body body = *piece_body(board, deed->piece);
        body.knocked_out = false;
        foresee_return(forecast, deed->piece.index, body, "comes round");
    }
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
    Standings standings;
    TermsResult result;
    count(&standings, forecast->known, board);
    if (!victory_judge_round(&standings, board, &result)) {
        return;
    }
    Phrase ending = ending_words(forecast->known, &standings, &result);
    bool idle = deed->verb == PASS || deed->verb == HOLD;
    if (deck_cards_left(board) == 1) {
        forecast->certain =
            idle && turns_a_card(board, deed) && is_sure(&standings, deciding_term(&standings, &result));
        text_add(&forecast->text, " ",
                 phrase("Only the Joker is left to turn. %s %s.",
                        forecast->certain ? "So" : "As things stand,", ending.text)
                     .text);
    } else if (idle && standings_winning(&standings, seat_opponent(deed_side(board, deed))) != NULL) {
        text_add(&forecast->text, " ", phrase("If the Joker comes next, %s.", ending.text).text);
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
