// Plays seeded games, and chooses the states and the steps of which twins are made.
#include "tests/properties/leak.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "tests/properties/meddling.h"
#include "tests/properties/step_twins.h"
#include "tests/properties/twins.h"
#include "tests/support/check.h"

enum {
    TWIN_ONE_IN = 16, // states
    PROVOCATIONS = 3, // tried in each state, until one is accepted
    ROUNDS_MAX = 100,
    PLANTS_MAX = 64,
    TWINS_NEEDED = 30,
    SURVIVORS_NEEDED = 15,
    ACTS_NEEDED = 10,
    UNSEEN_COMMANDS_NEEDED = 20,
    CONTACTS_NEEDED = 4,
};

typedef struct {
    const LeakRig *rig;
    const Ruleset *planted; // in whole games, or NULL
    const char *sought;     // the comparison that is to catch it
    bool long_twins;
    json_t *sorts; // how many steps of each sort have come up. NULL if there are to be no twins of steps
    const Plant *plants; // in single steps
    bool caught[PLANTS_MAX];
    int round; // of the trials
    uint64_t seed;
    Rng rng;
    LeakReport report;
} Hunt;

// A step, as one observer has it.
typedef struct {
    const Game *game;
    Happening happening;
    Seat observer;
    JudgedStep judged;
} Candidate;

// Counts it too. A step's sorts are its verb with each kind of disclosure in it, or with none.
static bool is_new_sort(Hunt *hunt, const Candidate *candidate) {
    const Judgement *judgement = &candidate->judged.judgement;
    const char *verb =
        candidate->observer == SPECTATORS ? "watched" : lookup_text(candidate->happening.command, "verb");
    bool is_new = false;
    for (int kind = ROUTINE; kind < LEAK_KINDS_MAX; kind++) {
        if (judgement_has(judgement, kind)) {
            Phrase sort = phrase("%s %d", verb, kind);
            int earlier = lookup_int(hunt->sorts, sort.text);
            is_new |= earlier <= thoroughness() || (kind != ROUTINE && hunt->report.disclosures[kind] == 0);
            wire_set_int(hunt->sorts, sort.text, earlier + 1);
        }
    }
    return is_new;
}

static Comparison comparison_for(const Hunt *hunt, const Candidate *candidate, LeakReport *report) {
    return (Comparison){hunt->rig, report, candidate->observer,
                        game_role(candidate->game, candidate->observer)};
}

static void try_twins(Hunt *hunt, const Candidate *candidate, LeakReport *report) {
    Comparison comparison = comparison_for(hunt, candidate, report);
    if (!has_leaked(report)) {
        step_twins_try(&comparison, candidate->game, candidate->happening, &candidate->judged, &hunt->rng);
    }
}

// What needs no twin, and so is checked in every step.
static void check_directly(const Hunt *hunt, const Candidate *candidate, LeakReport *report) {
    Comparison comparison = comparison_for(hunt, candidate, report);
    if (has_leaked(report)) {
        return;
    }
    if (hunt->rig->judge_is_complete && judgement_is_empty(&candidate->judged.judgement)) {
        report->silences +=
            compare_with_silence(&comparison, "The frame for an unseen step", candidate->judged.step);
    }
    if (hunt->rig->misreported != NULL) {
        compare_texts(&comparison, "What is shown", NULL,
                      hunt->rig->misreported(&candidate->judged.evidence));
    }
    if (has_leaked(report)) {
        report_step(report, candidate->game, candidate->happening);
    }
}

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Takes the same step under faulty rules.
static bool catches(Hunt *hunt, Candidate candidate, const Plant *plant) {
    Snapshot *now = candidate.game->now;
    const Ruleset *real = now->ruleset;
    LeakReport report = {.is_expected = true};
    now->ruleset = planted_in(real, plant->slip);
    candidate.judged = judged_step(hunt->rig->judge, candidate.game, candidate.happening, candidate.observer);
    if (candidate.judged.step != NULL && judgement_has(&candidate.judged.judgement, plant->beside)) {
        check_directly(hunt, &candidate, &report);
        if (plant->beside != ROUTINE) {
            try_twins(hunt, &candidate, &report);
        }
    }
    judged_step_free(&candidate.judged);
    now->ruleset = real;
    bool caught = has_leaked(&report);
    if (caught) {
        print_message("Caught beside %s: %s\n",
                      plant->beside == ROUTINE ? "silence" : hunt->rig->disclosures[plant->beside],
                      plant->name);
    }
    return caught;
}

