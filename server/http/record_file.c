#include "server/http/record_file.h"

#include "common/log.h"
#include "common/text.h"
#include "protocol/lookup.h"
#include "server/audit/truth_replay.h"
#include "server/referee/keyed_dice.h"

#include <err.h>
#include <stdlib.h>

bool record_is_unsealed(const Listing *listing) {
    return listing->over && !listing->campaign.sealed;
}

static FILE *open_text(char **text, size_t *size) {
    FILE *out = open_memstream(text, size);
    if (out == NULL) {
        errx(EXIT_FAILURE, "Out of memory.");
    }
    return out;
}

static void close_text(FILE *out) {
    if (ferror(out) || fclose(out) != 0) {
        errx(EXIT_FAILURE, "Out of memory.");
    }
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
    Phrase key =
        record_is_unsealed(listing) ? phrase("\"key\":\"%s\",", hex_of(saved->dice_key).text) : (Phrase){""};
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

static char *read_steps(Store *store, const Listing *listing, const Saved *saved) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_text(&text, &size);
    if (saved->scenario != NULL) {
        print_heading(listing, saved, out);
        fputs("\"commands\":", out);
        store_print_entries(store, listing, out);
        fputs("}", out);
    }
    close_text(out);
    return text;
}

static char *read_frames(Store *store, const Listing *listing) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_text(&text, &size);
    print_by_viewer(store, listing, "frames", store_print_frames, out);
    print_by_viewer(store, listing, "sent_at", store_print_frame_revisions, out);
    close_text(out);
    return text;
}

StoredRecord record_read(Store *store, const Listing *listing, bool whole) {
    Saved saved = store_saved(store, listing);
    StoredRecord stored = {.steps = read_steps(store, listing, &saved)};
    if (record_is_unsealed(listing)) {
        stored.history = store_history(store, listing);
    }
    if (whole) {
        stored.frames = read_frames(store, listing);
        stored.picture = store_underlay(store, listing->id, true);
        stored.pictures = record_pictures_read(store, listing, &saved);
    }
    saved_free(&saved);
    return stored;
}

void stored_record_free(StoredRecord *stored) {
    free(stored->steps);
    free(stored->frames);
    history_free(&stored->history);
    free(stored->picture.bytes);
    json_decref(stored->pictures.by_id);
}

char *record_draw_truth(const Record *record, History *history, TruthLimits limits, Refusal *refusal) {
    TruthReplay *truth_replay = truth_replay_open(record, limits, refusal);
    for (int revision = 1; revision <= record->entry_count && !refused(refusal); revision++) {
        const char *state = history_next(history);
        if (state == NULL) {
            refuse(refusal, "damaged", "Step %d is missing.", revision);
        } else {
            truth_replay_see(truth_replay, state, refusal);
        }
    }
    return truth_replay_close(truth_replay, refusal);
}

// The cause of any damage goes to the log, as it is in the words of the storage format.
char *record_go_through(StoredRecord *stored, HistoryReader *read, TruthLimits limits, Refusal *refusal) {
    Record record;
    Refusal why = {0};
    char *text = record_open(&record, stored->steps, strlen(stored->steps), &why)
                     ? read(&record, &stored->history, limits, &why)
                     : NULL;
    record_close(&record);
    if (text_equal(why.code, "busy")) {
        *refusal = why;
    } else if (refused(&why)) {
        log_line("A stored game cannot be replayed. %s", why.message);
        refuse(refusal, "damaged", "The stored game is damaged. Ask the host to restore it from a backup.");
    }
    return text;
}

static void print_member(const char *key, const json_t *value, FILE *out) {
    fprintf(out, ",\n\"%s\":", key);
    json_dumpf(value, out, JSON_COMPACT | JSON_ENCODE_ANY);
}

char *record_text(const StoredRecord *stored, const char *truth) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_text(&text, &size);
    fwrite(stored->steps, 1, strlen(stored->steps) - strlen("}"), out);
    fputs(stored->frames, out);
    if (truth != NULL) {
        fprintf(out, ",\n\"truth\":%s", truth);
    }
    if (stored->picture.size > 0) {
        json_t *url = record_data_url(&stored->picture);
        print_member("picture", url, out);
        json_decref(url);
    }
    if (stored->pictures.by_id != NULL) {
        record_pictures_note(&stored->pictures, WORDS(stored->frames, truth));
        print_member("pictures", stored->pictures.by_id, out);
    }
    fputs("}\n", out);
    close_text(out);
    return text;
}
