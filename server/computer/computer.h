// A computer player. It has what a person in its seat has, which is that seat's outlook, and it plays by the
// real rules.
#pragma once

#include "server/computer/level.h"
#include "server/rules/ruleset.h"

// One plays one seat of one game. It needs no memory of earlier decisions, so it can take over at any time.
typedef struct Computer Computer;
struct Strategy;

Computer *computer_create(const Ruleset *ruleset, BotKind kind, uint64_t seed);
void computer_free(Computer *computer);

// Has a new one play by this strategy instead. It is for comparing strategies.
void computer_adopt(Computer *computer, const struct Strategy *strategy);

// What a search needs besides an outlook. Both are borrowed. Only `sample` and the seating read them.
typedef struct {
    const json_t *scenario; // resolved
    const Setting *setting;
    int effort; // the most playouts for one decision in a stock battle, so that a seed repeats on any machine
} SearchTerms;

enum { SEARCH_EFFORT = 72 };

// Lets an expert search. The other kinds never do.
void computer_allow_search(Computer *computer, SearchTerms terms);

// Does the quick part of its next decision, and says whether the rest is a search, which takes far longer.
// It is optional. If the game changes before the decision is finished, call it again.
bool computer_prepare(Computer *computer, Outlook outlook);

// Call it when its last command did not reach the game.
void computer_forget(Computer *computer);

// Whether it has a command to give although it is asked nothing.
bool computer_volunteers(Computer *computer, Outlook outlook);

// A command that `check` has passed, for a seat that is asked or that volunteers. False if it found none.
// It may borrow text from the computer, until the next call.
bool computer_decide(Computer *computer, Outlook outlook, AnyCommand *command, CheckedCommand *checked);

// The same as JSON, or NULL.
json_t *computer_command(Computer *computer, Outlook outlook);
