#include "server/cli/announce.h"

#include "clients/terminal/console.h"
#include "clients/terminal/letters.h"
#include "server/cli/qr_code.h"
#include "server/net/interfaces.h"

#include <unistd.h>

// The address for a phone in the same room.
typedef struct {
    Phrase site;
    int rank; // 0 while the server listens only on this machine
} Choice;

static Phrase site_at(const NetSettings *settings, const struct sockaddr_storage *address) {
    return phrase("%s://%s", settings->certificate ? "https" : "http", net_address_text(address).text);
}

// A link takes its host from the address that the game was made at, so a player needs to know these.
static void list_outside_addresses(const NetSettings *settings, const struct sockaddr_storage *bound,
                                   Choice *choice) {
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    uv_interface_addresses(&interfaces, &count);
    for (int i = 0; i < count; i++) {
        struct sockaddr_storage address;
        int rank = interface_rank(&interfaces[i], bound, &address);
        Phrase site = site_at(settings, &address);
        if (rank > 0 && settings->public_url.text[0] == '\0') {
            console_say("To invite somebody on your network, open %s/", site.text);
        }
        if (rank > choice->rank) {
            *choice = (Choice){site, rank};
        }
    }
    uv_free_interface_addresses(interfaces, count);
}

static void show_code(const char *site) {
    bool terminal = isatty(STDOUT_FILENO);
    if (!terminal || letters_locale_is_utf8()) {
        console_say("On a phone, scan this to open %s/", site);
        qr_code_print(stdout, phrase("%s/", site).text, terminal);
    }
}

void announce(const Net *net, const ServeSettings *settings) {
    const char *public_url = settings->net.public_url.text;
    Choice choice = {0};
    for (int i = 0; i < settings->net.endpoint_count; i++) {
        struct sockaddr_storage address = net_address(net, i);
        console_say("Kohu is serving at %s/", site_at(&settings->net, &address).text);
        list_outside_addresses(&settings->net, &address, &choice);
    }
    if (public_url[0] != '\0') {
        console_say("Its links start with %s/", public_url);
    }
    if (choice.rank > 0) {
        show_code(public_url[0] != '\0' ? public_url : choice.site.text);
    }
    console_say("Games are kept in %s. Press Ctrl-C to stop.", settings->folder);
}
