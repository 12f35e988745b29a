// The leak test (docs/developers/testing.md), and what a ruleset supplies in order to inherit it.
#pragma once

#include "tests/properties/judge.h"
#include "tests/properties/mutator.h"
#include "tests/properties/plant.h"
#include "tests/properties/rig.h"

enum { LEAK_KINDS_MAX = 64 }; // of secret, and of disclosure

typedef struct {
    const Rig *play;
    const Trial *trials; // ending with one that has no scenario

    const Secret *secrets; // ending with one that has no name
    size_t storage_size;   // see Change

    Judge *judge;
    const char *const *disclosures; // the name of each kind that the judge knows, and then NULL

    // The judge gives a fact for all that the observer may be told, his own doings too. So a step with no
    // facts must send him nothing, and unseen_command and unseen_act need only be likely to go unseen.
    bool judge_is_complete;

    // Optional. NULL if the observer's events are as the rules say; otherwise what is wrong with them.
    const char *(*misreported)(const Evidence *evidence);

    // Optional. Brings up to date whatever follows from the secrets that have been changed.
    void (*settle)(Truth *twin);

    // Optional. A list of the news that is on its way to the observer. Where twins agree on the delayed facts
    // too, it must be the same.
    json_t *(*in_transit)(const Truth *truth, Seat observer);

    // Optional. The keys, each as "\"key\":\"", of salted hashes. Those differ between twins by design, so
    // only their presence and length are compared. It ends with NULL.
    const char *const *hashes;

    // Optional. Changes every secret that a scenario's file has for that side.
    void (*rewrite)(json_t *scenario, Seat owner);

    // Optional. A command that is likely to touch a secret, for which the bots would take too long to
    // choose. It may well be refused.
    json_t *(*provoke)(const Truth *truth, Seat actor, Rng *rng);
    const char *kept_verb; // optional: play goes on from such a command with this verb, and from no other

    // Optional. A command that the observer should not notice, or NULL. It is given to one twin only: in a
    // battle by the first of his enemies from whom it is accepted, and in a campaign by his
    // sitting_neighbour.
    json_t *(*unseen_command)(const Game *twin, Seat observer, Rng *rng);

    // Optional, in place of probe_side_chat.
    json_t *(*side_chat)(Rng *rng);

    // Optional. How many rounds have begun, while a message takes `message_delay` of them to reach a
    // team-mate. NONE while it takes no time.
    int (*rounds)(const Truth *truth);
    int message_delay;

    // Optional. An act of the umpire's that the observer should not notice, or NULL.
    json_t *(*unseen_act)(const Truth *twin, Seat observer, Rng *rng);

    // Optional. Fills two empty lists with acts that should look alike to the observer: the first makes a
    // real contact and the second a false one. He may notice only the last of each.
    void (*contacts)(const Truth *truth, Seat observer, Rng *rng, json_t *real, json_t *planted);
} LeakRig;

typedef struct {
    int games;

    // Twins of one step.
    int steps;
    int silences;                    // steps that had no facts for an observer, and sent him nothing
    int step_twins;                  // that had the same facts, and so were compared
    int secrets[LEAK_KINDS_MAX];     // how often each kind was changed, in a twin of either sort
    int disclosures[LEAK_KINDS_MAX]; // how many steps with each kind had one

    // Twins that live on.
    int twins;
    int survivors; // still alike after several commands
    int commands;
    int probes;
    int suggestions;
    int time_outs;
    int take_backs;
    int unseen_commands;
    int unseen_acts;
    int side_chats;
    int late_messages;  // that a team-mate did not get early, and then got
    int false_contacts; // that passed for real ones
    int partings;       // where the rules gave them different facts

    bool is_expected; // a leak has been planted, so its cause need not be traced
    char leak[1024];  // the first one found, or ""
} LeakReport;

static inline bool has_leaked(const LeakReport *report) {
    return report->leak[0] != '\0';
}

// Asserts that there is no leak, that every kind of secret and of disclosure was tried, that each planted
// leak was caught, and that enough twins lived long enough to matter. `plants` ends with one that has no
// name.
void leak_test(const LeakRig *rig, const Plant *plants);

// Only plays the trials once, with twins that live on. It stops at the first leak.
LeakReport leak_hunt(const LeakRig *rig);

// Starts twins from two scenarios: the first trial's, and the same with one seat's secrets rewritten.
// `planted`, unless NULL, stands in for the real ruleset.
LeakReport leak_hunt_in_files(const LeakRig *rig, const Ruleset *planted);

// Asserts that twins that live on catch a leak in `planted`, in the comparison whose name begins with `what`.
void assert_caught(const LeakRig *rig, const Ruleset *planted, const char *what);

// The rig with only its trials that have an umpire. Those must come last.
LeakRig umpired_only(const LeakRig *rig);
