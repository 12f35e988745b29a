// The routes by which a device comes to a member or leaves, and those for the member as a whole.
#include "server/http/handlers.h"

#include "common/log.h"
#include "protocol/wire.h"
#include "server/http/claim.h"
#include "server/http/keys.h"
#include "server/http/member_call.h"
#include "server/net/cookie.h"
#include "server/rooms/revocation.h"
#include "server/store/channels.h"
#include "server/store/member_tables.h"

enum {
    LABEL_MAX = 60,
    BYTES_A_MICROSECOND = 100, // an export's price: its real time depends on unseen battles
};

typedef struct {
    Call call;
    char name[TEXT_ROOM(PLAYER_NAME_MAX)];
    char label[TEXT_ROOM(LABEL_MAX)];
    Phrase link;  // the secret in the one that was sent
    Phrase token; // the device's, where that is not the bearer
    Revocation revocation;
} MemberCall;

static void cleanup(void *context) {
    revocation_free(&((MemberCall *)context)->revocation);
}

#define HANDLER(first)                                                                                       \
    { .start = (first), .size = sizeof(MemberCall), .cleanup = cleanup }

static const char *token_of(const MemberCall *call) {
    return call->token.text[0] != '\0' ? call->token.text : call->call.request->bearer.text;
}

// Not the token's own hash, which is stored.
static Digest link_key(const MemberCall *call) {
    return secret_hash(phrase("The personal link, for %s", token_of(call)).text);
}

static void remember_link(Store *store, const MemberCall *call, const char *link) {
    Digest key = link_key(call);
    store_set_sealed_link(store, call->call.member.device, secret_seal(&key, link).text);
}

static void replace_link(Store *store, const MemberCall *call) {
    Secret link = secret_fresh();
    Digest hash = secret_hash(link.text);
    store_set_link(store, call->call.member.number, &hash);
    remember_link(store, call, link.text);
}

// It is sent only if the commit succeeds.
static void reply_with_member(Store *store, void *context) {
    MemberCall *call = context;
    const Member *member = &call->call.member;
    json_t *me = store_describe_member(store, member->number);
    json_object_set_new(me, "device", json_string(member_id(member->device).text));
    Phrase sealed = store_sealed_link(store, member->device);
    if (sealed.text[0] != '\0') {
        Digest key = link_key(call);
        json_object_set_new(me, "link",
                            secret_personal_link(call->call.request->site, secret_unseal(&key, sealed.text)));
    }
    if (call->token.text[0] != '\0') {
        json_object_set_new(me, "token", json_string(call->token.text));
    }
    call_reply_json(context, me);
}

static void get_member(void *call) {
    member_read(call, reply_with_member, NULL);
}

const Handler GET_MEMBER = HANDLER(get_member);

// An empty token takes the cookie away.
static void set_cookie(void *context) {
    MemberCall *call = context;
    call->call.headers = cookie_header(call->call.request->site, call->token.text);
}

static void apply_then_set_cookie(void *context) {
    revocation_apply(context, &((MemberCall *)context)->revocation, set_cookie);
}

// Finds the device that has the call's `token`. If a request to add one finds it, the first reply was lost.
static bool find_device(Store *store, MemberCall *call) {
    Digest hash = secret_hash(call->token.text);
    call->call.member = store_find_device(store, &hash);
    return call->call.member.number != 0;
}

// A member whose devices are all lost must still get in, so at the limit the stalest makes way.
static void add_device(Store *store, MemberCall *call) {
    Member *member = &call->call.member;
    int64_t displaced = store_device_to_displace(store, member->number);
    if (displaced != 0) {
        revocation_write_device(&call->revocation, store, member->number, displaced);
    }
    Digest hash = secret_hash(call->token.text);
    member->device = store_add_device(store, member->number, &hash, call->label);
}

static void read_name(MemberCall *call, Field body) {
    text_format(call->name, sizeof call->name, "%s",
                field_name(field_called(field_at(body, "name"), "Your name"), PLAYER_NAME_MAX));
}

static void read_link(MemberCall *call, Field body) {
    call->link = phrase("%s", field_text(field_at(body, "link"), SECRET_TEXT_MAX));
}

// The token follows from the request, so that sending that again adds nothing.
static void read_device(MemberCall *call, Field body, const char *given) {
    Field label = field_at(body, "label");
    text_format(call->label, sizeof call->label, "%s",
                field_present(label) ? field_name(label, LABEL_MAX) : "A device");
    Secret token = secret_token(rooms_key(call->call.task.rooms), phrase("A device for %s", given).text,
                                claim_nonce(field_at(body, "nonce")));
    call->token = phrase("%s", token.text);
}

static void write_member(Store *store, void *context) {
    MemberCall *call = context;
    if (!find_device(store, call)) {
        call->call.member = store_add_member(store, call->name, call->call.request->site);
        keys_note_joining(context, store);
        add_device(store, call);
        replace_link(store, call);
    }
    reply_with_member(store, call);
}

static void welcome(void *context) {
    const Call *call = context;
    log_line("Member %s joined from %s.", member_id(call->member.number).text,
             address_text(call->request->client).text);
    set_cookie(context);
}

static void join(void *context) {
    Call *call = context;
    Refusal *refusal = &call->task.refusal;
    if (!keys_allow_joining(call->http, call->request, refusal)) {
        return;
    }
    json_t *body = call_body(call);
    read_name(context, field_form(body, refusal));
    read_device(context, field_form(body, refusal), ((MemberCall *)context)->name);
    json_decref(body);
    if (!refused(refusal) && net_quota_allows(call->request, QUOTA_MEMBERS, refusal)) {
        net_quota_use(call->request, QUOTA_MEMBERS, 1);
        newcomer_write(call, write_member, welcome);
    }
}

