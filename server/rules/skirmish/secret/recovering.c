// Recover, Get up and Duck back.
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/nerve.h"
#include "server/rules/skirmish/secret/turn.h"
#include "server/rules/skirmish/secret/wounds.h"

static json_t *report(Play *play, const Deed *deed, const char *kind, const char *did) {
    return play_report(play, deed,
                       wire_event(kind, "wounds", "%s %s.", piece_name(play->board, deed->piece).text, did));
}

static bool check_recover(Known known, const Deed *deed, Refusal *refusal) {
    return turn_allows(known.board, deed, refusal) &&
           (piece_body(known.board, deed->piece)->must_recover ||
            refuse(refusal, "illegal", "There is nothing to recover from."));
}

static void preview_recover(Known known, const Deed *deed, json_t *answer) {
    bool out = piece_body(known.board, deed->piece)->knocked_out;
    wire_set_text(answer, "text", out ? "Try to come round." : "Spend the turn recovering. The wounds stay.");
    if (out) {
        wire_odds(answer, "wake", "To come round",
                  (double)(FACES + 1 - board_rules(known.board)->nerve.wakes_on) / FACES);
    }
}

static bool comes_round(Play *play, const Deed *deed) {
    int needed = board_rules(play->board)->nerve.wakes_on;
    Throw throw = play_throw(play, 1);
    bool wakes = throw.faces[0] >= needed;
    json_t *event = report(play, deed, "recover", wakes ? "comes round" : "is still knocked out");
    throw_show(event, "Recover", &throw, phrase(needed == FACES ? "a %d" : "%d or more", needed).text);
    return wakes;
}

static void recover(Play *play, const Deed *deed) {
    Body *body = play_body(play, deed->piece);
    if (!body->knocked_out) {
        report(play, deed, "recover", body->ducked ? "looks out from cover again" : "recovers");
    } else if (!comes_round(play, deed)) {
        return;
    }
    body->knocked_out = false;
    body->must_recover = false;
    body->ducked = false;
    nerve_test_if_owed(play, deed->piece);
}

const Verb RECOVER = {
    .name = "recover",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE,
    .intent = "recover",
    .check = check_recover,
    .preview = preview_recover,
    .carry_out = recover,
};

static bool check_get_up(Known known, const Deed *deed, Refusal *refusal) {
    return turn_allows(known.board, deed, refusal) &&
           (piece_body(known.board, deed->piece)->knocked_down ||
            refuse(refusal, "illegal", "He is on his feet already."));
}

static void get_up(Play *play, const Deed *deed) {
    play_body(play, deed->piece)->knocked_down = false;
    report(play, deed, "get_up", "gets up");
}

const Verb GET_UP = {
    .name = "get_up",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE,
    .intent = "get up",
    .check = check_get_up,
    .carry_out = get_up,
};

static bool check_duck_back(Known known, const Deed *deed, Refusal *refusal) {
    return turn_allows_figure(known.board, deed, refusal) &&
           (ground_gives_cover(known.board, piece_at(known.board, deed->piece)) ||
            refuse(refusal, "illegal", "Only a man in bush can duck back."));
}

static void duck_back(Play *play, const Deed *deed) {
    wounds_duck_back(play, deed->piece);
    report(play, deed, "duck", "ducks back out of sight");
}

const Verb DUCK_BACK = {
    .name = "duck_back",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE,
    .intent = "duck back",
    .check = check_duck_back,
    .carry_out = duck_back,
};
