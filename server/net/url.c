#include "server/net/url.h"

#include "common/text.h"

#include <curl/curl.h>
#include <string.h>
#include <strings.h>

#define UNRESERVED "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~"

// All NULL unless the address is plain.
typedef struct {
    char *scheme;
    char *host;
    char *port;
    char *path;
} Parts;

// With no % before the query, each part has one spelling. With no @ there is no user.
static bool is_plainly_spelt(const char *url) {
    const char *query = url + strspn(url, UNRESERVED ":/[]");
    bool ends_well =
        query[0] == '\0' || (query[0] == '?' && query[strspn(query, UNRESERVED "?=&%+,:/")] == '\0');
    bool on_the_web = strncasecmp(url, "http://", strlen("http://")) == 0 ||
                      strncasecmp(url, "https://", strlen("https://")) == 0;
    return ends_well && on_the_web && strlen(url) <= URL_MAX;
}

static void parts_free(Parts *parts) {
    curl_free(parts->scheme);
    curl_free(parts->host);
    curl_free(parts->port);
    curl_free(parts->path);
    *parts = (Parts){0};
}

static Parts parts_of(const char *url) {
    Parts parts = {0};
    CURLU *parsed = curl_url();
    bool whole = is_plainly_spelt(url) &&
                 curl_url_set(parsed, CURLUPART_URL, url, CURLU_PATH_AS_IS) == CURLUE_OK &&
                 curl_url_get(parsed, CURLUPART_SCHEME, &parts.scheme, 0) == CURLUE_OK &&
                 curl_url_get(parsed, CURLUPART_HOST, &parts.host, 0) == CURLUE_OK &&
                 curl_url_get(parsed, CURLUPART_PORT, &parts.port, CURLU_DEFAULT_PORT) == CURLUE_OK &&
                 curl_url_get(parsed, CURLUPART_PATH, &parts.path, 0) == CURLUE_OK;
    curl_url_cleanup(parsed);
    if (!whole || strstr(parts.path, "/.") != NULL) {
        parts_free(&parts);
    }
    return parts;
}

bool url_is_plain(const char *url) {
    Parts parts = parts_of(url);
    bool plain = parts.path != NULL;
    parts_free(&parts);
    return plain;
}

bool url_is_prefix(const char *prefix) {
    return url_is_plain(prefix) && strchr(prefix, '?') == NULL;
}

static bool path_is_under(const char *path, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(path, prefix, length) == 0 &&
           (prefix[length - 1] == '/' || path[length] == '/' || path[length] == '\0');
}

bool url_is_under(const char *url, const char *prefix) {
    Parts wanted = parts_of(url);
    Parts allowed = parts_of(prefix);
    bool under = wanted.path != NULL && allowed.path != NULL && text_equal(wanted.scheme, allowed.scheme) &&
                 strcasecmp(wanted.host, allowed.host) == 0 && text_equal(wanted.port, allowed.port) &&
                 path_is_under(wanted.path, allowed.path);
    parts_free(&wanted);
    parts_free(&allowed);
    return under;
}

bool url_is_under_any(const char *url, const UrlPrefixes *allowed) {
    for (int i = 0; i < allowed->count; i++) {
        if (url_is_under(url, allowed->prefixes[i])) {
            return true;
        }
    }
    return false;
}

bool url_is_in_domain(const char *url, const char *domain) {
    Parts parts = parts_of(url);
    size_t length = parts.host != NULL ? strlen(parts.host) : 0;
    size_t ending = strlen(domain) + 1;
    bool within = length > ending &&
                  strcasecmp(parts.host + length - ending, phrase(".%s", domain).text) == 0 &&
                  text_equal(parts.scheme, "https") && text_equal(parts.port, "443");
    parts_free(&parts);
    return within;
}
