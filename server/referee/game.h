// Runs one game: seats, commands, dice and frames. It does no I/O.
//
// A change comes in two halves, so that nothing is released before its commit. First a Step is prepared,
// which leaves the game as it was. Once the step is on disk, game_advance makes it the present and its frames
// may be sent; if the commit fails, step_free forgets it. Prepare one step at a time.
#pragma once

#include "server/referee/digest.h"
#include "server/referee/loaded_scenario.h"
#include "server/rules/seating.h"
#include "server/scenarios/pace.h"

enum { DELAY_SECONDS_MAX = INT32_MAX / 2 };
enum { PLAYER_NAME_MAX = 80 }; // characters

#define COMPUTER_NAME "The computer"

typedef struct Game Game;
typedef struct Snapshot Snapshot;

// What one viewer gets from a step. All zero for a viewer who learned nothing.
typedef struct {
    int seq;
    char *text; // the frame message, exactly as it is to be sent
    // His Summary (schemas/http.schema.json) less `id`, made from his view alone. It may be NULL if only its
    // `text` and `your_turn` have changed, which are these.
    char *summary;
    char *headline;
    bool asked;
    bool was_asked; // before this step
    bool has_note;  // for the umpire, from a player
} Frame;

typedef enum { CLOCK_KEEP, CLOCK_RESTART, CLOCK_PAUSE, CLOCK_RESUME, CLOCK_STOP, CLOCK_EXTEND } ClockChange;

// What a step does to the game's one timer. The referee knows no time of day: its caller keeps the timer, and
// calls game_time_out when it runs out. A step that anybody could miss is always CLOCK_KEEP.
typedef struct {
    ClockChange change;
    int seconds; // for CLOCK_RESTART and CLOCK_EXTEND
    bool paused; // for the same: wound up, but not to run until CLOCK_RESUME
    bool hidden; // it runs on, but is not shown

    // With teams each seat has time of its own, and the timer runs out with the first of the `running`. Every
    // seat but the `kept` is wound by CLOCK_RESTART. Both are empty if the one timer is everybody's.
    Seats running;
    Seats kept;
} ClockOrder;

// The umpire has taken a seat from its holder. The caller revokes its link, and finds it a new one or a bot.
typedef struct {
    bool done;
    Seat seat;
    bool to_computer;
} HandOver;

// Whether a campaign is waiting for a battle's game to be made or to end.
typedef enum { NO_FRONT, FRONT_QUIET, FRONT_WAITING } FrontState;

typedef struct {
    int revision;    // the game's revision once this is committed; the first step makes it 1
    char *entry;     // this step's item in the record's `commands`, with its dice
    json_t *state;   // fragments_join makes of it what game_load takes
    json_t *earlier; // the last step's; NULL for the first
    bool over;
    ClockOrder clock;
    bool reminds;     // the timer is a deadline, of which the late are reminded
    bool calls_again; // a new turn: alert even those who never answered the last
    Seat checkpoint;  // keep the state that this step replaces as this seat's checkpoint; NO_SEAT for none
    char *stage;      // unless NULL, keep `state` under this caption, for the umpire to rewind to
    HandOver hand_over;
    FrontState front;
    Frame frames[VIEWERS];
    Snapshot *snapshot; // the referee's own
} Step;

// Who takes a seat.
typedef struct {
    const char *name;
    Digest nonce_hash; // SHA-256 of his nonce's 16 bytes; mixed into the dice
    bool computer;
} Player;

// A new game of a resolved scenario, at revision 0 with empty views: call game_open next.
// `dice_key` is random and secret until the game is over.
Game *game_create(const json_t *scenario, const Digest *dice_key, Refusal *refusal);

// A stored game. `views[viewer]` is that viewer's stored patches added up, which is what he really has even
// if an older release drew it; the game keeps references to them. Call game_refresh next.
Game *game_load(LoadedScenario *loaded, const Digest *dice_key, const char *state, json_t *const *views,
                Refusal *refusal);

// Whether this very build saved the state. If so it draws the views alike, and game_load needs none.
bool game_state_is_ours(const char *state);

// Gives a loaded game a seat's latest checkpoint, which is the state that his take-back would return to.
void game_load_checkpoint(Game *game, Seat seat, const char *state);

// Moves the bulk of a game that another thread loaded into this thread's memory. The first move would free
// it, and what is freed for an idle thread lies unused until that thread next works.
void game_rehome(Game *game);

// Forgets what it can do without between steps, to save memory. After this, ask game_checkpoint_wanted of
// each command, and if so load that seat's checkpoint first.
void game_rest(Game *game);
bool game_checkpoint_wanted(const Game *game, Seat seat, const json_t *command);

