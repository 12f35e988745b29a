#include "server/referee/glance.h"

#include "common/text.h"
#include "protocol/lookup.h"

const char *const PHASE_WORDS[] = {"setup", "play", "over", NULL};

static Phase phase_of(const json_t *view) {
    const char *word = lookup_text(view, "phase");
    if (text_equal(word, PHASE_WORDS[PHASE_PLAY])) {
        return PHASE_PLAY;
    }
    return text_equal(word, PHASE_WORDS[PHASE_OVER]) ? PHASE_OVER : PHASE_SETUP;
}

Glance glance_at(const json_t *onlookers, const json_t *scenario, Seating seating) {
    const json_t *waiting = json_object_get(onlookers, "waiting");
    Glance glance = {.phase = phase_of(onlookers), .fixed_wait = lookup_int(waiting, "seconds")};
    FOR_HOLDERS (seat, seating) {
        glance.awaited[seat] = lookup_holds(waiting, "roles", seating_role(scenario, seat));
    }
    return glance;
}
