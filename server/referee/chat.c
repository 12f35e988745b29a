#include "server/referee/chat.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"

// Under the umpire's pause or a verdict, a snapshot's own status has no round.
static GameStatus rules_status(const Snapshot *snapshot) {
    return ruleset_status(snapshot->ruleset, snapshot_truth(snapshot));
}

static bool is_in_play(const Snapshot *snapshot) {
    return snapshot->status.phase == PHASE_PLAY && snapshot_has_started(snapshot);
}

// Those who must wait for what he says now: his team-mates and allies.
static Seats delayed_hearers(const Game *game, Seat seat) {
    if (seat == UMPIRE || !is_in_play(game->now) || rules_status(game->now).message_delay == 0) {
        return 0;
    }
    return seating_friends(game->scenario, seat) & ~seats_only(seat);
}

// Oldest first. Each is {from: its seat, rounds: still to go, event}.
static const json_t *in_transit(const Snapshot *snapshot) {
    return json_object_get(snapshot->in_transit, "messages");
}

// Takes the list.
static void set_in_transit(Snapshot *snapshot, json_t *messages) {
    json_decref(snapshot->in_transit);
    snapshot->in_transit = json_array_size(messages) > 0 ? json_pack("{sO}", "messages", messages) : NULL;
    json_decref(messages);
}

static int count_in_transit(const Snapshot *snapshot, Seat seat) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(in_transit(snapshot)); i++) {
        count += lookup_int(json_array_get(in_transit(snapshot), i), "from") == seat;
    }
    return count;
}

static void read_arrow(Field arrow, ChatMessage *message) {
    message->arrow_points = field_list(arrow, 2, ARROW_POINTS_MAX);
    bool has_length = false;
    for (int i = 0; i < message->arrow_points; i++) {
        message->arrow[i] = field_point(field_item(arrow, i));
        has_length |= !point_equal(message->arrow[i], message->arrow[0]);
    }
    if (!has_length) {
        field_fault(arrow, "must lead somewhere, but its points are all the same.");
    }
}

static void check_on_table(const Game *game, const ChatMessage *message, Refusal *refusal) {
    json_t *view = game_draw_view(game, SPECTATORS);
    const json_t *size = json_object_get(view, "table");
    Box table = {{0, 0}, {lookup_int(size, "width"), lookup_int(size, "depth")}};
    json_decref(view);
    if (message->pings && !box_holds(table, message->at)) {
        refuse(refusal, "off_table", "That place is off the table.");
    }
    for (int i = 0; i < message->arrow_points; i++) {
        if (!box_holds(table, message->arrow[i])) {
            refuse(refusal, "off_table", "That arrow goes off the table.");
        }
    }
}

void chat_read(const Game *game, Seat seat, Field command, ChatMessage *message) {
    Field text = field_called(field_at(command, "text"), "Your message");
    Field at = field_at(command, "at");
    Field arrow = field_at(command, "arrow");
    bool on_the_map = field_present(at) || field_present(arrow);
    message->text = on_the_map ? field_line_or(text, CHAT_MAX, "") : field_line(text, CHAT_MAX);
    Field to = field_at(field_root(command.json, command.refusal), "to"); // so that a fault lists the words
    bool allied =
        seat != UMPIRE && seating_friends(game->scenario, seat) != seating_mates(game->now->seating, seat);
    message->to = field_word_or(to, WORDS("all", "side", allied ? "allies" : NULL), TO_ALL);
    message->pings = field_present(at);
    if (message->pings) {
        message->at = field_point(at);
    }
    if (field_present(arrow)) {
        read_arrow(arrow, message);
    }
    if (on_the_map) {
        check_on_table(game, message, command.refusal);
    }
    if (seat == UMPIRE && message->to != TO_ALL) {
        refuse(command.refusal, "illegal",
               "The umpire has no side. Send a message, and choose its audience.");
    } else if (message->to == TO_ALLIES && is_in_play(game->now) && rules_status(game->now).allies_apart) {
        refuse(command.refusal, "illegal", "Your allies are out of earshot. Write them a letter.");
    } else if (count_in_transit(game->now, seat) >= IN_TRANSIT_MAX) {
        refuse(command.refusal, "illegal",
               "You have %d messages on their way to your team-mates. Wait for one to arrive.",
               IN_TRANSIT_MAX);
    }
}

