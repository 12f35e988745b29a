#include "server/rules/skirmish/known/view.h"

#include "server/rules/skirmish/known/goals.h"
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/deck.h"
#include "server/rules/skirmish/secret/moving.h"
#include "server/rules/skirmish/secret/victory.h"

const Notebook BLANK_NOTEBOOK = {0};

static Phrase ground_note(const Ground *ground) {
    Phrase note = {""};
    if (ground->blocks_sight) {
        phrase_add(&note, " ", "Blocks sight, except to or from it.");
    }
    if (ground->obscurity > 0) {
        phrase_add(&note, " ", phrase("Adds %d to the obscurity.", ground->obscurity).text);
    }
    if (ground->move_dice < 0) {
        phrase_add(
            &note, " ",
            phrase("Halts a move, and one that starts here loses %d of its dice.", -ground->move_dice).text);
    }
    if (ground->cover) {
        phrase_add(&note, " ", "Gives cover.");
    }
    return note;
}

static void draw_feature(json_t *feature, const Board *board, int landmark) {
    const Terrain *fixed = &board->scene->terrain;
    int kind = landmark_kind(board, landmark);
    wire_set_text(feature, "kind", fixed->words[kind]);
    if (kind != FOOT_TRACK) {
        wire_set_text(feature, "note", ground_note(landmark_ground(board, landmark)).text);
    }
    if (landmark < fixed->feature_count && fixed->features[landmark].name != NULL) {
        wire_set_text(feature, "name", fixed->features[landmark].name);
    }
    landmark_draw(board, landmark, feature);
}

void view_draw_ground(json_t *terrain, const Board *board) {
    for (int i = 0; i < landmark_count(board); i++) {
        draw_feature(wire_object(terrain, phrase("f%d", i + 1).text), board, i);
    }
}

static json_t *draw_terrain(const Board *board) {
    json_t *terrain = json_object();
    view_draw_ground(terrain, board);
    for (int i = 0; i < board->track_count; i++) {
        json_t *track = wire_object(terrain, phrase("t%d", i + 1).text);
        wire_set_text(track, "kind", "track");
        wire_set_line(track, (Chain){board->tracks[i].points, board->tracks[i].count});
    }
    for (Seat side = 0; side < SIDES && camps_are_pitched(board); side++) {
        json_t *camp = wire_object(terrain, phrase("camp%d", side + 1).text);
        wire_set_text(camp, "kind", "camp");
        wire_set_format(camp, "name", "Camp of %s", party_name(board, side));
        wire_set_text(camp, "side", party_role(board, side));
        wire_set_format(camp, "note", "Lost if a round ends with an enemy in it and no defender within %s.",
                        wire_inches(board_rules(board)->camp_disputed_within).text);
        wire_set_box(camp, camp_box(board, side));
    }
    return terrain;
}

static json_t *add_mark(json_t *view, const char *handle, const char *kind) {
    json_t *mark = wire_object(wire_object(view, "marks"), handle);
    wire_set_text(mark, "kind", kind);
    return mark;
}

// The ground within `reach` of a box: its sides moved out, and its corners rounded.
static void set_surround(json_t *mark, const Board *board, Box box, int reach) {
    enum { STEPS = 9, DEGREES = 90 / STEPS };
    const Point corners[CORNERS] = {{box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}, box.low};
    Point points[CORNERS * (STEPS + 1)];
    for (int i = 0; i < COUNT_OF(points); i++) {
        int corner = i / (STEPS + 1);
        Heading heading = heading_from_degrees(90 * corner + DEGREES * (i % (STEPS + 1)));
        points[i] = box_nearest(board->scene->ground, point_along(corners[corner], heading, reach));
    }
    wire_set_outline(mark, (Chain){points, COUNT_OF(points)});
}

static void add_setup_marks(json_t *view, const Board *board, const Likeness *alike) {
    for (int corner = 0;
         corner < camp_site_count(board) && (board->stage == ASK_TERRAIN || board->stage == ASK_CAMP);
         corner++) {
        json_t *mark = add_mark(view, phrase("corner%d", corner + 1).text,
                                board->stage == ASK_CAMP ? "zone" : "forbidden");
        wire_set_box(mark, camp_site(board, corner));
    }
    if (board->stage != ASK_COUNTERS) {
        return;
    }
    wire_object(view, "marks");
    for (Seat side = 0; side < SIDES && !alike->setup_marks; side++) {
        json_t *mark = add_mark(view, phrase("camp%d", side + 1).text, "forbidden");
        set_surround(mark, board, camp_box(board, side), board->camp_clearance);
    }
    for (int counter = 0; counter < board->counter_count; counter++) {
        if (alike->setup_marks && alike->counters[counter]) {
            continue;
        }
        json_t *mark = add_mark(view, piece_handle(counter_piece(counter)).text, "forbidden");
        wire_set_disc(mark, (Disc){board->counters[counter].body.at, board->counter_spacing});
    }
}

