#include "server/tabletop/dice_notation.h"

#include "protocol/wire.h"

#include <stdlib.h>

enum { DECIMAL = 10, PERCENTILE = 100, TOO_LARGE = DIE_SIDES_MAX + 1 };

// Passes over any spaces, and then that character if it comes next, in either case.
static bool take(const char **text, char wanted) {
    *text += strspn(*text, " ");
    bool found = **text == wanted || (wanted >= 'a' && **text == wanted - 'a' + 'A');
    *text += found;
    return found;
}

static int take_number(const char **text, int fallback) {
    *text += strspn(*text, " ");
    int number = NONE;
    for (; **text >= '0' && **text <= '9'; (*text)++) {
        number = int_min(int_max(number, 0) * DECIMAL + (**text - '0'), TOO_LARGE);
    }
    return number != NONE ? number : fallback;
}

static void take_keeping(const char **text, ThrowTerm *term) {
    bool keeps = take(text, 'k');
    if (!keeps && !take(text, 'd')) {
        return;
    }
    bool lowest = take(text, 'l') || (!take(text, 'h') && !keeps);
    int number = take_number(text, 1);
    term->kept = keeps ? number : term->count - number;
    term->keeps_lowest = keeps == lowest;
}

static bool refuse_notation(Refusal *refusal) {
    return refuse(refusal, "bad_field", "Write the dice as in 2d6+1, d100 or 4d6kh3.");
}

static bool take_term(const char **text, ThrowTerm *term, Refusal *refusal) {
    term->count = take_number(text, NONE);
    if (!take(text, 'd')) {
        return term->count == NONE
                   ? refuse_notation(refusal)
                   : term->count < TOO_LARGE ||
                         refuse(refusal, "bad_field", "A roll can add %d at most.", DIE_SIDES_MAX);
    }
    term->kept = term->count = term->count != NONE ? term->count : 1;
    term->sides = take(text, '%') ? PERCENTILE : take_number(text, NONE);
    take_keeping(text, term);
    if (term->sides == NONE) {
        return refuse_notation(refusal);
    }
    if (term->sides < 2 || term->sides > DIE_SIDES_MAX) {
        return refuse(refusal, "bad_field", "A die has from 2 to %d sides.", DIE_SIDES_MAX);
    }
    return (term->kept >= 1 && term->kept <= term->count) ||
           refuse(refusal, "bad_field", "A roll must keep at least one die, and no more than it throws.");
}

bool throw_read(const char *notation, Throw *throw, Refusal *refusal) {
    *throw = (Throw){0};
    int dice = 0;
    for (int sign = take(&notation, '-') ? -1 : 1; sign != 0;) {
        if (throw->count == THROW_TERMS_MAX) {
            return refuse(refusal, "bad_field", "A roll has at most %d terms.", THROW_TERMS_MAX);
        }
        ThrowTerm *term = &throw->terms[throw->count++];
        term->sign = sign;
        if (!take_term(&notation, term, refusal)) {
            return false;
        }
        dice += term->sides > 0 ? term->count : 0;
        sign = take(&notation, '+') ? 1 : -(int)take(&notation, '-');
    }
    if (*notation != '\0' || dice == 0) {
        return refuse_notation(refusal);
    }
    return dice <= THROW_DICE_MAX ||
           refuse(refusal, "bad_field", "A roll has at most %d dice.", THROW_DICE_MAX);
}

static int compare_faces(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int roll_term(const ThrowTerm *term, Dice *dice, Stream stream, json_t *event) {
    int faces[THROW_DICE_MAX];
    for (int i = 0; i < term->count; i++) {
        faces[i] = dice_roll_sided(dice, stream, term->sides);
    }
    Phrase keeping = phrase(", keeping the %s %d", term->keeps_lowest ? "lowest" : "highest", term->kept);
    Phrase label = phrase("%s%dd%d%s", term->sign < 0 ? "Less " : "", term->count, term->sides,
                          term->kept < term->count ? keeping.text : "");
    wire_set_int(wire_roll(event, label.text, faces, term->count, NULL), "sides", term->sides);
    qsort(faces, (size_t)term->count, sizeof *faces, compare_faces);
    int total = 0;
    for (int i = 0; i < term->kept; i++) {
        total += faces[term->keeps_lowest ? i : term->count - 1 - i];
    }
    return total;
}

int throw_roll(const Throw *throw, Dice *dice, Stream stream, json_t *event) {
    int total = 0;
    for (const ThrowTerm *term = throw->terms; term < throw->terms + throw->count; term++) {
        total += term->sign * (term->sides > 0 ? roll_term(term, dice, stream, event) : term->count);
    }
    return total;
}
