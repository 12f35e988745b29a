// Fight in the Fog. docs/rules/tapapa.md has the rules, and each file here is named for a part of them.
#pragma once

#include "server/rules/ruleset.h"

extern const Ruleset SKIRMISH;
