#include "server/rules/tupara/tupara.h"

#include "server/rules/tupara/files/command.h"
#include "server/rules/tupara/files/drafting.h"
#include "server/rules/tupara/files/save.h"
#include "server/rules/tupara/known/actions.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/secret/desk.h"
#include "server/rules/tupara/secret/setting.h"

#include <assert.h>
#include <stdlib.h>

static Truth *create(const Setting *setting) {
    return memory_copy(&((const Scenario *)setting)->first, sizeof(Battle));
}

static Truth *copy(const Truth *truth) {
    return memory_copy(truth, sizeof(Battle));
}

static void destroy(Truth *truth) {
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

static Outlook outlook(const Truth *truth, Seat viewer) {
    const Battle *battle = truth;
    return (Outlook){&battle->board, viewer == SPECTATORS ? NULL : &battle->armies[viewer], viewer};
}

static Viewpoint viewpoint_of(Outlook seen) {
    return (Viewpoint){seen.board, seen.knowledge, seen.seat};
}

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

static Truth *sample(const Setting *setting, Outlook seen, Rng *rng) {
    return battle_sample((const Scenario *)setting, viewpoint_of(seen), rng);
}

static void apply(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink) {
    Play play = play_of(truth, dice, sink);
    battle_apply(&play, seat, (const Plan *)checked);
}

// Bringing up more men, and the fight itself, finish the assault that made contact.
static bool follows_on(Outlook seen, const json_t *command) {
    (void)command;
    return viewpoint_of(seen).board->stage == STAGE_ASSAULT;
}

static void time_out(Truth *truth, Seats late, Dice *dice, EventSink *sink) {
    (void)late;
    Play play = play_of(truth, dice, sink);
    battle_time_out(&play);
}

static void set_pace(Truth *truth, bool by_post) {
    (truth)->board.by_post = by_post;
}

static void fill_view(Outlook seen, View *view) {
    battle_view(viewpoint_of(seen), view);
}

static GameStatus status(const void *public) {
    const Board *board = public;
    Phase phase = board->stage <= STAGE_DEPLOY ? PHASE_SETUP
                  : board->stage == STAGE_OVER ? PHASE_OVER
                                               : PHASE_PLAY;
    return (GameStatus){.phase = phase,
                        .awaited = {seat_is_asked(board, 0), seat_is_asked(board, 1)},
                        .fixed_wait = phase == PHASE_OVER ? 0 : board->passage.seconds};
}

static size_t flat_size(const Truth *truth, Gaps *gaps) {
    const Battle *battle = truth;
    for (const Shown *shown = battle->board.shown; shown < battle->board.shown + SIDES; shown++) {
        GAPS_ADD_END(gaps, shown->stands, shown->stand_count);
        GAPS_ADD_END(gaps, shown->works, shown->works_count);
        GAPS_ADD_END(gaps, shown->companies, shown->company_count);
    }
    for (const Army *army = battle->armies; army < battle->armies + SIDES; army++) {
        GAPS_ADD_END(gaps, army->stands, army->stand_count);
        GAPS_ADD_END(gaps, army->raised_names, army->raised);
        GAPS_ADD_END(gaps, army->works, army->works_count);
    }
    return sizeof *battle;
}

static json_t *answer(Outlook seen, const json_t *query, Refusal *refusal) {
    return tupara_answer(viewpoint_of(seen), query, refusal);
}

static void count_losses(const Truth *truth, Seat side, int losses[BATTLE_UNITS_MAX]) {
    const Army *army = &(truth)->armies[side];
    for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
        bool mustered = stand->unit != NONE && stand->unit < BATTLE_UNITS_MAX && stand->base.troop != GHOST;
        if (mustered && stand->presence == GONE) {
            losses[stand->unit]++;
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
    .copy = copy,
    .destroy = destroy,
    .archive = battle_archive,
    .is_sound = is_sound,
    .start = start,
    .apply = apply,
    .time_out = time_out,
    .follows_on = follows_on,
    .set_pace = set_pace,
    .outlook = outlook,
    .status = status,
    .view = fill_view,
    .decode = decode,
    .encode = encode,
    .flat_size = flat_size,
    .check = check,
    .legal_actions = legal_actions,
    .sample = sample,
    .answer = answer,
    .count_losses = count_losses,
    .drafting = &TUPARA_DRAFTING,
    .draw_truth = desk_draw_truth,
    .desk = &TUPARA_DESK,
};
