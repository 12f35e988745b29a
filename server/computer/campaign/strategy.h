// The computer as a commander in a campaign. docs/computer.md says how it thinks.
#pragma once

#include "server/computer/strategy.h"

extern const Strategy CAMPAIGN_STRATEGY;
