// GET /club, and the further pages of its lists.
#include "server/http/club_page.h"

#include "common/argument.h"
#include "protocol/wire.h"
#include "server/http/handlers.h"
#include "server/http/member_call.h"
#include "server/store/club.h"

#include <string.h>

static bool is_shut_out(const Call *call) {
    return !call->request->authorised && call->http->settings.create_key != NULL;
}

bool club_admits(Call *call, Store *store) {
    if (is_shut_out(call)) {
        return refuse(&call->task.refusal, "members_only", "This club's page is for its members.");
    }
    return !call->request->authorised || call_find_member(call, store);
}

static void read_club(Store *store, void *context) {
    Call *call = context;
    json_t *club = json_pack("{ss}", "name", call->http->settings.club_name);
    if (!is_shut_out(call) && club_admits(call, store)) {
        for (ClubList list = 0; list < CLUB_LISTS; list++) {
            json_object_set_new(wire_object(club, "lists"), CLUB_LIST_WORDS[list],
                                store_club_page(store, list, 0, call->member.number));
        }
    }
    call_reply_json(call, club);
}

static void get_club(void *task) {
    task_read(task, read_club, NULL);
}

const Handler GET_CLUB = {.start = get_club};

// The path ends in /NAME/NEXT.
static ClubList list_in(const char *path) {
    ClubList list = 0;
    while (list < CLUB_LISTS && strstr(path, phrase("/lists/%s/", CLUB_LIST_WORDS[list]).text) == NULL) {
        list++;
    }
    return list;
}

static void read_list(Store *store, void *context) {
    Call *call = context;
    ClubList list = list_in(call->request->path.text);
    Refusal no_number = {0};
    int from = argument_int("", call->part.text, 0, INT32_MAX, &no_number);
    if (list == CLUB_LISTS || refused(&no_number)) {
        call_refuse_not_found(call);
    } else if (club_admits(call, store)) {
        call_reply_json(call, store_club_page(store, list, from, call->member.number));
    }
}

static void get_list(void *task) {
    task_read(task, read_list, NULL);
}

const Handler GET_CLUB_LIST = {.start = get_list};
