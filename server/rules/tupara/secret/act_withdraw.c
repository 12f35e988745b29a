// The umpire takes back a false contact, which goes as a real one would: it is lost to view.
#include "server/rules/tupara/secret/desk.h"

// A true glimpse may be withdrawn too, so that losing one does not show that it was false.
static bool plan_for_glimpse(const Battle *battle, Field mark, Ruling *ruling) {
    const char *key = read_handle(mark);
    for (Seat viewer = 0; viewer < SIDES; viewer++) {
        for (int slot = 0; slot < GLIMPSES_MAX; slot++) {
            const Glimpse *glimpse = &battle->armies[viewer].glimpses[slot];
            if (glimpse->number != 0 && text_equal(desk_glimpse_key(viewer, glimpse).text, key)) {
                ruling->piece.side = seat_opponent(viewer);
                ruling->kind = slot;
                ruling->glimpse = *glimpse;
                ruling->text = phrase("The glimpse %s is taken off the map of %s.",
                                      name_of_place(battle->board.ground, glimpse->at).text,
                                      board_side_name(&battle->board, viewer));
                return true;
            }
        }
    }
    return refuse(mark.refusal, "unknown_piece", "There is no such glimpse.");
}

static bool plan_withdrawal(const Battle *battle, Field act, Ruling *ruling) {
    if (field_present(field_at(act, "mark"))) {
        return plan_for_glimpse(battle, field_at(act, "mark"), ruling);
    }
    Piece piece;
    if (!desk_read_piece(battle, field_at(act, "piece"), &piece)) {
        return false;
    }
    Phrase name = desk_name(battle, piece);
    if (piece.stand == NONE || !battle->armies[piece.side].stands[piece.stand].planted) {
        return refuse(act.refusal, "illegal", "%s is not a false contact.", name.text);
    }
    ruling->piece = piece;
    ruling->text = phrase("%s, a false contact, is lost to view.", name.text);
    return desk_is_between_actions(&battle->board, act.refusal);
}

static void withdraw(Battle *battle, Play *play, const Ruling *ruling) {
    (void)battle;
    Piece piece = ruling->piece;
    if (piece.stand == NONE) {
        Army *findings[TEAM_MAX + 1];
        for (int i = 0, count = play_all_findings(play, seat_opponent(piece.side), findings); i < count;
             i++) {
            findings[i]->glimpses[ruling->kind] = (Glimpse){0};
        }
        return;
    }
    disclose_vanishing(play, piece.side, piece.stand);
    play_stand(play, piece.side, piece.stand)->presence = REMOVED;
}

static void offer_withdrawal(const Battle *battle, Piece piece, json_t *answer) {
    acts_option(answer, "withdraw_contact", desk_handle(&battle->board, piece).text, "Withdraw it", NULL);
    desk_keep_if_allowed(battle, answer);
}

const Act TUPARA_WITHDRAW = {"withdraw_contact", false, plan_withdrawal, withdraw, .offer = offer_withdrawal};
