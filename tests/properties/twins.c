#include "tests/properties/twins.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "tests/properties/meddling.h"
#include "tests/properties/probes.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIFETIME = 8, // commands
    SURVIVAL = 5,
    CONTEXT = 60, // bytes quoted before a difference
};

typedef struct {
    const Rig *rig;
    LeakReport *report;
    Rng *rng;
    Seat observer;
    Sitting twins[2];
    json_t *rehearsed; // how often, by verb
    int epoch;         // of the dice, which each take-back raises
} Pair;

static bool alike(Pair *pair, const char *what, const char *one, const char *other) {
    one = one ? one : "(nothing)";
    other = other ? other : "(nothing)";
    if (strcmp(one, other) == 0) {
        return true;
    }
    int same = 0;
    while (one[same] == other[same]) {
        same++;
    }
    int from = int_max(same - CONTEXT, 0);
    if (!has_leaked(pair->report)) {
        text_format(pair->report->leak, sizeof pair->report->leak, "%s differs for %s:\n  %.200s\n  %.200s",
                    what, game_role(pair->twins[0].game, pair->observer), one + from, other + from);
    }
    return false;
}

static void compare_and_free(Pair *pair, const char *what, char *texts[2]) {
    alike(pair, what, texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

static char *refusal_text(const Refusal *refusal) {
    json_t *json = json_pack("{ss? ss}", "code", refusal->code, "message", refusal->message);
    char *text = wire_dump(json);
    json_decref(json);
    return text;
}

static char *answer_text(const Game *game, Seat viewer, const json_t *query) {
    Refusal refusal = {0};
    json_t *answer = game_answer(game, viewer, query, &refusal);
    char *text = answer ? wire_dump(answer) : refusal_text(&refusal);
    json_decref(answer);
    return text;
}

// Only whether and why it is refused: carrying it out could rightly disclose something.
static char *verdict_text(const Game *game, Seat viewer, const json_t *command) {
    const Ruleset *ruleset = game->now->ruleset;
    Refusal refusal = {0};
    if (game_takes_commands(game, viewer, &refusal)) {
        ruleset->check(ruleset->outlook(game->now->truth, viewer), command, &(Warrant){0}, &refusal);
    }
    return refusal_text(&refusal);
}

static char *reconnection_text(const Game *game, Seat viewer) {
    json_t *message = json_pack("{si sO}", "seq", game_seq(game, viewer), "view", game_view(game, viewer));
    char *text = wire_dump(message);
    json_decref(message);
    return text;
}

static void probe(Pair *pair) {
    const Game *one = pair->twins[0].game;
    const Game *other = pair->twins[1].game;
    Seat observer = pair->observer;
    compare_and_free(pair, "A reconnection",
                     (char *[]){reconnection_text(one, observer), reconnection_text(other, observer)});
    json_t *queries = probe_queries(one, observer, pair->rng);
    for (size_t i = 0; i < json_array_size(queries); i++) {
        const json_t *query = json_array_get(queries, i);
        const json_t *command = json_object_get(query, "command");
        if (command != NULL) {
            compare_and_free(
                pair, "A refusal",
                (char *[]){verdict_text(one, observer, command), verdict_text(other, observer, command)});
        }
        compare_and_free(pair, "An answer",
                         (char *[]){answer_text(one, observer, query), answer_text(other, observer, query)});
        pair->report->probes++;
    }
    json_decref(queries);
}

static Phrase clock_text(ClockOrder order) {
    return phrase("change %d, %d seconds, paused %d", order.change, order.seconds, order.paused);
}

// Commits a step of one twin alone, of which the observer must hear nothing. False if there is no step.
static bool commit_unnoticed(Pair *pair, int twin, Step *step, const char *what) {
    if (step == NULL) {
        return false;
    }
    alike(pair, what, NULL, step->frames[pair->observer].text);
    alike(pair, "The clock", clock_text((ClockOrder){.change = CLOCK_KEEP}).text,
          clock_text(step->clock).text);
    sitting_commit(&pair->twins[twin], step);
    step_free(step);
    return true;
}

static Step *act_step(const Pair *pair, int twin, json_t *act) {
    return act ? game_command(pair->twins[twin].game, UMPIRE, meddling_with_reason(act), &(Refusal){0})
               : NULL;
}

static void meddle_unseen(Pair *pair) {
    const Game *twin = pair->twins[1].game;
    if (pair->rig->unseen_act != NULL && game_seating(twin).umpired) {
        json_t *act = pair->rig->unseen_act(twin->now->truth, pair->observer, pair->rng);
        pair->report->unseen_acts +=
            commit_unnoticed(pair, 1, act_step(pair, 1, act), "The frame for an unseen act");
        json_decref(act);
    }
}

static void act_unseen(Pair *pair) {
    if (pair->rig->unseen_command == NULL || pair->observer == SPECTATORS) {
        return;
    }
    const Game *twin = pair->twins[1].game;
    json_t *command = pair->rig->unseen_command(twin, pair->observer, pair->rng);
    if (command != NULL) {
        Refusal refusal = {0};
        commit_unnoticed(pair, 1,
                         game_command(twin, sitting_neighbour(twin, pair->observer), command, &refusal),
                         "The frame for an unseen action");
        json_decref(command);
    }
}

static bool rules_call_for_parting(const Pair *pair, Parting parting, Step *const steps[2]) {
    json_t *frames[2];
    const json_t *events[2];
    for (int i = 0; i < 2; i++) {
        const char *text = steps[i]->frames[pair->observer].text;
        frames[i] = text ? json_loads(text, 0, NULL) : NULL;
        events[i] = json_object_get(frames[i], "events");
        parting.before[i] = pair->twins[i].game->now->truth;
        parting.after[i] = steps[i]->moment->truth;
    }
    size_t first = 0;
    while (json_equal(json_array_get(events[0], first), json_array_get(events[1], first))) {
        first++;
    }
    parting.events[0] = json_array_get(events[0], first);
    parting.events[1] = json_array_get(events[1], first);
    bool called_for = pair->rig->discloses(&parting);
    json_decref(frames[0]);
    json_decref(frames[1]);
    return called_for;
}

static bool steps_look_alike(Pair *pair, const char *what, Step *const steps[2]) {
    const Frame *one = &steps[0]->frames[pair->observer];
    const Frame *other = &steps[1]->frames[pair->observer];
    return alike(pair, what, one->text, other->text) &&
           alike(pair, "A summary, and so an alert,", one->summary, other->summary) &&
           alike(pair, "The clock", clock_text(steps[0]->clock).text, clock_text(steps[1]->clock).text);
}

// Whether the twins are still alike afterwards.
static bool compare_steps(Pair *pair, Seat actor, const json_t *command, Step *const steps[2]) {
    const Frame *one = &steps[0]->frames[pair->observer];
    const Frame *other = &steps[1]->frames[pair->observer];
    bool same = one->text == other->text || text_equal(one->text, other->text);
    if (!same &&
        rules_call_for_parting(
            pair, (Parting){.observer = pair->observer, .actor = actor, .command = command}, steps)) {
        pair->report->disclosures++;
        return false;
    }
    return steps_look_alike(pair, "A frame", steps);
}

// Prepares the same step in both twins. Whether they would still be alike afterwards.
static bool try_on_both(Pair *pair, Happening next, Step *steps[2]) {
    Refusal refusals[2] = {{0}, {0}};
    steps[0] = happening_step(pair->twins[0].game, next, &refusals[0]);
    steps[1] = happening_step(pair->twins[1].game, next, &refusals[1]);
    if (next.seat == pair->observer || next.command == NULL) {
        compare_and_free(pair, "A refusal",
                         (char *[]){refusal_text(&refusals[0]), refusal_text(&refusals[1])});
    }
    // The opponent knows how the twins differ, so a command of his need not suit both.
    return steps[0] != NULL && steps[1] != NULL && compare_steps(pair, next.seat, next.command, steps);
}

// Bots favour a few verbs. So the twins also try, without keeping it, whichever legal verb has been tried
// least.
static void rehearse_a_rare_command(Pair *pair) {
    Seat actor = sitting_asked(&pair->twins[0], 0);
    json_t *command = actor == NO_SEAT
                          ? NULL
                          : probe_rarest_command(pair->twins[0].game, actor, pair->rng, pair->rehearsed);
    if (command != NULL) {
        Step *steps[2];
        try_on_both(pair, (Happening){actor, command}, steps);
        step_free(steps[0]);
        step_free(steps[1]);
        json_decref(command);
    }
}

// Takes the command.
static bool befall_both(Pair *pair, Happening next) {
    Step *steps[2];
    bool alive = try_on_both(pair, next, steps);
    for (int i = 0; i < 2 && alive; i++) {
        sitting_commit(&pair->twins[i], steps[i]);
    }
    pair->report->time_outs += alive && next.command == NULL;
    pair->report->take_backs += alive && pair->twins[0].game->now->dice.epoch > pair->epoch;
    pair->epoch = pair->twins[0].game->now->dice.epoch;
    step_free(steps[0]);
    step_free(steps[1]);
    json_decref(next.command);
    return alive;
}

// Twins that have lasted end with a take-back, which must undo the same for the observer in both.
static void take_back_in_both(Pair *pair) {
    Seat asker = rng_below(pair->rng, SIDES);
    if (befall_both(pair, (Happening){asker, json_quoted("{'verb': 'propose', 'what': 'take_back'}")}) &&
        befall_both(pair, (Happening){seat_opponent(asker), json_quoted("{'verb': 'accept'}")})) {
        probe(pair);
    }
}

// The referee's own counters are secrets too.
static void shift_counters(Moment *twin, Seat observer, Rng *rng) {
    twin->revision += rng_between(rng, 1, 9);
    FOR_SEATS (seat, twin->seating) {
        if (seat != observer) {
            twin->seqs[seat] += rng_between(rng, 1, 9);
            twin->dice.counters[stream_of(seat)] += rng_between(rng, 1, 9);
        }
    }
}

static void live_as_twins(Pair *pair) {
    Game *twin = pair->twins[1].game;
    Refusal fault = {0};
    if (!twin->now->ruleset->is_sound(twin->now->truth, &fault)) {
        fail_msg("The mutator made an impossible twin. %s", fault.message);
    }
    shift_counters(twin->now, pair->observer, pair->rng);

    // A take-back must return to the twin as it now is.
    char *state = moment_save(twin->now);
    json_decref(twin->now->state);
    twin->now->state = json_string(state);
    free(state);

    commit_unnoticed(pair, 1, game_refresh(twin), "The view");
    int age = 0;
    for (; age < LIFETIME && !has_leaked(pair->report); age++) {
        act_unseen(pair);
        meddle_unseen(pair);
        probe(pair);
        rehearse_a_rare_command(pair);
        Happening next;
        if (!rig_happening(pair->rig, &pair->twins[0], pair->rng, true, &next) || !befall_both(pair, next)) {
            break;
        }
    }
    if (age == LIFETIME && moment_is_battle(twin->now) &&
        !game_seating(twin).umpired) { // with an umpire, he alone goes back
        take_back_in_both(pair);
    }
    pair->report->twins++;
    pair->report->survivors += age >= SURVIVAL;
    pair->report->commands += age;
}

// Commits all of the acts but the last, and prepares that. NULL if one is refused.
static Step *lead_up_to_contact(Pair *pair, int twin, const json_t *acts) {
    Step *step = act_step(pair, twin, json_array_get(acts, 0));
    for (size_t i = 1; i < json_array_size(acts); i++) {
        if (!commit_unnoticed(pair, twin, step, "The frame for an act before a contact")) {
            return NULL;
        }
        step = act_step(pair, twin, json_array_get(acts, i));
    }
    return step;
}

// The umpire gives the first twin a real contact and the second a false one. No rule excuses a difference.
static bool plant_contact(Pair *pair) {
    json_t *acts[2] = {json_array(), json_array()};
    pair->rig->contacts(pair->twins[0].game->now->truth, pair->observer, pair->rng, acts[0], acts[1]);
    Step *steps[2] = {lead_up_to_contact(pair, 0, acts[0]), lead_up_to_contact(pair, 1, acts[1])};
    bool passes = steps[0] != NULL && steps[1] != NULL && steps_look_alike(pair, "A false contact", steps);
    pair->report->false_contacts += passes && steps[0]->frames[pair->observer].text != NULL;
    for (int i = 0; i < 2; i++) {
        if (passes) {
            sitting_commit(&pair->twins[i], steps[i]);
        }
        step_free(steps[i]);
        json_decref(acts[i]);
    }
    return passes;
}

void twins_try(const Rig *rig, const Sitting *sitting, Rng *rng, LeakReport *report) {
    int seats = game_seating(sitting->game).seats;
    Seat observer = report->twins % (seats + 1);
    Pair pair = {
        .rig = rig, .report = report, .rng = rng, .observer = observer < seats ? observer : SPECTATORS};
    pair.rehearsed = json_object();
    pair.twins[0] = sitting_reloaded(sitting);
    pair.twins[1] = sitting_reloaded(sitting);
    pair.epoch = sitting->game->now->dice.epoch;
    bool by_contact = rig->contacts != NULL && game_seating(sitting->game).umpired && rng_below(rng, 3) > 0;
    if (by_contact ? plant_contact(&pair) : rig->mutate(pair.twins[1].game->now->truth, pair.observer, rng)) {
        live_as_twins(&pair);
    }
    json_decref(pair.rehearsed);
    sitting_close(&pair.twins[0]);
    sitting_close(&pair.twins[1]);
}
