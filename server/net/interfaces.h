// Which of this machine's addresses to tell people in the same room.
#pragma once

#include <uv.h>

// How likely a phone is to reach a listener through that interface, at `address`. It is 0 if no browser on
// another machine can: the listener is not bound there, or the address is loopback or IPv6 link-local.
int interface_rank(const uv_interface_address_t *interface, const struct sockaddr_storage *bound,
                   struct sockaddr_storage *address);
