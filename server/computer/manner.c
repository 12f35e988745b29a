#include "server/computer/manner.h"

const Manner MANNERS[BOT_KINDS] = {
    [BOT_KEEN] = {.advance = 1, .caution = 1, .secrecy = 1, .melee = 1},
    [BOT_GENTLE] = {.advance = 1, .caution = 0.3, .secrecy = 0, .melee = 1.5, .oversights = 45},
    [BOT_EXPERT] = {.advance = 1, .caution = 1, .secrecy = 1, .melee = 1, .thorough = true},
    [BOT_STAND_OFF] = {.advance = 1, .caution = 3, .secrecy = 1, .melee = 1, .halts = true},
    [BOT_RUSH] = {.advance = 10, .caution = 0, .secrecy = 0, .melee = 3},
    [BOT_SIT_STILL] = {.advance = 0, .caution = 1, .secrecy = 1, .melee = 1},
    [BOT_SNIPE] = {.advance = 1, .caution = 1, .secrecy = 3, .melee = 0, .halts = true},
};

static const Manner TEMPER_LIST[] = {
    {.advance = 1, .caution = 1, .secrecy = 1, .melee = 1, .thorough = true},
    {.advance = 1, .caution = 1, .secrecy = 1, .melee = 1},
    {.advance = 3, .caution = 0.3, .secrecy = 0, .melee = 3, .thorough = true},
    {.advance = 0, .caution = 3, .secrecy = 3, .melee = 0, .thorough = true},
};

const Manners TEMPERS = {TEMPER_LIST, COUNT_OF(TEMPER_LIST)};
