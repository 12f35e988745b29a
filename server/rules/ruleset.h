// What a game must provide to be refereed. Rules are pure: no I/O, no clock and no global state.
#pragma once

#include "common/archive.h"
#include "common/pack.h"
#include "protocol/jotting.h"
#include "server/rules/desk.h"
#include "server/rules/front.h"

enum { PLAN_SIZE = 4096 };

// Each ruleset casts these to types of its own.
typedef struct Setting Setting; // a scenario with its rules table, read once and never changed
typedef struct Truth Truth;     // everything that changes, secrets included

typedef struct Drafting Drafting; // in drafting.h

// All that one viewer may know, borrowed from a Truth. No pointer leads from here to a secret, which is why
// no view, refusal or answer can depend on one.
typedef struct {
    const void *board;     // what is public
    const void *knowledge; // what this viewer has learned
    Seat seat;
} Outlook;

// A command that `check` has passed, with what it worked out on the way, in the ruleset's own form.
typedef struct {
    const json_t *command;
    unsigned char plan[PLAN_SIZE];
} CheckedCommand;

// Draws only as much of a view as a routine move needs. Between them, the two have every member of `project`
// that can change.
typedef struct {
    // `phase`, `prompt`, `waiting` and `outcome`.
    json_t *(*gist)(Outlook outlook);

    // Whether that is surely the same in both of one viewer's outlooks. It may be NULL.
    bool (*same_gist)(Outlook outlook, Outlook other);

    // The rest, less parts that are surely the same in `other`, which is the same viewer's outlook a move
    // earlier or later. It must leave out the same parts when the two are swapped.
    Jotting *(*unlike)(Outlook outlook, Outlook other);

    // Without an umpire, a Truth is one block of this size that points only into its setting.
    size_t truth_size;

    // The parts of that block that are not in use. It may be NULL.
    void (*find_gaps)(const Truth *truth, Gaps *gaps);
} Shortcut;

typedef struct {
    const char *name;
    int revision; // rises when the same commands and dice could give other frames

    // Reads the ruleset's part of a resolved scenario (see scenario.h), which outlives the setting.
    // NULL, with the fault in the field's refusal, if it is unplayable. Stored games keep the table that
    // they began with, so a number added after a release must be optional here.
    Setting *(*read_setting)(Field scenario);
    void (*free_setting)(Setting *setting);

    // The table before the players sit down: it can be projected, and asks nothing of anybody.
    Truth *(*create)(const Setting *setting);
    Truth *(*copy)(const Truth *truth);
    void (*destroy)(Truth *truth);

    // Saves a Truth, or loads into one fresh from `create`.
    ArchiveFields *archive;

    // The invariants. A game whose next state breaks one is frozen rather than saved.
    bool (*is_sound)(const Truth *truth, Refusal *refusal);

    // Called once, when every seat is taken.
    void (*start)(Truth *truth, Dice *dice, EventSink *sink);

    // Carries out a command that `check` passed, in this truth or the one that it copies. It cannot refuse.
    void (*resolve)(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink);

    // The clock has run out. Makes the safe choice for every seat that is asked something, or ends a pause
    // whose length the spectators' `waiting.seconds` fixed.
    void (*time_out)(Truth *truth, Dice *dice, EventSink *sink);

    // Optional: whether the command only finishes or follows from the mover's last, so that a take-back
    // undoes them together. It is given the spectators' outlook from before the command.
    bool (*follows_on)(Outlook outlook, const json_t *command);

    // Optional: told whether the game is played by post, at its creation and whenever that may have changed.
    void (*set_pace)(Truth *truth, bool by_post);

    // Optional: a seat of a game in play is about to pass to another person.
    void (*substitute)(Truth *truth, Seat seat);

    Outlook (*outlook)(const Truth *truth, Seat viewer);

    // The view, less the members that the referee adds: ruleset, scenario, options, seats, you and dice.
    json_t *(*project)(Outlook outlook);

    // For a player's command in a game that has started and is not over. Unknown members are ignored.
    bool (*check)(Outlook outlook, const json_t *command, CheckedCommand *checked, Refusal *refusal);

    // The body of the answer to any viewer's query at any time, or NULL with a refusal.
    json_t *(*answer)(Outlook outlook, const json_t *query, Refusal *refusal);

    // Optional, and only for a finished game's replay: the members of the spectators' view that are different
    // when nothing is hidden. A piece keeps its handle from one call to the next.
    json_t *(*project_truth)(const Truth *truth);

    // Optional, for a ruleset that a campaign's battles use: adds up what a side has lost (see BattleResult).
    void (*count_losses)(const Truth *truth, Seat side, int losses[BATTLE_UNITS_MAX]);

    const Front *front; // only a campaign has one

    const Shortcut *shortcut; // optional
    const Desk *desk;
    const Drafting *drafting; // NULL unless it is a battle
} Ruleset;

// NULL if there is none of that name.
const Ruleset *ruleset_named(const char *name);

// The ruleset that a scenario's field names; a fault lists those that there are.
const Ruleset *ruleset_read(Field field);
