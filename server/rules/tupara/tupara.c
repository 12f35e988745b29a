#include "server/rules/tupara/tupara.h"

#include "protocol/lookup.h"
#include "server/rules/tupara/files/command.h"
#include "server/rules/tupara/files/drafting.h"
#include "server/rules/tupara/files/save.h"
#include "server/rules/tupara/known/actions.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/secret/desk.h"
#include "server/rules/tupara/secret/observers.h"
#include "server/rules/tupara/secret/sample.h"
#include "server/rules/tupara/secret/teams.h"

#include <assert.h>
#include <stdlib.h>

static Truth *create(const Setting *setting) {
    const Scenario *scenario = (const Scenario *)setting;
    Battle *battle = memory_zeroed(1, battle_size(scenario->ground));
    *battle = scenario->first;
    observers_fill(battle);
    return battle;
}

static void destroy(Truth *truth) {
    alterations_release(truth != NULL ? truth->alterations : NULL);
    free(truth);
}

static bool is_sound(const Truth *truth, Refusal *refusal) {
    return battle_is_sound(truth, refusal);
}

static Play play_of(Truth *truth, Dice *dice, EventSink *sink) {
    Battle *battle = truth;
    return (Play){&battle->board, battle->armies, dice, sink};
}

static void start(Truth *truth, Dice *dice, EventSink *sink) {
    Play play = play_of(truth, dice, sink);
    battle_start(&play);
}

static_assert(sizeof(Command) <= COMMAND_SIZE && sizeof(Plan) <= PLAN_SIZE, "The engine must have room.");

static bool decode(Outlook seen, const json_t *json, AnyCommand *command, Refusal *refusal) {
    return tupara_decode(viewpoint_of(seen), json, (Command *)command, refusal);
}

static json_t *encode(Outlook seen, const AnyCommand *command) {
    return tupara_encode(viewpoint_of(seen), (const Command *)command);
}

static bool check(Outlook seen, const AnyCommand *command, CheckedCommand *checked, Refusal *refusal) {
    return command_check(viewpoint_of(seen), (const Command *)command, (Plan *)checked, refusal);
}

static int legal_actions(Outlook seen, Rng *rng, AnyCommand *commands, int room) {
    return tupara_legal_actions(viewpoint_of(seen), rng, commands, room);
}

static Truth *sample_inferred(const Setting *setting, Outlook seen, const Inference *inference, Rng *rng) {
    return battle_sample((const Scenario *)setting, viewpoint_of(seen), inference, rng);
}

static Truth *sample(const Setting *setting, Outlook seen, Rng *rng) {
    return sample_inferred(setting, seen, NULL, rng);
}

static void apply(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink) {
    Play play = play_of(truth, dice, sink);
    battle_apply(&play, seat, (const Plan *)checked);
}

static bool is_quick_setup(const json_t *command) {
    return lookup_is(command, "verb", VERB_PLACE.name) || lookup_is(command, "verb", VERB_BUY.name) ||
           lookup_is(command, "verb", VERB_ORDER.name);
}

// Bringing up more men, and the fight itself, finish the assault that made contact. The spectators of a
// double-blind game do not see the contact, and a team-mate's action meanwhile is one of its own.
static bool follows_on(Outlook seen, const json_t *command) {
    const Board *board = seen.board;
    return lookup_is(command, "verb", VERB_FIGHT.name) ||
           (board->stage == STAGE_ASSAULT && seats_count(board_acting(board)) == 1);
}

static void time_out(Truth *truth, Seats late, Dice *dice, EventSink *sink) {
    Play play = play_of(truth, dice, sink);
    battle_time_out(&play, late);
}

static void set_pace(Truth *truth, bool by_post) {
    truth->board.by_post = by_post;
    observers_fill(truth);
}

static void fill_view(Outlook seen, View *view) {
    battle_view(viewpoint_of(seen), view);
}

static GameStatus status(const void *public) {
    const Board *board = public;
    Phase phase = board->stage <= STAGE_DEPLOY ? PHASE_SETUP
                  : board->stage == STAGE_OVER ? PHASE_OVER
                                               : PHASE_PLAY;
    GameStatus status = {.phase = phase, .fixed_wait = phase == PHASE_OVER ? 0 : board->passage.seconds};
    FOR_SEATS (seat, board->ground->seating) {
        status.awaited[seat] = seat_is_asked(board, seat);
    }
    if (ground_has_teams(board->ground) && (board->stage == STAGE_REACT || board->stage == STAGE_PAIR)) {
        status.interrupted = board_acting(board);
    }
    if (board->rules->options.own_eyes) { // 18.4
        status.round = board->initiatives;
        status.message_delay = board->rules->message_delay;
    }
    return status;
}

static size_t flat_size(const Truth *truth, Gaps *gaps) {
    battle_add_gaps(truth, gaps);
    return truth->alterations == NULL ? battle_size(truth->board.ground) : 0;
}

static json_t *answer(Outlook seen, const json_t *query, Refusal *refusal) {
    return tupara_answer(viewpoint_of(seen), query, refusal);
}

// A campaign's unit is of one type, so a leader with men of another is on no roster.
static bool is_mustered(const Army *army, int index) {
    const Stand *stand = &army->stands[index];
    return stand->unit != NONE && stand->unit < BATTLE_UNITS_MAX && stand->base.troop != GHOST &&
           (army_type_of(army, index)->serves != SERVES_LEADER ||
            army_type_of(army, army_first_of_unit(army, stand->unit))->serves == SERVES_LEADER);
}

static void count_losses(const Truth *truth, Seat side, int losses[BATTLE_UNITS_MAX]) {
    const Army *army = &(truth)->armies[side];
    for (int i = 0; i < army->stand_count; i++) {
        if (army->stands[i].presence == GONE && is_mustered(army, i)) {
            losses[army->stands[i].unit]++;
        }
    }
}

extern const EmbeddedFile TUPARA_FILES[];

const Ruleset TUPARA = {
    .name = "tupara",
    .revision = 5,
    .files = TUPARA_FILES,
    .read_setting = tupara_read_setting,
    .free_setting = tupara_free_setting,
    .create = create,
    .copy = battle_copy,
    .destroy = destroy,
    .archive = battle_archive,
    .is_sound = is_sound,
    .start = start,
    .apply = apply,
    .time_out = time_out,
    .follows_on = follows_on,
    .is_quick_setup = is_quick_setup,
    .set_pace = set_pace,
    .outlook = battle_outlook,
    .status = status,
    .view = fill_view,
    .decode = decode,
    .encode = encode,
    .flat_size = flat_size,
    .check = check,
    .legal_actions = legal_actions,
    .sample = sample,
    .sample_inferred = sample_inferred,
    .answer = answer,
    .count_losses = count_losses,
    .teams = &TUPARA_TEAMS,
    .drafting = &TUPARA_DRAFTING,
    .draw_truth = desk_draw_truth,
    .desk = &TUPARA_DESK,
};
