#include "server/computer/search.h"

#include "server/rules/inference.h"

#include <math.h>
#include <stdlib.h>

// In standard errors.
static const double CLEARLY_BETTER = 1;
static const double OUT_OF_THE_RUNNING = 1;

enum {
    WORLDS_A_ROUND = 6,
    BULK_MAX = 4, // of a table that is searched at all: see Strategy
};

struct Search {
    Players players;
    const Setting *setting;
    Inference inference; // of the world that is being tried
};

// An attempt, and how it has done.
typedef struct {
    Attempt attempt;
    double total;
    double lead;    // over the first choice, summed over the worlds
    double squares; // of those leads
} Choice;

// Those still in the running, all tried in the same worlds. The first stays first.
typedef struct {
    Choice choices[CHOICES_MAX];
    int count;
    int worlds;
    int playouts;
} Race;

Search *search_create(const Ruleset *ruleset, const json_t *scenario, const Setting *setting) {
    if (chance_model_of(ruleset) == NULL) {
        return NULL;
    }
    Search *search = memory_new(sizeof *search);
    players_open(&search->players, ruleset, scenario);
    search->setting = setting;
    return search;
}

void search_free(Search *search) {
    if (search != NULL) {
        players_close(&search->players);
        free(search);
    }
}

int search_playouts(const Ruleset *ruleset, Outlook outlook, int effort) {
    int bulk = strategy_for(ruleset)->bulk(outlook);
    return bulk <= BULK_MAX ? effort / bulk : 0;
}

static bool is_listed(const Ruleset *ruleset, Outlook outlook, const Candidates *candidates,
                      const AnyCommand *command) {
    json_t *sought = ruleset->encode(outlook, command);
    bool listed = false;
    for (int i = 0; i < candidates->count && !listed; i++) {
        json_t *other = ruleset->encode(outlook, &candidates->items[i]);
        listed = json_equal(sought, other);
        json_decref(other);
    }
    json_decref(sought);
    return listed;
}

// They share a seed, so that they differ only where their tempers do.
static void add_candidates(Search *search, Outlook outlook, const void *notes, Rng *rng,
                           Candidates *candidates) {
    const Ruleset *ruleset = search->players.ruleset;
    uint64_t seed = rng_next(rng);
    for (int i = 0; i < TEMPERS.count && candidates->count < CHOICES_MAX; i++) {
        Policy *policy =
            players_brief(&search->players, outlook.seat, (GamePlan){&TEMPERS.items[i], seed}, notes);
        AnyCommand *command = &candidates->items[candidates->count];
        CheckedCommand checked;
        candidates->count += policy_propose(policy, outlook, command) &&
                             ruleset->check(outlook, command, &checked, UNHEARD) &&
                             !is_listed(ruleset, outlook, candidates, command);
    }
}

void search_add_candidates(Search *search, Outlook outlook, Rng *rng, Candidates *candidates) {
    add_candidates(search, outlook, NULL, rng, candidates);
}

static Truth *sample_world(Search *search, Outlook outlook, const Attempt *attempt, Rng *rng) {
    Policy *policy = players_brief(&search->players, outlook.seat, attempt->plan, attempt->notes);
    memset(&search->inference, 0, sizeof search->inference);
    policy->strategy->infer(policy->notes, outlook, rng, &search->inference);
    return policy->ruleset->sample_inferred(search->setting, outlook, &search->inference, rng);
}

static void try_a_world(Search *search, Outlook outlook, Race *race, Rng *rng) {
    const Ruleset *ruleset = search->players.ruleset;
    Truth *world = sample_world(search, outlook, &race->choices[0].attempt, rng);
    Rng luck = rng_seeded(rng_next(rng));
    uint64_t seed = rng_next(rng);
    double first = 0;
    for (Choice *choice = race->choices; choice < race->choices + race->count; choice++) {
        choice->attempt.plan.seed = seed;
        double chance = playout(&search->players, world, &choice->attempt, luck);
        first = choice == race->choices ? chance : first;
        choice->total += chance;
        choice->lead += chance - first;
        choice->squares += (chance - first) * (chance - first);
    }
    race->worlds++;
    race->playouts += race->count;
    ruleset->destroy(world);
}

