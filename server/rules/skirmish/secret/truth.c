#include "server/rules/skirmish/secret/truth.h"

#include "protocol/lookup.h"
#include "server/rules/skirmish/known/view.h"
#include "server/rules/skirmish/secret/secrets.h"

#include <string.h>

// That side's notebook, had it looked under every counter.
static Notebook all_seeing(const Skirmish *skirmish, Seat side) {
    Notebook notebook = skirmish->secrets.notebooks[side];
    memcpy(notebook.looks, skirmish->secrets.faces, sizeof notebook.looks);
    memset(notebook.numbers, 0, sizeof notebook.numbers); // a card would call them "your" numbers
    return notebook;
}

// Most counters are empty, and their tag says so. A note on each would bury the men.
static void drop_empty_notes(json_t *pieces) {
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(pieces, handle, piece) {
        if (lookup_holds(piece, "tags", "empty")) {
            json_object_del(piece, "note");
        }
    }
}

static json_t *picture_for(const Skirmish *skirmish, Seat side) {
    Notebook notebook = all_seeing(skirmish, side);
    Known known = {&skirmish->board, &notebook, SPECTATORS};
    Jotting *jotting = jotting_begin();
    view_add_pieces(jotting, known, &UNLIKE);
    view_add_roster(jotting, known, &UNLIKE);
    json_t *picture = jotting_finish(jotting);
    drop_empty_notes(json_object_get(picture, "pieces"));
    return picture;
}

// The two sides' pictures differ only in the guards that each has yet to show.
json_t *skirmish_project_truth(const Truth *truth) {
    const Skirmish *skirmish = (const Skirmish *)truth;
    json_t *whole = picture_for(skirmish, 0);
    if (skirmish->secrets.notebooks[1].guard_count > 0) {
        json_t *other = picture_for(skirmish, 1);
        json_object_update_recursive(whole, other);
        json_decref(other);
    }
    return whole;
}
