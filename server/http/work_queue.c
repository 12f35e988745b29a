#include "server/http/work_queue.h"

#include <stdlib.h>

// With the piece that is running.
static const int PIECES_MAX[QUEUES] = {
    [QUEUE_QUICK] = 64, [QUEUE_TRIALS] = 3, [QUEUE_RECORDS] = 32, [QUEUE_REPLAYS] = 3, [QUEUE_REVIEWS] = 8};

typedef struct Piece {
    Task task;
    struct WorkQueue *queue;
    Call *call;
    Stage *run;
    STAILQ_ENTRY(Piece) link;
} Piece;

typedef struct WorkQueue {
    STAILQ_HEAD(, Piece) pieces;
    int count;
} WorkQueue;

WorkQueue *work_queues_create(void) {
    WorkQueue *queues = memory_zeroed(QUEUES, sizeof *queues);
    for (int i = 0; i < QUEUES; i++) {
        STAILQ_INIT(&queues[i].pieces);
    }
    return queues;
}

static void run_piece(void *context) {
    const Piece *piece = context;
    if (tasks_may_go_on(piece->task.rooms, &piece->call->task.refusal)) {
        piece->run(piece->call);
    }
}

static void begin_piece(void *task) {
    task_work(task, run_piece, NULL);
}

static void finish_piece(void *context) {
    Piece *piece = context;
    WorkQueue *queue = piece->queue;
    STAILQ_REMOVE_HEAD(&queue->pieces, link);
    if (--queue->count > 0) {
        task_start(&STAILQ_FIRST(&queue->pieces)->task, begin_piece);
    }
    net_quota_use(piece->call->request, QUOTA_WORKER_TIME, (double)piece->task.pool_time / SECOND);
    task_resume(piece->call);
}

void call_work(Call *call, QueueKind kind, Stage *run, Stage *next) {
    WorkQueue *queue = &call->http->queues[kind];
    if (net_quota_allows(call->request, QUOTA_WORKER_TIME, &call->task.refusal) &&
        queue->count == PIECES_MAX[kind]) {
        refuse(&call->task.refusal, "busy",
               "The server is busy with other people's scenarios and replays. Try again soon.");
    }
    if (task_wait(&call->task, next)) {
        Piece wanted = {{.rooms = call->task.rooms, .finish = finish_piece}, queue, call, .run = run};
        Piece *piece = memory_copy(&wanted, sizeof wanted);
        STAILQ_INSERT_TAIL(&queue->pieces, piece, link);
        if (++queue->count == 1) {
            task_start(&piece->task, begin_piece);
        }
    }
}
