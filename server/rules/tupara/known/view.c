#include "server/rules/tupara/known/view.h"

#include "protocol/wire.h"
#include "server/rules/tupara/known/deploy.h"
#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/known/queue.h"
#include "server/rules/tupara/known/reaction.h"
#include "server/rules/tupara/known/stakes.h"

static void add_status(const Board *board, Jotting *out) {
    jot_row(out, "status", "Time", time_text(board->time).text);
    if (board->stage > STAGE_DEPLOY && board->stage != STAGE_OVER) {
        jot_row(out, "status", "Initiative", board_side_name(board, board->phasing));
    }
}

static void add_own_facts(Viewpoint view, const Likeness *alike, Jotting *facts) {
    const Army *army = view.army;
    if (view.board->stage == STAGE_DEPLOY) {
        jot_json(facts, "points", json_real((double)army->points / TENTHS));
    } else if (view.board->stage > STAGE_DEPLOY && view.board->phasing == view.seat) {
        jot_int(facts, "actions", army->actions);
        jot_int(facts, "actions_left", view.board->rules->actions - army->actions);
    }
    for (int i = 0; i < view.board->ground->feature_count && !alike->searches; i++) {
        if (features_hold(&army->cleared, i)) {
            jot_append_text(facts, "cleared", handle_of_feature(i).text);
        }
        if (features_hold(&army->searched, i)) {
            jot_append_text(facts, "searched", handle_of_feature(i).text);
        }
        if (army->searches[i] > 0) {
            jot_int(jot_object(facts, "searches"), jot_key(facts, handle_of_feature(i).text),
                    army->searches[i]);
        }
    }
}

static void add_status_facts(const Board *board, Jotting *facts) {
    if (board->stage > STAGE_DEPLOY) {
        jot_word(facts, "initiative", board_role(board, board->phasing));
    }
    jot_int(facts, "initiatives", board->initiatives);
    jot_int(facts, "time", board->time);
    for (Seat side = 0; side < SIDES; side++) {
        jot_int(jot_object(facts, "losses"), board_role(board, side), board->shown[side].losses);
    }
}

static void add_facts(Viewpoint view, const Likeness *alike, Jotting *facts) {
    const Board *board = view.board;
    if (!alike->ground) {
        jot_json(facts, "terms", json_incref(board->ground->terms_json));
    }
    if (!alike->status) {
        add_status_facts(board, facts);
    }
    if (view.army != NULL) {
        add_own_facts(view, alike, facts);
    }
}

static void add_goals(Viewpoint view, Jotting *out) {
    const Ground *ground = view.board->ground;
    Progress progress = progress_of(view, NULL);
    jot_members(out, goals_draw(view.board, &progress));
    for (int i = 0; i < ground->objective_count; i++) {
        if (progress.holds[i] == HOLD_TAKEN) {
            jot_append_text(jot_object(out, "facts"), "held", handle_of_feature(ground->objectives[i]).text);
        }
    }
}

static void prompt_to_act(Viewpoint view, json_t *prompt) {
    bool spent = view.army->actions >= view.board->rules->actions;
    Phrase warning = stakes_warning(view);
    const char *usual =
        warning.text[0] ? warning.text : "You have the initiative: pick a stand to act, or pass.";
    wire_set_text(prompt, "text",
                  spent ? "You have taken all the actions that one initiative allows, so you must pass."
                        : usual);
    queue_prompt(view, prompt);
    json_t *pass = wire_option(prompt, "pass", "Pass", "Give the initiative to the other side.");
    if (warning.text[0] != '\0') {
        wire_set_text(pass, "confirm", "If you pass now, you lose the battle.");
    }
    for (int i = 0; i < view.army->stand_count && !spent; i++) {
        if (view.army->stands[i].presence == ON_TABLE) {
            wire_append_text(prompt, "pieces", handle_of_stand(i).text);
        }
    }
}

static void prompt_to_fight(Viewpoint view, json_t *prompt) {
    for (int i = 0; i < view.army->stand_count && view.army->actions < view.board->rules->actions; i++) {
        if (view.army->stands[i].presence == ON_TABLE && VERB_ASSAULT.may(view, i, UNHEARD)) {
            wire_append_text(prompt, "pieces", handle_of_stand(i).text);
        }
    }
    wire_set_text(prompt, "text",
                  json_object_get(prompt, "pieces")
                      ? "Your men are in contact: fight, or first bring up more of their unit."
                      : "Your men are in contact, and must fight.");
    wire_set_flag(wire_option(prompt, "fight", "Fight", "It goes on until one side is gone."), "primary",
                  true);
}

