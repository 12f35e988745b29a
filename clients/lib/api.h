// The HTTP requests of docs/reference/api.md. Each gives the reply, owned by the caller, or NULL with a
// refusal (see problem.h).
#pragma once

#include "clients/lib/link.h"
#include "common/text.h"

#include <jansson.h>

// Takes a NewGame and gives a CreatedGame (schemas/http.schema.json).
json_t *api_create_game(const Link *server, const json_t *new_game, Refusal *refusal);

// Gives the stock scenarios, as a Catalogue.
json_t *api_list_scenarios(const Link *server, Refusal *refusal);

// Sends a scenario file as it is, and gives a Checked.
json_t *api_check_file(const Link *server, const char *bytes, size_t size, Refusal *refusal);

// Exchanges the link's invitation for a token, which it puts in the link, and gives the Claimed.
// Only this call's nonce can fetch a lost reply again, so once the claim may have arrived it never gives up.
json_t *api_claim(Link *link, const char *name, Refusal *refusal);

// The role that the link's invitation is for, without using it; "" if the server does not say.
Phrase api_invited_role(const Link *link);

// Changes a seat link into the same player's in the rematch that has been agreed.
bool api_rematch(Link *link, Refusal *refusal);

// Exchanges a personal link's code for a device's token, which it puts in the link, and gives the Me
// (schemas/members.schema.json). The same nonce gets the same device.
json_t *api_sign_in(Link *link, const char *nonce, Refusal *refusal);

// Gives the MemberSeats of the device whose token the link has.
json_t *api_list_seats(const Link *device, Refusal *refusal);
