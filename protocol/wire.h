// Builds the view's vocabulary (schemas/view.schema.json) as JSON.
//
// A function that takes a parent adds the new part to it and returns the part, borrowed, for more detail.
// Lists and maps inside the parent are made on first use.
#pragma once

#include "common/geometry.h"
#include "common/text.h"

#include <jansson.h>

enum { PROTOCOL_VERSION = 1 };

json_t *wire_point(Point point);

// The compact text of a message; the caller frees it.
char *wire_dump(const json_t *json);

void wire_set_text(json_t *object, const char *key, const char *text);
PRINTF_LIKE(3, 4) void wire_set_format(json_t *object, const char *key, const char *format, ...);
void wire_set_int(json_t *object, const char *key, int64_t value);
void wire_set_point(json_t *object, const char *key, Point point);

// Sets the key only when `flag` is true: an absent flag is false.
void wire_set_flag(json_t *object, const char *key, bool flag);

// The object or list under `key`.
json_t *wire_object(json_t *parent, const char *key);
json_t *wire_list(json_t *parent, const char *key);

// Adds an empty object, or a text, to the list under `key`.
json_t *wire_append(json_t *parent, const char *key);
void wire_append_text(json_t *parent, const char *key, const char *text);

// Gives terrain, a mark or an input's `within` its shape.
void wire_set_disc(json_t *shape, Disc disc);
void wire_set_box(json_t *shape, Box box);
void wire_set_outline(json_t *shape, Chain outline);
void wire_set_line(json_t *shape, Chain line);
void wire_set_segment(json_t *shape, Segment segment);

// Adds `tag` to the part's `tags` if it `applies`.
void wire_tag(json_t *part, const char *tag, bool applies);

// A {label, value} row in the list under `key`: a panel's `rows` or the view's `status`.
void wire_row(json_t *parent, const char *key, const char *label, const char *value);

// One of the view's `goals`. `side` wins by it, or is NULL. The caller adds its `text`.
json_t *wire_goal(json_t *view, const char *side, const char *label, const char *progress, bool urgent);

// An option of a prompt or an answer. Fix more of its command with wire_object(option, "command").
json_t *wire_option(json_t *parent, const char *verb, const char *label, const char *hint);

// What the player must still pick for an option; the pick goes into the command's `field`.
json_t *wire_input(json_t *option, const char *kind, const char *field, const char *text);

// One of the `items` of a `choice` or `allot` input.
json_t *wire_item(json_t *input, const char *id, const char *label);

// Parts of an answer.
json_t *wire_mark(json_t *answer, const char *kind);
void wire_odds(json_t *answer, const char *key, const char *label, double chance);
void wire_ending(json_t *answer, const char *text, bool certain);

// A new event, owned by the caller. `rule` names a section of the ruleset's page under docs/, or is NULL.
PRINTF_LIKE(3, 4) json_t *wire_event(const char *kind, const char *rule, const char *format, ...);

// Dice that an event shows, with what they needed in words.
json_t *wire_roll(json_t *event, const char *label, const int *faces, int count, const char *needed);

// What a modifier is added to: the number of dice, the total of their faces, or the figure that decides what
// they need.
typedef enum { TO_DICE, TO_SCORE, TO_DIFFICULTY } Modified;

// One term of a roll's or an answer's working. A zero is left out.
void wire_term(json_t *parent, Modified to, const char *label, int value);
void wire_modifier(json_t *parent, const char *label, int value);

// Such as 7.5" for the player's eyes.
Phrase wire_inches(int length);
