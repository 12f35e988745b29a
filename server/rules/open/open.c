// The open table: fog of war for any rules (docs/rules/open-reference.md).
#include "protocol/lookup.h"
#include "server/rules/open/files/files.h"
#include "server/rules/open/known/view.h"
#include "server/rules/open/secret/desk.h"
#include "server/rules/open/secret/kriegsspiel.h"
#include "server/rules/open/secret/real_table.h"

const Way *const OPEN_WAYS[] = {
    &TURNS_WAY,
    &KRIEGSSPIEL_WAY,
    &REAL_TABLE_WAY,
    NULL,
};

static void start(Truth *truth, Dice *dice, EventSink *sink) {
    truth->board.stage = STAGE_DEPLOYMENT;
    truth->setting->way->start(&(Play){truth, dice, sink});
    open_disclose(truth);
}

static void apply(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink) {
    (void)seat;
    truth->setting->way->apply(&(Play){truth, dice, sink}, (const Order *)checked);
    open_disclose(truth);
}

static void time_out(Truth *truth, Seats late, Dice *dice, EventSink *sink) {
    truth->setting->way->time_out(&(Play){truth, dice, sink}, late);
    open_disclose(truth);
}

static void leave(Play *play, Seats leavers, Seat heir) {
    Truth *truth = play->truth;
    truth->board.left |= leavers;
    open_end_if_agreed(play);
    if (truth->board.stage != STAGE_UNSTARTED && truth->board.stage != STAGE_OVER &&
        truth->setting->way->leave != NULL) {
        truth->setting->way->leave(play, leavers, heir);
    }
    open_redraw_charts(truth);
}

// Its pieces stay where they stand, for the others' rules to deal with.
static void retire(Truth *truth, int side, Dice *dice, EventSink *sink) {
    leave(&(Play){truth, dice, sink}, board_team(&truth->board, side), NO_SEAT);
}

static int list_units(Outlook outlook, TeamUnit units[TEAM_UNITS_MAX]) {
    const Chart *chart = open_viewpoint(outlook).chart;
    for (int i = 0; i < chart->force->unit_count; i++) {
        units[i] = (TeamUnit){chart->force->units[i], chart->commanders[i]};
    }
    return chart->force->unit_count;
}

static void deal(Truth *truth, int side, const Seat *commanders) {
    Chart *chart = &truth->charts[side];
    for (int i = 0; i < chart->force->unit_count; i++) {
        chart->commanders[i] = (int8_t)commanders[i];
    }
    open_redraw_charts(truth);
}

static void hand_over(Truth *truth, Seat leaver, Seat heir, Dice *dice, EventSink *sink) {
    Chart *chart = &truth->charts[truth->board.layout->seating.sides[leaver]];
    for (int i = 0; i < chart->force->unit_count; i++) {
        chart->commanders[i] = (int8_t)(chart->commanders[i] == leaver ? heir : chart->commanders[i]);
    }
    leave(&(Play){truth, dice, sink}, seats_only(leaver), heir);
}

static void list_pictures(Outlook outlook, PictureList *list) {
    Viewpoint seen = open_viewpoint(outlook);
    if (!seen.layout->has_pictures) {
        return;
    }
    FOR_CONTACTS (contact, seen.chart) {
        const char *picture = lookup_text(contact->face, "picture");
        if (picture[0] != '\0') {
            (contact->handle < 0 ? list->add_own : list->add)(list, open_handle_text(contact->handle).text,
                                                              picture);
        }
    }
}

static void count_losses(const Truth *truth, Seat side, int losses[BATTLE_UNITS_MAX]) {
    FOR_PIECES (piece, &truth->world) {
        if (piece->side == side && piece->unit != NONE && piece->unit < BATTLE_UNITS_MAX) {
            losses[piece->unit] += open_is_a_loss(truth->board.layout, piece);
        }
    }
}

static void debrief(const Truth *truth, View *view) {
    if (truth->setting->way->debrief != NULL) {
        truth->setting->way->debrief(truth, view);
    }
}

static const Teams TEAMS = {list_units, deal, hand_over};

// A kind of piece that a scenario adds is seldom without its pieces, nor a weather without its turn.
static const char *const SECRET_RULES[] = {"kinds", "light", "weather", NULL};

extern const EmbeddedFile OPEN_FILES[];

const Ruleset OPEN = {
    .name = "open",
    .revision = 1,
    .sides_max = SIDES_MAX,
    .any_dice = true,
    .secret_rules = SECRET_RULES,
    .files = OPEN_FILES,
    .read_setting = open_read_setting,
    .free_setting = open_free_setting,
    .create = open_create,
    .copy = open_copy,
    .destroy = open_destroy,
    .archive = open_archive,
    .is_sound = open_is_sound,
    .outlook = open_outlook,
    .status = open_status,
    .view = open_view,
    .decode = open_decode,
    .encode = open_encode,
    .check = open_check,
    .legal_actions = open_legal_actions,
    .sample = open_sample,
    .answer = open_answer,
    .start = start,
    .apply = apply,
    .time_out = time_out,
    .retire = retire,
    .pictures = list_pictures,
    .debrief = debrief,
    .draw_truth = open_draw_truth,
    .count_losses = count_losses,
    .teams = &TEAMS,
    .desk = &OPEN_DESK,
    .drafting = &OPEN_DRAFTING,
};
