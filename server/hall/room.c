#include "server/hall/room.h"

#include "common/log.h"
#include "server/hall/computer.h"
#include "server/hall/guest.h"
#include "server/hall/liaison.h"
#include "server/hall/load.h"
#include "server/hall/signals.h"
#include "server/hall/watchman.h"

#include <stdlib.h>

enum {
    TURNS_MAX = 256, // a connection waits for one at a time
    HEXADECIMAL = 16,
};

struct Turn {
    TurnStart *start;
    void *context;
    STAILQ_ENTRY(Turn) link;
};

// Ids are random, so they need no more hashing.
static size_t corridor_of(GameId id) {
    return strtoull(id.text, NULL, HEXADECIMAL) % CORRIDORS;
}

static Room *open_room(Hall *hall, GameId id) {
    Room *room = memory_zeroed(1, sizeof *room);
    room->hall = hall;
    room->listing.id = id;
    STAILQ_INIT(&room->turns);
    LIST_INSERT_HEAD(&hall->corridors[corridor_of(id)], room, link);
    room_hold(room);
    room->occupied = true;
    load_game(room);
    return room;
}

// A room that failed to load is passed over, so that the next caller tries afresh.
Room *room_find(Hall *hall, GameId id) {
    Room *room = LIST_FIRST(&hall->corridors[corridor_of(id)]);
    while (room != NULL && (refused(&room->failure) || !text_equal(room->listing.id.text, id.text))) {
        room = LIST_NEXT(room, link);
    }
    return room;
}

Room *room_enter(Hall *hall, GameId id) {
    Room *room = room_find(hall, id);
    if (room == NULL) {
        room = open_room(hall, id);
    }
    room_hold(room);
    return room;
}

void room_hold(Room *room) {
    room->holds++;
}

void room_release(Room *room) {
    if (--room->holds > 0) {
        return;
    }
    LIST_REMOVE(room, link);
    computer_free(room->computer);
    liaison_free(room->liaison);
    game_free(room->game);
    json_decref(room->presence);
    free(room);
}

// A loop, so that turns which end at once do not pile up on the stack.
static void call_turns(Room *room) {
    if (room->calling) {
        return;
    }
    room->calling = true;
    while (!room->occupied && !STAILQ_EMPTY(&room->turns)) {
        Turn *turn = STAILQ_FIRST(&room->turns);
        STAILQ_REMOVE_HEAD(&room->turns, link);
        room->turn_count--;
        room->occupied = true;
        turn->start(turn->context);
        free(turn);
    }
    room->calling = false;
}

bool room_queue(Room *room, TurnStart *start, void *context, Refusal *refusal) {
    if (room->turn_count >= TURNS_MAX) {
        return refuse(refusal, "busy", "This game has too much waiting to be done. Try again in a moment.");
    }
    Turn *turn = memory_copy(&(Turn){.start = start, .context = context}, sizeof *turn);
    STAILQ_INSERT_TAIL(&room->turns, turn, link);
    room->turn_count++;
    room->holds += 2; // one for the turn, and one in case it ends at once
    call_turns(room);
    room_release(room);
    return true;
}

// The computer reads the game from another thread.
void room_pack(Room *room, Step *step) {
    if (room->computer == NULL) {
        game_pack(room->game, step);
    }
}

void room_end_turn(Room *room) {
    if (room->game != NULL) {
        game_rest(room->game);
        room_pack(room, NULL);
    }
    room->occupied = false;
    call_turns(room);
    room_release(room);
}

static void set_countdown(Room *room, Countdown countdown) {
    bool was_stopped = room->countdown.state == COUNTDOWN_STOPPED;
    room->countdown = countdown;
    if (countdown.state == COUNTDOWN_RUNNING) {
        watchman_expect(room->hall->watchman, countdown.ms);
    }
    if (!was_stopped || countdown.state != COUNTDOWN_STOPPED) {
        signals_tell_clock(room);
    }
}

void room_publish(Room *room, Step *step, Upshot upshot) {
    game_advance(room->game, step);
    room->listing.over = step->over;
    guests_tell(room, step);
    if (step->clock.change != CLOCK_KEEP) {
        set_countdown(room, upshot.countdown);
    }
    if (upshot.alerted) {
        watchman_expect(room->hall->watchman, hall_uptime(room->hall));
    }
    computer_notice(room->computer, step);
    liaison_notice(room);
    if (step->over) {
        liaison_report_end(room);
    }
}

void room_heed_refusal(Room *room, const Refusal *refusal) {
    if (text_equal(refusal->code, "frozen") && !refused(&room->frozen)) {
        log_line("Game %s is frozen: a move would have broken an invariant.", room->listing.id.text);
        room->frozen = *refusal;
        liaison_report_end(room);
    }
}

void room_loaded(Room *room, const Refusal *failure) {
    if (failure != NULL) {
        room->failure = *failure;
    } else {
        computer_review_seats(room);
        computer_notice(room->computer, NULL);
        liaison_notice(room);
    }
    room_end_turn(room);
}

bool refuse_unknown_game(Refusal *refusal) {
    return refuse(refusal, "unknown_game",
                  "There is no such game on this server. Check that the link is whole.");
}