static double lead_of(const Race *race, const Choice *choice) {
    return choice->lead / race->worlds;
}

static double error_of(const Race *race, const Choice *choice) {
    double variance = (choice->squares - choice->lead * lead_of(race, choice)) / (race->worlds - 1);
    return sqrt(fmax(variance, 0) / race->worlds);
}

static void enter_command(Race *race, Seat seat, const Manner *manner, const void *notes,
                          const AnyCommand *command) {
    race->choices[race->count++] = (Choice){.attempt = {seat, {.manner = manner}, notes, .first = command}};
}

static void drop_out(Race *race, int index) {
    race->count--;
    for (int i = index; i < race->count; i++) {
        race->choices[i] = race->choices[i + 1];
    }
}

void search_weigh(Search *search, Outlook outlook, const Candidates *candidates, int worlds, Rng *rng,
                  Estimate estimates[CHOICES_MAX]) {
    Race race = {.count = 0};
    for (int i = 0; i < candidates->count; i++) {
        enter_command(&race, outlook.seat, &MANNERS[BOT_EXPERT], NULL, &candidates->items[i]);
    }
    while (race.count > 0 && race.worlds < worlds) {
        try_a_world(search, outlook, &race, rng);
    }
    for (int i = 0; i < race.count; i++) {
        estimates[i] = (Estimate){race.choices[i].total / worlds, error_of(&race, &race.choices[i])};
    }
}

// Those that have fallen behind the first, or that come to the same.
static void drop_the_hopeless(Race *race) {
    for (int i = race->count - 1; i > 0; i--) {
        if (lead_of(race, &race->choices[i]) + OUT_OF_THE_RUNNING * error_of(race, &race->choices[i]) <= 0) {
            drop_out(race, i);
        }
    }
}

static const Choice *clear_winner(const Race *race) {
    const Choice *best = race->choices;
    double most = 0;
    for (const Choice *choice = race->choices + 1; choice < race->choices + race->count; choice++) {
        double margin = lead_of(race, choice) - CLEARLY_BETTER * error_of(race, choice);
        best = margin > most ? choice : best;
        most = fmax(most, margin);
    }
    return best;
}

void search_add_rivals(Search *search, Outlook outlook, const Policy *policy, Candidates *candidates) {
    const Strategy *strategy = policy->strategy;
    if (strategy->is_critical != NULL && !strategy->is_critical(outlook)) {
        return;
    }
    Rng rng = policy->rng;
    add_candidates(search, outlook, policy->notes, &rng, candidates);
    int kept = 1;
    for (int i = 1; i < candidates->count; i++) {
        if (strategy->is_weighty == NULL ||
            strategy->is_weighty(outlook, &candidates->items[0], &candidates->items[i])) {
            candidates->items[kept++] = candidates->items[i];
        }
    }
    candidates->count = kept;
}

const AnyCommand *search_commands(Search *search, Outlook outlook, Policy *policy,
                                  const Candidates *candidates, int playouts) {
    Race race = {.count = 0};
    for (int i = 0; i < candidates->count; i++) {
        enter_command(&race, outlook.seat, policy->manner, policy->notes, &candidates->items[i]);
    }
    while (race.count > 1 && race.playouts + race.count <= playouts) {
        try_a_world(search, outlook, &race, &policy->rng);
        if (race.worlds % WORLDS_A_ROUND == 0) {
            drop_the_hopeless(&race);
        }
    }
    return race.worlds >= WORLDS_A_ROUND ? clear_winner(&race)->attempt.first : &candidates->items[0];
}
