// Weighing a decision costs far more than reading a position, so only a few are weighed: those at which the
// chance moved most, and those after which it fell most before the same side next decided anything.
#include "server/review/review.h"

#include "common/effort.h"
#include "protocol/wire.h"
#include "server/computer/chance.h"
#include "server/review/verdict.h"

#include <math.h>
#include <stdlib.h>

enum { SWINGS_MAX = 4, SUSPECTS_MAX = 14, PERMILLE = 1000 };
enum { WEIGHING_SECONDS_MAX = 10 }; // which only a table larger than the stock ones should reach

static const double LEAST_CHANGE = 0.03;
static const double COMPUTERS_SHARE = 0.25; // of a fall: people learn more from their own mistakes

typedef enum { UNCHOSEN, SUSPECT, SWING } Chosen;

typedef struct {
    Finished finished;
    StepChance *steps;
    int last; // revision
    Chosen *chosen;
} Review;

static int permille_after(const Review *review, int revision) {
    return (int)lround(review->steps[revision].chance * PERMILLE);
}

static void list_chances(const Review *review, json_t *list) {
    for (int i = 1; i <= review->last; i++) {
        bool is_news =
            !review->steps[i - 1].in_play || permille_after(review, i) != permille_after(review, i - 1);
        if (review->steps[i].in_play && is_news) {
            json_array_append_new(list, json_pack("[ii]", i, permille_after(review, i)));
        }
    }
}

static int side_deciding(const Review *review, int revision) {
    Seat seat = review->steps[revision].decider;
    return seat == NO_SEAT ? NONE : review->finished.record->seating.sides[seat];
}

static double swing_at(const Review *review, int revision) {
    return fabs(review->steps[revision].chance - review->steps[revision - 1].chance);
}

static double fall_after(const Review *review, int revision) {
    int side = side_deciding(review, revision);
    int until = revision;
    while (until < review->last && side_deciding(review, until + 1) != side) {
        until++;
    }
    double rise = review->steps[until].chance - review->steps[revision - 1].chance;
    return (side == 0 ? -rise : rise) * (review->steps[revision].by_computer ? COMPUTERS_SHARE : 1);
}

// Takes those of the unchosen decisions that measure most, and at least `least`.
static void choose(Review *review, Chosen as, int count, double (*measure)(const Review *, int),
                   double least) {
    for (int taken = 0; taken < count; taken++) {
        int best = 0;
        double most = least;
        for (int i = 1; i <= review->last; i++) {
            if (review->steps[i].decider != NO_SEAT && !review->chosen[i] && measure(review, i) > most) {
                best = i;
                most = measure(review, i);
            }
        }
        review->chosen[best] = as;
    }
}

// False if the table is too large. It sets `better` if it finds a better command.
static bool weigh(const Review *review, Search *search, int revision, json_t **better, Refusal *refusal) {
    const Ruleset *ruleset = game_ruleset(review->finished.game);
    Truth *before = chances_truth_at(&review->finished, revision - 1, refusal);
    if (before == NULL) {
        return false;
    }
    Outlook outlook = ruleset->outlook(before, review->steps[revision].decider);
    bool is_feasible = search_playouts(ruleset, outlook, SEARCH_EFFORT) > 0;
    if (is_feasible) {
        AnyCommand given;
        chances_command_at(&review->finished, revision, outlook, &given);
        *better = verdict_better(search, ruleset, outlook, &given, (uint64_t)revision);
    }
    ruleset->destroy(before);
    return is_feasible;
}

static void list_decisions(const Review *review, json_t *list, Refusal *refusal) {
    const Game *game = review->finished.game;
    Search *search = search_create(game_ruleset(game), game_scenario(game), game_setting(game));
    Microseconds began = effort_so_far();
    history_rewind(review->finished.history);
    for (int i = 1; i <= review->last && !refused(refusal); i++) {
        json_t *better = NULL;
        bool weighed = review->chosen[i] && (effort_so_far() - began) / SECOND < WEIGHING_SECONDS_MAX &&
                       weigh(review, search, i, &better, refusal);
        if (better != NULL || review->chosen[i] == SWING) {
            json_array_append_new(list, json_pack("{si ss sb so*}", "revision", i, "role",
                                                  review->finished.record->roles[review->steps[i].decider],
                                                  "weighed", weighed, "better", better));
        }
    }
    search_free(search);
}

static void fill_in(Finished finished, json_t *json, Refusal *refusal) {
    Review review = {finished, chances_of(&finished, refusal), .last = finished.record->entry_count};
    if (review.steps != NULL) {
        review.chosen = memory_zeroed((size_t)review.last + 1, sizeof *review.chosen);
        choose(&review, SWING, SWINGS_MAX, swing_at, LEAST_CHANGE);
        choose(&review, SUSPECT, SUSPECTS_MAX, fall_after, 0);
        list_chances(&review, json_object_get(json, "chances"));
        list_decisions(&review, json_object_get(json, "decisions"), refusal);
    }
    free(review.chosen);
    free(review.steps);
}

char *review_of(const Record *record, History *history, TruthLimits limits, Refusal *refusal) {
    json_t *json = json_pack("{s[] s[]}", "chances", "decisions");
    Game *game = record_new_game(record, refusal);
    if (game != NULL && chance_model_of(game_ruleset(game)) != NULL) {
        fill_in((Finished){record, history, game, limits}, json, refusal);
    }
    game_free(game);
    char *text = refused(refusal) ? NULL : wire_dump(json);
    json_decref(json);
    return text;
}
