// Placing the shuffled counters, face down.
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/setup.h"

int counters_in_game(const Board *board) {
    return SIDES * board_rules(board)->setup.counters;
}

static bool is_near_a_camp(const Board *board, Point at) {
    // Even with no clearance left, a counter must not overlap a guard or a horse.
    int clearance = int_max(board->camp_clearance, board_rules(board)->setup.base);
    return point_closer(at, box_nearest(camp_box(board, 0), at), clearance) ||
           point_closer(at, box_nearest(camp_box(board, 1), at), clearance);
}

static bool is_near_a_counter(const Board *board, Point at) {
    for (int i = 0; i < board->counter_count; i++) {
        if (point_closer(at, board->counters[i].body.at, board->counter_spacing)) {
            return true;
        }
    }
    return false;
}

static bool counter_fits(const Board *board, Point at, const void *unused) {
    (void)unused;
    return !is_near_a_camp(board, at) && !is_near_a_counter(board, at) &&
           !pieces_crowd(board, at, (Piece){0});
}

static Box counter_area(const Board *board) {
    return box_grown(board->scene->ground, -board_rules(board)->setup.base / 2);
}

// Players can leave no legal place, by accident or design. Then the spacing gives way, and at last the
// clearance.
void counters_make_room(Play *play) {
    Board *board = play->board;
    int base = board_rules(board)->setup.base;
    bool eased = false;
    Point room;
    while (board->counter_count < counters_in_game(board) &&
           (board->counter_spacing > base || board->camp_clearance > 0) &&
           !setup_find_room(board, counter_area(board), counter_fits, NULL, &room)) {
        if (board->counter_spacing > base) {
            board->counter_spacing = int_max(board->counter_spacing - INCH, base);
        } else {
            board->camp_clearance = int_max(board->camp_clearance - INCH, 0);
        }
        eased = true;
    }
    if (eased) {
        events_announce(play->sink,
                        wire_event("setup", "set-up",
                                   "No room is left, so counters may now be %s apart and %s from a camp.",
                                   wire_inches(board->counter_spacing).text,
                                   wire_inches(board->camp_clearance).text));
    }
}

static bool check_counter(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (is_near_a_camp(board, deed->place)) {
        return refuse(refusal, "illegal", "A counter must be at least %s from both camps.",
                      wire_inches(board->camp_clearance).text);
    }
    if (is_near_a_counter(board, deed->place)) {
        return refuse(refusal, "illegal", "A counter must be at least %s from every other.",
                      wire_inches(board->counter_spacing).text);
    }
    return !pieces_crowd(board, deed->place, (Piece){0}) ||
           refuse(refusal, "illegal", "A man or a horse is in the way.");
}

void counters_place_fixed(Board *board) {
    for (; board->counter_count < board->scene->fixed_counter_count; board->counter_count++) {
        board->counters[board->counter_count].body.at = board->scene->fixed_counters[board->counter_count];
    }
}

static void place_counter(Play *play, const Deed *deed) {
    play->board->counters[play->board->counter_count++].body.at = deed->place;
    counters_make_room(play);
}

const Verb PLACE_COUNTER = {
    .name = "place_counter",
    .when = WHEN(ASK_COUNTERS),
    .takes = TAKES_AT,
    .check = check_counter,
    .preview = setup_preview_base,
    .carry_out = place_counter,
};

void counters_auto_place(Play *play, Seat seat) {
    Deed deed = {.seat = seat};
    setup_scatter(play, STREAM_SHUFFLE, counter_area(play->board), counter_fits, NULL, &deed.place);
    place_counter(play, &deed);
}
