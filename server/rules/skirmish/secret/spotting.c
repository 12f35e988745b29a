// Spotting a counter, looking under it, and the choice to reveal it.
#include "server/rules/skirmish/known/fog.h"
#include "server/rules/skirmish/secret/disclose.h"
#include "server/rules/skirmish/secret/nerve.h"
#include "server/rules/skirmish/secret/turn.h"

static bool check_spot(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (!turn_allows(board, deed, refusal)) {
        return false;
    }
    if (board_turn(board)->has_looked) {
        return refuse(refusal, "illegal", "A counter has only one look in a turn.");
    }
    if (deed->target.kind != COUNTER || !piece_in_play(board, deed->target)) {
        return refuse(refusal, "illegal", "Only a counter that is still face down can be spotted.");
    }
    if (piece_is(deed->piece, deed->target)) {
        return refuse(refusal, "illegal", "A counter cannot spot itself.");
    }
    Fog fog = fog_to_target(board, deed);
    return fog_check(board, &fog, refusal);
}

static void preview_spot(Known known, const Deed *deed, json_t *answer) {
    Fog fog = fog_to_target(known.board, deed);
    wire_set_format(answer, "text", "Try to look under %s.", piece_name(known.board, deed->target).text);
    wire_append_text(answer, "lines", fog_describe(known.board, &fog).text);
    if (known_face(known, deed->target) != NULL) {
        wire_append_text(answer, "lines",
                         "You have looked under it before. Spotting it again lets you reveal it.");
    }
    fog_show(answer, known.board, &fog);
}

// The choice to reveal follows every successful look, whatever was seen, so that the pause says nothing.
static void spot(Play *play, const Deed *deed) {
    const Board *board = play->board;
    Fog fog = fog_to_target(board, deed);
    Throw throw;
    bool seen = fog_roll(play, &fog, &throw);
    json_t *event = wire_event("spot", "the-fog", seen ? "%s spots %s." : "%s cannot make out %s.",
                               piece_name(board, deed->piece).text, piece_name(board, deed->target).text);
    fog_show_roll(play_report(play, deed, event), board, &fog, &throw);
    if (!seen) {
        turn_end_look(play);
        return;
    }
    play_turn(play)->question = ASK_REVEAL;
    play_turn(play)->spotted = deed->target.index;
    disclose_look(play, deed->seat, deed->target.index);
}

const Verb SPOT = {
    .name = "spot",
    .when = WHEN(ASK_ACTION) | WHEN(ASK_SPOT),
    .takes = TAKES_PIECE | TAKES_TARGET,
    .intent = "spot",
    .check = check_spot,
    .preview = preview_spot,
    .carry_out = spot,
};

static void reveal(Play *play, const Deed *deed) {
    (void)deed;
    Turn *turn = play_turn(play);
    int man = disclose_counter(play, turn->spotted);
    if (man == NOBODY) {
        turn_end_look(play);
        return;
    }
    turn->question = ASK_FACING;
    turn->revealed = man;
    nerve_test_if_owed(play, figure_piece(man));
}

const Verb REVEAL = {.name = "reveal", .when = WHEN(ASK_REVEAL), .carry_out = reveal};

static void keep_quiet(Play *play, const Deed *deed) {
    Turn *turn = play_turn(play);
    Phrase name = piece_name(play->board, counter_piece(turn->spotted));
    play_report(play, deed, wire_event("quiet", "the-fog", "%s stays face down.", name.text));
    turn_end_look(play);
}

const Verb KEEP_QUIET = {.name = "keep_quiet", .when = WHEN(ASK_REVEAL), .carry_out = keep_quiet};

static Heading chosen_facing(const Board *board, const Deed *deed) {
    const Man *man = &board->men[board_turn(board)->revealed];
    return deed->has_face ? heading_between(man->body.at, deed->face, man->facing) : man->facing;
}

static void preview_face(Known known, const Deed *deed, json_t *answer) {
    Point at = known.board->men[board_turn(known.board)->revealed].body.at;
    json_t *mark = wire_mark(answer, "placement");
    wire_set_disc(mark, (Disc){at, board_rules(known.board)->setup.base / 2});
    wire_set_int(mark, "facing", heading_degrees(chosen_facing(known.board, deed)));
    wire_set_text(answer, "text", "Face this way. He is easier to hit from behind.");
}

static void face(Play *play, const Deed *deed) {
    play->board->men[play_turn(play)->revealed].facing = chosen_facing(play->board, deed);
    turn_end_look(play);
}

const Verb FACE = {
    .name = "face",
    .when = WHEN(ASK_FACING),
    .takes = MAY_TAKE_FACE,
    .preview = preview_face,
    .carry_out = face,
};
