#include "clients/terminal/orders/order.h"

#include "clients/terminal/orders/names.h"
#include "clients/terminal/orders/wording.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

// The drafts that the words could mean.
typedef struct {
    Setting setting;
    json_t *drafts;
    Refusal near_miss; // why an option that answers to the first word would not take the rest
    Refusal unoffered; // what the piece that was named can do instead
} Search;

static bool names_optional_text(const json_t *input, const char *word) {
    return lookup_is(input, "kind", "text") && lookup_flag(input, "optional") &&
           word_is(word, lookup_text(input, "field"));
}

static json_t *fill(Bearings bearings, const json_t *option, Words words, Refusal *refusal) {
    json_t *draft = json_deep_copy(option);
    while (!words_done(&words) && !refused(refusal)) {
        const char *word = words_peek(&words, 0);
        if (word_is_filler(word) || wording_has(option, word)) {
            words.read++;
        } else if (names_optional_text(inputs_next(draft), word)) {
            json_object_del((json_t *)inputs_next(draft), "optional"); // so that he is asked for it
            words.read++;
        } else if (inputs_next(draft) != NULL) {
            inputs_take(bearings, draft, &words, refusal);
        } else {
            refuse(refusal, "bad_order", "\"%s\" has no use for \"%s\".", lookup_text(option, "label"), word);
        }
    }
    if (refused(refusal)) {
        json_decref(draft);
        return NULL;
    }
    return draft;
}

static void try_option(Search *search, const json_t *option, const Words *words) {
    if (!wording_answers_to(option, words)) {
        return;
    }
    Refusal fault = {0};
    json_t *draft = fill(search->setting.bearings, option, *words, &fault);
    if (draft != NULL) {
        wire_set_int(draft, "worth", wording_worth(option, draft, words));
        json_array_append_new(search->drafts, draft);
    } else if (!refused(&search->near_miss)) {
        search->near_miss = fault;
    }
}

static void try_options(Search *search, const json_t *options, const Words *words) {
    for (size_t i = 0; i < json_array_size(options); i++) {
        try_option(search, json_array_get(options, i), words);
    }
}

// With no handle, those that need no piece.
static json_t *ask_options(const Search *search, const char *handle) {
    json_t *query = json_pack("{ss ss* sb}", "ask", "options", "piece", handle, "marks", false);
    json_t *answer = search->setting.enquirer->ask(search->setting.enquirer->context, query);
    json_decref(query);
    return answer;
}

static void note_unoffered(Search *search, const char *handle, const json_t *answer, const char *word) {
    const json_t *view = search->setting.bearings.view;
    const json_t *piece = names_piece(view, handle);
    Phrase title = names_title(view, handle);
    Phrase verbs = wording_verbs(json_object_get(answer, "options"));
    if (verbs.text[0] != '\0') {
        refuse(&search->unoffered, "bad_order", "%s cannot \"%s\" now. On offer: %s.", title.text, word,
               verbs.text);
    } else if (names_is_team_mates(view, piece)) {
        refuse(&search->unoffered, "bad_order", "%s is commanded by %s.", title.text,
               names_player(view, lookup_text(piece, "commander")).text);
    } else if (names_is_own(view, piece)) {
        refuse(&search->unoffered, "bad_order", "%s cannot act now.", title.text);
    }
}

// A player's own pieces are sought first, so that "a1" can be his A1 though an enemy's handle is a1.
static const char *take_actor(const json_t *view, Words *words, Refusal *refusal) {
    const json_t *able = json_object_get(json_object_get(view, "prompt"), "pieces");
    json_t *pieces = names_actors(view);
    json_t *own = json_object();
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(pieces, handle, piece) {
        if (names_is_own(view, piece) || names_include(able, handle)) {
            json_object_set(own, handle, piece);
        }
    }
    const char *found = names_take(own, able, words, refusal);
    handle = names_kept(view, found != NULL ? found : names_take(pieces, able, words, refusal));
    json_decref(pieces);
    json_decref(own);
    return handle;
}

// Takes out the first piece that is named, unless it follows "to" or "at" and so is being pointed at.
static const char *extract_actor(const json_t *view, Words *words, Refusal *refusal) {
    for (int first = 0; first < words->count && !word_is_in(words->items[first], "at to toward towards");
         first++) {
        words->read = first;
        const char *handle = take_actor(view, words, refusal);
        if (handle != NULL) {
            words_remove(words, first, words->read - first);
            words->read = 0;
            return handle;
        }
    }
    return NULL;
}

// False if no piece is named.
static bool try_named_piece(Search *search, Words words) {
    const char *handle = extract_actor(search->setting.bearings.view, &words, &search->unoffered);
    if (handle == NULL) {
        return false;
    }
    json_t *answer = ask_options(search, handle);
    try_options(search, json_object_get(answer, "options"), &words);
    note_unoffered(search, handle, answer, words_peek(&words, 0));
    json_decref(answer);
    return true;
}

static const char *implied_piece(Setting setting) {
    const json_t *able = json_object_get(json_object_get(setting.bearings.view, "prompt"), "pieces");
    if (setting.selected[0] != '\0') {
        return setting.selected;
    }
    return json_array_size(able) == 1 ? json_string_value(json_array_get(able, 0)) : NULL;
}

// Where a piece was named, "spot c7" may still be for the selected piece, but "move c7" is not.
static void try_implied_piece(Search *search, const Words *words, bool only_at_targets) {
    const char *handle = implied_piece(search->setting);
    if (handle == NULL) {
        return;
    }
    json_t *answer = ask_options(search, handle);
    size_t i = 0;
    json_t *option = NULL;
    json_array_foreach(json_object_get(answer, "options"), i, option) {
        if (!only_at_targets || lookup_is(inputs_next(option), "kind", "piece")) {
            try_option(search, option, words);
        }
    }
    note_unoffered(search, handle, answer, words_peek(words, 0));
    json_decref(answer);
}

