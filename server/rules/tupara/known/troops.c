#include "server/rules/tupara/known/troops.h"

#define STAND_TYPES                                                                                          \
    "close_order", "loose_order", "maori", "mounted", "gun", "heavy_gun", "mortar", "rocket", "sniper",      \
        "general"

const char *const TROOP_WORDS[] = {STAND_TYPES, "ghost", NULL};
const char *const STAND_WORDS[] = {STAND_TYPES, NULL};
const char *const QUALITY_WORDS[] = {"regular", "green", "veteran", NULL};
const char *const STATE_WORDS[] = {"ready", "pinned", "suppressed", NULL};

const char *troop_title(Troop troop) {
    static const char *const TITLES[TROOP_TYPES] = {"Close order", "Loose order", "Māori foot", "Mounted",
                                                    "Gun",         "Heavy gun",   "Mortar",     "Rockets",
                                                    "Sniper",      "General",     "Ghost"};
    return TITLES[troop];
}
