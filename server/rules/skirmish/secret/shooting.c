// Fire and Aim. Nothing here knows what a counter hides, so a shot at one reads the same whoever is under it.
#include "server/rules/skirmish/known/fog.h"
#include "server/rules/skirmish/known/shot.h"
#include "server/rules/skirmish/secret/brawl.h"
#include "server/rules/skirmish/secret/guns.h"
#include "server/rules/skirmish/secret/nerve.h"
#include "server/rules/skirmish/secret/turn.h"
#include "server/rules/skirmish/secret/wounds.h"

static bool is_fair_game(const Board *board, const Deed *deed, Refusal *refusal) {
    Piece target = deed->target;
    if (target.kind == HORSE ||
        (target.kind == FIGURE && board_profile(board, target.index)->side == deed->seat)) {
        return refuse(refusal, "illegal", "Only an enemy or a counter can be shot at.");
    }
    Phrase name = piece_name(board, target);
    if (!piece_in_play(board, target) || piece_body(board, target)->dead) {
        return refuse(refusal, "illegal", "%s is no longer a target.", name.text);
    }
    if (piece_body(board, target)->ducked) {
        return refuse(refusal, "illegal", "%s has ducked out of sight.", name.text);
    }
    if (brawl_is_fighting(board, deed->piece) || brawl_is_fighting(board, target)) {
        return refuse(refusal, "illegal", "Nobody may shoot into or out of a hand-to-hand fight.");
    }
    return true;
}

static bool can_bear_on(const Board *board, const Deed *deed, Refusal *refusal) {
    const Man *man = &board->men[deed->piece.index];
    bool can_turn = board_question(board) != ASK_SHOT && !body_is_crippled(&man->body);
    if (!can_turn &&
        !arc_holds(man->body.at, man->facing, board_rules(board)->sight.arc, piece_at(board, deed->target))) {
        return refuse(refusal, "illegal", "That is behind him, and he cannot turn.");
    }
    Fog fog = fog_to_target(board, deed);
    return fog_check(board, &fog, refusal);
}

static bool has_the_range(const Board *board, const Deed *deed, Refusal *refusal) {
    const Gun *gun = &board_rules(board)->guns[deed->gun];
    return bands_find(&gun->range_dice, piece_at(board, deed->piece), piece_at(board, deed->target)) !=
               NOBODY ||
           refuse(refusal, "illegal", "His %s carries only %s.", gun->name,
                  wire_inches(gun->range_dice.reach[gun->range_dice.count - 1]).text);
}

static bool check_fire(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    return turn_allows_figure(board, deed, refusal) && guns_check_ready(board, deed, refusal) &&
           is_fair_game(board, deed, refusal) && has_the_range(board, deed, refusal) &&
           can_bear_on(board, deed, refusal);
}

static void warn_of_counter(Known known, const Deed *deed, json_t *answer) {
    const Face *face = known_face(known, deed->target);
    if (face == NULL && deed->target.kind == COUNTER) {
        wire_append_text(answer, "lines",
                         "You have not looked under it: it may be empty, or one of your own.");
    } else if (face != NULL && face->man == NOBODY) {
        wire_append_text(answer, "lines", "You know that it is empty.");
    } else if (face != NULL && face->side == known.seat) {
        Phrase warning = phrase("That is your own man, %s.", board_profile(known.board, face->man)->name);
        wire_append_text(answer, "lines", warning.text);
    }
}

static void preview_fire(Known known, const Deed *deed, json_t *answer) {
    const Board *board = known.board;
    const Table *rules = board_rules(board);
    Shot shot = shot_plan(board, deed);
    Fog fog = fog_to_target(board, deed);
    wire_set_format(answer, "text", "%s at %s: %d %s, needing %s.", deed->blaze ? "Blaze away" : "Fire",
                    piece_name(board, deed->target).text, shot.dice, shot.dice == 1 ? "die" : "dice",
                    shot_needs(rules, &shot).text);
    wire_append_text(answer, "lines",
                     shot.aimed ? "He is aiming at it, so he needs no sight roll."
                                : fog_describe(board, &fog).text);
    warn_of_counter(known, deed, answer);
    if (shot.aimed) {
        fog.obscurity = (Tally){0};
    }
    fog_show(answer, board, &fog);

    double seen = fog_chance(board, &fog);
    ShotOdds odds = shot_chances(rules, &shot);
    wire_odds(answer, "hit", "To see and hit", seen * odds.hit);
    wire_odds(answer, "casualty", "To kill or seriously wound", seen * odds.casualty);
    if (shot.blaze && !shot.long_shot) {
        wire_odds(answer, "empties", "To empty the gun for nothing", seen * odds.empties);
        wire_odds(answer, "jams", "To jam it", seen * odds.jams);
    }
    tally_show(answer, &shot.pool);
}

static void spend_loads(Play *play, const Deed *deed, ShotResult result) {
    const Gun *gun = &board_rules(play->board)->guns[deed->gun];
    GunState *state =
        &play->board->men[deed->piece.index].guns[guns_slot(play->board, deed->piece.index, deed->gun)];
    if (result.empties || (deed->blaze && !gun->repeater)) {
        state->loads = 0;
    } else if (!gun->repeater) {
        state->loads--;
    }
    state->jammed = result.jams;
}

