// Members, their devices, and the links that add a device.
#pragma once

#include "server/store/store.h"

enum {
    MEMBER_DEVICES_MAX = 20,
    RECOVERY_MAIL_SECONDS = 60 * 60,
    RECOVERY_HOST_SECONDS = 7 * 24 * 60 * 60,
};

// The numbers of members and devices are random, so that they count nothing and are never reused.
typedef struct {
    int64_t number; // 0 if there is no such member
    int64_t device; // the one that is asking, if any
    char name[TEXT_ROOM(PLAYER_NAME_MAX)];
    Phrase site; // where they joined
    bool damaged;
} Member;

// A member's or a device's number as people and programs are shown it. What is not an id gives 0.
Phrase member_id(int64_t number);
int64_t member_id_read(const char *id);

Member store_find_member(Store *store, int64_t number);
Member store_find_device(Store *store, const Digest *token_hash);

// By the personal link, or by a recovery link that is still good.
Member store_find_link(Store *store, const Digest *link_hash, bool *is_recovery);

// The member has no device, and no link that works, until those are set.
Member store_add_member(Store *store, const char *name, Phrase site);
void store_rename_member(Store *store, int64_t member, const char *name);

// `admission` is a hash of the host's key with which they joined.
void store_admit_member(Store *store, int64_t member, const Digest *admission);
bool store_was_admitted(Store *store, int64_t member, const Digest *admission);

// Every earlier link stops working, recovery links too, and every device forgets it.
void store_set_link(Store *store, int64_t member, const Digest *link_hash);

// It works once. Adding it stops nothing from working but the oldest of many such links.
void store_add_recovery_link(Store *store, int64_t member, const Digest *hash, int seconds);

// Returns its number.
int64_t store_add_device(Store *store, int64_t member, const Digest *token_hash, const char *label);

// The one that has been longest unused, if there is no room for another; otherwise 0.
int64_t store_device_to_displace(Store *store, int64_t member);

bool store_has_device(Store *store, int64_t member, int64_t device);
void store_touch_device(Store *store, int64_t device);

// The personal link, enciphered so that only that device's token opens it; "" if the device has none.
void store_set_sealed_link(Store *store, int64_t device, const char *sealed);
Phrase store_sealed_link(Store *store, int64_t device);

// For the host, oldest first.
json_t *store_list_members(Store *store);
