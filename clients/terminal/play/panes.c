#include "clients/terminal/play/panes.h"

#include "clients/terminal/orders/names.h"
#include "clients/terminal/play/aids.h"
#include "clients/terminal/play/canvas.h"
#include "clients/terminal/play/paint.h"
#include "clients/terminal/play/standing.h"
#include "clients/terminal/play/survey.h"
#include "clients/terminal/play/team.h"
#include "clients/terminal/play/tell.h"
#include "protocol/lookup.h"

enum {
    SIDE_BY_SIDE_COLUMNS = 70,
    TEXT_COLUMNS_MIN = 34,
    MAP_ROWS_MIN = 7,
    STACKED_TEXT_ROWS = 10,
    LOG_ROWS_MIN = 3,
    FRAMED_ROWS = 8, // with fewer, the bars are left out
};

static Area row_of(int top) {
    return (Area){top, 0, 1, COLS};
}

static void draw_rule(Area area, const char *caption) {
    for (int i = 0; i < area.columns; i++) {
        paint_letter(area.top, area.left + i, L'─', paint_ink(INK_FAINT));
    }
    paint_text((Area){area.top, area.left + 1, 1, area.columns - 1}, caption, paint_ink(INK_GUIDE));
}

// In a game of teams the others have rows of their own.
static Phrase company(const PlayUi *ui) {
    bool teams = json_object_get(ui->view, "sides") != NULL;
    Phrase all = standing_clock(ui, teams ? lookup_text(ui->view, "you") : NULL);
    if (ui_prompt(ui) != NULL) {
        phrase_add(&all, " │ ", "YOUR MOVE");
    }
    const char *role = NULL;
    json_t *seat = NULL;
    json_object_foreach(teams ? NULL : json_object_get(ui->view, "seats"), role, seat) {
        if (ui->presence != NULL && json_object_get(seat, "player") != NULL &&
            !lookup_flag(seat, "computer") && !lookup_is(ui->view, "you", role)) {
            const char *state = standing_is_away(ui, role) ? "away" : "online";
            phrase_add(&all, " │ ", phrase("%s %s", lookup_text(seat, "player"), state).text);
        }
    }
    return ui->offline ? phrase("RECONNECTING") : all;
}

static void draw_title(const PlayUi *ui) {
    const char *side = names_side(ui->view, lookup_text(ui->view, "you"));
    Phrase title = phrase(" %s │ %s", side[0] != '\0' ? phrase("You: %s", side).text : "Watching",
                          lookup_text(json_object_get(ui->view, "scenario"), "title"));
    Phrase right = phrase(" %s ", company(ui).text);
    int left = int_max(COLS - paint_width(right.text), 0);
    mvhline(0, 0, ' ' | A_REVERSE, COLS);
    paint_text((Area){0, 0, 1, left}, title.text, A_REVERSE);
    paint_text((Area){0, left, 1, COLS - left}, right.text, A_REVERSE | A_BOLD);
}

// Empties the list, and gives the rows that it took.
static int draw_items(json_t *items, int top, int most) {
    Area area = row_of(top);
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach(items, i, item) {
        if (area.left > 0 && paint_width(line_text(item)) > area.columns && area.top + 1 < top + most) {
            area = row_of(area.top + 1);
        }
        int used = paint_text(area, phrase("%s   ", line_text(item)).text, A_NORMAL);
        area.left += used;
        area.columns -= used;
    }
    int rows = json_array_size(items) > 0 ? area.top - top + 1 : 0;
    json_array_clear(items);
    return rows;
}

// Gives the rows that they took.
static int draw_bars(const PlayUi *ui) {
    int most = LINES >= 2 * FRAMED_ROWS ? 2 : 1;
    json_t *items = json_array();
    draw_title(ui);
    team_list_sides(items, ui);
    int rows = 1 + draw_items(items, 1, most);
    standing_status(items, ui->view);
    rows += draw_items(items, rows, LINES >= 3 * FRAMED_ROWS ? 2 : 1);
    standing_goals(items, ui->view);
    rows += draw_items(items, rows, most);
    json_decref(items);
    return rows;
}

