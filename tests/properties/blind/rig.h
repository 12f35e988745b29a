// The part of double-blind Tupara in the property tests. It builds on that of the game on the table.
#pragma once

#include "tests/properties/tupara/rig.h"

// rig.c
LeakRig blind_leak_rig(void);

// checks.c: each is NULL if all is as the rules say, and otherwise what is missing or too much.
const char *blind_view_fault(const Battle *battle, Seat viewer, const json_t *view);
const char *blind_events_fault(const Evidence *evidence);

// secrets.c: those that only a double-blind game has.
extern const Secret BLIND_SECRETS[];

// plants.c
extern const Plant BLIND_PLANTS[];
