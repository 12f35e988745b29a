#include "tests/properties/mutator.h"

#include "tests/support/check.h"

enum { SHIFT_MAX = 9 };

static void list_owners(Mutations *list, const Secret *secret, const Truth *truth, Seat owner, Rng *rng) {
    int count = secret->count ? secret->count(truth, owner) : 1;
    list->items = memory_resized(list->items, (size_t)(list->count + count + 1) * sizeof(Mutation));
    for (int index = 0; index < count; index++) {
        list->items[list->count++] = (Mutation){secret, owner, index, rng_next(rng)};
    }
}

Mutations mutations_list(const Secret *secrets, const Snapshot *snapshot, Seat observer, Rng *rng) {
    Mutations list = {0};
    for (const Secret *secret = secrets; secret->name != NULL; secret++) {
        if (secret->ownerless) {
            list_owners(&list, secret, snapshot_truth(snapshot), NO_SEAT, rng);
            continue;
        }
        FOR_SEATS (owner, snapshot->seating) {
            if (owner != observer) {
                list_owners(&list, secret, snapshot_truth(snapshot), owner, rng);
            }
        }
    }
    return list;
}

bool mutation_apply(const Mutation *mutation, Snapshot *twin, Seat observer, void *storage) {
    Rng rng = rng_seeded(mutation->seed);
    return mutation->secret->change(
        &(Change){twin->truth, &twin->dice, observer, mutation->owner, mutation->index, &rng, storage});
}

void mutate_counts(Snapshot *twin, Seat observer, Rng *rng) {
    twin->revision += rng_between(rng, 1, SHIFT_MAX);
    FOR_SEATS (seat, twin->seating) {
        twin->seqs[seat] += seat == observer ? 0 : rng_between(rng, 1, SHIFT_MAX);
    }
}

void assert_sound(const Snapshot *twin) {
    Refusal fault = {0};
    if (!twin->ruleset->is_sound(twin->truth, &fault)) {
        fail_msg("The mutator made an impossible twin. %s", fault.message);
    }
}

bool change_secret_dice(const Change *change) {
    change->dice->counters[stream_of(change->owner)] += rng_between(change->rng, 1, SHIFT_MAX);
    return true;
}
