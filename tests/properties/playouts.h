// What a search needs of a battle's rules: legal actions, samples, and steps that nobody listens to.
#pragma once

#include "tests/properties/rig.h"

// Asserts that a seat has actions just when it is asked, that each passes `check` and survives JSON, and that
// every one of the verbs comes up.
void playouts_test_actions(const Rig *rig, const char *const *verbs);

// Asserts that a sample is sound and stays so in play, gives its viewer the same view, varies with the seed,
// and owes nothing to the secrets.
void playouts_test_samples(const Rig *rig);

// Asserts that a game goes the same way whether or not anybody listens.
void playouts_test_silence(const Rig *rig);
