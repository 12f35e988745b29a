#include "clients/terminal/play/lines.h"

#include "common/text.h"
#include "protocol/lookup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Unchecked, because it may quote something typed that was not UTF-8.
static void add_one(json_t *lines, Tone tone, const char *margin, const char *text) {
    char *line = NULL;
    text_add(&line, "", margin);
    text_add(&line, "", text);
    json_array_append_new(lines, json_pack("{si so}", "tone", (int)tone, "text", json_string_nocheck(line)));
    free(line);
}

// What follows a line break has a margin, so that a letter cannot pass for a line of the report around it.
void lines_add(json_t *lines, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0) {
        abort();
    }
    va_end(arguments);
    const char *margin = "";
    for (char *rest = text; rest != NULL; margin = "  | ") {
        add_one(lines, tone, margin, strsep(&rest, "\n"));
    }
    free(text);
}

void lines_add_any(json_t *lines, Tone tone, const char *text) {
    if (text != NULL && text[0] != '\0') {
        lines_add(lines, tone, "%s", text);
    }
}

void lines_add_all(json_t *lines, Tone tone, const json_t *texts) {
    for (size_t i = 0; i < json_array_size(texts); i++) {
        lines_add_any(lines, tone, json_string_value(json_array_get(texts, i)));
    }
}

void lines_add_json(json_t *lines, const json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT | JSON_ENSURE_ASCII);
    lines_add_any(lines, TONE_JSON, text);
    free(text);
}

bool lines_have(const json_t *lines, Tone tone) {
    for (size_t i = 0; i < json_array_size(lines); i++) {
        if (line_tone(json_array_get(lines, i)) == tone) {
            return true;
        }
    }
    return false;
}

Tone line_tone(const json_t *line) {
    return (Tone)lookup_int(line, "tone");
}

const char *line_text(const json_t *line) {
    return lookup_text(line, "text");
}
