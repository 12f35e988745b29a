// HTTP and WebSockets. This layer moves bytes and keeps the limits on them; it knows nothing of games.
// Everything here runs on the loop, and no function calls a handler before it returns, save net_close.
#pragma once

#include "common/effort.h"
#include "common/refusal.h"
#include "common/text.h"
#include "server/net/address.h"

#include <uv.h>

enum {
    BODY_MAX = 1024 * 1024,
    UPLOAD_MAX = 8 * BODY_MAX,
    MESSAGE_MAX = 64 * 1024,
    BACKLOG_MAX = 4 * 1024 * 1024, // a WebSocket with more than this unsent is dropped
    ENDPOINTS_MAX = 8,
    PROXIES_MAX = 32,
    WHOLE_SHARE = 100,
};

typedef struct Net Net;
typedef struct Connection Connection;
typedef struct Usage Usage;

typedef enum { MESSAGE_COMMAND, MESSAGE_QUERY, COUNTED_KINDS } Counted;

typedef enum {
    QUOTA_GAMES,         // made in an hour
    QUOTA_WORKER_TIME,   // seconds of the thread pool's time in ten minutes
    QUOTA_WRONG_KEYS,    // in ten minutes
    QUOTA_MEMBERS,       // who join in an hour
    QUOTA_MEMBER_WRITES, // in ten minutes
    QUOTA_MESSAGES,      // mails and tests of alerts that are asked for in an hour
    QUOTA_STORED,        // mebibytes by which members' files may grow in an hour
    QUOTAS,
} Quota;

// A whole request that has passed the Host and Origin checks. It lasts until net_reply.
typedef struct {
    const Net *net;
    Address client;     // behind a trusted proxy, whom that heard from
    const char *method; // a HEAD arrives as a GET
    Phrase path;
    Phrase site;       // the public address, or else where the client found this server: safe in a link
    bool authorised;   // it has an Authorization header
    Phrase bearer;     // the token in that header
    Phrase cookie;     // see cookie.h
    Phrase known_tags; // If-None-Match
    bool takes_gzip;
    bool takes_brotli;
    // Compressed, a reply's length could betray a secret to one who chose other text in it. So this starts
    // false where `touches_secrets`, and the handler may set it.
    bool may_compress;
    char *body;
    size_t body_size;
    Usage *usage;
    Microseconds work; // add what it takes on another thread, unless that depends on a secret
} Request;

typedef struct {
    int status;
    const char *type;    // NULL with no body
    const char *headers; // any more of them, each ending in \r\n
    bool cacheable;      // the client may keep it, if it asks each time whether it has changed
    const void *body;
    size_t size;
    void *buffer; // holds the body and is freed once that has gone; NULL for one that outlasts the net
} Reply;

typedef struct {
    enum { MESSAGE_TEXT, MESSAGE_BINARY, MESSAGE_TOO_LARGE } kind;
    const char *bytes; // only for text
    size_t size;
} Message;

typedef enum {
    CLOSE_GOING_AWAY = 1001,
    CLOSE_REFUSED = 1008, // asking again will not help
    CLOSE_TRY_LATER = 1013,
} CloseCode;

typedef struct {
    void *context;

    // Must lead to one net_reply, now or later.
    void (*request)(void *context, Request *request);

    // Optional: whether a body for that path may be as large as UPLOAD_MAX.
    bool (*takes_uploads)(const char *path);

    // Optional: whether the time that `request` takes for that path, or its reply, could depend on a secret.
    bool (*touches_secrets)(const char *path);

    // Returns the peer that the handlers below are given, or NULL if there is no WebSocket at that path.
    void *(*open)(void *context, Connection *connection, const char *path);
    void (*message)(void *peer, Message message);

    // Everything that was sent has been handed to the system.
    void (*drained)(void *peer);

    // net_may_work said no, and may now be asked again.
    void (*resumed)(void *peer);

    // The time for a hello is up, and net_welcome has not been called.
    void (*overdue)(void *peer);

    // The client has sent a close frame, which one that dies does not. `closed` follows.
    void (*goodbye)(void *peer);

    // The last call for a peer. Its connection may not be used again.
    void (*closed)(void *peer);
} NetHandlers;

typedef struct {
    Phrase host; // a name, or an IPv4 or IPv6 address
    int port;    // 0 takes any free one
} Endpoint;

typedef struct {
    Endpoint endpoints[ENDPOINTS_MAX];
    int endpoint_count;
    const char *certificate; // the paths of both, or neither for plain HTTP
    const char *private_key;
    Phrase public_url; // a site (site.h), or ""
    AddressRange proxies[PROXIES_MAX];
    int proxy_count;
    int connections_max;
    int hello_ms; // how long a new connection has to say what it wants
    int ping_ms;
    int address_connections_max;
    int share_percent;             // of the time, for one address's work; WHOLE_SHARE is no limit
    int per_second[COUNTED_KINDS]; // for each WebSocket
    int quotas[QUOTAS];            // for each address
} NetSettings;

// For the metrics.
typedef struct {
    int connections;
    int connections_max;
    int64_t turned_away;     // for want of room
    time_t certificate_ends; // 0 without TLS
} NetFigures;

// Sets the process's limit on open files, and lowers `connections_max` to what that allows. Call it before
// anything is opened.
bool net_reserve_descriptors(NetSettings *settings, Refusal *refusal);

// NULL with a refusal if an address or the certificate cannot be had. Ignore SIGPIPE first.
Net *net_open(uv_loop_t *loop, const NetSettings *settings, NetHandlers handlers, Refusal *refusal);

// The address that is really bound for one of the settings' endpoints.
struct sockaddr_storage net_address(const Net *net, int endpoint);

NetFigures net_figures(const Net *net);

// Reads the certificate and its key again, for new connections. After a refusal the old pair stays in use.
bool net_reload_certificate(Net *net, Refusal *refusal);

// Such as 127.0.0.1:8080 or [::1]:8080.
Phrase net_address_text(const struct sockaddr_storage *address);

// Says goodbye to every client, runs the loop until it has nothing left to do, and frees the net.
void net_close(Net *net);

// Takes the reply's buffer and frees the request. It is harmless if the client has gone.
void net_reply(Request *request, const Reply *reply);

// False with the code `too_many` if the request's address has less than one of them left.
bool net_quota_allows(const Request *request, Quota quota, Refusal *refusal);
void net_quota_use(const Request *request, Quota quota, double amount);

// False if the connection has had its share for now. It is then not read from until `resumed` is called,
// though messages that have been read already are still delivered.
bool net_may_work(Connection *connection);

// Count towards that share. The client can time its waits, so `work` must not depend on a secret.
void net_charge(Connection *connection, Microseconds work);
void net_count(Connection *connection, Counted kind);

// Queues a copy of the text as one message.
void net_send(Connection *connection, const char *text);

// The peer has said hello, so it may stay as long as it answers pings.
void net_welcome(Connection *connection);

// The longest that a peer which has stopped answering stays connected.
int64_t net_silence_ms(const NetSettings *settings);

// Closes once what is queued has gone. No more messages are sent or delivered.
void net_hang_up(Connection *connection, CloseCode code);
