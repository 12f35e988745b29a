#include "server/rules/skirmish/secret/moving.h"

#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/brawl.h"
#include "server/rules/skirmish/secret/turn.h"
#include "server/rules/skirmish/secret/wounds.h"

enum { NEVER = POOL_MAX + 1 };

bool moving_is_headlong(const Board *board, Piece mover) {
    return mover.kind == FIGURE && board_profile(board, mover.index)->class->raw &&
           piece_horse(board, mover) == NOBODY;
}

static void add_pace(Tally *dice, const Board *board, Piece mover, bool firing) {
    const Table *rules = board_rules(board);
    if (piece_horse(board, mover) != NOBODY) {
        tally_add(dice, "dice for riding",
                  firing ? rules->moving.riding_firing_dice : rules->moving.riding_dice);
    } else if (firing) {
        tally_add(dice, "dice for move and fire", rules->moving.firing_dice);
    } else {
        tally_add(dice, "dice on foot",
                  moving_is_headlong(board, mover) ? rules->moving.raw_dice : rules->moving.dice);
    }
}

Tally moving_dice(const Board *board, Piece mover, bool firing) {
    const Body *body = piece_body(board, mover);
    int landmark = landmark_at(board, body->at);
    Tally dice = {0};
    add_pace(&dice, board, mover, firing);
    tally_add(&dice, "starting in bush",
              landmark == NOBODY ? 0 : landmark_ground(board, landmark)->move_dice);
    tally_add(&dice, "leg wounds", body->flesh_wounds[LEGS] * board_rules(board)->moving.leg_wound);
    tally_add(&dice, "serious wounds", body_serious_wounds(body) * board_rules(board)->moving.serious_wound);
    return dice;
}

static Tally dice_for(const Board *board, const Deed *deed) {
    return moving_dice(board, deed->piece, deed->verb == &MOVE_AND_FIRE);
}

static int ones_to_fall(const Board *board, const Deed *deed) {
    if (moving_is_headlong(board, deed->piece)) {
        return board_rules(board)->moving.raw_ones_to_fall;
    }
    return deed->piece.kind == FIGURE && deed->verb == &MOVE ? board_rules(board)->moving.ones_to_fall
                                                             : NEVER;
}

bool moving_is_free(const Board *board, Piece mover, Refusal *refusal) {
    if (body_is_crippled(piece_body(board, mover))) {
        return refuse(refusal, "illegal", "%s is too badly hurt to move.", piece_name(board, mover).text);
    }
    if (mover.kind == FIGURE && brawl_holds(board, mover.index)) {
        return refuse(refusal, "illegal", "%s cannot leave the fight.", piece_name(board, mover).text);
    }
    return true;
}

static bool goes_somewhere(const Board *board, const Deed *deed, Refusal *refusal) {
    return !deed->has_place || !point_equal(deed->place, piece_at(board, deed->piece)) ||
           refuse(refusal, "illegal", "%s is already there.", piece_name(board, deed->piece).text);
}

static bool check_move(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    bool allowed =
        deed->verb == &MOVE ? turn_allows(board, deed, refusal) : turn_allows_figure(board, deed, refusal);
    if (!allowed || !moving_is_free(board, deed->piece, refusal)) {
        return false;
    }
    if (dice_for(board, deed).total <= 0) {
        return refuse(refusal, "illegal", "%s has no move dice left, and can only reposition.",
                      piece_name(board, deed->piece).text);
    }
    return goes_somewhere(board, deed, refusal);
}

// The chance that that many dice add up to at least `total`.
static double chance_of_total(int dice, int total) {
    double chances[POOL_MAX * FACES + 1] = {1};
    for (int die = 1; die <= dice; die++) {
        for (int sum = die * FACES; sum >= 0; sum--) {
            chances[sum] = 0;
            for (int face = 1; face <= int_min(FACES, sum); face++) {
                chances[sum] += chances[sum - face] / FACES;
            }
        }
    }
    double chance = 0;
    for (int sum = int_max(total, 0); sum <= dice * FACES; sum++) {
        chance += chances[sum];
    }
    return chance;
}

static void preview_fall(const Board *board, const Deed *deed, int dice, json_t *answer) {
    double chance = 0;
    for (int ones = ones_to_fall(board, deed); ones <= dice; ones++) {
        chance += dice_chance(dice, ones, 1.0 / FACES);
    }
    if (chance > 0) {
        wire_odds(answer, "fall", "To fall", chance);
    }
}

static void preview_move(Known known, const Deed *deed, json_t *answer) {
    const Board *board = known.board;
    Tally tally = dice_for(board, deed);
    int dice = tally_dice(&tally);
    Walk walk = walk_up_to(board, deed->piece, deed->place, dice * FACES * INCH);
    wire_set_format(answer, "text", "Move %s on %d %s%s.", wire_inches(walk_length(walk)).text, dice,
                    dice == 1 ? "die" : "dice", walk_stop_words(walk));
    wire_append_text(answer, "lines",
                     moving_is_headlong(board, deed->piece)
                         ? "He must go the whole distance rolled, even past this point."
                         : "A low roll ends the move sooner.");
    wire_odds(answer, "arrive", "To get there", chance_of_total(dice, (walk_length(walk) + INCH - 1) / INCH));
    preview_fall(board, deed, dice, answer);
    tally_show(answer, &tally);
    walk_show(answer, board, walk);
}