// The first kind that has not been changed, which has no name if all have.
static const Secret *first_unchanged(const Hunt *hunt) {
    const Secret *secret = hunt->rig->secrets;
    while (secret->name != NULL && hunt->report.secrets[secret - hunt->rig->secrets] > 0) {
        secret++;
    }
    return secret;
}

// Once the trials have been played through, a secret that has not come up is sought out.
static bool has_rare_secret(Hunt *hunt, const Candidate *candidate) {
    const Secret *secret = first_unchanged(hunt);
    return hunt->round > 0 && secret->name != NULL &&
           mutator_can_change(secret, candidate->game->now, candidate->observer, hunt->rig->storage_size,
                              &hunt->rng);
}

static bool suits(const Plant *plant, const Judgement *judgement) {
    return plant->beside == ROUTINE ? judgement_is_empty(judgement) : judgement_has(judgement, plant->beside);
}

// A planted leak counts as caught only in a step that the real rules pass. Whether the step was of any
// interest.
static bool examine(Hunt *hunt, const Candidate *candidate) {
    bool wanted = is_new_sort(hunt, candidate) || has_rare_secret(hunt, candidate);
    bool planted = false;
    for (int i = 0; hunt->plants[i].name != NULL; i++) {
        if (!hunt->caught[i] && suits(&hunt->plants[i], &candidate->judged.judgement)) {
            hunt->caught[i] = catches(hunt, *candidate, &hunt->plants[i]);
            wanted |= hunt->caught[i];
            planted = true;
        }
    }
    if (wanted) {
        try_twins(hunt, candidate, &hunt->report);
    }
    return wanted || planted;
}

// Prepares a step, and tries twins of it for the first observer to whom it is of interest. A complete judge
// checks it for them all.
static Step *examined_step(Hunt *hunt, const Game *game, Happening happening) {
    Step *step = happening_step(game, happening, &(Refusal){0});
    int seats = game_seating(game).seats;
    int first = rng_below(&hunt->rng, seats + 1);
    if (step == NULL || hunt->sorts == NULL) {
        return step;
    }
    Evidence evidence = evidence_of(game, happening, step);
    bool twinned = false;
    for (int turn = first; turn <= first + seats && (!twinned || hunt->rig->judge_is_complete); turn++) {
        Seat observer = turn % (seats + 1) < seats ? turn % (seats + 1) : SPECTATORS;
        Candidate candidate = {game, happening, observer,
                               step_judged(hunt->rig->judge, step, evidence, observer)};
        check_directly(hunt, &candidate, &hunt->report);
        twinned = twinned || examine(hunt, &candidate);
        judgement_free(&candidate.judged.judgement);
    }
    evidence_free(&evidence);
    return step;
}

// Few of these steps are kept, or nothing would stay hidden for long.
static void provoke(Hunt *hunt, Sitting *sitting) {
    Seat actor = sitting_asked(sitting, game_revision(sitting->game));
    Step *step = NULL;
    for (int i = 0; i < PROVOCATIONS && step == NULL && actor != NO_SEAT; i++) {
        json_t *command = hunt->rig->provoke(snapshot_truth(sitting->game->now), actor, &hunt->rng);
        step = command ? examined_step(hunt, sitting->game, (Happening){actor, command}) : NULL;
        if (step != NULL && hunt->rig->kept_verb != NULL &&
            lookup_is(command, "verb", hunt->rig->kept_verb)) {
            sitting_commit(sitting, step);
        }
        json_decref(command);
    }
    step_free(step);
}

static Happening next_happening(const Rig *rig, Sitting *sitting, Rng *rng) {
    Happening next = {UMPIRE, meddling_now_and_then(sitting->game, rng)};
    if (next.command == NULL && rig->happening != NULL) {
        rig->happening(sitting, rng, false, &next);
    } else if (next.command == NULL) {
        next.seat = probe_any_asked(sitting, rng);
        next.command = next.seat == NO_SEAT ? NULL : sitting_decide(sitting, next.seat);
    }
    return next;
}

