#include "server/net/webhook_client.h"

#include "protocol/wire.h"

#include <stdlib.h>
#include <time.h>

enum {
    SECONDS_A_MINUTE = 60,
    SECONDS_A_DAY = 24 * 60 * 60,
    DISCORD_SUPPRESS_EMBEDS = 4,
    NTFY_ALLOWANCE_SPENT = 42908,
};

static PostResponse post_json(const char *url, json_t *message, const atomic_bool *cancelled) {
    char *body = wire_dump(message);
    json_decref(message);
    PostResponse response = delivery_post(url, curl_slist_append(NULL, "Content-Type: application/json"),
                                          body, strlen(body), cancelled);
    free(body);
    return response;
}

// At the address that Discord gives people, Retry-After has been in milliseconds and in seconds. Its other
// header is always in seconds.
static Delivery send_to_discord(const char *url, const char *text, const atomic_bool *cancelled) {
    json_t *message = json_pack("{ss s{s[]} si}", "content", text, "allowed_mentions", "parse", "flags",
                                DISCORD_SUPPRESS_EMBEDS);
    PostResponse response = post_json(url, message, cancelled);
    if (response.reset_after_s > 0) {
        response.delivery.retry_after_s = response.reset_after_s;
    } else if (response.delivery.retry_after_s > SECONDS_A_MINUTE) {
        response.delivery.retry_after_s = SECONDS_A_MINUTE;
    }
    return response.delivery;
}

static Delivery send_to_slack(const char *url, const char *text, const atomic_bool *cancelled) {
    json_t *message = json_pack("{ss sb sb}", "text", text, "mrkdwn", false, "unfurl_links", false);
    return post_json(url, message, cancelled).delivery;
}

// ntfy takes so many messages a day from an address, counting from midnight UTC. Only its newer releases say
// how long that is. Otherwise the wait ends a minute past, in case the two clocks differ.
static Delivery heed_ntfy_allowance(PostResponse response) {
    json_t *error = json_loads(response.body.text, 0, NULL);
    if (json_integer_value(json_object_get(error, "code")) == NTFY_ALLOWANCE_SPENT) {
        response.delivery.cause = phrase("ntfy will take no more from this server today");
        if (response.delivery.retry_after_s == 0) {
            response.delivery.retry_after_s = SECONDS_A_DAY - (time(NULL) - SECONDS_A_MINUTE) % SECONDS_A_DAY;
        }
    }
    json_decref(error);
    return response.delivery;
}

Delivery webhook_send(const char *style, const char *url, const char *text, const char *link,
                      const atomic_bool *cancelled) {
    if (text_equal(style, "discord")) {
        return send_to_discord(url, text, cancelled);
    }
    if (text_equal(style, "slack")) {
        return send_to_slack(url, text, cancelled);
    }
    struct curl_slist *headers = NULL;
    delivery_add_header(&headers, "Content-Type: text/plain; charset=utf-8");
    delivery_add_header(&headers, "Title: Kohu");
    if (link != NULL) {
        delivery_add_header(&headers, "Click: %s", link);
    }
    return heed_ntfy_allowance(delivery_post(url, headers, text, strlen(text), cancelled));
}
