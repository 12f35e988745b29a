#include "clients/terminal/orders/inputs.h"

#include "clients/terminal/orders/names.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

typedef struct {
    Bearings bearings;
    json_t *draft;
    const json_t *input;
    Words *words;
    Refusal *refusal;
} Filling;

// Each gives the value, owned by the caller, or NULL with a refusal.
typedef json_t *Reader(Filling filling);

// Whoever the order is for: the command's piece, or the man whom the prompt is about.
static const json_t *subject_of(const json_t *view, const json_t *draft) {
    const json_t *facts = json_object_get(json_object_get(view, "prompt"), "facts");
    const char *handles[] = {lookup_text(json_object_get(draft, "command"), "piece"),
                             lookup_text(facts, "revealed"), lookup_text(facts, "man")};
    for (int i = 0; i < COUNT_OF(handles); i++) {
        if (handles[i][0] != '\0') {
            return names_piece(view, handles[i]);
        }
    }
    return NULL;
}

static json_t *read_point(Filling filling) {
    const json_t *line = json_object_get(json_object_get(filling.input, "within"), "line");
    const json_t *start = line != NULL
                              ? json_array_get(line, 0)
                              : json_object_get(subject_of(filling.bearings.view, filling.draft), "at");
    Point origin = lookup_as_point(start);
    filling.bearings.origin = start != NULL ? &origin : NULL;
    Point place;
    return places_take(filling.bearings, filling.words, &place, filling.refusal) ? wire_point(place) : NULL;
}

static json_t *read_handle(Filling filling, const char *member, const char *noun) {
    const json_t *among = json_object_get(filling.input, "among");
    const json_t *things = json_object_get(filling.bearings.view, member);
    const char *handle = names_take(things, among, filling.words, filling.refusal);
    if (handle == NULL) {
        refuse(filling.refusal, "bad_order", "You know of no %s called \"%s\".", noun,
               words_peek(filling.words, 0));
        return NULL;
    }
    wire_set_flag(filling.draft, "doubtful", !names_include(among, handle));
    return json_string(handle);
}

static json_t *read_piece(Filling filling) {
    return read_handle(filling, "pieces", "piece");
}

static json_t *read_terrain(Filling filling) {
    return read_handle(filling, "terrain", "feature");
}

// Reads all the words that are left.
static json_t *read_list(Filling filling, Reader *read_one, int min, int max) {
    json_t *list = json_array();
    while (!words_done(filling.words) && json_array_append_new(list, read_one(filling)) == 0) {
        words_skip_filler(filling.words);
    }
    int count = (int)json_array_size(list);
    if (count < min || count > max) {
        Phrase wanted = min == max ? phrase("%d", min) : phrase("from %d to %d", min, max);
        refuse(filling.refusal, "bad_order", "That takes %s on one line, and you gave %d.", wanted.text,
               count);
    }
    if (refused(filling.refusal)) {
        json_decref(list);
        return NULL;
    }
    return list;
}

static json_t *read_several(Filling filling, Reader *read_one) {
    int max = lookup_int(filling.input, "max");
    return read_list(filling, read_one, lookup_int(filling.input, "min"), max > 0 ? max : WORDS_MAX);
}

static json_t *read_points(Filling filling) {
    return read_several(filling, read_point);
}

static json_t *read_pieces(Filling filling) {
    return read_several(filling, read_piece);
}

static json_t *read_choice(Filling filling) {
    json_t *things = json_object();
    Phrase labels = {0};
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach(json_object_get(filling.input, "items"), i, item) {
        json_t *thing = wire_object(things, lookup_text(item, "id"));
        const json_t *piece = names_piece(filling.bearings.view, lookup_text(item, "id"));
        wire_set_text(thing, "name", lookup_text(item, "label"));
        wire_set_text(thing, "label", lookup_text(piece, "label"));
        phrase_add(&labels, ", ", lookup_text(item, "label"));
    }
    json_t *id = json_string(names_take(things, NULL, filling.words, filling.refusal));
    json_decref(things);
    if (id == NULL) {
        refuse(filling.refusal, "bad_order", "\"%s\" is not one of %s.", words_peek(filling.words, 0),
               labels.text);
    }
    return id;
}

static json_t *read_number(Filling filling) {
    const char *word = words_peek(filling.words, 0);
    bool negative = word[0] == '-' && lookup_int(filling.input, "min") < 0;
    int number = word_number(word + negative);
    if (number < 0) {
        refuse(filling.refusal, "bad_order", "\"%s\" is not a number. Put spaces between the numbers.", word);
        return NULL;
    }
    filling.words->read++;
    return json_integer(negative ? -number : number);
}

// One number for each item, in the items' order.
static json_t *read_allotment(Filling filling) {
    const json_t *items = json_object_get(filling.input, "items");
    int count = (int)json_array_size(items);
    json_t *numbers = read_list(filling, read_number, count, count);
    json_t *allotment = numbers != NULL ? json_object() : NULL;
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        json_object_set(allotment, lookup_text(json_array_get(items, i), "id"), json_array_get(numbers, i));
    }
    json_decref(numbers);
    return allotment;
}

// Words have lost their punctuation, so text is taken from a line of its own.
static json_t *refuse_text(Filling filling) {
    refuse(filling.refusal, "bad_order",
           "Leave out \"%s\" and what follows. You will be asked for your words.",
           words_peek(filling.words, 0));
    return NULL;
}

static json_t *read_faces(Filling filling) {
    return read_list(filling, read_number, lookup_int(filling.input, "min"),
                     lookup_int(filling.input, "max"));
}

static const struct {
    const char *kind;
    Reader *read;
} READERS[] = {
    {"point", read_point},     {"points", read_points}, {"piece", read_piece},     {"pieces", read_pieces},
    {"terrain", read_terrain}, {"choice", read_choice}, {"allot", read_allotment}, {"number", read_number},
    {"step", read_number},     {"faces", read_faces},   {"text", refuse_text},
};

bool inputs_take(Bearings bearings, json_t *draft, Words *words, Refusal *refusal) {
    const json_t *input = inputs_next(draft);
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        if (lookup_is(input, "kind", READERS[i].kind)) {
            json_t *value = READERS[i].read((Filling){bearings, draft, input, words, refusal});
            if (value == NULL) {
                return false;
            }
            inputs_put(draft, value);
            return true;
        }
    }
    return refuse(refusal, "bad_order", "This release of kohu cannot ask for a \"%s\".",
                  lookup_text(input, "kind"));
}

void inputs_put(json_t *draft, json_t *value) {
    json_object_set_new(wire_object(draft, "command"), lookup_text(inputs_next(draft), "field"), value);
    json_array_remove(json_object_get(draft, "inputs"), 0);
}

const json_t *inputs_next(const json_t *draft) {
    return json_array_get(json_object_get(draft, "inputs"), 0);
}

bool inputs_are_filled(const json_t *draft) {
    size_t i = 0;
    json_t *input = NULL;
    json_array_foreach(json_object_get(draft, "inputs"), i, input) {
        if (!lookup_flag(input, "optional")) {
            return false;
        }
    }
    return true;
}
