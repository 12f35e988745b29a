// What a game must provide to be refereed. Rules are pure: no I/O, no clock and no global state.
//
// They work on plain structs. JSON is read by `read_setting` and `decode`, and written only when a changed
// part of a view, an event or an answer is drawn for somebody.
#pragma once

#include "common/archive.h"
#include "common/embedded.h"
#include "common/pack.h"
#include "common/rng.h"
#include "protocol/view.h"
#include "server/rules/desk.h"
#include "server/rules/front.h"
#include "server/rules/status.h"

#include <stdalign.h>

enum { COMMAND_SIZE = 512, PLAN_SIZE = 4096 };

// Each ruleset casts these to types of its own.
typedef struct Setting Setting; // a scenario with its rules table, read once and never changed
typedef struct Truth Truth;     // everything that changes, secrets included

typedef struct Drafting Drafting;   // in drafting.h
typedef struct Inference Inference; // in inference.h
typedef struct Teams Teams;         // in teams.h

// All that one viewer may know, borrowed from a Truth. No pointer leads from here to a secret, which is why
// no view, refusal or answer can depend on one.
typedef struct {
    const void *board;     // what is public
    const void *knowledge; // what this viewer has learned
    Seat seat;
} Outlook;

// What a player asks for, as a struct of the ruleset's own. It may borrow text from the JSON that it came in.
typedef struct {
    alignas(max_align_t) unsigned char bytes[COMMAND_SIZE];
} AnyCommand;

// A command that `check` has passed, with what it worked out on the way, likewise.
typedef struct {
    alignas(max_align_t) unsigned char plan[PLAN_SIZE];
} CheckedCommand;

