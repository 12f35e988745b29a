// The queries of docs/protocol.md, for bots. Each answer is owned by the caller, and NULL if it was refused.
#pragma once

#include "clients/bot/bot.h"
#include "common/geometry.h"

json_t *enquire_options(const Enquirer *enquirer, const char *piece);
json_t *enquire_preview(const Enquirer *enquirer, json_t *command);

bool enquire_is_legal(const Enquirer *enquirer, json_t *command);

// Takes a command, or NULL. Gives it back if it is legal; otherwise frees it and returns NULL.
json_t *enquire_if_legal(const Enquirer *enquirer, json_t *command);

// The first of a prompt's or an answer's `options` with that verb, borrowed, or NULL.
json_t *option_with_verb(const json_t *parent, const char *verb);

// A copy of the option's command, for the caller to fill in.
json_t *option_command(const json_t *option);

// The option's input for that field, borrowed, or NULL.
json_t *option_input(const json_t *option, const char *field);
