#include "server/rules/tupara/files/drafting.h"

#include "common/spelling.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/landscape/landscape.h"
#include "server/rules/tupara/files/command.h"
#include "server/rules/tupara/known/sight.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/secret/battle.h"

#include <stdlib.h>

// Points only guide an author, and no rule reads them.
static const double BONUS_POINTS = 2;
static const double GENERAL_POINTS = 2; // for a command stand that is one too

static Ground *survey_draft(Field scenario, FeatureSet *faulty) {
    Ground *ground = memory_zeroed(1, sizeof *ground);
    Field terrain = field_at(ground_read_terrain(ground, scenario), "terrain");
    *faulty = terrain_drop_faulty(&ground->terrain, terrain, NO_KIND);
    ground_survey(ground);
    return ground;
}

static json_t *draw_terrain(Field scenario) {
    FeatureSet faulty = {{0}};
    Ground *ground = survey_draft(scenario, &faulty);
    json_t *terrain = json_object();
    for (int i = 0; i < ground->terrain.feature_count; i++) {
        if (!features_hold(&faulty, i)) {
            json_object_set_new(terrain, handle_of_feature(ground, i).text, view_draw_feature(ground, i));
        }
    }
    ground_free(ground);
    free(ground);
    return terrain;
}

static json_t *shade_from(const Board *board, Field from) {
    Site site = site_at(board->ground, box_nearest(board->ground->terrain.table, field_point(from)));
    json_t *answer = json_object();
    sight_shade(board, &site, answer);
    return answer;
}

static json_t *test_sight(Field scenario, Field query) {
    Ground *ground = survey_draft(scenario, &(FeatureSet){{0}});
    Board *board = memory_copy(&(Board){.ground = ground, .rules = &ground->rules}, sizeof *board);
    json_t *answer =
        field_present(field_at(query, "to"))
            ? tupara_answer(viewpoint_of_side(board, NULL, SPECTATORS), query.json, query.refusal)
            : shade_from(board, field_at(query, "from"));
    free(board);
    ground_free(ground);
    free(ground);
    return answer;
}

static double number_or(const json_t *object, const char *key, double fallback) {
    const json_t *number = json_object_get(object, key);
    double value = json_is_number(number) ? json_number_value(number) : fallback;
    return value >= 0 && value <= INT16_MAX ? value : 0;
}

static int word_or(const json_t *object, const char *key, const char *const *words, int fallback) {
    int index = spelling_index(lookup_text(object, key), words);
    return index >= 0 ? index : fallback;
}

// NULL for a word that names none.
static const TroopType *type_listed(const TroopTypes *types, const json_t *unit, const json_t *stand) {
    int troop = word_or(stand, "type", types->words, word_or(unit, "type", types->words, NONE));
    return troop != NONE ? &types->rows[troop] : NULL;
}

static double stand_points(const TroopTypes *types, const json_t *unit, const json_t *stand) {
    const TroopType *type = type_listed(types, unit, stand);
    int quality = word_or(stand, "quality", QUALITY_WORDS, word_or(unit, "quality", QUALITY_WORDS, REGULAR));
    return type != NULL ? type->points[quality] : 0;
}

static bool has_commander(const TroopTypes *types, const json_t *unit) {
    const json_t *stands = json_object_get(unit, "stands");
    bool has = false;
    for (size_t i = 0; i == 0 || i < json_array_size(stands); i++) {
        const TroopType *type = type_listed(types, unit, json_array_get(stands, i));
        has |= type != NULL && (type->may_command || type->serves == SERVES_GENERAL);
    }
    return has;
}

static double command_points(const TroopTypes *types, const json_t *unit, const json_t *rules) {
    double usual = number_or(unit, "bonus", number_or(json_object_get(rules, "command"), "bonus", 0));
    const json_t *split = json_object_get(unit, "bonus");
    double bonus = (number_or(split, "rally", usual) + number_or(split, "melee", usual)) / 2;
    return (has_commander(types, unit) ? bonus * BONUS_POINTS : 0) +
           (lookup_flag(unit, "general") ? GENERAL_POINTS : 0);
}

static double unit_points(const TroopTypes *types, const json_t *unit, const json_t *rules) {
    const json_t *stands = json_object_get(unit, "stands");
    double points =
        json_is_array(stands) ? 0 : number_or(unit, "stands", 1) * stand_points(types, unit, NULL);
    for (size_t i = 0; i < json_array_size(stands); i++) {
        points += stand_points(types, unit, json_array_get(stands, i));
    }
    return points + command_points(types, unit, rules);
}

// A draft may have faults, which are reported elsewhere.
static double side_points(const json_t *side, const json_t *rules) {
    TroopTypes types = {0};
    troop_types_read(&types, field_at(field_root(rules, &(Refusal){0}), "troops"), NULL);
    const json_t *prices = json_object_get(rules, "prices");
    double points =
        number_or(side, "points", 0) + number_or(side, "dummies", 0) * number_or(prices, "dummy", 0);
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach(json_object_get(side, "units"), i, entry) {
        points += unit_points(&types, entry, rules);
    }
    json_array_foreach(json_object_get(side, "works"), i, entry) {
        points += number_or(entry, "count", 1) * number_or(prices, lookup_text(entry, "type"), 0);
    }
    return points;
}

static void list_fallen(const Truth *truth, json_t *report) {
    const Battle *battle = truth;
    for (Seat side = 0; side < SIDES; side++) {
        const Army *army = &battle->armies[side];
        for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
            if (stand->presence == GONE && type_of(battle->board.rules, &stand->base)->counts) {
                json_t *fall = wire_append(report, "fallen");
                wire_set_point(fall, "at", stand->base.at);
                wire_set_text(fall, "side", board_role(&battle->board, side));
            }
        }
    }
}

const Drafting TUPARA_DRAFTING = {
    .terrain = draw_terrain,
    .sight = test_sight,
    .generate_terrain = landscape_terrain,
    .points = side_points,
    .advise = tupara_advise,
    .list_fallen = list_fallen,
};