static Phrase result_in_words(ShotResult result) {
    if (result.empties) {
        return phrase("%s", result.jams ? "hits nothing and jams the gun" : "empties the gun at nothing");
    }
    return result.hits > 1 ? phrase("hits %d times", result.hits)
                           : phrase("%s", result.hits == 1 ? "hits" : "misses");
}

static json_t *shoot(Play *play, const Deed *deed, const Shot *shot, Throw *throw, ShotResult *result) {
    const Board *board = play->board;
    *throw = play_throw(play, shot->dice);
    *result = shot_result(board_rules(board), shot, throw_count(throw, FACES), throw_count(throw, 1));
    spend_loads(play, deed, *result);
    return play_report(
        play, deed,
        wire_event("shot", "shooting", "%s %s his %s at %s, and %s.", piece_name(board, deed->piece).text,
                   shot->blaze ? "blazes away with" : "fires", board_rules(board)->guns[deed->gun].name,
                   piece_name(board, deed->target).text, result_in_words(*result).text));
}

static void report_lost_in_fog(Play *play, const Deed *deed, const Fog *fog, const Throw *sight) {
    const Board *board = play->board;
    json_t *event = wire_event("spot", "sight", "%s loses %s in the fog, and holds his fire.",
                               piece_name(board, deed->piece).text, piece_name(board, deed->target).text);
    fog_show_roll(play_report(play, deed, event), board, fog, sight);
}

static void fire(Play *play, const Deed *deed) {
    const Board *board = play->board;
    Shot shot = shot_plan(board, deed);
    Fog fog = fog_to_target(board, deed);
    if (board_question(board) != ASK_SHOT) {
        play_face(play, deed->piece.index, fog.line.to);
    }
    play_turn(play)->question = ASK_SPOT;
    Throw sight = {0};
    if (!shot.aimed && !fog_roll(play, &fog, &sight)) {
        report_lost_in_fog(play, deed, &fog, &sight);
        return;
    }
    Throw throw;
    ShotResult result;
    json_t *event = shoot(play, deed, &shot, &throw, &result);
    fog_show_roll(event, board, &fog, &sight);
    tally_show(throw_show(event, "Shot", &throw, shot_needs(board_rules(board), &shot).text), &shot.pool);
    for (int hit = 0; hit < result.hits && !piece_body(board, deed->target)->dead; hit++) {
        wounds_roll_hit(play, deed->target, deed->seat, result.effect);
    }
    nerve_test_if_owed(play, deed->target);
}

const Verb FIRE = {
    .name = "fire",
    .when = WHEN(ASK_ACTION) | WHEN(ASK_SHOT),
    .takes = TAKES_PIECE | TAKES_TARGET | TAKES_GUN,
    .intent = "fire at",
    .check = check_fire,
    .preview = preview_fire,
    .carry_out = fire,
};

static bool has_a_gun_for(const Board *board, const Deed *deed) {
    const Profile *man = board_profile(board, deed->piece.index);
    Deed shot = *deed;
    for (int slot = 0; slot < man->gun_count; slot++) {
        Refusal refusal = {0};
        shot.gun = man->guns[slot];
        shot.blaze = guns_can_blaze(board, deed->piece.index, shot.gun);
        if (guns_check_ready(board, &shot, &refusal) && has_the_range(board, &shot, &refusal)) {
            return true;
        }
    }
    return false;
}

static bool check_aim(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (!turn_allows_figure(board, deed, refusal) || !is_fair_game(board, deed, refusal)) {
        return false;
    }
    if (piece_is(board->men[deed->piece.index].aim, deed->target)) {
        return refuse(refusal, "illegal", "He is already aiming there, and aiming longer adds nothing.");
    }
    return (has_a_gun_for(board, deed) ||
            refuse(refusal, "illegal", "He has no gun ready that carries so far.")) &&
           can_bear_on(board, deed, refusal);
}

static void preview_aim(Known known, const Deed *deed, json_t *answer) {
    Fog fog = fog_to_target(known.board, deed);
    wire_set_format(answer, "text",
                    "Aim at %s: unless it moves, his next shot gets more dice and needs no sight roll.",
                    piece_name(known.board, deed->target).text);
    wire_append_text(answer, "lines", fog_describe(known.board, &fog).text);
    warn_of_counter(known, deed, answer);
    fog_show(answer, known.board, &fog);
}

static void aim(Play *play, const Deed *deed) {
    const Board *board = play->board;
    Fog fog = fog_to_target(board, deed);
    play_face(play, deed->piece.index, fog.line.to);
    Throw sight;
    bool seen = fog_roll(play, &fog, &sight);
    play->board->men[deed->piece.index].aim = seen ? deed->target : (Piece){0};
    if (!seen) {
        report_lost_in_fog(play, deed, &fog, &sight);
        return;
    }
    json_t *event = wire_event("aim", "shooting", "%s takes aim at %s.", piece_name(board, deed->piece).text,
                               piece_name(board, deed->target).text);
    fog_show_roll(play_report(play, deed, event), board, &fog, &sight);
}

const Verb AIM = {
    .name = "aim",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_TARGET,
    .intent = "aim at",
    .check = check_aim,
    .preview = preview_aim,
    .carry_out = aim,
};
