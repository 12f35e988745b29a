// An umpire's acts on pieces: how one is read, checked, offered, previewed and carried out.
#pragma once

#include "common/field.h"
#include "protocol/wire.h"
#include "server/rules/desk.h"

// Each ruleset defines these three.
typedef struct Ruling Ruling; // an act, read and found possible
typedef struct Piece Piece;   // whatever he can pick on the table
typedef struct Play Play;     // the truth, the dice and the sink, while an act is carried out

typedef struct {
    const char *name;
    bool on_piece; // its `piece` is read before `plan`
    bool (*plan)(const Truth *truth, Field act, Ruling *ruling);
    void (*carry_out)(Truth *truth, Play *play, const Ruling *ruling);
    void (*offer)(const Truth *truth, Piece piece, json_t *answer); // either of these can be NULL
    void (*offer_alone)(const Truth *truth, json_t *view);
} Act;

typedef struct {
    const char *game;       // its title
    const Act *const *acts; // in the order that they are offered, ending with NULL
    size_t ruling_size;

    // Refuses unless the table may be changed. Otherwise it starts the ruling, with any piece that the act is
    // on.
    bool (*begin)(const Truth *truth, const Act *act, Field command, Ruling *ruling);

    // Reports the act to him, calls its `carry_out`, and lets the rules settle what follows.
    void (*perform)(Truth *truth, const Act *act, const Ruling *ruling, Dice *dice, EventSink *sink);

    // Each fills in an answer.
    void (*options)(const Truth *truth, Field query, json_t *answer);
    void (*preview)(const Truth *truth, const Ruling *ruling, json_t *answer);
} ActList;

// The members of a Desk. Any query but `options` and `preview` is for the ruleset to answer.
bool acts_check(const ActList *list, const Truth *truth, const json_t *command, Refusal *refusal);
void acts_apply(const ActList *list, Truth *truth, const json_t *command, Dice *dice, EventSink *sink);
bool acts_is_asked(Field query);
json_t *acts_answer(const ActList *list, const Truth *truth, Field query);

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares `act`
#define FOR_ACTS(act, list) for (const Act *const *act = (list)->acts; *act != NULL; act++)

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

// Takes back the answer's last option, which must need no input, if its command would be refused.
void acts_keep_if_allowed(const ActList *list, const Truth *truth, json_t *answer);

// Offers a choice between "hidden" and "shown", as the field `state`.
void acts_ask_if_shown(json_t *option, const char *text);
bool acts_read_shown(Field act, bool fallback);

// One line of a piece's `beliefs`. `rightly` also lists the role in its `known_to`.
void acts_mark_belief(json_t *piece, const char *role, const char *name, const char *belief, bool rightly);

// Puts what he has done in the umpire's own log.
void acts_report(EventSink *sink, const char *text);
