#include "tests/properties/plant.h"

#include "protocol/wire.h"

// A ruleset's functions take no context, so there can be only one at a time.
static struct {
    const Ruleset *real;
    Slip *slip;
    Ruleset ruleset;
    Desk desk;
    Front front;
} planted;

static void resolve(Truth *truth, Seat seat, const Warrant *warrant, Dice *dice, Herald *herald) {
    planted.real->resolve(truth, seat, warrant, dice, herald);
    planted.slip(&(Aftermath){truth, warrant->command, dice, herald});
}

static void time_out(Truth *truth, Dice *dice, Herald *herald) {
    planted.real->time_out(truth, dice, herald);
    planted.slip(&(Aftermath){truth, NULL, dice, herald});
}

static void resolve_act(Truth *truth, const json_t *act, Dice *dice, Herald *herald) {
    planted.real->desk->resolve(truth, act, dice, herald);
    planted.slip(&(Aftermath){truth, act, dice, herald});
}

static void take_result(Truth *truth, int battle, const BattleResult *result, Dice *dice, Herald *herald) {
    planted.real->front->take_result(truth, battle, result, dice, herald);
    planted.slip(&(Aftermath){truth, NULL, dice, herald});
}

const Ruleset *planted_in(const Ruleset *real, Slip *slip) {
    planted.real = real;
    planted.slip = slip;
    planted.ruleset = *real;
    planted.ruleset.resolve = resolve;
    planted.ruleset.time_out = time_out;
    planted.desk = *real->desk;
    planted.desk.resolve = resolve_act;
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
    herald_announce(step->herald, wire_event("note", NULL, "%s", text.text));
}
