#include "server/jobs/computer.h"

#include "clients/bot/bot.h"
#include "common/log.h"
#include "protocol/lookup.h"
#include "server/rooms/commit.h"
#include "server/rooms/load.h"
#include "server/rooms/secret.h"

#include <stdlib.h>

enum {
    RETRY_MS = 1000,
    RETRIES_UNWATCHED = 5, // with somebody connected it never gives up
};

// One for each room in which the computer has had a seat.
typedef struct {
    RoomListener listener;
    Room *room;
    int delay_ms;
    Bot *bots[SEATS_MAX];
    bool moving;  // from the start of its pause to the end of its move
    bool watched; // a person saw the last step, and needs time to take it in
    int failures; // tries in a row that came to nothing
    bool stumped; // the last try found no legal command
} Computer;

typedef struct {
    Task task;
    Computer *computer;
    Seat seat; // NO_SEAT until it has one to move for
    json_t *command;
} BotMove;

static Bot *seeded_bot(BotKind kind) {
    uint64_t seed = 0;
    secret_random(&seed, sizeof seed);
    return bot_create(kind, seed);
}

static void set_bot(Computer *computer, Seat seat, bool wanted) {
    if (wanted && computer->bots[seat] == NULL) {
        computer->bots[seat] = seeded_bot(BOT_KEEN);
    } else if (!wanted && computer->bots[seat] != NULL) {
        bot_free(computer->bots[seat]);
        computer->bots[seat] = NULL;
    }
}

static bool waits_for_a_person(const Computer *computer) {
    const Room *room = computer->room;
    const json_t *waiting = json_object_get(game_view(room->game, SPECTATORS), "waiting");
    FOR_SEATS (seat, room->listing.seating) {
        if (computer->bots[seat] == NULL && lookup_holds(waiting, "roles", game_role(room->game, seat))) {
            return true;
        }
    }
    return false;
}

// It volunteers only while a person holds the turn open, or computers would march on and leave their battles
// behind.
static bool has_a_move(const Computer *computer, Seat seat) {
    const Game *game = computer->room->game;
    return game_prompts(game, seat) || (game_is_campaign(game) && waits_for_a_person(computer) &&
                                        bot_volunteers(computer->bots[seat], game_view(game, seat)));
}

static bool has_every_seat(const Computer *computer) {
    FOR_SEATS (seat, computer->room->listing.seating) {
        if (computer->bots[seat] == NULL) {
            return false;
        }
    }
    return true;
}

// Such a game is played only for him to watch. A campaign's battle is wanted for its result.
static bool plays_for_the_umpire(const Computer *computer) {
    return has_every_seat(computer) && !listing_is_battle(&computer->room->listing);
}

static Seat seat_to_move(const Computer *computer) {
    const Room *room = computer->room;
    bool too_early = plays_for_the_umpire(computer) && !room->listing.seats[UMPIRE].claimed;
    if (room->rooms->stopping || refused(&room->frozen) || too_early) {
        return NO_SEAT;
    }
    FOR_SEATS (seat, room->listing.seating) {
        if (computer->bots[seat] != NULL && has_a_move(computer, seat)) {
            return seat;
        }
    }
    return NO_SEAT;
}

static json_t *ask_as_seat(void *context, const json_t *query) {
    const BotMove *move = context;
    return game_answer(move->task.room->game, move->seat, query, &(Refusal){0});
}

// Any legal move is better than a game that never ends, so a random bot stands in for one that is stumped.
static void think(void *context) {
    BotMove *move = context;
    Bot *stand_in = move->computer->stumped ? seeded_bot(BOT_RANDOM) : NULL;
    move->command = bot_decide(stand_in ? stand_in : move->computer->bots[move->seat],
                               game_view(move->task.room->game, move->seat), &(Enquirer){ask_as_seat, move});
    if (stand_in != NULL) {
        bot_free(stand_in);
    }
    if (move->command == NULL) {
        move->task.refusal = (Refusal){.code = "no_command"};
    }
}

static void commit(void *context) {
    BotMove *move = context;
    commit_command(&move->task, move->seat, move->command, NULL, NULL);
}

