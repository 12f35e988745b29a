#include "protocol/wire.h"

#include "common/json_writer.h"

#include <math.h>

enum { CHANCE_DIGITS = 6 };

static json_t *put(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value);
    return value;
}

json_t *wire_point(Point point) {
    json_t *pair = json_array();
    json_array_append_new(pair, json_integer(point.x));
    json_array_append_new(pair, json_integer(point.y));
    return pair;
}

static json_t *wire_points(Chain chain) {
    json_t *list = json_array();
    for (int i = 0; i < chain.count; i++) {
        json_array_append_new(list, wire_point(chain.points[i]));
    }
    return list;
}

char *wire_dump(const json_t *json) {
    JsonWriter writer = {0};
    json_writer_json(&writer, json);
    return json_writer_finish(&writer);
}

// jansson checks UTF-8 a byte at a time, which costs more than the rest of making a string.
static json_t *string_of(const char *text) {
    if (text == NULL) {
        return NULL;
    }
    size_t size = strlen(text);
    return text_is_ascii(text, size) ? json_stringn_nocheck(text, size) : json_stringn(text, size);
}

void wire_set_text(json_t *object, const char *key, const char *text) {
    put(object, key, string_of(text));
}

PRINTF_LIKE(1, 0) static json_t *formatted(const char *format, va_list arguments) {
    enum { USUAL_SIZE = 512, CHARACTER_MAX = 4 };
    char text[USUAL_SIZE];
    va_list again;
    va_copy(again, arguments);
    text_vformat(text, sizeof text, format, again);
    va_end(again);
    return strlen(text) + CHARACTER_MAX < sizeof text ? string_of(text) : json_vsprintf(format, arguments);
}

void wire_set_format(json_t *object, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put(object, key, formatted(format, arguments));
    va_end(arguments);
}

void wire_set_int(json_t *object, const char *key, int64_t value) {
    put(object, key, json_integer(value));
}

void wire_set_point(json_t *object, const char *key, Point point) {
    put(object, key, wire_point(point));
}

void wire_set_flag(json_t *object, const char *key, bool flag) {
    if (flag) {
        put(object, key, json_true());
    }
}

json_t *wire_object(json_t *parent, const char *key) {
    json_t *object = json_object_get(parent, key);
    return object ? object : put(parent, key, json_object());
}

json_t *wire_list(json_t *parent, const char *key) {
    json_t *list = json_object_get(parent, key);
    return list ? list : put(parent, key, json_array());
}

json_t *wire_append(json_t *parent, const char *key) {
    json_t *object = json_object();
    json_array_append_new(wire_list(parent, key), object);
    return object;
}

void wire_append_text(json_t *parent, const char *key, const char *text) {
    json_array_append_new(wire_list(parent, key), string_of(text));
}

void wire_set_disc(json_t *shape, Disc disc) {
    json_t *json = wire_object(shape, "disc");
    wire_set_point(json, "at", disc.centre);
    wire_set_int(json, "radius", disc.radius);
}

void wire_set_box(json_t *shape, Box box) {
    Point corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    wire_set_outline(shape, (Chain){corners, COUNT_OF(corners)});
}

void wire_set_outline(json_t *shape, Chain outline) {
    put(shape, "outline", wire_points(outline));
}

void wire_set_line(json_t *shape, Chain line) {
    put(shape, "line", wire_points(line));
}

void wire_set_segment(json_t *shape, Segment segment) {
    Point ends[] = {segment.from, segment.to};
    wire_set_line(shape, (Chain){ends, COUNT_OF(ends)});
}

void wire_tag(json_t *part, const char *tag, bool applies) {
    if (applies) {
        wire_append_text(part, "tags", tag);
    }
}

void wire_row(json_t *parent, const char *key, const char *label, const char *value) {
    json_t *row = wire_append(parent, key);
    wire_set_text(row, "label", label);
    wire_set_text(row, "value", value);
}

json_t *wire_goal(json_t *view, const char *side, const char *label, const char *progress, bool urgent) {
    json_t *goal = wire_append(view, "goals");
    if (side != NULL) {
        wire_set_text(goal, "side", side);
    }
    wire_set_text(goal, "label", label);
    wire_set_text(goal, "progress", progress);
    wire_set_flag(goal, "urgent", urgent);
    return goal;
}

json_t *wire_option(json_t *parent, const char *verb, const char *label, const char *hint) {
    json_t *option = wire_append(parent, "options");
    wire_set_text(option, "label", label);
    if (hint != NULL) {
        wire_set_text(option, "hint", hint);
    }
    wire_set_text(wire_object(option, "command"), "verb", verb);
    return option;
}

json_t *wire_input(json_t *option, const char *kind, const char *field, const char *text) {
    json_t *input = wire_append(option, "inputs");
    wire_set_text(input, "kind", kind);
    wire_set_text(input, "field", field);
    wire_set_text(input, "text", text);
    return input;
}

json_t *wire_item(json_t *input, const char *id, const char *label) {
    json_t *item = wire_append(input, "items");
    wire_set_text(item, "id", id);
    wire_set_text(item, "label", label);
    return item;
}

json_t *wire_mark(json_t *answer, const char *kind) {
    json_t *mark = wire_append(answer, "marks");
    wire_set_text(mark, "kind", kind);
    return mark;
}

void wire_odds(json_t *answer, const char *key, const char *label, double chance) {
    json_t *odds = wire_append(answer, "odds");
    wire_set_text(odds, "key", key);
    wire_set_text(odds, "label", label);
    double scale = pow(10, CHANCE_DIGITS);
    put(odds, "chance", json_real(round(fmin(fmax(chance, 0), 1) * scale) / scale));
}

void wire_ending(json_t *answer, const char *text, bool certain) {
    json_t *ending = wire_object(answer, "ending");
    wire_set_text(ending, "text", text);
    wire_set_flag(ending, "certain", certain);
}

json_t *wire_event(const char *kind, const char *rule, const char *format, ...) {
    json_t *event = json_object();
    wire_set_text(event, "kind", kind);
    va_list arguments;
    va_start(arguments, format);
    put(event, "text", formatted(format, arguments));
    va_end(arguments);
    if (rule != NULL) {
        wire_set_text(event, "rule", rule);
    }
    return event;
}

json_t *wire_roll(json_t *event, const char *label, const int *faces, int count, const char *needed) {
    json_t *roll = wire_append(event, "rolls");
    wire_set_text(roll, "label", label);
    json_t *dice = wire_list(roll, "dice");
    for (int i = 0; i < count; i++) {
        json_array_append_new(dice, json_integer(faces[i]));
    }
    if (needed != NULL) {
        wire_set_text(roll, "needed", needed);
    }
    return roll;
}

void wire_term(json_t *parent, Modified to, const char *label, int value) {
    static const char *const NAMES[] = {"dice", "score", "difficulty"};
    if (value != 0) {
        json_t *modifier = wire_append(parent, "modifiers");
        wire_set_text(modifier, "label", label);
        wire_set_int(modifier, "value", value);
        wire_set_text(modifier, "to", NAMES[to]);
    }
}

void wire_modifier(json_t *parent, const char *label, int value) {
    if (value != 0) {
        json_t *modifier = wire_append(parent, "modifiers");
        wire_set_text(modifier, "label", label);
        wire_set_int(modifier, "value", value);
    }
}

Phrase wire_inches(int length) {
    int tenths = (length * 10 + INCH / 2) / INCH;
    return tenths % 10 == 0 ? phrase("%d\"", tenths / 10) : phrase("%d.%d\"", tenths / 10, tenths % 10);
}
