// From a sheet with a piece in each row to pieces as a scenario lists them.
#include "server/scenarios/roster/roster.h"

#include "protocol/wire.h"
#include "server/scenarios/roster/columns.h"
#include "server/scenarios/roster/header.h"
#include "server/scenarios/roster/spelling.h"

#include <math.h>
#include <strings.h>

enum { PIECES_MAX = 600, SHEET_KIBIBYTES_MAX = 512, SHEET_COLUMNS_MAX = 64, WHOLE_MAX = 1000000000 };

typedef enum {
    OF_SIDE,
    OF_KIND,
    OF_NAME,
    OF_LABEL,
    OF_SYMBOL,
    OF_PICTURE,
    OF_NOTE,
    OF_PRIVATE_NOTE,
    OF_UNIT,
    OF_BLIND,
    OF_FACING,
    OF_COMMAND,
    OF_DUMMY,
    OF_HIDDEN,
    OF_REVEALED,
    OF_X,
    OF_Y,
    OF_BASE,
    OF_COUNT,
} PieceColumn;

static const char *const HEADING_WORDS[] = {
    "side",   "kind",    "name",  "label",  "symbol",   "picture", "note", "privatenote", "unit",  "in",
    "facing", "command", "dummy", "hidden", "revealed", "x",       "y",    "base",        "count", NULL};

static const Headings HEADINGS = {HEADING_WORDS, OF_NAME, "A sheet of pieces", "side and kind"};

typedef struct {
    const Header *header;
    int row;
    const char *cells[SHEET_COLUMNS_MAX]; // by place, with ditto marks copied and dashes made ""
    Refusal *refusal;
} Row;

static const char *heading_at(const Header *header, int place) {
    return sheet_cell(json_array_get(header->sheet.rows, (size_t)header->row), place);
}

static const char *cell(const Row *row, PieceColumn column) {
    return row->header->places[column] != ABSENT ? row->cells[row->header->places[column]] : "";
}

static const char *heading_of(const Row *row, PieceColumn column) {
    return heading_at(row->header, row->header->places[column]);
}

// The row still holds the cells of the piece above, if there is one.
static void move_to(Row *row, int number) {
    const json_t *cells = json_array_get(row->header->sheet.rows, (size_t)number);
    row->row = number;
    header_check_width(row->header, number, row->refusal);
    for (int place = 0; place < SHEET_COLUMNS_MAX; place++) {
        const char *text = sheet_cell(cells, place);
        if (!cell_is_ditto(text)) {
            row->cells[place] = cell_is_dash(text) ? "" : text + (*text == '\'' && cell_needs_guard(text));
        } else if (row->cells[place] == NULL) {
            refuse_row(row->refusal, number,
                       "\"%s\" has a ditto mark, and there is no piece above it. Write it out.",
                       heading_at(row->header, place));
            row->cells[place] = "";
        }
    }
}

static bool is_whole(double number) {
    return fabs(number) <= WHOLE_MAX && number == floor(number);
}

static int whole_in(const Row *row, const char *heading, const char *text) {
    double number = cell_number(text);
    if (!is_whole(number)) {
        refuse_row(row->refusal, row->row, "\"%s\" must be a whole number, and is \"%s\".", heading, text);
        return 0;
    }
    return (int)number;
}

static json_t *length_in(const Row *row, PieceColumn column, const char *text) {
    double number = cell_number(text);
    if (isnan(number)) {
        refuse_row(row->refusal, row->row,
                   "\"%s\" must be a number, to two decimal places at most, and is \"%s\".",
                   HEADING_WORDS[column], cell(row, column));
        return json_null();
    }
    return is_whole(number) ? json_integer((int)number) : json_real(number);
}

