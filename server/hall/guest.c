#include "server/hall/guest.h"

#include "common/scribe.h"
#include "protocol/wire.h"
#include "server/hall/decode.h"
#include "server/hall/signals.h"

#include <stdlib.h>
#include <string.h>

enum {
    INBOX_MAX = 256 * 1024,  // bytes
    MESSAGE_PRICE = 20,      // microseconds, for reading it and sending an answer
    BYTES_A_MICROSECOND = 2, // dear, because a command is stored whole
};

struct Letter {
    STAILQ_ENTRY(Letter) link;
    Message message;
    char bytes[];
};

Guest *guest_open(Hall *hall, Connection *connection, GameId game) {
    Guest *guest = memory_zeroed(1, sizeof *guest);
    *guest = (Guest){.hall = hall, .connection = connection, .game = game};
    STAILQ_INIT(&guest->inbox);
    return guest;
}

// Takes the text.
static void send_text(Guest *guest, char *text) {
    if (guest->stage != GUEST_LEAVING) {
        net_send(guest->connection, text);
    }
    free(text);
}

void guest_send(Guest *guest, json_t *message) {
    send_text(guest, wire_dump(message));
    json_decref(message);
}

// Or "" if it has none that could be sent back.
static const char *id_of(const json_t *message) {
    return field_text(field_at(field_root(message, &(Refusal){0}), "id"), COMMAND_ID_MAX);
}

static json_t *refusal_of(const char *id, const Refusal *refusal) {
    return json_pack("{ss ss* ss ss}", "type", "refused", "id", *id == '\0' ? NULL : id, "code",
                     refusal->code, "message", refusal->message);
}

void guest_refuse(Guest *guest, const Refusal *refusal) {
    guest_send(guest, refusal_of(guest->id, refusal));
}

void guest_acknowledge(Guest *guest) {
    Scribe scribe = {0};
    scribe_raw(&scribe, "{\"type\":\"ack\",\"id\":");
    scribe_string(&scribe, guest->id, strlen(guest->id));
    scribe_raw(&scribe, "}");
    send_text(guest, scribe_finish(&scribe));
}

void guest_dismiss(Guest *guest, const Refusal *refusal) {
    if (guest->stage == GUEST_LEAVING) {
        return;
    }
    bool passing = text_equal(refusal->code, "busy") || text_equal(refusal->code, "storage_failed") ||
                   text_equal(refusal->code, "no_hello");
    guest_send(guest, refusal_of("", refusal));
    net_hang_up(guest->connection, passing ? CLOSE_TRY_LATER : CLOSE_REFUSED);
    guest->stage = GUEST_LEAVING;
}

void guest_charge(Guest *guest, Microseconds work) {
    if (guest->connection != NULL) {
        net_charge(guest->connection, work);
    }
}

static json_t *decode_message(Guest *guest, Message message, Refusal *refusal) {
    guest_charge(guest, MESSAGE_PRICE + (Microseconds)(message.size / BYTES_A_MICROSECOND));
    if (message.kind == MESSAGE_TOO_LARGE) {
        refuse(refusal, "too_large", "The message is too large: the limit is %d bytes.", MESSAGE_MAX);
    } else if (message.kind == MESSAGE_BINARY) {
        refuse(refusal, "bad_json", "Send each message as text, not as binary.");
    }
    return refused(refusal) ? NULL : decode_object(message.bytes, message.size, refusal);
}

typedef void Handler(Guest *guest);

static Handler *handler_for(const Guest *guest, Refusal *refusal) {
    static Handler *const HANDLERS[] = {guest_hello, guest_command, guest_query};
    Field root = field_root(guest->message, refusal);
    Handler *handler = HANDLERS[field_word(field_at(root, "type"), WORDS("hello", "command", "query"))];
    if (handler != guest_hello && guest->stage == GUEST_NEW) {
        refuse(refusal, "hello_first", "The first message must be a hello.");
    } else if (handler != guest_hello && guest->id[0] == '\0') {
        field_text(field_at(root, "id"), COMMAND_ID_MAX); // to say what is wrong with it
    } else if (handler == guest_hello && guest->stage != GUEST_NEW) {
        refuse(refusal, "hello_again", "You have already said hello on this connection.");
    }
    return refused(refusal) ? NULL : handler;
}

