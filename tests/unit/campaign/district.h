// A small campaign, played straight through the ruleset. After each step it must be sound, and it is saved
// and loaded again.
//
//     port --road 30-- camp --road 4-- ford ----track 6---- pa --track 2-- kainga
//                                        \-bush 4- glade -bush 4-/
//
// The major (2 horse, a gun) is at the port and the colonel (8 + 2 foot) at the camp. Their enemy, the
// rangatira (6 foot), is at the pā. JSON is written with ' for ".
#pragma once

#include "server/rules/campaign/secret/state.h"
#include "tests/support/check.h"

#include <string.h>

enum { COLONEL, MAJOR, RANGATIRA };

// Each takes a merge patch for the file, or NULL. `district_fault` gives the message that refuses it.
void district_open(const char *patch);
void district_open_seeded(const char *patch, uint64_t seed);
const char *district_fault(const char *patch);

// Changed by every step.
Campaign *district(void);

// A command, or from the umpire an act, which must be accepted or refused. The second gives the message.
void order(Seat seat, const char *command);
const char *refusal_of(Seat seat, const char *command);

// Carries it out if it is accepted, with only the quicker checks: soundness, and one view.
bool try_order(Seat seat, const json_t *command);

// The deadline passes.
void deadline(void);

// Ends the battle that is being fought, with no losses.
void lose_battle(const char *side);

// Part of a view or of the last answer, by a path such as campaign.forces.f1.order.path.0; "" is the whole.
// It is given as text or compact JSON, or as "absent".
const char *seen(Seat viewer, const char *path);
int seen_number(Seat viewer, const char *path);
void ask(Seat viewer, const char *query);
const char *answered(const char *path);

// Every frame's worth of events and view that the viewer has had.
const char *transcript(Seat viewer);

// Whether a line of any of his reports has the words.
bool was_told(Seat seat, const char *words);

#define assert_seen(viewer, path, expected) assert_string_equal(seen(viewer, path), expected)
#define assert_has(text, words) assert_string_equal(strstr(text, words) ? (words) : (text), words)
