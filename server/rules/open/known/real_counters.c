// Numbered counters that lie on the real table, and whose undersides only Kohu knows.
#include "common/spelling.h"
#include "protocol/lookup.h"
#include "server/rules/open/known/real_table.h"

static const RealKnowledge *known(Viewpoint seen) {
    return seen.way;
}

static const CounterRules *counters_of(const Layout *layout) {
    return &real_rules(layout)->counters;
}

static int guard_index(Viewpoint seen, Handle handle) {
    for (int i = 0; i < known(seen)->guard_count; i++) {
        if (known(seen)->guards[i] == handle) {
            return i;
        }
    }
    return NONE;
}

static bool may_post(Viewpoint seen, Handle handle, Refusal *refusal) {
    int most = counters_of(seen.layout)->guards;
    return (most > 0 || refuse(refusal, "illegal", "This game has no guards.")) &&
           REAL_SEAL.check(seen, NULL, refusal) &&
           (guard_index(seen, handle) != NONE || known(seen)->guard_count < most ||
            refuse(refusal, "illegal", "You can post no more than %d guards.", most));
}

// `chosen` is his place among the guards, if he is one already and so stands down.
static bool check_guard(Viewpoint seen, Order *order, Refusal *refusal) {
    order->chosen = guard_index(seen, order->piece);
    return may_post(seen, order->piece, refusal);
}

static void offer_guard(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (may_post(seen, piece->handle, UNHEARD)) {
        wire_set_flag(open_option(answer, &REAL_GUARD, piece, "Guard the camp", NULL), "current",
                      guard_index(seen, piece->handle) != NONE);
    }
}

const Verb REAL_GUARD = {"guard", NEEDS_PIECE, NULL, check_guard, offer_guard, NULL, open_suggest_nothing};

int real_obscurity(const Order *order) {
    return order->json != NULL ? lookup_int(order->json, "obscurity") : 0;
}

static bool may_look(Viewpoint seen, int counter, Refusal *refusal) {
    return (counter != NONE || refuse(refusal, "illegal", "There is no such counter.")) &&
           real_is_in_play(seen, refusal) &&
           (known(seen)->counters[counter].state != TURNED_OVER ||
            refuse(refusal, "illegal", "That counter has been turned over."));
}

static bool check_look(Viewpoint seen, Order *order, Refusal *refusal) {
    order->chosen = spelling_index(order->choice, counters_of(seen.layout)->words);
    if (order->json != NULL) {
        field_int_or(field_at(field_form(order->json, refusal), "obscurity"), 0,
                     real_rules(seen.layout)->die - 1, 0);
    }
    return (order->json == NULL || !refused(refusal)) && may_look(seen, order->chosen, refusal) &&
           (real_obscurity(order) == 0 || real_is_a_die(seen, order, refusal));
}

static void offer_look(Viewpoint seen, const Contact *piece, json_t *answer) {
    const CounterRules *counters = counters_of(seen.layout);
    if (counters->count > 0 && real_is_in_play(seen, UNHEARD)) {
        json_t *option = open_option(answer, &REAL_LOOK, piece, "I have passed my roll, and look", NULL);
        json_t *choice = wire_input(option, "choice", "counter", "Under which counter?");
        for (int i = 0; i < counters->count; i++) {
            wire_item(choice, counters->words[i], counters->words[i]);
        }
    }
}

static void suggest_look(Viewpoint seen, Rng *rng, Order *order) {
    const CounterRules *counters = counters_of(seen.layout);
    order->choice = counters->words[rng_below(rng, int_max(counters->count, 1))];
}

const Verb REAL_LOOK = {"look", 0, "counter", check_look, offer_look, NULL, suggest_look};

static bool check_turn_over(Viewpoint seen, Order *order, Refusal *refusal) {
    order->chosen = spelling_index(order->choice, counters_of(seen.layout)->words);
    return may_look(seen, order->chosen, refusal) &&
           (known(seen)->last_look == order->chosen + 1 ||
            refuse(refusal, "illegal", "A counter is turned over only straight after a look under it."));
}

static void suggest_turn_over(Viewpoint seen, Rng *rng, Order *order) {
    (void)rng;
    int number = known(seen)->last_look;
    order->choice = number > 0 ? counters_of(seen.layout)->words[number - 1] : NULL;
}

const Verb REAL_TURN_OVER = {"turn_over", 0, "counter", check_turn_over, NULL, NULL, suggest_turn_over};

void real_answer_counter(Viewpoint seen, Field query, json_t *answer) {
    const CounterRules *counters = counters_of(seen.layout);
    const char *number = field_text(field_at(query, "counter"), ROLE_SIZE);
    if (refused(query.refusal) || !may_look(seen, spelling_index(number, counters->words), query.refusal)) {
        return;
    }
    wire_set_format(answer, "text", "counter %s", number);
    wire_append_text(answer, "lines", counters->hint);
    wire_list(answer, "options");
    for (int obscurity = 0; obscurity < real_rules(seen.layout)->die && seen.side != NONE; obscurity++) {
        json_t *option = open_option(answer, &REAL_LOOK, NULL, phrase("Obscurity %d", obscurity).text, NULL);
        wire_set_text(wire_object(option, "command"), "counter", number);
        wire_set_int(wire_object(option, "command"), "obscurity", obscurity);
        if (obscurity > 0) {
            real_ask_die(seen.layout, option, "What did you roll?");
        }
    }
    if (known(seen)->last_look == spelling_index(number, counters->words) + 1) {
        json_t *option = open_option(answer, &REAL_TURN_OVER, NULL, "Turn it over", NULL);
        wire_set_text(wire_object(option, "command"), "counter", number);
    }
}

Phrase real_counter_text(const Layout *layout, const Counter *counter) {
    return counter->name != NULL ? phrase("%s, of %s", counter->name, layout->names[counter->side])
                                 : phrase("nobody");
}

static void draw_counters(json_t *table, const void *fixed, const void *record) {
    const Layout *layout = fixed;
    const RealKnowledge *knowledge = record;
    for (int i = 0; i < counters_of(layout)->count; i++) {
        const Counter *counter = &knowledge->counters[i];
        json_t *drawn = wire_object(wire_object(table, "counters"), counters_of(layout)->words[i]);
        wire_set_text(drawn, "state", WORDS("unknown", "looked_under", "turned_over")[counter->state]);
        wire_set_text(drawn, "name", counter->name);
        wire_set_text(drawn, "side", counter->name != NULL ? layout->roles[counter->side] : NULL);
    }
    if (knowledge->last_look > 0) {
        wire_set_text(table, "last_look", counters_of(layout)->words[knowledge->last_look - 1]);
    }
    for (int i = 0; i < knowledge->guard_count; i++) {
        wire_append_text(table, "guards", open_handle_text(knowledge->guards[i]).text);
    }
}

void real_view_counters(Viewpoint seen, View *table) {
    if (counters_of(seen.layout)->count > 0) {
        VIEW_PART_FROM(table, draw_counters, seen.layout, *known(seen));
    }
}
