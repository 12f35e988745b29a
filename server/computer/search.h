// Weighs commands by trying them, in worlds drawn from those that fit one seat's outlook. Every
// choice meets the same worlds and the same dice, so that little of the difference between them is luck.
// Effort is counted in playouts, so a seed repeats on any machine.
#pragma once

#include "server/computer/playout.h"

enum { CHOICES_MAX = 8 };

// One serves one game, on one thread at a time.
typedef struct Search Search;

// NULL if the ruleset has no fitted chance of winning. It borrows the resolved scenario and the setting, of
// which only the seating and the ruleset's `sample` read anything.
Search *search_create(const Ruleset *ruleset, const json_t *scenario, const Setting *setting);
void search_free(Search *search);

// What is left of an effort on a table of this size: less on a larger one, and 0 on one too large to search.
int search_playouts(const Ruleset *ruleset, Outlook outlook, int effort);

typedef struct {
    AnyCommand items[CHOICES_MAX];
    int count;
} Candidates;

// Adds what bots of several tempers would do for a seat that is asked, the expert first. It leaves out any
// that is there already, and any for which there is no room.
void search_add_candidates(Search *search, Outlook outlook, Rng *rng, Candidates *candidates);

typedef struct {
    double chance; // that the seat's side wins
    double error;  // the standard error of its difference from the first choice's
} Estimate;

// Plays each legal command out in so many worlds, which must be at least two.
void search_weigh(Search *search, Outlook outlook, const Candidates *candidates, int worlds, Rng *rng,
                  Estimate estimates[CHOICES_MAX]);

// Adds those rivals to the policy's command, which is the first candidate, that are worth playing out.
void search_add_rivals(Search *search, Outlook outlook, const Policy *policy, Candidates *candidates);

// The first candidate, unless another proves clearly better within so many playouts.
const AnyCommand *search_commands(Search *search, Outlook outlook, Policy *policy,
                                  const Candidates *candidates, int playouts);
