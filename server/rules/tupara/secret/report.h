// Lines for the log. A public one is built afresh for each viewer, from what is in view.
#pragma once

#include "protocol/wire.h"
#include "server/rules/tupara/known/names.h"
#include "server/rules/tupara/secret/battle.h"

// The sections of docs/tupara.md.
#define RULE_INITIATIVE "2"
#define RULE_MOVEMENT "3"
#define RULE_FIRE "5"
#define RULE_REACTION "6"
#define RULE_HIDING "7"
#define RULE_RALLY "8"
#define RULE_MELEE "9"
#define RULE_COMMAND "10"
#define RULE_GUNS "11"
#define RULE_WORKS "12"
#define RULE_GHOSTS "13"
#define RULE_SCENARIO "14"

// Reads "PIECE does TARGET.", or "PIECE does." if the target's number is 0.
typedef struct {
    const char *kind;
    const char *rule;
    Seen piece;
    const char *does;
    Seen target;
    json_t *detail; // more members for every copy, or NULL; the report takes it
} Report;

void report_to_all(const Umpire *umpire, Report report);

// "STAND does.", for its owner alone. Returns the event, borrowed.
json_t *report_to_owner(const Umpire *umpire, Seat side, int stand, const char *kind, const char *rule,
                        const char *does);

// "A TRENCH does.", to everybody if the works have been found and otherwise to their owner.
void report_works(const Umpire *umpire, Seat side, int works, const char *kind, const char *does);

// Any event for one side alone.
json_t *report_privately(const Umpire *umpire, Seat side, json_t *event);

// A report's detail for something that went from here to there.
json_t *report_path(Segment path);

static inline Seen seen_stand(const Umpire *umpire, Seat side, int stand) {
    return (Seen){side, umpire_stand(umpire, side, stand)->number};
}
