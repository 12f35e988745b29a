// What a seat is asked, and who is waited for.
#include "server/rules/open/known/view.h"

#include <stdlib.h>

typedef struct {
    const char *name; // only of one that is off the table
    Handle handle;
    int count; // of the whole list
} Listed;

static int compare_listed(const void *a, const void *b) {
    return ((const Listed *)b)->handle - ((const Listed *)a)->handle;
}

// A part whose record lists the seat's pieces, or only those that are off the table, if there are any.
static void view_listed(Viewpoint seen, View *parent, bool reserves, Drawing *draw, const void *fixed) {
    Listed listed[PIECES_MAX];
    int count = 0;
    for (int i = 0; i < SHEETS; i++) {
        const Sheet *sheet = seen.chart->sheets[i];
        for (int j = 0; sheet != NULL && j < sheet->count && sheet->contacts[j].handle < 0; j++) {
            const Contact *piece = &sheet->contacts[j];
            if ((!reserves || piece->presence == OFF_TABLE) && open_commands(seen, piece)) {
                listed[count++] =
                    (Listed){reserves ? contact_name(seen.layout, piece) : NULL, piece->handle, 0};
            }
        }
    }
    if (count > 0) {
        listed[0].count = count;
        size_t size = (size_t)count * sizeof *listed;
        memcpy(view_part(parent, draw, fixed, size), listed, size);
    }
}

// In the order of their numbers. The caller frees it.
static Listed *sorted(const Listed *listed) {
    Listed *copy = memory_copy(listed, (size_t)listed->count * sizeof *listed);
    qsort(copy, (size_t)listed->count, sizeof *copy, compare_listed);
    return copy;
}

static void draw_pieces(json_t *prompt, const void *fixed, const void *record) {
    (void)fixed;
    Listed *listed = sorted(record);
    for (int i = 0; i < ((const Listed *)record)->count; i++) {
        wire_append_text(prompt, "pieces", open_handle_text(listed[i].handle).text);
    }
    free(listed);
}

// Takes the answer.
static void add_options(json_t *options, json_t *answer) {
    json_array_extend(options, json_object_get(answer, "options"));
    json_decref(answer);
}

static void draw_reserves(json_t *options, const void *force, const void *record) {
    int count = ((const Listed *)record)->count;
    Listed *listed = sorted(record);
    json_t *answer = json_object();
    json_t *next = wire_option(answer, OPEN_PLACE.name, phrase("Place %s", listed->name).text, NULL);
    wire_set_text(wire_object(next, "command"), "piece", open_handle_text(listed->handle).text);
    open_ask_place(force, next);
    if (count > 1) {
        json_t *other = wire_option(answer, OPEN_PLACE.name, "Place another", NULL);
        json_t *choice = wire_input(other, "choice", "piece", "Which piece?");
        for (int i = 1; i < count; i++) {
            wire_item(choice, open_handle_text(listed[i].handle).text, listed[i].name);
        }
        open_ask_place(force, other);
    }
    add_options(options, answer);
    free(listed);
}

void open_view_reserves(Viewpoint seen, View *prompt) {
    view_listed(seen, view_list(prompt, "options"), true, draw_reserves, seen.chart->force);
}

typedef struct {
    Board board;
    Seat seat;
} OptionsRecord;

static void draw_options(json_t *options, const void *fixed, const void *record) {
    const Layout *layout = fixed;
    const OptionsRecord *asked = record;
    json_t *answer = json_object();
    open_offer(
        (Viewpoint){layout, &asked->board, NULL, NULL, asked->seat, layout->seating.sides[asked->seat]}, NULL,
        answer);
    add_options(options, answer);
}

View *open_view_prompt(Viewpoint seen, View *view, const char *step, const char *text) {
    View *prompt = view_object(view, "prompt");
    view_word(prompt, "text", text);
    view_word(prompt, "step", step);
    view_listed(seen, prompt, false, draw_pieces, NULL);
    OptionsRecord *asked = VIEW_PART(view_list(prompt, "options"), draw_options, seen.layout, OptionsRecord);
    memcpy(&asked->board, seen.board, sizeof asked->board);
    asked->board.way = NULL;
    asked->seat = seen.seat;
    return prompt;
}

typedef struct {
    const char *to_do;
    Seats awaited;
} WaitingRecord;

static void draw_waiting(json_t *waiting, const void *fixed, const void *record) {
    const Layout *layout = fixed;
    const WaitingRecord *wait = record;
    char *names = NULL;
    wire_list(waiting, "roles");
    FOR_SEATS_IN (seat, wait->awaited) {
        bool is_last = seats_next(wait->awaited, seat) == NO_SEAT;
        text_add(&names, is_last ? " and " : ", ", seat == UMPIRE ? "the umpire" : layout->seat_names[seat]);
        wire_append_text(waiting, "roles", seat == UMPIRE ? "umpire" : layout->seat_roles[seat]);
    }
    wire_set_format(waiting, "text", "Waiting for %s to %s.", names != NULL ? names : "the players",
                    wait->to_do);
    free(names);
}

void open_view_waiting(const Board *board, View *view, Seats awaited, const char *to_do) {
    WaitingRecord *wait = VIEW_PART(view_object(view, "waiting"), draw_waiting, board->layout, WaitingRecord);
    wait->to_do = to_do;
    wait->awaited = awaited;
}
