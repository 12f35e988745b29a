// What a campaign takes in one unit. The import of a roster warns of more.
#pragma once

enum { UNIT_STANDS_MAX = 8, NAME_CHARACTERS = 47 };
