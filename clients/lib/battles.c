#include "clients/lib/battles.h"

#include "protocol/lookup.h"

static json_t *contacts_in(const json_t *view) {
    return json_object_get(json_object_get(view, "campaign"), "contacts");
}

const json_t *battles_of_contact(const json_t *view, const char *contact) {
    return json_object_get(json_object_get(contacts_in(view), contact), "battle");
}

const char *battles_first_in_hand(const json_t *view) {
    const char *handle = NULL;
    json_t *contact = NULL;
    json_object_foreach(contacts_in(view), handle, contact) {
        const json_t *battle = json_object_get(contact, "battle");
        bool by_people = lookup_is(battle, "method", "online") || lookup_is(battle, "ruleset", "open");
        if (by_people && lookup_is(battle, "state", "fighting") && !lookup_flag(battle, "delegated")) {
            return handle;
        }
    }
    return NULL;
}