static void after_locking(void *context) {
    BotMove *move = context;
    move->seat = seat_to_move(move->computer);
    if (move->seat != NO_SEAT) {
        task_work(&move->task, think, commit);
    }
}

static void after_pause(void *task) {
    task_lock(task, ((Task *)task)->room, after_locking);
}

// There is no pause after a step that nobody saw: its length would count the hidden moves.
static void begin_move(void *context) {
    const Computer *computer = ((BotMove *)context)->computer;
    int delay = computer->watched ? computer->delay_ms : 0;
    task_sleep(context, computer->failures > 0 ? RETRY_MS : delay, after_pause);
}

static void note_outcome(Computer *computer, Seat seat, const Refusal *refusal) {
    computer->stumped = refused(refusal) && !text_equal(refusal->code, "storage_failed");
    if (!refused(refusal)) {
        computer->failures = 0;
    } else if (computer->bots[seat] != NULL) {
        bot_forget(computer->bots[seat]);
    }
    if (computer->stumped && computer->failures == 1) {
        log_line("In game %s the computer could not move (%s).", computer->room->listing.id.text,
                 refusal->code);
    }
}

static void move_if_asked(Computer *computer);

static void finish_move(void *context) {
    BotMove *move = context;
    Computer *computer = move->computer;
    json_decref(move->command);
    computer->failures += refused(&move->task.refusal);
    if (move->seat != NO_SEAT) {
        note_outcome(computer, move->seat, &move->task.refusal);
    }
    computer->moving = false;
    move_if_asked(computer);
}

static void move_if_asked(Computer *computer) {
    bool hopeless = computer->failures > RETRIES_UNWATCHED && room_is_deserted(computer->room);
    if (!computer->moving && !hopeless && seat_to_move(computer) != NO_SEAT) {
        computer->moving = true;
        BotMove move = {{.rooms = computer->room->rooms, .finish = finish_move}, computer, .seat = NO_SEAT};
        task_hold(&move.task, computer->room);
        task_start(memory_copy(&move, sizeof move), begin_move);
    }
}

// The umpire sees every step, so the pause is for his sake only if there is no player to time it.
static bool seen_by_a_person(const Computer *computer, const Step *step) {
    bool seen =
        plays_for_the_umpire(computer) || (has_every_seat(computer) && computer->room->devices[UMPIRE] > 0);
    FOR_SEATS (seat, computer->room->listing.seating) {
        seen |= computer->bots[seat] == NULL && step->frames[seat].text != NULL;
    }
    return seen;
}

static void on_room_event(void *listener, const RoomEvent *event) {
    Computer *computer = listener;
    if (event->kind == ROOM_LOADED || event->kind == ROOM_STEPPED) {
        computer->watched = event->step != NULL && seen_by_a_person(computer, event->step);
        move_if_asked(computer);
    } else if (event->kind == ROOM_UNLOADED) {
        for (Seat seat = 0; seat < SEATS_MAX; seat++) {
            set_bot(computer, seat, false);
        }
        free(computer);
    }
}

// A seat changes under a lock that is not the computer's, so no bot is thinking.
static void on_any_event(void *listener, const RoomEvent *event) {
    if (event->kind != ROOM_LOADED && event->kind != ROOM_SEAT_CHANGED) {
        return;
    }
    Room *room = event->room;
    Computer *computer = room_find_listener(room, on_room_event);
    FOR_SEATS (seat, room->listing.seating) {
        if (computer == NULL && room->listing.seats[seat].computer) {
            Computer wanted = {
                {.notify = on_room_event}, room, .delay_ms = ((Computers *)listener)->delay_ms};
            computer = memory_copy(&wanted, sizeof wanted);
            room_listen(room, &computer->listener);
        }
        if (computer != NULL) {
            set_bot(computer, seat, room->listing.seats[seat].computer);
        }
    }
}

void computers_start(Computers *computers, Rooms *rooms, int delay_ms) {
    *computers = (Computers){{.notify = on_any_event}, delay_ms};
    rooms_listen(rooms, &computers->listener);
    rooms_load_all(rooms, store_computers_turn);
}
