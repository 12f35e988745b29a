// The judge of Fight in the Fog. Its headings are those of docs/rules/tapapa.md.
#pragma once

#include "tests/properties/judge.h"

// Some of these tell nothing of any counter. They are listed so that such steps are sure to be tried.
typedef enum {
    BY_POSTING_GUARDS,
    BY_A_CARD,
    BY_HIS_LOOK,
    BY_HIS_FAILED_SPOT,
    BY_AN_ENEMYS_LOOK,
    BY_REVEALING,
    BY_A_STANDING_ANSWER,
    BY_A_QUIET_STANDING_ANSWER,
    BY_A_SHOT_AT_A_COUNTER,
    BY_THE_END,
    BY_AN_UMPIRES_LOOK,
    BY_AN_UMPIRES_TURNING,
    BY_A_REINFORCEMENT,
    SKIRMISH_DISCLOSURES,
} SkirmishDisclosure;

extern const char *const SKIRMISH_DISCLOSURE_NAMES[];

Judge skirmish_judge;
