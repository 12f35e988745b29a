// What each address holds and has used. An IPv6 /64 is one address, since a household is given that many.
#pragma once

#include "server/net/bucket.h"
#include "server/net/net.h"

#include <sys/queue.h>

typedef struct Usage {
    Address address; // first, so that the tree can compare one with an address
    TAILQ_ENTRY(Usage) link;
    int connections;
    int requests;                    // handed over and not yet answered
    size_t held;                     // bytes of bodies and replies
    Bucket work;                     // of its requests and new connections
    LIST_HEAD(, Connection) debtors; // the WebSockets that may still owe for work
    Bucket quotas[QUOTAS];
    Microseconds slice_began;
    Microseconds slice_spent;
} Usage;

typedef struct {
    void *tree; // not a hash table, whose keys a client would choose
    TAILQ_HEAD(, Usage) all;
} UsageTable;

void usage_open(UsageTable *usage_table);
void usage_close(UsageTable *usage_table);

// Makes one if need be. It lasts while it has a connection, a request or a debt.
Usage *usage_find(UsageTable *usage_table, Address address, Microseconds now);