static json_t *go(Play *play, const Deed *action, Walk walk) {
    const Board *board = play->board;
    const char *verb = piece_horse(board, action->piece) != NOBODY ? "rides" : "moves";
    Phrase name = piece_name(board, action->piece);
    json_t *event = walk_length(walk) == 0
                        ? wire_event("move", "moving", "%s stays where he is.", name.text)
                        : wire_event("move", "moving", "%s %s %s%s.", name.text, verb,
                                     wire_inches(walk_length(walk)).text, walk_stop_words(walk));
    walk_take(play, action->piece, walk);
    return walk_announce(play, action->piece, walk, event);
}

static void arrive(Play *play, const Deed *action) {
    Turn *turn = play_turn(play);
    turn->question = ASK_SPOT;
    if (turn->falls) {
        play_announce(
            play, action->piece,
            wire_event("fall", "moving", "%s trips and falls.", piece_name(play->board, action->piece).text));
        wounds_knock_down(play, action->piece);
        return;
    }
    int enemy = action->piece.kind == FIGURE ? brawl_enemy_in_contact(play->board, action->piece.index,
                                                                      piece_at(play->board, action->piece))
                                             : NOBODY;
    if (enemy != NOBODY) {
        brawl_begin(play, enemy);
    } else if (action->verb == &MOVE_AND_FIRE) {
        turn->question = ASK_SHOT;
    }
}

Walk moving_longest_walk(const Board *board) {
    const Turn *turn = board_turn(board);
    return walk_toward(board, turn->action.piece, turn->action.place, turn->rolled);
}

static void move(Play *play, const Deed *deed) {
    const Board *board = play->board;
    Turn *turn = play_turn(play);
    Tally dice = dice_for(board, deed);
    Throw throw = play_throw(play, tally_dice(&dice));
    for (int i = 0; i < throw.count; i++) {
        turn->rolled += throw.faces[i] * INCH;
    }
    turn->falls = throw_count(&throw, 1) >= ones_to_fall(board, deed);

    bool headlong = moving_is_headlong(board, deed->piece);
    if (deed->choose && !headlong) {
        json_t *event = wire_event("roll", "moving", "%s may go up to %s.",
                                   piece_name(board, deed->piece).text, wire_inches(turn->rolled).text);
        tally_show(throw_show(play_report(play, deed, event), "Inches", &throw, NULL), &dice);
        turn->question = ASK_DISTANCE;
        return;
    }
    Walk walk =
        headlong ? moving_longest_walk(board) : walk_up_to(board, deed->piece, deed->place, turn->rolled);
    tally_show(throw_show(go(play, deed, walk), "Inches", &throw, NULL), &dice);
    arrive(play, deed);
}

const Verb MOVE = {
    .name = "move",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_TO,
    .intent = "move",
    .check = check_move,
    .preview = preview_move,
    .carry_out = move,
};

const Verb MOVE_AND_FIRE = {
    .name = "move_and_fire",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_TO,
    .intent = "move and fire",
    .check = check_move,
    .preview = preview_move,
    .carry_out = move,
};

static Walk chosen_walk(const Board *board, const Deed *deed) {
    const Turn *turn = board_turn(board);
    Walk longest = moving_longest_walk(board);
    Point stop = deed->has_place ? segment_nearest(longest.line, deed->place) : longest.line.to;
    if (point_equal(stop, longest.line.to)) {
        return longest;
    }
    return walk_toward(board, turn->action.piece, turn->action.place,
                       point_distance(longest.line.from, stop));
}

static void preview_go(Known known, const Deed *deed, json_t *answer) {
    Walk walk = chosen_walk(known.board, deed);
    wire_set_format(answer, "text", "Go %s%s.", wire_inches(walk_length(walk)).text, walk_stop_words(walk));
    walk_show(answer, known.board, walk);
}

static void go_as_chosen(Play *play, const Deed *deed) {
    const Deed *action = &play_turn(play)->action;
    go(play, action, chosen_walk(play->board, deed));
    arrive(play, action);
}

const Verb GO = {
    .name = "go",
    .when = WHEN(ASK_DISTANCE),
    .takes = MAY_TAKE_TO,
    .preview = preview_go,
    .carry_out = go_as_chosen,
};

static bool check_reposition(Known known, const Deed *deed, Refusal *refusal) {
    return turn_allows(known.board, deed, refusal) && moving_is_free(known.board, deed->piece, refusal) &&
           ((deed->has_face && deed->piece.kind == FIGURE) || goes_somewhere(known.board, deed, refusal));
}

static Walk short_walk(const Board *board, const Deed *deed) {
    return walk_up_to(board, deed->piece, deed->place, board_rules(board)->moving.reposition);
}

static void preview_reposition(Known known, const Deed *deed, json_t *answer) {
    Walk walk = short_walk(known.board, deed);
    wire_set_format(answer, "text", "Step %s, with no dice%s.", wire_inches(walk_length(walk)).text,
                    walk_stop_words(walk));
    walk_show(answer, known.board, walk);
    if (deed->has_face && deed->piece.kind == FIGURE) {
        wire_set_segment(wire_mark(answer, "sight"), (Segment){walk.line.to, deed->face});
    }
}

static void reposition(Play *play, const Deed *deed) {
    go(play, deed, short_walk(play->board, deed));
    if (deed->has_face && deed->piece.kind == FIGURE) {
        play_face(play, deed->piece.index, deed->face);
    }
    arrive(play, deed);
}

const Verb REPOSITION = {
    .name = "reposition",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_TO | MAY_TAKE_FACE,
    .intent = "reposition",
    .check = check_reposition,
    .preview = preview_reposition,
    .carry_out = reposition,
};
