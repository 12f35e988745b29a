// A secret map war, whose contacts become battles (docs/rules/campaign-reference.md).
#pragma once

#include "server/rules/ruleset.h"

// Its Truth is a Campaign (secret/state.h).
extern const Ruleset CAMPAIGN;
