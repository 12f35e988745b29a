#include "server/rules/campaign/campaign.h"

#include "server/rules/campaign/acts.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/show.h"
#include "server/rules/campaign/stages.h"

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
    return (Truth *)campaign;
}

static Truth *copy(const Truth *truth) {
    return (Truth *)campaign_copy((const Campaign *)truth);
}

static void destroy(Truth *truth) {
    campaign_free((Campaign *)truth);
}

static bool is_sound(const Truth *truth, Refusal *refusal) {
    return campaign_is_sound((const Campaign *)truth, refusal);
}

static Session session_of(Truth *truth, Dice *dice, EventSink *sink) {
    Campaign *campaign = (Campaign *)truth;
    return (Session){campaign, campaign->board.theatre, dice, sink};
}

static void start(Truth *truth, Dice *dice, EventSink *sink) {
    Session session = session_of(truth, dice, sink);
    stage_start(&session);
}

static void apply(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink) {
    Session session = session_of(truth, dice, sink);
    command_resolve(&session, seat, *(const json_t *const *)checked->plan);
}

static void time_out(Truth *truth, Dice *dice, EventSink *sink) {
    Session session = session_of(truth, dice, sink);
    if (WHILE_OPEN & 1 << session.campaign->board.stage) {
        stage_close(&session);
        stage_settle(&session);
    }
}

// The orders that he inherits stand, but it is for him to say that they are in.
static void substitute(Truth *truth, Seat seat) {
    Noticeboard *board = &((Campaign *)truth)->board;
    if (WHILE_OPEN & 1 << board->stage) {
        board->ready[seat] = false;
    }
}

static Outlook outlook(const Truth *truth, Seat viewer) {
    Standpoint view = campaign_standpoint((const Campaign *)truth, viewer);
    return (Outlook){view.board, view.belief, viewer};
}

static Standpoint standpoint_of(Outlook seen) {
    const Noticeboard *board = seen.board;
    return (Standpoint){board->theatre, board, seen.knowledge, seen.seat};
}

static void fill_view(Outlook seen, View *view) {
    ruleset_adopt_view(view, show_view(standpoint_of(seen)));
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
    if (stage_all_are_ready(board)) {
        now.awaited[UMPIRE] = board->stage != STAGE_CLOSING;
    } else {
        text_format(now.stage, sizeof now.stage, "%d-%s", board->turn, CAMPAIGN_STAGE_WORDS[board->stage]);
    }
    return now;
}

static bool decode(Outlook seen, const json_t *json, AnyCommand *command, Refusal *refusal) {
    (void)seen;
    (void)refusal;
    *(const json_t **)command->bytes = json;
    return true;
}

static bool check(Outlook seen, const AnyCommand *any, CheckedCommand *checked, Refusal *refusal) {
    const json_t *command = *(const json_t *const *)any->bytes;
    *(const json_t **)checked->plan = command;
    Intent intent;
    return command_plan(standpoint_of(seen), command, &intent, refusal) != NULL;
}

static json_t *answer(Outlook seen, const json_t *query, Refusal *refusal) {
    return command_answer(standpoint_of(seen), query, refusal);
}

static json_t *project_truth(const Truth *truth) {
    json_t *view = show_truth((const Campaign *)truth);
    for (const char *const *key = WORDS("phase", "waiting", "outcome"); *key != NULL; key++) {
        json_object_del(view, *key);
    }
    return view;
}

extern const EmbeddedFile CAMPAIGN_FILES[];

const Ruleset CAMPAIGN = {
    .name = "campaign",
    .revision = 4,
    .files = CAMPAIGN_FILES,
    .read_setting = read_setting,
    .free_setting = free_setting,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .archive = campaign_archive,
    .is_sound = is_sound,
    .start = start,
    .apply = apply,
    .time_out = time_out,
    .substitute = substitute,
    .outlook = outlook,
    .status = status,
    .view = fill_view,
    .decode = decode,
    .check = check,
    .answer = answer,
    .draw_truth = project_truth,
    .front = &CAMPAIGN_FRONT,
    .desk = &CAMPAIGN_DESK,
};
