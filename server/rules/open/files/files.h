// The open table's scenario, rules table and saved state.
#pragma once

#include "server/rules/drafting.h"
#include "server/rules/open/secret/way.h"

// The members of a scenario, and of the rules table, that only one way to play reads.
#define WAY_KEYS "kriegsspiel", "real_table"

// read_rules.c
void open_read_rules(Layout *layout, Field rules);

// read_ground.c: the table, the rules table and the terrain, less any feature that has a fault. If `drawn`
// is not NULL, it gets each feature as the editor shows it. Free them even after a fault.
void open_read_ground(Layout *layout, Field scenario, json_t *drawn);
void open_free_ground(Layout *layout);

// read_scenario.c
Setting *open_read_setting(Field scenario);
void open_free_setting(Setting *setting);

// A piece's `base`, `facing` and `dummy`, where the entry has them.
void open_read_bearing(Piece *piece, Field entry);

// save.c
void open_archive(Archive *archive, void *item);

// drafting.c
extern const Drafting OPEN_DRAFTING;
