#include "tests/properties/plant.h"

#include "protocol/wire.h"

// A ruleset's functions take no context, so there can be only one at a time.
static struct {
    const Ruleset *real;
    Slip *slip;
    Checking *also;
    const json_t *command; // the last that was decoded
    Ruleset ruleset;
    Desk desk;
    Front front;
} planted;

static bool decode(Outlook outlook, const json_t *json, AnyCommand *command, Refusal *refusal) {
    planted.command = json;
    return planted.real->decode(outlook, json, command, refusal);
}

static bool check(Outlook outlook, const AnyCommand *command, CheckedCommand *checked, Refusal *refusal) {
    if (!planted.real->check(outlook, command, checked, refusal)) {
        return false;
    }
    json_t *json = planted.real->encode(outlook, command); // the computer's were never decoded
    bool passes = planted.also(outlook, json, refusal);
    json_decref(json);
    return passes;
}

static void copy_ruleset(const Ruleset *real) {
    planted.real = real;
    planted.ruleset = *real;
    planted.ruleset.decode = decode;
}

const Ruleset *planted_after_check(const Ruleset *real, Checking *also) {
    copy_ruleset(real);
    planted.also = also;
    planted.ruleset.check = check;
    return &planted.ruleset;
}

static void resolve(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice, EventSink *sink) {
    planted.real->apply(truth, seat, checked, dice, sink);
    planted.slip(&(Aftermath){truth, planted.command, dice, sink});
}

static void time_out(Truth *truth, Seats late, Dice *dice, EventSink *sink) {
    planted.real->time_out(truth, late, dice, sink);
    planted.slip(&(Aftermath){truth, NULL, dice, sink});
}

static void resolve_act(Truth *truth, const json_t *act, Dice *dice, EventSink *sink) {
    planted.real->desk->apply(truth, act, dice, sink);
    planted.slip(&(Aftermath){truth, act, dice, sink});
}

static void take_result(Truth *truth, int battle, const BattleResult *result, Dice *dice, EventSink *sink) {
    planted.real->front->take_result(truth, battle, result, dice, sink);
    planted.slip(&(Aftermath){truth, NULL, dice, sink});
}

const Ruleset *planted_in(const Ruleset *real, Slip *slip) {
    copy_ruleset(real);
    planted.slip = slip;
    planted.ruleset.apply = resolve;
    planted.ruleset.time_out = time_out;
    planted.desk = *real->desk;
    planted.desk.apply = resolve_act;
    planted.ruleset.desk = &planted.desk;
    if (real->front != NULL) {
        planted.front = *real->front;
        planted.front.take_result = take_result;
        planted.ruleset.front = &planted.front;
    }
    return &planted.ruleset;
}

void blurt(const Aftermath *step, const char *format, ...) {
    Phrase text;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text.text, sizeof text.text, format, arguments);
    va_end(arguments);
    events_announce(step->sink, wire_event("note", NULL, "%s", text.text));
}
