#include "server/rules/tupara/secret/initiative.h"

#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/known/queue.h"
#include "server/rules/tupara/known/verb.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/reserves.h"

#define GIVEN_UP "the other side gave it up"

static void reload(Army *army, Shown *shown) {
    army->actions = 0;
    army->queued = 0;
    army->searched = (FeatureSet){{0}};
    for (int i = 0; i < army->stand_count; i++) {
        army->stands[i].no_fire = false;
        army->stands[i].fired = false;
        army->stands[i].moves = 0;
    }
    for (int i = 0; i < UNITS_MAX; i++) {
        army->units[i].fired = false;
    }
    for (int i = 0; i < shown->stand_count; i++) {
        shown->stands[i].no_fire = false;
    }
}

static void begin(const Umpire *umpire, Seat side, const char *text) {
    Board *board = umpire->board;
    board->stage = STAGE_ACT;
    board->phasing = side;
    board->initiatives++;
    for (Seat seat = 0; seat < SIDES; seat++) {
        reload(&umpire->armies[seat], &board->shown[seat]);
    }
    json_t *event = events_announce(umpire->sink, wire_event("initiative", RULE_INITIATIVE, "%s", text));
    wire_set_text(event, "side", board_role(board, side));
    reserves_bring_on(umpire, side);
    disclose_encounters(umpire);
}

void initiative_open(const Umpire *umpire) {
    for (Seat side = 0; side < SIDES; side++) {
        umpire->board->shown[side].deployed = true;
        disclose_deployment(umpire, side);
    }
    Seat first = umpire->board->ground->first;
    begin(umpire, first,
          phrase("The battle begins, and the initiative goes to %s.", board_side_name(umpire->board, first))
              .text);
}

// 14.2
static void roll_for_clock(const Umpire *umpire) {
    Board *board = umpire->board;
    int die = dice_roll(umpire->dice, STREAM_PUBLIC);
    bool moves = die >= board->rules->clock_needs;
    if (moves) {
        board->time = int_min(board->time + board->rules->clock_minutes, board->ground->end_time);
    }
    json_t *event = wire_event("clock", RULE_SCENARIO, "The clock %s %s.", moves ? "moves on to" : "stays at",
                               time_text(board->time).text);
    wire_roll(events_announce(umpire->sink, event), "Clock", &die, 1,
              phrase("%d or more", board->rules->clock_needs).text);
}

void initiative_lose(const Umpire *umpire, const char *why) {
    Board *board = umpire->board;
    disclose_changes(umpire);
    if (victory_by_losses(umpire)) {
        return;
    }
    if (board->phasing != board->ground->attacker) {
        if (victory_by_ground(umpire)) {
            return;
        }
        roll_for_clock(umpire);
        if (victory_by_time(umpire)) {
            return;
        }
    }
    Seat next = seat_opponent(board->phasing);
    begin(umpire, next, phrase("The initiative passes to %s: %s.", board_side_name(board, next), why).text);
}

void initiative_lose_unseen(const Umpire *umpire, const char *why) {
    json_t *event =
        wire_event("note", RULE_INITIATIVE, "You lose the initiative: %s. The enemy sees only a pass.", why);
    report_privately(umpire, umpire->board->phasing, event);
    initiative_lose(umpire, GIVEN_UP);
}

void initiative_tidy_up(const Umpire *umpire) {
    disclose_changes(umpire);
    Seat phasing = umpire->board->phasing;
    if (umpire->board->stage == STAGE_ACT && !victory_by_losses(umpire)) {
        queue_trim(umpire->board, &umpire->armies[phasing], phasing);
    }
}

static void preview_pass(Viewpoint view, const Plan *plan, json_t *answer) {
    (void)plan;
    const Board *board = view.board;
    Progress progress = progress_of(view, NULL);
    bool taken = progress_takes_ground(board->ground, &progress);
    bool attacking = view.seat == board->ground->attacker;
    if (taken && !attacking) {
        wire_set_text(answer, "text", "You give up the initiative.");
        return;
    }
    wire_set_format(answer, "text", "The initiative passes to %s.",
                    board_side_name(board, seat_opponent(view.seat)));
    if (taken) {
        Phrase name = goals_ground_name(board->ground);
        wire_append_text(answer, "lines",
                         phrase("You win if you still hold %s when theirs ends.", name.text).text);
    } else if (attacking && clock_is_nearly_out(board)) {
        wire_append_text(answer, "lines", "The clock may run out before you have it again.");
    }
}

static void pass(const Umpire *umpire, Seat seat, const Plan *plan) {
    (void)seat;
    (void)plan;
    initiative_lose(umpire, GIVEN_UP);
}

const Verb VERB_PASS = {"pass", IN_STAGE(STAGE_ACT), .preview = preview_pass, .resolve = pass};
