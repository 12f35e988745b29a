// How the umpire, a pause and a request for a ruling appear in each view.
#include "protocol/wire.h"
#include "server/referee/deadline.h"
#include "server/referee/umpire/act.h"

static void show_question(View *view, const Game *game, const Snapshot *snapshot, Seat viewer) {
    const RulingAsked *question = &snapshot->umpiring.question;
    View *ruling = view_object(view_object(view, "umpire"), "ruling");
    view_word(ruling, "by", game_role(game, question->by));
    view_word(ruling, "question", viewer == UMPIRE || viewer == question->by ? question->text : NULL);
    if (viewer == UMPIRE) {
        view_remove(view, "prompt");
        view_put(view_object(view, "prompt"), "text",
                 json_sprintf("%s asks for a ruling: %s", player_name(game, snapshot, question->by).text,
                              question->text));
        view_word(view_object(view, "prompt"), "step", "ruling");
    }
}

// With no prompt in sight, bots wait and nobody is told that it is his move.
static void show_halt(View *view, const Game *game, const Snapshot *snapshot, Seat viewer) {
    const RulingAsked *question = &snapshot->umpiring.question;
    bool asked = question->text != NULL;
    view_remove(view, "waiting");
    View *waiting = view_object(view, "waiting");
    view_put(waiting, "text",
             asked ? json_sprintf("Paused: %s has asked the umpire for a ruling.",
                                  player_name(game, snapshot, question->by).text)
                   : json_string("Paused by the umpire."));
    view_put(waiting, "roles", json_pack("[s]", game_role(game, UMPIRE)));
    if (viewer != UMPIRE) {
        view_remove(view, "prompt");
    }
    view_flag(view_object(view, "umpire"), "paused", true);
    if (asked) {
        show_question(view, game, snapshot, viewer);
    }
}

static void draw_ruling_offer(json_t *umpire, const void *fixed, const void *has_asked) {
    (void)fixed;
    if (*(const bool *)has_asked) {
        wire_option(umpire, "withdraw_ruling", "Withdraw your question", NULL);
        return;
    }
    json_t *ask =
        wire_option(umpire, "ask_ruling", "Ask for a ruling",
                    "The game is paused until the umpire answers. Nobody else hears your question.");
    wire_set_int(wire_input(ask, "text", "text", "Your question"), "max", QUESTION_MAX);
}

static void offer_ruling(View *umpire, const Snapshot *snapshot, Seat seat) {
    const RulingAsked *question = &snapshot->umpiring.question;
    bool asked = question->text != NULL;
    if (asked ? question->by == seat : !snapshot->occupants[seat].left) {
        *VIEW_PART(umpire, draw_ruling_offer, NULL, bool) = asked;
    }
}

static void draw_acts(json_t *acts, const void *scenario, const void *record) {
    static Offer *const UNDER_WAY[] = {offer_pause,  offer_dice,    offer_deadline,    offer_hand_over,
                                       offer_rewind, offer_verdict, offer_pass_command};
    const ActsRecord *now = record;
    json_t *menu = json_object();
    offer_message(menu, scenario, now);
    for (int i = 0; i < COUNT_OF(UNDER_WAY) && now->started && !now->over; i++) {
        UNDER_WAY[i](menu, scenario, now);
    }
    if (!now->started) {
        offer_hand_over(menu, scenario, now);
    }
    json_array_extend(acts, wire_list(menu, "options"));
    json_decref(menu);
}

static void show_acts(View *view, const Game *game, const Snapshot *snapshot) {
    bool started = snapshot_has_started(snapshot);
    bool over = snapshot->status.phase == PHASE_OVER;
    if (!started || over) {
        view_remove(view, "acts");
    }
    ActsRecord *now = VIEW_PART(view_list(view, "acts"), draw_acts, game->scenario, ActsRecord);
    now->started = started;
    now->over = over;
    now->is_battle = snapshot_is_battle(snapshot);
    now->in_campaign = snapshot->in_campaign;
    now->paused = snapshot->umpiring.paused;
    now->asked = snapshot->umpiring.question.text != NULL;
    now->forcing_dice = snapshot->umpiring.forced.count > 0;
    now->has_deadline = deadline_is_shown(snapshot);
    now->remaining = snapshot_remaining(snapshot);
    now->pace = snapshot->clock.pace;
}

static void draw_forced_dice(json_t *umpire, const void *fixed, const void *record) {
    (void)fixed;
    const ForcedDice *forced = record;
    for (int i = 0; i < forced->count; i++) {
        json_array_append_new(wire_list(umpire, "forced"), json_integer(forced->faces[i]));
    }
}

static void draw_name(json_t *umpire, const void *fixed, const void *name) {
    (void)fixed;
    wire_set_flag(umpire, "seated", true);
    wire_set_text(umpire, "player", name);
}

void umpire_show(View *view, const Game *game, const Snapshot *snapshot, Seat viewer) {
    if (!snapshot->seating.umpired) {
        return;
    }
    bool seated = snapshot->occupants[UMPIRE].name[0] != '\0';
    bool over = snapshot->status.phase == PHASE_OVER;
    View *umpire = view_object(view, "umpire");
    if (seated) {
        VIEW_PART_FROM(umpire, draw_name, NULL, snapshot->occupants[UMPIRE].name);
    }
    if (umpire_holds_play(snapshot) && !over) {
        show_halt(view, game, snapshot, viewer);
    }
    if (viewer == UMPIRE) {
        // It changes with every step, so that he always gets a frame, and knows to look through a seat
        // afresh.
        view_int(umpire, "step", snapshot->umpiring.step);
        VIEW_PART_FROM(umpire, draw_forced_dice, NULL, snapshot->umpiring.forced);
        view_flag(view, "rematch", snapshot->rematch_agreed);
        show_acts(view, game, snapshot);
    } else if (viewer != SPECTATORS && seated && snapshot_has_started(snapshot) && !over) {
        offer_ruling(umpire, snapshot, viewer);
    }
}
