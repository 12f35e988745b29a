#include "clients/terminal/play/help.h"

#include "clients/terminal/letters.h"
#include "clients/terminal/play/aids.h"
#include "clients/terminal/play/legend.h"
#include "clients/terminal/play/lines.h"

// A row with nothing on its right is a heading. A table ends with an empty row.
typedef struct {
    const char *left;
    const char *right;
} Row;

static const Row ORDERS[] = {
    {"Orders", NULL},
    {"2", "Takes option 2. You are asked for whatever it needs"},
    {"c3", "Lists a piece's orders. Use its label or name"},
    {"move c3 30,12", "A whole order, in the words of any option"},
    {"fire Hika at c7", "Another. The selected piece need not be named"},
    {"?fire Hika c7", "Shows the odds first. Then type yes"},
    {"draw, take back, resign", "Courtesies, like pause, rematch, accept and decline"},
    {"Places", NULL},
    {"30,12.5", "Inches east and south, as on the map's edges"},
    {"north 6, sw 2.5", "From the piece that acts"},
    {"c7, t3, here", "At a piece, in a feature, or at the map's cursor"},
    {"Other commands", NULL},
    {0},
};

static const Row SCRIPTS[] = {
    {"wait [end] [SECONDS]", "Waits for your turn, or for the result"},
    {"wait proposal [SECONDS]", "Waits for a proposal that you must answer"},
    {"{\"verb\": \"pass\"}", "A command, or with \"ask\" a query, as the protocol has it"},
    {0},
};

static const Row KEYS[] = {
    {"Anywhere", NULL},
    {"Tab", "Goes between the command line and the map"},
    {"Esc", "Closes a page, clears the line, or drops an unfinished order"},
    {"PgUp, PgDn", "Scroll a page, a long list of options, or else the log"},
    {"Ctrl-L, Ctrl-C", "Redraw the screen; leave"},
    {"On the command line", NULL},
    {"Up, Down", "Earlier lines"},
    {"Ctrl-A, E, U, K, W", "Start; end; erase to the start, to the end, or a word"},
    {"On the map", NULL},
    {"Arrows", "Move the cursor, which pans the map. Faster with Shift"},
    {"+ and -", "Zoom in and out"},
    {"] and [", "The next and previous piece that you could pick"},
    {"Enter", "Picks what is there, and previews the order. Enter again gives it"},
    {0},
};

void help_add_row(json_t *lines, const char *left, const char *right) {
    lines_add(lines, TONE_INFO, "  %-23s  %s", left, right);
}

static void add_rows(json_t *lines, const Row *rows) {
    for (const Row *row = rows; row->left != NULL; row++) {
        if (row->right == NULL) {
            lines_add_any(lines, TONE_HEADING, row->left);
        } else {
            help_add_row(lines, row->left, row->right);
        }
    }
}

bool help_write(json_t *lines, Words *topic, bool full_screen, Refusal *refusal) {
    if (words_take(topic, "map")) {
        legend_explain(lines, !full_screen || !letters_locale_is_utf8());
    } else if (words_take(topic, "keys")) {
        add_rows(lines, KEYS);
    } else if (words_done(topic)) {
        add_rows(lines, ORDERS);
        aids_list(lines);
        add_rows(lines, full_screen ? KEYS : SCRIPTS);
    } else {
        return refuse(refusal, "bad_order", "There are three pages: help, help map and help keys.");
    }
    return true;
}
