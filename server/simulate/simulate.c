#include "server/simulate/simulate.h"

#include "server/simulate/tally.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

typedef struct {
    const Simulation *simulation;
    Result *results; // by game, so that it does not matter which thread played which
    pthread_mutex_t lock;
    int begun;
    int played;
} Work;

static int take_game(Work *work) {
    pthread_mutex_lock(&work->lock);
    int game = work->begun++;
    pthread_mutex_unlock(&work->lock);
    return game;
}

static void count_game(Work *work) {
    pthread_mutex_lock(&work->lock);
    work->played++;
    if (work->simulation->progress != NULL) {
        work->simulation->progress(work->played, work->simulation->games);
    }
    pthread_mutex_unlock(&work->lock);
}

// Each thread has its own scenario, since every view takes references to parts of it.
static void *play_games(void *context) {
    Work *work = context;
    const Simulation *simulation = work->simulation;
    json_t *scenario = json_deep_copy(simulation->fixture.scenario);
    Fixture fixture = simulation->fixture;
    fixture.scenario = scenario;
    Setting *setting = fixture.ruleset->read_setting(field_root(scenario, &(Refusal){0}));
    for (int game = take_game(work); game < simulation->games; game = take_game(work)) {
        work->results[game] = match_play(&fixture, setting, simulation_seed(simulation, game));
        count_game(work);
    }
    fixture.ruleset->free_setting(setting);
    json_decref(scenario);
    return NULL;
}

static int cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

// The caller's thread is one of them, so the games get played even if no other will start.
static void play_on_threads(Work *work, int jobs) {
    pthread_t others[SIMULATE_JOBS_MAX];
    int started = 0;
    while (started < jobs - 1 && pthread_create(&others[started], NULL, play_games, work) == 0) {
        started++;
    }
    play_games(work);
    for (int i = 0; i < started; i++) {
        pthread_join(others[i], NULL);
    }
}

json_t *simulate(const Simulation *simulation) {
    Work work = {
        .simulation = simulation,
        .results = memory_zeroed(simulation->games, sizeof(Result)),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    int jobs = simulation->jobs > 0 ? simulation->jobs : cores();
    play_on_threads(&work, int_min(jobs, int_min(simulation->games, SIMULATE_JOBS_MAX)));
    json_t *report = tally_results(simulation, work.results);
    free(work.results);
    return report;
}
