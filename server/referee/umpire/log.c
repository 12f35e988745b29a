// The umpire's log. In a battle it is what everybody else was told, each thing once, marked with who heard
// it.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/umpire/act.h"

static bool agree_on(const json_t *a, const json_t *b, const char *const *keys) {
    for (; *keys != NULL; keys++) {
        const json_t *ours = json_object_get(a, *keys);
        const json_t *theirs = json_object_get(b, *keys);
        if (ours != theirs && !json_equal(ours, theirs)) {
            return false;
        }
    }
    return true;
}

// What happens in public is told to each viewer with his own names for the pieces, so the words may differ.
static bool is_retold(const json_t *line, const json_t *event) {
    bool public = lookup_holds(line, "told", "spectator");
    return agree_on(line, event,
                    WORDS("kind", "rule", "side", "private", "audience", "arrow", "from", "to", "rolls")) &&
           (public || agree_on(line, event, WORDS("text")));
}

// A seat's handles mean nothing on the umpire's map.
static json_t *line_from(json_t *event) {
    json_t *line = json_copy(event);
    json_object_del(line, "piece");
    json_object_del(line, "target");
    return line;
}

// One whose events are being added to the log.
typedef struct {
    const char *role;
    const char *side; // its role, or NULL for the spectators
} Hearer;

static void mark_told(json_t *line, const json_t *event, Hearer hearer) {
    wire_append_text(line, "told", hearer.role);
    wire_set_text(wire_object(line, "wordings"), hearer.role, lookup_text(event, "text"));
    bool names_a_seat = json_object_get(event, "seat") != NULL;
    if (names_a_seat ? lookup_is(event, "seat", hearer.role)
                     : text_equal(lookup_text(event, "side"), hearer.side)) {
        wire_set_text(line, "text", lookup_text(event, "text")); // he knows his own pieces best
    }
}

static size_t find_line(const json_t *log, size_t from, const json_t *event) {
    while (from < json_array_size(log) && !is_retold(json_array_get(log, from), event)) {
        from++;
    }
    return from;
}

// Keeps both orders: what only this viewer heard goes just before the next line that he shares.
static void weave(json_t *log, const json_t *events, Hearer hearer) {
    json_t *unshared = json_array();
    size_t next = 0;
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        if (lookup_is(event, "kind", "message_sent")) {
            continue; // it speaks to the sender, and the umpire has the message itself
        }
        size_t at = find_line(log, next, event);
        if (at == json_array_size(log)) {
            json_array_append_new(unshared, line_from(event));
            mark_told(json_array_get(unshared, json_array_size(unshared) - 1), event, hearer);
            continue;
        }
        mark_told(json_array_get(log, at), event, hearer);
        for (size_t k = 0; k < json_array_size(unshared); k++) {
            json_array_insert(log, at++, json_array_get(unshared, k));
        }
        json_array_clear(unshared);
        next = at + 1;
    }
    json_array_extend(log, unshared);
    json_decref(unshared);
}

static void keep_other_wordings(json_t *line) {
    json_t *wordings = json_object_get(line, "wordings");
    const char *role = NULL;
    json_t *wording = NULL;
    void *spare = NULL;
    json_object_foreach_safe(wordings, spare, role, wording) {
        if (lookup_is(line, "text", json_string_value(wording))) {
            json_object_del(wordings, role);
        }
    }
    if (json_object_size(wordings) == 0) {
        json_object_del(line, "wordings");
    }
}

static bool was_told(const json_t *events, const json_t *event) {
    for (size_t i = 0; i < json_array_size(events); i++) {
        if (json_array_get(events, i) == event) {
            return true;
        }
    }
    return false;
}

// A campaign's rules write his log themselves. Only the very events that others were given are marked.
static void mark_shared(const Draft *draft, json_t *log) {
    const EventSink *sink = &draft->sink;
    for (size_t i = 0; i < json_array_size(log); i++) {
        FOR_VIEWERS (viewer, sink->seating) {
            if (viewer != UMPIRE && was_told(sink->events[viewer], json_array_get(sink->events[UMPIRE], i))) {
                wire_append_text(json_array_get(log, i), "told", game_role(draft->game, viewer));
            }
        }
    }
}

static void weave_all(const Draft *draft, json_t *log) {
    weave(log, draft->sink.events[SPECTATORS], (Hearer){game_role(draft->game, SPECTATORS), NULL});
    FOR_SEATS (seat, draft->next->seating) {
        const json_t *side = seating_side_member(draft->game->scenario, draft->next->seating.sides[seat]);
        weave(log, draft->sink.events[seat],
              (Hearer){game_role(draft->game, seat), lookup_text(side, "role")});
    }
    for (size_t i = 0; i < json_array_size(log); i++) {
        keep_other_wordings(json_array_get(log, i));
    }
}

static void note_forced_dice(const Draft *draft, json_t *log) {
    int used = (int)json_array_size(json_object_get(draft->entry, "forced"));
    if (used > 0) {
        Phrase faces = dice_in_words(draft->game->now->umpiring.forced.faces, used);
        json_array_append_new(log, wire_event("act", NULL, "Your forced dice fell: %s.", faces.text));
    }
}

void umpire_witness(Draft *draft, Step *step) {
    if (!draft->next->seating.umpired || lookup_is(draft->entry, "kind", "refresh")) {
        return;
    }
    json_t **own = &draft->sink.events[UMPIRE];
    json_t *log = json_array();
    for (size_t i = 0; i < json_array_size(*own); i++) {
        json_array_append_new(log, json_deep_copy(json_array_get(*own, i)));
    }
    (snapshot_is_battle(draft->next) ? weave_all : mark_shared)(draft, log);
    note_forced_dice(draft, log);
    step->stage = draft->by_the_rules ? text_copy(act_caption(draft, log).text) : NULL;
    draft->next->umpiring.step = draft->next->revision;
    act_note_changes(draft);
    json_decref(*own);
    *own = log;
}
