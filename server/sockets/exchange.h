// The task that deals with one of a session's messages. When it is over, its refusal or its reply is sent.
#pragma once

#include "server/rooms/commit.h"
#include "server/sockets/session.h"

typedef struct {
    Task task;
    Session *session;
    json_t *message;
    char id[COMMAND_ID_MAX + 1]; // that message's, or ""
    char *reply;                 // or NULL
    Game *copy;                  // for a query that is answered on the pool, or NULL
    bool fatal;                  // a refusal closes the session
    Microseconds work;           // to charge it, besides the task's time on the pool

    // What is read from the store for it.
    int revision; // that a rewind goes back to, or 0
    char *state;  // of that revision, or of a take-back; for a hello, the view
    Attempt attempt;
    int last_frame;
    Frames frames;
} Exchange;

// The first stage for each type of message.
Stage hello_begin, command_begin, query_begin, seen_begin;

// Drops the alerts that the player no longer needs, having seen the frames up to `seq`.
void seen_note(Session *session, int seq);

// And for sending the next page of the frames that a session missed.
Stage hello_catch_up;

// Reads the `state` of the `revision`. Only the umpire asks, who knows it all, and so is charged the time.
DbRun command_read_rewind;
