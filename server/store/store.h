// The data folder: every game, in one SQLite database. One thread at a time may use a store; a server
// reaches it through a DbWorker.
//
// The first fault makes every later call do nothing, until store_finish reports it. So make a run of calls,
// and trust what they gave only if store_finish then returns true. Reading anything that is not as it was
// written is a fault.
#pragma once

#include "common/text.h"
#include "server/referee/game.h"

#include <stdio.h>

enum {
    GAME_ID_BYTES = 8,
    GAME_ID_SIZE = 2 * GAME_ID_BYTES + 1,
    COMMAND_ID_MAX = 64,
    REFUSALS_KEPT = 64, // for each seat
};

// The folder's one other file, through which commands reach a running server.
#define FOLDER_SOCKET "kohu.socket"

typedef struct Store Store;

// The milliseconds for which servers have been able to take orders for this folder, all told. Deadlines are
// set in it, so other time counts for nothing. A crash or a stall turns it back.
typedef int64_t Uptime;

#define NEVER INT64_MAX

// The time of each seat, in a team game.
typedef struct {
    Seats running;
    Seats held;            // these stand still. Any other has its whole allowance
    int64_t ms[SEATS_MAX]; // what one that is held has left, or how long after the timer one that is running
                           // runs out
} SeatTimers;

// A game's timer.
typedef struct {
    enum { COUNTDOWN_STOPPED, COUNTDOWN_RUNNING, COUNTDOWN_PAUSED } state;
    int64_t ms;  // the uptime at which it runs out, or if paused what is left
    bool hidden; // nobody is shown it, as a campaign's orders are closed
    SeatTimers seats;
} Countdown;

// What a step has set going.
typedef struct {
    Countdown countdown; // unless the step keeps the clock as it was
    bool alerted;        // an alert is now due
} StepEffects;

typedef struct {
    char text[GAME_ID_SIZE];
} GameId;

typedef struct {
    char role[ROLE_SIZE];
    bool computer;
    bool claimed;       // by a person, so there is a token
    Digest invite_hash; // the computer's seat has none
    Digest token_hash;
    bool token_revoked; // only the passes of its member's devices open it
} SeatListing;

// A token of a campaign, and the seat that it opens in one of its battles.
typedef struct {
    Digest token_hash;
    bool token_revoked;
    Seat seat; // SPECTATORS for one who was not there, who is let in only once the campaign is over
} CampaignToken;

// All zero unless the game is a battle of a campaign.
typedef struct {
    GameId id;   // the campaign's
    bool sealed; // the campaign is not over
    CampaignToken tokens[HOLDERS];
    int token_count;
} CampaignLink;

// What finds a game and lets people into it.
typedef struct {
    int64_t number; // the store's own; 0 if there is no such game
    GameId id;
    Phrase site;        // where it was made, such as http://192.168.1.5:8080
    int64_t rematch_of; // the earlier game's number, or 0
    bool over;
    Seating seating;
    SeatListing seats[HOLDERS];
    CampaignLink campaign;
} Listing;

// What a game is loaded from, besides its frames.
typedef struct {
    char *scenario;
    Digest dice_key;
    char *state;
    char *checkpoints[SEATS_MAX]; // NULL for a seat that has none
} Saved;

// Frames in order, exactly as they were sent.
typedef struct {
    char **texts;
    int count;
    size_t bytes;
} Frames;

// Tells a player's retry from a new command.
typedef struct {
    Seat seat;
    char id[COMMAND_ID_MAX + 1];
    Digest body_hash;
} Receipt;

// How a command with this id was answered before.
typedef struct {
    enum { EARLIER_NONE, EARLIER_ACCEPTED, EARLIER_REFUSED, EARLIER_OTHER_BODY } kind;
    char code[32];
    char message[sizeof(Refusal){0}.message];
} EarlierAnswer;

// Makes the folder if need be, locks it, and brings an older format up to date. NULL with a refusal if
// another server has it or a newer release wrote it; nothing is then changed.
Store *store_open(const char *folder, Refusal *refusal);

// Only for reading, and a server may have the folder, unless its format must first be brought up to date.
Store *store_open_to_read(const char *folder, Refusal *refusal);
void store_close(Store *store);

// Whether a server has ever used the folder.
bool store_exists(const char *folder);

// Any thread may read it.
Uptime store_uptime(const Store *store);

// Starts a transaction, which store_finish ends. Reading needs none.
void store_begin(Store *store);

