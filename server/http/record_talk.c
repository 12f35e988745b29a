#include "server/http/record_talk.h"

#include "common/json_writer.h"
#include "protocol/lookup.h"

#include <stdlib.h>
#include <string.h>

static bool is_any(const json_t *object, const char *key, const char *const *words) {
    while (*words != NULL && !lookup_is(object, key, *words)) {
        words++;
    }
    return *words != NULL;
}

// The checksum would confirm a guess at the words.
static void drop_from_step(json_t *step) {
    json_t *command = json_object_get(step, "command");
    if (is_any(command, "verb", WORDS("say", "tell_umpire", "reply"))) {
        json_object_set_new(step, "command", json_pack("{sO}", "verb", json_object_get(command, "verb")));
        json_object_del(step, "checksum");
    }
}

static void drop_from_frame(json_t *frame) {
    json_t *events = json_object_get(frame, "events");
    for (size_t i = json_array_size(events); i-- > 0;) {
        if (is_any(json_array_get(events, i), "kind", WORDS("chat", "ping", "whisper"))) {
            json_array_remove(events, i);
        }
    }
}

// Each step and each frame starts a line, and nothing else that does is an object. They are parsed one at a
// time, as a long campaign's would take many times their size in memory.
static void rewrite_items(char **text, void (*change)(json_t *item)) {
    JsonWriter writer = {0};
    char *rest = *text;
    for (char *found = NULL; (found = strstr(rest, "\n{")) != NULL;) {
        char *start = found + 1;
        json_error_t end;
        json_t *item = json_loadb(start, strcspn(start, "\n"), JSON_DISABLE_EOF_CHECK, &end);
        *start = '\0';
        json_writer_raw(&writer, rest);
        change(item);
        json_writer_json(&writer, item != NULL ? item : json_null());
        rest = item != NULL ? start + end.position : start + 1 + strcspn(start + 1, "\n");
        json_decref(item);
    }
    json_writer_raw(&writer, rest);
    free(*text);
    *text = json_writer_finish(&writer);
}

void record_drop_talk(StoredRecord *stored) {
    rewrite_items(&stored->steps, drop_from_step);
    rewrite_items(&stored->frames, drop_from_frame);
}
