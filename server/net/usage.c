#include "server/net/usage.h"

#include <search.h>
#include <stdlib.h>

enum {
    NETWORK_BYTES = 8,
    REVIEWS = 2, // for each newcomer, so that they are forgotten faster than they come
};

static int compare(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Address));
}

static Address network_of(Address address) {
    if (!IN6_IS_ADDR_V4MAPPED(&address)) {
        memset(address.s6_addr + NETWORK_BYTES, 0, sizeof address - NETWORK_BYTES);
    }
    return address;
}

static bool is_forgettable(const Usage *usage, Microseconds now) {
    Microseconds owed = bucket_level(usage->work, now);
    for (Quota quota = 0; quota < QUOTAS; quota++) {
        owed += bucket_level(usage->quotas[quota], now);
    }
    return usage->connections == 0 && usage->requests == 0 && owed == 0;
}

static void review_oldest(UsageTable *usage_table, Microseconds now) {
    Usage *oldest = TAILQ_FIRST(&usage_table->all);
    Usage *next = NULL;
    for (int i = 0; i < REVIEWS && oldest != NULL; i++, oldest = next) {
        next = TAILQ_NEXT(oldest, link);
        TAILQ_REMOVE(&usage_table->all, oldest, link);
        if (is_forgettable(oldest, now)) {
            tdelete(oldest, &usage_table->tree, compare);
            free(oldest);
        } else {
            TAILQ_INSERT_TAIL(&usage_table->all, oldest, link);
        }
    }
}

Usage *usage_find(UsageTable *usage_table, Address address, Microseconds now) {
    Address network = network_of(address);
    Usage **known = tfind(&network, &usage_table->tree, compare);
    if (known != NULL) {
        return *known;
    }
    review_oldest(usage_table, now);
    Usage *usage = memory_copy(&(Usage){.address = network}, sizeof *usage);
    tsearch(usage, &usage_table->tree, compare);
    TAILQ_INSERT_TAIL(&usage_table->all, usage, link);
    return usage;
}

void usage_open(UsageTable *usage_table) {
    TAILQ_INIT(&usage_table->all);
}

void usage_close(UsageTable *usage_table) {
    tdestroy(usage_table->tree, free);
}
