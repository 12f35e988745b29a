#include "server/net/mail_address.h"

#include <ctype.h>

#define ALPHANUMERIC "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum { NAME_BYTES_MAX = 64 };

// Where a run of words with a dot between each ends; NULL if one is empty or starts with a hyphen.
static const char *after_dotted_words(const char *text, const char *letters) {
    size_t length = strspn(text, letters);
    if (length == 0 || text[0] == '-') {
        return NULL;
    }
    return text[length] == '.' ? after_dotted_words(text + length + 1, letters) : text + length;
}

bool mail_address_is_plain(const char *address) {
    const char *at =
        strlen(address) <= MAIL_ADDRESS_MAX ? after_dotted_words(address, ALPHANUMERIC "+-_'=&") : NULL;
    if (at == NULL || *at != '@' || at - address > NAME_BYTES_MAX) {
        return false;
    }
    const char *end = after_dotted_words(at + 1, ALPHANUMERIC "-");
    const char *last_dot = strrchr(at, '.');
    return end != NULL && *end == '\0' && last_dot != NULL && isalpha((unsigned char)last_dot[1]);
}

Phrase mail_address_inbox(const char *address) {
    Phrase inbox = {""};
    char *out = inbox.text;
    const char *at = strchr(address, '@');
    const char *tag = address + strcspn(address, "+@");
    for (const char *in = address; *in != '\0'; in++) {
        if (in >= at || (in < tag && *in != '.')) {
            *out++ = (char)tolower((unsigned char)*in);
        }
    }
    return inbox;
}
