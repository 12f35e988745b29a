// The expert in Fight in the Fog: its belief about the counters, its forecast and tactics, and the fitted
// chance of winning.
#include "server/computer/search.h"
#include "server/computer/skirmish/forecast.h"
#include "server/computer/skirmish/judge.h"
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/check.h"
#include "tests/unit/clients/tapapa.h"
#include "tests/unit/skirmish/tabletop.h"

#include <math.h>

enum { EXPERT, KEEN, GAMES = 4 };

static const Truth *truth_now;

// Squared errors, over the counters that only the enemy has looked under.
static double believed;
static double evenly;

static void score_counters(const Notes *notes, Known known, const Notebook *his) {
    double holds[COUNTERS_MAX][SIDES];
    watch_believe(&notes->watch, known, holds);
    double all = 0;
    int unknown = 0;
    for (int i = 0; i < known.board->counter_count; i++) {
        all += holds[i][0] + holds[i][1];
        unknown += holds[i][0] + holds[i][1] > 0;
    }
    for (int i = 0; i < known.board->counter_count; i++) {
        double somebody = holds[i][0] + holds[i][1];
        assert_true(somebody >= 0 && somebody <= 1);
        if (somebody > 0 && his->looks[i].number > 0) {
            believed += pow(somebody - (his->looks[i].man != NOBODY), 2);
            evenly += pow(all / unknown - (his->looks[i].man != NOBODY), 2);
        }
    }
}

// It must never need the random bot.
static bool decide_scored(void *notes, Outlook outlook, const Manner *manner, Rng *rng, AnyCommand *command) {
    assert_true(SKIRMISH_STRATEGY.decide(notes, outlook, manner, rng, command));
    assert_true(SKIRMISH.check(outlook, command, &(CheckedCommand){{0}}, UNHEARD));
    if (board_question(outlook.board) == ASK_ACTION) {
        score_counters(notes, (Known){outlook.board, outlook.knowledge, outlook.seat},
                       SKIRMISH.outlook(truth_now, KEEN).knowledge);
    }
    return true;
}

// The expert's chance as play begins, and just before it ends.
typedef struct {
    const json_t *scenario;
    double first;
    double last;
} Forecasts;

static void see_step(void *context, const Truth *truth) {
    truth_now = truth;
    Forecasts *forecasts = context;

    if (ruleset_status(&SKIRMISH, truth).phase == PHASE_PLAY) {
        forecasts->last = chance_of_winning(&SKIRMISH, forecasts->scenario, truth, EXPERT);
        forecasts->first = forecasts->first > 0 ? forecasts->first : forecasts->last;
        assert_true(fabs(forecasts->last + chance_of_winning(&SKIRMISH, forecasts->scenario, truth, KEEN) -
                         1) < 1e-9);
    }
}

TEST(it_reads_the_counters_and_foresees_the_result) {
    Simulation simulation = tapapa_simulation(NULL, GAMES);
    Fixture *fixture = &simulation.fixture;
    Strategy scored = SKIRMISH_STRATEGY;
    scored.decide = decide_scored;
    fixture->entrants[EXPERT] = (Entrant){BOT_EXPERT, &scored, .is_quick = true};
    Setting *setting = SKIRMISH.read_setting(field_root(fixture->scenario, &(Refusal){0}));
    double missed_by = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        Forecasts forecasts = {.scenario = fixture->scenario};
        fixture->listener = (MatchListener){.context = &forecasts, .sees_step = see_step};
        Result result = match_play(fixture, setting, (uint64_t)seed);
        assert_true(result.finished);
        assert_true(fabs(forecasts.first - 0.5) < 0.2);
        missed_by += fabs(forecasts.last - (result.winner == NO_WINNER ? 0.5 : result.winner == EXPERT));
    }
    assert_true(believed < 0.8 * evenly);
    assert_true(missed_by / GAMES < 0.2);
    SKIRMISH.free_setting(setting);
    tapapa_free(&simulation);
}

static Forecast forecast;