// Leaves only the best draft if there is one. Of equals, the first is best only where a click would take it.
static void settle(json_t *drafts) {
    json_t *best = NULL;
    bool tied = false;
    size_t i = 0;
    json_t *draft = NULL;
    json_array_foreach(drafts, i, draft) {
        if (best == NULL || lookup_int(draft, "worth") > lookup_int(best, "worth")) {
            best = draft;
            tied = false;
        } else if (lookup_int(draft, "worth") == lookup_int(best, "worth")) {
            tied |= !json_equal(json_object_get(draft, "command"), json_object_get(best, "command"));
        }
    }
    if (best != NULL && (!tied || lookup_flag(best, "primary"))) {
        json_incref(best);
        json_array_clear(drafts);
        json_array_append_new(drafts, best);
    }
}

static bool refuse_unknown(const Search *search, const Words *words, Refusal *refusal) {
    const json_t *view = search->setting.bearings.view;
    const json_t *prompt = json_object_get(view, "prompt");
    const Refusal *cause = refused(&search->near_miss) ? &search->near_miss : &search->unoffered;
    const char *word = words_peek(words, 0);
    if (refused(&search->near_miss) || (refused(cause) && prompt != NULL)) {
        return refuse(refusal, cause->code, "%s", cause->message);
    }
    if (prompt == NULL) {
        const json_t *state = json_object_get(view, lookup_is(view, "phase", "over") ? "outcome" : "waiting");
        return refuse(refusal, "bad_order", "\"%s\" is not on offer now. %s", word,
                      lookup_text(state, "text"));
    }
    const char *able = json_string_value(json_array_get(json_object_get(prompt, "pieces"), 0));
    if (able != NULL) {
        return refuse(refusal, "bad_order",
                      "\"%s\" needs a piece that can act, or is not on offer. Type a piece, such as %s, for "
                      "its orders.",
                      word, names_sign(view, able));
    }
    return refuse(refusal, "bad_order", "\"%s\" is not on offer now. You can: %s.", word,
                  wording_verbs(json_object_get(prompt, "options")).text);
}

static json_t *read_words(Setting setting, const Words *words, Refusal *refusal) {
    const json_t *view = setting.bearings.view;
    Search search = {.setting = setting, .drafts = json_array()};
    try_options(&search, json_object_get(json_object_get(view, "prompt"), "options"), words);
    try_options(&search, json_object_get(view, "courtesies"), words);
    try_options(&search, json_object_get(view, "acts"), words);
    bool named = try_named_piece(&search, *words);
    // Why the piece that was named cannot do it matters more than why the selected one cannot.
    Refusal of_named = refused(&search.near_miss) ? search.near_miss : search.unoffered;
    try_implied_piece(&search, words, named);
    if (named && refused(&of_named) && json_object_get(view, "prompt") != NULL) {
        search.near_miss = of_named;
    }
    if (json_array_size(search.drafts) == 0 && json_object_get(view, "prompt") == NULL) {
        json_t *answer = ask_options(&search, NULL); // such as rolling dice out of turn
        try_options(&search, json_object_get(answer, "options"), words);
        json_decref(answer);
    }
    settle(search.drafts);
    if (json_array_size(search.drafts) == 0) {
        refuse_unknown(&search, words, refusal);
        json_decref(search.drafts);
        return NULL;
    }
    return search.drafts;
}

static json_t *read_numbered(Setting setting, Words words, Refusal *refusal) {
    int number = word_number(words.items[words.read++]);
    const json_t *option = number > 0 ? json_array_get(setting.menu, (size_t)number - 1) : NULL;
    if (option == NULL) {
        refuse(refusal, "bad_order", "There is no option %d.", number);
        return NULL;
    }
    json_t *draft = fill(setting.bearings, option, words, refusal);
    return draft != NULL ? json_pack("[o]", draft) : NULL;
}

static bool fits(const Words *words, Refusal *refusal) {
    return !words->spilled || refuse(refusal, "bad_order", "That is too long for an order.");
}

bool order_read(Setting setting, const char *text, Reading *reading, Refusal *refusal) {
    *reading = (Reading){0};
    Words words = words_split(text);
    if (!fits(&words, refusal)) {
        return false;
    }
    if (word_number(words_peek(&words, 0)) >= 0) {
        reading->drafts = read_numbered(setting, words, refusal);
        return reading->drafts != NULL;
    }
    Refusal as_order = {0};
    reading->drafts = read_words(setting, &words, &as_order);
    if (reading->drafts != NULL) {
        return true;
    }
    const char *handle = names_take_piece(setting.bearings.view, &words, refusal);
    if (handle != NULL && words_done(&words)) {
        reading->piece = phrase("%s", handle);
        return true;
    }
    return refuse(refusal, as_order.code, "%s", as_order.message);
}

json_t *order_continue(Bearings bearings, const json_t *draft, const char *text, Refusal *refusal) {
    Words words = words_split(text);
    const json_t *items = json_object_get(inputs_next(draft), "items");
    int number = word_number(words_peek(&words, 0));
    json_t *started = json_deep_copy(draft);
    if (lookup_is(inputs_next(draft), "kind", "choice") && number >= 1 &&
        number <= (int)json_array_size(items)) {
        inputs_put(started, json_string(lookup_text(json_array_get(items, (size_t)number - 1), "id")));
        words.read++;
    } else {
        words_skip_filler(&words);
        inputs_take(bearings, started, &words, refusal);
    }
    json_t *filled = fits(&words, refusal) ? fill(bearings, started, words, refusal) : NULL;
    json_decref(started);
    return filled;
}
