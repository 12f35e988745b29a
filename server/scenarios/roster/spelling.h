// One word is typed in many ways. These tell when two are the same.
#pragma once

#include "common/text.h"

// Trimmed, with one space for each run of spaces and no invisible characters. The caller frees it.
char *spelling_tidy(const char *text);

// Its letters and digits alone, in lower case and without accents: "Ngā Rauru" gives "ngarauru". A question
// mark inside a word is kept, being what a spreadsheet saves for a letter that its encoding lacks,
// and so is the stroke that tells 1/2 from 12.
Phrase spelling_key(const char *text);

// The same for a name, in which a sign counts too: "1st Bn (+)", "1st Bn (-)" and "1st Bn" are three.
Phrase spelling_name_key(const char *name);

// Whether the text is a way to type the word.
bool spelling_matches(const char *text, const char *word);
