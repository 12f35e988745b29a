// The umpire rolls dice of his own, or forces those that are rolled next.
#include "protocol/wire.h"
#include "server/referee/umpire/act.h"

enum { ROLLED_MAX = 20 };

static int sides_max(const Game *game) {
    return game->now->ruleset->any_dice ? DIE_SIDES_MAX : DIE_FACES;
}

Step *act_roll(Act *act) {
    Field size = field_called(field_at(act->command, "sides"), "The number of sides");
    int sides = field_int_or(size, 2, DIE_SIDES_MAX, DIE_FACES);
    int count = field_int(field_called(field_at(act->command, "count"), "The number of dice"), 1, ROLLED_MAX);
    Draft draft;
    if (!act_begin(act, &draft)) {
        return NULL;
    }
    int faces[ROLLED_MAX];
    KeyedDice keyed = draft_dice(&draft);
    for (int i = 0; i < count; i++) {
        faces[i] = dice_roll_sided(&keyed.dice, stream_of(UMPIRE), sides);
    }
    draft.by_the_rules = false; // it is no move, even if everybody sees it
    Phrase kind = sides != DIE_FACES ? phrase(" on %dd%d", count, sides) : (Phrase){""};
    json_t *event = wire_event("umpire", NULL, "The umpire rolls %s%s%s%s", dice_in_words(faces, count).text,
                               kind.text, act->reason[0] != '\0' ? ": " : ".", act->reason);
    json_t *roll = wire_roll(act_tell(act, &draft, event), "The umpire's roll", faces, count, NULL);
    if (sides != DIE_FACES) {
        wire_set_int(roll, "sides", sides);
    }
    return draft_finish(&draft);
}

Step *act_force(Act *act) {
    ForcedDice forced = forced_read(field_at(act->command, "faces"), sides_max(act->game));
    Draft draft;
    if (!act_begin(act, &draft)) {
        return NULL;
    }
    draft.next->umpiring.forced = forced;
    events_tell(&draft.sink, UMPIRE,
                forced.count > 0 ? wire_event("act", NULL, "The next dice will show %s.",
                                              dice_in_words(forced.faces, forced.count).text)
                                 : wire_event("act", NULL, "No dice are forced."));
    return act_finish(act, &draft);
}

void offer_dice(json_t *menu, const json_t *scenario, const ActsRecord *now) {
    (void)scenario;
    const char *group = "Dice";
    json_t *roll = act_option(menu, group, "roll", "Roll dice", "Your audience sees the roll.");
    json_t *count = wire_input(roll, "number", "count", "How many dice?");
    wire_set_int(count, "min", 1);
    wire_set_int(count, "max", ROLLED_MAX);
    if (now->any_dice) {
        json_t *sides = wire_input(roll, "number", "sides", "How many sides has each?");
        wire_set_int(sides, "min", 2);
        wire_set_int(sides, "max", DIE_SIDES_MAX);
    }

    json_t *force = act_option(menu, group, "force", "Force the next dice",
                               "Whoever rolls next gets these, in order. The record marks them.");
    json_t *faces = wire_input(force, "faces", "faces", "What will they show?");
    wire_set_int(faces, "min", 1);
    wire_set_int(faces, "max", FORCED_MAX);
    if (now->any_dice) {
        wire_set_int(faces, "highest", DIE_SIDES_MAX);
    }

    if (now->forcing_dice) {
        json_t *release = act_option(menu, group, "force", "Let the dice fall freely", NULL);
        wire_list(wire_object(release, "command"), "faces");
    }
}
