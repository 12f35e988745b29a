// The prompt and options, for clients that know nothing of campaigns.
#pragma once

#include "server/rules/campaign/known/command.h"

// Adds any prompt to a commander's view.
void view_prompt(View *view, Standpoint seen);

// Add `options` to the parent: those that need no force, or those for one.
void offers_general(json_t *parent, Standpoint view);
void offers_force(json_t *parent, Standpoint view, const Force *force);

// Inputs for the parent option.
json_t *offers_place_input(json_t *option, const Theatre *theatre, const char *field, const char *text,
                           bool routes);
json_t *offers_commander_input(json_t *option, const Theatre *theatre, const char *field, const char *text,
                               Seat but);
json_t *offers_text_input(json_t *option, const char *field, const char *text, int characters);
json_t *offers_number_input(json_t *option, const char *field, const char *text, int min, int max);