static bool flag_in(const Row *row, PieceColumn column) {
    const char *text = cell(row, column);
    for (const char *const *yes = WORDS("yes", "y", "true", "x", "1", "✓"); *yes != NULL; yes++) {
        if (strcasecmp(text, *yes) == 0) {
            return true;
        }
    }
    for (const char *const *no = WORDS("", "no", "n", "false", "0"); *no != NULL; no++) {
        if (strcasecmp(text, *no) == 0) {
            return false;
        }
    }
    return refuse_row(row->refusal, row->row, "\"%s\" must be yes or no, and is \"%s\".",
                      heading_of(row, column), text);
}

// One length, or a width and a depth as in "2 x 1".
static json_t *base_in(const Row *row) {
    const char *text = cell(row, OF_BASE);
    const char *times = strstr(text, "×") != NULL ? strstr(text, "×") : strpbrk(text, "xX");
    if (times == NULL) {
        return length_in(row, OF_BASE, text);
    }
    int length = (int)(times - text) - (times > text && times[-1] == ' ');
    return json_pack("[oo]", length_in(row, OF_BASE, phrase("%.*s", length, text).text),
                     length_in(row, OF_BASE, times + (*times == 'x' || *times == 'X' ? 1 : strlen("×"))));
}

static void add_members(const Row *row, json_t *piece) {
    for (PieceColumn column = OF_SIDE; column <= OF_REVEALED; column++) {
        const char *key = column == OF_PRIVATE_NOTE ? "private_note" : HEADING_WORDS[column];
        if (*cell(row, column) == '\0' && column < OF_NAME) {
            refuse_row(row->refusal, row->row,
                       "\"%s\" is empty. Fill it in, or put a ditto mark (\") if it is the same as above.",
                       key);
        } else if (column >= OF_DUMMY) {
            wire_set_flag(piece, key, flag_in(row, column));
        } else if (*cell(row, column) != '\0') {
            json_object_set_new(piece, key,
                                column >= OF_FACING ? json_integer(whole_in(row, key, cell(row, column)))
                                                    : json_string(cell(row, column)));
        }
    }
    if (*cell(row, OF_X) != '\0' || *cell(row, OF_Y) != '\0') {
        json_t *x = length_in(row, OF_X, cell(row, OF_X));
        json_object_set_new(piece, "at", json_pack("[oo]", x, length_in(row, OF_Y, cell(row, OF_Y))));
    }
    if (*cell(row, OF_BASE) != '\0') {
        json_object_set_new(piece, "base", base_in(row));
    }
}

// "Men (private)" and "Secret orders" alike: a number that was meant to be secret must not come out public.
static bool is_private(const char *heading) {
    return strcasestr(heading, "private") != NULL || strcasestr(heading, "secret") != NULL ||
           strcasestr(heading, "hidden") != NULL;
}

static json_t *label_of(const char *heading) {
    const char *bracket = strrchr(heading, '(');
    if (bracket == NULL || bracket == heading || !is_private(bracket)) {
        return json_string(heading);
    }
    return json_stringn(heading, (size_t)(bracket - heading) - (bracket[-1] == ' '));
}

static void add_numbers(const Row *row, const bool numeric[SHEET_COLUMNS_MAX], json_t *piece) {
    for (int place = 0; place < SHEET_COLUMNS_MAX; place++) {
        if (numeric[place] && *row->cells[place] != '\0') {
            const char *heading = heading_at(row->header, place);
            json_t *number = wire_append(piece, "numbers");
            json_object_set_new(number, "label", label_of(heading));
            wire_set_int(number, "value", whole_in(row, heading, row->cells[place]));
            wire_set_flag(number, "private", is_private(heading));
        }
    }
}

// A blank row, a sum at the foot, or the header again above another side's pieces.
static bool is_furniture(const Header *header, int row) {
    return sheet_filled(json_array_get(header->sheet.rows, (size_t)row)) == 0 ||
           (spelling_matches(header_cell(header, row, OF_SIDE), "total") &&
            *header_cell(header, row, OF_KIND) == '\0') ||
           (header_column(header, header_cell(header, row, OF_SIDE)) == OF_SIDE &&
            header_column(header, header_cell(header, row, OF_KIND)) == OF_KIND);
}

