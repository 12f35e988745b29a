// The list of rulesets, in the order of the front page.
#include "server/rules/ruleset.h"

extern const Ruleset SKIRMISH, TUPARA, CAMPAIGN;

const Ruleset *const RULESETS[] = {&SKIRMISH, &TUPARA, &CAMPAIGN, NULL};