typedef struct {
    const char *name;
    int revision; // rises when the same commands and dice could make something else happen

    int sides_max; // of a battle that may have more than SIDES, up to SIDES_MAX; else 0. It needs `retire`
    bool any_dice; // its dice are not all six-sided, so neither need the umpire's be

    // Members of `rules` in which a scenario may keep surprises, ending in NULL; or NULL. The rest is public.
    const char *const *secret_rules;

    // Its rules table, and then its stock scenarios.
    const EmbeddedFile *files;

    // Reads the ruleset's part of a resolved scenario (see scenario.h), which outlives the setting.
    // NULL, with the fault in the field's refusal, if it is unplayable. Stored games keep the table that
    // they began with, so a number added after a release must be optional here.
    Setting *(*read_setting)(Field scenario);
    void (*free_setting)(Setting *setting);

    // The table before the players sit down: it can be viewed, and asks nothing of anybody.
    Truth *(*create)(const Setting *setting);
    Truth *(*copy)(const Truth *truth);
    void (*destroy)(Truth *truth);

    // Saves a Truth, or loads into one fresh from `create`.
    ArchiveFields *archive;

    // The invariants. A game whose next state breaks one is frozen rather than saved.
    bool (*is_sound)(const Truth *truth, Refusal *refusal);

    Outlook (*outlook)(const Truth *truth, Seat viewer);

    // From the board alone.
    GameStatus (*status)(const void *board);

    // Fills in the view, less the members that the referee adds: phase, ruleset, scenario, options, seats,
    // you and dice. Any `prompt`, `waiting` or `outcome` must be a view_object, whose first part has its
    // `text`.
    void (*view)(Outlook outlook, View *view);

    // A player's command, to and from JSON. Unknown members are ignored.
    bool (*decode)(Outlook outlook, const json_t *json, AnyCommand *command, Refusal *refusal);
    json_t *(*encode)(Outlook outlook, const AnyCommand *command);

    // In a game that has started and is not over. The refusal may be UNHEARD.
    bool (*check)(Outlook outlook, const AnyCommand *command, CheckedCommand *checked, Refusal *refusal);

    // Commands that `check` would pass, in a random order, as many as there are or there is room for. Where a
    // place or a number may be chosen freely, it tries a few at random. None if he is asked nothing.
    int (*legal_actions)(Outlook outlook, Rng *rng, AnyCommand *commands, int room);

    // A truth drawn at random from those that fit the outlook.
    Truth *(*sample)(const Setting *setting, Outlook outlook, Rng *rng);

    // The body of the answer to any viewer's query at any time, or NULL with a refusal.
    json_t *(*answer)(Outlook outlook, const json_t *query, Refusal *refusal);

    // These three change the truth, and cannot refuse. The sink is NULL if nobody listens.

    // Called once, when every seat is taken.
    void (*start)(Truth *truth, Dice *dice, EventSink *sink);

    // Carries out a command that `check` passed, in this truth or the one that it copies.
    void (*apply)(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink);

    // A clock has run out. Makes the safe choice for each of the late who is asked something, or ends a fixed
    // wait.
    void (*time_out)(Truth *truth, Seats late, Dice *dice, EventSink *sink);

    // The rest may be NULL.

    // As `sample`, for a seat that has inferred more than it knows. The truth and its copies borrow the
    // inference.
    Truth *(*sample_inferred)(const Setting *setting, Outlook outlook, const Inference *inference, Rng *rng);

    // Whether the command only finishes or follows from the mover's last, so that a take-back undoes them
    // together. It is given the spectators' outlook from before the command.
    bool (*follows_on)(Outlook outlook, const json_t *command);

    // Whether a command of the set-up is sure to be as quick as a move: it sets off no search for places.
    bool (*is_quick_setup)(const json_t *command);

    // Told whether the game is played by post, at its creation and whenever that may have changed.
    void (*set_pace)(Truth *truth, bool by_post);

    // Told likewise which seats the computer has.
    void (*set_computers)(Truth *truth, Seats computers);

    // A seat of a game in play is about to pass to another person.
    void (*substitute)(Truth *truth, Seat seat);

    // A side has resigned or forfeited, and others play on. The game never waits for its seats again. The
    // referee announces it, and refuses their orders.
    void (*retire)(Truth *truth, int side, Dice *dice, EventSink *sink);

    // Lists the pieces whose pictures the viewer knows.
    void (*pictures)(Outlook outlook, PictureList *list);

    // If the truth is one block that points only into its setting, its size, and otherwise 0. Such a block
    // is packed between moves, and only its changes are saved afresh. Adds its unused parts to the gaps.
    size_t (*flat_size)(const Truth *truth, Gaps *gaps);

    // Once the game is over, however it ended: adds secrets to each player's view.
    void (*debrief)(const Truth *truth, View *view);

    // Only for a finished game's replay: the members of the spectators' view that are different when nothing
    // is hidden. A piece keeps its handle from one call to the next.
    json_t *(*draw_truth)(const Truth *truth);

    // For a ruleset that a campaign's battles use: adds up what a side has lost (see BattleResult).
    void (*count_losses)(const Truth *truth, Seat side, int losses[BATTLE_UNITS_MAX]);

    const Front *front; // only a campaign has one
    const Teams *teams; // if a side may have several players
    const Desk *desk;
    const Drafting *drafting; // only a battle has one
} Ruleset;

// It ends with NULL.
extern const Ruleset *const RULESETS[];

// NULL if there is none of that name.
const Ruleset *ruleset_named(const char *name);

// The ruleset that a scenario's field names; a fault lists those that there are.
const Ruleset *ruleset_read(Field field);

GameStatus ruleset_status(const Ruleset *ruleset, const Truth *truth);

// Whether his view has a prompt.
bool ruleset_asks(const Ruleset *ruleset, Outlook outlook, const GameStatus *status);

// The rules' part of anybody's view, the umpire's too.
View *ruleset_view(const Ruleset *ruleset, const Truth *truth, Seat viewer);

// The same as JSON, with its `phase`.
json_t *ruleset_draw(const Ruleset *ruleset, const Truth *truth, Seat viewer);

// Decodes a seat's command and checks it.
bool ruleset_check(const Ruleset *ruleset, Outlook outlook, const json_t *command, CheckedCommand *checked,
                   Refusal *refusal);
