#include "server/net/headers.h"

#include "server/net/cookie.h"
#include "server/net/proxy.h"
#include "server/net/rate_limit.h"
#include "server/net/site.h"

#include <ctype.h>
#include <string.h>

enum { COOKIES_SIZE = 4096 };

static const struct {
    enum lws_token_indexes token;
    const char *name;
} METHODS[] = {
    {WSI_TOKEN_GET_URI, "GET"},         {WSI_TOKEN_HEAD_URI, "GET"},    {WSI_TOKEN_POST_URI, "POST"},
    {WSI_TOKEN_PUT_URI, "PUT"},         {WSI_TOKEN_PATCH_URI, "PATCH"}, {WSI_TOKEN_DELETE_URI, "DELETE"},
    {WSI_TOKEN_OPTIONS_URI, "OPTIONS"},
};

Phrase header_text(const Connection *connection, enum lws_token_indexes header) {
    Phrase value;
    if (lws_hdr_copy(connection->wsi, value.text, sizeof value.text, header) <= 0) {
        value.text[0] = '\0';
    }
    return value;
}

bool header_present(const Connection *connection, enum lws_token_indexes header) {
    return lws_hdr_total_length(connection->wsi, header) > 0;
}

// With nothing else to go by, a page that came by https shows that a proxy has added TLS.
static const char *scheme_of(const Connection *connection, const char *origin) {
    Phrase forwarded = proxy_header(connection, "x-forwarded-proto:");
    if (forwarded.text[0] != '\0') {
        bool secure = strcasecmp(forwarded.text, "https") == 0 || strcasecmp(forwarded.text, "wss") == 0;
        return secure ? "https" : "http";
    }
    return connection->net->tls != NULL || strncmp(origin, "https:", strlen("https:")) == 0 ? "https"
                                                                                            : "http";
}

// A browser names the page that is asking, which must be one of ours.
static Problem read_site(const Connection *connection, Request *request) {
    Phrase origin = site_read(header_text(connection, WSI_TOKEN_ORIGIN).text);
    Phrase host = proxy_header(connection, "x-forwarded-host:");
    host = host.text[0] != '\0' ? host : header_text(connection, WSI_TOKEN_HOST);
    Phrase asked = site_spell(scheme_of(connection, origin.text), host.text);
    if (asked.text[0] == '\0') {
        return (Problem){400, "bad_host",
                         "The Host header must be a host name or address, and perhaps a port."};
    }
    const Phrase *public_url = &connection->net->settings.public_url;
    request->site = public_url->text[0] != '\0' ? *public_url : asked;
    bool ours = text_equal(origin.text, asked.text) || text_equal(origin.text, request->site.text);
    if (header_present(connection, WSI_TOKEN_ORIGIN) && !ours) {
        return (Problem){403, "bad_origin", "A page from another site may not use this server."};
    }
    return (Problem){0};
}

static void read_target(const Connection *connection, Request *request) {
    request->method = "";
    for (int i = 0; i < COUNT_OF(METHODS); i++) {
        if (header_present(connection, METHODS[i].token)) {
            request->method = METHODS[i].name;
            request->path = header_text(connection, METHODS[i].token);
        }
    }
    char *slash = strrchr(request->path.text, '/');
    if (slash != NULL && slash != request->path.text && slash[1] == '\0') { // as in /g/ID/
        *slash = '\0';
    }
}

static void read_bearer(const Connection *connection, Request *request) {
    Phrase value = header_text(connection, WSI_TOKEN_HTTP_AUTHORIZATION);
    size_t scheme = strlen("Bearer ");
    request->authorised = header_present(connection, WSI_TOKEN_HTTP_AUTHORIZATION);
    if (strncasecmp(value.text, "Bearer ", scheme) == 0) {
        request->bearer = phrase("%s", value.text + scheme + strspn(value.text + scheme, " "));
    }
}

// Other programs on the same host may have set many.
static void read_cookie(const Connection *connection, Request *request) {
    char cookies[COOKIES_SIZE];
    if (lws_hdr_copy(connection->wsi, cookies, sizeof cookies, WSI_TOKEN_HTTP_COOKIE) > 0) {
        request->cookie = cookie_read(request->site, cookies);
    }
}

// "gzip;q=0" names it only to forbid it.
static bool takes(const char *encodings, const char *name) {
    const char *named = strcasestr(encodings, name);
    if (named == NULL) {
        return false;
    }
    const char *weight = named + strcspn(named, "=,");
    return weight[0] != '=' || isdigit((unsigned char)weight[1 + strspn(weight + 1, "0.")]);
}

Problem headers_read(Connection *connection, Request *request) {
    if (connection->surplus) {
        return (Problem){503, "server_full",
                         "The server has as many connections as it can take. Try again soon."};
    }
    request->net = connection->net;
    request->client = proxy_client(connection);
    rate_add_connection(connection, request->client);
    request->usage = connection->usage;
    if (connection->one_too_many) {
        return (Problem){429, "too_many",
                         "Too many connections are open from your address. Close some, and try again."};
    }
    read_target(connection, request);
    read_bearer(connection, request);
    request->known_tags = header_text(connection, WSI_TOKEN_HTTP_IF_NONE_MATCH);
    Phrase encodings = header_text(connection, WSI_TOKEN_HTTP_ACCEPT_ENCODING);
    request->takes_gzip = takes(encodings.text, "gzip");
    request->takes_brotli = takes(encodings.text, "br");
    Problem problem = read_site(connection, request);
    read_cookie(connection, request);
    return problem;
}
