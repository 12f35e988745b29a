// The keen computer for Fight in the Fog.
#include "server/computer/skirmish/judge.h"
#include "server/rules/seeded_dice.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/check_json.h"
#include "tests/unit/clients/tapapa.h"
#include "tests/unit/skirmish/tabletop.h"

enum { GAMES_A_SIDE = 4 };

static Doctrine doctrine;
static json_t *seen; // how often each thing worth counting was done

static void count(const char *what, bool happened) {
    wire_set_int(seen, what, lookup_int(seen, what) + happened);
}

static void count_choices(Known known, const Deed *deed) {
    const Board *board = known.board;
    const Face *face = known_face(known, deed->target);
    int victim = face ? face->man : deed->target.index;
    bool unknown = deed->target.kind == COUNTER && face == NULL;
    count(VERBS[deed->verb].name, true);
    count("blind shot", deed->verb == FIRE && unknown);
    count("wasted shot", deed->verb == FIRE && !unknown &&
                             (victim == NOBODY || board_profile(board, victim)->side == known.seat));
    if (deed->verb == REVEAL) {
        int counter = board_turn(board)->spotted;
        Face look = known.notebook->looks[counter];
        count("rash reveal", !(look.man != NOBODY && look.side == known.seat) &&
                                 !body_is_casualty(&board->counters[counter].body));
    }
}

// The computer would hide a faulty decision behind a random one, so this looks at each before it does.
static bool watched(void *notes, Outlook outlook, const Manner *manner, Rng *rng, AnyCommand *command) {
    bool decided = skirmish_decide(notes, outlook, manner, rng, doctrine, command);
    count("illegal", !decided || !SKIRMISH.check(outlook, command, &(CheckedCommand){0}, UNHEARD));
    count_choices((Known){outlook.board, outlook.knowledge, outlook.seat}, (const Deed *)command);
    return decided;
}

static const Strategy WATCHED = {&SKIRMISH, sizeof(Notes), .decide = watched};

// The watched bot's wins against the random one. Takes the options.
static int wins_against_random(Seat seat, json_t *options, int games) {
    Simulation simulation = tapapa_simulation(options, games);
    simulation.jobs = 1;
    simulation.fixture.entrants[seat].strategy = &WATCHED;
    simulation.fixture.entrants[seat_opponent(seat)].kind = BOT_RANDOM;
    json_t *report = simulate(&simulation);
    assert_int_equal(lookup_int(report, "finished"), games);
    int wins = lookup_int(json_object_get(report, "wins"), fixture_role(&simulation.fixture, seat));
    json_decref(report);
    tapapa_free(&simulation);
    return wins;
}

static void watch(Doctrine chosen) {
    doctrine = chosen;
    json_decref(seen);
    seen = json_object();
}

static void assert_done(const char *const *done, const char *const *never) {
    for (; *done != NULL; done++) {
        if (lookup_int(seen, *done) == 0) {
            fail_msg("there was no %s", *done);
        }
    }
    for (; *never != NULL; never++) {
        if (lookup_int(seen, *never) > 0) {
            fail_msg("there were %d of: %s", lookup_int(seen, *never), *never);
        }
    }
}

TEST(it_beats_random_play_on_either_side_using_all_its_means) {
    watch(LOOK_OR_SHOOT);
    for (Seat seat = 0; seat < SIDES; seat++) {
        assert_in_range(wins_against_random(seat, NULL, GAMES_A_SIDE), GAMES_A_SIDE * 3 / 4, GAMES_A_SIDE);
    }
    assert_done(WORDS("post_guard", "place_counter", "spot", "keep_quiet", "reveal", "move", "move_and_fire",
                      "aim", "fire", "reload", "play_card"),
                WORDS("illegal", "wasted shot", "rash reveal"));
}

TEST(each_doctrine_is_kept_to) {
    watch(LOOK_FIRST);
    wins_against_random(0, JSON({"quick_start" : true, "rounds" : 6}), 1);
    assert_done(WORDS("spot", "fire"), WORDS("illegal", "blind shot"));
    watch(SHOOT_BLIND);
    wins_against_random(0, JSON({"quick_start" : true, "rounds" : 6}), 1);
    assert_done(WORDS("blind shot"), WORDS("illegal", "spot"));
}

