// The leak test's parts for a game at a real table.
#pragma once

#include "server/rules/open/secret/real_table.h"
#include "tests/properties/open/rig.h"

extern const Rig REAL_RIG;
extern const Secret REAL_SECRETS[];
extern const Plant REAL_PLANTS[];

// The kinds of disclosure.
enum {
    NOTHING_FOUND,
    A_FIND,
    A_FAR_FIND,
    A_PIECE_SHOWN,
    AN_UNSEEN_FIRER,
    A_COUNTER_SEEN,
    A_LOOK_NOT_HIS,
    THE_GUARDS,
};

// real_judge.c
void real_judge(const Evidence *evidence, Judgement *judgement);
const char *real_misreported(const Evidence *evidence);

// rig.c. It may well be refused.
json_t *real_any_command(const Truth *truth, Seat actor, Rng *rng);
