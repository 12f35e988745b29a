// The limits on an address that are too long to wait for, and so refuse.
#include "server/net/rate_limit.h"

enum { MINUTE = 60 * SECOND };

static const struct {
    int minutes; // in which the setting's amount may be used
    const char *excess;
} RULES[QUOTAS] = {
    [QUOTA_GAMES] = {60, "Too many games have been made"},
    [QUOTA_WORKER_TIME] = {10, "Too much work on scenarios and replays has been asked for"},
    [QUOTA_WRONG_KEYS] = {10, "Too many wrong keys have come"},
    [QUOTA_MESSAGES] = {60, "Too many e-mails and tests have been asked for"},
    [QUOTA_MEMBERS] = {60, "Too many members have joined"},
    [QUOTA_MEMBER_WRITES] = {10, "Too many changes by members have come"},
    [QUOTA_STORED] = {60, "Too many large scenarios have been stored"},
};

static Microseconds period_of(Quota quota) {
    return (Microseconds)RULES[quota].minutes * MINUTE;
}

static Microseconds time_to_earn(const Request *request, Quota quota, double amount) {
    return (Microseconds)(amount * (double)period_of(quota) / request->net->settings.quotas[quota]);
}

bool net_quota_allows(const Request *request, Quota quota, Refusal *refusal) {
    Microseconds owed = bucket_level(request->usage->quotas[quota], rate_now(request->net));
    Microseconds wait = owed + time_to_earn(request, quota, 1) - period_of(quota);
    if (wait <= 0) {
        return true;
    }
    int minutes = (int)((wait + MINUTE - 1) / MINUTE);
    return refuse(refusal, "too_many", "%s from your address. Try again in %s.", RULES[quota].excess,
                  minutes == 1 ? "a minute" : phrase("%d minutes", minutes).text);
}

void net_quota_use(const Request *request, Quota quota, double amount) {
    bucket_add(&request->usage->quotas[quota], rate_now(request->net), time_to_earn(request, quota, amount));
}
