#include "server/referee/glance.h"

#include "common/spelling.h"
#include "protocol/lookup.h"

const char *const PHASE_WORDS[] = {"setup", "play", "over", NULL};

Glance glance_at(const json_t *onlookers, const json_t *scenario, Seating seating) {
    const json_t *waiting = json_object_get(onlookers, "waiting");
    int phase = spelling_index(lookup_text(onlookers, "phase"), PHASE_WORDS);
    Glance glance = {.phase = int_max(phase, PHASE_SETUP), .fixed_wait = lookup_int(waiting, "seconds")};
    FOR_HOLDERS (seat, seating) {
        glance.awaited[seat] = lookup_holds(waiting, "roles", seating_role(scenario, seat));
    }
    return glance;
}
