#include "server/computer/skirmish/skirmish.h"

#include "server/computer/skirmish/choice.h"
#include "server/computer/skirmish/forecast.h"
#include "server/computer/skirmish/objectives.h"
#include "server/computer/skirmish/weights.h"

extern const Ruleset SKIRMISH;

// How widely it looks for a move.
enum {
    CARDS_DIRECTIONS = 2,
    EXPERTS_CARDS_DIRECTIONS = 4,
    STRANGERS_TRIED = 4, // of the counters that it has not looked under
};

enum {
    CARDS_AHEAD = 3,   // in a playout
    USUAL_PIECES = 48, // this and the next are the most that a stock battle has
    USUAL_FEATURES = 40,
};

static const double LIKELY = 0.4; // that a counter hides somebody

// What a hidden man's turn is usually worth. Only the expert works it out for each action card.
static const double COUNTER_TURN = 0.13;

static const Contact *actor(const Picture *picture) {
    return picture_contact(picture, board_turn(picture->board)->action.piece);
}

static Choice best_look(const Picture *picture, const Contact *spotter) {
    Choice choice = {{.verb = PASS}, 0};
    const Contact *counter = marching_best_look(picture, spotter, &spotter->spot, &choice.worth);
    if (counter != NULL) {
        choice.deed = contact_deed(picture, spotter, SPOT);
        choice.deed.target = counter->piece;
    }
    return choice;
}

static Deed figures_turn(const Picture *picture, const Contact *man) {
    if (man->hampered) {
        return contact_deed(picture, man, man->body->must_recover ? RECOVER : GET_UP);
    }
    Deed leaving = contact_deed(picture, man, EXIT);
    if (objectives_call_him_off(picture, man) && deed_is_legal(picture->known, &leaving)) {
        return leaving;
    }
    Choice choice = {{.verb = PASS}, best_look(picture, man).worth};
    shooting_weigh(&choice, picture, man, choice.worth);
    marching_weigh(&choice, picture, man, picture->judge->directions);
    return choice.deed;
}

static void weigh_rousing(Choice *choice, const Picture *picture, const Contact *counter) {
    if (!counter->casualty && counter->holds[OURS] + counter->holds[THEIRS] >= LIKELY) {
        Deed deed = contact_deed(picture, counter, counter->body->must_recover ? RECOVER : GET_UP);
        choice_weigh(choice, &deed, foresight_rousing(picture, counter));
    }
}

// Little comes of moving a counter that may well be empty, so only a few of those are tried.
static Choice counters_turn(const Picture *picture) {
    Choice choice = {{.verb = PASS}, 0};
    for (const Contact *counter = picture->contacts; counter < picture->contacts + picture->count;
         counter++) {
        if (counter->piece.kind == COUNTER && counter->hampered && picture->judge == &FORESIGHT) {
            weigh_rousing(&choice, picture, counter);
        }
        if (counter->piece.kind != COUNTER || counter->hampered) {
            continue;
        }
        Choice look = best_look(picture, counter);
        bool hides_a_man =
            !counter->unknown && !counter->casualty && counter->holds[OURS] + counter->holds[THEIRS] > 0;
        bool is_promising =
            picture->manner->thorough &&
            (counter->holds[OURS] + counter->holds[THEIRS] > LIKELY || look.worth > choice.worth);
        if (hides_a_man || is_promising || rng_below(picture->rng, picture->count) < STRANGERS_TRIED) {
            look.worth += marching_weigh(&choice, picture, counter, picture->judge->counters_directions);
        }
        if (look.deed.verb == SPOT) {
            choice_weigh(&choice, &look.deed, look.worth); // it may still move after its look
        }
    }
    return choice;
}

static Deed take_action(const Picture *picture) {
    const Turn *turn = board_turn(picture->board);
    if (turn->has_looked) {
        Choice choice = {{.verb = PASS}, 0};
        marching_weigh(&choice, picture, actor(picture), picture->judge->directions);
        return choice.deed;
    }
    return turn->with_counter ? counters_turn(picture).deed
                              : figures_turn(picture, picture_contact(picture, figure_piece(turn->man)));
}

