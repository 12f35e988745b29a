// All that a player has before him: the game, its log, the order that he is part-way through, and the reply
// to what he last typed. The full screen and plain lines are two ways of showing the one UI.
#pragma once

#include "clients/lib/session.h"
#include "clients/terminal/orders/enquirer.h"
#include "clients/terminal/orders/places.h"
#include "clients/terminal/play/lines.h"
#include "clients/terminal/play/viewport.h"

// An order that he was part-way through when a team-mate's move changed his prompt or took it away.
typedef struct {
    Phrase step; // the prompt's
    Phrase piece;
    json_t *draft; // or NULL
    bool previewing;
} Errand;

// Start from {0}, with `link` set.
typedef struct {
    Session *session;
    Enquirer enquirer;
    json_t *view; // a copy, which stands still while an order is read
    json_t *log;  // lines

    json_t *presence; // the latest of each signal, or NULL
    json_t *clock;
    Deadline clock_heard;

    json_t *menu;    // the Options that numbers stand for
    Phrase heading;  // what they are, unless they are the prompt's
    Phrase selected; // a piece's handle, or ""
    json_t *draft;   // the order that is being asked about, or NULL
    json_t *held;    // the command that "yes" would send, or NULL
    Errand interrupted;
    Deadline attentive; // until then he is taken to be at the screen still, and needs no bell

    char *reason;    // the umpire's, for his next acts, or NULL
    Phrase audience; // and the roles that are told it

    json_t *reply; // lines
    json_t *marks; // the reply's, to draw on the map
    json_t *trail; // Marks for the latest moves and shots
    json_t *pings; // and for the latest pings and arrows

    bool (*show_waiting)(void *context); // called while a reply is overdue; false gives up
    void *context;

    Link link;
    Viewport viewport;
    int copied;    // the session's count of changes when the view was copied
    int seen;      // and its seq, since frames that come while an order is read have not been seen
    int begun;     // the seq at which he may have begun to type this line, or 0 for now
    int news;      // rises when there is anything new to show
    int questions; // rises when the player is asked something else
    int calls;     // rises when the game comes to need him

    bool full_screen;
    bool offline;
    bool unsure;     // the menu is of what an order could have meant
    bool previewing; // the draft is to be shown rather than sent
    bool is_page;    // the reply is for reading on its own
    bool leaving;
    bool moving; // to another game, which `link` now leads to
} PlayUi;

// The UI must stay where it is until it is closed, which it needs even if this fails.
bool ui_open(PlayUi *ui, Refusal *refusal);
void ui_close(PlayUi *ui);

// Takes in what the server has sent, waiting for it until the deadline.
void ui_listen(PlayUi *ui, Deadline deadline);

// Takes in what has arrived already.
void ui_catch_up(PlayUi *ui);

// Forgets the selected piece and any unfinished order, and goes back to the prompt's options.
void ui_reset(PlayUi *ui);
void ui_select(PlayUi *ui, const char *handle, json_t *options); // makes the piece's options the menu
void ui_clear_reply(PlayUi *ui);

// A script waits out a lost connection, but the full screen refuses to, so that it stays alive.
bool ui_may_call(const PlayUi *ui, Refusal *refusal);

// He has typed nothing yet, so his next line is an answer to what is before him now.
void ui_begin_line(PlayUi *ui);

// An umpire's act, or an answer to a proposal, is dated from when its line was begun.
bool ui_send(PlayUi *ui, const json_t *command, Refusal *refusal);

// Takes the query. The answer is the caller's, or NULL with a refusal.
json_t *ui_ask(PlayUi *ui, json_t *query, Refusal *refusal);

Bearings ui_bearings(const PlayUi *ui);
const json_t *ui_prompt(const PlayUi *ui);

// Whether a proposal waits for his answer.
bool ui_must_answer(const PlayUi *ui);

// The seconds left on the clock of a seat in a team, or with NULL on the game's. -1 if it is not running.
int64_t ui_seconds_left(const PlayUi *ui, const char *role);

// Puts `value`, which it takes, in place of what was in the slot.
void ui_keep(json_t **slot, json_t *value);
