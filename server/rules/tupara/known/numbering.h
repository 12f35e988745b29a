// Both sides call a stand by the same name. The enemy's numbers must follow the order of discovery, or they
// would tell of what is still hidden, so it is the owner's that give way.
#pragma once

#include "server/rules/tupara/known/army.h"

// What a side calls its stands and units.
typedef struct {
    int ordinals[STANDS_MAX];
    int letters[UNITS_MAX];
} Numbering;

Numbering numbering_of(Viewpoint view);

// The place of a unit's letter in the alphabet, for its owner.
int numbering_letter(Viewpoint view, int unit);

// After Z come AA, AB and so on.
Phrase numbering_letter_text(int letter);

// Gives the stand that number. A comrade who had it takes the stand's old one.
void numbering_adopt(Army *army, int stand, int ordinal);

bool numbering_has_changed(Viewpoint view, const Numbering *before);
