// What the host asks of a data folder, whether or not a server has it. A running server is asked through the
// folder's socket, since only one process may write to the database; otherwise the command does the work
// itself.
#pragma once

#include "server/net/admin_socket.h"
#include "server/rooms/room.h"

// The server's side. NULL with a warning if the socket cannot be made, which does not stop anybody's game.
AdminSocket *admin_open(uv_loop_t *loop, Rooms *rooms, const char *folder);

// The question's `ask` is "reissue", with a `game` and a `role`, or "delete", with a `game`. Gives the line
// to print, which the caller frees, or NULL with a refusal.
char *admin_ask(const char *folder, const json_t *question, Refusal *refusal);