static Known what_he_knows(void) {
    return (Known){&game->board, &game->secrets.notebooks[TE_KOOTIS_MEN], TE_KOOTIS_MEN};
}

// The game in hand, as Te Kooti's side judges it. Borrowed until the next call.
static const Picture *appraised(void) {
    static Picture picture;
    static Notes notes;
    notes = (Notes){0};
    picture_read(&picture, what_he_knows(), LOOK_OR_SHOOT, &notes, &MANNERS[BOT_KEEN], NULL);
    RULE_OF_THUMB.appraise(&picture);
    return &picture;
}

static const Contact *contact(const Picture *picture, const char *handle) {
    return picture_contact(picture, piece_named(&game->board, handle));
}

static double worth_at(const char *handle, double x, double y) {
    const Picture *picture = appraised();
    Spot spot = picture_spot(picture, inches(x, y));
    return RULE_OF_THUMB.place(picture, contact(picture, handle), &spot);
}

#define HOME 4, 4
#define MIDDLE 36, 24
#define FAR_CAMP 68, 44

TEST(the_last_guard_stays_home_and_a_spare_man_makes_for_an_empty_camp) {
    start_play(NULL);
    put_man(RIDGE, 20, 8);
    put_man(HAKARAIA, HOME);
    assert_true(worth_at(HAKARAIA, HOME) > worth_at(HAKARAIA, MIDDLE));
    put_man(HIKA, MIDDLE);
    assert_true(worth_at(HIKA, FAR_CAMP) > worth_at(HIKA, MIDDLE));
    assert_true(worth_at(HIKA, FAR_CAMP) > worth_at(HIKA, HOME));
}

TEST(an_enemy_in_our_camp_is_the_first_target) {
    start_play(NULL);
    put_man(RIDGE, HOME);
    put_man(HARROW, MIDDLE);
    const Picture *picture = appraised();
    assert_true(contact(picture, RIDGE)->prize > 2 * contact(picture, HARROW)->prize);
}

static Deed decision(void) {
    static Notes notes;
    AnyCommand command;
    Rng rng = rng_seeded(1);
    notes = (Notes){0};
    assert_true(SKIRMISH_STRATEGY.decide(&notes, SKIRMISH.outlook(game, TE_KOOTIS_MEN), &MANNERS[BOT_KEEN],
                                         &rng, &command));
    return *(const Deed *)&command;
}

// The first man that it posts.
static int guard_chosen(const char *rules) {
    start_setup(phrase("{'rules': {%s}}", rules).text);
    game->board.stage = ASK_GUARDS;
    Deed deed = decision();
    assert_int_equal(deed.verb, POST_GUARD);
    return deed.man;
}

TEST(a_house_rule_for_a_gun_changes_whom_it_posts_on_guard) {
    assert_string_equal(piece_handle(figure_piece(guard_chosen(""))).text, TE_KOOTI);
    int man = guard_chosen("'guns': {'carbine': {'ranges': [[24, 9]], 'effect': [[700, 5]]}}");
    assert_string_equal(piece_handle(figure_piece(man)).text, MAKARINA);
}

// The share of the worth of a shot at 11" that is lost when bush lies between.
static double loss_to_bush(const char *patch) {
    start_play(patch);
    put_man(MAKARINA, 24, 10);
    put_man(RIDGE, 35, 10);
    const Picture *picture = appraised();
    double open =
        RULE_OF_THUMB.best_shot(picture, contact(picture, MAKARINA), &contact(picture, MAKARINA)->spot);
    put_feature(BUSH, 30, 10);
    picture = appraised();
    return 1 -
           RULE_OF_THUMB.best_shot(picture, contact(picture, MAKARINA), &contact(picture, MAKARINA)->spot) /
               open;
}

// By the stock rules a sight roll of 2 or more becomes one of 4 or more.
TEST(a_house_rule_for_bush_changes_what_it_expects_to_see) {
    assert_percent(loss_to_bush(NULL), 40, 0.01);
    assert_percent(loss_to_bush("{'rules': {'terrain': {'bush': {'obscurity': 0}}}}"), 0, 0.01);
    assert_percent(loss_to_bush("{'rules': {'terrain': {'bush': {'blocks_sight': true}}}}"), 100, 0.01);
}

