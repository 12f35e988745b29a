// Shows that a change to the engine changes no game.
//
//     golden record RULESET FIRST LAST > GAMES    plays seeded games, and writes down what was put to them
//     golden play < GAMES                         a digest of all that each game sends; compare two builds'
//     golden show SEED < GAMES                    all that one game sends
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/front.h"
#include "tests/properties/meddling.h"
#include "tests/properties/rig.h"

#include <stdlib.h>
#include <xxhash.h>

enum { STEPS_MAX = 500, QUERIED_ONE_IN = 8 };

extern const Rig SKIRMISH_RIG, TUPARA_RIG, CAMPAIGN_RIG;

static const Trial STOCK[] = {
    {"tapapa", "{}", 1, BOT_KEEN},   {"tapapa", "{'umpire': true}", 1, BOT_KEEN},
    {"puketutu", "{}", 1, BOT_KEEN}, {"puketakauere", "{'umpire': true}", 1, BOT_KEEN},
    {"te-ngutu", "{}", 1, BOT_KEEN}, {"puketakauere", "{'options': {'ghosts': true}}", 1, BOT_KEEN},
    {"taranaki", "{}", 1, BOT_KEEN}, {"taranaki", "{'umpire': true}", 1, BOT_KEEN},
};

static void note_queries(json_t *steps, const Game *game, Rng *rng) {
    Seat seat = rng_below(rng, game_seating(game).seats);
    json_array_append_new(steps,
                          json_pack("{si so}", "seat", seat, "queries", probe_queries(game, seat, rng)));
    json_t *act = game_seating(game).umpired ? meddling_any_act(game, rng) : NULL;
    if (act != NULL) {
        json_array_append_new(
            steps, json_pack("{si s[{ss so}]}", "seat", UMPIRE, "queries", "ask", "preview", "command", act));
    }
}

static void record(const Rig *rig, Trial trial, int seed) {
    json_t *scenario = scenario_patched(trial.scenario, trial.patch);
    Rng rng = rng_seeded((uint64_t)seed);
    Sitting sitting = sitting_open(scenario, NULL, (uint64_t)seed, trial.bots);
    json_t *steps = json_array();
    for (int i = 0; i < STEPS_MAX && !game_is_over(sitting.game); i++) {
        if (rng_below(&rng, QUERIED_ONE_IN) == 0) {
            note_queries(steps, sitting.game, &rng);
        }
        Happening next = {UMPIRE, meddling_now_and_then(sitting.game, &rng)};
        if (next.command == NULL && !rig_happening(rig, &sitting, &rng, false, &next)) {
            break;
        }
        if (next.command != NULL && next.seat != NO_SEAT && rng_below(&rng, QUERIED_ONE_IN) == 0) {
            json_t *varied = probe_variation(next.command, game_view(sitting.game, next.seat), &rng);
            json_array_append_new(steps, json_pack("{si s[{ss sO} {ss so}]}", "seat", next.seat, "queries",
                                                   "ask", "preview", "command", next.command, "ask",
                                                   "preview", "command", varied));
        }
        Step *step = happening_step(sitting.game, next, &(Refusal){0});
        json_array_append_new(steps, json_pack("{si so*}", "seat", next.seat, "command", next.command));
        sitting_commit(&sitting, step);
        step_free(step);
    }
    json_t *game = json_pack("{si so so}", "seed", seed, "scenario", scenario, "steps", steps);
    json_dumpf(game, stdout, JSON_COMPACT);
    puts("");
    json_decref(game);
    sitting_close(&sitting);
}

static void record_all(const char *name, int first, int last) {
    int kind = text_equal(name, "skirmish") ? 0 : text_equal(name, "tupara") ? 1 : 2;
    const Rig *rig = (const Rig *[]){&SKIRMISH_RIG, &TUPARA_RIG, &CAMPAIGN_RIG}[kind];
    int trials = 1;
    while (rig->trials[trials].scenario != NULL) {
        trials++;
    }
    for (int seed = first; seed <= last; seed++) {
        int stock = (int[]){0, 2, 6}[kind] + seed / 3 % (int[]){2, 4, 2}[kind];
        record(rig, seed % 3 == 0 ? STOCK[stock] : rig->trials[seed % trials], seed);
    }
}

typedef struct {
    bool shows;
    uint64_t digest;
    int step;
} Transcript;

static void write_down(Transcript *transcript, Seat viewer, json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    transcript->digest = XXH3_64bits_withSeed(text, strlen(text), transcript->digest + (uint64_t)viewer);
    if (transcript->shows) {
        printf("step %d viewer %d %s\n", transcript->step, viewer, text);
    }
    free(text);
    json_decref(json);
}

static json_t *refusal_of(const Refusal *refusal) {
    return json_pack("[s? s]", refusal->code, refusal->message);
}

static bool play_step(Transcript *transcript, Sitting *sitting, const json_t *item) {
    Seat seat = lookup_int(item, "seat");
    const json_t *queries = json_object_get(item, "queries");
    for (size_t i = 0; i < json_array_size(queries); i++) {
        Refusal refusal = {0};
        json_t *answer = game_answer(sitting->game, seat, json_array_get(queries, i), &refusal);
        write_down(transcript, seat,
                   json_pack("[Oo]", json_array_get(queries, i), answer ? answer : refusal_of(&refusal)));
    }
    if (queries != NULL) {
        return true;
    }
    Refusal refusal = {0};
    Step *step = happening_step(sitting->game, (Happening){seat, json_object_get(item, "command")}, &refusal);
    if (step == NULL) {
        write_down(transcript, seat, refusal_of(&refusal));
        return false;
    }
    write_down(
        transcript, seat,
        json_pack("[o ii]", json_loads(step->entry, 0, NULL), step->clock.change, step->clock.seconds));
    FOR_VIEWERS (viewer, game_seating(sitting->game)) {
        const Frame *frame = &step->frames[viewer];
        if (frame->text != NULL) {
            write_down(
                transcript, viewer,
                json_pack("[o s? b]", json_loads(frame->text, 0, NULL), frame->headline, frame->asked));
        }
    }
    sitting_commit(sitting, step);
    step_free(step);
    return true;
}

static void play(const json_t *game, bool shows) {
    Transcript transcript = {.shows = shows};
    int seed = lookup_int(game, "seed");
    Sitting sitting = sitting_open(json_object_get(game, "scenario"), NULL, (uint64_t)seed, BOT_RANDOM);
    FOR_VIEWERS (viewer, game_seating(sitting.game)) {
        write_down(&transcript, viewer, json_incref(sitting.held[viewer]));
    }
    const json_t *steps = json_object_get(game, "steps");
    while ((size_t)transcript.step < json_array_size(steps) &&
           play_step(&transcript, &sitting, json_array_get(steps, (size_t)transcript.step))) {
        transcript.step++;
    }
    const Ruleset *ruleset = sitting.game->now->ruleset;
    write_down(&transcript, SPECTATORS, ruleset->draw_truth(sitting.game->now->truth));
    printf("%d %016lx\n", seed, transcript.digest);
    sitting_close(&sitting);
}

int main(int argc, char **argv) {
    if (argc == 5) {
        record_all(argv[2], (int)strtol(argv[3], NULL, 10), (int)strtol(argv[4], NULL, 10));
        return 0;
    }
    for (json_t *game; (game = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL)) != NULL; json_decref(game)) {
        if (argc == 2 || lookup_int(game, "seed") == strtol(argv[2], NULL, 10)) {
            play(game, argc == 3);
        }
    }
    return 0;
}
