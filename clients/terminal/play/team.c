#include "clients/terminal/play/team.h"

#include "clients/terminal/orders/names.h"
#include "clients/terminal/play/standing.h"
#include "protocol/lookup.h"

#include <stdlib.h>

static const json_t *seat_of(const json_t *view, const char *role) {
    return json_object_get(json_object_get(view, "seats"), role);
}

static const char *role_at(const json_t *roles, size_t index) {
    const char *role = json_string_value(json_array_get(roles, index));
    return role != NULL ? role : "";
}

const json_t *team_seats(const json_t *view) {
    const char *side = names_side_of(view, lookup_text(view, "you"));
    return json_object_get(json_object_get(json_object_get(view, "sides"), side), "seats");
}

bool team_has_mates(const json_t *view) {
    return json_array_size(team_seats(view)) > 1;
}

const json_t *team_courtesy(const json_t *view, const char *verb, const char *heir) {
    size_t i = 0;
    json_t *option = NULL;
    json_array_foreach(json_object_get(view, "courtesies"), i, option) {
        const json_t *command = json_object_get(option, "command");
        if (lookup_is(command, "verb", verb) && (heir == NULL || lookup_is(command, "heir", heir))) {
            return option;
        }
    }
    return NULL;
}

// Such as "away, to move, 4:05 left".
static Phrase describe_state(const PlayUi *ui, const char *role) {
    if (lookup_flag(seat_of(ui->view, role), "left")) {
        return phrase("handed over");
    }
    Phrase state = phrase("%s", standing_is_away(ui, role) ? "away" : "");
    if (standing_is_awaited(ui, role)) {
        phrase_add(&state, ", ", "to move");
    }
    if (ui_seconds_left(ui, role) >= 0) {
        phrase_add(&state, ", ", standing_clock(ui, role).text);
    }
    return state;
}

static Phrase describe_player(const PlayUi *ui, const char *role) {
    const json_t *seat = seat_of(ui->view, role);
    if (json_object_get(seat, "player") == NULL) {
        return phrase("nobody yet");
    }
    const char *other = lookup_flag(seat, "computer") ? "computer" : lookup_text(seat, "player");
    const char *name = lookup_is(ui->view, "you", role) ? "you" : other;
    Phrase state = describe_state(ui, role);
    return state.text[0] != '\0' ? phrase("%s (%s)", name, state.text) : phrase("%s", name);
}

void team_list_sides(json_t *lines, const PlayUi *ui) {
    const char *role = NULL;
    json_t *side = NULL;
    json_object_foreach(json_object_get(ui->view, "sides"), role, side) {
        const json_t *seats = json_object_get(side, "seats");
        Phrase players = {""};
        for (size_t i = 0; i < json_array_size(seats); i++) {
            Phrase number = json_array_size(seats) > 1 ? phrase("%zu ", i + 1) : (Phrase){""};
            phrase_add(&players, ", ",
                       phrase("%s%s", number.text, describe_player(ui, role_at(seats, i)).text).text);
        }
        lines_add(lines, TONE_INFO, "%s%s: %s", lookup_text(side, "name"),
                  lookup_flag(side, "out") ? " (out)" : "", players.text);
    }
}

static void list_command(json_t *lines, const json_t *view, const char *role) {
    char *units = NULL;
    const char *key = NULL;
    json_t *panel = NULL;
    json_object_foreach(json_object_get(view, "panels"), key, panel) {
        if (lookup_is(panel, "commander", role)) {
            text_add(&units, ", ", lookup_text(panel, "title"));
        }
    }
    const char *state = lookup_flag(seat_of(view, role), "left") ? ", who has handed over" : "";
    lines_add(lines, TONE_INFO, "  %s%s%s%s", names_player(view, role).text,
              lookup_is(view, "you", role) ? ", you" : state, units != NULL ? ": " : "",
              units != NULL ? units : "");
    free(units);
}

void team_list_commands(json_t *lines, const json_t *view) {
    const char *role = NULL;
    json_t *side = NULL;
    json_object_foreach(json_object_get(view, "sides"), role, side) {
        lines_add_any(lines, TONE_HEADING, lookup_text(side, "name"));
        const json_t *seats = json_object_get(side, "seats");
        for (size_t i = 0; i < json_array_size(seats); i++) {
            list_command(lines, view, role_at(seats, i));
        }
    }
    if (team_courtesy(view, "deal", NULL) != NULL) {
        lines_add(lines, TONE_NOTICE,
                  "Until your side's first order in play, type deal to give a unit to another player.");
    }
    if (team_courtesy(view, "hand_over", NULL) != NULL) {
        lines_add(lines, TONE_NOTICE,
                  "If you must leave, type hand over to give your command to a team-mate.");
    }
}

void team_list_notices(json_t *lines, const json_t *view) {
    const json_t *resigning = json_object_get(view, "resigning");
    Phrase players = {""};
    for (size_t i = 0; i < json_array_size(resigning); i++) {
        phrase_add(&players, ", ", names_player(view, role_at(resigning, i)).text);
    }
    if (players.text[0] != '\0') {
        bool agreed = lookup_holds(view, "resigning", lookup_text(view, "you"));
        lines_add(lines, TONE_NOTICE, "For resigning: %s. Type %sfight on.", players.text,
                  agreed ? "" : "resign or ");
    }
}

void team_list_hint(json_t *lines, const json_t *view) {
    bool may_deal = team_courtesy(view, "deal", NULL) != NULL;
    if (team_has_mates(view) && (may_deal || lookup_is(view, "phase", "setup"))) {
        lines_add(lines, TONE_INFO, "Type team for who commands what%s.",
                  may_deal ? ", and deal to change it" : "");
    }
}
