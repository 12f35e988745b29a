#include "server/rules/campaign/campaign.h"

#include "server/rules/campaign/files/save.h"
#include "server/rules/campaign/known/view.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/desk.h"
#include "server/rules/campaign/secret/stages.h"

#include <stdlib.h>

// The first troops are secret, so they are kept where no Theatre leads.
typedef struct {
    Theatre *theatre;
    Troops troops[SEATS_MAX];
} Opening;

static void free_setting(Setting *setting) {
    Opening *opening = (Opening *)setting;
    json_decref(opening->theatre->drawn);
    free(opening->theatre);
    free(opening);
}

static void check_apart(const Opening *opening, Seat seat, Field forces) {
    const Theatre *theatre = opening->theatre;
    for (int i = 0; i < opening->troops[seat].force_count; i++) {
        Spot spot = opening->troops[seat].forces[i].spot;
        for (Seat other = 0; other < seat; other++) {
            if (side_of(theatre, other) != side_of(theatre, seat) &&
                troops_are_at(&opening->troops[other], spot)) {
                field_fault(field_at(field_item(forces, i), "at"), "is %s, where an enemy, %s, also starts.",
                            theatre->places[spot.site].name, theatre->commanders[other].name);
            }
        }
    }
}

static Setting *read_setting(Field scenario) {
    Opening *opening = memory_zeroed(1, sizeof *opening);
    Theatre *theatre = opening->theatre = memory_zeroed(1, sizeof *theatre);
    theatre->drawn = json_object();
    theatre_read(theatre, scenario);
    Field commanders = field_at(scenario, "commanders");
    for (Seat seat = 0; seat < theatre->commander_count && theatre->place_count > 0; seat++) {
        Field forces = field_at(field_item(commanders, seat), "forces");
        troops_read(&opening->troops[seat], theatre, forces);
        if (!field_is_faulty(commanders)) {
            check_apart(opening, seat, forces);
        }
    }
    if (refused(scenario.refusal)) {
        free_setting((Setting *)opening);
        return NULL;
    }
    show_prepare_map(theatre);
    return (Setting *)opening;
}

static Truth *create(const Setting *setting) {
    const Opening *opening = (const Opening *)setting;
    Campaign *campaign = campaign_new(opening->theatre);
    FOR_COMMANDERS (seat, opening->theatre) {
        campaign->troops[seat] = opening->troops[seat];
        campaign->beliefs[seat].troops = opening->troops[seat];
    }
    return campaign;
}

static CampaignStep step_of(Campaign *campaign, Dice *dice, EventSink *sink) {
    return (CampaignStep){campaign, campaign->board.theatre, dice, sink};
}

static void start(Truth *truth, Dice *dice, EventSink *sink) {
    CampaignStep step = step_of(truth, dice, sink);
    stage_start(&step);
}

static void apply(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink) {
    CampaignStep step = step_of(truth, dice, sink);
    command_apply(&step, seat, (const Command *)checked->plan);
}

static void time_out(Truth *truth, Seats late, Dice *dice, EventSink *sink) {
    (void)late;
    CampaignStep step = step_of(truth, dice, sink);
    if (stage_is(step.campaign->board.stage, WHILE_OPEN)) {
        stage_close(&step);
        stage_settle(&step);
    }
}

// The orders that he inherits stand, but it is for him to say that they are in.
static void substitute(Truth *truth, Seat seat) {
    Noticeboard *board = &truth->board;
    if (stage_is(board->stage, WHILE_OPEN)) {
        board->ready[seat] = false;
    }
}

static Outlook outlook(const Truth *truth, Seat viewer) {
    Standpoint view = campaign_standpoint(truth, viewer);
    return (Outlook){view.board, view.belief, viewer};
}

static GameStatus status(const void *public) {
    const Noticeboard *board = public;
    if (board->stage == STAGE_MUSTER || board->stage == STAGE_OVER) {
        return (GameStatus){.phase = board->stage == STAGE_OVER ? PHASE_OVER : PHASE_SETUP};
    }
    GameStatus now = {.phase = PHASE_PLAY};
    FOR_COMMANDERS (seat, board->theatre) {
        now.awaited[seat] = !board->ready[seat];
    }
    if (board_all_are_ready(board)) {
        now.awaited[UMPIRE] = board->stage != STAGE_CLOSING;
    } else {
        text_format(now.stage, sizeof now.stage, "%d-%s", board->turn, CAMPAIGN_STAGE_WORDS[board->stage]);
    }
    return now;
}

static bool decode(Outlook seen, const json_t *json, AnyCommand *command, Refusal *refusal) {
    return campaign_decode(standpoint_of(seen), json, (Command *)command, refusal);
}

static json_t *encode(Outlook seen, const AnyCommand *command) {
    return campaign_encode(standpoint_of(seen).theatre, (const Command *)command);
}

// A commander's troops are too large for a plan, so `apply` works them out again.
static bool check(Outlook seen, const AnyCommand *command, CheckedCommand *checked, Refusal *refusal) {
    Intent intent;
    memcpy(checked->plan, command, sizeof(Command));
    return command_plan(standpoint_of(seen), (const Command *)command, &intent, refusal);
}

static Truth *sample(const Setting *setting, Outlook seen, Rng *rng) {
    (void)setting;
    return campaign_sample(standpoint_of(seen), rng);
}

static json_t *draw_truth(const Truth *truth) {
    View *view = view_new();
    desk_view_truth(truth, view);
    view_remove(view, "waiting");
    view_remove(view, "outcome");
    json_t *drawn = view_draw(view);
    view_free(view);
    return drawn;
}

extern const EmbeddedFile CAMPAIGN_FILES[];

const Ruleset CAMPAIGN = {
    .name = "campaign",
    .revision = 4,
    .files = CAMPAIGN_FILES,
    .read_setting = read_setting,
    .free_setting = free_setting,
    .create = create,
    .copy = campaign_copy,
    .destroy = campaign_free,
    .archive = campaign_archive,
    .is_sound = campaign_is_sound,
    .start = start,
    .apply = apply,
    .time_out = time_out,
    .substitute = substitute,
    .outlook = outlook,
    .status = status,
    .view = campaign_view,
    .decode = decode,
    .encode = encode,
    .check = check,
    .legal_actions = campaign_legal_actions,
    .sample = sample,
    .answer = campaign_answer,
    .draw_truth = draw_truth,
    .front = &CAMPAIGN_FRONT,
    .desk = &CAMPAIGN_DESK,
};
