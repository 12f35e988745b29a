// Reads a scenario's `victory` (docs/rules/victory.md).
#include "common/spelling.h"
#include "server/tabletop/terms.h"

enum { WORD_BYTES = 47, CLEAR_INCHES_MAX = 48 };

typedef struct {
    Terms *terms;
    TermList *secrets;
    const char *lots[SIDES][TERM_ENTRIES_MAX];
    int lot_counts[SIDES];
    bool scores[SIDES];
} Reader;

static int read_place(const Terms *terms, Field id, Seat side, bool is_exit) {
    int edge = is_exit
                   ? spelling_index(field_keyword(id, WORD_BYTES), WORDS("north", "east", "south", "west"))
                   : NONE;
    return edge >= 0 ? EDGE_NORTH + edge : terms->game->read_place(terms->setting, id, side);
}

static Places read_places(const Terms *terms, Field list, int least, Seat side, bool are_exits) {
    Places places = {.count = field_present(list) ? field_list(list, least, TERM_PLACES_MAX) : 0};
    for (int i = 0; i < places.count; i++) {
        places.at[i] = read_place(terms, field_item(list, i), side, are_exits);
        for (int j = 0; j < i; j++) {
            if (places.at[i] != NONE && places.at[i] == places.at[j]) {
                field_fault(field_item(list, i), "is listed twice.");
            }
        }
    }
    return places;
}

static void refuse_without(Field entry, const char *key, bool has_use, const char *wanted) {
    if (!has_use && field_present(field_at(entry, key))) {
        field_fault(field_at(entry, key), "does nothing unless the term has %s.", wanted);
    }
}

static void read_ground(const Terms *terms, Field entry, Term *term) {
    Field hold = field_at(entry, "hold");
    Field deny = field_at(entry, "deny");
    term->denies = field_present(deny);
    if (term->denies && field_present(hold)) {
        field_fault(deny, "cannot be in the same term as \"hold\".");
    }
    term->ground = read_places(terms, term->denies ? deny : hold, 1, term_holder(term), false);
    int count = term->ground.count;
    if (count > 0) {
        Field clear = field_at(entry, "clear_within");
        term->needed = field_int_or(field_at(entry, "needed"), 1, count, term->each ? 1 : count);
        term->clear_within = field_present(clear) ? field_inches(clear, 0, CLEAR_INCHES_MAX) : 0;
        term->lasting = field_flag_or(field_at(entry, "lasting"), false);
        term->turns = field_int_or(field_at(entry, "turns"), 1, TERM_TURNS_MAX, 1);
    }
    for (const char *const *key = WORDS("needed", "clear_within", "lasting", "turns"); *key != NULL; key++) {
        refuse_without(entry, *key, term->denies || field_present(hold), "ground to hold or deny");
    }
}

static void read_counts(const Terms *terms, Field entry, Term *term) {
    Field exits = field_at(entry, "exit");
    Field survive = field_at(entry, "survive");
    term->exits = read_places(terms, exits, 1, term->side, true);
    term->leavers = term->exits.count > 0 ? field_int_or(field_at(entry, "count"), 1, TERM_COUNT_MAX, 1) : 0;
    refuse_without(entry, "count", field_present(exits), "an exit");
    term->losses = field_int_or(field_at(entry, "losses"), 1, TERM_COUNT_MAX, 0);
    term->breaks = field_int_or(field_at(entry, "max_losses"), 0, TERM_COUNT_MAX, NONE) + 1;
    term->score = field_int_or(field_at(entry, "score"), 1, TERM_COUNT_MAX, 0);
    term->survive = field_present(survive) ? terms->game->read_time(terms->setting, survive) : 0;
}

static void check_sense(const Term *term, Field entry) {
    int countable = (term->ground.count > 0) + (term->leavers > 0) + (term->losses > 0);
    if (term_conditions(term) == 0) {
        field_fault(entry, "needs a condition: ground to hold or deny, an exit, losses, a time to survive "
                           "until, or a score.");
    } else if (term->points == 0 && term->turns <= 1 &&
               term_conditions(term) == term->denies + (term->breaks > 0)) {
        field_fault(entry, "would win before anybody had moved. Give it points, or a time to survive until.");
    } else if (term->points > 0 && term->score > 0) {
        field_fault(field_at(entry, "score"), "cannot be a condition of a term that gives points.");
    } else if (term->each && (term->points == 0 || countable != 1)) {
        field_fault(field_at(entry, "each"),
                    "needs points, and one thing to count: ground, an exit or losses.");
    }
}

static int number_lot(Reader *reader, Seat side, Field lot) {
    const char *word = field_keyword(lot, WORD_BYTES);
    int *count = &reader->lot_counts[side];
    for (int i = 0; i < *count; i++) {
        if (text_equal(reader->lots[side][i], word)) {
            return i + 1;
        }
    }
    reader->lots[side][*count] = word;
    return ++*count;
}

