#include "server/audit/wording.h"

#include "common/field.h"
#include "common/text.h"

#include <string.h>

static bool is_among(const char *key, const char *const *keys) {
    while (*keys != NULL && !text_equal(key, *keys)) {
        keys++;
    }
    return *keys != NULL;
}

static bool holds_words(const char *key) {
    return is_among(key, WORDS("text", "lines", "label", "hint", "note", "title", "value", "needed", "group",
                               "progress", "where", "confirm", "score_label", "rule"));
}

static json_t *quotations(const char *text, const json_t *command) {
    json_t *quoted = NULL;
    for (const char *const *key = WORDS("text", "reason"); *key != NULL; key++) {
        json_t *typed = json_object_get(command, *key);
        if (json_string_length(typed) > 0 && strstr(text, json_string_value(typed)) != NULL) {
            quoted = quoted ? quoted : json_array();
            json_array_append(quoted, typed);
        }
    }
    return quoted;
}

static json_t *strip(json_t *json, const char *key, const json_t *command);

static json_t *strip_members(json_t *object, const json_t *command) {
    json_t *kept = json_object();
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(object, key, member) {
        json_object_set_new(kept, key, strip(member, key, command));
    }
    return kept;
}

static json_t *strip_items(json_t *list, const char *key, const json_t *command) {
    json_t *kept = json_array();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_array_append_new(kept, strip(json_array_get(list, i), key, command));
    }
    return kept;
}

// A scenario's words are its author's.
static json_t *strip(json_t *json, const char *key, const json_t *command) {
    if ((json_is_string(json) || json_is_null(json)) && holds_words(key)) {
        return json_is_string(json) ? quotations(json_string_value(json), command) : NULL;
    }
    if (json_object_size(json) + json_array_size(json) == 0 || text_equal(key, "scenario")) {
        return json_incref(json);
    }
    json_t *kept = json_is_object(json) ? strip_members(json, command) : strip_items(json, key, command);
    if (json_object_size(kept) + json_array_size(kept) == 0) {
        json_decref(kept);
        return NULL;
    }
    return kept;
}

json_t *wording_left_out(json_t *json, const json_t *command) {
    return strip(json, "", command);
}
