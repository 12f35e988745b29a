// What the two battle games' desks share: how an umpire's act is offered, read and reported.
#pragma once

#include "common/field.h"
#include "protocol/wire.h"
#include "server/rules/desk.h"

// The groups among a view's `acts`.
#define ADDING "Add and bring on"
#define DECEIVING "False contacts"

// An option whose command names the piece. `group` may be NULL.
json_t *acts_option(json_t *answer, const char *verb, const char *piece, const char *label,
                    const char *group);

// An option among a view's `acts`, which needs no piece to be picked first.
json_t *acts_add(json_t *view, const char *verb, const char *label, const char *hint, const char *group);

// Fixes one more member of the option's command.
void acts_fix(json_t *option, const char *key, const char *word);

// An input that may be left out.
json_t *acts_optional(json_t *option, const char *kind, const char *field, const char *text);

// Takes back the answer's last option, which must need no input, if the desk would refuse its command.
void acts_keep_if_allowed(const Desk *desk, const Truth *truth, json_t *answer);

// Offers a choice between "hidden" and "shown", as the field `state`.
void acts_ask_if_shown(json_t *option, const char *text);
bool acts_read_shown(Field act, bool fallback);

// One line of a piece's `beliefs`. `rightly` also lists the role in its `known_to`.
void acts_mark_belief(json_t *piece, const char *role, const char *name, const char *belief, bool rightly);

// Whether the query is for `options` or a `preview`. Any other is answered as it would be for a spectator.
bool acts_is_asked(Field query);

// The answer that one of the two fills in, or NULL if it refuses.
typedef void Answering(const Truth *truth, Field query, json_t *answer);
json_t *acts_answer(const Truth *truth, Field query, Answering *options, Answering *preview);

// Puts what he has done in the umpire's own log.
void acts_report(EventSink *sink, const char *text);
