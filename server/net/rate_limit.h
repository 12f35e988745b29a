// Shares the server's time among its clients. One that has had its share is made to wait, and not refused.
//
// An address's WebSockets have equal parts of its share, and each has its own bucket, so a player is not held
// up by what a neighbour asks. Its requests have one bucket between them.
#pragma once

#include "server/net/connection.h"

Microseconds rate_now(const Net *net);

// False if the address is so far past its limits that a new connection is not worth an answer.
bool rate_has_room(Net *net, Address address);

// Counts the connection against its client's address, unless that has been done.
void rate_add_connection(Connection *connection, Address client);
void rate_remove_connection(Connection *connection);

// A new WebSocket waits behind its address's requests, or reconnecting would wipe its bucket.
void rate_begin_socket(Connection *connection);

// Counts memory against the address until the connection closes.
void rate_hold(Connection *connection, size_t bytes);

// For the work of one of the address's requests.
void rate_charge(const Net *net, Usage *usage, Microseconds work);

// Looks again, soon, at those who are waiting.
void rate_review(Net *net);
