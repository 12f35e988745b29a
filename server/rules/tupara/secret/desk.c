#include "server/rules/tupara/secret/desk.h"

#include "server/rules/ruleset.h"
#include "server/rules/tupara/known/sight.h"
#include "server/rules/tupara/known/verb.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/secret/initiative.h"

// In the order that they are offered.
static const Act *const ACTS[] = {&TUPARA_MOVE,      &TUPARA_REVEAL, &TUPARA_PLANT,  &TUPARA_WITHDRAW,
                                  &TUPARA_REINFORCE, &TUPARA_ADD,    &TUPARA_REMOVE, &TUPARA_SET_STATE};

static bool is_in_play(const Board *board, Refusal *refusal) {
    if (board->stage == STAGE_OVER) {
        return refuse(refusal, "game_over", "The game is over.");
    }
    return board->stage > STAGE_DEPLOY ||
           refuse(refusal, "illegal", "Nothing on the table can be changed until both sides have deployed.");
}

bool desk_is_between_actions(const Board *board, Refusal *refusal) {
    return board->stage == STAGE_ACT ||
           refuse(refusal, "illegal", "A %s is under way. Let it finish, answer for the player, or rewind.",
                  board->stage == STAGE_REACT ? "move" : "close combat");
}

static const Act *act_named(Field name) {
    const char *text = field_text(name, NAME_SIZE);
    for (int i = 0; i < COUNT_OF(ACTS); i++) {
        if (text_equal(ACTS[i]->name, text)) {
            return ACTS[i];
        }
    }
    refuse(name.refusal, "unknown_verb", "An umpire of Tupara has no act called \"%s\".", text);
    return NULL;
}

static const Act *act_plan(const Battle *battle, Field command, Ruling *ruling) {
    const Act *act = act_named(field_at(command, "verb"));
    if (act == NULL || !is_in_play(&battle->board, command.refusal)) {
        return NULL;
    }
    *ruling = (Ruling){.piece = {0, NONE, NONE}};
    if (act->on_piece) {
        if (!desk_read_piece(battle, field_at(command, "piece"), &ruling->piece)) {
            return NULL;
        }
        ruling->army = battle->armies[ruling->piece.side];
    }
    return act->plan(battle, command, ruling) && !refused(command.refusal) ? act : NULL;
}

static bool check(const Truth *truth, const json_t *command, Refusal *refusal) {
    Ruling ruling;
    return act_plan((const Battle *)truth, field_form(command, refusal), &ruling) != NULL;
}

void desk_keep_if_allowed(const Battle *battle, json_t *answer) {
    acts_keep_if_allowed(&TUPARA_DESK, (const Truth *)battle, answer);
}

void desk_report(const Umpire *umpire, Seat side, int stand, const char *kind, const char *does) {
    if (umpire_stand(umpire, side, stand)->number == 0) {
        report_to_owner(umpire, side, stand, kind, NULL, does);
    } else {
        report_to_all(umpire, (Report){kind, NULL, seen_stand(umpire, side, stand), .does = does});
    }
}

static void resolve(Truth *truth, const json_t *command, Dice *dice, EventSink *sink) {
    Battle *battle = (Battle *)truth;
    Umpire umpire = {&battle->board, battle->armies, dice, sink};
    Ruling ruling;
    const Act *act = act_plan(battle, field_form(command, &(Refusal){0}), &ruling);
    if (act != NULL) {
        acts_report(sink, ruling.text.text);
        act->carry_out(battle, &umpire, &ruling);
        initiative_tidy_up(&umpire);
    }
}

static json_t *draw_desk(const Truth *truth) {
    const Battle *battle = (const Battle *)truth;
    json_t *view = desk_picture(battle);
    for (int i = 0; i < COUNT_OF(ACTS) && is_in_play(&battle->board, UNHEARD); i++) {
        if (ACTS[i]->offer_alone != NULL) {
            ACTS[i]->offer_alone(battle, view);
        }
    }
    return view;
}

static void answer_options(const Truth *truth, Field query, json_t *answer) {
    const Battle *battle = (const Battle *)truth;
    Piece piece;
    if (!desk_read_piece(battle, field_at(query, "piece"), &piece)) {
        return;
    }
    wire_list(answer, "options");
    for (int i = 0; i < COUNT_OF(ACTS) && is_in_play(&battle->board, UNHEARD); i++) {
        if (ACTS[i]->offer != NULL) {
            ACTS[i]->offer(battle, piece, answer);
        }
    }
    if (field_flag_or(field_at(query, "marks"), true) && piece.stand != NONE) {
        Site site = site_at(battle->board.ground, desk_place(battle, piece));
        sight_shade(&battle->board, &site, answer);
    }
}

static void answer_preview(const Truth *truth, Field query, json_t *answer) {
    Ruling ruling;
    if (act_plan((const Battle *)truth, field_at(query, "command"), &ruling) == NULL) {
        return;
    }
    wire_set_text(answer, "text", ruling.text.text);
    for (int i = 0; i < ruling.party.count; i++) {
        const Base *base = &ruling.army.stands[ruling.party.stands[i]].base;
        verb_mark_placement(answer, NULL, base->at, base->facing);
    }
    if (ruling.piece.works != NONE) {
        const Works *works = &ruling.army.works[ruling.piece.works].works;
        verb_mark_placement(answer, NULL, works->at, works->facing);
    } else if (ruling.glimpse.what[0] != '\0') {
        wire_set_point(wire_mark(answer, "contact"), "at", ruling.glimpse.at);
    }
}

static json_t *answer(const Truth *truth, const json_t *query, Refusal *refusal) {
    const Battle *battle = (const Battle *)truth;
    Field root = field_form(query, refusal);
    return acts_is_asked(root) ? acts_answer(truth, root, answer_options, answer_preview)
                               : query_answer((Viewpoint){&battle->board, NULL, SPECTATORS}, query, refusal);
}

static void view_desk(const Truth *truth, View *view) {
    ruleset_adopt_view(view, draw_desk(truth));
}

const Desk TUPARA_DESK = {.view = view_desk, .answer = answer, .check = check, .apply = resolve};
