#include "server/referee/front.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/scenarios/players.h"
#include "server/scenarios/scenario.h"

enum { LOSSES_MAX = 99 };

bool game_next_battle(const Game *game, int after, Summons *summons) {
    const Front *front = game->now->ruleset->front;
    return front != NULL && !game_is_over(game) && front->next(snapshot_truth(game->now), after, summons);
}

FrontState front_state(const Snapshot *snapshot, bool over) {
    const Front *front = snapshot->ruleset->front;
    Summons summons = {0};
    while (front != NULL && !over && front->next(snapshot->truth, summons.battle, &summons)) {
        if (summons.wants_game) {
            return FRONT_WAITING;
        }
    }
    return front != NULL ? FRONT_QUIET : NO_FRONT;
}

json_t *game_battle_scenario(const Game *game, int battle, Refusal *refusal) {
    json_t *scenario = game->now->ruleset->front->scenario(snapshot_truth(game->now), battle);
    json_t *resolved = scenario_resolve(scenario, NULL, refusal);
    json_decref(scenario);
    return resolved;
}

// If the sides' roles leave no room for numbered seats, allies share one.
int front_seat_allies(json_t *scenario, const Summons *summons, Seats commanders[SIDES * TEAM_MAX]) {
    json_t *players = json_object();
    for (int side = 0; side < SIDES; side++) {
        for (int place = 0; place < TEAM_MAX && summons->commanders[side][place] != 0; place++) {
            wire_set_int(players, lookup_text(seating_side_member(scenario, side), "role"), place + 1);
        }
    }
    scenario_set_players(scenario, field_root(players, &(Refusal){0}));
    json_decref(players);
    Seating seating = seating_of(scenario);
    memset(commanders, 0, (size_t)seating.seats * sizeof *commanders);
    for (int side = 0; side < SIDES; side++) {
        Seats team = seating_team(seating, side);
        for (int place = 0; place < TEAM_MAX; place++) {
            commanders[seats_first(team) + place % seats_count(team)] |= summons->commanders[side][place];
        }
    }
    return seating.seats;
}

static bool awaits(const Game *game, int battle, Refusal *refusal) {
    Summons summons;
    return (game_next_battle(game, battle - 1, &summons) && summons.battle == battle && summons.wants_game) ||
           refuse(refusal, "illegal", "Battle %d is not waiting to be fought.", battle);
}

Step *game_battle_made(const Game *game, int battle, const char *id, Refusal *refusal) {
    if (!awaits(game, battle, refusal)) {
        return NULL;
    }
    Draft draft = draft_open(game, "battle", NO_SEAT);
    wire_set_int(draft.entry, "battle", battle);
    wire_set_text(draft.entry, "game", id);
    draft.next->ruleset->front->note_game(draft.next->truth, battle, id, &draft.sink);
    return draft_finish_if_sound(&draft, refusal);
}

static json_t *write_result(const BattleResult *result) {
    json_t *written = json_object();
    if (result->winner != NO_SEAT) {
        wire_set_int(written, "winner", result->winner);
    }
    for (int side = 0; side < SIDES; side++) {
        json_t *losses = json_array();
        int count = BATTLE_UNITS_MAX;
        while (count > 0 && result->losses[side][count - 1] == 0) {
            count--;
        }
        for (int unit = 0; unit < count; unit++) {
            json_array_append_new(losses, json_integer(result->losses[side][unit]));
        }
        json_array_append_new(wire_list(written, "losses"), losses);
    }
    return written;
}

static BattleResult read_result(Field written) {
    BattleResult result = {.winner = field_int_or(field_at(written, "winner"), 0, SIDES - 1, NO_SEAT)};
    for (int side = 0; side < SIDES; side++) {
        Field losses = field_item(field_at(written, "losses"), side);
        for (int unit = 0, count = field_list(losses, 0, BATTLE_UNITS_MAX); unit < count; unit++) {
            result.losses[side][unit] = field_int(field_item(losses, unit), 0, LOSSES_MAX);
        }
    }
    return result;
}

Step *game_battle_settled(const Game *game, int battle, const BattleResult *result, Refusal *refusal) {
    if (!awaits(game, battle, refusal)) {
        return NULL;
    }
    Draft draft = draft_open(game, "result", NO_SEAT);
    wire_set_int(draft.entry, "battle", battle);
    json_object_set_new(draft.entry, "result", write_result(result));
    KeyedDice keyed = draft_dice(&draft);
    draft.next->ruleset->front->take_result(draft.next->truth, battle, result, &keyed.dice, &draft.sink);
    return draft_finish_if_sound(&draft, refusal);
}

