// A player's command, to and from JSON (tupara-commands.schema.json).
#pragma once

#include "server/rules/tupara/known/verb.h"

// A handle that names nothing is left for command_check to refuse.
bool tupara_decode(Viewpoint view, const json_t *json, Command *command, Refusal *refusal);
json_t *tupara_encode(Viewpoint view, const Command *command);

// queries.c: the body of a query's answer, or NULL with a refusal.
json_t *tupara_answer(Viewpoint view, const json_t *query, Refusal *refusal);
