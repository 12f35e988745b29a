#include "server/referee/umpire/act.h"

#include "protocol/wire.h"
#include "server/referee/checksum.h"

// The index of the field's role among the seats', or their number for "spectator" if that is allowed.
static int read_role(const Game *game, Field role, bool spectators) {
    const char *roles[SEATS_MAX + 2] = {NULL};
    FOR_SEATS (seat, game->now->seating) {
        roles[seat] = game_role(game, seat);
    }
    roles[game->now->seating.seats] = spectators ? game_role(game, SPECTATORS) : NULL;
    return field_word(role, roles);
}

Seat act_seat(const Act *act, Field role) {
    return read_role(act->game, role, false);
}

Act act_read(const Game *game, Field command) {
    Field reason = field_called(field_at(command, "reason"), "What you wrote");
    Act act = {game, command, field_line(reason, REASON_MAX), {false}};
    Seating seating = game->now->seating;
    Field audience = field_at(command, "audience");
    int count = field_list(audience, 0, VIEWERS);
    for (int i = 0; i < count; i++) {
        int named = read_role(game, field_item(audience, i), true);
        FOR_VIEWERS (viewer, seating) {
            act.audience[viewer] |= viewer != UMPIRE && (viewer == named || named == seating.seats);
        }
    }
    return act;
}

bool act_begin(const Act *act, Draft *draft) {
    if (refused(act->command.refusal) || !command_is_recordable(act->command.json, act->command.refusal)) {
        return false;
    }
    *draft = draft_open_command(act->game, UMPIRE, act->command.json);
    return true;
}

json_t *act_tell(const Act *act, Draft *draft, json_t *event) {
    wire_set_text(event, "side", game_role(act->game, UMPIRE));
    FOR_VIEWERS (viewer, draft->next->seating) {
        if (act->audience[viewer]) {
            events_tell(&draft->sink, viewer, json_incref(event));
        }
    }
    return events_tell(&draft->sink, UMPIRE, event);
}

// Every other fault of the invariants is Kohu's own, and freezes the game. This one may be the umpire's.
Step *act_finish(const Act *act, Draft *draft) {
    act_tell(act, draft, wire_event("umpire", NULL, "The umpire steps in: %s", act->reason));
    Step *step = draft_finish_if_sound(draft, &(Refusal){0});
    if (step == NULL) {
        refuse(act->command.refusal, "illegal",
               "That would leave the game in a state that the rules cannot play on from.");
    }
    return step;
}

json_t *act_option(json_t *menu, const char *group, const char *verb, const char *label, const char *hint) {
    json_t *option = wire_option(menu, verb, label, hint);
    wire_set_text(option, "group", group);
    return option;
}
