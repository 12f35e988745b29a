// Computer players. A bot has what a person in its seat has: that seat's view, and the right to ask queries.
#pragma once

#include "clients/terminal/orders/enquirer.h"
#include "server/computer/computer.h"

#include <jansson.h>

// One bot plays one seat of one game. It needs no memory of earlier decisions, so it can take over at any
// time.
typedef struct Bot Bot;

Bot *bot_create(BotKind kind, uint64_t seed);
void bot_free(Bot *bot);

// Call it when the bot's last command, or a query on the way to it, did not reach the game.
void bot_forget(Bot *bot);

// Whether it has a command to give although the view has no prompt.
bool bot_volunteers(Bot *bot, const json_t *view);

// A command (`verb` and its fields) that a preview has found legal, for a view that has a prompt
// or in which it volunteers.
// NULL if it found none. The view is only read.
json_t *bot_decide(Bot *bot, json_t *view, const Enquirer *enquirer);
