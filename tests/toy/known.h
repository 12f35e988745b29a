// Pickets, a toy game that shows all that a ruleset needs (docs/architecture.md).
//
// The sides take turns to move one scout. He then fires at an enemy whom he can see, if there is one. A side
// that loses all its scouts loses the game. This half is what one seat may know.
#pragma once

#include "server/rules/ruleset.h"
#include "server/tabletop/sightline.h"

enum { TEAMS = 2, SCOUTS = 2 };

// The public part of the scenario, with its rules table.
typedef struct {
    Terrain terrain;
    const char *roles[TEAMS];
    const char *names[TEAMS];
    int move;
    int sight;
    int hit_on;
    int turns;
} Heath;

typedef struct {
    const Heath *heath;
    int turn; // from 1, once the game has started
    int losses[TEAMS];
} Board;

typedef struct {
    Point at;
    bool lost;
} Scout;

typedef struct {
    Scout scouts[SCOUTS];
    Point enemies[SCOUTS]; // those in sight, north to south, so that their order says nothing of who they are
    int enemy_count;
} Patrol;

// A command, and once checked its plan.
typedef struct {
    int scout;
    Point to;
} Move;

static inline Seat board_mover(const Board *board) {
    return (board->turn + 1) % TEAMS;
}

bool heath_sees(const Heath *heath, Point from, Point to);

GameStatus pickets_status(const void *public);
void pickets_view(Outlook outlook, View *view);
bool pickets_decode(Outlook outlook, const json_t *json, AnyCommand *command, Refusal *refusal);
json_t *pickets_encode(Outlook outlook, const AnyCommand *command);
bool pickets_check(Outlook outlook, const AnyCommand *command, CheckedCommand *checked, Refusal *refusal);
int pickets_legal_actions(Outlook outlook, Rng *rng, AnyCommand *commands, int room);
json_t *pickets_answer(Outlook outlook, const json_t *query, Refusal *refusal);
