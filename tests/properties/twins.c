#include "tests/properties/twins.h"

#include "server/computer/advice.h"
#include "server/computer/search.h"
#include "server/referee/snapshot_views.h"
#include "tests/properties/compare.h"
#include "tests/properties/meddling.h"

#include <stdlib.h>

enum {
    LIFETIME = 8, // commands
    SURVIVAL = 5,
    UNSEEN_TRIES = 3,  // before each command, where only the judge can tell what goes unseen
    PROBE_EVERY = 3,   // commands, since queries take most of the time
    SEARCH_ONE_IN = 3, // suggestions
    SEARCH_PLAYOUTS = 12,
};

typedef struct {
    Comparison with;
    Rng *rng;
    Sitting twins[2];
    json_t *rehearsed; // how often, by verb
    int epoch;         // of the dice, which each take-back raises
    int message_due;   // the round in which a message in the second twin is to reach the observer, or 0
} Pair;

static json_t *answer_to(const Game *game, Seat viewer, const json_t *query) {
    Refusal refusal = {0};
    json_t *answer = game_answer(game, viewer, query, &refusal);
    return answer ? answer : refusal_json(&refusal);
}

// Only whether and why it is refused: carrying it out could rightly disclose something.
static json_t *check_of(const Game *game, Seat viewer, const json_t *command) {
    const Ruleset *ruleset = game->now->ruleset;
    Refusal refusal = {0};
    if (game_takes_commands(game, viewer, &refusal)) {
        ruleset_check(ruleset, ruleset->outlook(game->now->truth, viewer), command, &(CheckedCommand){0},
                      &refusal);
    }
    return refusal_json(&refusal);
}

static json_t *reconnection_of(const Game *game, Seat viewer) {
    return json_pack("{si sO}", "seq", game_seq(game, viewer), "view", game_view(game, viewer));
}

// As the server answers the query `suggestion`.
static json_t *suggestion_to(const Game *game, Seat seat, BotKind kind, uint64_t seed) {
    Computer *computer = computer_create(game_ruleset(game), kind, seed);
    json_t *answer = NULL;
    if (game_prompts(game, seat)) {
        Outlook outlook = game_outlook(game, seat);
        answer = kind == BOT_RANDOM ? computer_command(computer, outlook)
                                    : advice_of(computer, game_ruleset(game), outlook);
    }
    computer_free(computer);
    return json_pack("{so*}", "answer", answer);
}

// An expert's order, and what a search makes of each candidate, which would show a leak long before it
// changed an order.
static json_t *search_by(const Game *game, Seat seat, uint64_t seed) {
    const Ruleset *ruleset = ruleset_named(game_ruleset(game)->name); // a planted leak needs a listener
    Search *search = search_create(ruleset, game_scenario(game), game_setting(game));
    json_t *findings = json_array();
    if (search != NULL && game_prompts(game, seat)) {
        Outlook outlook = game_outlook(game, seat);
        Rng rng = rng_seeded(seed);
        Candidates candidates = {.count = 0};
        Estimate estimates[CHOICES_MAX];
        search_add_candidates(search, outlook, &rng, &candidates);
        search_weigh(search, outlook, &candidates, 2, &rng, estimates);
        for (int i = 0; i < candidates.count; i++) {
            json_array_append_new(findings, json_real(estimates[i].chance));
        }
        Computer *expert = computer_create(ruleset, BOT_EXPERT, seed);
        computer_allow_search(expert,
                              (SearchTerms){game_scenario(game), game_setting(game), SEARCH_PLAYOUTS});
        json_array_append_new(findings, computer_command(expert, outlook));
        computer_free(expert);
    }
    search_free(search);
    return findings;
}

static void compare_suggestions(Pair *pair) {
    Seat observer = pair->with.observer;
    for (BotKind kind = BOT_KEEN; kind <= BOT_EXPERT; kind++) {
        uint64_t seed = rng_next(pair->rng);
        compare_json(&pair->with, "A suggestion", suggestion_to(pair->twins[0].game, observer, kind, seed),
                     suggestion_to(pair->twins[1].game, observer, kind, seed));
        if (kind == BOT_EXPERT && seed % SEARCH_ONE_IN == 0) {
            compare_json(&pair->with, "A search", search_by(pair->twins[0].game, observer, seed),
                         search_by(pair->twins[1].game, observer, seed));
        }
    }
    pair->with.report->suggestions++;
}

