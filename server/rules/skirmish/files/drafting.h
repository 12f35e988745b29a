// The skirmish in the scenario editor.
#pragma once

#include "server/rules/drafting.h"

extern const Drafting SKIRMISH_DRAFTING;
