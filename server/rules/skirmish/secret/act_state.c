// The umpire sets the state of a man, or of whoever may be under a counter.
#include "server/rules/skirmish/secret/desk.h"

#include "server/rules/skirmish/known/guns.h"
#include "server/rules/skirmish/secret/disclose.h"
#include "server/rules/skirmish/secret/wounds.h"

typedef enum {
    SET_FLESH_WOUND,
    SET_SERIOUS_WOUND,
    SET_DEAD,
    SET_DOWN,
    SET_OUT,
    SET_RECOVERED,
    SET_UNHURT,
    SET_SHOWN,
    SET_HIDDEN, // this and the rest are for a figure alone
    SET_DUCKED,
    SET_LOADED,
    SET_UNLOADED,
    SET_JAMMED,
    CONDITIONS,
} Condition;

static const struct {
    const char *word;
    const char *label;
    const char *is; // as in "Hika is now ..."
} NAMES[CONDITIONS] = {
    {"flesh_wound", "Flesh wound", "lightly wounded"},
    {"serious_wound", "Serious wound", "seriously wounded"},
    {"dead", "Dead", "dead"},
    {"down", "Knocked down", "knocked down"},
    {"out", "Knocked out", "knocked out"},
    {"recovered", "Recovered", "recovered and on his feet"},
    {"unhurt", "Unhurt", "unhurt"},
    {"shown", "Turned over", "turned over"},
    {"hidden", "Hidden", "hidden"},
    {"ducked", "Ducked back", "ducked back"},
    {"loaded", "Loaded", "loaded"},
    {"unloaded", "Unloaded", "unloaded"},
    {"jammed", "Jammed", "holding a jammed gun"},
};

static Condition read_condition(Field field) {
    const char *words[CONDITIONS + 1] = {NULL};
    for (int i = 0; i < CONDITIONS; i++) {
        words[i] = NAMES[i].word;
    }
    return field_word(field, words);
}

static bool is_so(const Body *body, Condition condition) {
    bool shaken = body->must_recover || body->knocked_down;
    switch (condition) {
    case SET_DOWN:
        return body->knocked_down;
    case SET_OUT:
        return body->knocked_out;
    case SET_DUCKED:
        return body->ducked;
    case SET_RECOVERED:
        return !shaken;
    case SET_UNHURT:
        return !shaken && !body_is_casualty(body) && body_flesh_wounds(body) == 0;
    default:
        return false;
    }
}

// The end of "He cannot be so: ...", or NULL if he can.
static const char *bar_to(const Board *board, Piece piece, Condition condition) {
    if (piece.kind == HORSE) {
        return "only men and counters have a state";
    }
    const Body *body = piece_body(board, piece);
    if (condition == SET_SHOWN) {
        return piece.kind == COUNTER ? NULL : "he is in view";
    }
    if (condition >= SET_HIDDEN && piece.kind != FIGURE) {
        return "it is a counter";
    }
    if (body->dead && condition != SET_UNHURT) {
        return "he is dead";
    }
    if (body->dead && pieces_crowd(board, body->at, piece)) {
        return "another piece is standing there";
    }
    if (condition == SET_DUCKED && body->knocked_out) {
        return "he is knocked out";
    }
    if (condition >= SET_LOADED && board_profile(board, piece.index)->gun_count == 0) {
        return "he has no gun";
    }
    return is_so(body, condition) ? "he is already" : NULL;
}

static bool plan_state(const Skirmish *skirmish, Field act, Ruling *ruling) {
    const Board *board = &skirmish->board;
    Condition condition = ruling->kind = read_condition(field_at(act, "state"));
    ruling->part = field_word_or(field_at(act, "part"), BODY_PART_WORDS, CHEST);
    Phrase name = piece_name(board, ruling->piece);
    ruling->text = phrase("%s is now %s.", name.text, NAMES[condition].is);
    const char *bar = bar_to(board, ruling->piece, condition);
    if (!ruling_is_between_steps(board, act.refusal)) {
        return false;
    }
    if (bar != NULL) {
        return refuse(act.refusal, "illegal", "%s cannot be %s: %s.", name.text, NAMES[condition].is, bar);
    }
    return condition != SET_HIDDEN ||
           ruling_has_counter_for(skirmish, board_profile(board, ruling->piece.index)->side, act.refusal);
}

