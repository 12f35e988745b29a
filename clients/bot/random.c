#include "clients/bot/random.h"

#include "clients/bot/enquire.h"
#include "clients/bot/fill.h"
#include "clients/bot/sample.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

#include <stdlib.h>

// Tries for each option, pass by pass. The first is enough that an option whose picks often fail still gets
// its share; the later ones look for a needle when there is nothing else to do.
static const int TRIES[] = {24, 400, 8000};

// Adds the command to the set of those tried. A query may cross a network, so none is put twice.
static bool is_untried(json_t *tried, const json_t *command) {
    char *text = wire_dump(command);
    bool untried = text != NULL && json_object_get(tried, text) == NULL;
    if (untried) {
        json_object_set_new_nocheck(tried, text, json_true());
    }
    free(text);
    return untried;
}

// The option with random picks that a preview finds legal, or NULL after that many tries.
static json_t *random_completion(const Decision *decision, const json_t *option, int tries) {
    bool has_inputs = json_array_size(json_object_get(option, "inputs")) > 0;
    json_t *tried = json_object();
    json_t *found = NULL;
    for (int left = has_inputs ? tries : 1; left > 0 && found == NULL; left--) {
        json_t *command = fill_option(decision, option);
        if (command != NULL && is_untried(tried, command)) {
            found = enquire_if_legal(decision->enquirer, json_incref(command));
        }
        json_decref(command);
    }
    json_decref(tried);
    return found;
}

static json_t *from_option(const Decision *decision, const json_t *option, int tries) {
    return lookup_flag(option, "current") ? NULL : random_completion(decision, option, tries);
}

static json_t *from_offers(const Decision *decision, const json_t *parent, int tries);

static json_t *from_piece(const Decision *decision, const json_t *handle, int tries) {
    if (!json_is_string(handle)) {
        return NULL;
    }
    json_t *answer = enquire_options(decision->enquirer, json_string_value(handle));
    json_t *offers = json_pack("{sO*}", "options", json_object_get(answer, "options"));
    json_t *command = from_offers(decision, offers, tries);
    json_decref(offers);
    json_decref(answer);
    return command;
}

// Goes through the parent's `options` and `pieces` in a random order, until one yields a command.
static json_t *from_offers(const Decision *decision, const json_t *parent, int tries) {
    const json_t *options = json_object_get(parent, "options");
    const json_t *pieces = json_object_get(parent, "pieces");
    int outright = (int)json_array_size(options);
    int count = outright + (int)json_array_size(pieces);
    int *order = sample_order(decision->rng, count);
    json_t *command = NULL;
    for (int i = 0; i < count && command == NULL; i++) {
        command = order[i] < outright
                      ? from_option(decision, json_array_get(options, order[i]), tries)
                      : from_piece(decision, json_array_get(pieces, order[i] - outright), tries);
    }
    free(order);
    return command;
}

json_t *random_command(const Decision *decision) {
    json_t *command = NULL;
    for (int pass = 0; pass < COUNT_OF(TRIES) && command == NULL; pass++) {
        command = from_offers(decision, json_object_get(decision->view, "prompt"), TRIES[pass]);
    }
    return command;
}
