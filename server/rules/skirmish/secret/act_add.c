// The umpire adds a counter or a horse, or brings on a man: one who has left the fight, or a new one.
#include "server/rules/skirmish/secret/desk.h"

#include "server/rules/skirmish/secret/recruits.h"

static int next_number(const Skirmish *skirmish, int side) {
    int highest = 0;
    for (int counter = 0; counter < skirmish->board.counter_count; counter++) {
        Face face = skirmish->secrets.faces[counter];
        highest = face.side == side ? int_max(highest, face.number) : highest;
    }
    return highest + 1;
}

bool ruling_has_counter_for(const Skirmish *skirmish, int side, Refusal *refusal) {
    return next_number(skirmish, side) <= COUNTERS_A_SIDE_MAX ||
           refuse(refusal, "illegal", "A side can have no more than %d counters in one game.",
                  COUNTERS_A_SIDE_MAX);
}

Piece ruling_lay_counter(Skirmish *skirmish, int side, int man, Body body) {
    Board *board = &skirmish->board;
    Face face = {side, next_number(skirmish, side), man};
    int counter = board->counter_count++;
    board->counters[counter] = (Counter){.body = body};
    skirmish->secrets.faces[counter] = face;
    if (man != NOBODY) {
        board->men[man].presence = MAN_HIDDEN;
        board->men[man].body = (Body){0};
        skirmish->secrets.notebooks[side].numbers[man] = face.number;
    }
    return counter_piece(counter);
}

static bool plan_addition(const Skirmish *skirmish, Field act, Ruling *ruling) {
    const Board *board = &skirmish->board;
    bool horse = field_word(field_at(act, "kind"), WORDS("counter", "horse")) == 1;
    ruling->kind = horse ? HORSE : COUNTER;
    ruling->side = ruling_read_side(board, field_at(act, "side"));
    ruling->text =
        phrase("%s is added for %s.",
               horse ? capitalised(with_article(board_rules(board)->words.horse)).text : "An empty counter",
               party_name(board, ruling->side));
    if (horse && board->horse_count == HORSES_MAX) {
        return refuse(act.refusal, "illegal", "There can be no more than %d %s in one game.", HORSES_MAX,
                      board_rules(board)->words.horses);
    }
    return ruling_is_between_steps(board, act.refusal) &&
           (horse || ruling_has_counter_for(skirmish, ruling->side, act.refusal)) &&
           ruling_read_place(board, field_at(act, "at"), ruling);
}

static void add(Skirmish *skirmish, Play *play, const Ruling *ruling) {
    Board *board = play->board;
    Piece piece = horse_piece(board->horse_count);
    if (ruling->kind == HORSE) {
        board->horses[board->horse_count++] = (Horse){ruling->place, ruling->side, .rider = NOBODY};
    } else {
        piece = ruling_lay_counter(skirmish, ruling->side, NOBODY, (Body){.at = ruling->place});
    }
    play_tell(play, &(Event){EVENT_PUT_ON, .piece = piece});
}

static void offer_addition(const Board *board, json_t *view, const char *type, const char *label,
                           const char *hint) {
    json_t *option = acts_add(view, "add_piece", label, hint, ADDING);
    acts_fix(option, "kind", type);
    ruling_ask_side(board, option, "side", "Whose is it?");
    wire_input(option, "point", "at", "Pick the place.");
}

static void offer_additions(const Skirmish *skirmish, json_t *view) {
    const Board *board = &skirmish->board;
    if (ruling_is_between_steps(board, &(Refusal){0})) {
        offer_addition(board, view, "counter", "Add a counter", "It is empty until you swap a man under it.");
        offer_addition(board, view, "horse",
                       phrase("Add %s", with_article(board_rules(board)->words.horse).text).text,
                       "Either side may ride it.");
    }
}

const Act SKIRMISH_ADD = {"add_piece", false, plan_addition, add, .offer_alone = offer_additions};

static bool can_return(const Board *board, int man) {
    return board->men[man].presence > MAN_REVEALED && !board->men[man].body.dead;
}

