// Leaks that are planted in the rules, to show that the leak test can fail.
#pragma once

#include "tests/properties/probes.h"

// A step that the real rules have just carried out.
typedef struct {
    Truth *truth;
    const json_t *command; // NULL for a time-out or a battle's result
    Dice *dice;
    EventSink *sink;
} Aftermath;

// Something more that faulty rules might do at the end of a step.
typedef void Slip(const Aftermath *step);

typedef struct {
    const char *name;
    Slip *slip;
    int beside; // it must be caught in a step with a rightful disclosure of this kind, or if it is ROUTINE in
                // one with no facts
} Plant;

// The ruleset with a further check of each command that it passes. The next call replaces it.
typedef bool Checking(Outlook outlook, const json_t *command, Refusal *refusal);
const Ruleset *planted_after_check(const Ruleset *real, Checking *also);

// The ruleset with the slip at the end of every command, act, time-out and result. The next call replaces it.
const Ruleset *planted_in(const Ruleset *real, Slip *slip);

// Adds a line to everybody's log.
PRINTF_LIKE(2, 3) void blurt(const Aftermath *step, const char *format, ...);
