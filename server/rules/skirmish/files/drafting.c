#include "server/rules/skirmish/files/drafting.h"

#include "protocol/lookup.h"
#include "server/rules/landscape/landscape.h"
#include "server/rules/skirmish/files/commands.h"
#include "server/rules/skirmish/files/staging.h"
#include "server/rules/skirmish/known/view.h"
#include "server/rules/skirmish/secret/secrets.h"

#include <stdlib.h>

// Points only guide an author, and no rule reads them.
static const double RANK_POINTS = 2;
static const double GUN_POINTS = 1;
static const double MYSTIC_POINTS = 1;
static const double WEAPON_POINTS = 0.5;
static const double HORSE_POINTS = 0.5;

static Board *lay_out(Field scenario, FeatureSet *faulty) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    Field terrain = field_at(staging_read_terrain(scene, scenario), "terrain");
    scene->sight_roll = lookup_is(field_at(scenario, "options").json, "sight_roll", "any_one_fails")
                            ? ANY_ONE_FAILS
                            : ONE_DIE;
    scene->fog = !json_is_false(field_at(field_at(scenario, "options"), "fog").json);
    *faulty = terrain_drop_faulty(&scene->terrain, terrain, NO_KIND);
    terrain_survey(&scene->terrain);
    return memory_copy(&(Board){.scene = scene}, sizeof(Board));
}

static void clear_away(Board *board) {
    scene_clear((Scene *)board->scene);
    free((Scene *)board->scene);
    free(board);
}

static json_t *draw_terrain(Field scenario) {
    FeatureSet faulty;
    Board *board = lay_out(scenario, &faulty);
    json_t *terrain = json_object();
    view_draw_ground(terrain, board, &(FeatureSet){{0}});
    FOR_FEATURES (i, &faulty) {
        json_object_del(terrain, phrase("f%d", i + 1).text);
    }
    clear_away(board);
    return terrain;
}

static json_t *test_sight(Field scenario, Field query) {
    Board *board = lay_out(scenario, &(FeatureSet){{0}});
    json_t *answer = view_answer((Known){board, NULL, SPECTATORS}, query);
    clear_away(board);
    return answer;
}

static double row_points(const json_t *row, double usual) {
    const json_t *points = json_object_get(row, "points");
    return json_is_number(points) ? json_number_value(points) : usual;
}

static double arms_points(const json_t *man, const json_t *rules, const char *key, double usual) {
    double points = 0;
    size_t i = 0;
    json_t *word = NULL;
    json_array_foreach(json_object_get(man, key), i, word) {
        points += row_points(json_object_get(json_object_get(rules, key), json_string_value(word)), usual);
    }
    return points;
}

static double man_points(const json_t *man, const json_t *rules) {
    const json_t *class = json_object_get(json_object_get(rules, "classes"), lookup_text(man, "class"));
    return row_points(class, RANK_POINTS * lookup_int(class, "rank")) +
           MYSTIC_POINTS * lookup_flag(man, "mystic") + arms_points(man, rules, "guns", GUN_POINTS) +
           arms_points(man, rules, "weapons", WEAPON_POINTS);
}

static double side_points(const json_t *side, const json_t *rules) {
    const json_t *horses = json_object_get(side, "horses");
    double points = HORSE_POINTS * ((double)json_array_size(horses) + lookup_int(side, "horses"));
    size_t i = 0;
    json_t *man = NULL;
    json_array_foreach(json_object_get(side, "men"), i, man) {
        points += man_points(man, rules);
    }
    return points;
}

static void advise(const Setting *setting, Field scenario) {
    const Scene *scene = &((const SkirmishSetting *)setting)->scene;
    Box first = box_grown(scene_camp(scene, 0), scene->rules.camp_disputed_within);
    if (scene->camps_fixed && boxes_touch(first, scene_camp(scene, 1))) {
        Field camp = field_at(field_item(field_at(scenario, "sides"), 1), "camp");
        field_warn(camp, "is so near the other camp that a man could be in one and defend the other.");
        field_pin(camp, scene->sides[1].camp);
    }
    if (!scene->riding && scene->sides[0].horses + scene->sides[1].horses > 0) {
        field_warn(field_at(field_at(scenario, "options"), "riding"), "is off, so the %s are only scenery.",
                   scene->rules.words.horses);
    }
}

static void list_fallen(const Truth *truth, json_t *report) {
    const Board *board = &((const Skirmish *)truth)->board;
    for (int man = 0; man < board->scene->man_count; man++) {
        if (body_is_casualty(&board->men[man].body)) {
            json_t *fall = wire_append(report, "fallen");
            wire_set_point(fall, "at", board->men[man].body.at);
            wire_set_text(fall, "side", party_role(board, board_profile(board, man)->side));
        }
    }
}

const Drafting SKIRMISH_DRAFTING = {
    .terrain = draw_terrain,
    .sight = test_sight,
    .generate_terrain = landscape_skirmish_terrain,
    .points = side_points,
    .advise = advise,
    .list_fallen = list_fallen,
};
