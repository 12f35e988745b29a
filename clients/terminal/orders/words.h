// What a player typed, as words. Words are compared without regard to case or macrons.
#pragma once

#include "common/text.h"

enum { WORDS_MAX = 64, WORD_SIZE = 64 };

typedef struct {
    char items[WORDS_MAX][WORD_SIZE];
    int count;
    int read;     // how many have been dealt with
    bool spilled; // there were more words, or longer, than fit
} Words;

// Splits at spaces, underscores and punctuation, but keeps a place such as "30, 12.5" as one word.
Words words_split(const char *text);

// All that follows the first word and the gap after it, as typed.
const char *words_after_first(const char *text);

// The word that many past the next one to be read, or "" beyond the end.
const char *words_peek(const Words *words, int ahead);
bool words_done(const Words *words);

// Reads the next word if it is that one.
bool words_take(Words *words, const char *word);

// Reads past any "to", "at", "the" and the like.
void words_skip_filler(Words *words);

// The number of words in `name` if they are the next to be read, or else 0.
int words_spell(const Words *words, const char *name);

void words_remove(Words *words, int first, int count);

bool word_is(const char *a, const char *b);
bool word_is_in(const char *word, const char *text);
bool word_opens(const char *word, const char *text);
bool word_is_filler(const char *word);

// Its value if it is a few digits, or else -1.
int word_number(const char *word);
