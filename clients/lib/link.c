#include "clients/lib/link.h"

#include "common/argument.h"
#include "common/text.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define WORD_LETTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_."
#define IPV6_LETTERS DIGITS "abcdefABCDEF:."

enum { HTTP_PORT = 80, HTTPS_PORT = 443 };

// Each of these moves `rest` past what it has read.

static bool skip(const char **rest, const char *expected) {
    bool found = strncasecmp(*rest, expected, strlen(expected)) == 0;
    *rest += found ? strlen(expected) : 0;
    return found;
}

static bool read_run(const char **rest, const char *letters, char *out, size_t size) {
    size_t length = strspn(*rest, letters);
    text_format(out, size, "%.*s", (int)length, *rest);
    *rest += length;
    return length > 0 && length < size;
}

static bool read_word(const char **rest, char out[LINK_WORD_SIZE]) {
    return read_run(rest, WORD_LETTERS, out, LINK_WORD_SIZE);
}

static bool read_host(const char **rest, Link *link) {
    if (skip(rest, "[")) {
        return read_run(rest, IPV6_LETTERS, link->host, sizeof link->host) && skip(rest, "]");
    }
    return read_run(rest, WORD_LETTERS, link->host, sizeof link->host);
}

static bool read_port(const char **rest, Link *link) {
    link->port = link->secure ? HTTPS_PORT : HTTP_PORT;
    if (!skip(rest, ":")) {
        return true;
    }
    char digits[sizeof "65535"];
    Refusal fault = {0};
    bool read = read_run(rest, DIGITS, digits, sizeof digits);
    link->port = argument_int("port", digits, 1, UINT16_MAX, &fault);
    return read && !refused(&fault);
}

static bool read_server(const char **rest, Link *link) {
    *link = (Link){.secure = skip(rest, "https://") || skip(rest, "wss://")};
    if (!link->secure && !skip(rest, "http://")) {
        skip(rest, "ws://");
    }
    const char *authority = *rest;
    bool read = read_host(rest, link) && read_port(rest, link);
    text_format(link->authority, sizeof link->authority, "%.*s", (int)(*rest - authority), authority);
    return read;
}

static bool read_secret(const char **rest, Link *link) {
    if (skip(rest, "#invite=")) {
        return read_word(rest, link->invite);
    }
    return skip(rest, "#seat=") && read_word(rest, link->token);
}

bool link_read_server(Link *link, const char *text, Refusal *refusal) {
    if (read_server(&text, link) && (text_equal(text, "") || text_equal(text, "/"))) {
        return true;
    }
    return refuse(refusal, "bad_link", "A server's address looks like http://127.0.0.1:8080.");
}

static bool read_game(const char **rest, Link *link) {
    bool read = read_server(rest, link) && skip(rest, "/g/") && read_word(rest, link->game);
    skip(rest, "/");
    return read;
}

bool link_read_seat(Link *link, const char *text, Refusal *refusal) {
    if (read_game(&text, link) && read_secret(&text, link) && text_equal(text, "")) {
        return true;
    }
    return refuse(refusal, "bad_link",
                  "That is neither an invitation (http://HOST/g/ID#invite=CODE) nor a seat link "
                  "(http://HOST/g/ID#seat=TOKEN). Put the whole link in quotes.");
}

bool link_read_game(Link *link, const char *text, Refusal *refusal) {
    if (read_game(&text, link) && (text_equal(text, "") || read_secret(&text, link)) &&
        text_equal(text, "")) {
        return true;
    }
    return refuse(refusal, "bad_link",
                  "That is not an invitation (http://HOST/g/ID#invite=CODE), a seat link "
                  "(http://HOST/g/ID#seat=TOKEN) or a spectator's link (http://HOST/g/ID). "
                  "Put the whole link in quotes.");
}

bool link_read_personal(Link *link, const char *text, Refusal *refusal) {
    if (read_server(&text, link) && skip(&text, "/me#link=") && read_word(&text, link->invite) &&
        text_equal(text, "")) {
        return true;
    }
    return refuse(refusal, "bad_link",
                  "That is not a personal link (http://HOST/me#link=CODE). Put the whole link in quotes.");
}

char *link_write(const Link *link) {
    char text[sizeof *link];
    text_format(text, sizeof text, "%s://%s/g/%s%s%s", link->secure ? "https" : "http", link->authority,
                link->game, link->token[0] != '\0' ? "#seat=" : "", link->token);
    return text_copy(text);
}

bool link_set_token(Link *link, const char *token) {
    return read_word(&token, link->token) && text_equal(token, "");
}

bool link_set_game(Link *link, const char *game) {
    return read_word(&game, link->game) && text_equal(game, "");
}
