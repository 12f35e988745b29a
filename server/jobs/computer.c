#include "server/jobs/computer.h"

#include "common/log.h"
#include "server/computer/computer.h"
#include "server/rooms/commit.h"
#include "server/rooms/load.h"
#include "server/rooms/secret.h"

#include <stdlib.h>

enum {
    QUEUE_MS = 200, // between looks at whether another game's search is over
    RETRY_MS = 1000,
    RETRIES_UNWATCHED = 5, // with somebody connected it never gives up
};

// One for each room in which the computer has had a seat.
typedef struct {
    RoomListener listener;
    Room *room;
    Computers *all;
    Computer *bots[SEATS_MAX];
    bool moving;  // from the start of its pause to the end of its move
    bool watched; // a person saw the last step, and needs time to take it in
    Seat first;   // to be looked at for the next move
    bool queued;  // for its turn to search
    int failures; // tries in a row that came to nothing
} ComputerSeats;

typedef struct {
    Task task;
    ComputerSeats *seats;
    Seat seat; // NO_SEAT until it has one to move for
    Outlook outlook;
    bool must_search;
    bool searches; // it has the one turn to
    json_t *command;
} BotMove;

static void set_bot(ComputerSeats *seats, Seat seat, bool wanted) {
    if (wanted && seats->bots[seat] == NULL) {
        const Game *game = seats->room->game;
        seats->bots[seat] = computer_create(game_ruleset(game), level_of(game_scenario(game)), secret_seed());
        computer_allow_search(seats->bots[seat],
                              (SearchTerms){game_scenario(game), game_setting(game), SEARCH_EFFORT});
    } else if (!wanted) {
        computer_free(seats->bots[seat]);
        seats->bots[seat] = NULL;
    }
}

static bool waits_for_a_person(const ComputerSeats *seats) {
    const Room *room = seats->room;
    FOR_SEATS (seat, room->listing.seating) {
        if (seats->bots[seat] == NULL && game_awaits(room->game, seat)) {
            return true;
        }
    }
    return false;
}

// It volunteers only while a person holds the turn open, or computers would march on and leave their battles
// behind.
static bool has_a_move(const ComputerSeats *seats, Seat seat) {
    const Game *game = seats->room->game;
    return game_prompts(game, seat) || (game_is_campaign(game) && waits_for_a_person(seats) &&
                                        computer_volunteers(seats->bots[seat], game_outlook(game, seat)));
}

static bool has_every_seat(const ComputerSeats *seats) {
    FOR_SEATS (seat, seats->room->listing.seating) {
        if (seats->bots[seat] == NULL) {
            return false;
        }
    }
    return true;
}

// Such a game is played only for its umpire to watch. A campaign's battle is wanted for its result.
static bool plays_for_the_umpire(const ComputerSeats *seats) {
    return has_every_seat(seats) && !listing_is_battle(&seats->room->listing);
}

