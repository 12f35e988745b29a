#include "server/rules/tupara/known/sight.h"

#include "server/rules/tupara/known/works.h"

Post post_of(const Board *board, const Army *knower, const Base *base) {
    return (Post){*base, site_at(board->ground, base->at), works_holding(board, knower, base)};
}

// 4.3: a hill looks over these, unless they stand on a hill themselves.
static bool is_low(const Feature *feature) {
    TerrainKind kind = feature->kind;
    return !feature->on_hill &&
           (kind == FERN || kind == GARDEN || kind == PALISADE || kind == PARAPET || kind == CREST);
}

bool sight_is_screened_by(const Board *board, int feature, const Site *site) {
    const Feature *screen = &board->ground->features[feature];
    return screen->rules.blocks_sight && !features_hold(&site->within, feature) &&
           !(site->on_hill && is_low(screen)) && !features_hold(&board->breached, feature);
}

// For an edge that the line touches. 4.4: a stand up against a palisade or a crest sees, and is seen, across
// it.
static bool edge_screens(const Table *rules, const Feature *feature, int index, Segment line) {
    Segment edge = shape_edge(&feature->shape, index);
    return feature->shape.closed || feature->kind == CLIFF ||
           !(feature_edge_at_hand(rules, feature, edge, line.from) ||
             feature_edge_at_hand(rules, feature, edge, line.to));
}

static int screening_edge(const Table *rules, const Feature *feature, Segment line) {
    int edge = shape_edge_touching(&feature->shape, line, 0);
    while (edge != NONE && !edge_screens(rules, feature, edge, line)) {
        edge = shape_edge_touching(&feature->shape, line, edge + 1);
    }
    return edge;
}

static bool screens_both(const Board *board, int feature, const Site *a, const Site *b) {
    return sight_is_screened_by(board, feature, a) && sight_is_screened_by(board, feature, b);
}

// 4.2: sight goes into and out of a feature, but not through it.
static bool feature_blocks(const Board *board, int index, const Site *a, const Site *b) {
    const Feature *feature = &board->ground->features[index];
    Segment line = {a->eye, b->eye};
    return box_touches(feature->shape.box, line) &&
           (screening_edge(board->rules, feature, line) != NONE || feature_holds(feature, line.from)) &&
           screens_both(board, index, a, b);
}

// 4.5
static bool hollow_hides(const Board *board, const Site *inside, const Site *outside) {
    if (inside->hollow == NONE || features_hold(&outside->within, inside->hollow) || outside->on_hill) {
        return false;
    }
    const Shape *rim = &board->ground->features[inside->hollow].shape;
    int reach = base_reach(board->rules);
    return !shape_edge_within(rim, inside->at, reach) && !shape_edge_within(rim, outside->at, reach);
}

static int blocking_feature(const Board *board, const Site *a, const Site *b) {
    FeatureSet near = ground_near(board->ground, (Segment){a->eye, b->eye}, 0);
    for (int word = 0; word < FEATURE_WORDS; word++) {
        near.words[word] &=
            board->ground->screens.words[word] & ~(a->within.words[word] | b->within.words[word]);
    }
    FOR_FEATURES (i, &near) {
        if (feature_blocks(board, i, a, b)) {
            return i;
        }
    }
    if (hollow_hides(board, a, b)) {
        return a->hollow;
    }
    return hollow_hides(board, b, a) ? b->hollow : NONE;
}

static bool bunker_blocks(const Table *rules, const Works *works, Segment line) {
    if (works->type != BUNKER || !segment_within(line, works->at, works_width(rules, works))) {
        return false;
    }
    Shape shape = works_shape(rules, works);
    return shape_touches(&shape, line) && !shape_holds(&shape, line.from) && !shape_holds(&shape, line.to);
}

Blocker sight_blocker(const Board *board, const Site *a, const Site *b) {
    int feature = blocking_feature(board, a, b);
    for (Seat side = 0; side < SIDES && feature == NONE; side++) {
        const Shown *shown = &board->shown[side];
        for (int i = 0; i < shown->works_count; i++) {
            if (bunker_blocks(board->rules, &shown->works[i].works, (Segment){a->eye, b->eye})) {
                return (Blocker){NONE, &shown->works[i], side};
            }
        }
    }
    return (Blocker){.feature = feature};
}

static bool suspect_blocks(const Board *board, Suspect *suspect, const Site *a, const Site *b) {
    const Feature *feature = &board->ground->features[suspect->feature];
    Segment line = {a->eye, b->eye};
    if (suspect->edge == NONE || !segments_touch(shape_edge(&feature->shape, suspect->edge), line) ||
        !edge_screens(board->rules, feature, suspect->edge, line)) {
        suspect->edge = screening_edge(board->rules, feature, line);
    }
    return suspect->edge != NONE && screens_both(board, suspect->feature, a, b);
}

bool sight_is_clear_again(const Board *board, const Site *a, const Site *b, Suspect *suspect) {
    if (suspect->feature != NONE && suspect_blocks(board, suspect, a, b)) {
        return false;
    }
    Blocker blocker = sight_blocker(board, a, b);
    *suspect = (Suspect){blocker.feature, NONE};
    return blocker.feature == NONE && blocker.bunker == NULL;
}

bool sight_is_clear(const Board *board, const Site *a, const Site *b) {
    Blocker blocker = sight_blocker(board, a, b);
    return blocker.feature == NONE && blocker.bunker == NULL;
}

bool sight_of_side(const Board *board, Seat side, const Site *site) {
    Ranks ranks = board_ranks(board, side);
    for (int i = 0; i < ranks.count; i++) {
        Site watcher = site_at(board->ground, ranks.bases[i]->at);
        if (sight_is_clear(board, &watcher, site)) {
            return true;
        }
    }
    return false;
}
