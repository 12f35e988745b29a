#include "server/net/delivery.h"

#include <math.h>
#include <stdlib.h>
#include <uv.h>

enum { TIMEOUT_SECONDS = 15, HEADER_SIZE = 2000 };

enum {
    SUCCESS = 200,
    REDIRECTION = 300,
    NOT_FOUND = 404,
    REQUEST_TIMEOUT = 408,
    GONE = 410,
    TOO_MANY_REQUESTS = 429,
    SERVER_ERROR = 500,
};

static int is_cancelled(void *cancelled, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                        curl_off_t sent) {
    (void)to_get;
    (void)got;
    (void)to_send;
    (void)sent;
    return atomic_load((const atomic_bool *)cancelled);
}

static void start_libcurl(void) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

CURL *delivery_open(const char *url, const char *protocols, const atomic_bool *cancelled) {
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, start_libcurl);
    CURL *curl = curl_easy_init();
    if (curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, protocols) != CURLE_OK ||
        curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 0L) != CURLE_OK ||
        curl_easy_setopt(curl, CURLOPT_PROXY, "") != CURLE_OK ||
        curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)TIMEOUT_SECONDS) != CURLE_OK ||
        curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L) != CURLE_OK) {
        curl_easy_cleanup(curl);
        return NULL;
    }
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_cancelled);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, cancelled);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    return curl;
}

void delivery_add_header(struct curl_slist **headers, const char *format, ...) {
    char header[HEADER_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(header, sizeof header, format, arguments);
    va_end(arguments);
    *headers = curl_slist_append(*headers, header);
}

static size_t keep_start(const char *bytes, size_t size, size_t count, void *context) {
    Phrase *body = context;
    size_t kept = strlen(body->text);
    text_format(body->text + kept, sizeof body->text - kept, "%.*s", (int)(size * count), bytes);
    return size * count;
}

static int64_t seconds_in_header(CURL *curl, const char *name) {
    struct curl_header *header = NULL;
    double seconds = curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK
                         ? strtod(header->value, NULL)
                         : 0;
    return seconds > 0 && seconds < INT32_MAX ? (int64_t)ceil(seconds) : 0;
}

static DeliveryOutcome outcome_of(long status) {
    if (status < SUCCESS || status == REQUEST_TIMEOUT || status == TOO_MANY_REQUESTS ||
        status >= SERVER_ERROR) {
        return DELIVERY_DEFERRED;
    }
    if (status == NOT_FOUND || status == GONE) {
        return DELIVERY_GONE;
    }
    return status < REDIRECTION ? DELIVERY_DONE : DELIVERY_REFUSED;
}

// A status counts even if the body after it never ended.
static Delivery describe(CURL *curl, CURLcode result) {
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    // That reads a date too, but a recent libcurl cuts any wait to six hours.
    int64_t in_seconds = seconds_in_header(curl, "Retry-After");
    retry_after = in_seconds > retry_after ? in_seconds : retry_after;
    return (Delivery){outcome_of(status), retry_after,
                      status != 0 ? phrase("status %ld", status) : phrase("%s", curl_easy_strerror(result))};
}

PostResponse delivery_post(const char *url, struct curl_slist *headers, const void *body, size_t size,
                           const atomic_bool *cancelled) {
    PostResponse response = {.delivery = DELIVERY_NOT_STARTED};
    CURL *curl = delivery_open(url, "http,https", cancelled);
    if (curl != NULL) {
        curl_easy_setopt(curl, CURLOPT_USERAGENT, "Kohu/" KOHU_VERSION);
        curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)size);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);
        curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_start);
        curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response.body);
        response.delivery = describe(curl, curl_easy_perform(curl));
        response.reset_after_s = seconds_in_header(curl, "X-RateLimit-Reset-After");
    }
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    return response;
}