// The game in hand, as an expert with Te Kooti's men judges it. Borrowed until the next call.
static const Picture *appraised(void) {
    static Picture picture;
    static Notes notes;
    notes = (Notes){0};
    picture_read(&picture, (Known){&game->board, &game->secrets.notebooks[EXPERT], EXPERT}, LOOK_OR_SHOOT,
                 &notes, &MANNERS[BOT_EXPERT], NULL);
    picture.forecast = &forecast;
    FORESIGHT.appraise(&picture);
    return &picture;
}

static const Contact *contact(const Picture *picture, const char *handle) {
    return picture_contact(picture, piece_named(&game->board, handle));
}

static double chance_of_felling(const char *enemy) {
    return forecast_chance(&forecast, contact(appraised(), enemy), THEIRS);
}

static void look_under(const char *counter) {
    int index = piece_named(&game->board, counter).index;
    game->secrets.notebooks[EXPERT].looks[index] = game->secrets.faces[index];
}

static Deed decision(BotKind kind, uint64_t seed) {
    static Notes notes;
    AnyCommand command;
    Rng rng = rng_seeded(seed);
    notes = (Notes){0};
    assert_true(
        SKIRMISH_STRATEGY.decide(&notes, SKIRMISH.outlook(game, EXPERT), &MANNERS[kind], &rng, &command));
    return *(const Deed *)&command;
}

static void start_duel(const char *patch) {
    start_play(patch);
    put_man(TAMAIKOWHA, 30, 10);
    put_man(RIDGE, 40, 10);
}

TEST(the_forecast_follows_the_odds_of_the_rules) {
    start_duel(NULL);
    double plain = chance_of_felling(RIDGE);
    put_feature(BUSH, 40, 10);
    assert_true(chance_of_felling(RIDGE) < plain);
    start_duel(NULL);
    man(TAMAIKOWHA)->guns[0].loads = 0;
    assert_true(chance_of_felling(RIDGE) < plain);
    start_duel(NULL);
    man(RIDGE)->facing = (Heading){1, 0};
    assert_true(chance_of_felling(RIDGE) > plain);
    start_duel("{'rules': {'guns': {'enfield': {'ranges': [[24, 6]]}}}}");
    assert_true(chance_of_felling(RIDGE) > plain);
}

TEST(a_supposition_comes_to_what_a_new_forecast_would) {
    start_duel(NULL);
    put_man(HIKA, 20, 20);
    const Picture *picture = appraised();
    Contact moved = *contact(picture, TAMAIKOWHA);
    Supposition supposition;
    suppose_nothing(&supposition, &forecast);
    suppose(&supposition, &moved);
    assert_true(fabs(supposition.gain) < 1e-4);

    moved.guns[0].readiness = 1.0 / 3;
    suppose_nothing(&supposition, &forecast);
    suppose(&supposition, &moved);
    double odds = supposition.odds[THEIRS][contact(picture, RIDGE)->index];
    man(TAMAIKOWHA)->guns[0].loads = 0;
    assert_true(fabs(odds / (1 + odds) - chance_of_felling(RIDGE)) < 1e-4);
}

TEST(with_an_action_card_in_hand_it_aims_first_and_then_fires) {
    start_duel(NULL);
    give_turn(TAMAIKOWHA);
    assert_int_not_equal(decision(BOT_EXPERT, 1).verb, AIM);
    give_card(EXPERT, 1);
    assert_int_equal(decision(BOT_EXPERT, 1).verb, AIM);
}

TEST(it_drags_an_enemy_toward_its_guns) {
    start_play(NULL);
    put_man(TE_KOOTI, 20, 10);
    put_counter("c16", 36, 10);
    look_under("c16");
    give_turn(HIKA);
    const Picture *picture = appraised();
    Spot near = picture_spot(picture, inches(24, 10));
    Spot far = picture_spot(picture, inches(46, 10));
    assert_true(FORESIGHT.place(picture, contact(picture, "c16"), &near) > 0);
    assert_true(FORESIGHT.place(picture, contact(picture, "c16"), &far) < 0);
}

