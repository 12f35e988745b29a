#include "server/rules/tupara/known/table.h"

const char *const TERRAIN_WORDS[] = {"bush",     "fern",   "rough",      "swamp",    "garden", "hill",
                                     "building", "bridge", "depression", "stream",   "lake",   "camp",
                                     "crest",    "cliff",  "parapet",    "palisade", "track",  NULL};
const char *const WORKS_WORDS[] = {"rifle_pit", "trench", "bunker", NULL};
const char *const ITEM_WORDS[] = {"rifle_pit", "trench", "bunker", "sniper", "dummy", NULL};
