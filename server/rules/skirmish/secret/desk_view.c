// The umpire's picture: the truth, with what each side makes of it.
#include "server/rules/skirmish/secret/desk.h"

#include "server/rules/skirmish/known/goals.h"
#include "server/rules/skirmish/known/view.h"
#include "server/rules/skirmish/secret/truth.h"

#include <string.h>

static bool is_a_guard_unshown(const Board *board, Piece piece) {
    return piece.kind == FIGURE && board->men[piece.index].presence == MAN_HIDDEN;
}

static void mark_counter(const Skirmish *skirmish, Seat seat, int counter, json_t *json) {
    const Board *board = &skirmish->board;
    const Secrets *secrets = &skirmish->secrets;
    Face look = secrets->notebooks[seat].looks[counter];
    Face shown = secrets_face_for(secrets, seat, counter);
    bool fooled = shown.man != secrets->faces[counter].man;
    bool right = look.number > 0 && look.man == secrets->faces[counter].man;
    Phrase belief = phrase("Has not looked");
    if (look.number > 0) {
        const char *flaw = fooled && look.man == shown.man ? " (false)" : " (stale)";
        belief = phrase("Saw %s%s", ruling_face_name(board, look), right ? "" : flaw);
    } else if (fooled) {
        belief = phrase("Will see %s (false)", ruling_face_name(board, shown));
    }
    acts_mark_belief(json, party_role(board, seat), party_name(board, seat), belief.text, right);
}

static bool is_false_contact(const Secrets *secrets, int counter) {
    for (Seat seat = 0; seat < SIDES; seat++) {
        int man = secrets_face_for(secrets, seat, counter).man;
        if (man != NOBODY && man != secrets->faces[counter].man) {
            return true;
        }
    }
    return false;
}

static void mark_beliefs(const Skirmish *skirmish, Piece piece, json_t *json) {
    const Board *board = &skirmish->board;
    for (Seat seat = 0; seat < SIDES; seat++) {
        if (piece.kind == COUNTER) {
            mark_counter(skirmish, seat, piece.index, json);
            continue;
        }
        bool sees = !is_a_guard_unshown(board, piece) || board_profile(board, piece.index)->side == seat;
        acts_mark_belief(json, party_role(board, seat), party_name(board, seat),
                         sees ? "In view" : "Does not know of him", sees);
    }
    wire_tag(json, "false", piece.kind == COUNTER && is_false_contact(&skirmish->secrets, piece.index));
}

json_t *ruling_picture(const Skirmish *skirmish) {
    json_t *onlookers = view_of_skirmish((Known){&skirmish->board, &BLANK_NOTEBOOK, SPECTATORS});
    json_t *view = json_copy(onlookers);
    json_decref(onlookers);
    json_object_update_new(view, skirmish_project_truth((const Truth *)skirmish));
    Notebook all_seeing = {0};
    memcpy(all_seeing.looks, skirmish->secrets.faces, sizeof all_seeing.looks);
    json_object_update_new(view, goals_of_skirmish((Known){&skirmish->board, &all_seeing, SPECTATORS}));
    json_t *pieces = json_deep_copy(json_object_get(view, "pieces"));
    json_object_set_new(view, "pieces", pieces);
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(pieces, handle, piece) {
        mark_beliefs(skirmish, piece_named(&skirmish->board, handle), piece);
    }
    return view;
}
