// Each side is drawn as it saw itself. Both number their own pieces from 1, so each handle gains its role.
#include "server/rules/tupara/secret/truth.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/tupara/known/names.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/secret/battle.h"

static void qualify(json_t *part, const char *member, const char *role) {
    if (json_object_get(part, member) != NULL) {
        wire_set_text(part, member, phrase("%s.%s", role, lookup_text(part, member)).text);
    }
}

static void take_own(json_t *into, json_t *parts, const char *role) {
    const char *handle = NULL;
    json_t *part = NULL;
    json_object_foreach(parts, handle, part) {
        if (lookup_is(part, "side", role)) {
            qualify(part, "piece", role);
            qualify(part, "panel", role);
            qualify(part, "unit", role);
            qualify(json_object_get(part, "facts"), "works", role);
            json_object_set(into, phrase("%s.%s", role, handle).text, part);
        }
    }
}

static int stands_under_ghost(const Army *army, int unit) {
    int count = 0;
    for (int i = 0; i < army->stand_count; i++) {
        count += army->stands[i].unit == unit && army->stands[i].presence == UNDER_GHOST;
    }
    return count;
}

static void note_ghosts(const Army *army, json_t *pieces) {
    for (int i = 0; i < army->stand_count; i++) {
        const Stand *stand = &army->stands[i];
        json_t *piece = json_object_get(pieces, handle_of_stand(i).text);
        if (piece == NULL || stand->base.troop != GHOST) {
            continue;
        }
        if (stand_is_dummy(stand)) {
            wire_set_text(piece, "note", "Dummy");
        } else {
            wire_set_format(piece, "note", "%s (%d)", army_unit_name(army, stand->unit),
                            stands_under_ghost(army, stand->unit));
        }
    }
}

json_t *battle_project_truth(const Truth *truth) {
    const Battle *battle = truth;
    json_t *whole = json_object();
    for (Seat side = 0; side < SIDES; side++) {
        json_t *own = view_of((Viewpoint){&battle->board, &battle->armies[side], side});
        note_ghosts(&battle->armies[side], json_object_get(own, "pieces"));
        for (const char *const *key = WORDS("pieces", "panels", "marks"); *key; key++) {
            take_own(wire_object(whole, *key), json_object_get(own, *key), board_role(&battle->board, side));
        }
        json_decref(own);
    }
    return whole;
}
