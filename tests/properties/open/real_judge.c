// What the rules let an observer learn in one step at a real table, from docs/organisers/real-table.md.
//
// Its games have no umpire, alliance or oblong base, and do not use Puketakauere's set-up. It leaves out the
// digits of the seals' hashes, and the step that ends the game.
#include "protocol/lookup.h"
#include "tests/properties/open/eyes.h"
#include "tests/properties/open/real_rig.h"

#include <stdlib.h>

enum { DECIMAL = 10 };

// The table as a step began, and what the step finds on it.
typedef struct {
    const Evidence *evidence;
    const RealRules *rules;
    Eyes eyes;
    int side; // the actor's, or NONE
    Sight finds[PIECES_MAX];
} Inquiry;

static bool is_hiding(const Piece *piece) {
    return piece->presence == ON_TABLE && piece->public_handle == 0;
}

static bool is_works(const Inquiry *inquiry, const Piece *piece) {
    return (inquiry->rules->works >> piece->kind & 1) != 0;
}

static bool stands_on(const Inquiry *inquiry, const Piece *man, const Piece *works) {
    return is_works(inquiry, works) && !is_works(inquiry, man) && man->side == works->side &&
           is_hiding(works) && man->presence == ON_TABLE &&
           point_within(man->at, works->at, works->width / 2);
}

static bool is_in_works(const Inquiry *inquiry, const Piece *man) {
    FOR_PIECES (works, inquiry->eyes.world) {
        if (stands_on(inquiry, man, works)) {
            return true;
        }
    }
    return false;
}

static bool is_firing(const Inquiry *inquiry, const Piece *works) {
    FOR_PIECES (man, inquiry->eyes.world) {
        int turn = real_state(inquiry->evidence->before)->fired_in[man->id];
        if (turn > 0 && turn + 1 >= inquiry->eyes.world->conditions.turn &&
            (man == works || stands_on(inquiry, man, works))) {
            return true;
        }
    }
    return false;
}

// The trials' features do not overlap.
static const Feature *cover_at(const Inquiry *inquiry, Point at) {
    const Layout *layout = inquiry->eyes.layout;
    for (int i = 0; i < layout->terrain.feature_count; i++) {
        const Feature *area = &layout->terrain.features[i];
        if (layout->rules.seen_at[area->kind] < PERCENT && outline_holds(shape_chain(&area->shape), at)) {
            return area;
        }
    }
    return NULL;
}

static bool covers(const Inquiry *inquiry, Point asked, Point at) {
    const Feature *cover = cover_at(inquiry, asked);
    return cover == cover_at(inquiry, at) &&
           (cover != NULL || point_within(asked, at, inquiry->rules->reach)) &&
           !eyes_are_walled_off(inquiry->eyes, (Segment){asked, at});
}

static bool scores(const Inquiry *inquiry, int score) {
    return score != NEVER && int_max(lookup_int(inquiry->evidence->command, "number"), 1) >= score;
}

static Sight answer_about(const Inquiry *inquiry, const Question *question, const Piece *piece) {
    Point asked = lookup_point(inquiry->evidence->command, "to");
    bool is_camouflaged = piece->is_hidden || is_works(inquiry, piece);
    if (question->by_sight) {
        Piece looker = {.id = NONE, .kind = question->looker, .at = asked};
        Piece target = *piece;
        looker.width = inquiry->eyes.layout->rules.kinds[looker.kind].base;
        target.is_hidden = is_camouflaged || is_in_works(inquiry, piece);
        return eyes_sight_from(inquiry->eyes, &looker, &target);
    }
    bool is_found = is_camouflaged ? (question->within > 0 &&
                                      point_within(asked, piece->at, piece->width / 2 + question->within)) ||
                                         scores(inquiry, question->camouflaged) ||
                                         (scores(inquiry, question->firing) && is_firing(inquiry, piece))
                                   : scores(inquiry, question->finds[piece->kind]) &&
                                         (question->into_works || !is_in_works(inquiry, piece));
    return is_found && covers(inquiry, asked, piece->at) ? NEAR_SIGHT : NO_SIGHT;
}

static void judge_question(Inquiry *inquiry) {
    int asked = 0;
    while (!lookup_is(inquiry->evidence->command, "question", inquiry->rules->question_words[asked])) {
        asked++;
    }
    FOR_PIECES (piece, inquiry->eyes.world) {
        if (is_hiding(piece) && !sides_hold(inquiry->eyes.layout->allies[inquiry->side], piece->side)) {
            inquiry->finds[piece->id] = answer_about(inquiry, &inquiry->rules->questions[asked], piece);
        }
    }
    FOR_PIECES (works, inquiry->eyes.world) {
        FOR_PIECES (man, inquiry->eyes.world) {
            if (inquiry->finds[works->id] == NEAR_SIGHT && is_hiding(man) && stands_on(inquiry, man, works)) {
                inquiry->finds[man->id] = NEAR_SIGHT;
            }
        }
    }
}

static const Piece *own_piece(const World *world, int side, int number) {
    FOR_PIECES (piece, world) {
        if (piece->side == side && piece->number == number) {
            return piece;
        }
    }
    return NULL;
}

static const Piece *piece_ordered(const Inquiry *inquiry) {
    const char *handle = lookup_text(inquiry->evidence->command, "piece");
    return handle[0] == 'p'
               ? own_piece(inquiry->eyes.world, inquiry->side, (int)strtol(handle + 1, NULL, DECIMAL))
               : NULL;
}

static bool is_sealing(const Evidence *evidence) {
    return evidence->before->board.stage == STAGE_DEPLOYMENT && evidence->after->board.stage == STAGE_PLAY;
}

