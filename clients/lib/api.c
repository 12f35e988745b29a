#include "clients/lib/api.h"

#include "clients/lib/problem.h"
#include "clients/lib/request.h"
#include "clients/lib/retry.h"
#include "clients/lib/secret.h"
#include "common/text.h"
#include "protocol/lookup.h"

json_t *api_create_game(const Link *server, const json_t *new_game, Refusal *refusal) {
    return request_post(server, "/api/v1/games", new_game, refusal);
}

json_t *api_list_scenarios(const Link *server, Refusal *refusal) {
    return request_get(server, "/api/v1/scenarios", refusal);
}

json_t *api_check_file(const Link *server, const char *bytes, size_t size, Refusal *refusal) {
    return request_post_bytes(server, "/api/v1/editor/check", bytes, size, refusal);
}

static json_t *post_until_answered(const Link *link, const char *path, const json_t *body, Refusal *refusal) {
    Deadline deadline = deadline_in(FIRST_CONTACT_MS);
    for (int failures = 0;; failures++) {
        Refusal fault = {0};
        json_t *reply = request_post(link, path, body, &fault);
        if (reply != NULL) {
            return reply;
        }
        deadline = problem_is(&fault, "unreachable") ? deadline : NO_DEADLINE;
        if (!problem_is_passing(&fault) || deadline_passed(deadline)) {
            *refusal = fault;
            return NULL;
        }
        retry_pause(failures);
    }
}

// Takes the body.
static json_t *ask_for_token(Link *link, const char *path, json_t *body, Refusal *refusal) {
    json_t *reply = post_until_answered(link, path, body, refusal);
    json_decref(body);
    if (reply != NULL && !link_set_token(link, lookup_text(reply, "token"))) {
        refuse(refusal, "bad_reply", "%s gave no token.", link->authority);
        json_decref(reply);
        return NULL;
    }
    return reply;
}

json_t *api_claim(Link *link, const char *name, Refusal *refusal) {
    json_t *claim = json_pack("{ss ss ss}", "invite", link->invite, "name", name, "nonce", secret_make().hex);
    if (claim == NULL) {
        refuse(refusal, "bad_field", "The name must be UTF-8 text.");
        return NULL;
    }
    return ask_for_token(link, phrase("/api/v1/games/%s/claim", link->game).text, claim, refusal);
}

Phrase api_invited_role(const Link *link) {
    json_t *body = json_pack("{ss}", "invite", link->invite);
    json_t *invitation =
        request_post(link, phrase("/api/v1/games/%s/invitation", link->game).text, body, &(Refusal){0});
    Phrase role = phrase("%s", lookup_text(invitation, "role"));
    json_decref(body);
    json_decref(invitation);
    return role;
}

bool api_rematch(Link *link, Refusal *refusal) {
    json_t *body = json_pack("{ss}", "nonce", secret_make().hex);
    json_t *seat = request_post(link, phrase("/api/v1/games/%s/rematch", link->game).text, body, refusal);
    Link next = *link;
    if (link_set_game(&next, lookup_text(seat, "id")) && link_set_token(&next, lookup_text(seat, "token"))) {
        *link = next;
    } else {
        refuse(refusal, "bad_reply", "%s gave no seat at the rematch.", link->authority);
    }
    json_decref(body);
    json_decref(seat);
    return !refused(refusal);
}

json_t *api_sign_in(Link *link, const char *nonce, Refusal *refusal) {
    json_t *device = json_pack("{ss ss ss}", "link", link->invite, "nonce", nonce, "label", "A terminal");
    return ask_for_token(link, "/api/v1/me/devices", device, refusal);
}

json_t *api_list_seats(const Link *device, Refusal *refusal) {
    return request_get(device, "/api/v1/me/seats", refusal);
}
