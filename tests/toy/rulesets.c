// The list of rulesets, with the toy added. It is the only file that differs in kohu-server-toy.
#include "server/rules/ruleset.h"

extern const Ruleset SKIRMISH, TUPARA, CAMPAIGN, PICKETS;

const Ruleset *const RULESETS[] = {&SKIRMISH, &TUPARA, &CAMPAIGN, &PICKETS, NULL};
