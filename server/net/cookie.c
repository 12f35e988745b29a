#include "server/net/cookie.h"

#include <string.h>

enum { LIFE_SECONDS = 400 * 24 * 60 * 60 }; // the longest that browsers allow

static bool is_secure(Phrase site) {
    return strncmp(site.text, "https:", strlen("https:")) == 0;
}

// The prefix stops a neighbouring site from planting a device of its own. It needs HTTPS and the path /.
static const char *name_at(Phrase site) {
    return is_secure(site) ? "__Host-kohu=" : "kohu=";
}

Phrase cookie_read(Phrase site, const char *header) {
    const char *name = name_at(site);
    for (const char *pair = header; *pair != '\0'; pair += strcspn(pair, ";")) {
        pair += strspn(pair, "; ");
        if (strncmp(pair, name, strlen(name)) == 0) {
            const char *value = pair + strlen(name);
            return phrase("%.*s", (int)strspn(value, "0123456789abcdef"), value);
        }
    }
    return (Phrase){""};
}

Phrase cookie_header(Phrase site, const char *value) {
    return phrase("Set-Cookie: %s%s; Max-Age=%d; HttpOnly; SameSite=Strict; %s\r\n", name_at(site), value,
                  value[0] != '\0' ? LIFE_SECONDS : 0,
                  is_secure(site) ? "Path=/; Secure" : "Path=" COOKIE_PATH);
}
