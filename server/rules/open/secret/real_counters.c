// Who is under each counter, and who has looked.
#include "protocol/lookup.h"
#include "server/rules/open/secret/real_table.h"

#include <stdlib.h>

void real_post_guard(Play *play, const Order *order) {
    RealKnowledge *known = &real_state(play->truth)->known[order->side];
    if (order->chosen == NONE) {
        known->guards[known->guard_count++] = order->piece;
    } else {
        known->guards[order->chosen] = known->guards[--known->guard_count];
        known->guards[known->guard_count] = 0;
    }
}

static bool is_guard(const Truth *truth, const Piece *piece) {
    const RealKnowledge *known = &real_state(truth)->known[piece->side];
    for (int i = 0; i < known->guard_count; i++) {
        if (world_find(&truth->world, piece->side, known->guards[i]) == piece) {
            return true;
        }
    }
    return false;
}

static void show_guards(const Truth *truth, int side, json_t *event) {
    char *names = NULL;
    const RealKnowledge *known = &real_state(truth)->known[side];
    for (int i = 0; i < known->guard_count; i++) {
        const Piece *guard = world_find(&truth->world, side, known->guards[i]);
        if (guard != NULL) {
            text_add(&names, ", ", real_name(truth, guard));
        }
    }
    json_array_append_new(
        wire_list(wire_object(event, "facts"), "lines"),
        json_sprintf("Guards of %s: %s.", truth->board.layout->names[side], names ? names : "none"));
    free(names);
}

void real_deal_counters(Play *play, json_t *event) {
    Truth *truth = play->truth;
    RealState *state = real_state(truth);
    const RealRules *rules = real_rules(state->layout);
    int men = 0;
    FOR_PIECES (piece, &truth->world) {
        if (piece->id < truth->setting->piece_count && piece->presence != REMOVED &&
            !is_guard(truth, piece)) {
            state->under[men++] = piece->id + 1;
        }
    }
    dice_shuffle(play->dice, STREAM_SHUFFLE, state->under, rules->counters.count);
    real_begin_journal(play, COUNTERS_SEAL, STREAM_SHUFFLE);
    for (int i = 0; i < rules->counters.count; i++) {
        Counter counter = {0};
        real_fill_counter(truth, i, &counter);
        json_t *line = real_line(truth, "counter", NULL);
        wire_set_int(line, "counter", i + 1);
        wire_set_text(line, "name", counter.name);
        wire_set_text(line, "side", counter.name != NULL ? state->layout->roles[counter.side] : NULL);
        real_write(truth, COUNTERS_SEAL, line);
    }
    for (int side = 0; side < state->layout->side_count && rules->counters.guards > 0; side++) {
        show_guards(truth, side, event);
    }
}

// The name is the scenario's, which outlasts every copy of the truth.
void real_fill_counter(const Truth *truth, int index, Counter *counter) {
    int id = real_state(truth)->under[index] - 1;
    if (id != NONE) {
        const Piece *man = &truth->setting->pieces[id];
        const json_t *face = json_object_get(json_array_get(truth->setting->cards, (size_t)id), "face");
        const char *name = json_string_value(json_object_get(face, "name"));
        counter->name = name != NULL ? name : truth->setting->layout.rules.kinds[man->kind].name;
        counter->side = man->side;
    }
}

static void tell_what_is_under(Play *play, int side, int index) {
    RealKnowledge *known = &real_state(play->truth)->known[side];
    Counter *counter = &known->counters[index];
    counter->state = LOOKED_UNDER;
    real_fill_counter(play->truth, index, counter);
    known->last_look = index + 1;
    json_t *event = wire_event("glimpse", NULL, "Under counter %d is %s.", index + 1,
                               real_counter_text(play->truth->board.layout, counter).text);
    wire_set_flag(event, "private", true);
    open_tell(play, side, event);
}

void real_look(Play *play, const Order *order) {
    const Layout *layout = play->truth->board.layout;
    int obscurity = real_obscurity(order);
    bool passes = obscurity == 0 || order->number > obscurity;
    Phrase roll =
        obscurity > 0 ? phrase(", with a %d against obscurity %d", order->number, obscurity) : (Phrase){""};
    json_t *event = wire_event("look", NULL, "%s: %s under counter %d%s.", layout->names[order->side],
                               passes ? "a look" : "no look", order->chosen + 1, roll.text);
    wire_set_text(event, "side", layout->roles[order->side]);
    wire_set_text(wire_object(event, "facts"), "verdict", passes ? "The look succeeds." : "The look fails.");
    real_state(play->truth)->known[order->side].last_look = 0;
    real_announce(play, event);
    if (passes) {
        tell_what_is_under(play, order->side, order->chosen);
    }
}

void real_turn_over(Play *play, const Order *order) {
    RealState *state = real_state(play->truth);
    for (int chart = 0; chart < CHARTS; chart++) {
        RealKnowledge *known = &state->known[chart];
        known->counters[order->chosen].state = TURNED_OVER;
        real_fill_counter(play->truth, order->chosen, &known->counters[order->chosen]);
        known->last_look = known->last_look == order->chosen + 1 ? 0 : known->last_look;
    }
    const Counter *counter = &state->known[PUBLIC].counters[order->chosen];
    json_t *event = wire_event("turn_over", NULL, "Counter %d is turned over, and under it is %s.",
                               order->chosen + 1, real_counter_text(state->layout, counter).text);
    wire_set_text(event, "side", state->layout->roles[order->side]);
    wire_set_text(wire_object(event, "facts"), "verdict", counter->name != NULL ? counter->name : "Nobody.");
    real_announce(play, event);
}

// The first man who would be known as that counter is, and is not yet under one; or NONE.
static int find_man(Truth *truth, int index, const Counter *seen, const bool *placed) {
    for (int id = 0; id < truth->setting->piece_count; id++) {
        Counter counter = {0};
        real_state(truth)->under[index] = id + 1;
        real_fill_counter(truth, index, &counter);
        if (!placed[id] && counter.side == seen->side && text_equal(counter.name, seen->name)) {
            return id;
        }
    }
    return NONE;
}

void real_sample_counters(Truth *truth, const RealKnowledge *known, Rng *rng) {
    RealState *state = real_state(truth);
    bool placed[FILE_PIECES_MAX] = {false};
    int unknown[COUNTERS_MAX];
    int count = 0;
    for (int i = 0; i < real_rules(state->layout)->counters.count; i++) {
        int id = known->counters[i].name != NULL ? find_man(truth, i, &known->counters[i], placed) : NONE;
        state->under[i] = id + 1;
        if (id != NONE) {
            placed[id] = true;
        } else if (known->counters[i].state == NOT_LOOKED) {
            unknown[count++] = i;
        }
    }
    for (int id = 0; id < truth->setting->piece_count && count > 0; id++) {
        if (!placed[id]) {
            int pick = rng_below(rng, count);
            state->under[unknown[pick]] = id + 1;
            unknown[pick] = unknown[--count];
        }
    }
}
