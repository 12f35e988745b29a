// The host gives a member a way back in, or deletes one.
#include "server/rooms/admin.h"

#include "server/rooms/revocation.h"
#include "server/rooms/secret.h"

typedef struct {
    Task task;
    int64_t member;
    AdminDone *done;
    void *context;
    json_t *report;
    Revocation revocation;
} MemberAdmin;

// A write may be run twice.
static Member find_member(Store *store, MemberAdmin *admin) {
    json_decref(admin->report);
    admin->report = NULL;
    Member member = store_find_member(store, admin->member);
    if (member.number == 0) {
        refuse(&admin->task.refusal, "not_found",
               "There is no such member. Give an id from \"kohu-server members\".");
    }
    return member;
}

static void write_link(Store *store, void *context) {
    MemberAdmin *admin = context;
    Member member = find_member(store, admin);
    if (member.number != 0) {
        Secret link = secret_fresh();
        Digest hash = secret_hash(link.text);
        store_add_recovery_link(store, member.number, &hash, RECOVERY_HOST_SECONDS);
        Phrase site = admin->task.rooms->public_url;
        admin->report = secret_personal_link(site.text[0] != '\0' ? site : member.site, link);
    }
}

static void add_link(void *task) {
    task_write(task, write_link, NULL);
}

static void erase(Store *store, void *context) {
    MemberAdmin *admin = context;
    if (find_member(store, admin).number != 0) {
        revocation_write_member(&admin->revocation, store, admin->member, NULL);
        admin->report =
            json_sprintf("Member %s was deleted. Their games go on, and \"reissue\" gives a new link "
                         "for a seat.",
                         member_id(admin->member).text);
    }
}

static void close_sockets(void *context) {
    revocation_apply(context, &((MemberAdmin *)context)->revocation, NULL);
}

static void delete_member(void *task) {
    task_write(task, erase, close_sockets);
}

static void report(void *context) {
    MemberAdmin *admin = context;
    const Refusal *refusal = refused(&admin->task.refusal) ? &admin->task.refusal : NULL;
    admin->done(admin->context, refusal ? NULL : json_string_value(admin->report), refusal);
    json_decref(admin->report);
    revocation_free(&admin->revocation);
}

static void start(Rooms *rooms, const char *member, Stage *first, AdminDone *done, void *context) {
    MemberAdmin admin = {
        {.rooms = rooms, .finish = report}, member_id_read(member), done, .context = context};
    task_start(memory_copy(&admin, sizeof admin), first);
}

void rooms_recover_member(Rooms *rooms, const char *member, AdminDone *done, void *context) {
    start(rooms, member, add_link, done, context);
}

void rooms_delete_member(Rooms *rooms, const char *member, AdminDone *done, void *context) {
    start(rooms, member, delete_member, done, context);
}
