// One game between computer players, played straight on the ruleset: no frames, no words and no saving.
#pragma once

#include "server/computer/computer.h"

enum {
    NO_WINNER = -1,
    ENDING_SIZE = 32,
};

typedef struct {
    BotKind kind;
    const struct Strategy *strategy; // for a keen bot, in place of its ruleset's own; usually NULL
    bool is_quick;                   // an expert who never searches
} Entrant;

// Each is optional.
typedef struct {
    bool (*goes_on)(void *context);                      // asked before each command
    void (*sees_end)(void *context, const Truth *truth); // only of a finished game
    void *context;
    void (*sees_step)(void *context, const Truth *truth); // after each command
} MatchListener;

typedef struct {
    const Ruleset *ruleset;
    const json_t *scenario;      // resolved
    Entrant entrants[SEATS_MAX]; // for each side, which in a campaign has several seats
    int command_limit;           // a game still going after this many commands is unfinished
    MatchListener listener;
} Fixture;

typedef struct {
    bool finished;
    int winner; // a side
    int commands;
    int battles;           // of a campaign, whose `commands` leave theirs out
    int scores[SEATS_MAX]; // by side; in a battle, the enemy's losses

    // The outcome's reason. For an unfinished game: too_long, no_move (a bot found no legal command),
    // no_prompt (nobody was asked for one), or unsound.
    // Where it was a campaign's battle that went no further, "battle_" comes first, as in battle_unplayable.
    char ending[ENDING_SIZE];
} Result;

// The same seed gives the same game.
Result match_play(const Fixture *fixture, const Setting *setting, uint64_t seed);

int fixture_sides(const Fixture *fixture);
const char *fixture_role(const Fixture *fixture, int side);
Entrant fixture_entrant(const Fixture *fixture, const char *role);
