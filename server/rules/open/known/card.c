#include "server/rules/open/known/card.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"

enum { LABEL_CHARACTERS = 3, SYMBOL_BYTES = 31 };

static json_t *card_of(const json_t *face, const json_t *back) {
    return json_pack("{so so}", "face", json_is_object(face) ? json_deep_copy(face) : json_object(), "back",
                     json_is_object(back) ? json_deep_copy(back) : json_object());
}

typedef const char *Reader(Field field, int most);

// An empty text takes the member away.
static void edit_text(json_t *part, const char *key, Field field, Reader *read, int most) {
    if (json_is_string(field.json) && json_string_length(field.json) == 0) {
        json_object_del(part, key);
    } else if (field_present(field)) {
        wire_set_text(part, key, read(field, most));
    }
}

static json_t *find_number(const json_t *card, const char *label) {
    for (const char *const *part = WORDS("face", "back"); *part != NULL; part++) {
        const json_t *numbers = json_object_get(json_object_get(card, *part), "numbers");
        for (size_t i = 0; i < json_array_size(numbers); i++) {
            if (lookup_is(json_array_get(numbers, i), "label", label)) {
                return json_array_get(numbers, i);
            }
        }
    }
    return NULL;
}

static void add_number(json_t *card, const char *label, int value, bool secret) {
    json_t *number = wire_append(wire_object(card, secret ? "back" : "face"), "numbers");
    wire_set_text(number, "label", label);
    wire_set_int(number, "value", value);
}

static void edit_numbers(json_t *card, Field list) {
    json_object_del(wire_object(card, "face"), "numbers");
    json_object_del(wire_object(card, "back"), "numbers");
    for (int i = 0, count = field_list(list, 0, CARD_NUMBERS_MAX); i < count; i++) {
        Field number = field_item(list, i);
        field_keys(number, WORDS("label", "value", "private"));
        const char *label = field_name(field_at(number, "label"), CARD_LABEL_MAX);
        if (find_number(card, label) != NULL) {
            field_fault(field_at(number, "label"), "is already the label of another number.");
        }
        add_number(card, label, field_int(field_at(number, "value"), -CARD_VALUE_MAX, CARD_VALUE_MAX),
                   field_flag_or(field_at(number, "private"), false));
    }
}

json_t *card_edited(const json_t *face, const json_t *back, Field entry) {
    json_t *card = card_of(face, back);
    json_t *front = wire_object(card, "face");
    edit_text(front, "name", field_at(entry, "name"), field_name, CARD_NAME_MAX);
    edit_text(front, "label", field_at(entry, "label"), field_name, LABEL_CHARACTERS);
    edit_text(front, "symbol", field_at(entry, "symbol"), field_keyword, SYMBOL_BYTES);
    edit_text(front, "note", field_at(entry, "note"), field_prose, CARD_NOTE_MAX);
    edit_text(wire_object(card, "back"), "note", field_at(entry, "private_note"), field_prose, CARD_NOTE_MAX);
    if (field_present(field_at(entry, "numbers"))) {
        edit_numbers(card, field_at(entry, "numbers"));
    }
    return card;
}

json_t *card_numbered(const json_t *face, const json_t *back, const char *label, int value, bool secret) {
    json_t *card = card_of(face, back);
    json_t *number = find_number(card, label);
    if (number != NULL) {
        wire_set_int(number, "value", value);
    } else {
        add_number(card, label, value, secret);
    }
    return card;
}

bool card_takes_number(const json_t *face, const json_t *back, const char *label, Refusal *refusal) {
    json_t *card = card_of(face, back);
    json_t *text = json_string(label);
    size_t count =
        json_array_size(json_object_get(face, "numbers")) + json_array_size(json_object_get(back, "numbers"));
    field_name(field_called(field_form(text, refusal), "The label"), CARD_LABEL_MAX);
    if (count >= CARD_NUMBERS_MAX && find_number(card, label) == NULL) {
        refuse(refusal, "illegal", "A piece has at most %d numbers.", CARD_NUMBERS_MAX);
    }
    json_decref(text);
    json_decref(card);
    return !refused(refusal);
}