// Gives the move by the real rules, on a roll of sixes.
static void move_as_decided(void) {
    Deed deed = decision(BOT_EXPERT, 1);
    assert_true(deed.verb == MOVE || deed.verb == MOVE_AND_FIRE);
    script_dice(deed.verb == MOVE ? (const int[]){6, 6, 6, 0} : (const int[]){6, 6, 0});
    order(to(VERBS[deed.verb].name, piece_handle(deed.piece).text, (double)deed.place.x / INCH,
             (double)deed.place.y / INCH));
}

// Ridge faces west, so he has the man in front of him, but half a right angle to one side.
static void start_off_his_front(const char *handle) {
    start_play(NULL);
    put_man(RIDGE, 40, 10);
    put_man(handle, 36, 14);
    give_turn(handle);
}

TEST(it_charges_past_a_shoulder_to_attack_from_behind) {
    start_off_his_front(TAMAIKOWHA);
    man(TAMAIKOWHA)->guns[0].ruined = true;
    move_as_decided();
    assert_question(ASK_ATTACK);
    assert_true(board_turn(&game->board)->brawl.from_behind);
}

TEST(it_runs_past_a_shoulder_to_shoot_from_behind) {
    start_off_his_front(MAKARINA);
    move_as_decided();
    Deed shot = decision(BOT_EXPERT, 1);
    assert_int_equal(shot.verb, FIRE);
    assert_true(deed_is_legal((Known){&game->board, &game->secrets.notebooks[EXPERT], EXPERT}, &shot));
    assert_false(arc_holds(body(RIDGE)->at, man(RIDGE)->facing, 180, body(MAKARINA)->at));
}

TEST(it_lays_the_terrain_alike_for_both_camps) {
    start_setup(NULL);
    for (uint64_t seed = 1; game->board.stage == ASK_TERRAIN; seed++) {
        Deed deed = decision(BOT_EXPERT, seed);
        assert_int_equal(deed.verb, PLACE_FEATURE);
        order(phrase("{'verb': 'place_feature', 'feature': '%s', 'at': [%d, %d]}",
                     deed.feature == BUSH ? "bush" : "hillock", deed.place.x, deed.place.y));
    }
    assert_int_equal(game->board.landmark_count, 24);
    for (const Landmark *pair = game->board.landmarks; pair < game->board.landmarks + 24; pair += 2) {
        assert_int_equal(pair[0].kind, pair[1].kind);
        assert_int_equal(pair[0].at.x + pair[1].at.x, 72 * INCH);
        assert_int_equal(pair[0].at.y + pair[1].at.y, 48 * INCH);
    }
}

TEST(it_is_warier_when_it_leads) {
    start_duel(NULL);
    double level = appraised()->forecast->wariness;
    put_man(HARROW, 60, 30);
    body(HARROW)->dead = true;
    body(HARROW)->felled_by[EXPERT] = 1;
    assert_true(appraised()->forecast->wariness > level);
}

static int reach_of_first_counter(BotKind kind, uint64_t seed) {
    start_play(NULL);
    game->board.stage = ASK_COUNTERS;
    game->board.counter_count = 0;
    game->board.camp_clearance = 12 * INCH;
    Point place = decision(kind, seed).place;
    return point_distance(place, box_nearest(home_box(&game->board, EXPERT), place));
}

TEST(it_puts_its_counters_as_near_to_home_as_it_may) {
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        assert_in_range(reach_of_first_counter(BOT_EXPERT, seed), 12 * INCH, 12 * INCH + INCH / 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_the_counters_and_foresees_the_result),
        cmocka_unit_test(the_forecast_follows_the_odds_of_the_rules),
        cmocka_unit_test(a_supposition_comes_to_what_a_new_forecast_would),
        cmocka_unit_test(with_an_action_card_in_hand_it_aims_first_and_then_fires),
        cmocka_unit_test(it_drags_an_enemy_toward_its_guns),
        cmocka_unit_test(it_charges_past_a_shoulder_to_attack_from_behind),
        cmocka_unit_test(it_runs_past_a_shoulder_to_shoot_from_behind),
        cmocka_unit_test(it_lays_the_terrain_alike_for_both_camps),
        cmocka_unit_test(it_is_warier_when_it_leads),
        cmocka_unit_test(it_puts_its_counters_as_near_to_home_as_it_may),
    };
    return cmocka_run_group_tests(tests, NULL, tabletop_teardown);
}
