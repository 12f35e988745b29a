// Tupara in the scenario editor.
#pragma once

#include "server/rules/drafting.h"
#include "server/rules/tupara/known/army.h"

extern const Drafting TUPARA_DRAFTING;

// advice.c
void tupara_advise(const Setting *setting, Field scenario);

// reach.c: the objectives that his army could walk to from where it starts or arrives, were there no enemy.
FeatureSet reach_of_attacker(const Ground *ground, const Army *army);
