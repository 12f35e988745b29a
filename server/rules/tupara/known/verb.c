#include "server/rules/tupara/known/verb.h"

// In the order that a stand's options are listed.
static const Verb *const VERBS[] = {
    &VERB_PLACE,     &VERB_SELL,      &VERB_BUY,      &VERB_AUTO_DEPLOY, &VERB_READY,     &VERB_FIRE,
    &VERB_MOVE,      &VERB_ASSAULT,   &VERB_RALLY,    &VERB_RECON,       &VERB_SEARCH,    &VERB_BOMBARD,
    &VERB_PIVOT,     &VERB_RETREAT,   &VERB_GO_PRONE, &VERB_STAND_UP,    &VERB_PROMOTE,   &VERB_SNEAK,
    &VERB_HIDE,      &VERB_REVEAL,    &VERB_PASS,     &VERB_FIGHT,       &VERB_PAIR,      &VERB_REACT,
    &VERB_HOLD_FIRE, &VERB_BY_ORDERS, &VERB_QUEUE,    &VERB_UNQUEUE,     &VERB_RUN_QUEUE, &VERB_ORDER,
};

bool seat_is_asked(const Board *board, Seat seat) {
    switch (board->stage) {
    case STAGE_DEPLOY:
        return seat != SPECTATORS && !board->shown[seat].deployed;
    case STAGE_ACT:
    case STAGE_ASSAULT:
        return seat == board->phasing;
    case STAGE_REACT:
    case STAGE_PAIR:
        return seat == seat_opponent(board->phasing);
    default:
        return false;
    }
}

static const char *what_is_asked(Stage stage) {
    switch (stage) {
    case STAGE_DEPLOY:
        return "First finish deploying.";
    case STAGE_REACT:
        return "First decide whether to fire at the stand that is moving.";
    case STAGE_ASSAULT:
        return "Your men are in contact: fight, or bring up more of their unit.";
    case STAGE_PAIR:
        return "First pair off the stands in the close combat.";
    default:
        return "That cannot be done in your own initiative.";
    }
}

static bool is_timely(Viewpoint view, const Verb *verb, Refusal *refusal) {
    if (verb->any_time) {
        return view.board->stage != STAGE_OVER || refuse(refusal, "game_over", "The game is over.");
    }
    if (!seat_is_asked(view.board, view.seat)) {
        return refuse(refusal, "not_your_turn", "The game is waiting for the other side.");
    }
    if (view.army->has_reacted) {
        return refuse(refusal, "not_your_turn", "You have chosen, and the pause must run its time.");
    }
    if ((verb->stages & IN_STAGE(view.board->stage)) == 0) {
        return refuse(refusal, "illegal", "%s", what_is_asked(view.board->stage));
    }
    return !verb->is_action || view.army->actions < view.board->rules->actions ||
           refuse(refusal, "illegal", "You have taken all the actions that one initiative allows.");
}

static const Verb *verb_named(Field name) {
    const char *text = field_text(name, NAME_SIZE);
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (text_equal(VERBS[i]->name, text)) {
            return VERBS[i];
        }
    }
    refuse(name.refusal, "unknown_verb", "Tupara has no command called \"%s\".", text);
    return NULL;
}

const Verb *verb_plan(Viewpoint view, const json_t *command, Plan *plan, Refusal *refusal) {
    Field root = field_form(command, refusal);
    const Verb *verb = verb_named(field_at(root, "verb"));
    if (verb == NULL || !is_timely(view, verb, refusal)) {
        return NULL;
    }
    *plan = (Plan){.stand = NONE, .works = NONE, .feature = NONE};
    plan->with_company =
        json_is_true(json_object_get(command, "together")) || field_present(field_at(root, "with"));
    if (verb->may != NULL) {
        plan->stand = read_own_stand(view, field_at(root, "piece"));
        if (plan->stand == NONE || !verb->may(view, plan->stand, refusal)) {
            return NULL;
        }
    }
    return (verb->plan == NULL || verb->plan(view, root, plan)) && !refused(refusal) ? verb : NULL;
}

bool is_apt(Aptitude *may, Viewpoint view, int stand) {
    return may(view, stand, UNHEARD);
}

void verb_offer_all(Viewpoint view, int stand, const char *only, json_t *answer) {
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        const Verb *verb = VERBS[i];
        if (verb->offer != NULL && (only == NULL || text_equal(only, verb->name)) &&
            is_timely(view, verb, UNHEARD) && (verb->may == NULL || is_apt(verb->may, view, stand))) {
            verb->offer(view, stand, answer);
        }
    }
}

json_t *verb_option(json_t *answer, const char *verb, int stand, const char *label, const char *hint) {
    json_t *option = wire_option(answer, verb, label, hint);
    wire_set_text(wire_object(option, "command"), "piece", handle_of_stand(stand).text);
    return option;
}

json_t *verb_unit_option(json_t *answer, const char *verb, int stand, const char *label, const char *hint) {
    json_t *option = verb_option(answer, verb, stand, label, hint);
    wire_set_flag(wire_object(option, "command"), "together", true);
    return option;
}

void verb_mark_placement(json_t *answer, const char *handle, Point at, Heading facing) {
    json_t *mark = wire_mark(answer, "placement");
    wire_set_point(mark, "at", at);
    wire_set_int(mark, "facing", heading_degrees(facing));
    if (handle != NULL) {
        wire_set_text(mark, "piece", handle);
    }
}

bool refuse_stand(Refusal *refusal, Viewpoint view, int stand, const char *why) {
    return !refused(refusal) &&
           refuse(refusal, "illegal", "%s %s.", name_of_stand(view.army, stand).text, why);
}

Called called_unit(Viewpoint view, int leader) {
    Called called = {.party = {{leader}, 1}};
    for (int i = 0; i < view.army->stand_count; i++) {
        const Stand *stand = &view.army->stands[i];
        if (i != leader && stand->presence == ON_TABLE &&
            stands_are_comrades(stand, &view.army->stands[leader])) {
            party_insert(&called.party, view.army, i, 1);
        }
    }
    return called;
}

Called called_read(Viewpoint view, Field command, int leader) {
    Field with = field_at(command, "with");
    if (!field_present(with) && field_flag_or(field_at(command, "together"), false)) {
        return called_unit(view, leader);
    }
    Called called = {.party = {{leader}, 1}, .exact = true};
    for (int i = 0, count = field_list(with, 0, PARTY_MAX - 1); i < count; i++) {
        int stand = read_own_stand(view, field_item(with, i));
        if (stand != NONE && !party_holds(&called.party, stand)) {
            party_insert(&called.party, view.army, stand, 1);
        }
    }
    return called;
}

void called_drop(Called *called, int place, const Refusal *why, Refusal *refusal) {
    if (called->exact || place == 0) {
        refuse(refusal, why->code, "%s", why->message);
    }
    Party *party = &called->party;
    party->count--;
    for (int i = place; i < party->count; i++) {
        party->stands[i] = party->stands[i + 1];
    }
}