static void check_views(Hunt *hunt, const Sitting *sitting) {
    const Game *game = sitting->game;
    FOR_VIEWERS (viewer, game_seating(game)) {
        Comparison comparison = {hunt->rig, &hunt->report, viewer, game_role(game, viewer)};
        if (hunt->rig->judge_is_complete && viewer != UMPIRE) {
            compare_texts(
                &comparison, "What is in view", NULL,
                hunt->rig->play->overlooked(snapshot_truth(game->now), viewer, sitting->held[viewer]));
        }
    }
}

static void hunt_in_state(Hunt *hunt, Sitting *sitting) {
    // The set-up is short, and has secrets of its own. Later rounds are played only for what is lacking.
    bool setting_up = sitting->game->now->status.phase == PHASE_SETUP;
    bool often = setting_up || hunt->round > 0;
    if (hunt->long_twins && rng_below(&hunt->rng, often ? TWIN_ONE_IN / 3 : TWIN_ONE_IN) == 0) {
        twins_try(hunt->rig, sitting, &hunt->rng, &hunt->report);
    }
    if (hunt->rig->provoke != NULL && hunt->sorts != NULL) {
        provoke(hunt, sitting);
    }
    if (game_is_over(sitting->game)) {
        return;
    }
    Happening next = next_happening(hunt->rig->play, sitting, &hunt->rng);
    Step *step = examined_step(hunt, sitting->game, next);
    json_decref(next.command);
    if (step != NULL) {
        sitting_commit(sitting, step);
        step_free(step);
        check_views(hunt, sitting);
    }
}

typedef bool Goal(Hunt *hunt);

static void hunt_in_game(Hunt *hunt, const json_t *scenario, BotKind bots, Goal *is_met) {
    hunt->rng = rng_seeded(++hunt->seed);
    hunt->report.games++;
    Sitting sitting = sitting_open(scenario, hunt->planted, rng_next(&hunt->rng), bots);
    for (int left = hunt->rig->play->commands_max; left > 0 && !game_is_over(sitting.game) && !is_met(hunt);
         left--) {
        hunt_in_state(hunt, &sitting);
    }
    sitting_close(&sitting);
}

// Plays each trial's games once, unless the goal is met first.
static void hunt_in_trials(Hunt *hunt, Goal *is_met) {
    for (const Trial *trial = hunt->rig->trials; trial->scenario != NULL && !is_met(hunt); trial++) {
        json_t *scenario = scenario_patched(trial->scenario, trial->patch);
        for (int i = 0; i < trial_games(trial) && !is_met(hunt); i++) {
            hunt_in_game(hunt, scenario, trial->bots, is_met);
        }
        json_decref(scenario);
    }
}

// Any change to the rules or the bots changes what the seeds lead to, so no fixed number of games is enough.
static void hunt_until(Hunt *hunt, Goal *is_met) {
    for (hunt->round = 1; hunt->round <= ROUNDS_MAX && !is_met(hunt); hunt->round++) {
        hunt_in_trials(hunt, is_met);
    }
}

static bool has_found_a_leak(Hunt *hunt) {
    return has_leaked(&hunt->report);
}

static bool has_enough_long_twins(const LeakRig *rig, const LeakReport *report) {
    return report->twins >= TWINS_NEEDED && report->survivors >= SURVIVORS_NEEDED && report->partings > 0 &&
           report->suggestions > 0 && (rig->unseen_act == NULL || report->unseen_acts >= ACTS_NEEDED) &&
           (rig->rounds == NULL || report->late_messages > 0) &&
           (rig->play->happening != NULL || report->side_chats > 0) &&
           (!rig->judge_is_complete || report->unseen_commands >= UNSEEN_COMMANDS_NEEDED) &&
           (rig->contacts == NULL || report->false_contacts >= CONTACTS_NEEDED) &&
           (rig->play->happening != NULL ? report->time_outs : report->take_backs) > 0;
}

// The first kind of disclosure or secret that has not been tried, or planted leak that has not been caught.
// "" if there is none.
static const char *first_undone(const Hunt *hunt) {
    const LeakRig *rig = hunt->rig;
    for (int kind = 0; rig->disclosures[kind] != NULL; kind++) {
        if (hunt->report.disclosures[kind] == 0) {
            return rig->disclosures[kind];
        }
    }
    for (int i = 0; hunt->plants[i].name != NULL; i++) {
        if (!hunt->caught[i]) {
            return hunt->plants[i].name;
        }
    }
    const char *secret = first_unchanged(hunt)->name;
    return secret != NULL ? secret : "";
}