// The words alone must show who can hear it and how old it is, as a client may show nothing else.
static json_t *in_words(const char *name, const ChatMessage *message, bool delayed) {
    static const char *const NOTES[][2] = {
        [TO_ALL] = {"", " (sent earlier)"},
        [TO_SIDE] = {" (to the side)", " (to the side, sent earlier)"},
        [TO_ALLIES] = {" (to the allies)", " (to the allies, sent earlier)"},
    };
    const char *note = NOTES[message->to][delayed];
    if (message->text[0] != '\0') {
        return wire_event("chat", NULL, "%s%s: %s", name, note, message->text);
    }
    return message->arrow_points > 0 ? wire_event("ping", NULL, "%s draws an arrow%s.", name, note)
                                     : wire_event("ping", NULL, "%s points at the map%s.", name, note);
}

static json_t *event_of(const Draft *draft, Seat seat, const ChatMessage *message, bool delayed) {
    json_t *event = in_words(draft_name(draft, seat).text, message, delayed);
    wire_set_text(wire_object(event, "facts"), "name", draft->next->occupants[seat].name);
    wire_set_text(wire_object(event, "facts"), "said", message->text);
    if (message->pings) {
        wire_set_point(event, "to", message->at);
    }
    for (int i = 0; i < message->arrow_points; i++) {
        json_array_append_new(wire_list(event, "arrow"), wire_point(message->arrow[i]));
    }
    if (message->to != TO_ALL) {
        wire_set_text(event, "audience", message->to == TO_SIDE ? "side" : "allies");
    }
    wire_set_flag(event, "delayed", delayed);
    return draft_attribute(draft, seat, event);
}

static void hold_back(Draft *draft, Seat seat, const ChatMessage *message) {
    json_t *messages = json_array();
    json_array_extend(messages, (json_t *)in_transit(draft->next));
    json_array_append_new(messages, json_pack("{si si so}", "from", seat, "rounds",
                                              rules_status(draft->next).message_delay, "event",
                                              event_of(draft, seat, message, true)));
    set_in_transit(draft->next, messages);
    wire_set_flag(events_tell(&draft->sink, seat, event_of(draft, seat, message, false)), "held", true);
    json_t *receipt = wire_event("message_sent", NULL, "Your message is on its way to your team-mates.");
    wire_set_flag(events_tell(&draft->sink, seat, draft_attribute(draft, seat, receipt)), "private", true);
}

void chat_send(Draft *draft, Seat seat, const ChatMessage *message) {
    Seats hearers = message->to == TO_ALL    ? EVERY_SEAT
                    : message->to == TO_SIDE ? seating_mates(draft->next->seating, seat)
                                             : seating_friends(draft->game->scenario, seat);
    Seats delayed = delayed_hearers(draft->game, seat) & hearers;
    if (delayed != 0) {
        hold_back(draft, seat, message);
        hearers &= ~delayed & ~seats_only(seat);
    }
    if (hearers != 0) {
        events_tell_all(&draft->sink, hearers, event_of(draft, seat, message, false));
    }
}

static void deliver(Draft *draft, const json_t *message) {
    Seating seating = draft->next->seating;
    Seat from = int_clamp(lookup_int(message, "from"), 0, seating.seats - 1);
    const json_t *event = json_object_get(message, "event");
    Seats hearers = lookup_is(event, "audience", "side") ? seating_mates(seating, from)
                                                         : seating_friends(draft->game->scenario, from);
    events_tell_all(&draft->sink, hearers & ~seats_only(from), json_deep_copy(event));
}

// Rounds are counted as they pass, so going back to an earlier one makes no message later.
void chat_deliver(Draft *draft) {
    const json_t *messages = in_transit(draft->next);
    if (messages == NULL) {
        return;
    }
    int passed = is_in_play(draft->next)
                     ? rules_status(draft->next).round - rules_status(draft->game->now).round
                     : INT32_MAX;
    if (passed <= 0) {
        return;
    }
    json_t *still_going = json_array();
    for (size_t i = 0; i < json_array_size(messages); i++) {
        json_t *message = json_array_get(messages, i);
        if (lookup_int(message, "rounds") <= passed) {
            deliver(draft, message);
        } else {
            json_t *nearer = json_copy(message);
            wire_set_int(nearer, "rounds", lookup_int(message, "rounds") - passed);
            json_array_append_new(still_going, nearer);
        }
    }
    set_in_transit(draft->next, still_going);
}
