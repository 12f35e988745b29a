// Which addresses the server may post to. They are compared part by part, as libcurl will read them.
//
// Only a plain address is accepted: http or https, with no user, password or fragment, and nothing in its
// path that the server at the other end might read as a way out of a prefix.
#pragma once

#include "common/base.h"

enum {
    URL_MAX = 1000, // bytes
    URL_PREFIXES_MAX = 32,
};

typedef struct {
    const char *prefixes[URL_PREFIXES_MAX];
    int count;
} UrlPrefixes;

bool url_is_plain(const char *url);

// Whether it is a plain address with no query.
bool url_is_prefix(const char *prefix);

// Whether it is a plain address with the prefix's scheme, host and port, and a path that starts with the
// prefix's segments: /hooks covers /hooks/1, but not /hooks2.
bool url_is_under(const char *url, const char *prefix);
bool url_is_under_any(const char *url, const UrlPrefixes *allowed);

// Whether it is a plain https address, on the usual port, of a host below the domain.
bool url_is_in_domain(const char *url, const char *domain);
