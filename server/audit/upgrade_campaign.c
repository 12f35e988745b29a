// Each commander saw his own forces, and who held the places where they stood.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/audit/upgrade_views.h"

static void add_all(json_t *into, const json_t *from, const char *member, const char *role) {
    const char *handle = NULL;
    json_t *part = NULL;
    json_object_foreach(json_object_get(from, member), handle, part) {
        bool is_force = handle[0] == 'f'; // the rest are sightings and reports
        json_t *copy = is_force ? upgrade_copy_own(wire_object(into, member), role, handle, part) : NULL;
        if (json_object_get(copy, "title") != NULL) {
            wire_set_int(copy, "order", (int64_t)json_object_size(json_object_get(into, member)));
        }
    }
}

static void note_holders(json_t *holders, const json_t *campaign) {
    const char *handle = NULL;
    json_t *force = NULL;
    json_object_foreach(json_object_get(campaign, "forces"), handle, force) {
        const char *site = lookup_text(json_object_get(force, "where"), "site");
        json_t *holder = json_object_get(json_object_get(campaign, "holders"), site);
        json_object_set_new(holders, site, json_deep_copy(holder));
    }
}

void upgrade_campaign(Upgrade *upgrade, json_t *truth) {
    const Record *record = upgrade->record;
    if (record->seating.umpired) {
        upgrade_copy_umpires(upgrade, truth, WORDS("pieces", "panels", "marks", "campaign"));
        return;
    }
    json_t *campaign = json_object_get(truth, "campaign");
    FOR_SEATS (seat, record->seating) {
        const json_t *view = upgrade->views[seat];
        for (const char *const *member = WORDS("pieces", "panels", "marks"); *member != NULL; member++) {
            add_all(truth, view, *member, record->roles[seat]);
        }
        add_all(campaign, json_object_get(view, "campaign"), "forces", record->roles[seat]);
        note_holders(upgrade->holders, json_object_get(view, "campaign"));
    }
    // Spectators saw who held what at the start, until the end showed them the truth.
    if (!lookup_is(truth, "phase", "over")) {
        json_object_update(json_object_get(campaign, "holders"), upgrade->holders);
    }
}
