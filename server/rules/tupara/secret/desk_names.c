// The umpire's handles. Each is its owner's own with the role before it, so it lasts as long as the piece.
#include "server/rules/tupara/secret/desk.h"

#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/observers.h"

Phrase desk_key(const Board *board, Seat side, Phrase own) {
    return phrase("%s.%s", board_role(board, side), own.text);
}

Phrase desk_handle(const Board *board, Piece piece) {
    return desk_key(board, piece.side,
                    piece.stand != NONE ? handle_of_stand(piece.stand) : handle_of_works(piece.works));
}

Phrase desk_name(const Battle *battle, Piece piece) {
    const Army *army = &battle->armies[piece.side];
    return piece.stand != NONE ? name_of_stand(army, piece.stand)
                               : phrase("The %s", works_title(army->works[piece.works].works.type));
}

Point desk_place(const Battle *battle, Piece piece) {
    const Army *army = &battle->armies[piece.side];
    return piece.stand != NONE ? army->stands[piece.stand].base.at : army->works[piece.works].works.at;
}

int desk_number_for(const Battle *battle, int observer, Piece piece) {
    const Army *army = &battle->armies[piece.side];
    if (!ground_is_blind(battle->board.ground)) {
        return piece.stand != NONE ? army->stands[piece.stand].number : army->works[piece.works].number;
    }
    return observer_handle((const BlindBattle *)battle, observer,
                           piece.stand != NONE ? piece_of_stand(piece.side, piece.stand)
                                               : piece_of_works(piece.side, piece.works));
}

static bool is_named(const Board *board, Piece piece, const char *handle) {
    return text_equal(desk_handle(board, piece).text, handle);
}

bool desk_read_piece(const Battle *battle, Field handle, Piece *piece) {
    const char *text = read_handle(handle);
    for (Seat side = 0; side < SIDES && battle->board.stage != STAGE_UNSTARTED; side++) {
        const Army *army = &battle->armies[side];
        for (*piece = (Piece){side, 0, NONE}; piece->stand < army->stand_count; piece->stand++) {
            if (stand_takes_room(&army->stands[piece->stand]) && is_named(&battle->board, *piece, text)) {
                return true;
            }
        }
        for (*piece = (Piece){side, NONE, 0}; piece->works < army->works_count; piece->works++) {
            if (!army->works[piece->works].gone && is_named(&battle->board, *piece, text)) {
                return true;
            }
        }
    }
    refuse(handle.refusal, "unknown_piece", "There is no such piece on the table.");
    return false;
}

bool desk_read_unit(const Battle *battle, Field handle, Seat *side, int *unit) {
    const char *text = read_handle(handle);
    for (*side = 0; *side < SIDES; (*side)++) {
        for (*unit = 0; *unit < army_unit_count(&battle->armies[*side]); (*unit)++) {
            if (text_equal(desk_key(&battle->board, *side, key_of_unit(*unit)).text, text)) {
                return true;
            }
        }
    }
    refuse(handle.refusal, "unknown_piece", "There is no such unit.");
    return false;
}

Seat desk_read_side(const Board *board, Field role) {
    return field_word(role, WORDS(board_role(board, 0), board_role(board, 1)));
}
