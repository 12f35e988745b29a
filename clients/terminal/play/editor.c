#include "clients/terminal/play/editor.h"

#include "clients/terminal/letters.h"

#include <curses.h>
#include <err.h>
#include <fcntl.h>
#include <histedit.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DELETE = 0x7F, LENGTH_MAX = 1000 };

struct Editor {
    EditLine *edit;
    HistoryW *history;
    int terminal; // libedit edits only on a terminal, and sets its modes, so it has one that nobody sees
    FILE *unseen; // for what it draws
    int recalled; // how many lines back the one shown is
};

static const struct {
    Key key;
    wchar_t control;
    const wchar_t *command;
} BINDINGS[] = {
    {-KEY_LEFT, CONTROL('B'), L"ed-prev-char"},
    {-KEY_RIGHT, CONTROL('F'), L"ed-next-char"},
    {-KEY_HOME, CONTROL('A'), L"ed-move-to-beg"},
    {-KEY_END, CONTROL('E'), L"ed-move-to-end"},
    {-KEY_UP, CONTROL('P'), L"ed-prev-history"},
    {-KEY_DOWN, CONTROL('N'), L"ed-next-history"},
    {-KEY_BACKSPACE, CONTROL('H'), L"em-delete-prev-char"},
    {DELETE, CONTROL('H'), L"em-delete-prev-char"},
    {-KEY_DC, CONTROL('D'), L"ed-delete-next-char"},
    {CONTROL('U'), CONTROL('U'), L"vi-kill-line-prev"},
    {CONTROL('K'), CONTROL('K'), L"ed-kill-line"},
    {CONTROL('W'), CONTROL('W'), L"delete-to-space"},
};

// libedit's own words end at a comma, which would leave half of a place such as 12,30.
static unsigned char delete_to_space(EditLine *edit, wint_t key) {
    (void)key;
    const LineInfoW *line = el_wline(edit);
    const wchar_t *start = line->cursor;
    while (start > line->buffer && (start == line->cursor || *start == ' ' || start[-1] != ' ')) {
        start--;
    }
    el_deletestr(edit, (int)(line->cursor - start));
    return CC_REFRESH;
}

Editor *editor_create(void) {
    Editor *editor = memory_zeroed(1, sizeof *editor);
    int terminal = editor->terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    FILE *unseen = editor->unseen = fopen("/dev/null", "r+e");
    if (terminal < 0 || unseen == NULL) {
        err(EXIT_FAILURE, "The command line cannot be set up");
    }
    editor->history = history_winit();
    history_w(editor->history, &(HistEventW){0}, H_SETSIZE, INT_MAX);
    history_w(editor->history, &(HistEventW){0}, H_SETUNIQUE, 1);
    editor->edit = el_init_fd("kohu", unseen, unseen, unseen, terminal, terminal, terminal);
    el_wset(editor->edit, EL_EDITOR, L"emacs");
    el_wset(editor->edit, EL_HIST, history_w, editor->history);
    el_wset(editor->edit, EL_ADDFN, L"delete-to-space", L"", delete_to_space);
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        el_wset(editor->edit, EL_BIND, (wchar_t[]){BINDINGS[i].control, 0}, BINDINGS[i].command, NULL);
    }
    el_wset(editor->edit, EL_UNBUFFERED, 1); // one key at a call
    return editor;
}

void editor_free(Editor *editor) {
    el_end(editor->edit);
    history_wend(editor->history);
    fclose(editor->unseen);
    close(editor->terminal);
    free(editor);
}

EditorLine editor_line(const Editor *editor) {
    const LineInfoW *line = el_wline(editor->edit);
    return (EditorLine){line->buffer, (int)(line->lastchar - line->buffer),
                        (int)(line->cursor - line->buffer)};
}

Phrase editor_opening(const Editor *editor) {
    enum { OPENING_LETTERS = 24 };
    EditorLine line = editor_line(editor);
    Phrase opening = {""};
    for (int i = 0; i < int_min(line.length, OPENING_LETTERS); i++) {
        phrase_add(&opening, "", letter_spelling(line.letters[i]).bytes);
    }
    return opening;
}

// A step past either end of the history is left out: there libedit would lose what has been typed.
static void run_binding(Editor *editor, wchar_t control) {
    HistEventW size = {0};
    history_w(editor->history, &size, H_GETSIZE);
    int back = editor->recalled + (control == CONTROL('P')) - (control == CONTROL('N'));
    if (back >= 0 && back <= size.num) {
        editor->recalled = back;
        el_wpush(editor->edit, (wchar_t[]){control, 0});
        el_wgets(editor->edit, &(int){0});
    }
}

void editor_press(Editor *editor, Key key) {
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (key == BINDINGS[i].key || key == BINDINGS[i].control) {
            run_binding(editor, BINDINGS[i].control);
            return;
        }
    }
    if (key >= ' ') {
        editor_insert(editor, letter_spelling(key).bytes);
    }
}

void editor_insert(Editor *editor, const char *text) {
    while (*text != '\0' && editor_line(editor).length < LENGTH_MAX) {
        el_winsertstr(editor->edit, (wchar_t[]){letters_next(&text), 0});
    }
}

// Entering this mode starts a new line.
void editor_clear(Editor *editor) {
    el_wset(editor->edit, EL_UNBUFFERED, 0);
    el_wset(editor->edit, EL_UNBUFFERED, 1);
    editor->recalled = 0;
}

char *editor_take(Editor *editor) {
    EditorLine line = editor_line(editor);
    wchar_t letters[LENGTH_MAX + 1] = {0};
    char *text = memory_zeroed((size_t)line.length + 1, sizeof(Spelling));
    char *end = text;
    for (int i = 0; i < line.length; i++) {
        letters[i] = line.letters[i];
        end = stpcpy(end, letter_spelling(letters[i]).bytes);
    }
    if (line.length > 0) {
        history_w(editor->history, &(HistEventW){0}, H_ENTER, letters);
    }
    editor_clear(editor);
    return text;
}
