#include "server/rules/skirmish/skirmish.h"

#include "protocol/lookup.h"
#include "server/rules/skirmish/files/commands.h"
#include "server/rules/skirmish/files/drafting.h"
#include "server/rules/skirmish/known/guns.h"
#include "server/rules/skirmish/known/legal.h"
#include "server/rules/skirmish/known/turn.h"
#include "server/rules/skirmish/known/view.h"
#include "server/rules/skirmish/secret/desk.h"
#include "server/rules/skirmish/secret/disclose.h"
#include "server/rules/skirmish/secret/recruits.h"
#include "server/rules/skirmish/secret/setup.h"
#include "server/rules/skirmish/secret/teams.h"
#include "server/rules/skirmish/secret/turn.h"

#include <assert.h>
#include <stdlib.h>

static void free_setting(Setting *setting) {
    scene_clear(&((SkirmishSetting *)setting)->scene);
    free(setting);
}

static Setting *read_setting(Field scenario) {
    SkirmishSetting *setting = memory_zeroed(1, sizeof *setting);
    scene_read(&setting->scene, setting->secret_terms, scenario);
    if (refused(scenario.refusal)) {
        free_setting((Setting *)setting);
        return NULL;
    }
    return (Setting *)setting;
}

static Truth *create(const Setting *setting) {
    const SkirmishSetting *read = (const SkirmishSetting *)setting;
    const Scene *scene = &read->scene;
    Skirmish *skirmish = memory_zeroed(1, sizeof *skirmish);
    skirmish->scenario = scene;
    skirmish->board.scene = scene;
    skirmish->board.ending = END_POINTS;
    for (int side = 0; side < SIDES; side++) {
        skirmish->secrets.notebooks[side].orders.secret[side] = &read->secret_terms[side];
    }
    for (int man = 0; man < scene->man_count; man++) {
        skirmish->board.men[man].commander = (uint8_t)scene->men[man].commander;
        guns_issue(&skirmish->board, man);
    }
    disclose_fixed_men(&skirmish->board);
    return skirmish;
}

static Truth *copy(const Truth *truth) {
    Skirmish *twin = memory_copy(truth, sizeof(Skirmish));
    recruits_retain(twin);
    alterations_hold(twin->alterations);
    return twin;
}

static void destroy(Truth *truth) {
    if (truth != NULL) {
        recruits_release(truth);
        alterations_release(truth->alterations);
    }
    free(truth);
}

static Outlook outlook(const Skirmish *skirmish, Seat viewer) {
    int side = board_side(&skirmish->board, viewer);
    return (Outlook){&skirmish->board, side != NOBODY ? &skirmish->secrets.notebooks[side] : &BLANK_NOTEBOOK,
                     viewer};
}

static Known known(Outlook from) {
    return (Known){from.board, from.knowledge, from.seat};
}

static Play play_on(Skirmish *skirmish, Dice *dice, EventSink *sink) {
    return (Play){&skirmish->board, &skirmish->secrets, dice, sink};
}

static void start(Truth *truth, Dice *dice, EventSink *sink) {
    Play play = play_on(truth, dice, sink);
    setup_start(&play);
}

static_assert(sizeof(Deed) <= COMMAND_SIZE && sizeof(Deed) <= PLAN_SIZE,
              "A command is a deed, checked or not.");

static bool decode(Outlook from, const json_t *json, AnyCommand *command, Refusal *refusal) {
    return command_decode(known(from), field_form(json, refusal), (Deed *)command->bytes);
}

static json_t *encode(Outlook from, const AnyCommand *command) {
    return command_encode(from.board, (const Deed *)command->bytes);
}

static bool check(Outlook from, const AnyCommand *command, CheckedCommand *checked, Refusal *refusal) {
    memcpy(checked->plan, command->bytes, sizeof(Deed));
    return deed_check(known(from), (const Deed *)command->bytes, refusal);
}

static int legal_actions(Outlook from, Rng *rng, AnyCommand *commands, int room) {
    return legal_deeds(known(from), rng, commands, room);
}

static Truth *sample_inferred(const Setting *setting, Outlook from, const Inference *inference, Rng *rng) {
    Truth *truth = create(setting);
    skirmish_sample(truth, known(from), inference, rng);
    return truth;
}

static Truth *sample(const Setting *setting, Outlook from, Rng *rng) {
    return sample_inferred(setting, from, NULL, rng);
}

static void apply(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink) {
    (void)seat; // the deed has it
    Play play = play_on(truth, dice, sink);
    turn_take(&play, (const Deed *)checked->plan);
}

static void time_out(Truth *truth, Seats late, Dice *dice, EventSink *sink) {
    Play play = play_on(truth, dice, sink);
    turn_time_out(&play, late);
}

// Keeping an action card between turns, or asking to be asked, is no move of its own either.
static bool follows_on(Outlook from, const json_t *command) {
    const Board *board = from.board;
    Verb verb = verb_named(lookup_text(command, "verb"));
    return turn_is_under_way(board) || verb == ASK_AGAIN || (verb == HOLD && board->depth == 0);
}

static void set_pace(Truth *truth, bool by_post) {
    truth->board.by_post = by_post;
}

static void set_computers(Truth *truth, Seats computers) {
    truth->board.computers = computers;
}

static void fill_view(Outlook from, View *view) {
    view_of_skirmish(view, known(from));
}

static GameStatus status(const void *public) {
    const Board *board = public;
    Phase phase = board->stage < ASK_CARD ? PHASE_SETUP : board->stage == GAME_OVER ? PHASE_OVER : PHASE_PLAY;
    GameStatus now = {.phase = phase};
    Seats asked = board_asked(board);
    FOR_SEATS (seat, board->scene->seating) {
        now.awaited[seat] = seats_hold(asked, seat);
    }
    return now;
}

static size_t flat_size(const Truth *truth, Gaps *gaps) {
    (void)gaps;
    return truth->enlarged == NULL && truth->alterations == NULL ? sizeof(Skirmish) : 0;
}

static json_t *answer(Outlook from, const json_t *query, Refusal *refusal) {
    return view_answer(known(from), field_form(query, refusal));
}

// One who has only lost his nerve will come back.
static void count_losses(const Truth *truth, int side, int losses[BATTLE_UNITS_MAX]) {
    const Board *board = &truth->board;
    for (int man = 0, listed = 0; man < board->scene->man_count; man++) {
        if (board_profile(board, man)->side == side) {
            losses[listed++] = body_is_casualty(&board->men[man].body);
        }
    }
}

extern const EmbeddedFile SKIRMISH_FILES[];

const Ruleset SKIRMISH = {
    .name = "skirmish",
    .revision = 3,
    .files = SKIRMISH_FILES,
    .read_setting = read_setting,
    .free_setting = free_setting,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .archive = skirmish_archive,
    .is_sound = skirmish_is_sound,
    .start = start,
    .apply = apply,
    .time_out = time_out,
    .follows_on = follows_on,
    .set_pace = set_pace,
    .set_computers = set_computers,
    .outlook = outlook,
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
    .teams = &SKIRMISH_TEAMS,
    .drafting = &SKIRMISH_DRAFTING,
    .draw_truth = skirmish_draw_truth,
    .desk = &SKIRMISH_DESK,
};