static void add_aims(json_t *view, const Board *board) {
    for (int man = 0; man < board->scene->man_count; man++) {
        if (board->men[man].aim.kind != NO_PIECE) {
            Phrase handle = piece_handle(figure_piece(man));
            json_t *mark = add_mark(view, handle.text, "aim");
            wire_set_text(mark, "piece", handle.text);
            wire_set_text(mark, "side", party_role(board, board_profile(board, man)->side));
            wire_set_segment(mark, (Segment){board->men[man].body.at, piece_at(board, board->men[man].aim)});
        }
    }
}

static void add_declared_action(json_t *view, const Board *board) {
    if (board_question(board) == ASK_DISTANCE) {
        wire_set_segment(add_mark(view, "declared", "path"), moving_longest_walk(board).line);
    } else if (board_question(board) == ASK_INTERRUPT) {
        const Deed *action = &board_turn(board)->action;
        Point from = piece_at(board, action->piece);
        if (action->has_place) {
            wire_set_segment(add_mark(view, "declared", "path"), (Segment){from, action->place});
        } else if (action->target.kind != NO_PIECE) {
            wire_set_segment(add_mark(view, "declared", "sight"),
                             (Segment){from, piece_at(board, action->target)});
        }
    }
}

static void add_cards(json_t *view, const Board *board, const Likeness *alike) {
    json_t *cards = wire_object(view, "cards");
    wire_set_int(cards, "left", deck_cards_left(board));
    wire_set_int(cards, "drawn", board->cards_turned);
    deck_show_card(wire_object(cards, "turned"), board, board->turned);
    for (int rank = 1; rank <= RANKS && !alike->action_cards; rank++) {
        CardPlace place = board->action_cards[rank].place;
        if (place == CARD_WAITING || place == CARD_HELD) {
            deck_show_card(wire_append(cards, place == CARD_HELD ? "held" : "waiting"), board,
                           (Card){ACTION_CARD, rank});
        }
    }
}

static void add_status(Jotting *view, const Board *board) {
    jot_row(view, "status", "Round", phrase("%d of %d", board->round, board->scene->rounds).text);
    jot_int(jot_object(view, "facts"), "round", board->round);
    jot_int(jot_object(view, "facts"), "rounds", board->scene->rounds);
}

json_t *view_skirmish_gist(Known known) {
    json_t *view = json_object();
    const char *phase = known.board->stage == GAME_OVER ? "over" : "play";
    wire_set_text(view, "phase", known.board->stage < ASK_CARD ? "setup" : phase);
    view_add_prompt(view, known);
    if (known.board->stage == GAME_OVER) {
        victory_show(wire_object(view, "outcome"), known.board);
    }
    return view;
}

static json_t *draw_marks_and_cards(const Board *board, const Likeness *alike) {
    json_t *view = json_object();
    if (board->stage < ASK_CARD) {
        add_setup_marks(view, board, alike);
        return view;
    }
    add_aims(view, board);
    add_declared_action(view, board);
    if (!alike->deck) {
        add_cards(view, board, alike);
    }
    return view;
}

Jotting *view_skirmish_parts(Known known, const Likeness *alike) {
    const Board *board = known.board;
    Jotting *view = jotting_begin();
    if (!alike->ground) {
        jot_int(jot_object(view, "table"), "width", board->scene->ground.high.x);
        jot_int(jot_object(view, "table"), "depth", board->scene->ground.high.y);
        jot_json(view, "terrain", draw_terrain(board));
    }
    view_add_pieces(view, known, alike);
    view_add_roster(view, known, alike);
    jot_members(view, draw_marks_and_cards(board, alike));
    if (board->stage >= ASK_CARD && !alike->status) {
        add_status(view, board);
    }
    if (!alike->goals) {
        jot_members(view, goals_of_skirmish(known));
    }
    return view;
}

json_t *view_of_skirmish(Known known) {
    json_t *view = jotting_finish(view_skirmish_parts(known, &UNLIKE));
    json_object_update_new(view, view_skirmish_gist(known));
    return view;
}
