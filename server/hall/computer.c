#include "server/hall/computer.h"

#include "clients/bot/bot.h"
#include "common/log.h"
#include "protocol/lookup.h"
#include "server/hall/order.h"
#include "server/hall/secret.h"
#include "server/hall/signals.h"

#include <stdlib.h>

enum {
    RETRY_MS = 1000,
    RETRIES_UNWATCHED = 5, // with somebody connected it never gives up
};

struct Computer {
    Room *room;
    uv_timer_t pause;
    uv_work_t work;
    Bot *bots[SEATS_MAX];
    bool moving;  // from the start of its pause to the end of its turn
    bool watched; // a person saw the last step, and needs time to take it in
    int setbacks; // tries in a row that came to nothing
    bool stumped; // the last try found no legal command
    Seat seat;
    json_t *command;
};

static Bot *seeded_bot(BotKind kind) {
    uint64_t seed = 0;
    secret_random(&seed, sizeof seed);
    return bot_create(kind, seed);
}

static Computer *create(Room *room) {
    Computer *computer = memory_copy(&(Computer){.room = room}, sizeof *computer);
    uv_timer_init(room->hall->loop, &computer->pause);
    computer->pause.data = computer;
    computer->work.data = computer;
    return computer;
}

void computer_review_seats(Room *room) {
    FOR_SEATS (seat, room->listing.seating) {
        bool wanted = room->listing.seats[seat].computer;
        Bot *bot = room->computer ? room->computer->bots[seat] : NULL;
        if (wanted && bot == NULL) {
            room->computer = room->computer ? room->computer : create(room);
            room->computer->bots[seat] = seeded_bot(BOT_KEEN);
        } else if (!wanted && bot != NULL) {
            bot_free(bot);
            room->computer->bots[seat] = NULL;
        }
    }
}

static void free_memory(uv_handle_t *pause) {
    Computer *computer = pause->data;
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        if (computer->bots[seat] != NULL) {
            bot_free(computer->bots[seat]);
        }
    }
    free(computer);
}

void computer_free(Computer *computer) {
    if (computer != NULL) {
        uv_close((uv_handle_t *)&computer->pause, free_memory);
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
    if (room->hall->winding_down || refused(&room->frozen) || too_early) {
        return NO_SEAT;
    }
    FOR_SEATS (seat, room->listing.seating) {
        if (computer->bots[seat] != NULL && has_a_move(computer, seat)) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void after_pause(uv_timer_t *pause);

// There is no pause after a step that nobody saw: its length would count the hidden moves.
static void move_if_asked(Computer *computer) {
    Room *room = computer->room;
    bool hopeless = computer->setbacks > RETRIES_UNWATCHED && LIST_EMPTY(&room->guests);
    if (computer->moving || hopeless || seat_to_move(computer) == NO_SEAT) {
        return;
    }
    int delay = computer->watched ? room->hall->settings.computer_delay_ms : 0;
    computer->moving = true;
    room_hold(room);
    uv_timer_start(&computer->pause, after_pause, (uint64_t)(computer->setbacks > 0 ? RETRY_MS : delay), 0);
}

static void finish_move(Computer *computer) {
    computer->moving = false;
    move_if_asked(computer);
    room_release(computer->room);
}

static void end_turn(Computer *computer) {
    room_end_turn(computer->room);
    finish_move(computer);
}

static void after_order(void *context, const Refusal *refusal) {
    Computer *computer = context;
    json_decref(computer->command);
    computer->command = NULL;
    if (refusal != NULL && computer->bots[computer->seat] != NULL) {
        bot_forget(computer->bots[computer->seat]);
    }
    computer->stumped = refusal != NULL && !text_equal(refusal->code, "storage_failed");
    computer->setbacks = refusal ? computer->setbacks + 1 : 0;
    if (computer->stumped && computer->setbacks == 1) {
        log_line("In game %s the computer could not move (%s).", computer->room->listing.id.text,
                 refusal->code);
    }
    end_turn(computer);
}

static void after_thinking(uv_work_t *work, int status) {
    (void)status;
    Computer *computer = work->data;
    if (computer->command != NULL) {
        order_give(computer->room, computer->seat, NULL, computer->command, after_order, computer);
    } else {
        after_order(computer, &(Refusal){.code = "no_command"});
    }
}

static json_t *ask_as_seat(void *context, const json_t *query) {
    const Computer *computer = context;
    return game_answer(computer->room->game, computer->seat, query, &(Refusal){0});
}

// On the thread pool. It is the room's turn, so the game cannot change.
static void think(uv_work_t *work) {
    Computer *computer = work->data;
    json_t *view = game_view(computer->room->game, computer->seat);
    Enquirer enquirer = {ask_as_seat, computer};
    if (!computer->stumped) {
        computer->command = bot_decide(computer->bots[computer->seat], view, &enquirer);
        return;
    }
    // Any legal move is better than a game that never ends.
    Bot *stand_in = seeded_bot(BOT_RANDOM);
    computer->command = bot_decide(stand_in, view, &enquirer);
    bot_free(stand_in);
}

static void start_turn(void *context) {
    Computer *computer = context;
    computer->seat = seat_to_move(computer);
    if (computer->seat == NO_SEAT) {
        end_turn(computer);
    } else {
        uv_queue_work(computer->room->hall->loop, &computer->work, think, after_thinking);
    }
}

static void after_pause(uv_timer_t *pause) {
    Computer *computer = pause->data;
    if (!room_queue(computer->room, start_turn, computer, &(Refusal){0})) {
        computer->setbacks++;
        finish_move(computer);
    }
}

// The umpire sees every step, so the pause is for his sake only if there is no player to time it.
static bool seen_by_a_person(const Computer *computer, const Step *step) {
    bool seen = plays_for_the_umpire(computer) ||
                (has_every_seat(computer) && signals_is_online(computer->room, UMPIRE));
    FOR_SEATS (seat, computer->room->listing.seating) {
        seen |= computer->bots[seat] == NULL && step->frames[seat].text != NULL;
    }
    return seen;
}

void computer_notice(Computer *computer, const Step *step) {
    if (computer != NULL) {
        computer->watched = step != NULL && seen_by_a_person(computer, step);
        move_if_asked(computer);
    }
}

void computer_wind_down(Computer *computer) {
    if (computer != NULL && uv_is_active((uv_handle_t *)&computer->pause)) {
        uv_timer_stop(&computer->pause);
        finish_move(computer);
    }
}
