#include "server/rules/tupara/known/troops.h"

const char *const STATE_WORDS[] = {"ready", "pinned", "suppressed", NULL};

const char *troop_title(Troop troop) {
    static const char *const TITLES[TROOP_TYPES] = {"Close order", "Loose order", "Māori foot", "Mounted",
                                                    "Gun",         "Heavy gun",   "Mortar",     "Rockets",
                                                    "Sniper",      "General",     "Ghost"};
    return TITLES[troop];
}
