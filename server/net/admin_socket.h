// The way that a command reaches a running server: a socket file that only its owner can open.
// A connection carries one question and one answer, each a short text that ends when its sender stops.
#pragma once

#include "common/refusal.h"

#include <uv.h>

enum { ADMIN_TEXT_MAX = 2048 }; // bytes

typedef struct AdminSocket AdminSocket;
typedef struct AdminRequest AdminRequest;

// Must lead to one admin_socket_answer, now or later.
typedef void AdminHandler(void *context, AdminRequest *request, const char *question);

// Replaces whatever has that name in the folder, so hold the folder's lock. NULL with a refusal on a fault.
AdminSocket *admin_socket_open(uv_loop_t *loop, const char *folder, const char *name, AdminHandler *handler,
                               void *context, Refusal *refusal);

// Removes the file. Questions that have been handed over can still be answered. It takes NULL.
void admin_socket_close(AdminSocket *admin);

void admin_socket_answer(AdminRequest *request, const char *answer);

// Waits for the answer, which the caller frees. NULL if nobody is listening, and "" if no answer came.
char *admin_socket_ask(const char *folder, const char *name, const char *question);
