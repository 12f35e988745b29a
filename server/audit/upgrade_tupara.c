// Each side saw its own army whole.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/audit/upgrade_views.h"

static void note_ghost(json_t *ghost, const json_t *panel) {
    if (lookup_holds(ghost, "tags", "dummy")) {
        wire_set_text(ghost, "note", "Dummy");
        return;
    }
    int under = 0;
    size_t index = 0;
    const json_t *row = NULL;
    json_array_foreach(json_object_get(panel, "rows"), index, row) {
        under += lookup_is(row, "value", "under its Ghost");
    }
    wire_set_format(ghost, "note", "%s (%d)", lookup_text(panel, "title"), under);
}

static void add_own(json_t *into, const json_t *view, const char *member, const char *role) {
    const char *handle = NULL;
    json_t *part = NULL;
    json_object_foreach(json_object_get(view, member), handle, part) {
        json_t *copy = lookup_is(part, "side", role) ? upgrade_copy_own(into, role, handle, part) : NULL;
        if (lookup_is(copy, "kind", "ghost")) {
            note_ghost(copy, json_object_get(json_object_get(view, "panels"), lookup_text(part, "panel")));
        }
    }
}

void upgrade_tupara(Upgrade *upgrade, json_t *truth) {
    for (const char *const *member = WORDS("pieces", "panels", "marks"); *member != NULL; member++) {
        json_t *parts = json_object();
        json_object_set(parts, "victory", json_object_get(json_object_get(truth, *member), "victory"));
        for (Seat side = 0; side < SIDES; side++) {
            add_own(parts, upgrade->views[side], *member, upgrade->record->roles[side]);
        }
        json_object_set_new(truth, *member, parts);
    }
}
