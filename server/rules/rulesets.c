// The list of rulesets, in the order of the front page.
#include "server/rules/ruleset.h"

extern const Ruleset SKIRMISH, TUPARA, OPEN, CAMPAIGN;

const Ruleset *const RULESETS[] = {&SKIRMISH, &TUPARA, &OPEN, &CAMPAIGN, NULL};
