#include "server/hall/record.h"

#include "common/text.h"
#include "protocol/lookup.h"
#include "server/audit/record.h"
#include "server/hall/secret.h"
#include "server/referee/keyed_dice.h"

#include <err.h>
#include <stdlib.h>

bool record_is_open_to(const Listing *listing, const Request *request, Refusal *refusal) {
    if (!request->authorised) {
        return refuse(refusal, "bad_token", "The record is for the game's players. Send your seat's token.");
    }
    Seat seat = 0;
    if (!secret_bearers_seat(listing, request->bearer.text, &seat, refusal)) {
        return false;
    }
    if (listing->allegiance.sealed && seat != UMPIRE) {
        return refuse(refusal, "not_over",
                      "The record holds every secret, so it is sealed until the campaign is over.");
    }
    return listing->over || seat == UMPIRE ||
           refuse(refusal, "not_over",
                  "The record holds every secret, so it is sealed until the game is over.");
}

static Phrase hex_of(Digest digest) {
    Phrase hex;
    text_to_hex(hex.text, digest.bytes, DIGEST_SIZE);
    return hex;
}

// An id, a role and a ruleset's name hold nothing that JSON would escape.
static void print_heading(const Listing *listing, const Saved *saved, FILE *out) {
    json_t *scenario = json_loads(saved->scenario, 0, NULL);
    fprintf(out, "{\"format\":%d,\"id\":\"%s\",\"ruleset\":\"%s\",\n", RECORD_FORMAT, listing->id.text,
            lookup_text(scenario, "ruleset"));
    bool unsealed = listing->over && !listing->allegiance.sealed;
    Phrase key = unsealed ? phrase("\"key\":\"%s\",", hex_of(saved->dice_key).text) : (Phrase){""};
    fprintf(out, "\"dice\":{%s\"commitment\":\"%s\"},\n", key.text,
            hex_of(dice_commitment(&saved->dice_key)).text);
    fprintf(out, "\"scenario\":%s,\n", saved->scenario);
    json_decref(scenario);
}

typedef void PrintList(Store *store, const Listing *listing, Seat viewer, FILE *out);

static void print_by_viewer(Store *store, const Listing *listing, const char *member, PrintList *print,
                            FILE *out) {
    fprintf(out, ",\n\"%s\":{", member);
    FOR_VIEWERS (viewer, listing->seating) {
        fprintf(out, "%s\"%s\":", viewer > 0 ? ",\n" : "", listing_role(listing, viewer));
        print(store, listing, viewer, out);
    }
    fputs("}", out);
}

static void print_history(Store *store, const Listing *listing, RecordExtent extent, FILE *out) {
    fputs("\"commands\":", out);
    store_print_entries(store, listing, out);
    if (extent == RECORD_WHOLE) {
        print_by_viewer(store, listing, "frames", store_print_frames, out);
        print_by_viewer(store, listing, "sent_at", store_print_frame_revisions, out);
    }
    fputs("}\n", out);
}

char *record_text(Store *store, const Listing *listing, RecordExtent extent, Request *payer) {
    Microseconds before = effort_so_far();
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    Saved saved = store_saved(store, listing);
    if (out != NULL && saved.scenario != NULL) {
        print_heading(listing, &saved, out);
        print_history(store, listing, extent, out);
    }
    saved_free(&saved);
    if (out == NULL || ferror(out) || fclose(out) != 0) {
        errx(EXIT_FAILURE, "Out of memory.");
    }
    payer->work += effort_so_far() - before;
    return text;
}
