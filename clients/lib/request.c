#include "clients/lib/request.h"

#include "clients/lib/problem.h"
#include "clients/lib/received.h"
#include "protocol/wire.h"

#include <curl/curl.h>
#include <openssl/x509.h>
#include <stdlib.h>
#include <string.h>

enum { REPLY_SECONDS = 30, STATUS_OK = 200, STATUS_REDIRECT = 300, STATUS_BAD_GATEWAY = 502 };

typedef struct {
    CURL *curl;
    const Link *server;
    Received received;
    Refusal fault;
} Request;

static size_t gather(char *bytes, size_t size, size_t count, void *context) {
    Request *request = context;
    return received_add(&request->received, bytes, size * count, request->server, &request->fault) ? count
                                                                                                   : 0;
}

// The same authorities as OpenSSL gives the WebSocket. libcurl does not read these variables itself.
static void set_authorities(CURL *curl) {
    if (getenv("SSL_CERT_FILE") != NULL) {
        curl_easy_setopt(curl, CURLOPT_CAINFO, getenv("SSL_CERT_FILE"));
    }
    if (getenv("SSL_CERT_DIR") != NULL) {
        curl_easy_setopt(curl, CURLOPT_CAPATH, getenv("SSL_CERT_DIR"));
    }
}

// With no body, it is a GET.
static CURLcode perform(Request *request, const char *path, const char *body, size_t size) {
    CURL *curl = request->curl;
    const Link *server = request->server;
    char url[sizeof(Link) + sizeof(Phrase)];
    text_format(url, sizeof url, "%s://%s%s", server->secure ? "https" : "http", server->authority, path);
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
    headers = curl_slist_append(headers, "Expect:"); // or a large body would wait to be asked for
    if (server->token[0] != '\0') {
        headers = curl_slist_append(headers, phrase("Authorization: Bearer %s", server->token).text);
    }
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROXY, ""); // the WebSocket uses none
    curl_easy_setopt(curl, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)REPLY_SECONDS);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    if (body != NULL) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)size);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);
    }
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, gather);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, request);
    set_authorities(curl);
    CURLcode result = curl_easy_perform(curl);
    curl_slist_free_all(headers);
    return result;
}

static long number_of(const Request *request, CURLINFO what) {
    long number = 0;
    curl_easy_getinfo(request->curl, what, &number);
    return number;
}

static void explain_failure(Request *request, CURLcode result) {
    if (result == CURLE_PEER_FAILED_VERIFICATION) {
        // libcurl checks the host's name itself, and so OpenSSL has no verdict on that.
        long verdict = number_of(request, CURLINFO_SSL_VERIFYRESULT);
        problem_untrusted(request->server,
                          verdict > X509_V_ERR_UNSPECIFIED ? verdict : X509_V_ERR_HOSTNAME_MISMATCH,
                          &request->fault);
    } else {
        problem_disconnected(request->server, number_of(request, CURLINFO_REQUEST_SIZE) > 0,
                             curl_easy_strerror(result), &request->fault);
    }
}

static void explain_reply(Request *request, long status, const json_t *reply) {
    if (json_is_string(json_object_get(reply, "message"))) {
        problem_report(reply, &request->fault);
    } else {
        // A proxy answers like this while the server behind it restarts.
        refuse(&request->fault, status >= STATUS_BAD_GATEWAY ? "cut_off" : "bad_reply",
               "%s answered with status %ld, and not as Kohu does.", request->server->authority, status);
    }
}

static json_t *exchange(const Link *server, const char *path, const char *body, size_t size,
                        Refusal *refusal) {
    Request request = {.curl = curl_easy_init(), .server = server};
    CURLcode result = perform(&request, path, body, size);
    long status = number_of(&request, CURLINFO_RESPONSE_CODE);
    json_t *reply = received_take(&request.received);
    if (result != CURLE_OK && status < STATUS_REDIRECT) {
        explain_failure(&request, result);
    } else if (reply == NULL || status < STATUS_OK || status >= STATUS_REDIRECT) {
        explain_reply(&request, status, reply);
    }
    curl_easy_cleanup(request.curl);
    if (refused(&request.fault)) {
        refuse(refusal, request.fault.code, "%s", request.fault.message);
        json_decref(reply);
        return NULL;
    }
    return reply;
}

json_t *request_get(const Link *server, const char *path, Refusal *refusal) {
    return exchange(server, path, NULL, 0, refusal);
}

json_t *request_post_bytes(const Link *server, const char *path, const char *body, size_t size,
                           Refusal *refusal) {
    return exchange(server, path, size > 0 ? body : "", size, refusal);
}

json_t *request_post(const Link *server, const char *path, const json_t *body, Refusal *refusal) {
    char *text = wire_dump(body);
    json_t *reply = request_post_bytes(server, path, text, strlen(text), refusal);
    free(text);
    return reply;
}
