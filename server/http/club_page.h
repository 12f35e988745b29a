// Who may read the club's page: anybody, or on a server that has a key only members.
#pragma once

#include "server/http/call.h"

// False with a refusal. It sets the call's member, if the request has one.
bool club_admits(Call *call, Store *store);
