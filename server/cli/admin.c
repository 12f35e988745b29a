#include "server/cli/admin.h"

#include "clients/terminal/console.h"
#include "common/log.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rooms/admin.h"
#include "server/rooms/secret.h"
#include "server/rooms/task.h"

#include <stdlib.h>

// A server that is starting or stopping has the folder, but is not listening.
enum { TRIES = 50, PAUSE_MS = 100 };

static json_t *describe(const char *report, const Refusal *refusal) {
    return refusal ? json_pack("{ss}", "message", refusal->message) : json_pack("{ss}", "report", report);
}

static void answer_request(void *request, const char *report, const Refusal *refusal) {
    json_t *answer = describe(report, refusal);
    char *text = wire_dump(answer);
    admin_socket_answer(request, text);
    free(text);
    json_decref(answer);
}

static void carry_out(Rooms *rooms, const json_t *question, AdminDone *done, void *context) {
    GameId game = game_id_from(lookup_text(question, "id"));
    if (lookup_is(question, "ask", "reissue")) {
        rooms_reissue(rooms, game, lookup_text(question, "role"), done, context);
    } else if (lookup_is(question, "ask", "delete")) {
        rooms_delete(rooms, game, 0, done, context);
    } else if (lookup_is(question, "ask", "recover")) {
        rooms_recover_member(rooms, lookup_text(question, "id"), done, context);
    } else if (lookup_is(question, "ask", "delete-member")) {
        rooms_delete_member(rooms, lookup_text(question, "id"), done, context);
    } else if (lookup_is(question, "ask", "unlist")) {
        rooms_unlist(rooms, game, done, context);
    } else {
        done(context, NULL, &(Refusal){"unknown_query", "The running server does not know that command."});
    }
}

static void log_request(const json_t *question) {
    static const struct {
        const char *ask;
        const char *words;
    } DEEDS[] = {{"reissue", "reissue a link in game"},
                 {"delete", "delete game"},
                 {"unlist", "take off the club's page"},
                 {"recover", "make a recovery link for member"},
                 {"delete-member", "delete member"}};
    for (int i = 0; i < COUNT_OF(DEEDS); i++) {
        if (lookup_is(question, "ask", DEEDS[i].ask)) {
            log_line("The host asked to %s %s.", DEEDS[i].words, lookup_text(question, "id"));
        }
    }
}

static void on_request(void *rooms, AdminRequest *request, const char *text) {
    json_t *question = json_loads(text, 0, NULL);
    log_request(question);
    carry_out(rooms, question, answer_request, request);
    json_decref(question);
}

AdminSocket *admin_open(uv_loop_t *loop, Rooms *rooms, const char *folder) {
    Refusal refusal = {0};
    AdminSocket *admin = admin_socket_open(loop, folder, FOLDER_SOCKET, on_request, rooms, &refusal);
    if (admin == NULL) {
        console_warn("%s To reissue a link or delete a game, stop the server first.", refusal.message);
    }
    return admin;
}

// NULL if no server is listening.
static json_t *ask_server(const char *folder, const json_t *question) {
    char *text = wire_dump(question);
    char *reply = admin_socket_ask(folder, FOLDER_SOCKET, text);
    json_t *answer = reply ? json_loads(reply, 0, NULL) : NULL;
    if (reply != NULL && answer == NULL) {
        answer = json_pack("{ss}", "message", "The server stopped before it answered. Try again.");
    }
    free(reply);
    free(text);
    return answer;
}

static void keep_answer(void *answer, const char *report, const Refusal *refusal) {
    *(json_t **)answer = describe(report, refusal);
}

// NULL if a server has the folder. Nothing listens to the rooms, so nothing else is done.
static json_t *do_alone(const char *folder, const json_t *question) {
    Refusal refusal = {0};
    Store *store = store_open(folder, &refusal);
    if (store == NULL) {
        return text_equal(refusal.code, "folder_in_use") ? NULL : describe(NULL, &refusal);
    }
    json_t *answer = NULL;
    uv_loop_t *loop = uv_default_loop();
    Rooms *rooms = rooms_open(loop, store, (Phrase){""});
    tasks_stop(rooms);
    carry_out(rooms, question, keep_answer, (void *)&answer);
    uv_run(loop, UV_RUN_DEFAULT);
    rooms_close(rooms);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
    store_close(store);
    return answer;
}

static json_t *seek_answer(const char *folder, const json_t *question) {
    for (int i = 0; i < TRIES; i++) {
        json_t *answer = do_alone(folder, question);
        answer = answer ? answer : ask_server(folder, question);
        if (answer != NULL) {
            return answer;
        }
        uv_sleep(PAUSE_MS);
    }
    return json_pack("{ss}", "message",
                     "A server is using the data folder, but cannot be reached. Stop it and try again.");
}

char *admin_ask(const char *folder, const json_t *question, Refusal *refusal) {
    json_t *answer = seek_answer(folder, question);
    char *report = json_object_get(answer, "report") ? text_copy(lookup_text(answer, "report")) : NULL;
    if (report == NULL) {
        refuse(refusal, "not_done", "%s", lookup_text(answer, "message"));
    }
    json_decref(answer);
    return report;
}