static void probe(Pair *pair) {
    const Game *one = pair->twins[0].game;
    const Game *other = pair->twins[1].game;
    Seat observer = pair->with.observer;
    compare_json(&pair->with, "A reconnection", reconnection_of(one, observer),
                 reconnection_of(other, observer));
    json_t *queries = probe_queries(one, observer, pair->rng);
    for (size_t i = 0; i < json_array_size(queries); i++) {
        const json_t *query = json_array_get(queries, i);
        const json_t *command = json_object_get(query, "command");
        if (command != NULL) {
            compare_json(&pair->with, "A refusal", check_of(one, observer, command),
                         check_of(other, observer, command));
        }
        compare_json(&pair->with, "An answer", answer_to(one, observer, query),
                     answer_to(other, observer, query));
        pair->with.report->probes++;
    }
    json_decref(queries);
}

// Commits a step of one twin alone, of which the observer must hear nothing. False if there is no step.
static bool commit_unnoticed(Pair *pair, int twin, Step *step, const char *what) {
    if (step == NULL) {
        return false;
    }
    compare_with_silence(&pair->with, what, step);
    sitting_commit(&pair->twins[twin], step);
    step_free(step);
    return true;
}

static Step *act_step(const Pair *pair, int twin, json_t *act) {
    return act ? game_command(pair->twins[twin].game, UMPIRE, meddling_with_reason(act), &(Refusal){0})
               : NULL;
}

// In the second twin. NULL if it is refused, or if a complete judge says that he may notice it.
static Step *unseen_step(const Pair *pair, Happening happening) {
    const LeakRig *rig = pair->with.rig;
    if (!rig->judge_is_complete) {
        return happening_step(pair->twins[1].game, happening, &(Refusal){0});
    }
    JudgedStep judged = judged_step(rig->judge, pair->twins[1].game, happening, pair->with.observer);
    Step *step =
        judged.step != NULL && judgement_is_empty(&judged.judgement) ? judged_step_take(&judged) : NULL;
    judged_step_free(&judged);
    return step;
}

static void meddle_unseen(Pair *pair) {
    const Game *twin = pair->twins[1].game;
    if (pair->with.rig->unseen_act == NULL || !game_seating(twin).umpired) {
        return;
    }
    json_t *act =
        meddling_with_reason(pair->with.rig->unseen_act(twin->now->truth, pair->with.observer, pair->rng));
    Step *step = act != NULL ? unseen_step(pair, (Happening){UMPIRE, act}) : NULL;
    pair->with.report->unseen_acts += commit_unnoticed(pair, 1, step, "The frame for an unseen act");
    json_decref(act);
}

// Those whose commands may go unseen.
static Seats strangers_of(const Pair *pair) {
    const Game *twin = pair->twins[1].game;
    Seat observer = pair->with.observer;
    Seats all = seats_only(game_seating(twin).seats) - 1;
    if (pair->with.rig->judge_is_complete) {
        return all & ~seats_only(observer);
    }
    if (observer == SPECTATORS) {
        return 0;
    }
    return snapshot_is_battle(twin->now) ? all & ~seating_mates(game_seating(twin), observer)
                                         : seats_only(sitting_neighbour(twin, observer));
}

static void act_unseen(Pair *pair) {
    const LeakRig *rig = pair->with.rig;
    Seats strangers = rig->unseen_command != NULL ? strangers_of(pair) : 0;
    json_t *command =
        strangers != 0 ? rig->unseen_command(pair->twins[1].game, pair->with.observer, pair->rng) : NULL;
    Step *step = NULL;
    FOR_SEATS_IN (seat, command != NULL ? strangers : 0) {
        step = step != NULL ? step : unseen_step(pair, (Happening){seat, command});
    }
    pair->with.report->unseen_commands += commit_unnoticed(pair, 1, step, "The frame for an unseen action");
    json_decref(command);
}

static bool say_unheard(Pair *pair, Seats speakers, const char *what) {
    const LeakRig *rig = pair->with.rig;
    Seat speaker = seats_next(speakers, rng_below(pair->rng, SEATS_MAX) - 1);
    json_t *message = (rig->side_chat ? rig->side_chat : probe_side_chat)(pair->rng);
    Step *step = game_command(pair->twins[1].game, speaker == NO_SEAT ? seats_first(speakers) : speaker,
                              message, &(Refusal){0});
    json_decref(message);
    return commit_unnoticed(pair, 1, step, what);
}

static int rounds_in(const Pair *pair, const Snapshot *snapshot) {
    return pair->with.rig->rounds != NULL ? pair->with.rig->rounds(snapshot_truth(snapshot)) : NONE;
}

