// Takes the players' talk out of a record, for readers who were not in the game.
#pragma once

#include "server/http/record_file.h"

// Chat, pings, and notes to and from the umpire. Draw the truth first. What is left can be replayed, but not
// audited.
void record_drop_talk(StoredRecord *stored);
