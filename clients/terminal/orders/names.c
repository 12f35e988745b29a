#include "clients/terminal/orders/names.h"

#include "protocol/lookup.h"

#include <string.h>

// From worst to best. Case decides between a label such as A1 and a handle such as a1.
typedef enum { FIT_NONE, FIT_PART, FIT_LOOSE, FIT_EXACT, FITS } Fit;

typedef struct {
    int length; // in words
    Fit fit;
} Match;

// A title is a panel's name, and what a piece or a feature is.
static const char *name_of(const json_t *thing) {
    return lookup_text(thing, json_object_get(thing, "name") != NULL ? "name" : "title");
}

Phrase names_kind(const json_t *thing) {
    if (json_object_get(thing, "title") != NULL) {
        return phrase("%s", lookup_text(thing, "title"));
    }
    return names_spaced(lookup_text(thing, json_object_get(thing, "type") != NULL ? "type" : "kind"));
}

static Phrase name_or_kind(const json_t *thing) {
    const char *name = name_of(thing);
    return name[0] != '\0' ? phrase("%s", name) : names_kind(thing);
}

static Match match(const char *handle, const json_t *thing, const Words *words) {
    const char *word = words_peek(words, 0);
    const char *label = lookup_text(thing, "label");
    int length = words_spell(words, name_of(thing));
    if (length <= 1 && (text_equal(word, handle) || text_equal(word, label))) {
        return (Match){1, FIT_EXACT};
    }
    if (length > 0 || word_is(word, handle) || word_is(word, label)) {
        return (Match){int_max(length, 1), FIT_LOOSE};
    }
    bool telling = word_number(word) < 0 && !word_is_filler(word);
    return telling && word_is_in(word, name_of(thing)) ? (Match){1, FIT_PART} : (Match){0, FIT_NONE};
}

const char *names_take(const json_t *things, const json_t *likely, Words *words, Refusal *refusal) {
    const char *found = NULL;
    Phrase rivals = {0};
    int rival_count = 0;
    int best = 0;
    int length = 0;
    const char *handle = NULL;
    json_t *thing = NULL;
    json_object_foreach(words_done(words) ? NULL : (json_t *)things, handle, thing) {
        Match fit = match(handle, thing, words);
        int worth = (fit.length * FITS + (int)fit.fit) * 2 + names_include(likely, handle);
        if (fit.fit == FIT_NONE || worth < best) {
            continue;
        }
        if (worth > best) {
            rivals = (Phrase){0};
            rival_count = 0;
        }
        phrase_add(&rivals, ", ", phrase("%s (%s)", handle, name_or_kind(thing).text).text);
        rival_count++;
        best = worth;
        found = handle;
        length = fit.length;
    }
    if (rival_count > 1) {
        refuse(refusal, "ambiguous", "\"%s\" could be any of %s.", words_peek(words, 0), rivals.text);
        return NULL;
    }
    words->read += length;
    return found;
}

const char *names_side_of(const json_t *view, const char *seat) {
    const char *role = lookup_side_of(view, seat);
    return role != NULL ? role : seat;
}

bool names_is_own(const json_t *view, const json_t *thing) {
    return lookup_is(thing, "side", names_side_of(view, lookup_text(view, "you")));
}

bool names_is_team_mates(const json_t *view, const json_t *thing) {
    const char *commander = lookup_text(thing, "commander");
    return commander[0] != '\0' && !lookup_is(view, "you", commander) && names_is_own(view, thing);
}

static const char *alliance_of(const json_t *view, const char *side) {
    return lookup_text(json_object_get(json_object_get(view, "sides"), side), "alliance");
}

bool names_is_ally(const json_t *view, const char *side) {
    const char *own = names_side_of(view, lookup_text(view, "you"));
    return !text_equal(side, own) && alliance_of(view, own)[0] != '\0' &&
           text_equal(alliance_of(view, side), alliance_of(view, own));
}