static void fill_prompt(Viewpoint view, json_t *prompt) {
    static void (*const PROMPTS[STAGE_OVER])(Viewpoint, json_t *) = {
        [STAGE_DEPLOY] = deploy_prompt,    [STAGE_ACT] = prompt_to_act, [STAGE_REACT] = reaction_prompt,
        [STAGE_ASSAULT] = prompt_to_fight, [STAGE_PAIR] = melee_prompt,
    };
    wire_set_text(prompt, "step", STAGE_WORDS[view.board->stage]);
    PROMPTS[view.board->stage](view, prompt);
}

static void add_waiting(Viewpoint view, json_t *out) {
    const Board *board = view.board;
    static const char *const TASKS[STAGE_OVER] = {
        [STAGE_DEPLOY] = "to deploy",
        [STAGE_ACT] = "to act",
        [STAGE_REACT] = "to react",
        [STAGE_ASSAULT] = "to press the assault",
        [STAGE_PAIR] = "to pair off the close combat",
    };
    json_t *waiting = wire_object(out, "waiting");
    Phrase names = {""};
    for (Seat seat = 0; seat < SIDES; seat++) {
        if (seat_is_asked(board, seat)) {
            wire_append_text(waiting, "roles", board_role(board, seat));
            phrase_add(&names, " and ", board_side_name(board, seat));
        }
    }
    wire_set_format(waiting, "text", "Waiting for %s %s.", names.text, TASKS[board->stage]);
    if (board->passage.seconds > 0) {
        wire_set_int(waiting, "seconds", board->passage.seconds);
    }
    if (view.army != NULL && view.army->has_reacted) {
        wire_set_text(waiting, "text", "Your choice is made, and stays secret until the pause ends.");
    }
}

static void add_outcome(const Board *board, json_t *outcome) {
    if (board->winner != NONE) {
        wire_set_text(outcome, "winner", board_role(board, board->winner));
    }
    wire_set_text(outcome, "reason", ENDING_WORDS[board->ending]);
    wire_set_text(outcome, "text", victory_text(board).text);
    wire_set_text(outcome, "score_label", "Enemy stands killed");
    for (Seat side = 0; side < SIDES; side++) {
        wire_set_int(wire_object(outcome, "scores"), board_role(board, side),
                     board->shown[seat_opponent(side)].losses);
    }
    wire_append_text(
        outcome, "lines",
        phrase("It ended at %s, in initiative %d.", time_text(board->time).text, board->initiatives).text);
}

json_t *view_gist(Viewpoint view) {
    const Board *board = view.board;
    json_t *out = json_object();
    const char *phase = board->stage == STAGE_OVER ? "over" : "play";
    wire_set_text(out, "phase", board->stage <= STAGE_DEPLOY ? "setup" : phase);
    if (board->stage == STAGE_OVER) {
        add_outcome(board, wire_object(out, "outcome"));
    }
    if (board->stage <= STAGE_UNSTARTED || board->stage >= STAGE_OVER) {
        return out;
    }
    if (seat_is_asked(board, view.seat) && !view.army->has_reacted) {
        fill_prompt(view, wire_object(out, "prompt"));
    }
    add_waiting(view, out);
    return out;
}

Jotting *view_parts(Viewpoint view, const Likeness *alike) {
    const Board *board = view.board;
    Jotting *out = jotting_begin();
    if (!alike->ground) {
        jot_int(jot_object(out, "table"), "width", board->ground->table.high.x);
        jot_int(jot_object(out, "table"), "depth", board->ground->table.high.y);
        jot_json(out, "terrain", view_draw_terrain(board));
    }
    view_draw_pieces(view, alike, out);
    view_draw_panels(view, alike, out);
    if (!alike->marks) {
        jot_members(out, view_draw_marks(view));
    }
    if (!alike->status) {
        add_status(board, out);
    }
    add_facts(view, alike, jot_object(out, "facts"));
    if (!alike->goals) {
        add_goals(view, out);
    }
    return out;
}

json_t *view_of(Viewpoint view) {
    json_t *out = jotting_finish(view_parts(view, &UNLIKE_BATTLE));
    json_object_update_new(out, view_gist(view));
    return out;
}