// Saves more memory, for the game and for a step that waits for its commit, which may be NULL. Reading the
// game undoes it, so it is only for a game that one thread has to itself.
void game_pack(Game *game, Step *step);

// Whether a step or a query is sure to be quick: in a battle of ordinary size, once it is set up.
bool game_is_quick(const Game *game);

// The same for one command, which may be quick even in the set-up.
bool game_command_is_quick(const Game *game, const json_t *command);

// Undoes game_pack, after which two threads may read the game at once.
void game_unpack(const Game *game);

// The game as it stands, for another thread to put queries to while this one goes on.
Game *game_copy(const Game *game);

void game_free(Game *game);

// A new game's first step.
Step *game_open(const Game *game, Pace pace);

// The step that brings every view up to date. The second is NULL if all are.
Step *game_redraw(const Game *game);
Step *game_refresh(const Game *game);

// Seats a player or the umpire. The last player to sit starts the game. NULL with a refusal if the seat is
// taken.
Step *game_seat(const Game *game, Seat seat, const Player *player, Refusal *refusal);

// Whether the rules take commands from him. False for a spectator, before the start and after the end.
bool game_takes_commands(const Game *game, Seat viewer, Refusal *refusal);

// Likewise, and false while the umpire holds up play, or once he has no part in it.
bool game_takes_orders(const Game *game, Seat viewer, Refusal *refusal);

// For the rules' commands and the referee's own, such as chat and resigning (see courtesy.h).
// NULL with a refusal if the command may not be given. The code `frozen` means that an invariant broke, and
// that the caller should accept no more commands for this game.
Step *game_command(const Game *game, Seat seat, const json_t *command, Refusal *refusal);

// The revision whose state a command needs, or 0: only the umpire's rewind does. Lend that state to the game
// before giving or previewing the command, until game_rest; NULL if it is not kept.
int game_stage_wanted(Seat viewer, const json_t *command);
void game_lend_stage(Game *game, int revision, const char *state);

// The timer has run out: makes the safe choice for those of the late who are waited for, or has one give up
// his command or forfeit. `late` is EVERY_SEAT if the timer is everybody's. NULL with a refusal if no clock
// was running.
Step *game_time_out(const Game *game, Seats late, Refusal *refusal);

// Announces that the deadline is that much later, for time in which no order could be given. NULL if the game
// has no deadline that a player would know by its date.
Step *game_delayed(const Game *game, int seconds);

// Announces that the host has reissued a seat's link.
Step *game_reissued(const Game *game, Seat seat);

// The step that an entry of a record describes, made afresh: its dice are rolled again, not read.
Step *game_repeat(const Game *game, const json_t *entry, Refusal *refusal);

// Makes a committed step the present. The caller still frees the step.
void game_advance(Game *game, Step *step);
void step_free(Step *step);

// The body of an answer (no `type` or `id`), or NULL with a refusal. It only reads the game, so any thread
// may call it while game_advance is held back.
json_t *game_answer(const Game *game, Seat viewer, const json_t *query, Refusal *refusal);

// Borrowed until the next game_advance or game_rest, and never changed in place: json_incref keeps it for
// longer. It is drawn on demand, so only one thread may have the game.
json_t *game_view(const Game *game, Seat viewer);

// The same, drawn afresh for the caller, so any thread may ask. It may share parts, as view_draw says.
json_t *game_draw_view(const Game *game, Seat viewer);

// Whether everybody can see that the game is waiting for him.
bool game_awaits(const Game *game, Seat seat);

// Whether the computer should give people time to take in the step that has just been made. With more than
// two seats that depends only on what they all know, or the pause would tell one of them what another had
// seen.
bool game_step_was_watched(const Game *game, const Step *step);

// For the computer in that seat. The outlook lasts until the next game_advance or game_pack.
const Ruleset *game_ruleset(const Game *game);
const Setting *game_setting(const Game *game);
Outlook game_outlook(const Game *game, Seat seat);

// Whether his view has a prompt.
bool game_prompts(const Game *game, Seat seat);

// As it was given to game_create.
const json_t *game_scenario(const Game *game);

int game_seq(const Game *game, Seat viewer);
int game_revision(const Game *game);
Seating game_seating(const Game *game);
bool game_is_over(const Game *game);
bool game_is_campaign(const Game *game);
bool game_rematch_is_agreed(const Game *game);
Pace game_pace(const Game *game);
bool game_is_computer(const Game *game, Seat seat);

// The revision at which the umpire last invited somebody to that seat, or 0.
int game_invited_at(const Game *game, Seat seat);

// Whether the computer plays every seat that his enemies have left.
bool game_computer_opposes(const Game *game, Seat seat);

// A seat's role, "umpire" or "spectator".
const char *game_role(const Game *game, Seat viewer);
const char *game_side_name(const Game *game, Seat seat);
