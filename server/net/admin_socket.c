#include "server/net/admin_socket.h"

#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { PRIVATE_FILE = 0600, WAITING_MAX = 16 };

struct AdminSocket {
    uv_pipe_t pipe;
    int folder;
    AdminHandler *handler;
    void *context;
    LIST_HEAD(, AdminRequest) asking;
};

struct AdminRequest {
    uv_pipe_t pipe;
    AdminSocket *admin; // only while it is asking
    LIST_ENTRY(AdminRequest) link;
    char question[ADMIN_TEXT_MAX + 1];
    size_t size;
};

static int open_folder(const char *folder) {
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

// A socket's path is limited to about a hundred bytes, and a folder's is not.
static struct sockaddr_un address_in(int folder, const char *name) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", folder, name);
    return address;
}

static void free_owner(uv_handle_t *pipe) {
    free(pipe->data);
}

static void hang_up(AdminRequest *request) {
    uv_close((uv_handle_t *)&request->pipe, free_owner);
}

// The answer is far smaller than a socket's buffer, so it goes in one write.
void admin_socket_answer(AdminRequest *request, const char *answer) {
    uv_buf_t bytes = uv_buf_init((char *)answer, (unsigned)strlen(answer));
    uv_try_write((uv_stream_t *)&request->pipe, &bytes, 1);
    hang_up(request);
}

static void on_alloc(uv_handle_t *pipe, size_t wanted, uv_buf_t *space) {
    (void)wanted;
    AdminRequest *request = pipe->data;
    *space = uv_buf_init(request->question + request->size, (unsigned)(ADMIN_TEXT_MAX - request->size));
}

static void on_read(uv_stream_t *pipe, ssize_t size, const uv_buf_t *space) {
    (void)space;
    AdminRequest *request = pipe->data;
    if (size >= 0) {
        request->size += (size_t)size;
        return;
    }
    LIST_REMOVE(request, link);
    if (size == UV_EOF) {
        request->admin->handler(request->admin->context, request, request->question);
    } else {
        hang_up(request);
    }
}

static void on_connection(uv_stream_t *pipe, int status) {
    AdminRequest *request = memory_zeroed(1, sizeof *request);
    request->admin = pipe->data;
    request->pipe.data = request;
    uv_pipe_init(pipe->loop, &request->pipe, 0);
    if (status == 0 && uv_accept(pipe, (uv_stream_t *)&request->pipe) == 0) {
        LIST_INSERT_HEAD(&request->admin->asking, request, link);
        uv_read_start((uv_stream_t *)&request->pipe, on_alloc, on_read);
    } else {
        hang_up(request);
    }
}

// Nobody can connect before it listens, and by then it is private.
static int listen_privately(AdminSocket *admin, const char *name) {
    unlinkat(admin->folder, name, 0);
    int error = uv_pipe_bind(&admin->pipe, address_in(admin->folder, name).sun_path);
    if (error == 0 && fchmodat(admin->folder, name, PRIVATE_FILE, 0) != 0) {
        error = uv_translate_sys_error(errno);
    }
    return error != 0 ? error : uv_listen((uv_stream_t *)&admin->pipe, WAITING_MAX, on_connection);
}

AdminSocket *admin_socket_open(uv_loop_t *loop, const char *folder, const char *name, AdminHandler *handler,
                               void *context, Refusal *refusal) {
    AdminSocket *admin = memory_zeroed(1, sizeof *admin);
    *admin = (AdminSocket){.folder = open_folder(folder), .handler = handler, .context = context};
    admin->pipe.data = admin;
    uv_pipe_init(loop, &admin->pipe, 0);
    int error = listen_privately(admin, name);
    if (error == 0) {
        return admin;
    }
    refuse(refusal, "bad_folder", "The socket %s cannot be made in %s: %s.", name, folder,
           uv_strerror(error));
    admin_socket_close(admin);
    return NULL;
}

void admin_socket_close(AdminSocket *admin) {
    if (admin == NULL) {
        return;
    }
    for (AdminRequest *request = LIST_FIRST(&admin->asking); request != NULL;
         request = LIST_NEXT(request, link)) {
        hang_up(request);
    }
    uv_close((uv_handle_t *)&admin->pipe, free_owner); // which removes the file
    if (admin->folder >= 0) {
        close(admin->folder);
    }
}

static char *exchange_text(int peer, const char *question) {
    char *answer = memory_zeroed(ADMIN_TEXT_MAX + 1, 1);
    if (send(peer, question, strlen(question), MSG_NOSIGNAL) >= 0 && shutdown(peer, SHUT_WR) == 0) {
        recv(peer, answer, ADMIN_TEXT_MAX, MSG_WAITALL);
    }
    return answer;
}

char *admin_socket_ask(const char *folder, const char *name, const char *question) {
    int opened = open_folder(folder);
    if (opened < 0) {
        return NULL;
    }
    struct sockaddr_un address = address_in(opened, name);
    char *answer = NULL;
    int peer = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (peer >= 0) {
        answer = connect(peer, (struct sockaddr *)&address, sizeof address) == 0
                     ? exchange_text(peer, question)
                     : NULL;
        close(peer);
    }
    close(opened);
    return answer;
}
