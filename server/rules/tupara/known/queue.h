// Queued moves (3.9): planned in secret, one after another, and then made with one command.
#pragma once

#include "server/rules/tupara/known/verb.h"

bool queue_plan(Viewpoint view, const QueuedMove *move, Plan *plan, Refusal *refusal);
void queue_strike_out(Agenda *agenda, int place);

// How many of his queued moves can be made, before the first that cannot.
int queue_possible(Viewpoint view);

typedef struct {
    int move; // this and the next count from 1
    int leg;
    int stand;
    Segment path;
} QueuedLeg;

// Lists the legs that the queued moves would make if nothing interfered, and counts them.
int queue_foresee(Viewpoint view, QueuedLeg legs[QUEUE_MAX * PARTY_MAX]);
void queue_draw_leg(json_t *mark, const QueuedLeg *leg);