// In the second twin alone the enemy talk among themselves, and a team-mate sends word that will take time.
static void chat_unheard(Pair *pair) {
    const Snapshot *now = pair->twins[1].game->now;
    Seat observer = pair->with.observer;
    Seats team = observer == SPECTATORS ? 0 : seating_mates(now->seating, observer);
    Seats enemies = (seats_only(now->seating.seats) - 1) & ~team;
    Seats mates = team & ~seats_only(observer);
    int round = rounds_in(pair, now);
    pair->with.report->side_chats += say_unheard(pair, enemies, "The frame for side chat");
    if (mates != 0 && round != NONE && rng_below(pair->rng, 2) == 0 &&
        say_unheard(pair, mates, "The frame for a message on its way")) {
        pair->message_due = round + pair->with.rig->message_delay;
    }
}

// Until it is due, the twins are compared as if it had not been sent.
static bool message_arrives(Pair *pair, const JudgedStep steps[2]) {
    int round = rounds_in(pair, steps[1].step->snapshot);
    if (pair->message_due == 0 || (round != NONE && round < pair->message_due)) {
        return false;
    }
    const char *frame = steps[1].step->frames[pair->with.observer].text;
    bool arrived = frame != NULL && strstr(frame, "\"delayed\":true") != NULL;
    pair->with.report->late_messages +=
        compare_texts(&pair->with, "A message that is due", "arrives", arrived ? "arrives" : NULL);
    return true;
}

// Once the rules give him different facts the twins part. Such a step is for step_twins.h.
static bool look_alike(Pair *pair, const JudgedStep steps[2]) {
    if (!message_arrives(pair, steps) && judgements_agree(&steps[0].judgement, &steps[1].judgement)) {
        return compare_judged(&pair->with, &steps[0], &steps[1]);
    }
    pair->with.report->partings++;
    return false;
}

// Prepares the same step in both twins. Whether they would still be alike afterwards.
static bool try_on_both(Pair *pair, Happening next, JudgedStep steps[2]) {
    for (int i = 0; i < 2; i++) {
        steps[i] = judged_step(pair->with.rig->judge, pair->twins[i].game, next, pair->with.observer);
    }
    if (next.seat == pair->with.observer || next.command == NULL) {
        compare_refusals(&pair->with, &steps[0].refusal, &steps[1].refusal);
    }
    // The opponent knows how the twins differ, so a command of his need not suit both.
    return steps[0].step != NULL && steps[1].step != NULL && look_alike(pair, steps);
}

// Bots favour a few verbs. So the twins also try, without keeping it, whichever legal verb has been tried
// least.
static void rehearse_a_rare_command(Pair *pair) {
    Seat actor = sitting_asked(&pair->twins[0], game_revision(pair->twins[0].game));
    json_t *command = actor == NO_SEAT
                          ? NULL
                          : probe_rarest_command(pair->twins[0].game, actor, pair->rng, pair->rehearsed);
    if (command != NULL) {
        JudgedStep steps[2];
        try_on_both(pair, (Happening){actor, command}, steps);
        judged_step_free(&steps[0]);
        judged_step_free(&steps[1]);
        json_decref(command);
    }
}

// Takes the command.
static bool befall_both(Pair *pair, Happening next) {
    JudgedStep steps[2];
    bool had_leaked = has_leaked(pair->with.report);
    bool alive = try_on_both(pair, next, steps);
    if (alive && pair->message_due > 0) { // a take-back makes no message later
        pair->message_due -=
            int_max(0, rounds_in(pair, pair->twins[1].game->now) - rounds_in(pair, steps[1].step->snapshot));
    }
    for (int i = 0; i < 2; i++) {
        if (alive) {
            sitting_commit(&pair->twins[i], steps[i].step);
        }
        judged_step_free(&steps[i]);
    }
    if (!had_leaked && has_leaked(pair->with.report)) {
        report_step(pair->with.report, pair->twins[0].game, next);
    }
    pair->with.report->time_outs += alive && next.command == NULL;
    pair->with.report->take_backs += alive && pair->twins[0].game->now->dice.epoch > pair->epoch;
    pair->epoch = pair->twins[0].game->now->dice.epoch;
    json_decref(next.command);
    return alive;
}

// Twins that have lasted end with a take-back, which must undo the same for the observer in both.
static void take_back_in_both(Pair *pair) {
    const Game *game = pair->twins[0].game;
    Seat seat = rng_below(pair->rng, game_seating(game).seats);
    bool alive =
        befall_both(pair, (Happening){seat, json_quoted("{'verb': 'propose', 'what': 'take_back'}")});
    while (alive && (seat = probe_answerer(game, seat)) != NO_SEAT) {
        alive = befall_both(pair, (Happening){seat, json_quoted("{'verb': 'accept'}")});
    }
    if (alive) {
        probe(pair);
    }
}