static void deal_with(Guest *guest, Message message) {
    Refusal refusal = {0};
    json_decref(guest->message);
    guest->message = decode_message(guest, message, &refusal);
    text_format(guest->id, sizeof guest->id, "%s", id_of(guest->message));
    Handler *handler = handler_for(guest, &refusal);
    net_count(guest->connection, handler == guest_command ? MESSAGE_COMMAND : MESSAGE_QUERY);
    if (handler != NULL) {
        handler(guest);
    } else {
        guest_refuse(guest, &refusal);
    }
}

static size_t letter_size(Message message) {
    return sizeof(Letter) + message.size;
}

static Letter *take_letter(Guest *guest) {
    Letter *letter = STAILQ_FIRST(&guest->inbox);
    STAILQ_REMOVE_HEAD(&guest->inbox, link);
    guest->inbox_size -= letter_size(letter->message);
    return letter;
}

static void keep_letter(Guest *guest, Message message) {
    Letter *letter = memory_resized(NULL, letter_size(message));
    letter->message = message;
    letter->message.bytes = memcpy(letter->bytes, message.bytes, message.size);
    STAILQ_INSERT_TAIL(&guest->inbox, letter, link);
    guest->inbox_size += letter_size(message);
}

static void free_guest(Guest *guest) {
    while (!STAILQ_EMPTY(&guest->inbox)) {
        free(take_letter(guest));
    }
    if (guest->admitted) {
        LIST_REMOVE(guest, link);
    }
    if (guest->room != NULL) {
        room_release(guest->room);
    }
    json_decref(guest->message);
    free(guest);
}

static bool is_ready(const Guest *guest) {
    return !guest->waiting && (guest->stage == GUEST_NEW || guest->stage == GUEST_LIVE);
}

static void read_inbox(Guest *guest) {
    while (is_ready(guest) && !STAILQ_EMPTY(&guest->inbox) && net_may_work(guest->connection)) {
        Letter *letter = take_letter(guest);
        deal_with(guest, letter->message);
        free(letter);
    }
}

void guest_carry_on(Guest *guest) {
    guest->waiting = false;
    if (guest->connection == NULL) {
        free_guest(guest);
    } else {
        read_inbox(guest);
    }
}

void guest_rested(void *peer) {
    guest_drained(peer);
    read_inbox(peer);
}

static void refuse_unread(Guest *guest, Message message) {
    Refusal refusal = {0};
    json_t *unread = decode_message(guest, message, &refusal);
    refuse(&refusal, "busy",
           "Too many of your messages are waiting. Send this one again once they are answered.");
    guest_send(guest, refusal_of(id_of(unread), &refusal));
    json_decref(unread);
}

void guest_receive(void *peer, Message message) {
    Guest *guest = peer;
    if (net_may_work(guest->connection) && is_ready(guest) && STAILQ_EMPTY(&guest->inbox)) {
        deal_with(guest, message);
    } else if (guest->inbox_size + letter_size(message) <= INBOX_MAX) {
        keep_letter(guest, message);
    } else {
        refuse_unread(guest, message);
    }
}

bool guest_queue(Guest *guest, TurnStart *start, Refusal *refusal) {
    guest->waiting = true;
    if (room_queue(guest->room, start, guest, refusal)) {
        return true;
    }
    guest->waiting = false;
    return false;
}

void guest_overdue(void *peer) {
    Refusal refusal = {0};
    refuse(&refusal, "no_hello", "The server heard no hello in time.");
    guest_dismiss(peer, &refusal);
}

void guest_closed(void *peer) {
    Guest *guest = peer;
    guest->connection = NULL;
    guest->stage = GUEST_LEAVING;
    if (guest->admitted) {
        signals_tell_presence(guest->room);
    }
    if (!guest->waiting) {
        free_guest(guest);
    }
}

void guests_tell(Room *room, const Step *step) {
    for (Guest *guest = LIST_FIRST(&room->guests); guest != NULL; guest = LIST_NEXT(guest, link)) {
        const char *frame = step->frames[guest->viewer].text;
        if (frame != NULL && guest->stage == GUEST_LIVE) {
            net_send(guest->connection, frame);
        }
    }
}

void guests_dismiss(Room *room, Seat seat, const Refusal *refusal) {
    for (Guest *guest = LIST_FIRST(&room->guests); guest != NULL; guest = LIST_NEXT(guest, link)) {
        if (guest->viewer == seat) {
            guest_dismiss(guest, refusal);
        }
    }
}
