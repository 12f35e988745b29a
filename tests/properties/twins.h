// Twins that live on, for several commands.
#pragma once

#include "tests/properties/leak.h"

// Makes a twin of the game that differs only in what one observer does not know, and gives both the same
// commands and queries. All that he receives must be byte for byte the same, for as long as the judge gives
// him the same facts in both.
void twins_try(const LeakRig *rig, const Sitting *sitting, Rng *rng, LeakReport *report);

// The same for two games that differ already. It closes them.
void twins_try_pair(const LeakRig *rig, Sitting one, Sitting other, Seat observer, Rng *rng,
                    LeakReport *report);
