#include "server/computer/advice.h"

#include "protocol/wire.h"

#include <math.h>

enum { PERCENT = 100 };

static const struct {
    const char *ruleset;
    Advice (*explain)(Outlook outlook, const AnyCommand *command);
} EXPLAINERS[] = {{"skirmish", skirmish_advice}, {"tupara", tupara_advice}};

Phrase advice_chance(double chance) {
    int percent = (int)lround(chance * PERCENT);
    percent = int_max(int_min(percent, PERCENT - (chance < 1)), chance > 0);
    bool has_vowel = percent == 8 || percent == 11 || percent == 18 || percent / 10 == 8;
    return phrase("%s %d%% chance", has_vowel ? "an" : "a", percent);
}

json_t *advice_about(const Ruleset *ruleset, Outlook outlook, const AnyCommand *command) {
    json_t *answer = json_object();
    json_object_set_new(answer, "command", ruleset->encode(outlook, command));
    for (int i = 0; i < COUNT_OF(EXPLAINERS); i++) {
        if (text_equal(EXPLAINERS[i].ruleset, ruleset->name)) {
            Advice advice = EXPLAINERS[i].explain(outlook, command);
            wire_set_format(answer, "text", "%s: %s.", advice.move.text, advice.reason.text);
        }
    }
    return answer;
}

json_t *advice_of(Computer *computer, const Ruleset *ruleset, Outlook outlook) {
    AnyCommand command;
    CheckedCommand checked;
    return computer_decide(computer, outlook, &command, &checked) ? advice_about(ruleset, outlook, &command)
                                                                  : json_object();
}
