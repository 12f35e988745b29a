// How the umpire, a pause and a request for a ruling appear in each view.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/umpire/act.h"

static void show_question(json_t *umpire, const Game *game, const RulingAsked *question, Seat viewer) {
    json_t *ruling = wire_object(umpire, "ruling");
    wire_set_text(ruling, "by", game_role(game, question->by));
    if (viewer == UMPIRE || viewer == question->by) {
        wire_set_text(ruling, "question", question->text);
    }
}

// With no prompt in sight, bots wait and nobody is told that it is his move.
static void show_halt(json_t *view, const Game *game, const Snapshot *snapshot, Seat viewer) {
    const RulingAsked *question = &snapshot->umpiring.question;
    Phrase asker = player_name(game, snapshot, question->by);
    bool asked = question->text[0] != '\0';
    json_t *waiting = json_pack("{s[s]}", "roles", game_role(game, UMPIRE));
    wire_set_text(waiting, "text",
                  asked ? phrase("Paused: %s has asked the umpire for a ruling.", asker.text).text
                        : "Paused by the umpire.");
    json_object_set_new(view, "waiting", waiting);
    if (viewer != UMPIRE) {
        json_object_del(view, "prompt");
    }
    wire_set_flag(wire_object(view, "umpire"), "paused", true);
    if (asked) {
        show_question(wire_object(view, "umpire"), game, question, viewer);
    }
    if (asked && viewer == UMPIRE) {
        json_object_set_new(view, "prompt",
                            json_pack("{ss so}", "step", "ruling", "text",
                                      json_sprintf("%s asks for a ruling: %s", asker.text, question->text)));
    }
}

static void offer_ruling(json_t *umpire, const Snapshot *snapshot, Seat seat) {
    const RulingAsked *question = &snapshot->umpiring.question;
    if (question->text[0] == '\0') {
        json_t *ask =
            wire_option(umpire, "ask_ruling", "Ask for a ruling",
                        "The game is paused until the umpire answers. Nobody else hears your question.");
        wire_set_int(wire_input(ask, "text", "text", "Your question"), "max", QUESTION_MAX);
    } else if (question->by == seat) {
        wire_option(umpire, "withdraw_ruling", "Withdraw your question", NULL);
    }
}

static void show_acts(json_t *view, const Game *game, const Snapshot *snapshot, bool over) {
    static Offer *const UNDER_WAY[] = {offer_message,   offer_pause,  offer_dice,   offer_deadline,
                                       offer_hand_over, offer_rewind, offer_verdict};
    json_t *menu = json_object();
    if (snapshot_has_started(snapshot) && !over) {
        json_array_extend(wire_list(menu, "options"), json_object_get(view, "acts"));
        for (int i = 0; i < COUNT_OF(UNDER_WAY); i++) {
            UNDER_WAY[i](menu, game, snapshot);
        }
    } else {
        offer_message(menu, game, snapshot);
    }
    if (!snapshot_has_started(snapshot)) {
        offer_hand_over(menu, game, snapshot);
    }
    json_object_set(view, "acts", wire_list(menu, "options"));
    json_decref(menu);
}

static void show_briefings(json_t *view, const Game *game, const Snapshot *snapshot) {
    json_t *scenario = json_copy(json_object_get(view, "scenario"));
    FOR_SEATS (seat, snapshot->seating) {
        const json_t *briefing = json_object_get(seating_member(game->scenario, seat), "briefing");
        if (json_array_size(briefing) > 0) {
            wire_append_text(scenario, "side_briefing",
                             phrase("What only %s is told:", game_side_name(game, seat)).text);
            json_array_extend(wire_list(scenario, "side_briefing"), (json_t *)briefing);
        }
    }
    json_object_set_new(view, "scenario", scenario);
}

// `step` changes with every step, so that he always gets a frame, and knows to look through a seat afresh.
static void show_desk(json_t *view, const Snapshot *snapshot) {
    json_t *umpire = wire_object(view, "umpire");
    wire_set_int(umpire, "step", snapshot->umpiring.step);
    for (int i = 0; i < snapshot->umpiring.forced.count; i++) {
        json_array_append_new(wire_list(umpire, "forced"), json_integer(snapshot->umpiring.forced.faces[i]));
    }
    wire_set_flag(view, "rematch", snapshot->rematch_agreed);
}

void umpire_show(json_t *view, const Game *game, const Snapshot *snapshot, Seat viewer) {
    if (!snapshot->seating.umpired) {
        return;
    }
    const char *name = snapshot->occupants[UMPIRE].name;
    bool seated = name[0] != '\0';
    bool over = lookup_is(view, "phase", "over");
    json_t *umpire = wire_object(view, "umpire");
    wire_set_flag(umpire, "seated", seated);
    if (seated) {
        wire_set_text(umpire, "player", name);
    }
    if (umpire_holds_play(snapshot) && !over) {
        show_halt(view, game, snapshot, viewer);
    }
    if (viewer == UMPIRE) {
        show_briefings(view, game, snapshot);
        show_desk(view, snapshot);
        show_acts(view, game, snapshot, over);
    } else if (viewer != SPECTATORS && seated && snapshot_has_started(snapshot) && !over) {
        offer_ruling(umpire, snapshot, viewer);
    }
}
