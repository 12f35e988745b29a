// Men whom a human umpire adds to the roster. A game that has any keeps a scene of its own, with them in it.
#pragma once

#include "server/rules/skirmish/secret/secrets.h"

// Puts him at the end of the roster, still hidden and with his guns loaded. Returns his index.
int recruits_enlist(Skirmish *skirmish, int like, const char *name);

// For a game that has just been copied, and for one that is about to be freed.
void recruits_retain(Skirmish *skirmish);
void recruits_release(Skirmish *skirmish);

void recruits_archive(Archive *archive, Skirmish *skirmish);
