#include "server/http/member_call.h"

#include "server/store/member_files.h"
#include "server/store/member_seats.h"

enum { WRITE_BYTES = 256 * 1024 }; // a larger body counts as several writes

bool member_is_whole(const Member *member, Refusal *refusal) {
    return !member->damaged ||
           refuse(refusal, "damaged", "The server cannot read what it keeps for member %s. Tell its host.",
                  member_id(member->number).text);
}

void member_refuse_more_seats(Refusal *refusal) {
    refuse(refusal, "full", "A member can keep %d games. Forget some that are over.", MEMBER_SEATS_MAX);
}

bool call_find_member(Call *call, Store *store) {
    Digest hash = secret_hash(call->request->bearer.text);
    call->member = store_find_device(store, &hash);
    if (call->member.number == 0) {
        return refuse(&call->task.refusal, "bad_device",
                      "This device is not signed in. Open your personal link on it.");
    }
    return member_is_whole(&call->member, &call->task.refusal);
}

static void run_for_anybody(Store *store, void *context) {
    Call *call = context;
    call->task.refusal = (Refusal){0}; // from a shared commit that failed
    call->member_run(store, call);
}

static void run_for_member(Store *store, void *context) {
    Call *call = context;
    call->task.refusal = (Refusal){0};
    if (call_find_member(call, store) && call->member_run != NULL) {
        call->member_run(store, call);
    }
}

void member_read(Call *call, DbRun *run, Stage *next) {
    call->member_run = run;
    task_read(&call->task, run_for_member, next);
}

static void write_within_quota(Call *call, DbRun *write, Stage *next) {
    if (!refused(&call->task.refusal) &&
        net_quota_allows(call->request, QUOTA_MEMBER_WRITES, &call->task.refusal)) {
        size_t writes = 1 + call->request->body_size / WRITE_BYTES;
        net_quota_use(call->request, QUOTA_MEMBER_WRITES, (double)writes);
        task_write(&call->task, write, next);
    }
}

void member_write(Call *call, DbRun *run, Stage *next) {
    call->member_run = run;
    write_within_quota(call, run_for_member, next);
}

static void run_and_measure(Store *store, void *context) {
    Call *call = context;
    call->task.refusal = (Refusal){0};
    if (call_find_member(call, store)) {
        double before = store_member_mebibytes(store, call->member.number);
        call->member_run(store, call);
        call->mebibytes_added = store_member_mebibytes(store, call->member.number) - before;
    }
}

static void charge_growth(void *context) {
    const Call *call = context;
    net_quota_use(call->request, QUOTA_STORED, call->mebibytes_added > 0 ? call->mebibytes_added : 0);
}

void member_write_file(Call *call, DbRun *run) {
    call->member_run = run;
    net_quota_allows(call->request, QUOTA_STORED, &call->task.refusal);
    write_within_quota(call, run_and_measure, charge_growth);
}

void newcomer_write(Call *call, DbRun *run, Stage *next) {
    call->member_run = run;
    write_within_quota(call, run_for_anybody, next);
}
