// Compares what an observer gets from two twins, and reports the first difference as a leak.
#pragma once

#include "tests/properties/leak.h"

typedef struct {
    const LeakRig *rig;
    LeakReport *report;
    Seat observer;
    const char *role; // his
} Comparison;

// Each is true if the two are the same. NULL stands for nothing sent.
bool compare_texts(const Comparison *comparison, const char *what, const char *one, const char *other);
bool compare_refusals(const Comparison *comparison, const Refusal *one, const Refusal *other);
bool compare_clocks(const Comparison *comparison, ClockOrder one, ClockOrder other);

// Takes both.
bool compare_json(const Comparison *comparison, const char *what, json_t *one, json_t *other);

// Whether the step leaves him and his clock alone.
bool compare_with_silence(const Comparison *comparison, const char *what, const Step *step);

// The frame, the summary and the clock.
bool compare_steps(const Comparison *comparison, const char *what, const Step *one, const Step *other);

// For steps whose judgements agree: the same, and the news that is on its way to him.
bool compare_judged(const Comparison *comparison, const JudgedStep *one, const JudgedStep *other);

// Adds the step to the report of a leak that has just been found.
void report_step(LeakReport *report, const Game *game, Happening happening);

json_t *refusal_json(const Refusal *refusal);
