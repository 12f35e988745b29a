// Drops the corners that a shape repeats. Mapping programs close an outline by writing its first corner
// again, and a double click leaves a corner twice.
#include "server/scenarios/source.h"

#include "common/field.h"
#include "common/text.h"

typedef struct {
    Source *source;
    bool metric;
    int written; // how many of the file's values have been passed
    int kept;
} Walk;

typedef struct {
    const char *key;
    bool closed;
    size_t fewest;
} ShapeKind;

static const ShapeKind SHAPES[] = {{"outline", true, 3}, {"line", false, 2}, {"bends", false, 1}};

enum { VALUES_A_CORNER = 3 };

// As the rules will read them, to the tenth of a millimetre.
static bool same_corner(const Walk *walk, const json_t *a, const json_t *b) {
    Refusal refusal = {0};
    Point first = field_point_inches((Field){.json = a, .refusal = &refusal, .metric = walk->metric});
    Point second = field_point_inches((Field){.json = b, .refusal = &refusal, .metric = walk->metric});
    return !refused(&refusal) && point_equal(first, second);
}

static json_t *distinct_corners(const Walk *walk, const json_t *corners, bool closed) {
    json_t *distinct = json_array();
    size_t i = 0;
    json_t *corner = NULL;
    json_array_foreach(corners, i, corner) {
        if (i == 0 || !same_corner(walk, json_array_get(corners, i - 1), corner)) {
            json_array_append(distinct, corner);
        }
    }
    size_t last = json_array_size(distinct) - 1;
    if (closed && same_corner(walk, json_array_get(distinct, 0), json_array_get(distinct, last))) {
        json_array_remove(distinct, last);
    }
    return distinct;
}

// Each value that stays keeps its line.
static void keep_line(Walk *walk) {
    if (walk->written < walk->source->value_count) {
        walk->source->lines[walk->kept++] = walk->source->lines[walk->written++];
    }
}

static void visit(Walk *walk, json_t *json);

// A shape with too few distinct corners is left as it was written, for its reader to refuse.
static void visit_shape(Walk *walk, json_t *corners, const ShapeKind *kind) {
    json_t *distinct = distinct_corners(walk, corners, kind->closed);
    if (json_array_size(distinct) < kind->fewest) {
        visit(walk, corners);
    } else {
        keep_line(walk);
        for (size_t i = 0, next = 0; i < json_array_size(corners); i++) {
            if (json_array_get(corners, i) == json_array_get(distinct, next)) {
                visit(walk, json_array_get(distinct, next++));
            } else {
                walk->written += VALUES_A_CORNER;
            }
        }
        json_array_clear(corners);
        json_array_extend(corners, distinct);
    }
    json_decref(distinct);
}

static void visit_member(Walk *walk, const char *key, json_t *member) {
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        if (text_equal(key, SHAPES[i].key)) {
            visit_shape(walk, member, &SHAPES[i]);
            return;
        }
    }
    visit(walk, member);
}

static void visit(Walk *walk, json_t *json) {
    keep_line(walk);
    for (size_t i = 0; i < json_array_size(json); i++) {
        visit(walk, json_array_get(json, i));
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(json, key, member) {
        visit_member(walk, key, member);
    }
}

void source_drop_repeated_corners(Source *source, bool metric) {
    Walk walk = {.source = source, .metric = metric};
    visit(&walk, source->json);
    source->value_count = walk.kept;
}
