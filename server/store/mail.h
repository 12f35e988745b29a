// Members' e-mail addresses: confirming and stopping one, and limits that keep it from being pestered.
#pragma once

#include "server/store/alerts.h"

enum { CONFIRMATION_DAYS = 7 };

// Its number is 0 if the member has given none.
Channel store_member_mail(Store *store, int64_t member);

// Counts one more mail that somebody has asked for, or refuses with `too_many`. The count is the inbox's
// (mail_address_inbox), whoever asks and whether or not any member has the address.
bool store_count_mail(Store *store, const char *inbox, AlertCause cause, Refusal *refusal);

// Queues the mail that asks its reader to confirm it.
void store_ask_confirmation(Store *store, const Channel *mail);

// Turns it on, if confirmation was asked for lately and has not been given. Returns whether it is now
// confirmed.
bool store_confirm_mail(Store *store, const Channel *mail);

// Any request to confirm it lapses.
void store_set_mail_state(Store *store, const Channel *mail, ChannelState state);

// Queues a link for each member who has confirmed that address. A doubtful address gets one only while its
// member has no device, on which they could be asked about it.
void store_queue_recovery(Store *store, const char *address);
