#include "server/review/verdict.h"

#include "protocol/wire.h"
#include "server/computer/advice.h"

#include <math.h>

enum { FIRST_WORLDS = 8, SECOND_WORLDS = 48, PERCENT = 100 };

static const double LEAST_GAIN = 0.03;
static const double LEAST_ERRORS = 2;

static int best_of(const Estimate *estimates, int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = estimates[i].chance > estimates[best].chance ? i : best;
    }
    return best;
}

static json_t *describe(const Ruleset *ruleset, Outlook outlook, const AnyCommand *command, double gain) {
    json_t *better = advice_about(ruleset, outlook, command);
    json_t *query = json_pack("{ss sO}", "ask", "preview", "command", json_object_get(better, "command"));
    json_t *preview = ruleset->answer(outlook, query, &(Refusal){0});
    json_t *marks = json_object_get(preview, "marks");
    json_object_set_new(better, "marks", marks != NULL ? json_incref(marks) : json_array());
    wire_set_int(better, "gain", lround(gain * PERCENT));
    json_decref(preview);
    json_decref(query);
    return better;
}

// The best of several is often only the luckiest, so it must prove itself again in fresh worlds.
json_t *verdict_better(Search *search, const Ruleset *ruleset, Outlook outlook, const AnyCommand *given,
                       uint64_t seed) {
    Rng rng = rng_seeded(seed);
    Candidates all = {{*given}, 1};
    Estimate estimates[CHOICES_MAX];
    search_add_candidates(search, outlook, &rng, &all);
    if (all.count == 1) {
        return NULL;
    }
    search_weigh(search, outlook, &all, FIRST_WORLDS, &rng, estimates);
    int best = best_of(estimates, all.count);
    if (best == 0) {
        return NULL;
    }
    search_weigh(search, outlook, &(Candidates){{*given, all.items[best]}, 2}, SECOND_WORLDS, &rng,
                 estimates);
    double gain = estimates[1].chance - estimates[0].chance;
    bool is_clear = gain >= LEAST_GAIN && gain > LEAST_ERRORS * estimates[1].error;
    return is_clear ? describe(ruleset, outlook, &all.items[best], gain) : NULL;
}