// One is enough, so that a slip in another cell is refused, and does not lose the whole column.
static bool holds_a_number(const Header *header, int place) {
    for (size_t row = (size_t)header->row + 1; row < json_array_size(header->sheet.rows); row++) {
        const char *text = sheet_cell(json_array_get(header->sheet.rows, row), place);
        if (*text != '\0' && !isnan(cell_number(text))) {
            return true;
        }
    }
    return false;
}

// Any column of the sheet's own is one of the pieces' numbers, or is listed as ignored.
static void sort_columns(const Header *header, bool numeric[SHEET_COLUMNS_MAX], json_t *read,
                         Refusal *refusal) {
    int count = (int)json_array_size(json_array_get(header->sheet.rows, (size_t)header->row));
    for (int place = 0; place < count && !refused(refusal); place++) {
        const char *heading = heading_at(header, place);
        if (*heading != '\0' && place >= SHEET_COLUMNS_MAX) {
            refuse_row(refusal, header->row, "a sheet may have %d columns at most.", SHEET_COLUMNS_MAX);
        } else if (*heading != '\0' && header_column(header, heading) == ABSENT) {
            numeric[place] = holds_a_number(header, place);
            if (!numeric[place]) {
                wire_append_text(read, "ignored", heading);
            }
        }
    }
}

// Pieces that a row counts are numbered, so that their names tell them apart.
static void add_copies(const Row *row, json_t *piece, json_t *pieces) {
    const char *written = cell(row, OF_COUNT);
    int count = *written != '\0' ? whole_in(row, "count", written) : 1;
    if (count < 1) {
        refuse_row(row->refusal, row->row, "\"count\" must be 1 or more.");
    } else if (count > PIECES_MAX - (int)json_array_size(pieces)) {
        refuse_row(row->refusal, row->row, "a sheet may have %d pieces at most.", PIECES_MAX);
    }
    for (int i = 1; i <= count && !refused(row->refusal); i++) {
        json_t *copy = json_copy(piece);
        if (count > 1 && *cell(row, OF_NAME) != '\0') {
            json_object_set_new(copy, "name", json_sprintf("%s %d", cell(row, OF_NAME), i));
        }
        json_array_append_new(pieces, copy);
    }
}

static void read_pieces(const Header *header, json_t *read, Refusal *refusal) {
    bool numeric[SHEET_COLUMNS_MAX] = {false};
    sort_columns(header, numeric, read, refusal);
    Row row = {.header = header, .refusal = refusal};
    for (int number = header->row + 1; number < (int)json_array_size(header->sheet.rows) && !refused(refusal);
         number++) {
        if (!is_furniture(header, number)) {
            move_to(&row, number);
            json_t *piece = json_object();
            add_members(&row, piece);
            add_numbers(&row, numeric, piece);
            add_copies(&row, piece, wire_list(read, "pieces"));
            json_decref(piece);
        }
    }
    if (json_array_size(wire_list(read, "pieces")) == 0) {
        refuse_row(refusal, header->row, "there are no pieces below the header.");
    }
}

json_t *roster_read_pieces(const char *bytes, size_t size, Refusal *refusal) {
    if (size > (size_t)SHEET_KIBIBYTES_MAX << 10) {
        refuse(refusal, "too_large", "The sheet is too large: the limit is %d KiB.", SHEET_KIBIBYTES_MAX);
        return NULL;
    }
    Header header = header_find(&HEADINGS, bytes, size, refusal);
    json_t *read = json_pack("{s[] s[]}", "pieces", "ignored");
    if (!refused(refusal)) {
        read_pieces(&header, read, refusal);
    }
    json_decref(header.sheet.rows);
    if (refused(refusal)) {
        json_decref(read);
        return NULL;
    }
    return read;
}
