#include "clients/terminal/play/keys.h"

#include "clients/terminal/orders/inputs.h"
#include "clients/terminal/orders/names.h"
#include "clients/terminal/play/canvas.h"
#include "clients/terminal/play/obey.h"
#include "protocol/lookup.h"

#include <curses.h>
#include <stdlib.h>

enum { ESCAPE = 0x1B, STRIDE = 5 };

static const struct {
    int key;
    Spot shift;
} ARROWS[] = {
    {KEY_LEFT, {-1, 0}},       {KEY_RIGHT, {1, 0}},       {KEY_UP, {0, -1}},      {KEY_DOWN, {0, 1}},
    {KEY_SLEFT, {-STRIDE, 0}}, {KEY_SRIGHT, {STRIDE, 0}}, {KEY_SR, {0, -STRIDE}}, {KEY_SF, {0, STRIDE}},
};

static void run(Screen *screen, const char *line) {
    obey(screen->ui, line, &screen->fault);
    screen->scrolled = 0;
    screen->log_back = 0;
    screen->picked = false;
}

static void enter_line(Screen *screen) {
    char *line = editor_take(screen->editor);
    run(screen, line);
    free(line);
}

// What stands for the cursor as the input's value, or "" if the input takes nothing that is there.
static Phrase word_for(const Screen *screen, const json_t *input) {
    const PlayUi *ui = screen->ui;
    const char *piece = panes_piece_at_cursor(screen);
    if (lookup_is(input, "kind", "point")) {
        return phrase("here");
    }
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach(json_object_get(input, "among"), i, item) {
        const char *handle = json_string_value(item);
        const json_t *feature = json_object_get(json_object_get(ui->view, "terrain"), handle);
        bool at_feature =
            feature != NULL && (places_within(feature, ui->viewport.cursor) ||
                                point_within(places_middle(feature), ui->viewport.cursor, INCH));
        if (at_feature || text_equal(handle, piece)) {
            return phrase("%s", handle);
        }
    }
    return (Phrase){0};
}

// As a click does: the first primary option that takes what is there. Only bare ground is taken as a place.
static Phrase primary_order(const Screen *screen, bool on_piece) {
    size_t i = 0;
    json_t *option = NULL;
    json_array_foreach(screen->ui->menu, i, option) {
        const json_t *input = inputs_next(option);
        Phrase word = word_for(screen, input);
        if (lookup_flag(option, "primary") && word.text[0] &&
            !(on_piece && lookup_is(input, "kind", "point"))) {
            return phrase("?%zu %s", i + 1, word.text);
        }
    }
    return (Phrase){0};
}

static Phrase line_for_pick(const Screen *screen) {
    const char *piece = panes_piece_at_cursor(screen);
    if (screen->ui->draft != NULL) {
        Phrase word = word_for(screen, inputs_next(screen->ui->draft));
        const char *fallback = piece != NULL ? piece : "here";
        return phrase("?%s", word.text[0] != '\0' ? word.text : fallback);
    }
    Phrase order = primary_order(screen, piece != NULL);
    return order.text[0] != '\0' ? order : phrase("%s", piece != NULL ? piece : "look here");
}

static void pick(Screen *screen) {
    PlayUi *ui = screen->ui;
    const char *piece = panes_piece_at_cursor(screen);
    if (editor_line(screen->editor).length > 0 || lookup_is(inputs_next(ui->draft), "kind", "points")) {
        Phrase word =
            piece != NULL ? phrase("%s", names_sign(ui->view, piece)) : places_text(ui->viewport.cursor);
        editor_insert(screen->editor, phrase(" %s", word.text).text);
        screen->on_map = false;
    } else if (screen->picked && ui->held != NULL) {
        run(screen, "yes");
    } else {
        run(screen, line_for_pick(screen).text);
        screen->picked = true;
    }
}

