// The aids that take a player to another game.
#include "clients/lib/api.h"
#include "clients/lib/battles.h"
#include "clients/terminal/play/aid.h"
#include "protocol/lookup.h"

void aid_rematch(Call call) {
    Desk *desk = call.desk;
    desk->moving = call_is_read(call) && api_rematch(&desk->link, call.refusal);
    desk->leaving = desk->moving;
}

void aid_battle(Call call) {
    Desk *desk = call.desk;
    const char *contact = battles_first_in_hand(desk->view);
    if (contact == NULL) {
        refuse(call.refusal, "bad_order", "You have no campaign battle to fight online.");
    } else if (call_is_read(call)) {
        desk->moving =
            link_set_game(&desk->link, lookup_text(battles_of_contact(desk->view, contact), "game"));
        desk->leaving = desk->moving;
    }
}

void aid_campaign(Call call) {
    Desk *desk = call.desk;
    const char *campaign =
        lookup_text(json_object_get(json_object_get(desk->view, "scenario"), "campaign"), "id");
    if (campaign[0] == '\0') {
        refuse(call.refusal, "bad_order", "This game is not a battle of a campaign.");
    } else if (call_is_read(call)) {
        desk->moving = link_set_game(&desk->link, campaign);
        desk->leaving = desk->moving;
    }
}
