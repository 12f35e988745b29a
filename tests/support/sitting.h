// A game under the real referee with seeded dice, and bots to play it. No server and no disk.
#pragma once

#include "server/computer/computer.h"
#include "server/referee/snapshot.h"

typedef struct {
    Game *game;
    Computer *bots[SEATS_MAX];
    json_t *held[VIEWERS]; // each viewer's patches, added up as a client would
} Sitting;

// JSON written in a C string, with ' for ". NULL for NULL; anything else must parse.
json_t *json_quoted(const char *text);

// A stock scenario under a merge patch, which may be NULL, resolved. 'umpire': true gives it an umpire, and
// 'players': {ROLE: N} gives a side several seats. With 'by_post': true, sitting_open plays it by post.
json_t *scenario_patched(const char *stock, const char *patch);

// A game with every seat taken and a clock. `ruleset`, unless NULL, stands in for the scenario's own.
Sitting sitting_open(const json_t *scenario, const Ruleset *ruleset, uint64_t seed, BotKind bots);

// The same game as a restarted server would have it: from its saved state and its viewers' patches.
Sitting sitting_reloaded(const Sitting *sitting);

void sitting_close(Sitting *sitting);

void sitting_seat_bot(Sitting *sitting, Seat seat, BotKind kind, uint64_t seed);

// A seat that has a prompt, or NO_SEAT. If several have, `turn` decides which.
Seat sitting_asked(const Sitting *sitting, int turn);

// The side that he plays for. The umpire and the spectators have none, and are given back as they are.
static inline int viewer_side(Seating seating, Seat viewer) {
    return viewer < seating.seats ? seating.sides[viewer] : viewer;
}

// The next seat round: with one a side, the opponent.
Seat sitting_neighbour(const Game *game, Seat seat);

// That seat's bot's command, or NULL if it found none.
json_t *sitting_decide(Sitting *sitting, Seat seat);

// Commits a step, which the caller still frees.
void sitting_commit(Sitting *sitting, Step *step);
