// What a campaign makes of its period's types of troops (docs/rules/campaign-reference.md#another-period).
#pragma once

#include "server/rules/campaign/known/belief.h"

static inline const TroopType *theatre_type(const Theatre *theatre, Troop type) {
    return &theatre->types.rows[type];
}

// What a sighting shows it as: one of the ARM_ bits, or none for a general.
int type_arm(const TroopType *type);

// The most stands in one unit of it.
int type_stands_max(const TroopType *type);

// The type that stands for an arm when no more is known. For foot it is one that can fight by itself, and
// NONE if there is none at all.
int types_usual(const TroopTypes *types, int arm);

// Its name in a campaign that has a period. NULL in any other, where its word says it.
const char *theatre_type_title(const Theatre *theatre, Troop type);
