#include "server/net/courier.h"

#include <curl/curl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_SECONDS = 15 };

typedef struct {
    const Parcel *parcel;
    const atomic_bool *recalled;
    CourierDone *done;
    void *context;
    uv_thread_t thread;
    bool started;
    uv_async_t bell; // tells the loop that the thread has finished
    Delivery delivery;
} Courier;

static size_t keep_start(const char *bytes, size_t size, size_t count, void *context) {
    Phrase *body = context;
    size_t kept = strlen(body->text);
    text_format(body->text + kept, sizeof body->text - kept, "%.*s", (int)(size * count), bytes);
    return size * count;
}

static int is_recalled(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                       curl_off_t sent) {
    (void)to_get;
    (void)got;
    (void)to_send;
    (void)sent;
    const Courier *courier = context;
    return atomic_load(courier->recalled);
}

static struct curl_slist *list_headers(const Parcel *parcel) {
    struct curl_slist *list = NULL;
    for (int i = 0; i < PARCEL_HEADERS_MAX && parcel->headers[i].text[0] != '\0'; i++) {
        list = curl_slist_append(list, parcel->headers[i].text);
    }
    return list;
}

// False if libcurl will not keep to one of the limits.
static bool confine(CURL *curl) {
    return curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https") == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 0L) == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_PROXY, "") == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)PATIENCE_SECONDS) == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L) == CURLE_OK;
}

static CURLcode post(CURL *curl, Courier *courier) {
    struct curl_slist *headers = list_headers(courier->parcel);
    curl_easy_setopt(curl, CURLOPT_URL, courier->parcel->url);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Kohu/" KOHU_VERSION);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, courier->parcel->body);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_start);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &courier->delivery.body);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_recalled);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, courier);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    CURLcode result = curl_easy_perform(curl);
    curl_slist_free_all(headers);
    return result;
}

static int64_t seconds_in_header(CURL *curl, const char *name) {
    struct curl_header *header = NULL;
    double seconds = curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK
                         ? strtod(header->value, NULL)
                         : 0;
    return seconds > 0 && seconds < INT32_MAX ? (int64_t)ceil(seconds) : 0;
}

// A status counts even if the body after it never ended.
static void account_for(CURL *curl, CURLcode result, Delivery *delivery) {
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    delivery->status = (int)status;
    delivery->retry_after_s = retry_after;
    delivery->reset_after_s = seconds_in_header(curl, "X-RateLimit-Reset-After");
    delivery->account = status != 0 ? phrase("status %ld", status) : phrase("%s", curl_easy_strerror(result));
}

static void start_libcurl(void) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

static void ride(void *context) {
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, start_libcurl);
    Courier *courier = context;
    CURL *curl = curl_easy_init();
    if (curl != NULL && confine(curl)) {
        account_for(curl, post(curl, courier), &courier->delivery);
    }
    curl_easy_cleanup(curl);
    uv_async_send(&courier->bell);
}

static void report(uv_handle_t *bell) {
    Courier *courier = bell->data;
    courier->done(courier->context, &courier->delivery);
    free(courier);
}

static void come_home(uv_async_t *bell) {
    Courier *courier = bell->data;
    if (courier->started) {
        uv_thread_join(&courier->thread);
    }
    uv_close((uv_handle_t *)bell, report);
}

void courier_send(uv_loop_t *loop, const Parcel *parcel, const atomic_bool *recalled, CourierDone *done,
                  void *context) {
    Courier *courier = memory_zeroed(1, sizeof *courier);
    *courier = (Courier){.parcel = parcel, .recalled = recalled, .done = done, .context = context};
    courier->delivery.account = phrase("it could not be started");
    courier->bell.data = courier;
    uv_async_init(loop, &courier->bell, come_home);
    courier->started = uv_thread_create(&courier->thread, ride, courier) == 0;
    if (!courier->started) {
        uv_async_send(&courier->bell);
    }
}
