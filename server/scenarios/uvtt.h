// Imports a Universal VTT map (.dd2vtt, .uvtt or .df2vtt), as Dungeondraft, Arkenforge and DungeonFog export.
#pragma once

#include "common/field.h"

// Whether it is meant for one, however broken.
bool uvtt_is_map(const json_t *json);

// A scenario with its table, grid, picture, walls and doors, and two sides that have no pieces yet. NULL with
// a fault.
json_t *uvtt_import(Field map);