// It counts for the enemy of whoever it strikes, so the board need not say who that is. It calls for no nerve
// test.
static void wound(Play *play, Piece piece, BodyPart part, Harm harm) {
    Body *body = play_body(play, piece);
    bool owed = body->owes_nerve;
    wounds_inflict(play, piece, 0, (Wound){part, .hurt = {.harm = harm}});
    body->felled_by[1] += harm >= SERIOUS_WOUND;
    body->owes_nerve = owed;
}

static void hide(Skirmish *skirmish, Play *play, int man) {
    ruling_lift_figure(play, man);
    Body body = play->board->men[man].body;
    body.ducked = false;
    Piece counter = ruling_lay_counter(skirmish, board_profile(play->board, man)->side, man, body);
    play_tell(play, &(Event){EVENT_HIDDEN, .piece = counter, .number = man});
}

static void set_guns(Board *board, int man, Condition condition) {
    if (condition == SET_LOADED) {
        guns_issue(board, man);
        return;
    }
    for (int slot = 0; slot < board_profile(board, man)->gun_count; slot++) {
        GunState *gun = &board->men[man].guns[slot];
        *gun = (GunState){.jammed = !gun->ruined && (gun->jammed || condition == SET_JAMMED),
                          .ruined = gun->ruined};
    }
    board->men[man].aim = (Piece){0};
}

static void set_body(Play *play, Piece piece, Condition condition) {
    Body *body = play_body(play, piece);
    if (condition == SET_UNHURT) {
        *body = (Body){.at = body->at};
    } else if (condition == SET_RECOVERED) {
        body->knocked_out = body->knocked_down = body->must_recover = body->ducked = false;
    } else if (condition == SET_DUCKED) {
        wounds_duck_back(play, piece);
    } else {
        body->knocked_out |= condition == SET_OUT;
        body->must_recover |= body->knocked_out;
        body->ducked &= !body->knocked_out;
        wounds_knock_down(play, piece);
    }
    if (piece.kind == FIGURE && (body->must_recover || body->knocked_down)) {
        play->board->men[piece.index].aim = (Piece){0};
    }
}

static void show(Play *play, int counter) {
    int man = disclose_counter(play, counter);
    if (man != NOBODY) {
        nerve_test_if_owed(play, figure_piece(man));
    }
}

static void set_state(Skirmish *skirmish, Play *play, const Ruling *ruling) {
    static const Harm HARMS[] = {FLESH_WOUND, SERIOUS_WOUND, DEATH};
    Piece piece = ruling->piece;
    Condition condition = ruling->kind;
    if (condition <= SET_DEAD) {
        wound(play, piece, ruling->part, HARMS[condition]);
    } else if (condition == SET_SHOWN) {
        show(play, piece.index);
    } else if (condition == SET_HIDDEN) {
        hide(skirmish, play, piece.index);
    } else {
        play_tell(play, &(Event){EVENT_CONDITION, .piece = piece, .condition = NAMES[condition].is});
        if (condition >= SET_LOADED) {
            set_guns(play->board, piece.index, condition);
        } else {
            set_body(play, piece, condition);
        }
    }
}

static void offer_states(const Skirmish *skirmish, Piece piece, json_t *answer) {
    for (Condition condition = 0; condition < CONDITIONS; condition++) {
        json_t *option = acts_option(answer, "set_state", piece_handle(piece).text, NAMES[condition].label,
                                     "Set its state");
        acts_fix(option, "state", NAMES[condition].word);
        json_t *parts = condition < SET_DEAD
                            ? acts_optional(option, "choice", "part", "Where? In the chest, unless you say.")
                            : NULL;
        for (BodyPart part = 0; part < BODY_PARTS && parts != NULL; part++) {
            wire_item(parts, BODY_PART_WORDS[part], phrase("In the %s", body_part_name(part)).text);
        }
        ruling_keep_if_allowed(skirmish, answer);
    }
}

const Act SKIRMISH_SET_STATE = {"set_state", true, plan_state, set_state, .offer = offer_states};