static void draw_text(json_t *piece, const char *key, const json_t *part, const char *from) {
    wire_set_text(piece, key, json_string_value(json_object_get(part, from)));
}

static void draw_numbers(json_t *piece, const json_t *part, bool secret) {
    const json_t *numbers = json_object_get(part, "numbers");
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        json_t *number = wire_append(piece, "numbers");
        wire_set_text(number, "label", lookup_text(json_array_get(numbers, i), "label"));
        wire_set_int(number, "value", lookup_int(json_array_get(numbers, i), "value"));
        wire_set_flag(number, "private", secret);
    }
}

void card_draw(const json_t *face, const json_t *back, json_t *piece) {
    draw_text(piece, "label", face, "label");
    draw_text(piece, "symbol", face, "symbol");
    draw_text(piece, "description", face, "note");
    draw_text(piece, "note", back, "note");
    draw_numbers(piece, face, false);
    draw_numbers(piece, back, true);
}

static void draw_rows(json_t *panel, const json_t *part, const char *note_label) {
    const json_t *numbers = json_object_get(part, "numbers");
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        const json_t *number = json_array_get(numbers, i);
        wire_row(panel, "rows", lookup_text(number, "label"), phrase("%d", lookup_int(number, "value")).text);
    }
    if (lookup_text(part, "note")[0] != '\0') {
        wire_row(panel, "rows", note_label, lookup_text(part, "note"));
    }
}

void card_draw_rows(const json_t *face, const json_t *back, json_t *panel) {
    wire_list(panel, "rows");
    draw_rows(panel, face, "Note");
    draw_rows(panel, back, "Private note");
}

static json_t *ask_number(json_t *option, const char *label) {
    if (label != NULL) {
        wire_set_text(wire_object(option, "command"), "label", label);
    } else {
        wire_set_int(wire_input(option, "text", "label", "What does it count?"), "max", CARD_LABEL_MAX);
    }
    json_t *value = wire_input(option, "number", "number", "What is it now?");
    wire_set_int(value, "min", -CARD_VALUE_MAX);
    wire_set_int(value, "max", CARD_VALUE_MAX);
    return option;
}

static json_t *writing_option(json_t *answer, const char *verb, const char *piece, const char *label) {
    json_t *option = wire_option(answer, verb, label, NULL);
    wire_set_text(wire_object(option, "command"), "piece", piece);
    wire_set_text(option, "group", "Notes and numbers");
    return option;
}

static void offer_numbers(const json_t *part, const char *piece, json_t *answer) {
    const json_t *numbers = json_object_get(part, "numbers");
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        const char *label = lookup_text(json_array_get(numbers, i), "label");
        Phrase words = phrase("Change %s (%d)", label, lookup_int(json_array_get(numbers, i), "value"));
        ask_number(writing_option(answer, "number", piece, words.text), label);
    }
}

void card_offer_numbers(const json_t *face, const json_t *back, const char *piece, json_t *answer) {
    offer_numbers(face, piece, answer);
    offer_numbers(back, piece, answer);
    ask_number(writing_option(answer, "number", piece, "Add a public number"), NULL);
    json_t *option = ask_number(writing_option(answer, "number", piece, "Add a private number"), NULL);
    wire_set_flag(wire_object(option, "command"), "secret", true);
}

static void offer_text(json_t *option, const char *key, const char *text, int most, const json_t *present) {
    json_t *input = wire_input(option, "text", key, text);
    wire_set_int(input, "max", most);
    wire_set_text(input, "value", json_string_value(present));
}

void card_offer_edits(const json_t *face, const json_t *back, const char *piece, json_t *answer) {
    offer_text(writing_option(answer, "edit", piece, "Rename"), "name", "What is it called?", CARD_NAME_MAX,
               json_object_get(face, "name"));
    offer_text(writing_option(answer, "edit", piece, "Write its public note"), "note",
               "Whoever identifies it can read this.", CARD_NOTE_MAX, json_object_get(face, "note"));
    offer_text(writing_option(answer, "edit", piece, "Write its private note"), "private_note",
               "Only its own side can read this.", CARD_NOTE_MAX, json_object_get(back, "note"));
}
