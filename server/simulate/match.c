#include "server/simulate/match.h"

#include "common/text.h"
#include "protocol/lookup.h"
#include "server/referee/game_info.h"
#include "server/rules/seeded_dice.h"
#include "server/simulate/battle.h"

typedef struct {
    const Fixture *fixture;
    Truth *truth;
    SeededDice dice;
    Rng seeds;
    Seating seating;
    Occupant occupants[HOLDERS];
    Bot *bots[SEATS_MAX];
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

static json_t *ask(void *context, const json_t *query) {
    const Match *match = context;
    return match->fixture->ruleset->answer(outlook_of(match), query, &(Refusal){0});
}

// Returns false, as a step does when the game goes no further.
static bool end(Match *match, const char *ending) {
    text_format(match->result.ending, sizeof match->result.ending, "%s", ending);
    return false;
}

static bool finish(Match *match, const json_t *outcome) {
    match->result.finished = true;
    for (int side = 0; side < fixture_sides(match->fixture); side++) {
        const char *role = fixture_role(match->fixture, side);
        match->result.scores[side] = lookup_int(json_object_get(outcome, "scores"), role);
        if (lookup_is(outcome, "winner", role)) {
            match->result.winner = side;
        }
    }
    return end(match, lookup_text(outcome, "reason"));
}

// Turns to a seat that has a prompt or the outcome, and gives its view. NULL if there is none.
static json_t *next_view(Match *match) {
    const Ruleset *ruleset = match->fixture->ruleset;
    GameInfo info = {match->fixture->scenario, match->seating, match->occupants, ""};
    GameStatus status = ruleset_status(ruleset, match->truth);
    for (int asked = 0; asked < match->seating.seats; asked++) {
        bool over = status.phase == PHASE_OVER;
        json_t *view = game_info_draw(info, ruleset, match->truth, match->seat);
        if (over || json_object_get(view, "prompt") != NULL) {
            return view;
        }
        json_decref(view);
        match->seat = (match->seat + 1) % match->seating.seats;
    }
    return NULL;
}

static bool carry_out(Match *match, const json_t *command) {
    const Ruleset *ruleset = match->fixture->ruleset;
    CheckedCommand checked;
    if (!ruleset_check(ruleset, outlook_of(match), command, &checked, &(Refusal){0})) {
        return end(match, "refused");
    }
    EventSink sink = {.seating = match->seating};
    ruleset->apply(match->truth, match->seat, &checked, &match->dice.dice, &sink);
    events_clear(&sink);
    match->result.commands++;
    return ruleset->is_sound(match->truth, &(Refusal){0}) || end(match, "unsound");
}

static bool act(Match *match, json_t *view) {
    if (match->result.commands >= match->fixture->command_limit) {
        return end(match, "too_long");
    }
    json_t *command = bot_decide(match->bots[match->seat], view, &(Enquirer){ask, match});
    bool goes_on = command ? carry_out(match, command) : end(match, "no_move");
    json_decref(command);
    return goes_on;
}

// Nobody is asked once the choice in a pause of fixed length is made. False if there is no such pause.
static bool sit_out_pause(Match *match) {
    const Ruleset *ruleset = match->fixture->ruleset;
    bool paused = ruleset_status(ruleset, match->truth).fixed_wait > 0;
    if (paused) {
        EventSink sink = {.seating = match->seating};
        ruleset->time_out(match->truth, &match->dice.dice, &sink);
        events_clear(&sink);
    }
    return paused;
}

static bool fight(Match *match, const Summons *summons) {
    const Front *front = match->fixture->ruleset->front;
    BattleResult taken;
    Result battle = battle_play(match->fixture, front->scenario(match->truth, summons->battle),
                                rng_next(&match->seeds), &taken);
    if (!battle.finished) {
        return end(match, phrase("battle_%s", battle.ending).text);
    }
    EventSink sink = {.seating = match->seating};
    front->take_result(match->truth, summons->battle, &taken, &match->dice.dice, &sink);
    events_clear(&sink);
    match->result.battles++;
    return match->fixture->ruleset->is_sound(match->truth, &(Refusal){0}) || end(match, "unsound");
}

static bool step(Match *match) {
    const Front *front = match->fixture->ruleset->front;
    Summons summons;
    if (front != NULL && front->next(match->truth, 0, &summons)) {
        return fight(match, &summons);
    }
    json_t *view = next_view(match);
    if (view == NULL) {
        return sit_out_pause(match) || end(match, "no_prompt");
    }
    const json_t *outcome = json_object_get(view, "outcome");
    bool goes_on = outcome ? finish(match, outcome) : act(match, view);
    json_decref(view);
    return goes_on;
}

static void start(Match *match, uint64_t seed) {
    match->seating = seating_of(match->fixture->scenario);
    match->seeds = rng_seeded(seed);
    match->dice = seeded_dice(&match->seeds, match->seating.seats);
    FOR_SEATS (seat, match->seating) {
        const json_t *member = seating_member(match->fixture->scenario, seat);
        Entrant entrant = fixture_entrant(
            match->fixture, lookup_text(member, json_object_get(member, "side") ? "side" : "role"));
        match->occupants[seat] = (Occupant){.name = "Computer", .computer = true};
        match->bots[seat] = bot_create(entrant.kind, rng_next(&match->seeds));
        if (entrant.strategy != NULL) {
            bot_adopt(match->bots[seat], entrant.strategy);
        }
    }
    EventSink sink = {.seating = match->seating};
    match->fixture->ruleset->start(match->truth, &match->dice.dice, &sink);
    events_clear(&sink);
}

Result match_play(const Fixture *fixture, const Setting *setting, uint64_t seed) {
    Match match = {
        .fixture = fixture, .truth = fixture->ruleset->create(setting), .result.winner = NO_WINNER};
    start(&match, seed);
    Onlooker onlooker = fixture->onlooker;
    while ((onlooker.goes_on == NULL || onlooker.goes_on(onlooker.context)) && step(&match)) {
    }
    if (match.result.finished && onlooker.sees_end != NULL) {
        onlooker.sees_end(onlooker.context, match.truth);
    }
    FOR_SEATS (seat, match.seating) {
        bot_free(match.bots[seat]);
    }
    fixture->ruleset->destroy(match.truth);
    return match.result;
}