static bool plan_recruit(const Skirmish *skirmish, Field act, Ruling *ruling) {
    const Board *board = &skirmish->board;
    ruling->man = ruling_read_man(board, field_at(act, "like"));
    ruling->name = scene_read_name(field_called(field_at(act, "name"), "His name"));
    if (ruling->man == NOBODY) {
        return false;
    }
    if (ruling->man >= skirmish->scenario->man_count) {
        return refuse(act.refusal, "illegal", "He must be like one of the scenario's own men.");
    }
    return board->scene->sides[board_profile(board, ruling->man)->side].men < MEN_A_SIDE_MAX ||
           refuse(act.refusal, "illegal", "A side can have no more than %d men.", MEN_A_SIDE_MAX);
}

static bool plan_return(const Board *board, Field act, Ruling *ruling) {
    ruling->man = ruling_read_man(board, field_at(act, "man"));
    return ruling->man != NOBODY && (can_return(board, ruling->man) ||
                                     refuse(act.refusal, "illegal", "%s has not left the fight, or is dead.",
                                            board_profile(board, ruling->man)->name));
}

static bool is_a_comeback(const Board *board, const Ruling *ruling) {
    return ruling->name == NULL && board->men[ruling->man].presence != MAN_IN_RESERVE;
}

static bool plan_reinforcement(const Skirmish *skirmish, Field act, Ruling *ruling) {
    const Board *board = &skirmish->board;
    bool returns = field_present(field_at(act, "man"));
    if (!ruling_is_between_steps(board, act.refusal) ||
        !(returns ? plan_return(board, act, ruling) : plan_recruit(skirmish, act, ruling))) {
        return false;
    }
    const Profile *profile = board_profile(board, ruling->man);
    ruling->side = profile->side;
    ruling->shown = acts_read_shown(act, true);
    ruling->text = phrase("%s %s %s%s.", returns ? profile->name : ruling->name,
                          is_a_comeback(board, ruling) ? "comes back to" : "joins",
                          party_name(board, profile->side), ruling->shown ? "" : ", under a new counter");
    return (ruling->shown || ruling_has_counter_for(skirmish, profile->side, act.refusal)) &&
           ruling_read_place(board, field_at(act, "at"), ruling);
}

// The roster is public, so everybody hears who has come.
static void reinforce(Skirmish *skirmish, Play *play, const Ruling *ruling) {
    Board *board = play->board;
    bool comes_back = is_a_comeback(board, ruling);
    int man = ruling->name ? recruits_enlist(skirmish, ruling->man, ruling->name) : ruling->man;
    Body body = board->men[man].body;
    body.at = ruling->place;
    body.ducked = false;
    Piece piece = figure_piece(man);
    if (ruling->shown) {
        board_stand_man(board, man, body);
    } else {
        piece = ruling_lay_counter(skirmish, ruling->side, man, body);
    }
    play_tell(play, &(Event){EVENT_BROUGHT_ON, .piece = piece, .number = man, .success = comes_back});
}

static void ask_where(json_t *option) {
    wire_input(option, "point", "at", "Pick the place.");
    acts_ask_if_shown(option, "In view, or hidden under a new counter? He is in view unless you say.");
}

static void offer_reinforcements(const Skirmish *skirmish, json_t *view) {
    const Board *board = &skirmish->board;
    if (!ruling_is_between_steps(board, &(Refusal){0})) {
        return;
    }
    json_t *option =
        acts_add(view, "reinforce", "Bring on a new man", "His card goes into the deck.", ADDING);
    json_t *models = wire_input(option, "choice", "like", "Whose side, class and weapons has he?");
    for (int man = 0; man < skirmish->scenario->man_count; man++) {
        ruling_offer_man(board, man, models);
    }
    wire_set_int(wire_input(option, "text", "name", "His name"), "max", MANS_NAME_BYTES);
    ask_where(option);
    for (int man = 0; man < board->scene->man_count; man++) {
        if (can_return(board, man)) {
            Phrase label = phrase("Bring %s %s", board->men[man].presence == MAN_IN_RESERVE ? "on" : "back",
                                  board_profile(board, man)->name);
            option = acts_add(view, "reinforce", label.text, "He keeps his wounds.", ADDING);
            acts_fix(option, "man", piece_handle(figure_piece(man)).text);
            ask_where(option);
        }
    }
}

const Act SKIRMISH_REINFORCE = {"reinforce", false, plan_reinforcement, reinforce,
                                .offer_alone = offer_reinforcements};
