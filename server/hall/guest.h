// One WebSocket: a device at a seat, or a spectator.
//
// A guest's messages are dealt with strictly in order. While one is waiting for the disk or for its turn,
// those behind it wait in the inbox.
#pragma once

#include "server/hall/room.h"

typedef struct Letter Letter;

typedef enum {
    GUEST_NEW,         // has not said hello
    GUEST_CATCHING_UP, // is being sent stored frames, and no live ones
    GUEST_LIVE,
    GUEST_LEAVING, // has gone, or is being hung up on
} GuestStage;

struct Guest {
    Hall *hall;
    Connection *connection; // NULL once it has closed
    GameId game;
    GuestStage stage;
    bool waiting; // a turn or an errand will call back, so the guest must outlive its connection

    STAILQ_HEAD(, Letter) inbox;
    size_t inbox_size;
    json_t *message;             // the one being dealt with; NULL once it has been given as an order
    char id[COMMAND_ID_MAX + 1]; // that message's, or ""

    Room *room; // held from the hello on
    LIST_ENTRY(Guest) link;
    bool admitted; // is among the room's guests
    Seat viewer;
    Digest token_hash;
    bool signalled; // asked for signals
    Microseconds command_price;

    int sent;      // while catching up, the last frame that was queued
    int wanted;    // and the last that the clerk may read
    Frames missed; // and what it read
};

// The handlers of net.h.
Guest *guest_open(Hall *hall, Connection *connection, GameId game);
void guest_receive(void *peer, Message message);
void guest_drained(void *peer);
void guest_rested(void *peer);
void guest_overdue(void *peer);
void guest_closed(void *peer);

// Sends each live guest his viewer's frame, if the step has one.
void guests_tell(Room *room, const Step *step);

// Hangs up on every device at that seat.
void guests_dismiss(Room *room, Seat seat, const Refusal *refusal);

// The rest is for the files that deal with a guest's messages.

// Takes the message.
void guest_send(Guest *guest, json_t *message);

// With the `id` of the message being dealt with.
void guest_acknowledge(Guest *guest);
json_t *guest_answer(const Guest *guest, json_t *body); // takes the body
void guest_refuse(Guest *guest, const Refusal *refusal);
void guest_dismiss(Guest *guest, const Refusal *refusal);

// Counts work against his share of the server's time. It must not depend on what he does not know.
void guest_charge(Guest *guest, Microseconds work);

// Waits for a turn in the room. False with a refusal if too many are waiting.
bool guest_queue(Guest *guest, TurnStart *start, Refusal *refusal);

// Ends a wait, and goes on to the inbox. This may free the guest.
void guest_carry_on(Guest *guest);

// Deal with `message` (hello.c and play.c).
void guest_hello(Guest *guest);
void guest_command(Guest *guest);
void guest_query(Guest *guest);
