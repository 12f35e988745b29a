// The mutator changes a game's secrets, one at a time. Each ruleset lists its own, from its manual.
#pragma once

#include "tests/properties/probes.h"

// One secret of one twin, about to be changed.
typedef struct {
    Truth *truth;
    DiceMark *dice;
    Seat observer;
    int owner; // a battle's side or a campaign's seat, and not the observer's; NO_SEAT for what nobody knows
    int index;
    Rng *rng;
    void *storage; // zeroed, and lasts as long as the twin: for what a truth only points to
    Seating seating;
    Seats holders; // the owner's seats, less the observer
} Change;

// A kind of secret, such as where a hidden stand is.
typedef struct {
    const char *name;

    // Changes nothing that the observer knows, and leaves a sound game. False if there is nothing to change.
    bool (*change)(const Change *change);

    // Optional: how many the owner has, if not one.
    int (*count)(const Truth *truth, Seat owner);

    // Twins that differed in everything would part at once, so those that are to live differ in one in this
    // many. With 0 they never do.
    int one_in;

    bool ownerless;
    bool of_team_mates; // in a battle, its owner is the observer's own side
} Secret;

typedef struct {
    const Secret *secret;
    Seat owner;
    int index;
    uint64_t seed;
} Mutation;

typedef struct {
    Mutation *items;
    int count;
} Mutations;

// One for each secret that is kept from the observer. `secrets` ends with one that has no name. The caller
// frees the items.
Mutations mutations_list(const Secret *secrets, const Snapshot *snapshot, Seat observer, Rng *rng);

// False if there was nothing to change.
bool mutation_apply(const Mutation *mutation, Snapshot *twin, Seat observer, void *storage);

// Whether the game has such a secret from the observer. It is left as it is.
bool mutator_can_change(const Secret *secret, const Snapshot *snapshot, Seat observer, size_t storage_size,
                        Rng *rng);

// The referee's own counts are secrets too.
void mutate_counts(Snapshot *twin, Seat observer, Rng *rng);

// Once its secrets have been changed. Fails the test unless it could then be a real game. `settle` may be
// NULL.
void settle_twin(Snapshot *twin, void (*settle)(Truth *truth));

// For any ruleset's list: what the owner's own dice will show.
bool change_secret_dice(const Change *change);
