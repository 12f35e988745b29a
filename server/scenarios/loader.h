// The one way in for a scenario or a campaign that somebody wrote: the upload, `check`, `simulate` and a new
// game. A Universal VTT map may stand in for one (uvtt.h), and a period is checked the same way.
#pragma once

#include "server/rules/ruleset.h"
#include "server/scenarios/pictures.h"
#include "server/scenarios/source.h"
#include "server/scenarios/underlay.h"

typedef struct {
    Source source; // its JSON is the file in its clean form
    Findings findings;
    bool is_period;         // then all below is empty, but for its table in `base`
    const Ruleset *ruleset; // NULL unless the file names one
    json_t *base;           // the rules table and options that the file's own are laid over
    json_t *resolved;       // as in scenario.h, and as far as the faults allow; NULL without a ruleset
    Setting *setting;       // NULL unless it can be played
    Image underlay;         // if players are to see one
    Pictures pictures;
} Loaded;

// `options` are the game's own, or NULL. Free what these give with loaded_free, whatever was found.
Loaded loader_read_bytes(const char *bytes, size_t size, const json_t *options);
Loaded loader_read_json(const json_t *scenario, const json_t *options);

// `period`, which may be NULL, takes the place of the file's own.
Loaded loader_read_in_period(const char *bytes, size_t size, const json_t *options, const json_t *period);

// Stops short of the ruleset's reading, for a scenario that is only half written.
Loaded loader_read_draft(const json_t *scenario);

void loaded_free(Loaded *loaded);

// False, with the first fault, unless it can be played.
bool loaded_is_playable(const Loaded *loaded, Refusal *refusal);

// The same, but a period with no fault passes too.
bool loaded_is_sound(const Loaded *loaded, Refusal *refusal);

// report.c: Checked, as in schemas/http.schema.json. It adds the ruleset's advice to the findings.
json_t *loaded_report(Loaded *loaded);

// The finding's path as a list of keys and indexes.
json_t *loaded_steps(const Loaded *loaded, const Finding *finding);

// sight.c: the ruleset's answer to a `sight` query on the bare ground, or NULL with a refusal.
json_t *loaded_sight(const Loaded *loaded, Field query);