bool game_was_called_off(const Game *game) {
    return game->now->verdict.kind == CALLED_OFF;
}

BattleResult game_result(const Game *game) {
    const json_t *outcome = json_object_get(game_view(game, SPECTATORS), "outcome");
    BattleResult result = {.winner = seating_find_side(game->scenario, lookup_text(outcome, "winner"))};
    for (int side = 0; side < SIDES; side++) {
        game->now->ruleset->count_losses(snapshot_truth(game->now), side, result.losses[side]);
    }
    return result;
}

Player front_stand_in(Seating seating, Seat seat, bool computer) {
    static const char *const NAMES[SIDES][TEAM_MAX] = {
        {"Red’s commander", "Red’s second commander", "Red’s third commander", "Red’s fourth commander"},
        {"Blue’s commander", "Blue’s second commander", "Blue’s third commander", "Blue’s fourth commander"},
    };
    if (computer || seat == UMPIRE) {
        return (Player){.name = computer ? COMPUTER_NAME : "The campaign’s umpire", .computer = computer};
    }
    return (Player){.name = NAMES[seating.sides[seat]][seat - seats_first(seating_mates(seating, seat))]};
}

Step *game_relieve(const Game *game, Seat seat, bool computer) {
    Draft draft = draft_open(game, "relief", seat);
    wire_set_flag(draft.entry, "computer", computer);
    Occupant *occupant = snapshot_change_occupant(draft.next, seat);
    text_format(occupant->name, sizeof occupant->name, "%s",
                front_stand_in(game_seating(game), seat, computer).name);
    occupant->computer = computer;
    draft.next->proposal = (Proposal){0};
    if (computer && game_computer_opposes(game, seat)) {
        umpiring_set_question(&draft.next->umpiring, NO_SEAT, NULL); // nobody is left to withdraw it
        clock_follow_hold(&draft);
    }
    draft_announce(&draft, seat,
                   wire_event("seat", NULL,
                              computer ? "The computer takes over %s." : "The computer hands back %s.",
                              game_side_name(game, seat)));
    return draft_finish(&draft);
}

Step *game_call_off(const Game *game) {
    Draft draft = draft_open(game, "call_off", NO_SEAT);
    courtesy_end_game(&draft, (Verdict){CALLED_OFF, NO_SEAT, 0});
    return draft_finish(&draft);
}

bool front_wrote(const json_t *entry) {
    return lookup_is(entry, "kind", "battle") || lookup_is(entry, "kind", "result") ||
           lookup_is(entry, "kind", "relief") || lookup_is(entry, "kind", "call_off");
}

static Step *repeat_in_campaign(const Game *game, Field entry) {
    int battle = field_int(field_at(entry, "battle"), 1, INT32_MAX);
    if (lookup_is(entry.json, "kind", "battle")) {
        const char *id = field_text(field_at(entry, "game"), BATTLE_GAME_SIZE - 1);
        return refused(entry.refusal) ? NULL : game_battle_made(game, battle, id, entry.refusal);
    }
    BattleResult result = read_result(field_at(entry, "result"));
    return refused(entry.refusal) ? NULL : game_battle_settled(game, battle, &result, entry.refusal);
}

Step *front_repeat(const Game *game, Field entry) {
    if (!game_takes_commands(game, 0, entry.refusal)) {
        return NULL;
    }
    if (lookup_is(entry.json, "kind", "battle") || lookup_is(entry.json, "kind", "result")) {
        return repeat_in_campaign(game, entry);
    }
    if (!game->now->in_campaign) {
        refuse(entry.refusal, "illegal", "This game is not a battle of a campaign.");
        return NULL;
    }
    if (lookup_is(entry.json, "kind", "call_off")) {
        return game_call_off(game);
    }
    const char *roles[SEATS_MAX + 1] = {NULL};
    FOR_SEATS (seat, game_seating(game)) {
        roles[seat] = game_role(game, seat);
    }
    Seat seat = field_word(field_at(entry, "role"), roles);
    bool computer = field_flag_or(field_at(entry, "computer"), false);
    return refused(entry.refusal) ? NULL : game_relieve(game, seat, computer);
}
