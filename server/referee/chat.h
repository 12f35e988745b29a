// What players say, point at and draw. Spectators do not overhear it, but an umpire does.
//
// Where the rules have messages take time, all that a player says in play is kept from his team-mates until
// then. Such a message is the referee's, not the truth's, so no take-back or rewind loses it.
#pragma once

#include "server/referee/draft.h"

enum {
    CHAT_MAX = 1000, // characters
    ARROW_POINTS_MAX = 32,
    IN_TRANSIT_MAX = 20, // messages from one seat
};

typedef enum { TO_ALL, TO_SIDE, TO_ALLIES } ChatAudience;

typedef struct {
    const char *text; // borrowed from the command; "" for a bare ping or arrow
    ChatAudience to;
    bool pings;
    Point at;
    int arrow_points; // or 0
    Point arrow[ARROW_POINTS_MAX];
} ChatMessage;

// Reads and checks a `say`.
void chat_read(const Game *game, Seat seat, Field command, ChatMessage *message);

void chat_send(Draft *draft, Seat seat, const ChatMessage *message);

// Delivers the messages that fall due in this step: all of them, once play is over.
void chat_deliver(Draft *draft);
