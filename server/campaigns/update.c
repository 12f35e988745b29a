#include "server/campaigns/update.h"

#include "server/campaigns/battle.h"
#include "server/rooms/commit.h"
#include "server/rooms/load.h"
#include "server/store/battles.h"

typedef struct {
    Task task;
    Room *campaign;
    GameId battle;
    bool *failed;
    CampaignLink link; // as it now is on disk
    BattleSeats seats;
    Summons summons;
    Seat relieved;
} Update;

static void write_relief(Store *store, void *context) {
    const Update *update = context;
    const Listing *listing = &update->task.room->listing;
    store_set_computer(store, listing, update->relieved, !listing->seats[update->relieved].computer);
}

static void apply_relief(void *context) {
    const Update *update = context;
    SeatListing seat = update->task.room->listing.seats[update->relieved];
    seat.computer = !seat.computer;
    room_set_seat(update->task.room, update->relieved, seat, NULL);
}

static void follow_commanders(void *context) {
    Update *update = context;
    const Room *battle = update->task.room;
    Seats computers = battle_computer_seats(update->campaign, &update->summons, &update->seats);
    FOR_SEATS (seat, battle->listing.seating) {
        bool computer = seats_hold(computers, seat);
        if (computer != battle->listing.seats[seat].computer) {
            update->relieved = seat;
            Commit relief = {.step = game_relieve(battle->game, seat, computer),
                             .also = write_relief,
                             .apply = apply_relief};
            commit_step(&update->task, relief, follow_commanders);
            return;
        }
    }
}

static void bring_into_step(void *context) {
    Update *update = context;
    Task *task = context;
    Room *battle = task->room;
    room_set_campaign(battle, &update->link);
    if (refused(&update->campaign->frozen)) {
        return;
    }
    bool awaited = battle_is_awaited(update->campaign, update->battle, &update->summons);
    bool over = game_is_over(battle->game);
    if (awaited && game_was_called_off(battle->game)) {
        battle_make(task, update->campaign, &update->summons); // the umpire has rewound the campaign since
    } else if (awaited && (over || refused(&battle->frozen))) {
        // A frozen one is a draw, with its losses so far.
        battle_settle(task, update->campaign, update->summons.battle, game_result(battle->game));
    } else if (awaited) {
        follow_commanders(update);
    } else if (!over) {
        commit_step(task, (Commit){.step = game_call_off(battle->game)}, NULL);
    }
}

static void read_link(Store *store, void *context) {
    Update *update = context;
    Listing listing = store_find(store, update->battle);
    update->link = listing.campaign;
    update->seats = store_battle_seats(store, listing.number);
}

static void after_locking(void *task) {
    task_read(task, read_link, bring_into_step);
}

static void lock_battle(void *context) {
    task_lock_game(context, ((Update *)context)->battle, after_locking);
}

static void finish(void *context) {
    Update *update = context;
    *update->failed |= refused(&update->task.refusal);
    update->task.refusal = (Refusal){0};
}

void battle_update(Task *task, GameId battle, bool *failed, Stage *next) {
    Update update = {{.finish = finish}, task->room, .battle = battle};
    update.failed = failed;
    task_spawn(task, memory_copy(&update, sizeof update), lock_battle, next);
}