static Deed take_shot(const Picture *picture) {
    Choice choice = {{.verb = PASS}, 0};
    shooting_weigh(&choice, picture, actor(picture), 0);
    return choice.deed;
}

static Deed take_look(const Picture *picture) {
    return best_look(picture, actor(picture)).deed;
}

static Deed reveal_or_not(const Picture *picture) {
    const Contact *counter = picture_contact(picture, counter_piece(board_turn(picture->board)->spotted));
    bool blurts = counter->holds[THEIRS] > 0 && manner_overlooks(picture->manner, picture->rng);
    return (Deed){.verb = blurts || picture->judge->revealing(picture, counter) > 0 ? REVEAL : KEEP_QUIET};
}

// Toward the nearest enemy, so that he is not taken from behind.
static Deed face_danger(const Picture *picture) {
    Point at = picture->board->men[board_turn(picture->board)->revealed].body.at;
    Point danger = box_centre(picture->homes[THEIRS]);
    FOR_CONTACTS (enemy, picture->fighters[THEIRS]) {
        danger =
            point_closer(at, contact_at(*enemy), point_distance(at, danger)) ? contact_at(*enemy) : danger;
    }
    return (Deed){FACE, .has_face = true, .face = danger};
}

static double worth_of_an_experts_turn(const Picture *picture, const Contact *man) {
    if (man == NULL) {
        return FORESIGHT_WEIGHTS.counter_turn * counters_turn(picture).worth;
    }
    if (man->hampered) {
        return better(foresight_rousing(picture, man), 0);
    }
    Choice choice = {.worth = best_look(picture, man).worth};
    shooting_weigh(&choice, picture, man, choice.worth);
    marching_weigh(&choice, picture, man, EXPERTS_CARDS_DIRECTIONS);
    return choice.worth;
}

// NULL stands for a hidden man.
static double worth_of_a_turn(const Picture *picture, const Contact *man) {
    if (picture->judge == &FORESIGHT) {
        return worth_of_an_experts_turn(picture, man);
    }
    if (man == NULL) {
        return COUNTER_TURN * picture->later;
    }
    if (man->hampered) {
        return man->conscious ? COUNTER_TURN / 2 : 0;
    }
    Choice choice = {.worth =
                         best_look(picture, man).worth + picture->judge->best_shot(picture, man, &man->spot)};
    marching_weigh(&choice, picture, man, CARDS_DIRECTIONS);
    return choice.worth;
}

// At once, since the next card may be the Joker. The highest goes first, having the fewest men to choose
// from.
static Deed play_card(const Picture *picture) {
    Choice choice = {{.verb = HOLD}, -1};
    for (Deed deed = {PLAY_CARD, picture->known.seat, .card = RANKS}; deed.card > 0 && choice.worth < 0;
         deed.card--) {
        bool has_tried_counters = false; // one hidden man's turn is as good as another's
        for (deed.man = 0; deed.man < picture->board->scene->man_count; deed.man++) {
            const Contact *man = picture_contact(picture, figure_piece(deed.man));
            if (board_profile(picture->board, deed.man)->side == known_side(picture->known) &&
                (man != NULL || !has_tried_counters) && deed_is_legal(picture->known, &deed)) {
                choice_weigh(&choice, &deed, worth_of_a_turn(picture, man));
                has_tried_counters |= man == NULL;
            }
        }
    }
    return choice.deed;
}

