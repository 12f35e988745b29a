// Scenarios: the stock ones, and turning any of them into the resolved form that a game is stored with.
//
// A resolved scenario is the file with `rules` replaced by the ruleset's whole table under the file's
// overrides, and `options` by a value for every option. It depends on no later release's defaults,
// but for what that release adds to the table (edition.h).
// A `period` is always an object: whole in a campaign, whose `rules.troops` are the period's, and in a battle
// without the rules and options that are now the scenario's. `underlay` is left out, or if players are to see
// it is only its placement. `pictures` has only their hashes. A game with a human umpire adds `"umpire":
// true` to it, a battle with teams `commanders` (players.h), and any but the usual computer its `level`.
#pragma once

#include "server/rules/ruleset.h"

enum { SCENARIO_TITLE_MAX = 80 }; // bytes, and of a side's name too
enum { PARAGRAPH_MAX = 4000 };    // bytes, and of its credits too

// The stock scenario of that name, or NULL with code `unknown_scenario`.
json_t *scenario_stock(const char *name, Refusal *refusal);

// What the front page shows of each stock scenario: the list in schemas/http.schema.json's Catalogue.
json_t *scenario_catalogue(void);

// Each ruleset's title, options, rules table, descriptions and stock periods: the list in Rulesets.
json_t *scenario_rulesets(void);

// Parses the UTF-8 that a program wrote, naming the line and column of a fault. A person's file goes to
// loader.h.
json_t *scenario_parse(const char *bytes, size_t size, Refusal *refusal);

// Checks the scenario in full and resolves it. `options` may be NULL. NULL with a refusal on any fault.
json_t *scenario_resolve(const json_t *scenario, const json_t *options, Refusal *refusal);

// Checks the members that no ruleset reads. It is for a resolved scenario from outside, as in a record.
void scenario_check_shared(Field scenario);