const Handler JOIN = HANDLER(join);

static bool find_link(Store *store, MemberCall *call, bool *is_recovery) {
    Digest hash = secret_hash(call->link.text);
    call->call.member = store_find_link(store, &hash, is_recovery);
    if (call->call.member.number == 0) {
        return refuse(&call->call.task.refusal, "bad_link",
                      "That link opens nobody's games. It may be cut short, or have been replaced by a new "
                      "one. A link from an e-mail or from the host works once, and not for long.");
    }
    return member_is_whole(&call->call.member, &call->call.task.refusal);
}

static void read_owner(Store *store, void *context) {
    const Member *member = &((Call *)context)->member;
    bool is_recovery = false;
    if (find_link(store, context, &is_recovery)) {
        call_reply_json(context, json_pack("{ss ss sb}", "id", member_id(member->number).text, "name",
                                           member->name, "recovery", is_recovery));
    }
}

static void find_owner(void *context) {
    json_t *body = call_body(context);
    read_link(context, field_root(body, &((Task *)context)->refusal));
    json_decref(body);
    task_read(context, read_owner, NULL);
}

const Handler FIND_LINK_OWNER = HANDLER(find_owner);

// A personal link that was lost may be found by somebody else, so recovery replaces it.
static void write_device(Store *store, void *context) {
    MemberCall *call = context;
    bool is_recovery = false;
    if (!find_device(store, call)) {
        if (!find_link(store, call, &is_recovery)) {
            return;
        }
        add_device(store, call);
        if (is_recovery) {
            replace_link(store, call);
        } else {
            remember_link(store, call, call->link.text);
        }
    }
    reply_with_member(store, call);
}

static void sign_in(void *context) {
    MemberCall *call = context;
    json_t *body = call_body(context);
    read_link(call, field_root(body, &call->call.task.refusal));
    read_device(call, field_form(body, &call->call.task.refusal), call->link.text);
    json_decref(body);
    newcomer_write(context, write_device, apply_then_set_cookie);
}

const Handler ADD_DEVICE = HANDLER(sign_in);

static void write_visit(Store *store, void *context) {
    MemberCall *call = context;
    if (!find_device(store, call)) {
        call->token = (Phrase){""};
        call_reply_json(context, json_object());
    } else if (member_is_whole(&call->call.member, &call->call.task.refusal)) {
        store_touch_device(store, call->call.member.device);
        call_reply_json(context, json_pack("{ss}", "token", call->token.text));
    }
}

// Safari empties what scripts have stored, but spares a cookie that the server set.
static void resume(void *context) {
    MemberCall *call = context;
    const Request *request = call->call.request;
    call->token = request->bearer.text[0] != '\0' ? request->bearer : request->cookie;
    if (call->token.text[0] == '\0') {
        call_reply_json(context, json_object());
    } else {
        newcomer_write(context, write_visit, set_cookie);
    }
}

const Handler RESUME_SESSION = HANDLER(resume);

// Another device could come back by the personal link or by an address that it set, so those go. One that
// leaves by itself has no way to be told a new link.
static void write_revocation(Store *store, void *context) {
    MemberCall *call = context;
    const Member *member = &call->call.member;
    int64_t device = member_id_read(call->call.part.text);
    if (!store_has_device(store, member->number, device)) {
        refuse(&call->call.task.refusal, "not_found",
               "You have no such device. It may be signed out already.");
        return;
    }
    revocation_write_device(&call->revocation, store, member->number, device);
    if (device != member->device) {
        store_remove_doubtful_channels(store, member->number);
        replace_link(store, call);
    }
    reply_with_member(store, call);
}

static void apply_revocation(void *context) {
    const MemberCall *call = context;
    bool own = call->revocation.device == call->call.member.device;
    revocation_apply(context, &call->revocation, own ? set_cookie : NULL);
}

static void revoke_device(void *call) {
    member_write(call, write_revocation, apply_revocation);
}

const Handler REVOKE_DEVICE = HANDLER(revoke_device);

static void write_link(Store *store, void *call) {
    replace_link(store, call);
    reply_with_member(store, call);
}

static void renew_link(void *call) {
    member_write(call, write_link, NULL);
}

const Handler REPLACE_LINK = HANDLER(renew_link);

static void write_name(Store *store, void *context) {
    const MemberCall *call = context;
    store_rename_member(store, call->call.member.number, call->name);
    reply_with_member(store, context);
}

static void rename_member(void *context) {
    json_t *body = call_body(context);
    read_name(context, field_form(body, &((Task *)context)->refusal));
    json_decref(body);
    member_write(context, write_name, NULL);
}

const Handler RENAME_MEMBER = HANDLER(rename_member);

static void read_export(Store *store, void *context) {
    Call *call = context;
    call_reply_text(call, JSON_TYPE, store_export_member(store, call->member.number));
    call->request->work += (Microseconds)(call->reply.size / BYTES_A_MICROSECOND);
}

static void export_member(void *call) {
    member_read(call, read_export, NULL);
}

const Handler EXPORT_MEMBER = {.start = export_member};

static void write_deletion(Store *store, void *context) {
    MemberCall *call = context;
    revocation_write_member(&call->revocation, store, call->call.member.number, token_of(call));
    call_reply_json(context, json_object());
}

static void delete_member(void *call) {
    member_write(call, write_deletion, apply_then_set_cookie);
}

const Handler DELETE_MEMBER = HANDLER(delete_member);
