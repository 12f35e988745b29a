// Lines of text for the player, kept in a JSON list until the screen or a script shows them. They may hold
// anything that a server sent, so whoever shows them must go through letters.h.
#pragma once

#include "common/base.h"

#include <jansson.h>

typedef enum {
    TONE_INFO,
    TONE_HEADING,
    TONE_HINT,
    TONE_MAP,
    TONE_LOG,
    TONE_SECRET, // a line of the log that this seat alone was told
    TONE_DICE,
    TONE_CHAT,
    TONE_TEAM, // chat for his side alone
    TONE_NOTICE,
    TONE_PROMPT,
    TONE_OPTION,
    TONE_WAITING,
    TONE_ODDS,
    TONE_RESULT,
    TONE_JSON,
    TONE_ERROR,
    TONES,
} Tone;

PRINTF_LIKE(3, 4) void lines_add(json_t *lines, Tone tone, const char *format, ...);

// The same for a text that may be empty, when it adds nothing.
void lines_add_any(json_t *lines, Tone tone, const char *text);

// Each text in a list.
void lines_add_all(json_t *lines, Tone tone, const json_t *texts);

void lines_add_json(json_t *lines, const json_t *json);

bool lines_have(const json_t *lines, Tone tone);

Tone line_tone(const json_t *line);
const char *line_text(const json_t *line);
