#include "tests/properties/step_twins.h"

#include <stdlib.h>

typedef struct {
    const Comparison *comparison;
    const Game *game;
    Happening happening;
    const JudgedStep *original;
    Rng *rng;
    bool compared;
} Search;

typedef struct {
    Game game; // borrows all but its moment
    void *storage;
} Twin;

// Everybody holds the view that he had.
static Twin twin_open(const Search *search) {
    const Game *game = search->game;
    Twin twin = {*game, memory_zeroed(1, search->comparison->rig->storage_size + 1)};
    twin.game.now = snapshot_after(game->now);
    twin.game.now->revision = game->now->revision;
    twin.game.now->state = json_incref(game->now->state);
    FOR_VIEWERS (viewer, game_seating(game)) {
        twin.game.now->views[viewer] = json_incref(game_view(game, viewer));
    }
    return twin;
}

static void twin_close(Twin *twin) {
    snapshot_free(twin->game.now);
    free(twin->storage);
}

// Leaves out those that have nothing to change.
static Mutations possible_mutations(const Search *search) {
    Seat observer = search->comparison->observer;
    Mutations all =
        mutations_list(search->comparison->rig->secrets, search->game->now, observer, search->rng);
    Mutations possible = {all.items, 0};
    Twin twin = twin_open(search);
    for (int i = 0; i < all.count; i++) {
        if (mutation_apply(&all.items[i], twin.game.now, observer, twin.storage)) {
            possible.items[possible.count++] = all.items[i];
        }
    }
    twin_close(&twin);
    return possible;
}

static void explain_leak(const Search *search, Mutations mutations) {
    LeakReport *report = search->comparison->report;
    Phrase changed = {""};
    for (int i = 0; i < mutations.count; i++) {
        if (i == 0 || mutations.items[i].secret != mutations.items[i - 1].secret) {
            phrase_add(&changed, "; ", mutations.items[i].secret->name);
        }
    }
    report_step(report, search->game, search->happening);
    size_t used = strlen(report->leak);
    text_format(report->leak + used, sizeof report->leak - used, "\n  changed: %s", changed.text);
}

// False if the twins cannot be compared. Others know how they differ, so a command of theirs need not suit
// both.
static bool compare_twin(const Search *search, const JudgedStep *twin) {
    const Comparison *comparison = search->comparison;
    if (twin->step == NULL && search->happening.seat == comparison->observer) {
        compare_refusals(comparison, &search->original->refusal, &twin->refusal);
    }
    return twin->step != NULL && judgements_agree(&search->original->judgement, &twin->judgement) &&
           compare_judged(comparison, search->original, twin);
}

// Whether all of these changes have been shown to be invisible, both now and in the news on its way to him.
static bool try_together(Search *search, Mutations mutations) {
    const Comparison *comparison = search->comparison;
    Twin twin = twin_open(search);
    mutate_counts(twin.game.now, comparison->observer, search->rng);
    uint64_t changed = 0;
    for (const Mutation *each = mutations.items; each < mutations.items + mutations.count; each++) {
        if (mutation_apply(each, twin.game.now, comparison->observer, twin.storage)) {
            changed |= UINT64_C(1) << (each->secret - comparison->rig->secrets);
        }
    }
    settle_twin(twin.game.now, comparison->rig->settle);
    JudgedStep judged =
        judged_step(comparison->rig->judge, &twin.game, search->happening, comparison->observer);
    bool compared = compare_twin(search, &judged);
    for (int kind = 0; kind < LEAK_KINDS_MAX && compared; kind++) {
        comparison->report->secrets[kind] += (int)(changed >> kind & 1);
    }
    comparison->report->step_twins += compared;
    search->compared |= compared;
    bool cleared = compared && json_equal(search->original->judgement.delayed, judged.judgement.delayed);
    judged_step_free(&judged);
    twin_close(&twin);
    return cleared;
}

// Leaves out each change that the leak can do without, so that the report names only the cause.
static Mutations fewest_that_leak(Search *search, Mutations mutations) {
    LeakReport *report = search->comparison->report;
    for (int i = mutations.count - 1; i >= 0; i--) {
        LeakReport found = *report;
        Mutation left_out = mutations.items[i];
        size_t later = (size_t)(mutations.count - i - 1) * sizeof(Mutation);
        memmove(&mutations.items[i], &mutations.items[i + 1], later);
        report->leak[0] = '\0';
        try_together(search, (Mutations){mutations.items, mutations.count - 1});
        if (has_leaked(report)) {
            mutations.count--;
        } else {
            *report = found;
            memmove(&mutations.items[i + 1], &mutations.items[i], later);
            mutations.items[i] = left_out;
        }
    }
    return mutations;
}

static void try_by_halves(Search *search, Mutations mutations) {
    const LeakReport *report = search->comparison->report;
    if (mutations.count == 0 || has_leaked(report)) {
        return;
    }
    bool cleared = try_together(search, mutations);
    if (has_leaked(report)) {
        explain_leak(search, report->is_expected ? mutations : fewest_that_leak(search, mutations));
    } else if (!cleared && mutations.count > 1) {
        int half = mutations.count / 2;
        try_by_halves(search, (Mutations){mutations.items, half});
        try_by_halves(search, (Mutations){mutations.items + half, mutations.count - half});
    }
}

void step_twins_try(const Comparison *comparison, const Game *game, Happening happening,
                    const JudgedStep *original, Rng *rng) {
    if (original->judgement.everything) {
        return;
    }
    Search search = {comparison, game, happening, original, rng, false};
    Mutations mutations = possible_mutations(&search);
    try_by_halves(&search, mutations);
    free(mutations.items);
    comparison->report->steps++;
    for (int kind = 0; kind < LEAK_KINDS_MAX && search.compared; kind++) {
        comparison->report->disclosures[kind] += judgement_has(&original->judgement, kind);
    }
}