// Plays the game in hand to its end, with the second side doing as little as it can. Returns the winner.
static int play_against_idleness(BotKind kind, uint64_t seed) {
    static Notes notes;
    notes = (Notes){0};
    Rng rng = rng_seeded(seed);
    SeededDice dice = seeded_dice(&rng, SIDES);
    while (game->board.stage != GAME_OVER) {
        AnyCommand command;
        CheckedCommand checked;
        if (asked() != 0) {
            SKIRMISH.time_out(game, seats_only(1), &dice.dice, NULL);
            continue;
        }
        assert_true(
            SKIRMISH_STRATEGY.decide(&notes, SKIRMISH.outlook(game, 0), &MANNERS[kind], &rng, &command));
        assert_true(SKIRMISH.check(SKIRMISH.outlook(game, 0), &command, &checked, UNHEARD));
        SKIRMISH.apply(game, 0, &checked, &dice.dice, NULL);
    }
    return game->board.winner;
}

// The first side has two men, who must get past the terrain. The enemy's one is far out of the way.
static int wins_on_terms(const char *terrain, const char *terms) {
    json_t *patch = json_sprintf(
        "{'options': {'fog': false, 'rounds': 24}, 'table': {'width': 40, 'depth': 30}, 'terrain': [%s],"
        "'sides': [{'role': 'a', 'name': 'A', 'men': [{'name': 'Ra', 'class': 'warrior', 'at': [4, 4]},"
        "{'name': 'Rua', 'class': 'warrior', 'at': [4, 8]}]},"
        "{'role': 'b', 'name': 'B', 'men': [{'name': 'Pe', 'class': 'gunman', 'at': [1, 29]}]}],"
        "'victory': {'at_time': 'b', 'terms': [%s]}}",
        terrain, terms);
    int wins = 0;
    for (uint64_t seed = 1; seed <= GAMES_A_SIDE; seed++) {
        start_setup(json_string_value(patch));
        wins += play_against_idleness(seed % 2 == 0 ? BOT_EXPERT : BOT_KEEN, seed) == 0;
    }
    json_decref(patch);
    return wins;
}

#define BARN "{'kind': 'house', 'id': 'barn', 'outline': [[30, 2], [34, 2], [34, 6], [30, 6]]}"
#define SHED "{'kind': 'house', 'id': 'shed', 'outline': [[30, 20], [34, 20], [34, 24], [30, 24]]}"

TEST(it_finds_its_way_to_whatever_the_terms_ask) {
    assert_int_equal(wins_on_terms(BARN
                                   ", {'kind': 'high_wall', 'line': [[14, 0], [20, 0], [20, 20], [12, 20]]}",
                                   "{'side': 'a', 'hold': ['barn']}"),
                     GAMES_A_SIDE);
    assert_int_equal(wins_on_terms("{'kind': 'river', 'outline': [[18, 0], [22, 0], [22, 30], [18, 30]]},"
                                   "{'kind': 'bridge', 'outline': [[17, 20], [23, 20], [23, 22], [17, 22]]}",
                                   "{'side': 'a', 'exit': ['east'], 'count': 2}"),
                     GAMES_A_SIDE);
    assert_int_equal(wins_on_terms(BARN "," SHED ", {'kind': 'hedge', 'line': [[20, 0], [20, 30]]}",
                                   "{'side': 'a', 'hold': ['barn', 'shed']}"),
                     GAMES_A_SIDE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_beats_random_play_on_either_side_using_all_its_means),
        cmocka_unit_test(each_doctrine_is_kept_to),
        cmocka_unit_test(it_finds_its_way_to_whatever_the_terms_ask),
        cmocka_unit_test(the_last_guard_stays_home_and_a_spare_man_makes_for_an_empty_camp),
        cmocka_unit_test(an_enemy_in_our_camp_is_the_first_target),
        cmocka_unit_test(a_house_rule_for_a_gun_changes_whom_it_posts_on_guard),
        cmocka_unit_test(a_house_rule_for_bush_changes_what_it_expects_to_see),
    };
    return cmocka_run_group_tests(tests, NULL, tabletop_teardown);
}