// Commits. After a fault it rolls back instead, and refuses with `storage_failed` or `damaged`.
bool store_finish(Store *store, Refusal *refusal);

// Copies the write-ahead log into the database. SQLite does so itself once the log is long, but that holds up
// a commit for as long as many of these. If it fails, the log still has everything.
void store_checkpoint_wal(Store *store);

// The key that tokens are derived from, made with the folder. It never changes, so any thread may read it.
const Digest *store_server_key(const Store *store);

// A seat's role, "umpire" or "spectator".
const char *listing_role(const Listing *listing, Seat viewer);

bool listing_is_battle(const Listing *listing);

// Adds a game at revision 0, and sets the listing's number.
void store_create(Store *store, Listing *listing, const char *scenario, const Digest *dice_key);

// A fault unless the step follows the game's stored revision. Only a person's command has a `receipt`.
StepEffects store_append(Store *store, const Listing *listing, const Step *step, const Receipt *receipt);

// The token that the seat had before, if any, stops working, and the seat is no longer a member's.
void store_set_token(Store *store, const Listing *listing, Seat seat, const Digest *token_hash);

// Likewise its invitation.
void store_set_invitation(Store *store, const Listing *listing, Seat seat, const Digest *invite_hash);

// Whether the host has ever replaced the seat's link. It searches the game's steps.
bool store_was_reissued(Store *store, const Listing *listing, Seat seat);

// Leaves the seat of that role with no token, and with the computer in it or a new invitation to it.
void store_vacate_seat(Store *store, const Listing *listing, const SeatListing *seat);

EarlierAnswer store_earlier_answer(Store *store, const Listing *listing, const Receipt *receipt);
void store_keep_refusal(Store *store, const Listing *listing, const Receipt *receipt, const Refusal *refusal);

Listing store_find(Store *store, GameId id);

// The id of the game's rematch; "" if none has been made.
GameId store_rematch(Store *store, const Listing *listing);

Saved store_saved(Store *store, const Listing *listing);
void saved_free(Saved *saved);

// The state that the seat's take-back would return to, which the caller frees; NULL if there is none.
char *store_checkpoint(Store *store, const Listing *listing, Seat seat);

// The caller frees it.
char *store_summary(Store *store, const Listing *listing, Seat viewer);

// The frames numbered from `after` + 1 to `last`, stopping early once they add up to `bytes`.
Frames store_frames(Store *store, const Listing *listing, Seat viewer, int after, int last, size_t bytes);
void frames_free(Frames *frames);

// Write a JSON list: every step's entry, every frame of one viewer, or the revision of each of those.
void store_print_entries(Store *store, const Listing *listing, FILE *out);
void store_print_frames(Store *store, const Listing *listing, Seat viewer, FILE *out);
void store_print_frame_revisions(Store *store, const Listing *listing, Seat viewer, FILE *out);

// The games that are waiting for the computer. The caller frees the list.
GameId *store_computers_turn(Store *store, int *count);

Countdown store_countdown(Store *store, const Listing *listing);

// Never below 0.
int64_t countdown_left(const Countdown *countdown, Uptime now);

// The same for a seat that is running or held.
int64_t countdown_seat_left(const Countdown *countdown, Seat seat, Uptime now);

// Those whose time has run out: EVERY_SEAT if the timer is everybody's, and 0 while it has not.
Seats countdown_late(const Countdown *countdown, Uptime now);

// The games whose time has run out. Each is given again, at doubling intervals, until a step sets its clock.
// The caller frees the list.
GameId *store_take_overdue(Store *store, int *count);

// When store_take_overdue will next have something to give, or NEVER.
Uptime store_next_overdue(Store *store);

typedef struct {
    Phrase type; // empty if the game has no picture
    void *bytes; // the caller frees them
    size_t size;
} StoredImage;

// The picture under a game's table.
void store_set_underlay(Store *store, const Listing *listing, const char *type, const void *bytes,
                        size_t size);
StoredImage store_underlay(Store *store, GameId id, bool with_bytes);

// The pictures of its pieces, by their tags. Their addresses are read with its dice key.
void store_add_picture(Store *store, const Listing *listing, const char *tag, const char *type,
                       const void *bytes, size_t size);
StoredImage store_picture(Store *store, const Listing *listing, const char *tag);
Digest store_dice_key(Store *store, const Listing *listing);

// A fault, `damaged`, unless it has each that its scenario lists.
void store_check_pictures(Store *store, const Listing *listing);

// Gives a rematch all the pictures of the game before it.
void store_inherit_images(Store *store, const Listing *listing);
