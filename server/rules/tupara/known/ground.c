#include "server/rules/tupara/known/ground.h"

#include "server/rules/tupara/known/joins.h"

#include <stdlib.h>

static void site_enter(const Ground *ground, Site *site, int index) {
    const Feature *feature = &ground->features[index];
    features_add(&site->within, index);
    site->on_hill |= feature->kind == HILL;
    if (feature->kind == BUILDING) {
        site->building = index;
        site->eye = feature->middle;
    }
    if (feature->kind == DEPRESSION) {
        site->hollow = index;
    }
    if (feature->conceals &&
        (site->feature == NONE || feature->size < ground->features[site->feature].size)) {
        site->feature = index;
    }
}

FeatureSet ground_near(const Ground *ground, Segment line, int reach) {
    return gazetteer_near(&ground->gazetteer, box_grown(segment_bounds(line), reach));
}

bool feature_holds(const Feature *feature, Point at) {
    return stencil_holds(&feature->stencil, &feature->shape, at);
}

// Every pace of every move comes here, so it goes a word at a time and makes no FeatureSet of what is near.
Site site_at(const Ground *ground, Point at) {
    Site site = {.at = at, .eye = at, .feature = NONE, .building = NONE, .hollow = NONE};
    for (int word = 0; word < ground->gazetteer.sheet_count; word++) {
        for (uint64_t near = gazetteer_word(&ground->gazetteer, word, (Box){at, at}); near != 0;
             near &= near - 1) {
            int index = word * FEATURES_A_WORD + __builtin_ctzll(near);
            if (feature_holds(&ground->features[index], at)) {
                site_enter(ground, &site, index);
            }
        }
    }
    return site;
}

bool site_is_in(const Ground *ground, const Site *site, TerrainKind kind) {
    FOR_FEATURES (i, &site->within) {
        if (ground->features[i].kind == kind) {
            return true;
        }
    }
    return false;
}

Box ground_standing_room(const Ground *ground) {
    int half = ground->rules.base / 2;
    return (Box){{half, half}, {ground->table.high.x - half, ground->table.high.y - half}};
}

Phrase time_text(int minutes) {
    return phrase("%d%d:%d%d", minutes / 600, minutes / 60 % 10, minutes % 60 / 10, minutes % 10);
}

Phrase feature_title(const Feature *feature) {
    if (feature->name != NULL) {
        return phrase("%s", feature->name);
    }
    return phrase("the %s", feature->kind == ROUGH ? "rough ground" : TERRAIN_WORDS[feature->kind]);
}

bool feature_is_obstacle(const Feature *feature) {
    return !feature->shape.closed && feature->kind != TRACK;
}

bool feature_edge_at_hand(const Table *rules, const Feature *feature, Segment edge, Point at) {
    // The next stretch of a bending wall is at hand too, but not the far side of a pā.
    return segment_within(edge, at, rules->base * 3 / 2) &&
           shape_edge_within(&feature->shape, at, base_reach(rules));
}

static void take_aims(const Ground *ground, Feature *feature) {
    const Shape *shape = &feature->shape;
    feature->aims = memory_zeroed(2 * (size_t)shape->count + 1, sizeof(Site));
    feature->aims[feature->aim_count++] = site_at(ground, feature->middle);
    for (int i = 0; i < shape->count; i++) {
        feature->aims[feature->aim_count++] = site_at(ground, shape->corners[i]);
    }
    for (int i = 0; i < shape_edges(shape); i++) {
        Point halfway = box_centre(segment_bounds(shape_edge(shape, i)));
        feature->aims[feature->aim_count++] = site_at(ground, halfway);
    }
    feature->on_hill = feature->aims[0].on_hill;
}

void ground_survey(Ground *ground) {
    joins_close(ground);
    ground->gazetteer = gazetteer_of(ground->table);
    for (int i = 0; i < ground->feature_count; i++) {
        Feature *feature = &ground->features[i];
        feature->rules = ground->rules.terrain[feature->kind];
        feature->stencil = stencil_of(&feature->shape);
        feature->middle = shape_middle(&feature->shape);
        feature->size = shape_size(&feature->shape);
        feature->conceals = feature->shape.closed && (feature->rules.cover || feature->kind == DEPRESSION);
        gazetteer_add(&ground->gazetteer, i, feature->shape.box);
        if (feature->rules.blocks_sight) {
            features_add(&ground->screens, i);
        }
    }
    for (int i = 0; i < ground->feature_count; i++) {
        take_aims(ground, &ground->features[i]);
    }
}

void ground_free(Ground *ground) {
    for (int i = 0; i < ground->feature_count; i++) {
        free(ground->features[i].aims);
    }
    free(ground->features);
    json_decref(ground->terrain_json);
    json_decref(ground->terms_json);
}
