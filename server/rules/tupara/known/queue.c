#include "server/rules/tupara/known/queue.h"

#include "protocol/wire.h"
#include "server/rules/tupara/known/march.h"

// The army as it would be after some of its queued moves, if nothing interfered.
typedef struct {
    Army army;
    int made;
} Forecast;

bool queue_plan(Viewpoint view, const QueuedMove *move, Plan *plan, Refusal *refusal) {
    *plan = (Plan){.stand = move->party.stands[0], .command = view.command};
    Called called = {.party = {{plan->stand}, 1}};
    for (int i = 0; i < move->party.count; i++) {
        int stand = move->party.stands[i];
        if (view.army->stands[stand].presence != ON_TABLE) {
            return refuse_unknown_piece(refusal);
        }
        if (i > 0) {
            party_insert(&called.party, view.army, stand, 1);
        }
    }
    if (viewpoint_agenda(view)->actions >= view.board->rules->actions) {
        return refuse(refusal, "illegal", "That would be more actions than one initiative allows.");
    }
    return march_is_open_to(view, plan->stand, refusal) && move_plan(view, called, move->to, plan, refusal);
}

static Viewpoint foreseen(Viewpoint view, const Forecast *forecast) {
    view.army = &forecast->army;
    return view;
}

// Plans the next queued move and makes it in the forecast. False if there is none that can be made.
static bool foresee_next(Viewpoint view, Forecast *forecast, Plan *plan) {
    Army *army = &forecast->army;
    Agenda *agenda = &army->agendas[view.command];
    if (forecast->made == agenda->queued ||
        !queue_plan(foreseen(view, forecast), &agenda->queue[forecast->made], plan, UNHEARD)) {
        return false;
    }
    for (int i = 0; i < plan->manoeuvre.count; i++) {
        const Leg *leg = &plan->manoeuvre.legs[i];
        army->stands[leg->stand].base.at = leg->path.to;
        army->stands[leg->stand].base.facing = leg->facing;
        army->stands[leg->stand].moves++;
    }
    agenda->actions++;
    forecast->made++;
    return true;
}

static Forecast foresee_all(Viewpoint view) {
    Forecast forecast = {*view.army, 0};
    Plan plan;
    while (foresee_next(view, &forecast, &plan)) {
    }
    return forecast;
}

void queue_strike_out(Agenda *agenda, int place) {
    agenda->queued--;
    for (int i = place; i < agenda->queued; i++) {
        agenda->queue[i] = agenda->queue[i + 1];
    }
}

int queue_possible(Viewpoint view) {
    return foresee_all(view).made;
}

int queue_foresee(Viewpoint view, QueuedLeg legs[QUEUE_MAX * PARTY_MAX]) {
    Forecast forecast = {*view.army, 0};
    Plan plan;
    int count = 0;
    while (foresee_next(view, &forecast, &plan)) {
        for (int i = 0; i < plan.manoeuvre.count; i++) {
            legs[count++] =
                (QueuedLeg){forecast.made, i + 1, plan.manoeuvre.legs[i].stand, plan.manoeuvre.legs[i].path};
        }
    }
    return count;
}

void queue_draw_leg(json_t *mark, const QueuedLeg *leg) {
    wire_set_text(mark, "kind", "path");
    wire_set_segment(mark, leg->path);
    wire_set_text(mark, "piece", handle_of_stand(leg->stand).text);
    wire_set_format(mark, "label", "%d", leg->move);
}

static bool may_queue(Viewpoint view, int stand, Refusal *refusal) {
    if (viewpoint_agenda(view)->queued == QUEUE_MAX) {
        return refuse(refusal, "illegal", "No more than %d moves can be queued.", QUEUE_MAX);
    }
    if (viewpoint_agenda(view)->queued == 0) {
        return march_is_open_to(view, stand, refusal);
    }
    Forecast forecast = foresee_all(view);
    return march_is_open_to(foreseen(view, &forecast), stand, refusal);
}

static bool plan_queueing(Viewpoint view, const Command *command, Plan *plan, Refusal *refusal) {
    Forecast forecast = foresee_all(view);
    Viewpoint then = foreseen(view, &forecast);
    if (viewpoint_agenda(then)->actions >= view.board->rules->actions) {
        return refuse(refusal, "illegal", "That would be more actions than one initiative allows.");
    }
    return VERB_MOVE.plan(then, command, plan, refusal);
}

static void preview_queueing(Viewpoint view, const Plan *plan, json_t *answer) {
    Forecast forecast = foresee_all(view);
    VERB_MOVE.preview(foreseen(view, &forecast), plan, answer);
    wire_append_text(
        answer, "lines",
        phrase("It will be move %d of your queue, which is secret.", viewpoint_agenda(view)->queued + 1)
            .text);
}

static void ask_where(json_t *option) {
    wire_set_text(option, "group", "Queue a move");
    wire_input(option, "point", "to", "Pick where to go, after the moves already queued.");
}

static void offer_queueing(Viewpoint view, int stand, json_t *answer) {
    const char *hint = "Plan several moves in secret, and then make them all at once.";
    ask_where(verb_option(answer, "queue", stand, "For this stand", hint));
    if (called_unit(view, stand).party.count > 1) {
        ask_where(verb_unit_option(answer, "queue", stand, "For its unit", hint));
    }
}

const Verb VERB_QUEUE = {
    "queue",          IN_STAGE(STAGE_ACT),   .needs = ARG_PIECE | ARG_TO, .allows = ARG_COMPANY,
    .may = may_queue, .plan = plan_queueing, .preview = preview_queueing, .offer = offer_queueing};

static bool plan_with_queue(Viewpoint view, const Command *command, Plan *plan, Refusal *refusal) {
    (void)command;
    (void)plan;
    return viewpoint_agenda(view)->queued > 0 || refuse(refusal, "illegal", "You have no moves queued.");
}

static void preview_unqueueing(Viewpoint view, const Plan *plan, json_t *answer) {
    (void)plan;
    wire_set_format(answer, "text", "Move %d is taken off your queue.", viewpoint_agenda(view)->queued);
}

const Verb VERB_UNQUEUE = {"unqueue", IN_STAGE(STAGE_ACT), .plan = plan_with_queue,
                           .preview = preview_unqueueing};

static void preview_running(Viewpoint view, const Plan *plan, json_t *answer) {
    (void)plan;
    wire_set_text(
        answer, "text",
        "The queued moves are made in turn, until the first contact, shot or pause for a reaction.");
    QueuedLeg legs[QUEUE_MAX * PARTY_MAX];
    for (int i = 0, count = queue_foresee(view, legs); i < count; i++) {
        queue_draw_leg(wire_append(answer, "marks"), &legs[i]);
    }
}

const Verb VERB_RUN_QUEUE = {"run_queue", IN_STAGE(STAGE_ACT), .plan = plan_with_queue,
                             .preview = preview_running};