static void read_term(Reader *reader, Field entry, Term term) {
    Field label = field_at(entry, "label");
    Field lot = field_at(entry, "lot");
    term.label = field_present(label) ? field_name(label, TERM_LABEL_MAX) : NULL;
    term.lot = field_present(lot) ? number_lot(reader, term.side, lot) : 0;
    term.points = field_int_or(field_at(entry, "points"), 1, TERM_POINTS_MAX, 0);
    term.each = field_flag_or(field_at(entry, "each"), false);
    read_ground(reader->terms, entry, &term);
    read_counts(reader->terms, entry, &term);
    if (!field_is_faulty(entry)) {
        check_sense(&term, entry);
    }
    reader->scores[term.side] |= field_present(field_at(entry, "points"));
    TermList *list = term.kept_from != 0 ? &reader->secrets[term.side] : &reader->terms->open;
    list->at[list->count++] = term;
}

static void read_entry(Reader *reader, Field entry, int index, bool secret) {
    field_keys(entry, WORDS("side", "label", "points", "each", "secret", "lot", "hold", "deny", "needed",
                            "clear_within", "lasting", "turns", "exit", "count", "losses", "survive",
                            "max_losses", "score"));
    const char *const *roles = reader->terms->roles;
    Seat only = field_word_or(field_at(entry, "side"), WORDS(roles[0], roles[1]), NONE);
    for (Seat side = 0; side < SIDES; side++) {
        // A fault in a term for both sides is told once.
        if (side == only || (only == NONE && (side == 0 || !field_is_faulty(entry)))) {
            read_term(reader, entry,
                      (Term){side, index, .kept_from = secret ? seats_only(seat_opponent(side)) : 0});
        }
    }
}

static void check_whole(const Reader *reader, const TermList *list, Field entries) {
    for (const Term *term = list->at; term < list->at + list->count; term++) {
        Field entry = field_item(entries, term->entry);
        const char *name = reader->terms->names[term->side];
        if (term->entry == NONE || field_is_faulty(entry)) {
            continue;
        }
        if (term->lot > 0 && reader->lot_counts[term->side] == 1) {
            field_warn(field_at(entry, "lot"), "is the only lot that %s can draw.", name);
        }
        if (term->score > 0 && !reader->scores[term->side]) {
            field_fault(field_at(entry, "score"), "cannot be reached, as no term gives %s points.", name);
        }
    }
}

// `objectives` and `losses` are short ways to write the commonest terms.
static void read_shorthand(Terms *terms, Field victory) {
    Field objectives = field_at(victory, "objectives");
    Term term = {int_max(terms->attacker, 0), .entry = NONE};
    term.ground = read_places(terms, objectives, 0, term.side, false);
    int count = term.ground.count;
    term.needed = field_int_or(field_at(victory, "needed"), int_min(1, count), count, count);
    if (count > 0 && terms->attacker == NONE) {
        field_fault(objectives,
                    "are the attacker's, and there is none. Name one, or use a term to hold them.");
    } else if (count > 0) {
        terms->open.at[terms->open.count++] = term;
    }
    Field losses = field_at(victory, "losses");
    if (field_present(losses)) {
        field_keys(losses, WORDS(terms->roles[0], terms->roles[1]));
    }
    for (Seat side = 0; side < SIDES; side++) {
        int limit = field_int_or(field_at(losses, terms->roles[side]), 1, TERM_COUNT_MAX, 0);
        terms_add_losses(&terms->open, seat_opponent(side), limit, 0);
    }
}

// The default is public, so a secret term cannot choose it.
static void read_at_time(const Reader *reader, Field victory, bool scores_openly) {
    Terms *terms = reader->terms;
    Field at_time = field_at(victory, "at_time");
    bool scores = reader->scores[0] || reader->scores[1];
    if (!field_present(at_time) && field_present(field_at(victory, "terms")) && scores == scores_openly) {
        terms->at_time = scores ? AT_TIME_POINTS : AT_TIME_DRAW;
        return;
    }
    int word = field_word(at_time, WORDS(terms->roles[0], terms->roles[1], "points", "draw"));
    terms->at_time = word <= AT_TIME_POINTS ? word : AT_TIME_DRAW;
    if (terms->at_time == AT_TIME_POINTS && !scores) {
        field_fault(at_time, "cannot be decided on points, as no term gives any.");
    }
}

// The open terms are read first, so that nothing in them depends on a secret one.
static void read_entries(Reader *reader, Field entries, int count, bool secret) {
    for (int i = 0; i < count; i++) {
        Field entry = field_item(entries, i);
        Field flag = field_at(entry, "secret");
        if ((secret ? json_is_true(flag.json) : field_flag_or(flag, false)) == secret) {
            read_entry(reader, entry, i, secret);
        }
    }
}

void terms_read(Terms *terms, TermList secrets[SIDES], Field victory) {
    field_keys(victory, WORDS("terms", "objectives", "needed", "losses", "at_time"));
    Reader reader = {terms, .secrets = secrets};
    Field entries = field_at(victory, "terms");
    int count = field_list(entries, 0, TERM_ENTRIES_MAX);
    read_shorthand(terms, victory);
    read_entries(&reader, entries, count, false);
    bool scores_openly = reader.scores[0] || reader.scores[1];
    read_entries(&reader, entries, count, true);
    check_whole(&reader, &terms->open, entries);
    for (Seat side = 0; side < SIDES; side++) {
        check_whole(&reader, &secrets[side], entries);
    }
    read_at_time(&reader, victory, scores_openly);
}
