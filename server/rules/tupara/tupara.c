#include "server/rules/tupara/tupara.h"

#include "server/rules/tupara/files/drafting.h"
#include "server/rules/tupara/files/save.h"
#include "server/rules/tupara/known/deploy.h"
#include "server/rules/tupara/known/reaction.h"
#include "server/rules/tupara/known/verb.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/secret/desk.h"
#include "server/rules/tupara/secret/initiative.h"
#include "server/rules/tupara/secret/setting.h"
#include "server/rules/tupara/secret/truth.h"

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
    return battle_is_sound((const Battle *)truth, refusal);
}

static Umpire umpire_of(Truth *truth, Dice *dice, EventSink *sink) {
    Battle *battle = (Battle *)truth;
    return (Umpire){&battle->board, battle->armies, dice, sink};
}

static void start(Truth *truth, Dice *dice, EventSink *sink) {
    Umpire umpire = umpire_of(truth, dice, sink);
    bool quick = umpire.board->rules->options.quick_start;
    umpire.board->stage = STAGE_DEPLOY;
    for (Seat seat = 0; seat < SIDES; seat++) {
        Rng rng = deploy_chance(dice, seat);
        deploy_for(umpire.board, &umpire.armies[seat], seat, &rng, quick ? DEPLOY_AND_SPEND : DEPLOY_WELL,
                   UNHEARD);
    }
    if (quick) {
        initiative_open(&umpire);
    }
}

// What a checked command holds.
typedef struct {
    const Verb *verb;
    Plan plan;
} Planned;

static_assert(sizeof(Planned) <= PLAN_SIZE, "A checked command must hold a plan.");

static Outlook outlook(const Truth *truth, Seat viewer) {
    const Battle *battle = (const Battle *)truth;
    return (Outlook){&battle->board, viewer == SPECTATORS ? NULL : &battle->armies[viewer], viewer};
}

static Viewpoint viewpoint_of(Outlook seen) {
    return (Viewpoint){seen.board, seen.knowledge, seen.seat};
}

static bool decode(Outlook seen, const json_t *json, AnyCommand *command, Refusal *refusal) {
    (void)seen;
    (void)refusal;
    *(const json_t **)command->bytes = json;
    return true;
}

static bool check(Outlook seen, const AnyCommand *any, CheckedCommand *checked, Refusal *refusal) {
    const json_t *command = *(const json_t *const *)any->bytes;
    Planned planned;
    planned.verb = verb_plan(viewpoint_of(seen), command, &planned.plan, refusal);
    memcpy(checked->plan, &planned, sizeof planned);
    return planned.verb != NULL;
}

static void apply(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink) {
    Umpire umpire = umpire_of(truth, dice, sink);
    Planned planned;
    memcpy(&planned, checked->plan, sizeof planned);
    umpire.armies[seat].actions += planned.verb->is_action;
    planned.verb->resolve(&umpire, seat, &planned.plan);
    initiative_tidy_up(&umpire);
}

// Bringing up more men, and the fight itself, finish the assault that made contact.
static bool follows_on(Outlook seen, const json_t *command) {
    (void)command;
    return viewpoint_of(seen).board->stage == STAGE_ASSAULT;
}

static void choose_safely(Truth *truth, Seat seat, Dice *dice, EventSink *sink) {
    static const char *const VERBS[STAGE_OVER] = {[STAGE_DEPLOY] = "ready",
                                                  [STAGE_ACT] = "pass",
                                                  [STAGE_REACT] = "by_orders",
                                                  [STAGE_ASSAULT] = "fight",
                                                  [STAGE_PAIR] = "pair"};
    json_t *command = json_pack("{ss}", "verb", VERBS[((Battle *)truth)->board.stage]);
    CheckedCommand checked;
    if (ruleset_check(&TUPARA, outlook(truth, seat), command, &checked, &(Refusal){0})) {
        apply(truth, seat, &checked, dice, sink);
    }
    json_decref(command);
}

static void time_out(Truth *truth, Dice *dice, EventSink *sink) {
    const Board *board = &((Battle *)truth)->board;
    if (board->passage.seconds > 0) {
        Umpire umpire = umpire_of(truth, dice, sink);
        reaction_end_pause(&umpire);
        initiative_tidy_up(&umpire);
        return;
    }
    bool asked[SIDES] = {seat_is_asked(board, 0), seat_is_asked(board, 1)};
    for (Seat seat = 0; seat < SIDES; seat++) {
        if (asked[seat]) {
            choose_safely(truth, seat, dice, sink);
        }
    }
}

static void set_pace(Truth *truth, bool by_post) {
    ((Battle *)truth)->board.by_post = by_post;
}

static void fill_view(Outlook seen, View *view) {
    ruleset_adopt_view(view, view_of(viewpoint_of(seen)));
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
    const Battle *battle = (const Battle *)truth;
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
    return query_answer(viewpoint_of(seen), query, refusal);
}

static void count_losses(const Truth *truth, Seat side, int losses[BATTLE_UNITS_MAX]) {
    const Army *army = &((const Battle *)truth)->armies[side];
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
    .flat_size = flat_size,
    .check = check,
    .answer = answer,
    .count_losses = count_losses,
    .drafting = &TUPARA_DRAFTING,
    .draw_truth = battle_project_truth,
    .desk = &TUPARA_DESK,
};
