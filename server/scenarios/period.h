// A period: troop types, kinds of ground, house rules and options that many scenarios share
// (docs/organisers/periods.md).
#pragma once

#include "server/rules/ruleset.h"

// Whether the file is a period, and not a scenario that names one.
bool period_is_file(const json_t *file);

// Checks a period in full. Gives its ruleset's table, with the period's rules laid over it and the period's
// options as its defaults, as far as the faults allow. NULL if it names no ruleset that may have a period.
json_t *period_read(Field period);

// Checks a scenario's `period`, which must be one for `ruleset`, and gives it. NULL if it has none that could
// be used. Its table, or else the stock one, is put in `table`.
json_t *period_choose(Field chosen, const Ruleset *ruleset, json_t **table);

// The same for a campaign's roster, which needs only its `rules.troops`. NULL after a fault.
json_t *period_troop_types(Field chosen);

// A campaign's battles are on generated ground, so its period must leave a kind for each that is generated.
void period_check_for_campaign(Field chosen, const json_t *period, const json_t *table);

// The ruleset that a scenario's period is for, which for a campaign is that of its battles.
const Ruleset *period_ruleset(const Ruleset *ruleset);

// The stock period of that name, or NULL with code `unknown_period`.
json_t *period_stock(const char *name, Refusal *refusal);

// The period that a scenario's `period` names or holds, unchecked, or NULL.
json_t *period_named(const json_t *chosen);

// A period's name, ruleset, title and summary: PeriodEntry in schemas/http.schema.json.
json_t *period_entry(const json_t *period);

// Those of each stock period.
json_t *period_catalogue(void);

// Once a file has been read: tells an author who has named unknown types, and no period, where to get some.
void period_suggest(Field chosen);