static void go_to_next(PlayUi *ui, int way) {
    json_t *places = json_array();
    size_t i = 0;
    json_t *item = NULL;
    const char *handle = NULL;
    json_array_foreach(canvas_pickable(ui), i, item) {
        const json_t *piece = names_piece(ui->view, json_string_value(item));
        const json_t *feature =
            json_object_get(json_object_get(ui->view, "terrain"), json_string_value(item));
        json_array_append(places, (json_t *)(piece != NULL ? piece : feature));
    }
    if (json_array_size(places) == 0) {
        json_object_foreach(json_object_get(ui->view, "pieces"), handle, item) {
            json_array_append(places, item);
        }
    }
    int count = (int)json_array_size(places);
    int next = way > 0 ? 0 : count - 1;
    for (int step = 0, at = next; step < count; step++, at += way) {
        if (point_equal(places_middle(json_array_get(places, (size_t)at)), ui->viewport.cursor)) {
            next = (at + way + count) % count;
        }
    }
    if (count > 0) {
        ui->viewport.cursor = places_middle(json_array_get(places, (size_t)next));
    }
    json_decref(places);
}

static bool move_cursor(Screen *screen, Key key) {
    PlayUi *ui = screen->ui;
    if (key == ']' || key == '[') {
        go_to_next(ui, key == ']' ? 1 : -1);
        return true;
    }
    for (int i = 0; i < COUNT_OF(ARROWS) && screen->grid.step > 0; i++) {
        if (key == -ARROWS[i].key) {
            Spot spot = grid_spot(screen->grid, ui->viewport.cursor);
            Spot next = {spot.column + ARROWS[i].shift.column, spot.row + ARROWS[i].shift.row};
            ui->viewport.cursor = box_nearest(places_table(ui->view), grid_middle(screen->grid, next));
            return true;
        }
    }
    return false;
}

static void press_on_map(Screen *screen, Key key) {
    if (key == '+' || key == '=' || key == '-') {
        viewport_zoom(&screen->ui->viewport, key == '-' ? -1 : 1);
    } else if (move_cursor(screen, key)) {
        // What was previewed is no longer what the cursor is on.
        if (screen->picked) {
            ui_keep(&screen->ui->held, NULL);
            ui_clear_reply(screen->ui);
        }
        screen->picked = false;
    } else if (key >= ' ') {
        screen->on_map = false;
        editor_press(screen->editor, key);
    }
}

static void scroll_by(Screen *screen, int rows) {
    bool question_moves = rows > 0 ? screen->log_back == 0 : screen->scrolled > 0;
    if (screen->ui->is_page || question_moves) {
        screen->scrolled += rows;
    } else {
        screen->log_back = int_max(screen->log_back - rows, 0);
    }
}

static void step_back(Screen *screen) {
    PlayUi *ui = screen->ui;
    if (editor_line(screen->editor).length > 0) {
        editor_clear(screen->editor);
    } else if (!ui->is_page) {
        screen->on_map &= ui->draft != NULL || ui->held != NULL || ui->heading.text[0] != '\0';
        ui_reset(ui);
    }
    ui_clear_reply(ui);
    screen->scrolled = 0;
    screen->log_back = 0;
}

void keys_press(Screen *screen, Key key) {
    PlayUi *ui = screen->ui;
    if (key == -KEY_RESIZE) {
        return;
    }
    screen->fault = (Refusal){0};
    if (key == '\r' || key == '\n' || key == -KEY_ENTER) {
        (screen->on_map ? pick : enter_line)(screen);
    } else if (key == '\t') {
        screen->on_map = !screen->on_map;
        if (ui->is_page) {
            ui_clear_reply(ui);
        }
    } else if (key == ESCAPE) {
        step_back(screen);
    } else if (key == -KEY_NPAGE || key == -KEY_PPAGE) {
        scroll_by(screen, key == -KEY_NPAGE ? screen->stride : -screen->stride);
    } else if (ui->is_page && (key == -KEY_DOWN || key == -KEY_UP)) {
        scroll_by(screen, key == -KEY_DOWN ? 1 : -1);
    } else if (key == CONTROL('L')) {
        clearok(curscr, true);
    } else if (key == CONTROL('D') && editor_line(screen->editor).length == 0) {
        ui->leaving = true;
    } else if (screen->on_map) {
        press_on_map(screen, key);
    } else {
        editor_press(screen->editor, key);
    }
}
