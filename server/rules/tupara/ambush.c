// Ambush (6.5; the variant's rule 15, and the author's second note).
#include "server/rules/tupara/course.h"

static bool is_on_way(const Table *rules, const Feature *way, Point at) {
    return way->kind == TRACK ? shape_edge_within(&way->shape, at, rules->base / 2)
                              : way->kind == STREAM && shape_holds(&way->shape, at);
}

void ambush_survey(const Ground *ground, Segment path, Course *course) {
    if (point_equal(path.from, path.to)) {
        return;
    }
    FeatureSet near = ground_near(ground, (Segment){path.from, path.from}, ground->rules.base / 2);
    FOR_FEATURES (i, &near) {
        const Feature *way = &ground->features[i];
        course->along_way |=
            is_on_way(&ground->rules, way, path.from) && is_on_way(&ground->rules, way, path.to);
    }
    for (int i = 0; i < ground->defile_count && !course->through_defile; i++) {
        course->through_defile = segments_touch(ground->defiles[i], path);
    }
}

static bool is_at_the_door(const Board *board, const Site *firer, const Site *mover) {
    return firer->feature != NONE && (features_hold(&mover->within, firer->feature) ||
                                      shape_edge_within(&board->ground->features[firer->feature].shape,
                                                        mover->at, board->rules->base / 2));
}

static bool has_feature_between(const Ground *ground, const Site *a, const Site *b) {
    FeatureSet near = ground_near(ground, (Segment){a->eye, b->eye}, 0);
    FOR_FEATURES (i, &near) {
        const Feature *feature = &ground->features[i];
        if (feature->kind != CAMP && feature->shape.closed && !features_hold(&a->within, i) &&
            !features_hold(&b->within, i) && shape_touches(&feature->shape, (Segment){a->eye, b->eye})) {
            return true;
        }
    }
    return false;
}

static bool is_in_reach(const Board *board, const Site *firer, const Site *mover) {
    const Table *rules = board->rules;
    return point_within(firer->at, mover->at, rules->base + rules->ambush_reach) ||
           (rules->options.wide_ambush && !has_feature_between(board->ground, firer, mover));
}

bool ambush_is_laid(const Board *board, const Course *course, const Post *firer, int pace) {
    const Site *mover = &course->paces[pace].site;
    bool confined = course->along_way || (course->through_defile && mover->feature == NONE);
    return is_at_the_door(board, &firer->site, mover) ||
           (confined && is_in_reach(board, &firer->site, mover));
}

bool ambush_earns_die(const Board *board, const Course *course, const Stand *stand, const Post *firer,
                      int pace) {
    return stand_is_hidden(stand) && !stand->sprung && stand->base.troop != SNIPER &&
           ambush_is_laid(board, course, firer, pace);
}
