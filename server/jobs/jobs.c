#include "server/jobs/jobs.h"

#include "server/jobs/computer.h"
#include "server/jobs/expiry.h"
#include "server/jobs/scheduler.h"

#include <stdlib.h>

struct Jobs {
    Computers computers;
    Scheduler *scheduler;
};

Jobs *jobs_start(Rooms *rooms, JobsSettings settings) {
    Jobs *jobs = memory_zeroed(1, sizeof *jobs);
    computers_start(&jobs->computers, rooms, settings.computer_delay_ms);
    jobs->scheduler = scheduler_start(rooms, &settings.alerts);
    if (settings.expiry_seconds > 0) {
        expiry_start(rooms, settings.expiry_seconds);
    }
    return jobs;
}

void jobs_free(Jobs *jobs) {
    room_stop_listening(&jobs->computers.listener);
    scheduler_free(jobs->scheduler);
    free(jobs);
}
