#include "server/audit/seals.h"

#include "protocol/lookup.h"
#include "protocol/patch.h"
#include "protocol/wire.h"

// Whether the frame undoes earlier steps, with the commitments that they gave.
static bool goes_back(const json_t *frame) {
    const json_t *events = json_object_get(frame, "events");
    bool back = false;
    for (size_t i = 0; i < json_array_size(events); i++) {
        back |= lookup_is(json_array_get(events, i), "kind", "take_back") ||
                lookup_is(json_array_get(events, i), "kind", "rewind");
    }
    return back;
}

// What a seat was given, as {SEAL: [[stamp, hash], ...]}; and its last `journals`, in the view.
static json_t *collect(const json_t *frames, json_t *view) {
    json_t *given = json_object();
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *patch = json_object_get(json_array_get(frames, i), "patch");
        json_t *part = json_pack("{sO*sO*}", "seals", json_object_get(patch, "seals"), "journals",
                                 json_object_get(patch, "journals"));
        patch_apply(view, part);
        json_decref(part);
        if (goes_back(json_array_get(frames, i))) {
            json_object_clear(given);
        }
        const char *name = NULL;
        json_t *seal = NULL;
        json_object_foreach(json_object_get(view, "seals"), name, seal) {
            json_t *hashes = wire_list(given, name);
            json_array_append_new(hashes, json_pack("[is]", 0, lookup_text(seal, "commitment")));
            json_array_append_new(hashes,
                                  json_pack("[is]", lookup_int(seal, "stamps"), lookup_text(seal, "latest")));
        }
    }
    return given;
}

// The hash of each page in turn (docs/developers/rulesets.md#the-seals).
static json_t *chain_of(const json_t *journal, int last) {
    json_t *chain = json_array();
    char hash[2 * DIGEST_SIZE + 1] = "";
    for (int page = 0; page <= last; page++) {
        const char *text = lookup_text(json_object_get(journal, "pages"), phrase("%d", page).text);
        json_t *message = json_sprintf("%s\n%s\n%s", lookup_text(journal, "salt"), hash, text);
        Digest digest = digest_of(json_string_value(message), json_string_length(message));
        text_to_hex(hash, digest.bytes, DIGEST_SIZE);
        json_array_append_new(chain, json_string(hash));
        json_decref(message);
    }
    return chain;
}

// The first page whose hash is not as given, or NONE.
static int first_misfit(const json_t *hashes, const json_t *chain) {
    for (size_t i = 0; i < json_array_size(hashes); i++) {
        const json_t *pair = json_array_get(hashes, i);
        json_int_t page = json_integer_value(json_array_get(pair, 0));
        if (page < 0 || !json_equal(json_array_get(pair, 1), json_array_get(chain, (size_t)page))) {
            return page < 0 ? 0 : (int)page;
        }
    }
    return NONE;
}

static int check_seat(const Record *record, Seat seat, Refusal *refusal) {
    json_t *view = json_object();
    json_t *given =
        collect(json_object_get(json_object_get(record->json, "frames"), record->roles[seat]), view);
    int checked = 0;
    const char *name = NULL;
    json_t *hashes = NULL;
    json_object_foreach(given, name, hashes) {
        int last = int_clamp(lookup_int(json_object_get(json_object_get(view, "seals"), name), "stamps"), 0,
                             record->entry_count);
        json_t *chain = chain_of(json_object_get(json_object_get(view, "journals"), name), last);
        int page = first_misfit(hashes, chain);
        if (page != NONE) {
            refuse(refusal, "mismatch",
                   "Page %d of the journal \"%.40s\" does not fit the commitment that %s was given.", page,
                   name, record->roles[seat]);
        }
        checked += last + 1;
        json_decref(chain);
    }
    json_decref(given);
    json_decref(view);
    return checked;
}

bool seals_check(const Record *record, int *checked, Refusal *refusal) {
    FOR_SEATS (seat, record->seating) {
        *checked = int_max(*checked, refused(refusal) ? 0 : check_seat(record, seat, refusal));
    }
    return !refused(refusal);
}
