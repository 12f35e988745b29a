// A few games between bots for a scenario's author, on the caller's thread and for as long as he allows.
#pragma once

#include "server/simulate/simulate.h"

typedef bool GivesUp(void *context);

// The report of `simulate` on the games that were played out, with where pieces fell in them, as Trial in
// schemas/http.schema.json. NULL if he gave up during the first.
json_t *trial_play(Simulation simulation, GivesUp *gives_up, void *context);
