// Where a party would best fire or charge from.
#pragma once

#include "server/computer/tupara/exchange.h"

// For a party that is led by the element, and can move. It fills in all of the errand but its digest, with no
// legs if the party does best to stay.
void stance_choose(const Overwatch *overwatch, const Element *leader, const Party *party, Errand *errand);

// What it is worth to try for that gain, through that hazard.
double worth_of_errand(const Situation *situation, double gain, double hazard);
