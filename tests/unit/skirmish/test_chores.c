// Whole games, with the full set-up, in which the keen computer stands in for two people. They count the
// chores and the changes of hand, and print the figures of docs/developers/measurements.md. KOHU_GAMES=N
// plays more.
#include "protocol/lookup.h"
#include "server/rules/skirmish/secret/secrets.h"
#include "tests/support/check.h"
#include "tests/support/sitting.h"

#include <stdlib.h>

enum { GAMES = 12, CHANGES_BEFORE_PLAY = 4, CHANGES_A_GAME = 45, DECISIONS_A_CHORE = 6 };

typedef struct {
    int games;
    int decisions; // in play
    int chores;
    int changes;
    int most_before_play; // in any one game
} Count;

// A free look, a first look at a counter that is not felled, a facing, a turn with one action open, a held
// card kept once more, and a turn that is only ended.
static bool is_a_chore(const Board *board, Seat seat, const json_t *command, bool has_held) {
    switch (board_question(board)) {
    case ASK_SPOT:
    case ASK_FACING:
        return true;
    case ASK_REVEAL: {
        const Counter *counter = &board->counters[board_turn(board)->spotted];
        return !counter->kept_quiet[board_side(board, seat)] && !body_is_casualty(&counter->body);
    }
    case ASK_CARD:
    case ASK_INTERRUPT:
        return has_held && lookup_is(command, "verb", "hold");
    case ASK_ACTION:
        if (!board_turn(board)->with_counter) {
            return lookup_is(command, "verb", "recover") || lookup_is(command, "verb", "get_up");
        }
        return board_turn(board)->has_looked && lookup_is(command, "verb", "pass");
    case ASK_SHOT:
        return lookup_is(command, "verb", "pass");
    default:
        return false;
    }
}

// The computer spends a card at once, but people keep them. So the second seat saves its own for a shot.
static json_t *decide(Sitting *sitting, const Board *board, Seat seat) {
    Question question = board_question(board);
    bool saves =
        question == ASK_CARD || (question == ASK_INTERRUPT && board_turn(board)->action.verb != FIRE);
    return seat == 1 && saves ? json_quoted("{'verb': 'hold'}") : sitting_decide(sitting, seat);
}

// A player does all that he can before he leaves the game to the other.
static void play_game(const json_t *scenario, uint64_t seed, Count *count) {
    Sitting sitting = sitting_open(scenario, NULL, seed, BOT_KEEN);
    int changes = 0;
    int held_in_round[SIDES] = {0};
    for (Seat seat = sitting_asked(&sitting, 0); sitting_asked(&sitting, 0) != NO_SEAT;) {
        const Board *board = &((const Skirmish *)snapshot_truth(sitting.game->now))->board;
        changes += !game_prompts(sitting.game, seat);
        seat = game_prompts(sitting.game, seat) ? seat : seat_opponent(seat);
        json_t *command = decide(&sitting, board, seat);
        if (board->stage == ASK_CARD) {
            count->decisions++;
            count->chores += is_a_chore(board, seat, command, held_in_round[seat] == board->round);
            held_in_round[seat] = lookup_is(command, "verb", "hold") ? board->round : held_in_round[seat];
        } else {
            count->most_before_play = int_max(count->most_before_play, changes);
        }
        Step *step = game_command(sitting.game, seat, command, &(Refusal){0});
        assert_non_null(step);
        sitting_commit(&sitting, step);
        step_free(step);
        json_decref(command);
    }
    count->games++;
    count->changes += changes;
    sitting_close(&sitting);
}

static Count play_games(const char *name, const char *patch, int games) {
    const char *wanted = getenv("KOHU_GAMES");
    games = wanted != NULL ? (int)strtol(wanted, NULL, 10) : games;
    json_t *scenario = scenario_patched("tapapa", patch);
    Count count = {0};
    for (int game = 1; game <= games; game++) {
        play_game(scenario, (uint64_t)game, &count);
    }
    json_decref(scenario);
    print_message(
        "%s: %d games, %d chores in %d decisions, %.1f changes of hand a game, at most %d before play\n",
        name, games, count.chores, count.decisions, (double)count.changes / games, count.most_before_play);
    return count;
}

TEST(by_post_the_game_seldom_changes_hands) {
    Count count = play_games("By post", "{'by_post': true}", GAMES);
    assert_in_range(count.most_before_play, 1, CHANGES_BEFORE_PLAY);
    assert_in_range(count.changes, count.games, CHANGES_A_GAME * count.games);
    assert_in_range(count.chores * DECISIONS_A_CHORE, 0, count.decisions);
}

TEST(with_standing_answers_at_most_one_decision_in_six_is_a_chore) {
    Count count = play_games("Live", "{'options': {'standing_answers': true}}", GAMES / 2);
    assert_in_range(count.chores * DECISIONS_A_CHORE, 0, count.decisions);
}

TEST(without_them_the_count_finds_the_chores) {
    Count count = play_games("Live, asked everything", NULL, 2);
    assert_true(count.chores * 3 > count.decisions);
    assert_true(count.most_before_play > CHANGES_BEFORE_PLAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_post_the_game_seldom_changes_hands),
        cmocka_unit_test(with_standing_answers_at_most_one_decision_in_six_is_a_chore),
        cmocka_unit_test(without_them_the_count_finds_the_chores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
