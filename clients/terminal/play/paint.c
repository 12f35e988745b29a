#include "clients/terminal/play/paint.h"

#include "clients/terminal/letters.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { DEFAULT_COLOUR = -1, HANG = 2 };

static const struct {
    short colour;
    attr_t style;
} PENS[INKS] = {
    [INK_PLAIN] = {DEFAULT_COLOUR, A_NORMAL}, [INK_FAINT] = {DEFAULT_COLOUR, A_DIM},
    [INK_LEAF] = {COLOR_GREEN, A_NORMAL},     [INK_EARTH] = {COLOR_YELLOW, A_DIM},
    [INK_WATER] = {COLOR_BLUE, A_NORMAL},     [INK_FRIEND] = {COLOR_CYAN, A_BOLD},
    [INK_FOE] = {COLOR_RED, A_BOLD},          [INK_STRANGER] = {DEFAULT_COLOUR, A_BOLD},
    [INK_GUIDE] = {COLOR_MAGENTA, A_NORMAL},  [INK_DANGER] = {COLOR_RED, A_NORMAL},
    [INK_MATE] = {COLOR_CYAN, A_NORMAL},
};

static const struct {
    Ink ink;
    const char *lead;
} VOICES[TONES] = {
    [TONE_INFO] = {INK_PLAIN, ""},      [TONE_HEADING] = {INK_STRANGER, ""},
    [TONE_HINT] = {INK_FAINT, "    "},  [TONE_MAP] = {INK_PLAIN, ""},
    [TONE_LOG] = {INK_PLAIN, ""},       [TONE_SECRET] = {INK_LEAF, "(secret) "},
    [TONE_DICE] = {INK_FAINT, "  "},    [TONE_CHAT] = {INK_GUIDE, "> "},
    [TONE_NOTICE] = {INK_GUIDE, ""},    [TONE_PROMPT] = {INK_FRIEND, ""},
    [TONE_OPTION] = {INK_PLAIN, " "},   [TONE_WAITING] = {INK_PLAIN, ""},
    [TONE_ODDS] = {INK_STRANGER, "  "}, [TONE_RESULT] = {INK_FRIEND, ""},
    [TONE_JSON] = {INK_PLAIN, ""},      [TONE_ERROR] = {INK_FOE, "! "},
    [TONE_TEAM] = {INK_MATE, ">> "},
};

// Like ncurses' own state, these are the process's.
static bool ascii;
static bool coloured;

void paint_prepare(void) {
    const char *no_colour = getenv("NO_COLOR");
    ascii = !letters_locale_is_utf8() || MB_CUR_MAX == 1;
    coloured = (no_colour == NULL || no_colour[0] == '\0') && has_colors() && start_color() == OK &&
               use_default_colors() == OK;
    for (int ink = 0; ink < INKS && coloured; ink++) {
        init_pair((short)(ink + 1), PENS[ink].colour, DEFAULT_COLOUR);
    }
}

bool paint_is_ascii(void) {
    return ascii;
}

attr_t paint_ink(Ink ink) {
    return PENS[ink].style | (coloured ? COLOR_PAIR((int)ink + 1) : 0);
}

static wchar_t shown_as(int letter) {
    return ascii || wcwidth(letter) < 0 ? letter_in_ascii(letter) : letter;
}

int paint_letter_width(int letter) {
    return wcwidth(shown_as(letter));
}

int paint_width(const char *text) {
    int width = 0;
    while (*text != '\0') {
        width += paint_letter_width(letters_next(&text));
    }
    return width;
}

int paint_letter(int row, int column, int letter, attr_t style) {
    wchar_t shown = shown_as(letter);
    attrset(style);
    mvaddnwstr(row, column, &shown, 1);
    return wcwidth(shown);
}

static int paint_span(Area area, const char *text, const char *end, attr_t style) {
    int used = 0;
    while (text < end) {
        int letter = letters_next(&text);
        if (used + paint_letter_width(letter) > area.columns) {
            break;
        }
        used += paint_letter(area.top, area.left + used, letter, style);
    }
    return used;
}

int paint_text(Area area, const char *text, attr_t style) {
    return paint_span(area, text, text + strlen(text), style);
}

// Where a row of that width ends: after a whole word if it can, and after one letter at least.
static const char *end_of_row(const char *text, int columns) {
    const char *start = text;
    const char *gap = NULL;
    for (int used = 0; *text != '\0';) {
        const char *before = text;
        int letter = letters_next(&text);
        gap = letter == ' ' && before > start ? before : gap;
        used += paint_letter_width(letter);
        if (used > columns && before > start) {
            return gap != NULL ? gap : before;
        }
    }
    return text;
}

// A row of a table hangs under its last column, if that leaves enough room.
static int hang_of(const json_t *line, int columns) {
    const char *text = line_text(line);
    const char *gap = line_tone(line) == TONE_INFO ? strstr(text + strspn(text, " "), "  ") : NULL;
    int column = gap != NULL ? (int)(gap + strspn(gap, " ") - text) : columns;
    return column < columns / 2 ? column : int_max((int)strspn(VOICES[line_tone(line)].lead, " "), HANG);
}

// Paints those of the line's rows that fall in the area, the first being `row` below its top. Gives how many
// it has. Later rows hang, so that no text can pass for the start of another line.
static int wrap(Area area, const json_t *line, int row) {
    const char *lead = VOICES[line_tone(line)].lead;
    attr_t style = paint_ink(VOICES[line_tone(line)].ink);
    const char *text = line_text(line);
    int count = 0;
    do {
        int indent = count == 0 ? (int)strlen(lead) : hang_of(line, area.columns);
        const char *end = end_of_row(text, area.columns - indent);
        if (row + count >= 0 && row + count < area.rows) {
            int top = area.top + row + count;
            paint_text((Area){top, area.left, 1, area.columns}, count == 0 ? lead : "", style);
            paint_span((Area){top, area.left + indent, 1, area.columns - indent}, text, end, style);
        }
        text = end + strspn(end, " ");
        count++;
    } while (*text != '\0');
    return count;
}

static int height_of(const json_t *line, int columns) {
    return wrap((Area){.columns = columns}, line, 0);
}

int paint_height(const json_t *lines, int columns) {
    int height = 0;
    for (size_t i = 0; i < json_array_size(lines); i++) {
        height += height_of(json_array_get(lines, i), columns);
    }
    return height;
}

void paint_lines(Area area, const json_t *lines, int skipped) {
    int row = -skipped;
    for (size_t i = 0; i < json_array_size(lines) && row < area.rows; i++) {
        row += wrap(area, json_array_get(lines, i), row);
    }
}

int paint_tail(Area area, const json_t *lines, int back) {
    size_t first = json_array_size(lines);
    int height = 0;
    while (first > 0 && height < area.rows + back) {
        height += height_of(json_array_get(lines, --first), area.columns);
    }
    back = int_clamp(height - area.rows, 0, back);
    int row = area.rows + back - height;
    for (size_t i = first; i < json_array_size(lines) && row < area.rows; i++) {
        row += wrap(area, json_array_get(lines, i), row);
    }
    return back;
}