static bool shows_itself(const Inquiry *inquiry, const Piece *piece) {
    const json_t *command = inquiry->evidence->command;
    const Piece *ordered = piece_ordered(inquiry);
    if (is_sealing(inquiry->evidence)) {
        return inquiry->rules->cover_only && cover_at(inquiry, piece->at) == NULL;
    }
    if (piece == ordered) {
        return lookup_is(command, "verb", "reveal") || lookup_is(command, "verb", "ambush") ||
               (lookup_is(command, "verb", "fire") &&
                lookup_int(command, "number") <= inquiry->rules->revealed_on);
    }
    return ordered != NULL && lookup_is(command, "verb", "ambush") && lookup_flag(command, "all") &&
           piece->side == ordered->side && !piece->is_dummy && !is_works(inquiry, piece) &&
           covers(inquiry, ordered->at, piece->at);
}

static Inquiry inquiry_of(const Evidence *evidence) {
    Inquiry inquiry = {evidence, real_rules(evidence->before->board.layout),
                       eyes_of(evidence->before, &evidence->before->world, evidence->observer),
                       .side = evidence->actor != NO_SEAT ? evidence->seating.sides[evidence->actor] : NONE};
    FOR_PIECES (piece, inquiry.eyes.world) {
        inquiry.finds[piece->id] = is_hiding(piece) && shows_itself(&inquiry, piece) ? NEAR_SIGHT : NO_SIGHT;
    }
    if (lookup_is(evidence->command, "verb", "ask")) {
        judge_question(&inquiry);
    }
    return inquiry;
}

static void allow_piece(Judgement *judgement, int kind, Eyes eyes, const Piece *piece, Sight sight) {
    json_t *seen = eyes_appearance(eyes, piece, sight);
    char *text = json_dumps(seen, JSON_COMPACT);
    allow(judgement, kind, "%s", text);
    free(text);
    json_decref(seen);
}

static void judge_finds(const Inquiry *inquiry, Judgement *judgement) {
    bool was_asked = lookup_is(inquiry->evidence->command, "verb", "ask");
    bool is_empty = true;
    FOR_PIECES (piece, inquiry->eyes.world) {
        bool is_held = piece->presence == IN_BLIND && inquiry->eyes.side != PUBLIC;
        Sight sight =
            is_held && inquiry->finds[piece->blind] == NEAR_SIGHT ? NEAR_SIGHT : inquiry->finds[piece->id];
        if (sight != NO_SIGHT) {
            allow_piece(judgement,
                        sight == FAR_SIGHT ? A_FAR_FIND
                        : was_asked        ? A_FIND
                                           : A_PIECE_SHOWN,
                        inquiry->eyes, piece, sight);
            is_empty = false;
        }
    }
    if (is_empty && (was_asked || lookup_is(inquiry->evidence->command, "verb", "fire"))) {
        allow(judgement, was_asked ? NOTHING_FOUND : AN_UNSEEN_FIRER, "nothing");
    }
}

static void judge_counters(const Inquiry *inquiry, Judgement *judgement) {
    const json_t *command = inquiry->evidence->command;
    const RealState *state = real_state(inquiry->evidence->before);
    int obscurity = lookup_int(command, "obscurity");
    bool looks = lookup_is(command, "verb", "look") && inquiry->side == inquiry->eyes.side &&
                 (obscurity == 0 || lookup_int(command, "number") > obscurity);
    if (looks || lookup_is(command, "verb", "turn_over")) {
        allow(judgement, A_COUNTER_SEEN, "under it is %d",
              state->under[strtol(lookup_text(command, "counter"), NULL, DECIMAL) - 1]);
    } else if (lookup_is(command, "verb", "look")) {
        allow(judgement, A_LOOK_NOT_HIS, "he looks");
    }
    for (int side = 0; is_sealing(inquiry->evidence) && side < inquiry->eyes.layout->side_count; side++) {
        for (int i = 0; i < state->known[side].guard_count; i++) {
            const Piece *guard = own_piece(inquiry->eyes.world, side, -state->known[side].guards[i]);
            allow(judgement, THE_GUARDS, "guard %d of %d is %s", i, side,
                  lookup_text(json_object_get(guard->card, "face"), "name"));
        }
    }
}

static bool goes_unseen(const Inquiry *inquiry) {
    const json_t *command = inquiry->evidence->command;
    if (inquiry->side == NONE || inquiry->side == inquiry->eyes.side) {
        return false;
    }
    if (lookup_is(command, "verb", "remove")) {
        return eyes_recall(inquiry->eyes, piece_ordered(inquiry)) == NO_SIGHT;
    }
    return lookup_is(command, "to", "side") ||
           open_has_verb(command, WORDS("place", "guard", "move", "face"));
}

void real_judge(const Evidence *evidence, Judgement *judgement) {
    Inquiry inquiry = inquiry_of(evidence);
    judgement->everything = evidence->after->board.stage == STAGE_OVER;
    if (!goes_unseen(&inquiry)) {
        allow(judgement, ROUTINE, "the command");
    }
    judge_finds(&inquiry, judgement);
    judge_counters(&inquiry, judgement);
}

const char *real_misreported(const Evidence *evidence) {
    Inquiry inquiry = inquiry_of(evidence);
    FOR_PIECES (piece, inquiry.eyes.world) {
        bool is_shown = is_hiding(piece) && evidence->after->world.pieces[piece->id].public_handle != 0;
        if (is_shown != (inquiry.finds[piece->id] == NEAR_SIGHT) &&
            !lookup_is(evidence->command, "verb", "accept")) {
            return is_shown ? "A piece is revealed that was not found."
                            : "A piece that was found is not revealed.";
        }
    }
    return NULL;
}
