#include "tests/properties/mutator.h"

#include "tests/support/check.h"

#include <stdlib.h>

enum { SHIFT_MAX = 9 };

static void list_owners(Mutations *list, const Secret *secret, const Truth *truth, Seat owner, Rng *rng) {
    int count = secret->count ? secret->count(truth, owner) : 1;
    list->items = memory_resized(list->items, (size_t)(list->count + count + 1) * sizeof(Mutation));
    for (int index = 0; index < count; index++) {
        list->items[list->count++] = (Mutation){secret, owner, index, rng_next(rng)};
    }
}

// A campaign's allies keep their secrets from each other, so there each seat is an owner.
static Seats seats_of_owner(const Snapshot *snapshot, int owner) {
    if (owner == NO_SEAT) {
        return 0;
    }
    return snapshot_is_battle(snapshot) ? seating_team(snapshot->seating, owner) : seats_only(owner);
}

Mutations mutations_list(const Secret *secrets, const Snapshot *snapshot, Seat observer, Rng *rng) {
    Mutations list = {0};
    for (const Secret *secret = secrets; secret->name != NULL; secret++) {
        if (secret->ownerless) {
            list_owners(&list, secret, snapshot_truth(snapshot), NO_SEAT, rng);
            continue;
        }
        FOR_SEATS (owner, snapshot->seating) {
            Seats seats = seats_of_owner(snapshot, owner);
            bool is_his = (seats & seats_only(observer)) != 0;
            if ((seats & ~seats_only(observer)) != 0 && is_his == secret->of_team_mates) {
                list_owners(&list, secret, snapshot_truth(snapshot), owner, rng);
            }
        }
    }
    return list;
}

bool mutation_apply(const Mutation *mutation, Snapshot *twin, Seat observer, void *storage) {
    Rng rng = rng_seeded(mutation->seed);
    Seats holders = seats_of_owner(twin, mutation->owner) & ~seats_only(observer);
    return mutation->secret->change(&(Change){twin->truth, &twin->dice, observer, mutation->owner,
                                              mutation->index, &rng, storage, twin->seating, holders});
}

bool mutator_can_change(const Secret *secret, const Snapshot *snapshot, Seat observer, size_t storage_size,
                        Rng *rng) {
    const Secret alone[] = {*secret, {0}};
    Mutations list = mutations_list(alone, snapshot, observer, rng);
    Snapshot *copy = snapshot_after(snapshot);
    void *storage = memory_zeroed(1, storage_size + 1);
    bool can = false;
    for (int i = 0; i < list.count && !can; i++) {
        can = mutation_apply(&list.items[i], copy, observer, storage);
    }
    snapshot_free(copy);
    free(storage);
    free(list.items);
    return can;
}

void mutate_counts(Snapshot *twin, Seat observer, Rng *rng) {
    twin->revision += rng_between(rng, 1, SHIFT_MAX);
    FOR_SEATS (seat, twin->seating) {
        twin->seqs[seat] += seat == observer ? 0 : rng_between(rng, 1, SHIFT_MAX);
    }
}

void settle_twin(Snapshot *twin, void (*settle)(Truth *truth)) {
    if (settle != NULL) {
        settle(twin->truth);
    }
    Refusal fault = {0};
    if (!twin->ruleset->is_sound(twin->truth, &fault)) {
        fail_msg("The mutator made an impossible twin. %s", fault.message);
    }
}

bool change_secret_dice(const Change *change) {
    FOR_SEATS (seat, change->seating) {
        if (change->holders & seats_only(seat)) {
            change->dice->counters[stream_of(seat)] += rng_between(change->rng, 1, SHIFT_MAX);
        }
    }
    return true;
}
