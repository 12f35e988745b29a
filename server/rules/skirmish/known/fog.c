#include "server/rules/skirmish/known/fog.h"

#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/known/pieces.h"

Fog fog_between(const Board *board, Point observer, Point target) {
    Sightline sight = ground_sightline(board, observer, target);
    Fog fog = {.line = {observer, target}, .obscurity = {.to = TO_DIFFICULTY}, .hillock = sight.blocker};
    tally_add(&fog.obscurity, "obscurity from fog",
              point_distance(observer, target) / board_rules(board)->sight.fog_step);
    tally_add(&fog.obscurity, "obscurity from bush", sight.obscurity);
    return fog;
}

Fog fog_to_target(const Board *board, const Deed *deed) {
    return fog_between(board, piece_at(board, deed->piece), piece_at(board, deed->target));
}

static int sight_dice(const Board *board, const Fog *fog) {
    return board->scene->sight_roll == ONE_DIE ? int_min(fog->obscurity.total, 1)
                                               : tally_dice(&fog->obscurity);
}

// The lowest face that sees; every die must show it.
static int face_needed(const Board *board, const Fog *fog) {
    return board->scene->sight_roll == ONE_DIE ? fog->obscurity.total + 1 : 2;
}

double fog_chance(const Board *board, const Fog *fog) {
    int dice = sight_dice(board, fog);
    int faces = int_max(FACES + 1 - face_needed(board, fog), 0);
    return fog->hillock != NOBODY ? 0 : dice_chance(dice, dice, (double)faces / FACES);
}

static Phrase needed_in_words(const Board *board, const Fog *fog) {
    if (board->scene->sight_roll == ANY_ONE_FAILS) {
        return phrase("no 1s");
    }
    return phrase(face_needed(board, fog) == FACES ? "a %d" : "%d or more", face_needed(board, fog));
}

Phrase fog_describe(const Board *board, const Fog *fog) {
    Phrase distance = wire_inches(point_distance(fog->line.from, fog->line.to));
    if (fog->hillock != NOBODY) {
        return phrase("A %s is in the way.", FEATURE_WORDS[landmark_kind(board, fog->hillock)]);
    }
    if (fog_chance(board, fog) == 0) {
        return phrase("At %s nothing can be made out: the obscurity is %d.", distance.text,
                      fog->obscurity.total);
    }
    if (sight_dice(board, fog) == 0) {
        return phrase("At %s it is in plain sight.", distance.text);
    }
    return phrase("At %s the obscurity is %d, so the sight roll needs %s.", distance.text,
                  fog->obscurity.total, needed_in_words(board, fog).text);
}

bool fog_check(const Board *board, const Fog *fog, Refusal *refusal) {
    return fog_chance(board, fog) > 0 || refuse(refusal, "illegal", "%s", fog_describe(board, fog).text);
}

bool fog_roll(Play *play, const Fog *fog, Throw *throw) {
    *throw = play_throw(play, sight_dice(play->board, fog));
    return dice_count(throw->faces, throw->count, face_needed(play->board, fog), FACES) == throw->count;
}

void fog_show_roll(json_t *event, const Board *board, const Fog *fog, const Throw *throw) {
    if (throw->count > 0) {
        tally_show(throw_show(event, "Sight", throw, needed_in_words(board, fog).text), &fog->obscurity);
    }
}

void fog_show(json_t *answer, const Board *board, const Fog *fog) {
    double chance = fog_chance(board, fog);
    wire_set_segment(wire_mark(answer, chance > 0 ? "sight" : "blocked"), fog->line);
    if (fog->hillock != NOBODY) {
        landmark_draw(board, fog->hillock, wire_mark(answer, "blocked"));
    }
    wire_odds(answer, "sight", "To see", chance);
}
