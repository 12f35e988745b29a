#include "tests/properties/skirmish/judge.h"

#include "protocol/lookup.h"
#include "server/rules/skirmish/known/pieces.h"
#include "server/rules/skirmish/known/standing.h"
#include "server/rules/skirmish/secret/secrets.h"

#include <stdlib.h>

const char *const SKIRMISH_DISCLOSURE_NAMES[SKIRMISH_DISCLOSURES + 1] = {
    [BY_POSTING_GUARDS] = "the guards shown",
    [BY_A_CARD] = "a card turned",
    [BY_HIS_LOOK] = "his own look under a counter",
    [BY_HIS_FAILED_SPOT] = "his own spot that fails",
    [BY_AN_ENEMYS_LOOK] = "somebody else's look",
    [BY_REVEALING] = "a counter revealed",
    [BY_A_STANDING_ANSWER] = "a man revealed by a standing answer",
    [BY_A_QUIET_STANDING_ANSWER] = "a look of which a standing answer keeps quiet",
    [BY_A_SHOT_AT_A_COUNTER] = "a shot at a counter",
    [BY_THE_END] = "the fog lifting",
    [BY_AN_UMPIRES_LOOK] = "a look that the umpire gives",
    [BY_AN_UMPIRES_TURNING] = "a counter that the umpire turns over",
    [BY_A_REINFORCEMENT] = "a reinforcement",
};

typedef struct {
    const Evidence *evidence;
    Judgement *judgement;
    const Skirmish *before;
    const Skirmish *after;
} Inquiry;

// NOBODY if the handle is not a counter's.
static int counter_called(const char *handle) {
    return handle[0] == 'c' ? (int)strtol(handle + 1, NULL, 10) - 1 : NOBODY;
}

static int side_of(const Inquiry *inquiry, Seat viewer) {
    return viewer == NO_SEAT ? NOBODY : viewer_side(inquiry->evidence->seating, viewer);
}

// Teams: whatever one player learns, his side learns.
static bool is_his_role(const Inquiry *inquiry, const char *role) {
    int side = side_of(inquiry, inquiry->evidence->observer);
    return side < SIDES && text_equal(role, inquiry->before->board.scene->sides[side].role);
}

static void allow_face(const Inquiry *inquiry, SkirmishDisclosure why, int counter, Face face) {
    allow(inquiry->judgement, (int)why, "counter %d hides side %d, number %d, man %d", counter, face.side,
          face.number, face.man);
}

static void turn_over(const Inquiry *inquiry, SkirmishDisclosure why, int counter) {
    allow_face(inquiry, why, counter, inquiry->after->secrets.faces[counter]);
}

// Under a false contact he must see what he would under the real one.
static void give_look(const Inquiry *inquiry, SkirmishDisclosure why, int counter) {
    const Secrets *secrets = &inquiry->after->secrets;
    int instead = secrets->mistaken_for[side_of(inquiry, inquiry->evidence->observer)][counter];
    allow_face(inquiry, why, counter, secrets->faces[instead > 0 ? instead - 1 : counter]);
}

// Set-up, step 4. Kohu may have posted the last of them in this very step.
static void judge_guards(const Inquiry *inquiry, int side) {
    const Board *board = &inquiry->before->board;
    bool says_done = side_of(inquiry, inquiry->evidence->actor) == side &&
                     lookup_is(inquiry->evidence->command, "verb", "done");
    bool posted = board->stage == ASK_GUARDS && (board->done[side] || says_done);
    int most = scene_has_counters(board->scene) ? board->scene->rules.setup.guards
                                                : board->scene->sides[side].hidden_men;
    int count = posted ? inquiry->before->secrets.notebooks[side].guard_count : most;
    for (int post = 0; post < count; post++) {
        Guard guard = inquiry->after->secrets.notebooks[side].guards[post];
        allow(inquiry->judgement, BY_POSTING_GUARDS, "side %d's guard %d is man %d, at %d,%d", side, post,
              guard.man, guard.at.x, guard.at.y);
    }
}

