#include "protocol/patch.h"

#include <stdlib.h>

Nest patch_open_nest(JsonWriter *writer, const char *key) {
    size_t without = writer->length;
    json_writer_key(writer, key);
    json_writer_raw(writer, "{");
    return (Nest){without, writer->length};
}

void patch_close_nest(JsonWriter *writer, Nest nest) {
    if (writer->length > nest.empty) {
        json_writer_raw(writer, "}");
    } else {
        writer->length = nest.without;
    }
}

static void write_member(JsonWriter *writer, const char *key, const json_t *before, const json_t *after) {
    if (before == after) {
        return;
    }
    if (json_is_object(before) && json_is_object(after)) {
        Nest nest = patch_open_nest(writer, key);
        patch_write(writer, before, after);
        patch_close_nest(writer, nest);
    } else if (!json_equal(before, after)) {
        json_writer_key(writer, key);
        json_writer_json(writer, after);
    }
}

void patch_write(JsonWriter *writer, const json_t *before, const json_t *after) {
    size_t kept = 0;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)after, key, value) {
        const json_t *earlier = json_object_get(before, key);
        kept += earlier != NULL;
        write_member(writer, key, earlier, value);
    }
    if (kept == json_object_size(before)) {
        return;
    }
    json_object_foreach((json_t *)before, key, value) {
        if (json_object_get(after, key) == NULL) {
            write_member(writer, key, value, NULL);
        }
    }
}

json_t *patch_between(const json_t *before, const json_t *after) {
    JsonWriter writer = {.exact = true};
    json_writer_raw(&writer, "{");
    patch_write(&writer, before, after);
    json_writer_raw(&writer, "}");
    json_t *patch = json_loadb(writer.text, writer.length, JSON_ALLOW_NUL, NULL);
    free(writer.text);
    return patch;
}

void patch_apply(json_t *target, const json_t *patch) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)patch, key, value) {
        if (json_is_null(value)) {
            json_object_del(target, key);
        } else if (json_is_object(value)) {
            if (!json_is_object(json_object_get(target, key))) {
                json_object_set_new_nocheck(target, key, json_object());
            }
            patch_apply(json_object_get(target, key), value);
        } else {
            json_object_set_new_nocheck(target, key, json_deep_copy(value));
        }
    }
}
