// Nobody saw under every counter. But each side knew its men's numbers, and the record has the shuffle.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/audit/upgrade_views.h"

#include <stdlib.h>

static const char NUMBERED[] = ", as your number ";

static int counters_a_side(const Record *record) {
    const json_t *setup = json_object_get(json_object_get(record->scenario, "rules"), "setup");
    return int_clamp(lookup_int(setup, "counters"), 1, DEALT_MAX / SIDES);
}

static int draw_part(const json_t *draws, size_t index, size_t part) {
    return (int)json_integer_value(json_array_get(json_array_get(draws, index), part));
}

// A shuffle of n things is a run of draws among n, n - 1 and so on down to 2. Each swaps its pick to the end.
static bool read_shuffle(const json_t *draws, size_t first, int *items, int count) {
    for (int i = 0; i < count; i++) {
        items[i] = i;
    }
    for (int last = count - 1; last > 0; last--, first++) {
        int picked = draw_part(draws, first, 2);
        if (draw_part(draws, first, 0) != STREAM_SHUFFLE || draw_part(draws, first, 1) != last + 1 ||
            picked < 0 || picked > last) {
            return false;
        }
        int item = items[picked];
        items[picked] = items[last];
        items[last] = item;
    }
    return true;
}

// They are shuffled just before the first is placed. A take-back can lead to a second deal.
static void heed_deal(Upgrade *upgrade) {
    const json_t *draws = json_object_get(upgrade->entry, "draws");
    int count = SIDES * counters_a_side(upgrade->record);
    int deal[DEALT_MAX];
    for (size_t first = 0; first < json_array_size(draws); first++) {
        if (read_shuffle(draws, first, deal, count)) {
            memcpy(upgrade->deal, deal, (size_t)count * sizeof *deal);
            return;
        }
    }
}

static json_t *where_row(const json_t *panel) {
    return json_array_get(json_object_get(panel, "rows"), 0);
}

// The handle of the hidden man whom that side wrote against the number, or NULL.
static const char *man_numbered(const json_t *view, int number) {
    const char *handle = NULL;
    json_t *panel = NULL;
    json_object_foreach(json_object_get(view, "panels"), handle, panel) {
        const char *written = strstr(lookup_text(where_row(panel), "value"), NUMBERED);
        if (written != NULL && strtol(written + strlen(NUMBERED), NULL, 10) == number) {
            return handle;
        }
    }
    return NULL;
}

static void put_under(json_t *panel, json_t *counter, const char *handle) {
    wire_set_text(counter, "side", lookup_text(panel, "side"));
    wire_set_text(counter, "note", lookup_text(panel, "title"));
    wire_set_format(where_row(panel), "value", "Under Counter %s", lookup_text(counter, "label"));
    wire_set_text(panel, "piece", handle);
    for (const char *const *tag = WORDS("dead", "wounded", "serious", "out", "down", "ducked", "recovering");
         *tag != NULL; tag++) {
        wire_tag(panel, *tag, lookup_holds(counter, "tags", *tag));
    }
    for (const char *const *fact = WORDS("flesh_wounds", "serious_wounds"); *fact != NULL; fact++) {
        json_object_set(json_object_get(panel, "facts"), *fact,
                        json_object_get(json_object_get(counter, "facts"), *fact));
    }
    const char *wounds = strchr(lookup_text(counter, "name"), '('); // as in "Counter 7 (knocked down)"
    if (wounds != NULL) {
        Phrase state = phrase("%.*s", int_max((int)strlen(wounds) - 2, 0), wounds + 1);
        json_array_insert_new(json_object_get(panel, "rows"), 1,
                              json_pack("{ss ss}", "label", "State", "value", state.text));
    }
}

static void show_face(const Upgrade *upgrade, json_t *truth, const char *handle, json_t *counter) {
    int each = counters_a_side(upgrade->record);
    long place = strtol(lookup_text(counter, "label"), NULL, 10) - 1;
    int face = place >= 0 && place < (long)SIDES * each ? upgrade->deal[place] : 0;
    const char *man = man_numbered(upgrade->views[face / each], face % each + 1);
    json_t *under = json_pack("{ss si ss*}", "side", upgrade->record->roles[face / each], "number",
                              face % each + 1, "man", man);
    json_object_set_new(json_object_get(counter, "facts"), "under", under);
    wire_tag(counter, "empty", man == NULL);
    if (man != NULL) {
        wire_set_text(counter, "panel", man);
        put_under(json_object_get(json_object_get(truth, "panels"), man), counter, handle);
    }
}

// Guards are hidden from the other side until both have posted theirs.
static void add_guards(json_t *pieces, const json_t *view) {
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(json_object_get(view, "pieces"), handle, piece) {
        if (lookup_is(piece, "kind", "figure") && lookup_holds(piece, "tags", "hidden")) {
            json_object_set_new(pieces, handle, json_deep_copy(piece));
        }
    }
}

// He may have changed counters over, and he saw under them all.
static void look_as_umpire(const Upgrade *upgrade, json_t *truth) {
    upgrade_copy_umpires(upgrade, truth, WORDS("pieces", "panels"));
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(json_object_get(truth, "pieces"), handle, piece) {
        json_object_del(piece, "beliefs");
        json_object_del(piece, "known_to");
    }
}

void upgrade_skirmish(Upgrade *upgrade, json_t *truth) {
    if (upgrade->record->seating.umpired) {
        look_as_umpire(upgrade, truth);
        return;
    }
    if (!upgrade->has_counters) {
        heed_deal(upgrade);
    }
    upgrade->has_counters = false;
    json_t *pieces = json_object_get(truth, "pieces");
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(pieces, handle, piece) {
        if (lookup_is(piece, "kind", "counter")) {
            show_face(upgrade, truth, handle, piece);
            upgrade->has_counters = true;
        }
    }
    for (Seat side = 0; side < SIDES; side++) {
        add_guards(pieces, upgrade->views[side]);
    }
}