// The Fate Deck: each card is seen as it is turned. The same dice shuffle the counters, before play.
static void judge_cards(const Inquiry *inquiry) {
    const json_t *draws = inquiry->evidence->draws;
    const Board *before = &inquiry->before->board;
    int turned = before->stage == ASK_CARD ? inquiry->after->board.cards_turned - before->cards_turned : 0;
    for (size_t i = 0; i < json_array_size(draws) && turned > 0; i++) {
        const json_t *draw = json_array_get(draws, i);
        if (json_integer_value(json_array_get(draw, 0)) == STREAM_SHUFFLE) {
            allow(inquiry->judgement, BY_A_CARD, "with %d to come, card %d", --turned,
                  (int)json_integer_value(json_array_get(draw, 2)));
        }
    }
}

// Sight. The trials' terrain is the players', so every feature is a disc.
static bool sight_roll_passes(const Board *board, Segment line, const json_t *dice) {
    const Table *rules = &board->scene->rules;
    int obscurity = point_distance(line.from, line.to) / rules->sight.fog_step;
    for (const Landmark *each = board->landmarks; each < board->landmarks + board->landmark_count; each++) {
        const TerrainRules *ground = &board->scene->terrain.kinds[each->kind];
        Disc disc = {each->at, ground->diameter / 2};
        if (!disc_touches(disc, line) || disc_holds(disc, line.from)) {
            continue;
        }
        if (ground->blocks_sight && !disc_holds(disc, line.to)) {
            return false;
        }
        obscurity += ground->obscurity;
    }
    bool one_die = board->scene->sight_roll == ONE_DIE;
    for (int i = 0; i < (one_die ? int_min(obscurity, 1) : obscurity); i++) {
        if (json_integer_value(json_array_get(dice, (size_t)i)) <= (one_die ? obscurity : 1)) {
            return false;
        }
    }
    return true;
}

// Standing answers: a fit man of the spotter's own is revealed at the first look, if that is his answer.
// Otherwise it allows nothing, so an empty counter, an enemy and a friend must all look alike.
static void judge_standing_answer(const Inquiry *inquiry, const json_t *event, int counter) {
    const Board *board = &inquiry->before->board;
    const char *role = lookup_text(event, json_object_get(event, "seat") ? "seat" : "side");
    Seat seat = 0;
    while (!text_equal(board->scene->players[seat].role, role)) {
        seat++;
    }
    int side = board_side(board, seat);
    Known spotter = {board, &inquiry->before->secrets.notebooks[side], seat};
    const Body *body = &inquiry->after->board.counters[counter].body;
    if (standing_holds(spotter, ASK_REVEALS) || board->counters[counter].kept_quiet[side] ||
        body_is_casualty(body) || body->knocked_out) {
        return;
    }
    Face seen = secrets_face_for(&inquiry->before->secrets, side, counter);
    if (standing_holds(spotter, REVEAL_OWN) && seen.man != NOBODY && seen.side == side) {
        turn_over(inquiry, BY_A_STANDING_ANSWER, counter);
    } else {
        allow(inquiry->judgement, BY_A_QUIET_STANDING_ANSWER, "nothing is said of counter %d", counter);
    }
}

// The fog: a spotter who passes the sight roll looks under the counter, alone.
static void judge_spot(const Inquiry *inquiry, const json_t *event, int counter) {
    const Board *board = &inquiry->after->board;
    Segment line = {lookup_point(event, "from"), lookup_point(event, "to")};
    const json_t *dice = json_object_get(json_array_get(json_object_get(event, "rolls"), 0), "dice");
    bool passes = sight_roll_passes(board, line, dice);
    if (passes) {
        judge_standing_answer(inquiry, event, counter);
    }
    if (!is_his_role(inquiry, lookup_text(event, "side"))) {
        allow(inquiry->judgement, passes ? BY_AN_ENEMYS_LOOK : ROUTINE, "another tries counter %d", counter);
    } else if (passes) {
        give_look(inquiry, BY_HIS_LOOK, counter);
    } else {
        allow(inquiry->judgement, BY_HIS_FAILED_SPOT, "he cannot make out counter %d", counter);
    }
}