static bool has_done_everything(Hunt *hunt) {
    hunt->long_twins = !has_enough_long_twins(hunt->rig, &hunt->report);
    return has_leaked(&hunt->report) || (!hunt->long_twins && first_undone(hunt)[0] == '\0');
}

static void print_report(const LeakRig *rig, const LeakReport *report) {
    print_message("%d games; %d steps had %d twins compared\n", report->games, report->steps,
                  report->step_twins);
    if (rig->judge_is_complete) {
        print_message("%5d times a step rightly sent an observer nothing\n", report->silences);
    }
    for (int kind = 0; rig->disclosures[kind] != NULL; kind++) {
        print_message("%5d steps with %s\n", report->disclosures[kind], rig->disclosures[kind]);
    }
    print_message("%d twins lived on: %d survivors, %d commands, %d probes, %d partings\n", report->twins,
                  report->survivors, report->commands, report->probes, report->partings);
    print_message("%d of the computer's suggestions were compared\n", report->suggestions);
    print_message("%d messages for a side went unheard, and %d reached a team-mate late\n",
                  report->side_chats, report->late_messages);
    print_message("%d time-outs and %d take-backs passed unnoticed\n", report->time_outs, report->take_backs);
    print_message("%d commands and %d acts went unseen, and %d false contacts passed for real\n",
                  report->unseen_commands, report->unseen_acts, report->false_contacts);
}

void leak_test(const LeakRig *rig, const Plant *plants) {
    Hunt hunt = {rig, .seed = first_seed(), .long_twins = true, .sorts = json_object(), .plants = plants};
    hunt_in_trials(&hunt, has_found_a_leak);
    hunt_until(&hunt, has_done_everything);
    json_decref(hunt.sorts);
    print_report(rig, &hunt.report);
    assert_string_equal(hunt.report.leak, "");
    assert_string_equal(first_undone(&hunt), "");
    assert_true(has_enough_long_twins(rig, &hunt.report));
}

LeakReport leak_hunt(const LeakRig *rig) {
    Hunt hunt = {rig, .long_twins = true};
    hunt_in_trials(&hunt, has_found_a_leak);
    return hunt.report;
}

LeakReport leak_hunt_in_files(const LeakRig *rig, const Ruleset *planted) {
    const Trial *trial = rig->trials;
    LeakReport report = {0};
    Rng rng = rng_seeded(1);
    json_t *scenario = scenario_patched(trial->scenario, trial->patch);
    for (int owner = 0; owner < SIDES && !has_leaked(&report); owner++) {
        json_t *rewritten = json_deep_copy(scenario);
        rig->rewrite(rewritten, owner);
        assert_false(json_equal(scenario, rewritten));
        const Seat observers[] = {seats_first(seating_team(seating_of(scenario), seat_opponent(owner))),
                                  SPECTATORS};
        for (int i = 0; i < COUNT_OF(observers); i++) {
            uint64_t seed = rng_next(&rng);
            twins_try_pair(rig, sitting_open(scenario, planted, seed, trial->bots),
                           sitting_open(rewritten, planted, seed, trial->bots), observers[i], &rng, &report);
        }
        json_decref(rewritten);
    }
    json_decref(scenario);
    return report;
}

// Another comparison may come upon it first.
static bool has_found_the_plant(Hunt *hunt) {
    if (!begins_with(hunt->report.leak, hunt->sought)) {
        hunt->report.leak[0] = '\0';
    }
    return has_leaked(&hunt->report);
}

void assert_caught(const LeakRig *rig, const Ruleset *planted, const char *what) {
    Hunt hunt = {rig, planted, what, .long_twins = true};
    hunt_until(&hunt, has_found_the_plant);
    print_message("After %d twins: %s\n", hunt.report.twins, hunt.report.leak);
    assert_ptr_equal(strstr(hunt.report.leak, what), hunt.report.leak);
}

LeakRig umpired_only(const LeakRig *rig) {
    LeakRig umpired = *rig;
    while (umpired.trials->patch == NULL || strstr(umpired.trials->patch, "'umpire': true") == NULL) {
        umpired.trials++;
    }
    return umpired;
}