// A question is answered by a function, which may need the judge, or always with the same verb.
static const struct {
    Deed (*decide)(const Picture *picture);
    bool is_judged;
    Verb verb;
} ANSWERS[GAME_OVER + 1] = {
    [ASK_TERRAIN] = {.decide = setup_choose_feature},
    [ASK_CAMP] = {.decide = setup_choose_camp},
    [ASK_TRACKS] = {.verb = AUTO},
    [ASK_HORSES] = {.verb = AUTO},
    [ASK_GUARDS] = {.decide = setup_choose_guard},
    [ASK_NUMBERS] = {.verb = AUTO},
    [ASK_COUNTERS] = {.decide = setup_choose_counter},
    [ASK_CARD] = {play_card, .is_judged = true},
    [ASK_INTERRUPT] = {play_card, .is_judged = true},
    [ASK_ACTION] = {take_action, .is_judged = true},
    [ASK_DISTANCE] = {.verb = GO},
    [ASK_SHOT] = {take_shot, .is_judged = true},
    [ASK_ATTACK] = {.decide = shooting_wield},
    [ASK_DEFENCE] = {.decide = shooting_wield},
    [ASK_BLOW] = {.verb = STRIKE},
    [ASK_SPOT] = {take_look, .is_judged = true},
    [ASK_REVEAL] = {reveal_or_not, .is_judged = true},
    [ASK_FACING] = {.decide = face_danger},
};

bool skirmish_decide(void *notes, Outlook outlook, const Manner *manner, Rng *rng, Doctrine doctrine,
                     AnyCommand *command) {
    Known known = {outlook.board, outlook.knowledge, outlook.seat};
    Question question = board_question(known.board);
    Deed *deed = (Deed *)command->bytes;
    *deed = (Deed){.verb = ANSWERS[question].verb};
    if (ANSWERS[question].decide != NULL && board_asks(known.board, known.seat)) {
        Picture picture;
        picture_read(&picture, known, doctrine, notes, manner, rng);
        Forecast forecast;
        picture.forecast = &forecast;
        // The gentle bot draws its oversights at every question in play.
        if (ANSWERS[question].is_judged || (question >= ASK_CARD && manner->oversights > 0)) {
            picture.judge->appraise(&picture);
        }
        *deed = ANSWERS[question].decide(&picture);
    }
    deed->seat = known.seat;
    return deed->verb != NO_VERB;
}

static bool decide(void *notes, Outlook outlook, const Manner *manner, Rng *rng, AnyCommand *command) {
    return skirmish_decide(notes, outlook, manner, rng, LOOK_OR_SHOOT, command);
}

static void note(void *notes, const AnyCommand *command) {
    const Deed *deed = (const Deed *)command->bytes;
    ((Notes *)notes)->watch.moved = deed->verb == MOVE || deed->verb == REPOSITION ? deed->piece : (Piece){0};
}

static void infer(void *notes, Outlook outlook, Rng *rng, Inference *inference) {
    watch_infer(&((Notes *)notes)->watch, (Known){outlook.board, outlook.knowledge, outlook.seat}, rng,
                inference);
}

// Each man weighs each piece, past each feature.
static int bulk(Outlook outlook) {
    const Board *board = outlook.board;
    int pieces = 1 + (board->scene->man_count + board->counter_count - 1) / USUAL_PIECES;
    return pieces * pieces *
           (1 + (board_terrain(board)->feature_count + board->landmark_count) / USUAL_FEATURES);
}

// In the last round a playout of three cards comes near to the result itself.
static bool is_critical(Outlook outlook) {
    const Board *board = outlook.board;
    return board_question(board) == ASK_ACTION && board->round == board->scene->rounds;
}

static void recall(void *notes, const void *from) {
    ((Notes *)notes)->watch = from != NULL ? ((const Notes *)from)->watch : (Watch){0};
}

static bool has_played_out(Outlook from, Outlook now) {
    return ((const Board *)now.board)->cards_turned >=
           ((const Board *)from.board)->cards_turned + CARDS_AHEAD;
}

const Strategy SKIRMISH_STRATEGY = {
    &SKIRMISH,
    sizeof(Notes),
    .decide = decide,
    .note = note,
    .chance = &SKIRMISH_CHANCE,
    .recall = recall,
    .infer = infer,
    .has_played_out = has_played_out,
    .bulk = bulk,
    .is_critical = is_critical,
    .playout_manner = &MANNERS[BOT_KEEN],
};
