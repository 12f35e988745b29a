// GET /healthz, and GET /metrics in Prometheus's text format.
//
// On a server with one game, any total is that game's. So nothing here may move when somebody gives a
// command: there is no count of commands, frames, commits or bytes, nor of processor time, memory or a
// campaign's battles. Any of those would tell a player that an opponent had made a hidden move.
#include "server/http/handlers.h"

#include "server/http/keys.h"
#include "server/store/backup.h"
#include "server/store/inventory.h"

#include <inttypes.h>

typedef struct {
    Call call;
    NetFigures net;
    int games[GAME_STATUSES];
    time_t backed_up;
} Scrape;

static void introduce(FILE *out, const char *name, const char *help) {
    const char *type = strstr(name, "_total") ? "counter" : "gauge";
    fprintf(out, "# HELP kohu_%s %s\n# TYPE kohu_%s %s\n", name, help, name, type);
}

static void print_metric(FILE *out, const char *name, const char *help, int64_t value) {
    introduce(out, name, help);
    fprintf(out, "kohu_%s %" PRId64 "\n", name, value);
}

static void print_games(FILE *out, const Scrape *scrape) {
    introduce(out, "games", "Stored games and campaigns.");
    for (int i = 0; i < GAME_STATUSES; i++) {
        fprintf(out, "kohu_games{state=\"%s\"} %d\n", GAME_STATUS_WORDS[i], scrape->games[i]);
    }
}

static void print_metrics(FILE *out, const Scrape *scrape) {
    introduce(out, "build_info", "The release that is running.");
    fputs("kohu_build_info{version=\"" KOHU_VERSION "\"} 1\n", out);
    print_metric(out, "start_time_seconds", "When the server started.", scrape->call.http->started);
    print_games(out, scrape);
    print_metric(out, "connections", "Open connections, this one included.", scrape->net.connections);
    print_metric(out, "connections_max", "How many may be open at once.", scrape->net.connections_max);
    print_metric(out, "connections_refused_total", "Those turned away from a full server.",
                 scrape->net.turned_away);
    print_metric(out, "storage_failing", "1 if the last write to the data folder failed.",
                 db_is_failing(scrape->call.task.rooms->db));
    print_metric(out, "backup_time_seconds", "When the last verified backup was written, or 0.",
                 scrape->backed_up);
    if (scrape->net.certificate_ends != 0) {
        print_metric(out, "certificate_expiry_time_seconds", "When the certificate in use expires.",
                     scrape->net.certificate_ends);
    }
}

static void reply(void *scrape) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    print_metrics(out, scrape);
    fclose(out);
    call_reply_text(scrape, "text/plain; version=0.0.4; charset=utf-8", text);
}

static void read_store(Store *store, void *context) {
    Scrape *scrape = context;
    store_count_by_status(store, scrape->games);
    scrape->backed_up = backup_last_time(store);
}

static void metrics(void *context) {
    Call *call = context;
    keys_allow_metrics(call->http, call->request, &call->task.refusal);
    ((Scrape *)context)->net = net_figures(call->request->net);
    task_read(&call->task, read_store, reply);
}

static void health(void *call) {
    call_reply_json(call, json_pack("{ss ss}", "status", "ok", "version", KOHU_VERSION));
}

const Handler METRICS = {.start = metrics, .size = sizeof(Scrape)};
const Handler HEALTH = {.start = health};
