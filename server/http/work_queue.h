// Work on scenarios and records. Each queue has one piece at a time on the thread pool, so that such work
// cannot crowd out the games being played.
#pragma once

#include "server/http/call.h"

// One of each kind. Free them when the loop has run out of work.
struct WorkQueue *work_queues_create(void);

// As task_work. It refuses if too much is waiting, or the caller's address has had its share.
void call_work(Call *call, QueueKind kind, Stage *run, Stage *next);
