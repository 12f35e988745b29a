// Legal actions and samples at every step of random campaigns, and the computer with no notes.
#include "protocol/lookup.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/known/command.h"
#include "server/rules/seeded_dice.h"
#include "tests/properties/campaign/rig.h"
#include "tests/support/check.h"

#include <stdlib.h>

enum { ROOM = 200, SAMPLED_ONE_IN = 8, PLAYOUT_STEPS = 40, COMMANDS_A_TURN_MAX = 40 };

typedef void Probe(const Sitting *sitting, Seat viewer, Rng *rng, json_t *tally);

static Outlook outlook_of(const Sitting *sitting, Seat viewer) {
    return CAMPAIGN.outlook(snapshot_truth(sitting->game->now), viewer);
}

static json_t *probe_each_step(Probe *probe) {
    json_t *tally = json_object();
    for (const Trial *trial = CAMPAIGN_RIG.trials; trial->scenario != NULL; trial++) {
        json_t *scenario = scenario_patched(trial->scenario, trial->patch);
        for (int seed = 0; seed < 2 * trial_games(trial); seed++) {
            Rng rng = rng_seeded((uint64_t)seed);
            Sitting sitting = sitting_open(scenario, NULL, (uint64_t)seed, trial->bots);
            for (Happening next; rig_happening(&CAMPAIGN_RIG, &sitting, &rng, false, &next);) {
                Step *step = happening_step(sitting.game, next, &(Refusal){0});
                sitting_commit(&sitting, step);
                step_free(step);
                json_decref(next.command);
                int seats = game_seating(sitting.game).seats;
                Seat viewer = rng_below(&rng, seats + 1);
                probe(&sitting, viewer < seats ? viewer : SPECTATORS, &rng, tally);
            }
            sitting_close(&sitting);
        }
        json_decref(scenario);
    }
    return tally;
}

static void assert_survives_encoding(Outlook outlook, const AnyCommand *any, json_t *verbs) {
    Refusal refusal = {0};
    AnyCommand decoded;
    json_t *json = CAMPAIGN.encode(outlook, any);
    CAMPAIGN.decode(outlook, json, &decoded, &refusal);
    CAMPAIGN.check(outlook, &decoded, &(CheckedCommand){0}, &refusal);
    assert_string_equal(refusal.message, "");
    const Command *given = (const Command *)any;
    const Command *read = (const Command *)&decoded;
    assert_true(given->verb == read->verb && given->force == read->force && given->target == read->target &&
                given->subject == read->subject && given->moves == read->moves && SAME(given->to, read->to) &&
                SAME(given->take, read->take) && given->idle == read->idle && given->choice == read->choice &&
                given->undo == read->undo && given->addressee == read->addressee &&
                SAME(given->enclose, read->enclose));
    assert_true(given->text == read->text || text_equal(given->text, read->text));
    json_object_set_new(verbs, lookup_text(json, "verb"), json_true());
    json_decref(json);
}

static void probe_actions(const Sitting *sitting, Seat viewer, Rng *rng, json_t *verbs) {
    static AnyCommand commands[ROOM];
    Outlook outlook = outlook_of(sitting, viewer);
    int count = CAMPAIGN.legal_actions(outlook, rng, commands, ROOM);
    GameStatus status = CAMPAIGN.status(outlook.board);
    assert_int_equal(count > 0, viewer != SPECTATORS && ruleset_asks(&CAMPAIGN, outlook, &status));
    for (int i = 0; i < count; i++) {
        assert_true(CAMPAIGN.check(outlook, &commands[i], &(CheckedCommand){0}, UNHEARD));
        assert_survives_encoding(outlook, &commands[i], verbs);
    }
}

TEST(every_action_is_legal_and_survives_encoding) {
    json_t *verbs = probe_each_step(probe_actions);
    for (const char *const *verb = CAMPAIGN_RIG.verbs; *verb != NULL; verb++) {
        assert_string_equal(lookup_flag(verbs, *verb) ? *verb : "never listed", *verb);
    }
    assert_true(lookup_flag(verbs, "disband") && lookup_flag(verbs, "recall") && lookup_flag(verbs, "note"));
    json_decref(verbs);
}

static void assert_is_sound(const Truth *truth) {
    Refusal refusal = {0};
    CAMPAIGN.is_sound(truth, &refusal);
    assert_string_equal(refusal.message, "");
}

static void play_on(Truth *truth, Rng *rng) {
    int seats = truth->board.theatre->commander_count;
    SeededDice dice = seeded_dice(rng, seats);
    for (int step = 0; step < PLAYOUT_STEPS; step++) {
        Outlook outlook = CAMPAIGN.outlook(truth, step % seats);
        AnyCommand command;
        CheckedCommand checked;
        if (CAMPAIGN.legal_actions(outlook, rng, &command, 1) == 0) {
            CAMPAIGN.time_out(truth, EVERY_SEAT, &dice.dice, NULL);
        } else {
            assert_true(CAMPAIGN.check(outlook, &command, &checked, UNHEARD));
            CAMPAIGN.apply(truth, outlook.seat, &checked, &dice.dice, NULL);
        }
        assert_is_sound(truth);
    }
}

