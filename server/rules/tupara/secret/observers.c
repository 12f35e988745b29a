// All that crosses from the real table to an observer's board and army.
#include "server/rules/tupara/secret/observers.h"
#include "server/rules/tupara/secret/altered_ground.h"

typedef struct {
    const BlindBattle *blind;
    const Ground *ground;
    int index;
    Seats seats;
    Seat side;
    Board *board;
    Army *army;
} Filling;

Observers observers_of_combat(const Battle *battle, int assailant) {
    const Board *board = &battle->board;
    Seats pairing = board->stage == STAGE_PAIR && board->assailant == assailant ? board_awaited(board) : 0;
    Seats seats = seats_count(pairing) == 1 ? pairing : 0;
    for (Seat side = 0; side < SIDES; side++) {
        const Army *army = &battle->armies[side];
        for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
            if (stand->base.engaged == combat_of(assailant)) {
                seats |= seats_only(ground_seat(board->ground, side, stand->command));
            }
        }
    }
    return ground_observers(board->ground, seats);
}

// 16.7. To those who have no part in it, pairing off is a reaction like any other.
static void fill_public(const Battle *battle, int map, Board *board) {
    const Board *table = &battle->board;
    altered_ground_fill(battle, map, board);
    board->rules = table->rules;
    board->stage = table->stage == STAGE_ASSAULT ? STAGE_ACT
                   : table->stage == STAGE_PAIR  ? STAGE_REACT
                                                 : table->stage;
    board->phasing = table->phasing;
    board->initiatives = table->initiatives;
    board->volleys = table->volleys;
    board->time = table->time;
    board->ready = table->ready;
    board->finished = table->finished;
    board->excused = table->excused;
    board->left = table->left;
    board->smoke = table->smoke;
    board->by_post = table->by_post;
    board->passage.seconds = table->passage.seconds;
    board->result = table->result;
    for (Seat side = 0; side < SIDES; side++) {
        board->secrets[side] = table->secrets[side];
        board->shown[side].deployed = table->shown[side].deployed;
        if (table->stage == STAGE_OVER && !table->ground->in_campaign) {
            board->shown[side].losses = table->shown[side].losses;
        }
    }
}

static bool is_his(const Filling *filling, int command) {
    return seats_hold(filling->seats, ground_seat(filling->ground, filling->side, command));
}

static bool saw_removed(const Filling *filling, int piece) {
    return piece < filling->blind->piece_count &&
           (filling->blind->pieces[piece].saw_removed & observers_only(filling->index)) != 0;
}

// 18.1: what the side's order of battle says of it.
static Stand as_listed(const Filling *filling, const Stand *stand) {
    Base base = {stand->base.troop, .facing = filling->ground->sides[filling->side].facing,
                 .general = stand->base.general};
    return (Stand){base,
                   OUT_OF_SIGHT,
                   stand->unit,
                   stand->ordinal,
                   .planted = stand->planted,
                   .command = stand->command};
}

// 18.2
static Stand mate_as_known(const Filling *filling, const Stand *stand, int piece) {
    Stand known = as_listed(filling, stand);
    if (filling->board->stage <= STAGE_DEPLOY ||
        observer_handle(filling->blind, filling->index, piece) != 0) {
        known.base = stand->base;
        known.presence = stand->presence;
        known.number = stand->number;
        known.rally_bonus = stand->rally_bonus;
        known.no_fire = stand->no_fire;
        known.fixed = stand->fixed;
    } else if (stand_is_gone(stand) && saw_removed(filling, piece)) {
        known.presence = stand->presence;
        known.base.at = stand->presence == EXITED ? stand->base.at : known.base.at;
    }
    return known;
}

static void fill_own_stands(const Filling *filling, const Army *real, Shown *shown) {
    Army *army = filling->army;
    for (int unit = 0; unit < army_unit_count(real); unit++) {
        army->units[unit] = (Unit){.company = NONE};
    }
    army->stand_count = real->stand_count;
    for (int i = 0; i < real->stand_count; i++) {
        Stand *stand = &army->stands[i];
        if (!is_his(filling, real->stands[i].command)) {
            *stand = mate_as_known(filling, &real->stands[i], piece_of_stand(filling->side, i));
        } else {
            *stand = real->stands[i];
            if (stand->unit != NONE) {
                army->units[stand->unit].fired = real->units[stand->unit].fired;
                army->units[stand->unit].leaderless_in = real->units[stand->unit].leaderless_in;
            }
        }
        if (stand->number != 0) {
            stand->number = observer_own_number(i);
            shown->stands[shown->stand_count++] =
                (Sighting){stand->base, stand->number, stand->unit, stand->ordinal, stand->no_fire};
        }
        shown_count_departure(&filling->ground->rules, shown, stand);
    }
}

// 16.5
static void fill_own_works(const Filling *filling, const Army *real, Shown *shown) {
    filling->army->works_count = real->works_count;
    for (int i = 0; i < real->works_count; i++) {
        OwnWorks *own = &filling->army->works[i];
        *own = real->works[i];
        bool known_found =
            observer_handle(filling->blind, filling->index, piece_of_works(filling->side, i)) != 0;
        own->number = known_found ? observer_own_works_number(i) : 0;
        if (known_found) {
            shown->works[shown->works_count++] = (SeenWorks){own->works, own->number};
        }
    }
}

