#include "server/referee/umpire/act.h"

#include "protocol/wire.h"
#include "server/referee/checksum.h"
#include "server/referee/courtesy.h"

Seat act_seat(const Act *act, Field role) {
    return courtesy_read_seat(act->game, role, seats_only(act->game->now->seating.seats) - 1);
}

// A side's role means all of its seats.
Act act_read(const Game *game, Field command, bool needs_reason) {
    Field reason = field_called(field_at(command, "reason"), "What you wrote");
    Field audience = field_at(command, "audience");
    needs_reason |= json_array_size(audience.json) > 0 || !snapshot_is_battle(game->now);
    Act act = {game,
               command,
               needs_reason ? field_line(reason, REASON_MAX) : field_line_or(reason, REASON_MAX, ""),
               {false}};
    for (int i = 0, count = field_list(audience, 0, VIEWERS); i < count; i++) {
        Field role = field_item(audience, i);
        bool in_public = text_equal(json_string_value(role.json), game_role(game, SPECTATORS));
        Seats named = in_public ? EVERY_SEAT : seating_read_seats(game->scenario, role);
        act.audience[SPECTATORS] |= in_public;
        FOR_SEATS (seat, game->now->seating) {
            act.audience[seat] |= seats_hold(named, seat);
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
    if (act->reason[0] != '\0') {
        act_tell(act, draft, wire_event("umpire", NULL, "The umpire steps in: %s", act->reason));
    }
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