// From copies of the board and his belief, with no setting, so that nothing else is within its reach.
static Truth *sample_apart(Outlook outlook, uint64_t seed) {
    Noticeboard *board = memory_copy(outlook.board, sizeof *board);
    Belief *belief = outlook.knowledge ? memory_copy(outlook.knowledge, sizeof *belief) : NULL;
    Rng rng = rng_seeded(seed);
    Truth *sample = CAMPAIGN.sample(NULL, (Outlook){board, belief, outlook.seat}, &rng);
    free(belief);
    free(board);
    return sample;
}

static bool save_alike(Truth *one, Truth *other) {
    char *texts[] = {archive_save(CAMPAIGN.archive, one), archive_save(CAMPAIGN.archive, other)};
    bool alike = text_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
    CAMPAIGN.destroy(other);
    return alike;
}

static void probe_sample(const Sitting *sitting, Seat viewer, Rng *rng, json_t *met) {
    Outlook outlook = outlook_of(sitting, viewer);
    bool in_contact = viewer != SPECTATORS && belief_open_contacts(outlook.knowledge) > 0;
    if (!in_contact && rng_below(rng, SAMPLED_ONE_IN) > 0) {
        return;
    }
    uint64_t seed = rng_next(rng);
    Rng drawing = rng_seeded(seed);
    Truth *sample = CAMPAIGN.sample(sitting->game->setting, outlook, &drawing);
    assert_is_sound(sample);
    json_t *real = ruleset_draw(&CAMPAIGN, snapshot_truth(sitting->game->now), viewer);
    json_t *imagined = ruleset_draw(&CAMPAIGN, sample, viewer);
    assert_true(json_equal(real, imagined));
    assert_true(save_alike(sample, sample_apart(outlook, seed)));
    assert_false(save_alike(sample, sample_apart(outlook, seed + 1)));
    for (int i = 0; i < sample->engagement_count; i++) {
        json_object_set_new(met, sample->engagements[i]->battle.turn > 0 ? "battle" : "contact", json_true());
    }
    play_on(sample, rng);
    json_decref(imagined);
    json_decref(real);
    CAMPAIGN.destroy(sample);
}

TEST(a_sample_fits_the_outlook_alone_and_can_be_played_on) {
    json_t *met = probe_each_step(probe_sample);
    assert_true(lookup_flag(met, "contact") && lookup_flag(met, "battle"));
    json_decref(met);
}

static void play_turn_without_notes(Truth *truth, Seat seat, Dice *dice, Rng *rng) {
    for (int given = 0, turn = truth->board.turn; truth->board.turn == turn; given++) {
        assert_in_range(given, 0, COMMANDS_A_TURN_MAX);
        Computer *computer = computer_create(&CAMPAIGN, BOT_KEEN, rng_next(rng));
        AnyCommand command;
        CheckedCommand checked;
        Outlook outlook = CAMPAIGN.outlook(truth, seat);
        bool moves = (commander_is_asked(standpoint_of(outlook)) || computer_volunteers(computer, outlook)) &&
                     computer_decide(computer, outlook, &command, &checked);
        if (moves) {
            CAMPAIGN.apply(truth, seat, &checked, dice, NULL);
        }
        computer_free(computer);
        if (!moves) {
            return;
        }
    }
}

// `kohu bot` has a new computer for every command.
TEST(the_computer_finishes_every_turn_without_its_notes) {
    json_t *scenario = scenario_patched("taranaki", NULL);
    Setting *setting = CAMPAIGN.read_setting(field_root(scenario, &(Refusal){0}));
    Rng rng = rng_seeded(1);
    for (int game = 0; game < trial_games(&(Trial){.games = 10}); game++) {
        Truth *truth = CAMPAIGN.create(setting);
        SeededDice dice = seeded_dice(&rng, SEATS_MAX);
        CAMPAIGN.start(truth, &dice.dice, NULL);
        while (truth->board.stage == STAGE_ORDERS) {
            for (Summons summons; CAMPAIGN.front->next(truth, 0, &summons);) {
                CAMPAIGN.front->take_result(truth, summons.battle, &(BattleResult){.winner = game % SIDES},
                                            &dice.dice, NULL);
            }
            play_turn_without_notes(truth, rng_below(&rng, truth->board.theatre->commander_count), &dice.dice,
                                    &rng);
        }
        CAMPAIGN.destroy(truth);
    }
    CAMPAIGN.free_setting(setting);
    json_decref(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_is_legal_and_survives_encoding),
        cmocka_unit_test(a_sample_fits_the_outlook_alone_and_can_be_played_on),
        cmocka_unit_test(the_computer_finishes_every_turn_without_its_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
