#include "server/hall/workshop.h"

#include "server/scenarios/loader.h"

#include <stdlib.h>

// With the piece that is in hand.
static const int PIECES_MAX[BENCHES] = {
    [BENCH_QUICK] = 64, [BENCH_TRIALS] = 3, [BENCH_RECORDS] = 32, [BENCH_REPLAYS] = 3};

typedef struct Piece {
    Craft *work;
    Craft *done;
    void *context;
    const Request *request;
    Microseconds labour;
    STAILQ_ENTRY(Piece) link;
} Piece;

typedef struct {
    uv_work_t work;
    uv_loop_t *loop;
    Piece *in_hand; // the first of the pieces
    STAILQ_HEAD(, Piece) pieces;
    int count;
} Queue;

struct Workshop {
    Queue queues[BENCHES];
};

Workshop *workshop_open(Hall *hall) {
    Workshop *workshop = memory_zeroed(1, sizeof *workshop);
    for (Queue *queue = workshop->queues; queue < workshop->queues + BENCHES; queue++) {
        queue->work.data = queue;
        queue->loop = hall->loop;
        STAILQ_INIT(&queue->pieces);
    }
    return workshop;
}

void workshop_close(Workshop *workshop) {
    free(workshop);
}

static void work_on_piece(uv_work_t *work) {
    const Queue *queue = work->data;
    Microseconds before = effort_so_far();
    queue->in_hand->work(queue->in_hand->context);
    queue->in_hand->labour = effort_so_far() - before;
}

static void begin_next(Queue *queue);

static void finish_piece(uv_work_t *work, int status) {
    (void)status;
    Queue *queue = work->data;
    Piece *piece = STAILQ_FIRST(&queue->pieces);
    STAILQ_REMOVE_HEAD(&queue->pieces, link);
    if (--queue->count > 0) {
        begin_next(queue);
    }
    net_quota_use(piece->request, QUOTA_LABOUR, (double)piece->labour / SECOND);
    piece->done(piece->context);
    free(piece);
}

static void begin_next(Queue *queue) {
    queue->in_hand = STAILQ_FIRST(&queue->pieces);
    uv_queue_work(queue->loop, &queue->work, work_on_piece, finish_piece);
}

bool workshop_take(const Call *call, Bench bench, Craft *work, Craft *done, void *context, Refusal *refusal) {
    Queue *queue = &call->hall->workshop->queues[bench];
    if (!net_quota_allows(call->request, QUOTA_LABOUR, refusal)) {
        return false;
    }
    if (queue->count == PIECES_MAX[bench]) {
        return refuse(refusal, "busy",
                      "The server is busy with other people's scenarios and replays. Try again soon.");
    }
    Piece *piece = memory_copy(
        &(Piece){.work = work, .done = done, .context = context, .request = call->request}, sizeof *piece);
    STAILQ_INSERT_TAIL(&queue->pieces, piece, link);
    if (++queue->count == 1) {
        begin_next(queue);
    }
    return true;
}

json_t *workshop_read_body(const Request *request, Refusal *refusal) {
    Loaded body = {0};
    body.source = source_read(request->body, request->body_size, &body.findings);
    json_t *json = loaded_is_playable(&body, refusal) ? json_incref(body.source.json) : NULL;
    loaded_free(&body);
    return json;
}
