// Where alerts go. A member may have a push subscription on each device, an e-mail address and a webhook, and
// a seat may have a webhook of its own (webhooks.h). Removing a channel drops the alerts that it was owed,
// and removing an e-mail address ends its member's recovery links.
#pragma once

#include "server/store/members.h"

enum { CHANNEL_ADDRESS_SIZE = 1024, CHANNEL_KIND_SIZE = 16, CHANNEL_KEYS_SIZE = 81 };

// Any other kind is a webhook's style.
#define CHANNEL_PUSH "push"
#define CHANNEL_MAIL "mail"

// These are stored. Only an e-mail address is ever anything but on.
typedef enum {
    CHANNEL_ON,
    CHANNEL_PAUSED,      // by its member
    CHANNEL_STOPPED,     // by a link in a mail, so only its reader can start it again
    CHANNEL_UNCONFIRMED, // it gets nothing but a request to confirm it
} ChannelState;

typedef struct {
    int64_t number; // random; 0 if there is no such channel
    int64_t member; // 0 for a seat's own
    char kind[CHANNEL_KIND_SIZE];
    char address[CHANNEL_ADDRESS_SIZE]; // a secret
    uint8_t keys[CHANNEL_KEYS_SIZE];    // a push subscription's
    Phrase site;                        // where its owner finds this server
    ChannelState state;
    bool damaged; // its game or its member is, so the address could be a stranger's
} Channel;

Channel store_channel(Store *store, int64_t number);

// Returns its number. It takes the place of the device's subscription, the member's address or the member's
// webhook. A subscription also leaves any other device that had it, as a browser has only one.
int64_t store_add_channel(Store *store, const Member *member, const Channel *channel);

void store_remove_channel(Store *store, int64_t number);

// For when a device may have been a stranger's. Only what was set on a device that is still signed in is
// kept, and so no webhook of one of the member's seats.
void store_remove_doubtful_channels(Store *store, int64_t member);

// A doubtful channel counts from now on as set on the device that is asking.
void store_keep_channel(Store *store, const Member *member, int64_t number);

// Notes how a try went. `failure` is NULL if it went well.
void store_note_delivery(Store *store, int64_t channel, const char *failure);

// In SQL, of a row of `channels`: the device that set it, which may have been a thief's, has gone.
#define CHANNEL_IS_DOUBTFUL " set_by NOT IN (SELECT number FROM devices WHERE member = channels.member)"

// The member's channels, as a JSON list.
json_t *store_describe_channels(Store *store, int64_t member);

// The query behind that, which takes the member's number.
extern const char CHANNELS_OF_MEMBER[];