static void live_as_twins(Pair *pair) {
    Game *twin = pair->twins[1].game;
    LeakReport *report = pair->with.report;
    settle_twin(twin->now, pair->with.rig->settle);
    mutate_counts(twin->now, pair->with.observer, pair->rng);

    // A take-back must return to the twin as it now is.
    char *state = snapshot_save(twin->now);
    json_decref(twin->now->state);
    twin->now->state = json_string(state);
    free(state);
    free(twin->now->index); // of the text that was replaced
    twin->now->index = NULL;

    commit_unnoticed(pair, 1, game_refresh(twin), "The view");
    snapshot_forget_views(
        pair->twins[0].game->now); // a frame from stored views has its members in another order
    snapshot_forget_views(twin->now);
    if (snapshot_is_battle(twin->now)) {
        chat_unheard(pair);
    }
    int age = 0;
    bool has_suggested = false;
    for (; age < LIFETIME && !has_leaked(report); age++) {
        for (int tries = pair->with.rig->judge_is_complete ? UNSEEN_TRIES : 1; tries > 0; tries--) {
            act_unseen(pair);
        }
        meddle_unseen(pair);
        if (age % PROBE_EVERY == 0 || thoroughness() > 0) {
            probe(pair);
            rehearse_a_rare_command(pair);
        }
        if (!has_suggested && pair->with.observer != SPECTATORS && game_prompts(twin, pair->with.observer)) {
            compare_suggestions(pair);
            has_suggested = thoroughness() == 0;
        }
        Happening next;
        if (!rig_happening(pair->with.rig->play, &pair->twins[0], pair->rng, true, &next) ||
            !befall_both(pair, next)) {
            break;
        }
    }
    if (age == LIFETIME && snapshot_is_battle(twin->now) &&
        !game_seating(twin).umpired) { // with an umpire, he alone goes back
        take_back_in_both(pair);
    }
    report->twins++;
    report->survivors += age >= SURVIVAL;
    report->commands += age;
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
    pair->with.rig->contacts(pair->twins[0].game->now->truth, pair->with.observer, pair->rng, acts[0],
                             acts[1]);
    Step *steps[2] = {lead_up_to_contact(pair, 0, acts[0]), lead_up_to_contact(pair, 1, acts[1])};
    bool passes = steps[0] != NULL && steps[1] != NULL &&
                  compare_steps(&pair->with, "A false contact", steps[0], steps[1]);
    pair->with.report->false_contacts += passes && steps[0]->frames[pair->with.observer].text != NULL;
    for (int i = 0; i < 2; i++) {
        if (passes) {
            sitting_commit(&pair->twins[i], steps[i]);
        }
        step_free(steps[i]);
        json_decref(acts[i]);
    }
    return passes;
}

static bool mutate(Pair *pair, void *storage) {
    Snapshot *twin = pair->twins[1].game->now;
    Mutations all = mutations_list(pair->with.rig->secrets, twin, pair->with.observer, pair->rng);
    bool changed = false;
    for (const Mutation *each = all.items; each < all.items + all.count; each++) {
        if (each->secret->one_in > 0 && rng_below(pair->rng, each->secret->one_in) == 0 &&
            mutation_apply(each, twin, pair->with.observer, storage)) {
            pair->with.report->secrets[each->secret - pair->with.rig->secrets]++;
            changed = true;
        }
    }
    free(all.items);
    return changed;
}

static Pair pair_open(Comparison with, Sitting one, Sitting other, Rng *rng) {
    with.role = game_role(one.game, with.observer);
    return (Pair){with, rng, {one, other}, json_object(), .epoch = one.game->now->dice.epoch};
}

static void pair_close(Pair *pair) {
    json_decref(pair->rehearsed);
    sitting_close(&pair->twins[0]);
    sitting_close(&pair->twins[1]);
}

void twins_try(const LeakRig *rig, const Sitting *sitting, Rng *rng, LeakReport *report) {
    int seats = game_seating(sitting->game).seats;
    Seat observer = report->twins % (seats + 1);
    Pair pair = pair_open((Comparison){rig, report, .observer = observer < seats ? observer : SPECTATORS},
                          sitting_reloaded(sitting), sitting_reloaded(sitting), rng);
    void *storage = memory_zeroed(1, rig->storage_size + 1);
    bool by_contact = rig->contacts != NULL && game_seating(sitting->game).umpired && rng_below(rng, 3) > 0;
    if (by_contact ? plant_contact(&pair) : mutate(&pair, storage)) {
        live_as_twins(&pair);
    }
    pair_close(&pair);
    free(storage);
}

void twins_try_pair(const LeakRig *rig, Sitting one, Sitting other, Seat observer, Rng *rng,
                    LeakReport *report) {
    Pair pair = pair_open((Comparison){rig, report, .observer = observer}, one, other, rng);
    live_as_twins(&pair);
    pair_close(&pair);
}
