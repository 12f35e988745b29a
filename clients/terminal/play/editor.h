// The command line. libedit edits it and keeps the lines typed before, while ncurses reads the keys and
// draws.
#pragma once

#include "common/text.h"

#include <wchar.h>

// A letter, or one of ncurses' KEY_ codes made negative.
typedef int Key;

#define CONTROL(letter) ((letter) - 'A' + 1)

typedef struct Editor Editor;

// Borrowed until the line is next changed.
typedef struct {
    const wchar_t *letters;
    int length;
    int caret;
} EditorLine;

// Call it before ncurses starts, as both load the terminal's description.
Editor *editor_create(void);
void editor_free(Editor *editor);

EditorLine editor_line(const Editor *editor);

// As much of the line as a phrase is sure to hold.
Phrase editor_opening(const Editor *editor);

void editor_press(Editor *editor, Key key);
void editor_insert(Editor *editor, const char *text);
void editor_clear(Editor *editor);

// Clears the line and adds it to the history. The caller frees it.
char *editor_take(Editor *editor);
