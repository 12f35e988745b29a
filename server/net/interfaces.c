#include "server/net/interfaces.h"

#include "server/net/address.h"

#include <fnmatch.h>
#include <string.h>

// The least likely first.
typedef enum { KIND_VIRTUAL, KIND_OTHER, KIND_WIRED, KIND_WIRELESS } Kind;

// Going by Linux's usual names. The default route would not do: a hotspot lacks it, and a VPN takes it.
static Kind kind_of(const char *name) {
    static const char *const PATTERNS[] = {
        [KIND_VIRTUAL] = "@(br-|cni|docker|lx|podman|tailscale|tap|tun|vbox|veth|virbr|vmnet|wg|zt)*",
        [KIND_WIRED] = "@(en|eth)*",
        [KIND_WIRELESS] = "wl*",
    };
    for (int kind = 0; kind < COUNT_OF(PATTERNS); kind++) {
        if (PATTERNS[kind] != NULL && fnmatch(PATTERNS[kind], name, FNM_EXTMATCH) == 0) {
            return (Kind)kind;
        }
    }
    return KIND_OTHER;
}

static bool is_in(Address address, const char *text) {
    AddressRange range;
    return address_range_read(text, &range) && address_is_in(address, range);
}

static bool listens_at(const struct sockaddr_storage *bound, const struct sockaddr_storage *address) {
    Address wanted = address_of_socket(bound);
    Address own = address_of_socket(address);
    return bound->ss_family == address->ss_family &&
           (is_in(wanted, "0.0.0.0") || is_in(wanted, "::") || IN6_ARE_ADDR_EQUAL(&wanted, &own));
}

int interface_rank(const uv_interface_address_t *interface, const struct sockaddr_storage *bound,
                   struct sockaddr_storage *address) {
    *address = (struct sockaddr_storage){0};
    memcpy(address, &interface->address, sizeof interface->address);
    // Both families keep the port in the same place.
    ((struct sockaddr_in *)address)->sin_port = ((const struct sockaddr_in *)bound)->sin_port;
    Address own = address_of_socket(address);
    if (interface->is_internal || !listens_at(bound, address) || is_in(own, "fe80::/10")) {
        return 0;
    }
    // A machine gives itself one of these when no network has given it an address.
    bool self_assigned = is_in(own, "169.254.0.0/16");
    Kind kind = self_assigned ? KIND_VIRTUAL : kind_of(interface->name);
    return 1 + 2 * (int)kind + (address->ss_family == AF_INET);
}