static Seat seat_to_move(const ComputerSeats *seats) {
    const Room *room = seats->room;
    bool too_early = plays_for_the_umpire(seats) && !room->listing.seats[UMPIRE].claimed;
    if (room->rooms->stopping || refused(&room->frozen) || too_early) {
        return NO_SEAT;
    }
    // Its seats take turns, so that none has its clock run down, or is held up by another that is stuck.
    for (int i = 0; i < room->listing.seating.seats; i++) {
        Seat seat = (seats->first + i) % room->listing.seating.seats;
        if (seats->bots[seat] != NULL && has_a_move(seats, seat)) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void think(void *context) {
    BotMove *move = context;
    move->command = computer_command(move->seats->bots[move->seat], move->outlook);
    if (move->command == NULL) {
        move->task.refusal = (Refusal){.code = "no_command"};
    }
}

static void think_if_quick(void *context) {
    BotMove *move = context;
    move->must_search = computer_prepare(move->seats->bots[move->seat], move->outlook);
    if (!move->must_search) {
        think(move);
    }
}

static void commit(void *context) {
    BotMove *move = context;
    commit_command(&move->task, move->seat, move->command, NULL, NULL);
}

// One search at a time, so that the rest of the thread pool is free for other games.
static void after_preparing(void *context) {
    BotMove *move = context;
    ComputerSeats *seats = move->seats;
    if (!move->must_search) {
        commit(move);
    } else if (seats->all->searching) {
        seats->queued = true;
        seats->first = move->seat;
        move->seat = NO_SEAT;
    } else {
        move->searches = seats->all->searching = true;
        task_work(&move->task, think, commit);
    }
}

static void after_locking(void *context) {
    BotMove *move = context;
    ComputerSeats *seats = move->seats;
    Seat seat = seat_to_move(seats);
    if (seat == NO_SEAT) {
        return;
    }
    move->outlook = game_outlook(move->task.room->game, seat);
    move->seat = seat;
    seats->queued = false;
    seats->first = seat + 1;
    task_work(&move->task, think_if_quick, after_preparing);
}

static void after_pause(void *task) {
    task_lock(task, ((Task *)task)->room, after_locking);
}

// There is no pause after a step that nobody saw: its length would count the hidden moves.
static void begin_move(void *context) {
    const ComputerSeats *seats = ((BotMove *)context)->seats;
    int delay = seats->watched ? seats->all->delay_ms : 0;
    delay = seats->queued ? QUEUE_MS : delay;
    task_sleep(context, seats->failures > 0 ? RETRY_MS : delay, after_pause);
}

static void note_outcome(ComputerSeats *seats, Seat seat, const Refusal *refusal) {
    bool stumped = refused(refusal) && !text_equal(refusal->code, "storage_failed");
    if (!refused(refusal)) {
        seats->failures = 0;
    } else if (seats->bots[seat] != NULL) {
        computer_forget(seats->bots[seat]);
    }
    if (stumped && seats->failures == 1) {
        log_line("In game %s the computer could not move (%s).", seats->room->listing.id.text, refusal->code);
    }
}

static void move_if_asked(ComputerSeats *seats);

static void finish_move(void *context) {
    BotMove *move = context;
    ComputerSeats *seats = move->seats;
    json_decref(move->command);
    seats->all->searching &= !move->searches;
    seats->failures += refused(&move->task.refusal);
    if (move->seat != NO_SEAT) {
        note_outcome(seats, move->seat, &move->task.refusal);
    }
    seats->moving = false;
    move_if_asked(seats);
}

static void move_if_asked(ComputerSeats *seats) {
    bool hopeless = seats->failures > RETRIES_UNWATCHED && room_is_deserted(seats->room);
    if (!seats->moving && !hopeless && seat_to_move(seats) != NO_SEAT) {
        seats->moving = true;
        BotMove move = {{.rooms = seats->room->rooms, .finish = finish_move}, seats, .seat = NO_SEAT};
        task_hold(&move.task, seats->room);
        task_start(memory_copy(&move, sizeof move), begin_move);
    }
}

// The umpire sees every step, so the pause is for their sake only if there is no player to time it.
static bool seen_by_a_person(const ComputerSeats *seats, const Step *step) {
    return plays_for_the_umpire(seats) || (has_every_seat(seats) && seats->room->devices[UMPIRE] > 0) ||
           game_step_was_watched(seats->room->game, step);
}

static void on_room_event(void *listener, const RoomEvent *event) {
    ComputerSeats *seats = listener;
    if (event->kind == ROOM_LOADED || event->kind == ROOM_STEPPED) {
        seats->watched = event->step != NULL && seen_by_a_person(seats, event->step);
        move_if_asked(seats);
    } else if (event->kind == ROOM_UNLOADED) {
        for (Seat seat = 0; seat < SEATS_MAX; seat++) {
            set_bot(seats, seat, false);
        }
        free(seats);
    }
}

// A seat changes under a lock that is not the computer's, so no bot is thinking.
static void on_any_event(void *listener, const RoomEvent *event) {
    if (event->kind != ROOM_LOADED && event->kind != ROOM_SEAT_CHANGED) {
        return;
    }
    Room *room = event->room;
    ComputerSeats *seats = room_find_listener(room, on_room_event);
    FOR_SEATS (seat, room->listing.seating) {
        if (seats == NULL && room->listing.seats[seat].computer) {
            ComputerSeats wanted = {{.notify = on_room_event}, room, .all = listener};
            seats = memory_copy(&wanted, sizeof wanted);
            room_listen(room, &seats->listener);
        }
        if (seats != NULL) {
            set_bot(seats, seat, room->listing.seats[seat].computer);
        }
    }
}

void computers_start(Computers *computers, Rooms *rooms, int delay_ms) {
    *computers = (Computers){{.notify = on_any_event}, .delay_ms = delay_ms};
    rooms_listen(rooms, &computers->listener);
    rooms_load_all(rooms, store_computers_turn);
}