// Gives the columns that it took.
static int draw_map(Screen *screen, Area area) {
    Canvas canvas = canvas_draw(screen->ui, area.columns, area.rows, paint_is_ascii());
    screen->grid = canvas.grid;
    Spot cursor = grid_spot(canvas.grid, screen->ui->viewport.cursor);
    for (int row = -SCALE_ROWS; row < canvas.grid.rows; row++) {
        for (int column = -SCALE_COLUMNS; column < canvas.grid.columns; column++) {
            const Cell *cell = canvas_cell(&canvas, (Spot){column, row});
            bool at_cursor = row == cursor.row && column == cursor.column;
            attr_t style =
                paint_ink(cell->symbol.ink) | (cell->picked ? A_UNDERLINE : 0) | (at_cursor ? A_REVERSE : 0);
            paint_letter(area.top + row + SCALE_ROWS, area.left + column + SCALE_COLUMNS,
                         cell->symbol.letter != 0 ? cell->symbol.letter : ' ', style);
        }
    }
    canvas_free(&canvas);
    return screen->grid.columns + SCALE_COLUMNS;
}

static void draw_scrolling(Screen *screen, Area area, const json_t *lines) {
    screen->scroll_room = int_max(paint_height(lines, area.columns) - area.rows, 0);
    screen->scrolled = int_clamp(screen->scrolled, 0, screen->scroll_room);
    screen->stride = int_max(area.rows - 1, 1);
    paint_lines(area, lines, screen->scrolled);
}

// The reply and the question. The question's hints go first if there is not room for everything.
static json_t *talk_for(const PlayUi *ui, Area room) {
    json_t *talk = json_copy(ui->reply);
    tell_question(talk, ui);
    if (paint_height(talk, room.columns) > room.rows) {
        for (size_t i = json_array_size(talk); i-- > json_array_size(ui->reply);) {
            if (line_tone(json_array_get(talk, i)) == TONE_HINT) {
                json_array_remove(talk, i);
            }
        }
    }
    return talk;
}

static void draw_text(Screen *screen, Area area) {
    json_t *talk = talk_for(screen->ui, (Area){.rows = area.rows * 2 / 3, .columns = area.columns});
    int kept_for_log = area.rows > 3 * LOG_ROWS_MIN ? LOG_ROWS_MIN + 1 : 0;
    int rows = int_min(paint_height(talk, area.columns), area.rows - kept_for_log);
    Area log = {area.top, area.left, area.rows - rows - 1, area.columns};
    draw_scrolling(screen, (Area){area.top + area.rows - rows, area.left, rows, area.columns}, talk);
    json_decref(talk);
    if (log.rows > 0) {
        screen->log_back = paint_tail(log, screen->ui->log, screen->log_back);
        screen->stride = screen->scroll_room > 0 ? screen->stride : int_max(log.rows - 1, 1);
        draw_rule((Area){log.top + log.rows, log.left, 1, log.columns},
                  screen->log_back > 0 ? " PgDn for newer " : "");
    }
}

static void draw_side_by_side(Screen *screen, Area body) {
    int text_columns = int_max(TEXT_COLUMNS_MIN, body.columns / 3);
    int used = draw_map(screen, (Area){body.top, 0, body.rows, body.columns - text_columns - 2});
    int map_rows = screen->grid.rows + SCALE_ROWS;
    if (map_rows < body.rows) {
        draw_rule((Area){body.top + map_rows, SCALE_COLUMNS, 1, screen->grid.columns}, "");
    }
    for (int row = 0; row < body.rows; row++) {
        paint_letter(body.top + row, used, L'│', paint_ink(INK_FAINT));
    }
    draw_text(screen, (Area){body.top, used + 2, body.rows, body.columns - used - 2});
}

// Where there is room for only the map or the text, Tab goes between them.
static void draw_body(Screen *screen, Area body) {
    int map_rows = int_min(body.rows - STACKED_TEXT_ROWS, body.rows * 3 / 5);
    screen->grid.rows = 0;
    screen->scroll_room = 0;
    if (screen->ui->is_page) {
        draw_scrolling(screen, body, screen->ui->reply);
    } else if (body.columns >= SIDE_BY_SIDE_COLUMNS && body.rows >= MAP_ROWS_MIN) {
        draw_side_by_side(screen, body);
    } else if (map_rows >= MAP_ROWS_MIN) {
        draw_map(screen, (Area){body.top, 0, map_rows, body.columns});
        int used = screen->grid.rows + SCALE_ROWS;
        draw_rule(row_of(body.top + used), "");
        draw_text(screen, (Area){body.top + used + 1, 0, body.rows - used - 1, body.columns});
    } else if (screen->on_map && screen->ui->held == NULL) {
        draw_map(screen, body);
    } else {
        draw_text(screen, body);
    }
}

