// Finds who carries out the umpire's command: the referee, or the ruleset's Desk.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/umpire/act.h"

Step *act_message(Act *act) {
    Field audience = field_at(act->command, "audience");
    if (json_array_size(audience.json) == 0) {
        field_fault(field_called(audience, "The audience"),
                    "must have somebody in it to send the message to.");
    }
    Draft draft;
    if (!act_begin(act, &draft)) {
        return NULL;
    }
    act_tell(act, &draft, wire_event("umpire", NULL, "From the umpire: %s", act->reason));
    return draft_finish(&draft);
}

void offer_message(json_t *menu, const json_t *scenario, const ActsRecord *now) {
    (void)scenario;
    (void)now;
    wire_option(menu, "message", "Send a message", "Only those whom you choose are told.");
}

static Step *act_by_the_desk(Act *act) {
    const Snapshot *now = act->game->now;
    const Desk *desk = now->ruleset->desk;
    Draft draft;
    if (!desk->check(snapshot_truth(now), act->command.json, act->command.refusal) ||
        !act_begin(act, &draft)) {
        return NULL;
    }
    KeyedDice keyed = draft_dice(&draft);
    desk->apply(draft.next->truth, act->command.json, &keyed.dice, &draft.sink);
    return act_finish(act, &draft);
}

enum {
    ANY_TIME = 1 << 0, // and not only while the game is under way
    SPOKEN = 1 << 1,   // it is announced, or is nothing but words, so it needs a reason
};

typedef struct {
    const char *verb;
    Deed *deed;
    unsigned traits;
    unsigned depends;
} Power;

static const Power POWERS[] = {
    {"message", act_message, ANY_TIME | SPOKEN, 0},
    {"reply", act_reply, ANY_TIME | SPOKEN, ON_HOLDER},
    {"hand_over", act_hand_over, ANY_TIME | SPOKEN, ON_HOLDER},
    {"pass_command", act_pass_command, SPOKEN, ON_HOLDER},
    {"roll", act_roll, 0, 0},
    {"force", act_force, 0, ON_POSITION | ON_NEXT_ROLL},
    {"answer", act_answer, 0, ON_POSITION},
    {"pause", act_pause, SPOKEN, 0},
    {"resume", act_resume, SPOKEN, 0},
    {"ruling", act_ruling, SPOKEN, ON_QUESTION},
    {"rewind", act_rewind, SPOKEN, 0},
    {"verdict", act_verdict, SPOKEN, ON_POSITION},
    {"deadline", act_deadline, SPOKEN, ON_POSITION},
};

static Power power_for(const Game *game, const json_t *command, Refusal *refusal) {
    for (int i = 0; i < COUNT_OF(POWERS); i++) {
        if (lookup_is(command, "verb", POWERS[i].verb)) {
            return POWERS[i];
        }
    }
    if (game->now->ruleset->desk == NULL) {
        refuse(refusal, "unknown_verb", "The umpire has no such act in these rules.");
    }
    return (Power){.deed = act_by_the_desk, .depends = ON_POSITION};
}

Step *umpire_command(const Game *game, const json_t *command, Refusal *refusal) {
    Power power = power_for(game, command, refusal);
    if ((power.traits & ANY_TIME) == 0) {
        game_takes_commands(game, UMPIRE, refusal);
    }
    act_is_fresh(game, command, power.depends, refusal);
    Act act = act_read(game, field_form(command, refusal), (power.traits & SPOKEN) != 0);
    return refused(refusal) ? NULL : power.deed(&act);
}
