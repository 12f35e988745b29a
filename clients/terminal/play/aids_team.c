// The aids for sharing out a side's units. A team-mate may be given by his name, his number or his seat.
#include "clients/terminal/orders/names.h"
#include "clients/terminal/play/aid.h"
#include "clients/terminal/play/obey.h"
#include "clients/terminal/play/team.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

void aid_team(Call call) {
    if (json_object_get(call.ui->view, "sides") == NULL) {
        refuse(call.refusal, "bad_order", "This game has no teams.");
    } else if (!words_done(call.words)) {
        refuse(call.refusal, "bad_order", "To talk to your side, type say and your words.");
    } else {
        team_list_commands(call.ui->reply, call.ui->view);
    }
}

// By what the seats' `key` calls them. "" if the words name none.
static Phrase take_seat_by(Call call, const char *key, Refusal *doubt) {
    const json_t *view = call.ui->view;
    json_t *seats = json_object();
    size_t i = 0;
    json_t *role = NULL;
    json_array_foreach(team_seats(view), i, role) {
        const json_t *seat = json_object_get(json_object_get(view, "seats"), json_string_value(role));
        const char *name = lookup_text(seat, key);
        json_object_set_new(seats, json_string_value(role),
                            json_pack("{ss ss}", "name", name, "label", phrase("%zu", i + 1).text));
    }
    const char *found = names_take(seats, NULL, call.words, doubt);
    Phrase taken = phrase("%s", found != NULL ? found : "");
    json_decref(seats);
    return taken;
}

static bool take_team_mate(Call call, Phrase *role) {
    Refusal doubt = {0};
    words_skip_filler(call.words);
    *role = take_seat_by(call, "player", &doubt);
    *role = role->text[0] != '\0' ? *role : take_seat_by(call, "name", &doubt);
    if (role->text[0] == '\0') {
        return refuse(call.refusal, "bad_order",
                      "Say which of your side is to have it: a name, or a number from 1 to %zu.",
                      json_array_size(team_seats(call.ui->view)));
    }
    return call_is_read(call);
}

// By its name, or by one of its pieces. "" with a refusal.
static Phrase take_unit(Call call) {
    const json_t *view = call.ui->view;
    json_t *units = json_object();
    size_t i = 0;
    json_t *unit = NULL;
    json_array_foreach(json_object_get(json_object_get(view, "team"), "units"), i, unit) {
        json_object_set(units, lookup_text(unit, "id"), unit);
    }
    const char *id = names_take(units, NULL, call.words, call.refusal);
    const json_t *piece = id == NULL ? names_piece(view, names_take_piece(view, call.words, UNHEARD)) : NULL;
    if (names_is_own(view, piece)) {
        const json_t *panel = json_object_get(json_object_get(view, "panels"), lookup_text(piece, "panel"));
        Words title = words_split(lookup_text(panel, "title"));
        id = names_take(units, NULL, &title, call.refusal);
    }
    Phrase taken = phrase("%s", id != NULL ? id : "");
    json_decref(units);
    if (taken.text[0] == '\0') {
        refuse(call.refusal, "bad_order", "Your side has no such unit. Type deal alone for a list.");
    }
    return taken;
}

static void refuse_deal(Call call) {
    const json_t *team = json_object_get(call.ui->view, "team");
    if (team != NULL) {
        refuse(call.refusal, "bad_order", "Only %s can deal the units.",
               names_player(call.ui->view, lookup_text(team, "dealer")).text);
    } else {
        refuse(call.refusal, "bad_order",
               team_has_mates(call.ui->view) ? "The units cannot be dealt now." : "You have no team-mate.");
    }
}

void aid_deal(Call call) {
    const json_t *option = team_courtesy(call.ui->view, "deal", NULL);
    if (option == NULL) {
        refuse_deal(call);
        return;
    }
    if (words_done(call.words)) {
        obey_option(call.ui, option, call.refusal);
        return;
    }
    Phrase unit = take_unit(call);
    Phrase role;
    if (unit.text[0] != '\0' && take_team_mate(call, &role)) {
        json_t *command = json_pack("{ss s{ss}}", "verb", "deal", "units", unit.text, role.text);
        obey_send(call.ui, command, call.refusal);
        json_decref(command);
    }
}

static void offer_heirs(PlayUi *ui) {
    json_t *options = json_array();
    size_t i = 0;
    json_t *role = NULL;
    json_array_foreach(team_seats(ui->view), i, role) {
        json_t *option = json_copy((json_t *)team_courtesy(ui->view, "hand_over", json_string_value(role)));
        if (option != NULL) {
            wire_set_text(option, "label", names_player(ui->view, json_string_value(role)).text);
            json_array_append_new(options, option);
        }
    }
    ui_reset(ui);
    obey_offer(ui, "Who is to have your command?", options);
    json_decref(options);
}

void aid_hand_over(Call call) {
    const json_t *view = call.ui->view;
    Phrase role;
    words_take(call.words, "over");
    if (team_courtesy(view, "hand_over", NULL) == NULL) {
        refuse(call.refusal, "bad_order", "You have nobody to hand over to now.");
    } else if (words_done(call.words)) {
        offer_heirs(call.ui);
    } else if (take_team_mate(call, &role)) {
        const json_t *option = team_courtesy(view, "hand_over", role.text);
        if (option != NULL) {
            obey_option(call.ui, option, call.refusal);
        } else {
            refuse(call.refusal, "bad_order", "You cannot hand over to %s.",
                   names_player(view, role.text).text);
        }
    }
}