json_t *names_actors(const json_t *view) {
    json_t *actors = json_object();
    json_object_update(actors, json_object_get(view, "pieces"));
    const json_t *able = json_object_get(json_object_get(view, "prompt"), "pieces");
    const char *handle = NULL;
    json_t *panel = NULL;
    json_object_foreach(json_object_get(view, "panels"), handle, panel) {
        bool is_a_piece = names_include(able, handle) || lookup_is(panel, "piece", handle);
        if (is_a_piece && json_object_get(actors, handle) == NULL) {
            json_object_set(actors, handle, panel);
        }
    }
    return actors;
}

json_t *names_own(const json_t *view) {
    json_t *own = json_array();
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(json_object_get(view, "pieces"), handle, piece) {
        if (names_is_own(view, piece)) {
            json_array_append_new(own, json_string(handle));
        }
    }
    return own;
}

const char *names_kept(const json_t *view, const char *handle) {
    const char *member = names_piece(view, handle) != NULL ? "pieces" : "panels";
    return json_object_iter_key(json_object_iter_at(json_object_get(view, member), handle));
}

const char *names_take_piece(const json_t *view, Words *words, Refusal *refusal) {
    json_t *own = names_own(view);
    json_t *actors = names_actors(view);
    const char *handle = names_kept(view, names_take(actors, own, words, refusal));
    json_decref(actors);
    json_decref(own);
    return handle;
}

bool names_include(const json_t *handles, const char *handle) {
    for (size_t i = 0; i < json_array_size(handles); i++) {
        if (text_equal(json_string_value(json_array_get(handles, i)), handle)) {
            return true;
        }
    }
    return false;
}

const json_t *names_piece(const json_t *view, const char *handle) {
    return json_object_get(json_object_get(view, "pieces"), handle);
}

// A player's own piece has the first claim to a label.
static bool label_is_shared(const json_t *view, const json_t *piece) {
    const char *handle = NULL;
    json_t *other = NULL;
    json_object_foreach(json_object_get(view, "pieces"), handle, other) {
        bool rivals = other != piece && (names_is_own(view, other) || !names_is_own(view, piece));
        if (rivals && lookup_is(other, "label", lookup_text(piece, "label"))) {
            return true;
        }
    }
    return false;
}

const char *names_sign(const json_t *view, const char *handle) {
    const json_t *piece = names_piece(view, handle);
    const char *label = lookup_text(piece, "label");
    // A number alone would be taken for an option's, and both sides may number their units alike.
    bool numbered =
        names_is_own(view, piece) ? word_number(label) >= 0 : strpbrk(label, "0123456789") != NULL;
    bool will_do = label[0] != '\0' && !numbered && strchr(label, ' ') == NULL && !word_is_filler(label) &&
                   !label_is_shared(view, piece);
    return will_do ? label : handle;
}

Phrase names_title(const json_t *view, const char *handle) {
    const json_t *thing = names_piece(view, handle);
    if (thing == NULL) {
        thing = json_object_get(json_object_get(view, "terrain"), handle);
    }
    if (thing == NULL) {
        thing = json_object_get(json_object_get(view, "panels"), handle);
    }
    return phrase("%s (%s)", name_or_kind(thing).text, names_sign(view, handle));
}

const char *names_side(const json_t *view, const char *role) {
    if (text_equal(role, "umpire")) {
        return "The umpire";
    }
    if (text_equal(role, "spectator")) {
        return "Spectators";
    }
    const json_t *side = json_object_get(json_object_get(view, "sides"), role);
    return lookup_text(side != NULL ? side : json_object_get(json_object_get(view, "seats"), role), "name");
}

Phrase names_player(const json_t *view, const char *role) {
    const json_t *seat = json_object_get(json_object_get(view, "seats"), role);
    const char *player = lookup_text(seat, "player");
    return player[0] != '\0' ? phrase("%s (%s)", player, lookup_text(seat, "name"))
                             : phrase("%s", lookup_text(seat, "name"));
}

Phrase names_spaced(const char *word) {
    Phrase spaced = phrase("%s", word);
    for (char *gap = strchr(spaced.text, '_'); gap != NULL; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    return spaced;
}
