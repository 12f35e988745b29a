// How courtesies appear in a view.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/defeat.h"
#include "server/referee/rematch.h"

#include <stdlib.h>

enum { MINUTE = 60, DAY = 24 * 60 * MINUTE };

// The paces that are offered ready-made. A command may name any other.
static const Pace USUAL_PACES[] = {
    {false, 0}, {false, 2 * MINUTE}, {false, 10 * MINUTE}, {true, 0}, {true, 3 * DAY}};

typedef struct {
    json_t *holder; // of `options`
    const CourtesyState *state;
} Menu;

static Sides winners_of(const json_t *scenario, const Snapshot *snapshot) {
    return seating_allies(scenario, snapshot->verdict.winner) & ~snapshot->out & ~snapshot->verdict.losers;
}

// The caller frees the text.
static char *winners_names(const json_t *scenario, const Snapshot *snapshot) {
    char *names = NULL;
    FOR_SEATS_IN (side, winners_of(scenario, snapshot)) {
        text_add(&names, " and ", lookup_text(seating_side_member(scenario, side), "name"));
    }
    return names != NULL ? names : text_copy("");
}

static json_t *victory_in_words(const Game *game, const Snapshot *snapshot) {
    Verdict verdict = snapshot->verdict;
    char *winners = winners_names(game->scenario, snapshot);
    char *losers =
        defeat_names(game, snapshot, verdict.losers ? verdict.losers : ~seats_only(verdict.winner));
    json_t *words = verdict.kind == ADJUDGED
                        ? json_sprintf("Victory to %s, by the umpire's verdict.", winners)
                        : json_sprintf("Victory to %s: %s %s.", winners, losers,
                                       verdict.kind == RESIGNED ? "resigned" : "kept running out of time");
    free(winners);
    free(losers);
    return words;
}

json_t *verdict_in_words(const Game *game, const Snapshot *snapshot) {
    Verdict verdict = snapshot->verdict;
    if (verdict.winner != NO_SEAT) {
        return victory_in_words(game, snapshot);
    }
    switch (verdict.kind) {
    case CALLED_OFF:
        return json_string("The battle is called off: its campaign has gone on without it.");
    case ADJUDGED:
        return json_string("A draw, by the umpire's verdict.");
    case AGREED_DRAW:
        return json_string("A draw, by agreement.");
    default:
        if (verdict.losers != 0) {
            return json_string("Nobody wins: the last of the players are out of the game.");
        }
        return json_sprintf("A draw: both %s kept running out of time.",
                            snapshot_has_teams(snapshot) ? "sides" : "players");
    }
}

static void show_winners(View *outcome, const json_t *scenario, const Snapshot *snapshot) {
    view_word(outcome, "winner",
              lookup_text(seating_side_member(scenario, snapshot->verdict.winner), "role"));
    Sides winners = winners_of(scenario, snapshot);
    if (seats_count(winners) > 1) {
        view_put(outcome, "winners", seating_roles(scenario, seating_teams(snapshot->seating, winners)));
    }
}

static void show_verdict(View *view, const Game *game, const Snapshot *snapshot) {
    Verdict verdict = snapshot->verdict;
    view_remove(view, "prompt");
    view_remove(view, "waiting");
    View *outcome = view_object(view, "outcome");
    view_put(outcome, "text", verdict_in_words(game, snapshot));
    view_word(outcome, "reason", VERDICT_WORDS[verdict.kind]);
    if (verdict.winner != NO_SEAT) {
        show_winners(outcome, game->scenario, snapshot);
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

static void offer_hand_overs(Menu menu, const json_t *scenario) {
    FOR_SEATS_IN (heir, menu.state->mates) {
        json_t *option =
            offer(menu, (Courtesy){.verb = HAND_OVER}, "", "You leave the battle, but may watch and talk.");
        if (option == NULL) {
            continue;
        }
        const Occupant *occupant = &menu.state->occupants[heir];
        wire_set_format(option, "label", "Hand your command to %s (%s)",
                        occupant->computer ? "the computer" : occupant->name, seating_name(scenario, heir));
        wire_set_format(option, "confirm", "%s will command all that you have, and you cannot take it back.",
                        occupant->name);
        wire_set_text(wire_object(option, "command"), "heir", seating_role(scenario, heir));
    }
}

static const char *upshot_of_resigning(const CourtesyState *state, const json_t *scenario) {
    if (seating_side_count(scenario) == SIDES) {
        return state->has_teams ? "The other side wins at once." : "Your opponent wins at once.";
    }
    return defeat_ends_game(scenario, state->sides_out | seats_only(seating_side(scenario, state->seat)),
                            state->all_people)
               ? "The game ends at once."
               : "Your side is out of the game, and the others play on.";
}

static void offer_resigning(Menu menu, const json_t *scenario) {
    const CourtesyState *state = menu.state;
    bool needs_others = (state->people & ~state->resigning) != 0;
    bool asked = (state->resigning & state->people) != 0;
    offer(menu, (Courtesy){.verb = FIGHT_ON}, "Fight on", "Your side does not resign.");
    offer(menu, (Courtesy){.verb = RESIGN},
          asked          ? "Agree to resign"
          : needs_others ? "Ask your side to resign"
                         : "Resign",
          needs_others ? "Your side resigns once all its players agree. Until then the enemy is not told."
                       : upshot_of_resigning(state, scenario));
}

static void draw_courtesies(json_t *courtesies, const void *scenario, const void *state) {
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
    offer(menu, proposing(A_REMATCH), "Offer a rematch",
          phrase(menu.state->has_teams ? "The same scenario and teams, with %s if each has units enough."
                                       : "The same scenario, with %s.",
                 rematch_in_words(scenario))
              .text);
    offer_hand_overs(menu, scenario);
    offer_resigning(menu, scenario);
    json_array_extend(courtesies, wire_list(menu.holder, "options"));
    json_decref(menu.holder);
}

static void show_proposal(View *view, const Game *game, const Snapshot *snapshot) {
    View *proposal = view_object(view, "proposal");
    view_put(proposal, "text", proposal_in_words(game, snapshot, snapshot->proposal));
    view_word(proposal, "what", MATTER_WORDS[snapshot->proposal.matter]);
    view_word(proposal, "by", game_role(game, snapshot->proposal.by));
    if (snapshot->seating.seats > SIDES) {
        view_put(proposal, "awaited", seating_roles(game->scenario, proposal_awaited(snapshot)));
    }
}

void courtesy_show(View *view, const Game *game, const Snapshot *snapshot, Seat viewer) {
    if (snapshot->verdict.kind != NO_VERDICT) {
        show_verdict(view, game, snapshot);
    }
    if (viewer >= UMPIRE || !snapshot_is_battle(snapshot)) {
        return;
    }
    if (snapshot->proposal.matter != NO_MATTER) {
        show_proposal(view, game, snapshot);
    }
    View *courtesies = view_list(view, "courtesies");
    deal_show(view, courtesies, game, snapshot, viewer);
    CourtesyState *state = VIEW_PART(courtesies, draw_courtesies, game->scenario, CourtesyState);
    courtesy_state(snapshot, viewer, state);
    view_flag(view, "rematch", snapshot->rematch_agreed && !state->left);
    if (state->resigning != 0 && !state->over) {
        view_put(view, "resigning", seating_roles(game->scenario, state->resigning));
    }
}
