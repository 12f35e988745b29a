#include "server/simulate/match.h"

#include "common/text.h"
#include "protocol/lookup.h"
#include "server/rules/seating.h"
#include "server/rules/seeded_dice.h"
#include "server/simulate/battle.h"

typedef struct {
    const Fixture *fixture;
    Truth *truth;
    SeededDice dice;
    Rng seeds;
    Seating seating;
    Computer *bots[SEATS_MAX];
    Seat seat; // the one that is acting, or acted last
    Result result;
} Match;

const char *fixture_role(const Fixture *fixture, int side) {
    return lookup_text(json_array_get(json_object_get(fixture->scenario, "sides"), (size_t)side), "role");
}

int fixture_sides(const Fixture *fixture) {
    return (int)json_array_size(json_object_get(fixture->scenario, "sides"));
}

Entrant fixture_entrant(const Fixture *fixture, const char *role) {
    for (int side = 0; side < fixture_sides(fixture); side++) {
        if (text_equal(role, fixture_role(fixture, side))) {
            return fixture->entrants[side];
        }
    }
    return (Entrant){0};
}

static Outlook outlook_of(const Match *match) {
    return match->fixture->ruleset->outlook(match->truth, match->seat);
}

// Returns false, as a step does when the game goes no further.
static bool end(Match *match, const char *ending) {
    text_format(match->result.ending, sizeof match->result.ending, "%s", ending);
    return false;
}

static bool finish(Match *match) {
    View *view = ruleset_view(match->fixture->ruleset, match->truth, SPECTATORS);
    json_t *outcome = view_draw(view_find(view, "outcome"));
    match->result.finished = true;
    for (int side = 0; side < fixture_sides(match->fixture); side++) {
        const char *role = fixture_role(match->fixture, side);
        match->result.scores[side] = lookup_int(json_object_get(outcome, "scores"), role);
        if (lookup_is(outcome, "winner", role)) {
            match->result.winner = side;
        }
    }
    end(match, lookup_text(outcome, "reason"));
    json_decref(outcome);
    view_free(view);
    return false;
}

// Turns to a seat that is asked something. False if there is none.
static bool find_asked(Match *match, const GameStatus *status) {
    for (int tried = 0; tried < match->seating.seats; tried++) {
        if (ruleset_asks(match->fixture->ruleset, outlook_of(match), status)) {
            return true;
        }
        match->seat = (match->seat + 1) % match->seating.seats;
    }
    return false;
}

static bool is_sound(Match *match) {
    return match->fixture->ruleset->is_sound(match->truth, &(Refusal){0}) || end(match, "unsound");
}

static bool act(Match *match) {
    AnyCommand command;
    CheckedCommand checked;
    if (match->result.commands >= match->fixture->command_limit) {
        return end(match, "too_long");
    }
    if (!computer_decide(match->bots[match->seat], outlook_of(match), &command, &checked)) {
        return end(match, "no_move");
    }
    match->fixture->ruleset->apply(match->truth, match->seat, &checked, &match->dice.dice, NULL);
    match->result.commands++;
    MatchListener listener = match->fixture->listener;
    if (listener.sees_step != NULL) {
        listener.sees_step(listener.context, match->truth);
    }
    return is_sound(match);
}

static bool fight(Match *match, const Summons *summons) {
    const Front *front = match->fixture->ruleset->front;
    BattleResult taken;
    Result battle = battle_play(match->fixture, front->scenario(match->truth, summons->battle),
                                rng_next(&match->seeds), &taken);
    if (!battle.finished) {
        return end(match, phrase("battle_%s", battle.ending).text);
    }
    front->take_result(match->truth, summons->battle, &taken, &match->dice.dice, NULL);
    match->result.battles++;
    return is_sound(match);
}

static bool step(Match *match) {
    const Ruleset *ruleset = match->fixture->ruleset;
    Summons summons;
    if (ruleset->front != NULL && ruleset->front->next(match->truth, 0, &summons)) {
        return fight(match, &summons);
    }
    GameStatus status = ruleset_status(ruleset, match->truth);
    if (status.phase == PHASE_OVER) {
        return finish(match);
    }
    if (find_asked(match, &status)) {
        return act(match);
    }
    if (status.fixed_wait == 0) {
        return end(match, "no_prompt");
    }
    ruleset->time_out(match->truth, EVERY_SEAT, &match->dice.dice, NULL);
    return true;
}

static void start(Match *match, const Setting *setting, uint64_t seed) {
    match->seating = seating_of(match->fixture->scenario);
    match->seeds = rng_seeded(seed);
    match->dice = seeded_dice(&match->seeds, match->seating.seats);
    FOR_SEATS (seat, match->seating) {
        Entrant entrant = match->fixture->entrants[seating_side(match->fixture->scenario, seat)];
        match->bots[seat] = computer_create(match->fixture->ruleset, entrant.kind, rng_next(&match->seeds));
        computer_allow_search(match->bots[seat], (SearchTerms){match->fixture->scenario, setting,
                                                               entrant.is_quick ? 0 : SEARCH_EFFORT});
        if (entrant.strategy != NULL) {
            computer_adopt(match->bots[seat], entrant.strategy);
        }
    }
    match->fixture->ruleset->start(match->truth, &match->dice.dice, NULL);
}

Result match_play(const Fixture *fixture, const Setting *setting, uint64_t seed) {
    Match match = {
        .fixture = fixture, .truth = fixture->ruleset->create(setting), .result.winner = NO_WINNER};
    start(&match, setting, seed);
    MatchListener listener = fixture->listener;
    while ((listener.goes_on == NULL || listener.goes_on(listener.context)) && step(&match)) {
    }
    if (match.result.finished && listener.sees_end != NULL) {
        listener.sees_end(listener.context, match.truth);
    }
    FOR_SEATS (seat, match.seating) {
        computer_free(match.bots[seat]);
    }
    fixture->ruleset->destroy(match.truth);
    return match.result;
}
