// Tupara, balagan.info's New Zealand Wars variant of Crossfire. The rules are in docs/rules/tupara.md, whose
// sections the comments cite.
//
// known/board.h is what is public, known/army.h what one side alone knows, and secret/battle.h the two
// together. secret/disclose.h moves facts from an army to the board, and in a double-blind game
// secret/observers.h moves them on to each observer's own board and army. Each command is a Verb
// (known/verb.h), which is checked in known/ and carried out in secret/, in files named for its rule.
#pragma once

#include "server/rules/ruleset.h"

extern const Ruleset TUPARA;