const char *panes_piece_at_cursor(const Screen *screen) {
    Point cursor = screen->ui->viewport.cursor;
    const char *nearest = NULL;
    int least = 0;
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(screen->grid.rows > 0 ? json_object_get(screen->ui->view, "pieces") : NULL, handle,
                        piece) {
        Spot spot = grid_spot(screen->grid, places_middle(piece));
        Spot wanted = grid_spot(screen->grid, cursor);
        // Of two in the same place, such as a stand and its works, the one that may be picked.
        int distance =
            point_distance(places_middle(piece), cursor) - names_include(canvas_pickable(screen->ui), handle);
        if (spot.row == wanted.row && spot.column == wanted.column && (nearest == NULL || distance < least)) {
            nearest = handle;
            least = distance;
        }
    }
    return nearest;
}

static Phrase advice(const Screen *screen) {
    bool more = screen->scrolled < screen->scroll_room;
    if (screen->waiting) {
        return phrase(" Waiting for the server. Ctrl-C leaves ");
    }
    Phrase audience = aids_audience(screen->ui, editor_opening(screen->editor).text);
    if (audience.text[0] != '\0') {
        return phrase(" %s ", audience.text);
    }
    if (screen->ui->is_page) {
        return phrase(" %sEsc goes back ", more ? "PgDn for more. " : "");
    }
    if (screen->on_map) {
        bool ready = screen->picked && screen->ui->held != NULL;
        return phrase(" Enter %s · arrows move · + - zoom · [ ] pieces · Tab types ",
                      ready ? "does it" : "picks");
    }
    return phrase(" %shelp · Tab for the map · ?order for its odds ", more ? "PgDn for more · " : "");
}

static void draw_cursor_line(const Screen *screen, int row) {
    const PlayUi *ui = screen->ui;
    const char *handle = panes_piece_at_cursor(screen);
    Phrase text = places_text(ui->viewport.cursor);
    if (handle != NULL) {
        phrase_add(&text, " · ", names_title(ui->view, handle).text);
    }
    phrase_add(&text, " · ", survey_footing(ui->view, ui->viewport.cursor).text);
    paint_text(row_of(row), text.text, A_BOLD);
}

static void draw_command_line(const Screen *screen, int row) {
    EditorLine line = editor_line(screen->editor);
    const char *selected = screen->ui->selected.text;
    int column = paint_text((Area){row, 0, 1, COLS / 2},
                            phrase("%s> ", names_sign(screen->ui->view, selected)).text, A_BOLD);
    int first = line.caret;
    int caret = column;
    while (first > 0 && caret + paint_letter_width(line.letters[first - 1]) < COLS - 1) {
        caret += paint_letter_width(line.letters[--first]);
    }
    for (int i = first; i < line.length && column + paint_letter_width(line.letters[i]) < COLS; i++) {
        column += paint_letter(row, column, line.letters[i], A_NORMAL);
    }
    move(row, caret);
}

// Over the foot of the body, so that the map does not jump, and next to the line that caused it.
static void draw_fault(const Screen *screen, Area body) {
    json_t *lines = json_array();
    lines_add_any(lines, TONE_ERROR, screen->fault.message);
    int rows = int_min(paint_height(lines, COLS), body.rows);
    int top = int_max(LINES - 1 - rows, 0);
    for (int row = top; row < top + rows; row++) {
        move(row, 0);
        clrtoeol();
    }
    paint_lines((Area){top, 0, rows, COLS}, lines, 0);
    json_decref(lines);
}

void panes_draw(Screen *screen) {
    erase();
    Area body = {0, 0, LINES - 1, COLS};
    if (LINES >= FRAMED_ROWS) {
        body.top = draw_bars(screen->ui);
        body.rows = LINES - body.top - 2;
    }
    draw_body(screen, body);
    if (LINES >= FRAMED_ROWS) {
        draw_rule(row_of(LINES - 2), advice(screen).text);
    }
    draw_fault(screen, body);
    (screen->on_map ? draw_cursor_line : draw_command_line)(screen, LINES - 1);
    curs_set(screen->on_map ? 0 : 1);
    refresh();
}
