// Every route's handler, by the file that has it.
#pragma once

#include "server/http/call.h"

extern const Handler FRONT_PAGE, STATIC_FILE, ROOT_FILE;                         // pages.c
extern const Handler HEALTH, METRICS;                                            // metrics.c
extern const Handler LIST_SCENARIOS, GET_SCENARIO, GET_PERIOD, LIST_RULESETS;    // editor.c
extern const Handler CHECK_SCENARIO, TEST_SIGHT, MAKE_TERRAIN, RUN_TRIAL;        // editor.c
extern const Handler READ_PIECES, READ_ROSTER, READ_PERIOD_ROSTER, WRITE_ROSTER; // editor.c
extern const Handler CREATE_GAME;                                                // create.c
extern const Handler GET_SUMMARY, GET_INVITATION, GET_UNDERLAY, GET_PICTURE;     // summary.c
extern const Handler CLAIM_SEAT, REPLACE_TOKEN;                                  // claim.c
extern const Handler JOIN_REMATCH;                                               // rematch.c
extern const Handler CANCEL_GAME;                                                // cancel.c
extern const Handler GET_RULES, GET_VIEW;                                        // public.c
extern const Handler PRINT_SHEETS;                                               // sheets.c
extern const Handler GET_WEBHOOK, SET_WEBHOOK;                                   // webhook.c
extern const Handler GET_RECORD, GET_TRUTH, GET_REVIEW, REPLAY_RECORD;           // record.c
extern const Handler GET_ALERTS, SET_PUSH, SET_MEMBER_WEBHOOK, SET_MAIL;         // member_alerts.c
extern const Handler PAUSE_MAIL, TEST_CHANNEL, KEEP_CHANNEL, REMOVE_CHANNEL;     // member_alerts.c
extern const Handler GET_MAIL, RECOVER_LINK, CONFIRM_MAIL, STOP_MAIL;            // mail.c
extern const Handler JOIN, GET_MEMBER, RENAME_MEMBER, EXPORT_MEMBER;             // members.c
extern const Handler DELETE_MEMBER, FIND_LINK_OWNER, REPLACE_LINK;               // members.c
extern const Handler ADD_DEVICE, REVOKE_DEVICE, RESUME_SESSION;                  // members.c
extern const Handler LIST_MEMBER_SEATS, BRING_SEAT, FORGET_SEAT;                 // member_seats.c
extern const Handler LIST_MEMBER_FILES, GET_MEMBER_FILE;                         // member_files.c
extern const Handler SAVE_MEMBER_FILE, DELETE_MEMBER_FILE;                       // member_files.c
extern const Handler GET_CLUB_RECORD, GET_CLUB_REVIEW;                           // record.c
extern const Handler GET_CLUB, GET_CLUB_LIST;                                    // club_page.c
extern const Handler GET_LISTING, SET_LISTING;                                   // club_listing.c
extern const Handler ACCEPT_CHALLENGE;                                           // club_accept.c
extern const Handler GET_SHARED_FILE, GET_SHARING, SHARE_FILE, WITHDRAW_FILE;    // club_files.c
