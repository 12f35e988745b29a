#include "server/net/webhook_client.h"

#include <curl/curl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TIMEOUT_SECONDS = 15 };

typedef struct {
    const WebhookRequest *request;
    const atomic_bool *cancelled;
    WebhookDone *done;
    void *context;
    uv_thread_t thread;
    bool started;
    uv_async_t async; // tells the loop that the thread has finished
    WebhookResponse response;
} Post;

static size_t keep_start(const char *bytes, size_t size, size_t count, void *context) {
    Phrase *body = context;
    size_t kept = strlen(body->text);
    text_format(body->text + kept, sizeof body->text - kept, "%.*s", (int)(size * count), bytes);
    return size * count;
}

static int is_cancelled(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                        curl_off_t sent) {
    (void)to_get;
    (void)got;
    (void)to_send;
    (void)sent;
    const Post *post = context;
    return atomic_load(post->cancelled);
}

static struct curl_slist *list_headers(const WebhookRequest *request) {
    struct curl_slist *list = NULL;
    for (int i = 0; i < WEBHOOK_HEADERS_MAX && request->headers[i].text[0] != '\0'; i++) {
        list = curl_slist_append(list, request->headers[i].text);
    }
    return list;
}

// False if libcurl will not keep to one of the limits.
static bool restrict_target(CURL *curl) {
    return curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https") == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 0L) == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_PROXY, "") == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)TIMEOUT_SECONDS) == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L) == CURLE_OK;
}

static CURLcode perform(CURL *curl, Post *post) {
    struct curl_slist *headers = list_headers(post->request);
    curl_easy_setopt(curl, CURLOPT_URL, post->request->url);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Kohu/" KOHU_VERSION);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, post->request->body);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_start);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &post->response.body);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_cancelled);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, post);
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
static void describe_outcome(CURL *curl, CURLcode result, WebhookResponse *response) {
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    response->status = (int)status;
    response->retry_after_s = retry_after;
    response->reset_after_s = seconds_in_header(curl, "X-RateLimit-Reset-After");
    response->outcome = status != 0 ? phrase("status %ld", status) : phrase("%s", curl_easy_strerror(result));
}

static void start_libcurl(void) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

static void run_thread(void *context) {
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, start_libcurl);
    Post *post = context;
    CURL *curl = curl_easy_init();
    if (curl != NULL && restrict_target(curl)) {
        describe_outcome(curl, perform(curl, post), &post->response);
    }
    curl_easy_cleanup(curl);
    uv_async_send(&post->async);
}

static void report(uv_handle_t *async) {
    Post *post = async->data;
    post->done(post->context, &post->response);
    free(post);
}

static void on_finished(uv_async_t *async) {
    Post *post = async->data;
    if (post->started) {
        uv_thread_join(&post->thread);
    }
    uv_close((uv_handle_t *)async, report);
}

void webhook_post(uv_loop_t *loop, const WebhookRequest *request, const atomic_bool *cancelled,
                  WebhookDone *done, void *context) {
    Post *post = memory_zeroed(1, sizeof *post);
    *post = (Post){.request = request, .cancelled = cancelled, .done = done, .context = context};
    post->response.outcome = phrase("it could not be started");
    post->async.data = post;
    uv_async_init(loop, &post->async, on_finished);
    post->started = uv_thread_create(&post->thread, run_thread, post) == 0;
    if (!post->started) {
        uv_async_send(&post->async);
    }
}
