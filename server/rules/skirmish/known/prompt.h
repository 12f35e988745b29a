// The sentence and the options that go with each question.
#pragma once

#include "protocol/wire.h"
#include "server/rules/skirmish/known/verbs.h"

void prompt_for_setup(json_t *prompt, Known known);
void prompt_for_play(json_t *prompt, Known known);

// Adds to a `choice` input each of his men with whom the deed would be legal. Returns how many.
int prompt_list_men(json_t *input, Known known, Deed deed);
