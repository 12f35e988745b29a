// How courtesies appear in a view.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"

enum { MINUTE = 60, DAY = 24 * 60 * MINUTE };

// The paces that are offered ready-made. A command may name any other.
static const Pace USUAL_PACES[] = {
    {false, 0}, {false, 2 * MINUTE}, {false, 10 * MINUTE}, {true, 0}, {true, 3 * DAY}};

typedef struct {
    json_t *holder; // of `options`
    const CourtesyState *state;
} Menu;

static Phrase losers_names(const Game *game, const Snapshot *snapshot) {
    Phrase names = {""};
    FOR_SEATS (seat, snapshot->seating) {
        if (seating_side(game->scenario, seat) != snapshot->verdict.winner) {
            phrase_add(&names, " and ", player_name(game, snapshot, seat).text);
        }
    }
    return names;
}

Phrase verdict_in_words(const Game *game, const Snapshot *snapshot) {
    Verdict verdict = snapshot->verdict;
    if (verdict.kind == CALLED_OFF) {
        return phrase("The battle is called off: its campaign has gone on without it.");
    }
    if (verdict.kind == ADJUDGED) {
        return verdict.winner == NO_SEAT
                   ? phrase("A draw, by the umpire's verdict.")
                   : phrase("Victory to %s, by the umpire's verdict.",
                            lookup_text(seating_side_member(game->scenario, verdict.winner), "name"));
    }
    if (verdict.winner == NO_SEAT) {
        return phrase("%s", verdict.kind == AGREED_DRAW ? "A draw, by agreement."
                                                        : "A draw: both players kept running out of time.");
    }
    return phrase(verdict.kind == RESIGNED ? "Victory to %s: %s resigned."
                                           : "Victory to %s: %s kept running out of time.",
                  lookup_text(seating_side_member(game->scenario, verdict.winner), "name"),
                  losers_names(game, snapshot).text);
}

static void show_verdict(View *view, const Game *game, const Snapshot *snapshot) {
    Verdict verdict = snapshot->verdict;
    view_remove(view, "prompt");
    view_remove(view, "waiting");
    View *outcome = view_object(view, "outcome");
    view_put(outcome, "text", json_string(verdict_in_words(game, snapshot).text));
    view_word(outcome, "reason", VERDICT_WORDS[verdict.kind]);
    if (verdict.winner != NO_SEAT) {
        view_word(outcome, "winner",
                  lookup_text(seating_side_member(game->scenario, verdict.winner), "role"));
    }
}

// The option, or NULL if he may not send it now.
static json_t *offer(Menu menu, Courtesy courtesy, const char *label, const char *hint) {
    Refusal refusal = {0};
    if (!courtesy_check(menu.state, &courtesy, &refusal)) {
        return NULL;
    }
    json_t *option = wire_option(menu.holder, COURTESY_VERBS[courtesy.verb], label, hint);
    if (courtesy.verb == PROPOSE) {
        wire_set_text(wire_object(option, "command"), "what", MATTER_WORDS[courtesy.proposal.matter]);
    }
    return option;
}

static Courtesy proposing(Matter matter) {
    return (Courtesy){.verb = PROPOSE, .proposal = {.matter = matter}};
}

static void offer_paces(Menu menu) {
    for (int i = 0; i < COUNT_OF(USUAL_PACES); i++) {
        Courtesy courtesy = proposing(A_NEW_PACE);
        courtesy.proposal.pace = USUAL_PACES[i];
        json_t *option =
            offer(menu, courtesy, phrase("Play %s", pace_in_words(USUAL_PACES[i]).text).text, NULL);
        if (option != NULL) {
            json_object_set_new(wire_object(option, "command"), "clock", pace_write(USUAL_PACES[i]));
            wire_set_text(option, "group", "Ask to change the pace");
        }
    }
}

static void draw_courtesies(json_t *view, const void *fixed, const void *state) {
    (void)fixed;
    Menu menu = {json_object(), state};
    offer(menu, (Courtesy){.verb = ACCEPT}, "Agree", NULL);
    offer(menu, (Courtesy){.verb = DECLINE}, "Decline", NULL);
    offer(menu, (Courtesy){.verb = WITHDRAW}, "Withdraw it", NULL);
    offer(menu, proposing(A_TAKE_BACK), "Ask to take back a move",
          "Returns to just before your last move that everybody saw, with fresh dice.");
    offer(menu, proposing(A_PAUSE), "Ask to pause the clock", NULL);
    offer(menu, (Courtesy){.verb = RESUME}, "Start the clock again", NULL);
    offer_paces(menu);
    offer(menu, proposing(A_DRAW), "Offer a draw", NULL);
    offer(menu, proposing(A_REMATCH), "Offer a rematch", "The same scenario, with sides swapped.");
    offer(menu, (Courtesy){.verb = RESIGN}, "Resign", "Your opponent wins at once.");
    json_object_set(view, "courtesies", wire_list(menu.holder, "options"));
    json_decref(menu.holder);
}

void courtesy_show(View *view, const Game *game, const Snapshot *snapshot, Seat viewer) {
    if (snapshot->verdict.kind != NO_VERDICT) {
        show_verdict(view, game, snapshot);
    }
    if (viewer >= UMPIRE || !snapshot_is_battle(snapshot)) {
        return;
    }
    if (snapshot->proposal.matter != NO_MATTER) {
        View *proposal = view_object(view, "proposal");
        view_put(proposal, "text", proposal_in_words(game, snapshot, snapshot->proposal));
        view_word(proposal, "what", MATTER_WORDS[snapshot->proposal.matter]);
        view_word(proposal, "by", game_role(game, snapshot->proposal.by));
    }
    view_flag(view, "rematch", snapshot->rematch_agreed);
    courtesy_state(snapshot, viewer, VIEW_PART(view, draw_courtesies, NULL, CourtesyState));
}
