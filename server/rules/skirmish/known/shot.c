#include "server/rules/skirmish/known/shot.h"

#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/wounds.h"

#include <math.h>

static int wounds_in(const Body *body, BodyPart part) {
    return body->flesh_wounds[part] + body->serious_wounds[part];
}

static void add_shooters_wounds(Tally *pool, const Table *rules, const Body *body) {
    BodyPart arm = body->serious_wounds[RIGHT_ARM] > 0 ? LEFT_ARM : RIGHT_ARM;
    tally_add(pool, "head wound", wounds_in(body, HEAD) > 0 ? rules->shooting.head_wound : 0);
    tally_add(pool, "wounded arm", wounds_in(body, arm) * rules->shooting.arm_wound);
    tally_add(pool, "serious wounds", body_serious_wounds(body) * rules->shooting.serious_wound);
    tally_add(pool, "left hand", arm == LEFT_ARM ? rules->shooting.left_hand : 0);
}

static void add_target(Tally *pool, const Board *board, Point shooter, Piece target) {
    const Table *rules = board_rules(board);
    const Body *body = piece_body(board, target);
    tally_add(pool, "target in cover", ground_gives_cover(board, body->at) ? rules->shooting.cover : 0);
    if (target.kind != FIGURE) {
        return;
    }
    if (body->knocked_out) {
        tally_add(pool, "target knocked out", rules->shooting.unaware);
    } else if (!arc_holds(body->at, board->men[target.index].facing, rules->sight.arc, shooter)) {
        tally_add(pool, "target facing away", rules->shooting.unaware);
    }
}

static int band_value(const Bands *bands, Point from, Point to) {
    int band = bands_find(bands, from, to);
    return band == NOBODY ? 0 : bands->value[band];
}

Shot shot_plan(const Board *board, const Deed *deed) {
    const Table *rules = board_rules(board);
    const Gun *gun = &rules->guns[deed->gun];
    const Man *man = &board->men[deed->piece.index];
    const Class *class = board_profile(board, deed->piece.index)->class;
    Point from = man->body.at;
    Point to = piece_at(board, deed->target);

    Shot shot = {.aimed = piece_is(man->aim, deed->target), .blaze = deed->blaze};
    tally_add(&shot.pool, "dice at this range", band_value(&gun->range_dice, from, to));
    tally_add(&shot.pool, class->name, rules->ranks[class->rank].dice);
    tally_add(&shot.pool, "aimed", shot.aimed && !shot.blaze ? gun->aimed_dice : 0);
    tally_add(&shot.pool, "blazing away", shot.blaze ? rules->shooting.blazing : 0);
    tally_add(&shot.pool, "moved", board_question(board) == ASK_SHOT ? rules->shooting.moving : 0);
    tally_add(&shot.pool, "riding", piece_horse(board, deed->piece) != NOBODY ? rules->shooting.riding : 0);
    add_target(&shot.pool, board, from, deed->target);
    add_shooters_wounds(&shot.pool, rules, &man->body);
    shot.long_shot = shot.pool.total <= 0;
    shot.dice = shot.long_shot ? rules->shooting.long_shot_dice : tally_dice(&shot.pool);
    shot.effect = band_value(&gun->effect, from, to);
    return shot;
}

ShotResult shot_result(const Table *rules, const Shot *shot, int sixes, int ones) {
    ShotResult result = {.effect = shot->effect};
    if (shot->long_shot) {
        result.hits = sixes >= rules->shooting.long_shot_sixes;
    } else if (!shot->blaze) {
        result.hits = sixes > 0;
        result.effect += int_max(sixes - 1, 0);
    } else if (ones > sixes) {
        result.empties = true;
        result.jams = ones >= rules->shooting.ones_to_jam;
    } else {
        result.hits = sixes;
    }
    return result;
}

ShotOdds shot_chances(const Table *rules, const Shot *shot) {
    ShotOdds odds = {0};
    for (int sixes = 0; sixes <= shot->dice; sixes++) {
        for (int ones = 0; ones <= shot->dice - sixes; ones++) {
            double chance = dice_chance(shot->dice, sixes, 1.0 / FACES) *
                            dice_chance(shot->dice - sixes, ones, 1.0 / (FACES - 1));
            ShotResult result = shot_result(rules, shot, sixes, ones);
            odds.hit += result.hits > 0 ? chance : 0;
            odds.casualty +=
                chance * (1 - pow(1 - wounds_casualty_chance(rules, result.effect), result.hits));
            odds.empties += result.empties ? chance : 0;
            odds.jams += result.jams ? chance : 0;
        }
    }
    return odds;
}

Phrase shot_needs(const Table *rules, const Shot *shot) {
    if (shot->long_shot) {
        return phrase("%d sixes, since it is so hard a shot", rules->shooting.long_shot_sixes);
    }
    return phrase("%s", shot->blaze ? "sixes, and no more ones than sixes" : "a six");
}
