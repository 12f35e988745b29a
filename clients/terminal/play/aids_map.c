// The aids for looking over the table.
#include "clients/terminal/orders/names.h"
#include "clients/terminal/play/aid.h"
#include "clients/terminal/play/canvas.h"
#include "clients/terminal/play/obey.h"
#include "clients/terminal/play/survey.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

enum { PRINTED_COLUMNS = 90, PRINTED_ROWS = 44 };

void aid_look(Call call) {
    Desk *desk = call.desk;
    const json_t *panels = json_object_get(desk->view, "panels");
    const char *handle = NULL;
    Refusal doubt = {0};
    Point place;
    words_skip_filler(call.words);
    if (words_done(call.words)) {
        survey_pieces(desk->reply, desk->view);
        desk->is_page = true;
    } else if ((handle = names_take_piece(desk->view, call.words, &doubt)) != NULL) {
        survey_piece(desk->reply, desk->view, handle);
        desk->lens.cursor = lookup_point(names_piece(desk->view, handle), "at");
    } else if ((handle = names_take(panels, NULL, call.words, &doubt)) != NULL) {
        survey_panel(desk->reply, json_object_get(panels, handle));
    } else if ((handle = names_take(json_object_get(desk->view, "terrain"), NULL, call.words, &doubt)) !=
               NULL) {
        survey_feature(desk->reply, desk->view, handle);
        desk->lens.cursor = places_middle(json_object_get(json_object_get(desk->view, "terrain"), handle));
    } else if (call_take_place(call, &place)) {
        survey_place(desk->reply, desk->view, place);
        desk->lens.cursor = place;
    }
}

// With one place given, the line starts at the selected piece.
static bool take_line(Call call, Segment *line) {
    const json_t *selected = names_piece(call.desk->view, call.desk->selected.text);
    if (!call_take_place(call, &line->to)) {
        return false;
    }
    if (selected != NULL && words_done(call.words)) {
        line->from = lookup_point(selected, "at");
        return true;
    }
    line->from = line->to;
    Bearings bearings = desk_bearings(call.desk);
    bearings.origin = &line->from;
    return places_take(bearings, call.words, &line->to, call.refusal) && call_is_read(call);
}

void aid_sight(Call call) {
    Segment line;
    if (take_line(call, &line)) {
        json_t *query =
            json_pack("{ss so so}", "ask", "sight", "from", wire_point(line.from), "to", wire_point(line.to));
        obey_show_answer(call.desk, desk_ask(call.desk, query, call.refusal));
    }
}

void aid_ruler(Call call) {
    Segment line;
    if (take_line(call, &line)) {
        int degrees = heading_degrees(heading_between(line.from, line.to, (Heading){0, -1}));
        json_t *answer = json_object();
        wire_set_format(answer, "text", "%s %s, from %s to %s.",
                        wire_inches(point_distance(line.from, line.to)).text, places_compass(degrees),
                        places_text(line.from).text, places_text(line.to).text);
        wire_set_segment(wire_mark(answer, "path"), line);
        obey_show_answer(call.desk, answer);
    }
}

void aid_zoom(Call call) {
    Lens *lens = &call.desk->lens;
    if (words_take(call.words, "out")) {
        lens_zoom(lens, -1);
    } else if (words_take(call.words, "all")) {
        lens->zoom = 0;
    } else if (words_take(call.words, "in") || words_done(call.words)) {
        lens_zoom(lens, 1);
    } else if (call_take_place(call, &lens->cursor)) {
        lens->zoom = int_max(lens->zoom, ZOOM_CLOSE);
    }
}

void aid_map(Call call) {
    if (call.desk->full_screen) {
        refuse(call.refusal, "bad_order", "Press Tab to move about the map.");
        return;
    }
    Canvas canvas = canvas_draw(call.desk, PRINTED_COLUMNS, PRINTED_ROWS, true);
    canvas_print(call.desk->reply, &canvas);
    canvas_free(&canvas);
}
