#include "server/rooms/decode.h"

#include "server/scenarios/scenario.h"

// A command goes whole into the record, which must stay within any reader's depth.
static bool nests_within(json_t *json, int levels) {
    if (levels == 0) {
        return !json_is_object(json) && !json_is_array(json);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        if (!nests_within(json_array_get(json, i), levels - 1)) {
            return false;
        }
    }
    for (void *member = json_object_iter(json); member != NULL;
         member = json_object_iter_next(json, member)) {
        if (!nests_within(json_object_iter_value(member), levels - 1)) {
            return false;
        }
    }
    return true;
}

json_t *decode_object(const char *bytes, size_t size, Refusal *refusal) {
    json_t *json = size > 0 ? scenario_parse(bytes, size, refusal) : NULL;
    if (!json_is_object(json)) {
        refuse(refusal, "bad_json", "The server expects one JSON object, in { }.");
    } else if (!nests_within(json, NESTING_MAX)) {
        refuse(refusal, "bad_json", "The JSON is nested too deeply: the limit is %d levels.", NESTING_MAX);
    } else {
        return json;
    }
    json_decref(json);
    return NULL;
}