static void fill_own_side(const Filling *filling, Shown *shown) {
    const Army *real = &filling->blind->battle.armies[filling->side];
    Army *army = filling->army;
    army->roster = real->roster;
    army->guessed_terms = real->guessed_terms;
    army->raised = real->raised;
    memcpy(army->raised_names, real->raised_names, (size_t)real->raised * NAME_SIZE);
    army->points = real->points;
    army->senior = real->senior;
    army->lot = real->lot;
    for (int command = 0; command < seats_count(filling->ground->sides[filling->side].team); command++) {
        if (is_his(filling, command)) {
            army->agendas[command] = real->agendas[command];
        }
    }
    fill_own_stands(filling, real, shown);
    fill_own_works(filling, real, shown);
    shown->contacts = filling->blind->memories[filling->index].friends;
    for (int i = 0; i < shown->contacts.count; i++) {
        shown->contacts.marks[i].number = observer_own_number(shown->contacts.marks[i].number / PIECES_A_ROW);
    }
}

// 16.2. In a pause the mover is shown where it comes into sight.
static void add_enemy_stand(const Filling *filling, const Stand *stand, int number, Shown *shown) {
    int place = shown->stand_count++;
    for (; place > 0 && shown->stands[place - 1].number > number; place--) {
        shown->stands[place] = shown->stands[place - 1];
    }
    shown->stands[place] = (Sighting){stand->base, number, NONE, .no_fire = stand->no_fire};
    if (filling->side != filling->board->phasing && number == filling->board->passage.mover) {
        shown->stands[place].base.at = filling->board->passage.path.from;
    }
}

static void add_enemy_works(Works works, int number, Shown *shown) {
    int place = shown->works_count++;
    for (; place > 0 && shown->works[place - 1].number > number; place--) {
        shown->works[place] = shown->works[place - 1];
    }
    shown->works[place] = (SeenWorks){works, number};
}

static void fill_enemy(const Filling *filling, Shown *shown) {
    Seat side = seat_opponent(filling->side);
    const Army *real = &filling->blind->battle.armies[side];
    for (int i = 0; i < real->stand_count; i++) {
        const Stand *stand = &real->stands[i];
        int number = observer_handle(filling->blind, filling->index, piece_of_stand(side, i));
        if (number != 0) {
            add_enemy_stand(filling, stand, number, shown);
        }
        if (saw_removed(filling, piece_of_stand(side, i))) { // 16.9
            shown_count_departure(&filling->ground->rules, shown, stand);
        }
    }
    for (int i = 0; i < real->works_count; i++) {
        int number = observer_handle(filling->blind, filling->index, piece_of_works(side, i));
        if (number != 0) {
            add_enemy_works(real->works[i].works, number, shown);
        }
    }
    shown->contacts = filling->blind->memories[filling->index].foes;
    shown->numbers_issued = filling->blind->memories[filling->index].handles_issued;
}

// An enemy's move is for spot_pause to show.
static void fill_passage(const Filling *filling) {
    const Board *table = &filling->blind->battle.board;
    const Army *real = &filling->blind->battle.armies[filling->side];
    if (table->passage.mover != 0 && table->phasing != filling->side) {
        return;
    }
    int mover = table->passage.mover != 0 ? army_numbered(real, table->passage.mover) : NONE;
    filling->board->passage = (Passage){0};
    if (mover != NONE && is_his(filling, real->stands[mover].command)) {
        filling->board->passage = table->passage;
        filling->board->passage.mover = observer_own_number(mover);
    }
}

static void fill_combat(const Filling *filling) {
    const Battle *battle = &filling->blind->battle;
    Board *board = filling->board;
    bool takes_part =
        battle->board.stage == STAGE_PAIR &&
        (observers_of_combat(battle, battle->board.assailant) & observers_only(filling->index)) != 0;
    board->assailant = takes_part ? battle->board.assailant : 0;
    board->surprise = takes_part && battle->board.surprise;
    if (takes_part) {
        board->stage = STAGE_PAIR;
    } else if (board->stage == STAGE_ACT && board_has_engaged(board, board->phasing)) {
        board->stage = STAGE_ASSAULT;
    }
}

void observer_fill(BlindBattle *blind, int observer) {
    if (observer == SPECTATORS) {
        fill_public(&blind->battle, PUBLIC_MAP, &blind->spectators);
        return;
    }
    const Ground *ground = blind->battle.board.ground;
    Seats seats = ground_observer_seats(ground, observer);
    Board *board = &blind->observers[observer].board;
    Filling filling = {blind,
                       ground,
                       observer,
                       seats,
                       ground->seating.sides[seats_first(seats)],
                       board,
                       &blind->observers[observer].army};
    for (Shown *shown = board->shown; shown < board->shown + SIDES; shown++) {
        shown->stand_count = shown->works_count = shown->losses = shown->exit_count = 0;
    }
    board->stage = blind->battle.board.stage;
    board->phasing = blind->battle.board.phasing;
    fill_passage(&filling);
    fill_own_side(&filling, &board->shown[filling.side]);
    fill_enemy(&filling, &board->shown[seat_opponent(filling.side)]);
    fill_public(&blind->battle, observer, board);
    fill_combat(&filling);
}

void observers_fill(Battle *battle) {
    if (!ground_is_blind(battle->board.ground)) {
        return;
    }
    for (int observer = 0; observer < ground_observer_count(battle->board.ground); observer++) {
        observer_fill((BlindBattle *)battle, observer);
    }
    observer_fill((BlindBattle *)battle, SPECTATORS);
}
