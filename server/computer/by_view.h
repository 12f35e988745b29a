// Seats a player from clients/bot, for a ruleset that has no Strategy yet.
#pragma once

#include "server/computer/computer.h"

typedef struct ByView ByView;

ByView *by_view_create(const Ruleset *ruleset, const json_t *scenario, BotKind kind, uint64_t seed);
void by_view_free(ByView *player);
void by_view_forget(ByView *player);
bool by_view_volunteers(ByView *player, Outlook outlook);

// Borrowed until the next call.
json_t *by_view_decide(ByView *player, Outlook outlook);
