// The routes of the club's shared scenarios and periods.
#include "server/http/handlers.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/http/club_page.h"
#include "server/http/member_call.h"
#include "server/http/work_queue.h"
#include "server/rooms/secret.h"
#include "server/scenarios/loader.h"
#include "server/scenarios/scenario.h"
#include "server/store/club.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_MAX = 64 };

static void read_file(Store *store, void *context) {
    Call *call = context;
    char *text = club_admits(call, store) ? store_shared_file(store, call->game) : NULL;
    call_reply_text(call, JSON_TYPE, text);
    if (text == NULL) {
        refuse(&call->task.refusal, "not_found", "That file is no longer shared.");
    }
}

static void get_file(void *task) {
    task_read(task, read_file, NULL);
}

const Handler GET_SHARED_FILE = {.start = get_file};

static void reply_with_id(Store *store, void *context) {
    Call *call = context;
    ClubId id = store_shared_as(store, call->member.number, call->part.text);
    call_reply_json(call, json_pack("{ss*}", "id", id.text[0] != '\0' ? id.text : NULL));
}

static void get_sharing(void *call) {
    member_read(call, reply_with_id, NULL);
}

const Handler GET_SHARING = {.start = get_sharing};

static void erase_file(Store *store, void *context) {
    const Call *call = context;
    store_withdraw_file(store, call->member.number, call->part.text);
    reply_with_id(store, context);
}

static void withdraw_file(void *call) {
    member_write(call, erase_file, NULL);
}

const Handler WITHDRAW_FILE = {.start = withdraw_file};

typedef struct {
    Call call;
    ClubFile file;
} Sharing;

static char *card_of(const Loaded *loaded) {
    json_t *card = json_object();
    for (const char *const *key = WORDS("title", "summary", "ruleset"); *key != NULL; key++) {
        json_object_set(card, *key, json_object_get(loaded->source.json, *key));
    }
    wire_set_flag(card, "period", loaded->is_period);
    char *text = wire_dump(card);
    json_decref(card);
    return text;
}

// The credit is in the file, so that it stays with every copy and every game.
static void add_credit(json_t *file, const char *member) {
    const char *credits = lookup_text(file, "credits");
    json_t *line = json_sprintf("Shared at the club by %s.", member);
    json_t *longer = json_sprintf("%s%s%s", credits, credits[0] != '\0' ? " " : "", json_string_value(line));
    if (strstr(credits, json_string_value(line)) == NULL && json_string_length(longer) <= PARAGRAPH_MAX) {
        json_object_set(file, "credits", longer);
    }
    json_decref(longer);
    json_decref(line);
}

static void load_file(void *context) {
    Sharing *sharing = context;
    Call *call = context;
    Loaded loaded = loader_read_bytes(call->request->body, call->request->body_size, NULL);
    if (loaded_is_sound(&loaded, &call->task.refusal)) {
        if (loaded.underlay.bytes == NULL) {
            json_object_del(loaded.source.json, "underlay"); // a photograph that was only for tracing
        }
        add_credit(loaded.source.json, call->member.name);
        sharing->file.card = card_of(&loaded);
        sharing->file.text = wire_dump(loaded.source.json);
    }
    loaded_free(&loaded);
}

static void write_file(Store *store, void *context) {
    Sharing *sharing = context;
    Call *call = context;
    sharing->file.member = call->member.number;
    if (store_share_file(store, &sharing->file)) {
        reply_with_id(store, call);
    } else {
        refuse(&call->task.refusal, "full",
               "A member may share %d files, of %d MiB in all. Withdraw one to make room.", CLUB_FILES_MAX,
               CLUB_FILE_MIB_MAX);
    }
}

static void save_file(void *call) {
    member_write_file(call, write_file);
}

static void check_file(void *call) {
    call_work(call, QUEUE_QUICK, load_file, save_file);
}

static void share_file(void *context) {
    Sharing *sharing = context;
    const char *key = sharing->call.part.text;
    if (strlen(key) > KEY_MAX || key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-_")] != '\0') {
        refuse(&sharing->call.task.refusal, "bad_field",
               "A shared file's key is at most %d small letters, digits, hyphens and underscores.", KEY_MAX);
    }
    sharing->file = (ClubFile){.id = secret_game_id(), .key = key};
    member_read(context, NULL, check_file);
}

static void cleanup(void *context) {
    free(((Sharing *)context)->file.card);
    free(((Sharing *)context)->file.text);
}

const Handler SHARE_FILE = {.start = share_file, .size = sizeof(Sharing), .cleanup = cleanup};
