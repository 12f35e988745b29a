// Each side's secret part of the set-up: posting guards and writing men against numbers. Then the shuffle.
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/secrets.h"
#include "server/rules/skirmish/secret/setup.h"

static int post_of(const Notebook *notebook, int man) {
    for (int post = 0; post < notebook->guard_count; post++) {
        if (notebook->guards[post].man == man) {
            return post;
        }
    }
    return NOBODY;
}

static bool keeps_its_distance(const Board *board, Point at, const Notebook *notebook, int gap) {
    for (int post = 0; post < notebook->guard_count; post++) {
        if (point_closer(at, notebook->guards[post].at, gap)) {
            return false;
        }
    }
    return !pieces_crowd(board, at, (Piece){0});
}

static bool guard_fits(const Board *board, Point at, const void *notebook) {
    return keeps_its_distance(board, at, notebook, board_rules(board)->setup.base);
}

// Guards who stand apart are easier to tell from each other, and to pick, on a small screen.
static bool guard_has_elbow_room(const Board *board, Point at, const void *notebook) {
    return keeps_its_distance(board, at, notebook, board_rules(board)->setup.camp * 3 / 8);
}

static bool check_guard(Known known, const Deed *deed, Refusal *refusal) {
    int most = board_rules(known.board)->setup.guards;
    if (known.notebook->guard_count == most) {
        return refuse(refusal, "illegal", "You may post only %d guards.", most);
    }
    if (post_of(known.notebook, deed->man) != NOBODY) {
        return refuse(refusal, "illegal", "%s is already on guard.",
                      board_profile(known.board, deed->man)->name);
    }
    if (known.board->men[deed->man].presence != MAN_HIDDEN) {
        return refuse(refusal, "illegal", "%s is already on the table.",
                      board_profile(known.board, deed->man)->name);
    }
    if (!deed->has_place) {
        return true;
    }
    if (!box_holds(camp_box(known.board, deed->seat), deed->place)) {
        return refuse(refusal, "illegal", "A guard starts in your camp.");
    }
    return guard_fits(known.board, deed->place, known.notebook) ||
           refuse(refusal, "illegal", "A horse or another guard is in the way.");
}

static void post_guard(Play *play, const Deed *deed) {
    Notebook *notebook = &play->secrets->notebooks[deed->seat];
    notebook->guards[notebook->guard_count++] = (Guard){deed->man, deed->place};
}

const Verb POST_GUARD = {
    .name = "post_guard",
    .when = WHEN(ASK_GUARDS),
    .takes = TAKES_MAN | TAKES_AT,
    .check = check_guard,
    .preview = setup_preview_base,
    .carry_out = post_guard,
};

static bool check_stand_down(Known known, const Deed *deed, Refusal *refusal) {
    return post_of(known.notebook, deed->man) != NOBODY ||
           refuse(refusal, "illegal", "%s is not on guard.", board_profile(known.board, deed->man)->name);
}

static void stand_down(Play *play, const Deed *deed) {
    Notebook *notebook = &play->secrets->notebooks[deed->seat];
    notebook->guards[post_of(notebook, deed->man)] = notebook->guards[notebook->guard_count - 1];
    notebook->guard_count--;
}

const Verb STAND_DOWN = {
    .name = "stand_down",
    .when = WHEN(ASK_GUARDS),
    .takes = TAKES_MAN,
    .check = check_stand_down,
    .carry_out = stand_down,
};

// A side's men who are neither on the table nor posted as guards.
static int list_unplaced(const Board *board, const Notebook *notebook, Seat seat, int men[MEN_MAX]) {
    int count = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        if (board_profile(board, man)->side == seat && board->men[man].presence == MAN_HIDDEN &&
            post_of(notebook, man) == NOBODY) {
            men[count++] = man;
        }
    }
    return count;
}

void muster_auto_guards(Play *play, Seat seat) {
    Board *board = play->board;
    Notebook *notebook = &play->secrets->notebooks[seat];
    int men[MEN_MAX] = {0};
    int count = list_unplaced(board, notebook, seat, men);
    dice_shuffle(play->dice, stream_of(seat), men, count);
    Box camp = setup_camp_floor(board, seat);
    Deed deed = {.seat = seat};
    for (int i = 0; i < count && notebook->guard_count < board_rules(board)->setup.guards; i++) {
        deed.man = men[i];
        if (setup_scatter(play, stream_of(seat), camp, guard_has_elbow_room, notebook, &deed.place) ||
            setup_scatter(play, stream_of(seat), camp, guard_fits, notebook, &deed.place)) {
            post_guard(play, &deed);
        }
    }
    board->done[seat] = true;
}

static bool check_numbers(Known known, const Deed *deed, Refusal *refusal) {
    bool used[COUNTERS_A_SIDE_MAX + 1] = {false};
    for (int man = 0; man < known.board->scene->man_count; man++) {
        const Profile *profile = board_profile(known.board, man);
        bool hidden = profile->side == deed->seat && known.board->men[man].presence == MAN_HIDDEN;
        int number = deed->numbers[man];
        if (hidden != (number > 0)) {
            return refuse(refusal, "illegal",
                          hidden ? "%s needs a number." : "%s is on guard, and needs no number.",
                          profile->name);
        }
        if (hidden && used[number]) {
            return refuse(refusal, "illegal", "Two men are written against number %d.", number);
        }
        used[number] = true;
    }
    return true;
}

static void write_numbers(Play *play, const Deed *deed) {
    for (int man = 0; man < play->board->scene->man_count; man++) {
        play->secrets->notebooks[deed->seat].numbers[man] = deed->numbers[man];
    }
    play->board->done[deed->seat] = true;
}

const Verb WRITE_NUMBERS = {
    .name = "write_numbers",
    .when = WHEN(ASK_NUMBERS),
    .takes = TAKES_NUMBERS,
    .check = check_numbers,
    .carry_out = write_numbers,
};

static void shuffled_range(Play *play, Stream stream, int *items, int count) {
    for (int i = 0; i < count; i++) {
        items[i] = i;
    }
    dice_shuffle(play->dice, stream, items, count);
}

void muster_auto_numbers(Play *play, Seat seat) {
    int numbers[COUNTERS_A_SIDE_MAX] = {0};
    shuffled_range(play, stream_of(seat), numbers, board_rules(play->board)->setup.counters);
    int men[MEN_MAX] = {0};
    int count = list_unplaced(play->board, &play->secrets->notebooks[seat], seat, men);
    Deed deed = {.seat = seat};
    for (int i = 0; i < count; i++) {
        deed.numbers[men[i]] = numbers[i] + 1;
    }
    write_numbers(play, &deed);
}

static Face face_of(const Play *play, Seat side, int number) {
    for (int man = 0; man < play->board->scene->man_count; man++) {
        if (play->secrets->notebooks[side].numbers[man] == number) {
            return (Face){side, number, man};
        }
    }
    return (Face){side, number, NOBODY};
}

void muster_shuffle(Play *play) {
    int each = board_rules(play->board)->setup.counters;
    int count = counters_in_game(play->board);
    int order[COUNTERS_MAX] = {0};
    shuffled_range(play, STREAM_SHUFFLE, order, count);
    for (int i = 0; i < count; i++) {
        play->secrets->faces[i] = face_of(play, order[i] / each, order[i] % each + 1);
    }
    events_announce(play->sink,
                    wire_event("setup", "set-up",
                               "All %d counters are shuffled together. Nobody knows which are his.", count));
}
