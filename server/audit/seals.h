// Checks a real table's commitments against the journals that were opened at the end. It needs no rules, so
// it holds even for a record whose steps cannot be repeated.
#pragma once

#include "server/audit/record.h"

// Counts the commitments that the players were given and that fit. False, with a refusal, if one does not.
bool seals_check(const Record *record, int *checked, Refusal *refusal);
