// The one game that a test of the referee is playing, and ways to drive it.
#pragma once

#include "common/text.h"
#include "protocol/lookup.h"
#include "tests/support/check_json.h"
#include "tests/support/sitting.h"

#define ACCEPT "{'verb': 'accept'}"
#define PASS "{'verb': 'pass'}"

extern Sitting sitting;
extern Step *last; // the latest that was committed

// With a clock of five minutes. It closes any game before it, and close_game is the tests' teardown.
void open_scenario(const char *stock, const char *patch);
int close_game(void **state);

// The game goes on from its saved state.
void restart(void);

void commit(Step *step, const Refusal *refusal);
Step *prepare(Seat seat, const char *text, Refusal *refusal);
void give(Seat seat, const char *text);
void assert_refused(Seat seat, const char *text, const char *words);
Phrase proposal(const char *what);
void time_out(Seats late);

// A member of the view that the viewer has added up.
const json_t *part(Seat viewer, const char *key);

// Who got a frame from the last step, and whether his has those words.
Seats recipients(void);
bool was_told(Seat viewer, const char *words);

// The first of his courtesies with that verb, or NULL.
const json_t *courtesy_offered(Seat seat, const char *verb);

// The first seat that has a prompt, and its bot's moves.
Seat asked(void);
void play_for(Seat seat);
void play_once(void);
void play_until_asked(Seat seat);
