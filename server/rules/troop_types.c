#include "server/rules/troop_types.h"

#include <stddef.h>

#define STANDS                                                                                               \
    "close_order", "loose_order", "maori", "mounted", "gun", "heavy_gun", "mortar", "rocket", "sniper",      \
        "general"

const char *const TROOP_WORDS[] = {STANDS, "ghost", NULL};
const char *const STAND_WORDS[] = {STANDS, NULL};
const char *const QUALITY_WORDS[] = {"regular", "green", "veteran", NULL};
