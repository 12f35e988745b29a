// Chat, pings and arrows. A player who has team-mates reaches the enemy only by saying so.
#include "clients/terminal/play/aid.h"
#include "clients/terminal/play/aids.h"
#include "clients/terminal/play/team.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

// NULL for everybody.
static const char *hearers(Call call, bool to_all) {
    return !to_all && team_has_mates(call.ui->view) ? "side" : NULL;
}

static void speak(Call call, const char *to, const char *key, json_t *value) {
    json_t *command = json_pack("{ss ss* so}", "verb", "say", "to", to, key, value);
    if (command == NULL) {
        refuse(call.refusal, "bad_order", "What you say must be UTF-8 text.");
        return;
    }
    ui_send(call.ui, command, call.refusal);
    json_decref(command);
}

static void speak_words(Call call, const char *aid, const char *to) {
    call.words->read = call.words->count;
    if (call.rest[0] == '\0') {
        refuse(call.refusal, "bad_order", "Put your words after it, as in: %s good luck", aid);
    } else {
        speak(call, to, "text", json_string(call.rest));
    }
}

void aid_say(Call call) {
    speak_words(call, "say", hearers(call, false));
}

void aid_shout(Call call) {
    speak_words(call, "shout", NULL);
}

void aid_allies(Call call) {
    speak_words(call, "allies", "allies");
}

void aid_ping(Call call) {
    bool to_all = words_take(call.words, "all");
    Point place;
    if (call_take_place(call, &place) && call_is_read(call)) {
        speak(call, hearers(call, to_all), "at", wire_point(place));
    }
}

// Each place may be given from the last, as in "A1 north 6 east 4".
void aid_arrow(Call call) {
    bool to_all = words_take(call.words, "all");
    json_t *points = json_array();
    Bearings bearings = ui_bearings(call.ui);
    Point last;
    for (Point place; !words_done(call.words) && places_take(bearings, call.words, &place, call.refusal);) {
        json_array_append_new(points, wire_point(place));
        last = place;
        bearings.origin = &last;
    }
    if (json_array_size(points) < 2) {
        refuse(call.refusal, "bad_order", "An arrow needs two places or more, as in: arrow 10,30 12,20");
    }
    if (!refused(call.refusal)) {
        speak(call, hearers(call, to_all), "arrow", json_incref(points));
    }
    json_decref(points);
}

Phrase aids_audience(const PlayUi *ui, const char *line) {
    Words words = words_split(line);
    bool points = word_is_in(words.items[0], "ping arrow");
    bool to_all = word_is(words.items[0], "shout") || (points && word_is(words_peek(&words, 1), "all"));
    if (json_object_get(ui->view, "sides") == NULL || !(points || word_is_in(words.items[0], "say shout"))) {
        return (Phrase){""};
    }
    if (to_all || !team_has_mates(ui->view)) {
        return phrase("To EVERYBODY, the enemy too");
    }
    bool late =
        lookup_flag(json_object_get(ui->view, "options"), "own_eyes") && lookup_is(ui->view, "phase", "play");
    return phrase("To YOUR SIDE only%s · %s%s is for everybody", late ? ", arriving late" : "",
                  points ? words.items[0] : "shout", points ? " all" : "");
}
