// A battle as it is stored, and what must be true of it.
#pragma once

#include "common/archive.h"
#include "server/rules/tupara/secret/battle.h"

// The ArchiveFields of a Battle. Loading leaves its pointers into the scenario as they were.
void battle_archive(Archive *archive, void *item);

bool battle_is_sound(const Battle *battle, Refusal *refusal);