// An action may be carried out some steps after it was declared. The public log says when, and with what
// dice.
static void judge_actions(const Inquiry *inquiry) {
    const json_t *log = inquiry->evidence->logs[SPECTATORS];
    for (size_t i = 0; i < json_array_size(log); i++) {
        const json_t *event = json_array_get(log, i);
        int counter = counter_called(lookup_text(event, "target"));
        if (counter != NOBODY && lookup_is(event, "kind", "spot")) {
            judge_spot(inquiry, event, counter);
        } else if (counter != NOBODY && lookup_is(event, "kind", "shot")) {
            allow(inquiry->judgement, BY_A_SHOT_AT_A_COUNTER, "counter %d is shot at", counter);
        }
    }
}

// docs/organisers/umpire.md#in-fight-in-the-fog.
static void judge_act(const Inquiry *inquiry, const json_t *act) {
    int counter = counter_called(lookup_text(act, "piece"));
    bool looks = lookup_is(act, "verb", "reveal_piece") ||
                 (lookup_is(act, "verb", "plant_contact") && !lookup_is(act, "when", "spotted"));
    if (looks && is_his_role(inquiry, lookup_text(act, "viewer"))) {
        give_look(inquiry, BY_AN_UMPIRES_LOOK, counter);
    }
    if (counter != NOBODY && (lookup_is(act, "verb", "remove_piece") || lookup_is(act, "state", "shown"))) {
        turn_over(inquiry, BY_AN_UMPIRES_TURNING, counter);
    }
    if (lookup_is(act, "verb", "reinforce")) {
        allow(inquiry->judgement, BY_A_REINFORCEMENT, "a man comes on");
    }
}

// docs/organisers/umpire.md#the-ground. Twins differ only in round patches that are found by touch, which a
// mover does on his way. It allows for his stopping short of one.
static void judge_ground(const Inquiry *inquiry) {
    const Alterations *made = inquiry->before->alterations;
    const Board *before = &inquiry->before->board;
    Pieces pieces = pieces_in_play(&inquiry->after->board);
    for (int i = 0; made != NULL && i < made->count; i++) {
        Disc patch = made->items[i].disc;
        for (const Piece *piece = pieces.items; piece < pieces.items + pieces.count; piece++) {
            Segment way = {piece_at(before, *piece), piece_at(&inquiry->after->board, *piece)};
            if (made->found[PUBLIC_MAP][i] == 0 && made->items[i].by_touch &&
                segment_within(way, patch.centre, patch.radius + 2 * board_rules(before)->setup.base)) {
                allow(inquiry->judgement, ROUTINE, "ground at %d, %d", patch.centre.x, patch.centre.y);
            }
        }
    }
}

void skirmish_judge(const Evidence *evidence, Judgement *judgement) {
    Inquiry inquiry = {evidence, judgement, (const Skirmish *)evidence->before,
                       (const Skirmish *)evidence->after};
    const Board *before = &inquiry.before->board;
    const Board *after = &inquiry.after->board;
    for (int side = 0; side < SIDES && before->stage <= ASK_GUARDS && after->stage > ASK_GUARDS; side++) {
        judge_guards(&inquiry, side);
    }
    judge_cards(&inquiry);
    judge_actions(&inquiry);
    judge_ground(&inquiry);
    if (evidence->actor == UMPIRE) {
        judge_act(&inquiry, evidence->command);
    } else if (lookup_is(evidence->command, "verb", "reveal")) { // the fog: only straight after a look
        turn_over(&inquiry, BY_REVEALING, before->turns[before->depth - 1].spotted);
    }
    for (int counter = 0; counter < after->counter_count && after->stage == GAME_OVER; counter++) {
        turn_over(&inquiry, BY_THE_END, counter); // Victory
    }
    for (int side = 0; side < SIDES && after->stage == GAME_OVER; side++) { // Other terms
        const Orders *orders = &inquiry.after->secrets.notebooks[side].orders;
        allow(judgement, BY_THE_END, "side %d drew lot %d, and had %d secret terms", side, orders->lots[side],
              orders->secret[side]->count);
    }
}
