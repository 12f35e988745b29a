// The aids that take a player to another game.
#include "clients/lib/api.h"
#include "clients/lib/battles.h"
#include "clients/terminal/play/aid.h"
#include "protocol/lookup.h"

void aid_rematch(Call call) {
    PlayUi *ui = call.ui;
    ui->moving = call_is_read(call) && api_rematch(&ui->link, call.refusal);
    ui->leaving = ui->moving;
}

void aid_battle(Call call) {
    PlayUi *ui = call.ui;
    const char *contact = battles_first_in_hand(ui->view);
    if (contact == NULL) {
        refuse(call.refusal, "bad_order", "You have no campaign battle to fight online.");
    } else if (call_is_read(call)) {
        ui->moving = link_set_game(&ui->link, lookup_text(battles_of_contact(ui->view, contact), "game"));
        ui->leaving = ui->moving;
    }
}

void aid_campaign(Call call) {
    PlayUi *ui = call.ui;
    const char *campaign =
        lookup_text(json_object_get(json_object_get(ui->view, "scenario"), "campaign"), "id");
    if (campaign[0] == '\0') {
        refuse(call.refusal, "bad_order", "This game is not a battle of a campaign.");
    } else if (call_is_read(call)) {
        ui->moving = link_set_game(&ui->link, campaign);
        ui->leaving = ui->moving;
    }
}
