#include "server/computer/playout.h"

#include "server/rules/seating.h"
#include "server/rules/seeded_dice.h"

// Commands, after which a playout is judged where it stands.
enum { PLAYOUT_MAX = 40 };

void players_open(Players *players, const Ruleset *ruleset, const json_t *scenario) {
    *players = (Players){ruleset, scenario, .seating = seating_of(scenario)};
    FOR_SEATS (seat, players->seating) {
        players->policies[seat].ruleset = ruleset;
        policy_adopt(&players->policies[seat], strategy_for(ruleset));
    }
}

void players_close(Players *players) {
    FOR_SEATS (seat, players->seating) {
        policy_adopt(&players->policies[seat], NULL);
    }
}

Policy *players_brief(Players *players, Seat seat, GamePlan plan, const void *notes) {
    Policy *policy = &players->policies[seat];
    policy->manner = plan.manner;
    policy->rng = rng_seeded(plan.seed);
    policy->strategy->recall(policy->notes, notes);
    return policy;
}

static void brief_all(Players *players, const Attempt *attempt, Rng *luck) {
    FOR_SEATS (seat, players->seating) {
        bool is_friend = players->seating.sides[seat] == players->seating.sides[attempt->seat];
        GamePlan plan = {is_friend ? attempt->plan.manner : &MANNERS[BOT_KEEN], rng_next(luck)};
        bool is_own = seat == attempt->seat;
        Policy *policy =
            players_brief(players, seat, is_own ? attempt->plan : plan, is_own ? attempt->notes : NULL);
        const Manner *quicker = policy->strategy->playout_manner;
        policy->manner = quicker != NULL ? quicker : policy->manner;
    }
}

static void give_first(Players *players, Truth *truth, const Attempt *attempt, Dice *dice) {
    AnyCommand command = *attempt->first;
    CheckedCommand checked;
    if (policy_give(&players->policies[attempt->seat], players->ruleset->outlook(truth, attempt->seat), true,
                    &command, &checked)) {
        players->ruleset->apply(truth, attempt->seat, &checked, dice, NULL);
    }
}

// False once the game is over.
static bool play_on(Players *players, Truth *truth, Dice *dice) {
    const Ruleset *ruleset = players->ruleset;
    GameStatus status = ruleset_status(ruleset, truth);
    if (status.phase == PHASE_OVER) {
        return false;
    }
    FOR_SEATS (seat, players->seating) {
        Outlook outlook = ruleset->outlook(truth, seat);
        AnyCommand command;
        CheckedCommand checked;
        if (ruleset_asks(ruleset, outlook, &status) &&
            policy_decide(&players->policies[seat], outlook, &command, &checked)) {
            ruleset->apply(truth, seat, &checked, dice, NULL);
            return true;
        }
    }
    ruleset->time_out(truth, EVERY_SEAT, dice, NULL);
    return true;
}

static bool has_gone_far_enough(const Players *players, const Truth *world, const Truth *truth,
                                const Attempt *attempt) {
    const Ruleset *ruleset = players->ruleset;
    return players->policies[attempt->seat].strategy->has_played_out(ruleset->outlook(world, attempt->seat),
                                                                     ruleset->outlook(truth, attempt->seat));
}

double playout(Players *players, const Truth *world, const Attempt *attempt, Rng luck) {
    const Ruleset *ruleset = players->ruleset;
    Truth *truth = ruleset->copy(world);
    SeededDice dice = seeded_dice(&luck, players->seating.seats);
    brief_all(players, attempt, &luck);
    give_first(players, truth, attempt, &dice.dice);
    int left = PLAYOUT_MAX;
    while (left > 0 && !has_gone_far_enough(players, world, truth, attempt) &&
           play_on(players, truth, &dice.dice)) {
        left--;
    }
    double chance =
        chance_of_winning(ruleset, players->scenario, truth, players->seating.sides[attempt->seat]);
    ruleset->destroy(truth);
    return chance;
}
