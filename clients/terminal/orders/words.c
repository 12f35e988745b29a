#include "clients/terminal/orders/words.h"

#include "clients/terminal/letters.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define NUMERALS DIGITS ".-"
#define SPACES " \t\r\n"
#define GAPS SPACES "_,;:()\""

enum { NUMBER_DIGITS_MAX = 6 };

static void extend(Words *words, char *word, const char **text, size_t length) {
    size_t used = strlen(word);
    words->spilled |= used + length >= WORD_SIZE;
    text_format(word + used, WORD_SIZE - used, "%.*s", (int)length, *text);
    *text += length;
}

// Where the second half of a place starts, if `rest` follows a first half. Otherwise NULL.
static const char *second_half(const char *word, const char *rest) {
    rest += strspn(rest, SPACES "\"");
    if (word[strspn(word, NUMERALS)] != '\0' || *rest != ',') {
        return NULL;
    }
    rest += 1 + strspn(rest + 1, SPACES);
    return strspn(rest, NUMERALS) > 0 ? rest : NULL;
}

Words words_split(const char *text) {
    Words words = {0};
    for (text += strspn(text, GAPS); *text != '\0' && words.count < WORDS_MAX; text += strspn(text, GAPS)) {
        char *word = words.items[words.count++];
        extend(&words, word, &text, strcspn(text, GAPS));
        const char *half = second_half(word, text);
        if (half != NULL) {
            extend(&words, word, &(const char *){","}, 1);
            text = half;
            extend(&words, word, &text, strcspn(text, GAPS));
        }
    }
    words.spilled |= *text != '\0';
    return words;
}

const char *words_after_first(const char *text) {
    text += strspn(text, GAPS);
    text += strcspn(text, GAPS);
    text += strspn(text, ",;:");
    return text + strspn(text, SPACES);
}

const char *words_peek(const Words *words, int ahead) {
    int index = words->read + ahead;
    return index >= 0 && index < words->count ? words->items[index] : "";
}

bool words_done(const Words *words) {
    return words->read >= words->count;
}

bool words_take(Words *words, const char *word) {
    bool found = word_is(words_peek(words, 0), word);
    words->read += found;
    return found;
}

void words_skip_filler(Words *words) {
    while (word_is_filler(words_peek(words, 0))) {
        words->read++;
    }
}

int words_spell(const Words *words, const char *name) {
    Words wanted = words_split(name);
    words_skip_filler(&wanted);
    int length = wanted.count - wanted.read;
    for (int i = 0; i < length; i++) {
        if (!word_is(words_peek(words, i), words_peek(&wanted, i))) {
            return 0;
        }
    }
    return length;
}

void words_remove(Words *words, int first, int count) {
    words->count -= count;
    memmove(words->items + first, words->items + first + count, (size_t)(words->count - first) * WORD_SIZE);
}

static int next_folded(const char **text) {
    int letter = letters_next(text);
    int plain = letter_in_ascii(letter);
    return plain == '?' ? letter : tolower(plain);
}

bool word_is(const char *a, const char *b) {
    while (*a != '\0' && *b != '\0') {
        if (next_folded(&a) != next_folded(&b)) {
            return false;
        }
    }
    return *a == *b;
}

bool word_is_in(const char *word, const char *text) {
    Words words = words_split(text);
    for (int i = 0; i < words.count; i++) {
        const char *item = words.items[i];
        if (word_is(word, item) || word_is(phrase("%s's", word).text, item)) {
            return true;
        }
    }
    return false;
}

bool word_opens(const char *word, const char *text) {
    Words words = words_split(text);
    return words.count > 0 && word_is(word, words.items[0]);
}

bool word_is_filler(const char *word) {
    return word_is_in(word, "a an and at facing from in into on the through to toward towards with");
}

int word_number(const char *word) {
    size_t length = strspn(word, DIGITS);
    bool is_number = length > 0 && length <= NUMBER_DIGITS_MAX && word[length] == '\0';
    return is_number ? (int)strtol(word, NULL, 10) : -1;
}
