// The routes for the scenarios and periods that a member keeps. They are drafts, so need not be playable.
#include "server/http/handlers.h"

#include "server/http/member_call.h"
#include "server/http/work_queue.h"
#include "server/store/member_files.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_ID_MAX = 32 };

static const double SAFE_INTEGER_MAX = 9007199254740991.0;

typedef struct {
    Call call;
    MemberFile file;
    char *text;
} FileCall;

static void read_list(Store *store, void *context) {
    call_reply_text(context, JSON_TYPE, store_list_member_files(store, ((Call *)context)->member.number));
}

static void list_files(void *call) {
    member_read(call, read_list, NULL);
}

const Handler LIST_MEMBER_FILES = {.start = list_files};

static void read_file(Store *store, void *context) {
    Call *call = context;
    Microseconds before = effort_so_far();
    char *text = store_member_file(store, call->member.number, call->part.text);
    if (text == NULL) {
        call_refuse_not_found(call);
    }
    call_reply_text(call, JSON_TYPE, text);
    call->request->work += effort_so_far() - before;
}

static void get_file(void *call) {
    member_read(call, read_file, NULL);
}

const Handler GET_MEMBER_FILE = {.start = get_file};

static int64_t read_large(Field field) {
    return (int64_t)field_number(field, 0, SAFE_INTEGER_MAX);
}

static void read_upload(void *context) {
    FileCall *call = context;
    json_t *body = call_scenario_body(context);
    Field root = field_root(body, &call->call.task.refusal);
    Field file = field_at(root, "file");
    field_expect(field_at(file, "title"), json_is_string(field_at(file, "title").json), "a text");
    field_text(field_at(file, "ruleset"), ROLE_SIZE);
    call->text = refused(root.refusal) ? NULL : json_dumps(file.json, JSON_COMPACT);
    call->file = (MemberFile){.id = call->call.part.text, .text = call->text};
    call->file.changed = read_large(field_at(root, "changed"));
    call->file.base = field_present(field_at(root, "base")) ? read_large(field_at(root, "base")) : 0;
    json_decref(body);
}

static void write_file(Store *store, void *context) {
    FileCall *call = context;
    int64_t version =
        store_save_member_file(store, &call->call.member, &call->file, &call->call.task.refusal);
    call_reply_json(context, json_pack("{ss sI sI}", "id", call->file.id, "version", (json_int_t)version,
                                       "changed", (json_int_t)call->file.changed));
}

static void save(void *call) {
    member_write_file(call, write_file);
}

static void read_on_pool(void *call) {
    call_work(call, QUEUE_QUICK, read_upload, save);
}

// The member is found first, so that a stranger's megabytes are never parsed.
static void save_file(void *context) {
    Call *call = context;
    size_t length = strspn(call->part.text, "0123456789abcdef");
    if (call->part.text[length] != '\0' || length > FILE_ID_MAX) {
        refuse(&call->task.refusal, "bad_field",
               "A file's id is up to %d hexadecimal digits, in small letters.", FILE_ID_MAX);
    }
    member_read(call, NULL, read_on_pool);
}

static void cleanup(void *context) {
    free(((FileCall *)context)->text);
}

const Handler SAVE_MEMBER_FILE = {.start = save_file, .size = sizeof(FileCall), .cleanup = cleanup};

static void write_deletion(Store *store, void *context) {
    FileCall *call = context;
    store_delete_member_file(store, call->call.member.number, call->call.part.text, call->file.base);
    call_reply_json(context, json_object());
}

static void delete_file(void *context) {
    FileCall *call = context;
    json_t *body = call_body(context);
    call->file.base = read_large(field_at(field_root(body, &call->call.task.refusal), "base"));
    json_decref(body);
    member_write(context, write_deletion, NULL);
}

const Handler DELETE_MEMBER_FILE = {.start = delete_file, .size = sizeof(FileCall)};
