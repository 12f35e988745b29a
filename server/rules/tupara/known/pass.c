// Giving up the initiative  (section 2).
#include "protocol/wire.h"
#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/known/verb.h"

static void preview_pass(Viewpoint view, const Plan *plan, json_t *answer) {
    (void)plan;
    const Board *board = view.board;
    if (seats_count(board_acting(board)) > 1) {
        wire_set_text(answer, "text", "You are done for this initiative. Your team-mates play on.");
        return;
    }
    Progress progress = progress_of(view, NULL);
    bool taken = progress_takes_ground(board->ground, &progress);
    bool attacking = view.side == board->ground->attacker;
    if (taken && !attacking) {
        wire_set_text(answer, "text", "You give up the initiative.");
        return;
    }
    wire_set_format(answer, "text", "The initiative passes to %s.",
                    board_side_name(board, seat_opponent(view.side)));
    if (taken) {
        Phrase name = goals_ground_name(board->ground);
        wire_append_text(answer, "lines",
                         phrase("You win if you still hold %s when theirs ends.", name.text).text);
    } else if (attacking && clock_is_nearly_out(board)) {
        wire_append_text(answer, "lines", "The clock may run out before you have it again.");
    }
}

const Verb VERB_PASS = {"pass", IN_STAGE(STAGE_ACT), .preview = preview_pass};
