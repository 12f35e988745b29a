#include "protocol/lookup.h"

#include "common/text.h"

const char *lookup_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool lookup_is(const json_t *object, const char *key, const char *text) {
    return text_equal(json_string_value(json_object_get(object, key)), text);
}

int lookup_int(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

bool lookup_flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

Point lookup_as_point(const json_t *pair) {
    int x = (int)json_integer_value(json_array_get(pair, 0));
    int y = (int)json_integer_value(json_array_get(pair, 1));
    return (Point){x, y};
}

Point lookup_point(const json_t *object, const char *key) {
    return lookup_as_point(json_object_get(object, key));
}

bool lookup_holds(const json_t *object, const char *key, const char *text) {
    const json_t *list = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (text_equal(json_string_value(json_array_get(list, i)), text)) {
            return true;
        }
    }
    return false;
}

const char *lookup_side_of(const json_t *view, const char *seat) {
    const char *role = NULL;
    json_t *side = NULL;
    json_object_foreach(json_object_get(view, "sides"), role, side) {
        if (lookup_holds(side, "seats", seat)) {
            return role;
        }
    }
    return NULL;
}

double lookup_chance(const json_t *answer, const char *key) {
    const json_t *odds = json_object_get(answer, "odds");
    for (size_t i = 0; i < json_array_size(odds); i++) {
        if (lookup_is(json_array_get(odds, i), "key", key)) {
            return json_number_value(json_object_get(json_array_get(odds, i), "chance"));
        }
    }
    return 0;
}
