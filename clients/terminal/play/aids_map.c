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
    PlayUi *ui = call.ui;
    const json_t *panels = json_object_get(ui->view, "panels");
    const char *handle = NULL;
    Refusal doubt = {0};
    Point place;
    words_skip_filler(call.words);
    if (words_done(call.words)) {
        survey_pieces(ui->reply, ui->view);
        ui->is_page = true;
    } else if ((handle = names_take_piece(ui->view, call.words, &doubt)) != NULL) {
        survey_piece(ui->reply, ui->view, handle);
        ui->viewport.cursor = lookup_point(names_piece(ui->view, handle), "at");
    } else if ((handle = names_take(panels, NULL, call.words, &doubt)) != NULL) {
        survey_panel(ui->reply, ui->view, json_object_get(panels, handle));
    } else if ((handle = names_take(json_object_get(ui->view, "terrain"), NULL, call.words, &doubt)) !=
               NULL) {
        survey_feature(ui->reply, ui->view, handle);
        ui->viewport.cursor = places_middle(json_object_get(json_object_get(ui->view, "terrain"), handle));
    } else if (call_take_place(call, &place)) {
        survey_place(ui->reply, ui->view, place);
        ui->viewport.cursor = place;
    }
}

// With one place given, the line starts at the selected piece.
static bool take_line(Call call, Segment *line) {
    const json_t *selected = names_piece(call.ui->view, call.ui->selected.text);
    if (!call_take_place(call, &line->to)) {
        return false;
    }
    if (selected != NULL && words_done(call.words)) {
        line->from = lookup_point(selected, "at");
        return true;
    }
    line->from = line->to;
    Bearings bearings = ui_bearings(call.ui);
    bearings.origin = &line->from;
    return places_take(bearings, call.words, &line->to, call.refusal) && call_is_read(call);
}

static void ask_about_line(Call call, const char *ask) {
    Segment line;
    if (take_line(call, &line)) {
        json_t *query =
            json_pack("{ss so so}", "ask", ask, "from", wire_point(line.from), "to", wire_point(line.to));
        obey_show_answer(call.ui, ui_ask(call.ui, query, call.refusal));
    }
}

void aid_sight(Call call) {
    ask_about_line(call, "sight");
}

void aid_ruler(Call call) {
    Segment line;
    const json_t *table = json_object_get(call.ui->view, "table");
    if (json_object_get(table, "scale") != NULL || json_object_get(table, "grid") != NULL) {
        ask_about_line(call, "measure"); // the rules know the table's own measure
    } else if (take_line(call, &line)) {
        int degrees = heading_degrees(heading_between(line.from, line.to, (Heading){0, -1}));
        json_t *answer = json_object();
        wire_set_format(answer, "text", "%s %s, from %s to %s.",
                        wire_inches(point_distance(line.from, line.to)).text, places_compass(degrees),
                        places_text(line.from).text, places_text(line.to).text);
        wire_set_segment(wire_mark(answer, "path"), line);
        obey_show_answer(call.ui, answer);
    }
}

void aid_zoom(Call call) {
    Viewport *viewport = &call.ui->viewport;
    if (words_take(call.words, "out")) {
        viewport_zoom(viewport, -1);
    } else if (words_take(call.words, "all")) {
        viewport->zoom = 0;
    } else if (words_take(call.words, "in") || words_done(call.words)) {
        viewport_zoom(viewport, 1);
    } else if (call_take_place(call, &viewport->cursor)) {
        viewport->zoom = int_max(viewport->zoom, ZOOM_CLOSE);
    }
}

void aid_map(Call call) {
    if (call.ui->full_screen) {
        refuse(call.refusal, "bad_order", "Press Tab to move about the map.");
        return;
    }
    Canvas canvas = canvas_draw(call.ui, PRINTED_COLUMNS, PRINTED_ROWS, true);
    canvas_print(call.ui->reply, &canvas);
    canvas_free(&canvas);
}
