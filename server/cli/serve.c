// kohu-server serve
#include "common/log.h"
#include "server/campaigns/sync.h"
#include "server/cli/admin.h"
#include "server/cli/announce.h"
#include "server/cli/commands.h"
#include "server/cli/config.h"
#include "server/cli/data_folder.h"
#include "server/cli/heap_trim.h"
#include "server/http/router.h"
#include "server/rooms/task.h"
#include "server/sockets/sockets.h"

#include <signal.h>
#include <stdlib.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

// What the network's handlers are given.
typedef struct {
    Rooms *rooms;
    Http *http;
    int spectators_max;
} Server;

static void on_request(void *server, Request *request) {
    router_answer(((Server *)server)->http, request);
}

static void *on_socket(void *context, Connection *connection, const char *path) {
    const Server *server = context;
    GameId game;
    return router_find_socket(path, &game)
               ? sockets_open(server->rooms, connection, game, server->spectators_max)
               : NULL;
}

static NetHandlers handlers_of(Server *server) {
    return (NetHandlers){
        .context = server,
        .request = on_request,
        .takes_uploads = router_takes_uploads,
        .touches_secrets = router_touches_secrets,
        .open = on_socket,
        .message = sockets_receive,
        .drained = sockets_drained,
        .resumed = sockets_resumed,
        .overdue = sockets_overdue,
        .goodbye = sockets_goodbye,
        .closed = sockets_closed,
    };
}

static void reload(Net *net) {
    Refusal refusal = {0};
    if (net_reload_certificate(net, &refusal)) {
        log_line("The certificate was reloaded.");
    } else {
        log_line("Nothing was reloaded, and the server goes on as it was. %s", refusal.message);
    }
}

static void on_signal(uv_signal_t *watcher, int signal) {
    if (signal == SIGHUP) {
        reload(watcher->data);
    } else {
        uv_stop(watcher->loop);
    }
}

// The watchers close before the connections do, so a second signal ends the server at once.
static void run_until_stopped(uv_loop_t *loop, Rooms *rooms, Net *net, const ServeSettings *settings) {
    uv_signal_t watchers[COUNT_OF(SIGNALS)];
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        uv_signal_init(loop, &watchers[i]);
        watchers[i].data = net;
        uv_signal_start(&watchers[i], on_signal, SIGNALS[i]);
    }
    AdminSocket *admin = admin_open(loop, rooms, settings->folder);
    uv_timer_t trim_timer;
    heap_trim_start(loop, &trim_timer);
    JobsSettings jobs_settings = settings->jobs;
    jobs_settings.alerts.silence_ms = net_silence_ms(&settings->net);
    Jobs *jobs = jobs_start(rooms, jobs_settings);
    RoomListener campaigns;
    campaigns_start(&campaigns, rooms);
    log_line("Kohu %s has started.", KOHU_VERSION);
    announce(net, settings);
    uv_run(loop, UV_RUN_DEFAULT);
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        uv_close((uv_handle_t *)&watchers[i], NULL);
    }
    uv_close((uv_handle_t *)&trim_timer, NULL);
    admin_socket_close(admin);
    tasks_stop(rooms);
    net_close(net);
    room_stop_listening(&campaigns);
    jobs_free(jobs);
    log_line("Kohu has stopped, with every game saved.");
}

static void serve(Store *store, const ServeSettings *settings, Refusal *refusal) {
    uv_loop_t *loop = uv_default_loop();
    Rooms *rooms = rooms_open(loop, store, settings->net.public_url);
    Server server = {rooms, router_open(rooms, settings->http), settings->spectators_max};
    Net *net = net_open(loop, &settings->net, handlers_of(&server), refusal);
    if (net != NULL) {
        run_until_stopped(loop, rooms, net, settings);
    }
    router_close(server.http);
    rooms_close(rooms);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
}

Exit serve_command(int argc, char **argv) {
    Refusal refusal = {0};
    ServeSettings settings = config_read(argc, argv, &refusal);
    if (refused(&refusal)) {
        settings_free(&settings);
        return console_misuse(refusal.message);
    }
    // A client that has gone, or a file at its size limit, must fail one write and not end the server.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    // The editor and replays can take four threads between them, and the games need some too.
    setenv("UV_THREADPOOL_SIZE", "8", false);
    Store *store =
        net_reserve_descriptors(&settings.net, &refusal) ? store_open(settings.folder, &refusal) : NULL;
    if (store != NULL) {
        serve(store, &settings, &refusal);
        store_close(store);
    }
    settings_free(&settings);
    return refused(&refusal) ? data_folder_fail(&refusal) : EXIT_DONE;
}
