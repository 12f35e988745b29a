// What libFuzzer calls.
#include "tests/fuzz/fuzz.h"

#include "common/text.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

enum { BYTEWISE_ONE_IN = 5, CHANGES_MAX = 2 };

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

static const Target *const TARGETS[] = {&COOKIE_TARGET,   &IMAGE_TARGET,  &ORDERS_TARGET, &RECORD_TARGET,
                                        &IMPORT_TARGET,   &PERIOD_TARGET, &PIECES_TARGET, &ROSTER_TARGET,
                                        &SCENARIO_TARGET, &STATE_TARGET,  &MAIL_TARGET,   &PUSH_TARGET};
static const Target *target;

void give_up(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: this should hold, and does not: %s\n", file, line, condition);
    abort();
}

void insist_on_one(const void *result, const Refusal *refusal) {
    INSIST((result == NULL) == refused(refusal));
    if (refused(refusal)) {
        json_t *as_utf8 = json_string(refusal->message);
        INSIST(json_string_length(as_utf8) > 0 && text_is_plain(refusal->message));
        json_decref(as_utf8);
    }
}

void sow_bytes(const void *bytes, size_t size) {
    static int sown = 0;
    const char *corpus = getenv("KOHU_FUZZ_CORPUS");
    if (corpus == NULL) {
        return;
    }
    Phrase path = phrase("%s/seed-%d", corpus, sown++);
    FILE *file = fopen(path.text, "wb");
    if (file == NULL || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path.text);
    }
}

void sow_json(json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT);
    sow_bytes(text, strlen(text));
    free(text);
    json_decref(json);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    json_object_seed(1);
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        if (text_equal(TARGETS[i]->name, getenv("KOHU_FUZZ"))) {
            target = TARGETS[i];
            target->sow();
            return 0;
        }
    }
    errx(EXIT_FAILURE, "KOHU_FUZZ must name a target.");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    target->feed((const char *)bytes, size);
    return 0;
}

// Changing JSON a byte at a time would seldom get past the parser.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    Rng rng = rng_seeded(seed);
    json_t *json = rng_below(&rng, BYTEWISE_ONE_IN) ? json_loadb((const char *)bytes, size, 0, NULL) : NULL;
    if (json == NULL) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    for (int changes = rng_between(&rng, 1, CHANGES_MAX); changes > 0; changes--) {
        mutate_json(json, &rng);
    }
    size_t written = json_dumpb(json, (char *)bytes, room, JSON_COMPACT);
    json_decref(json);
    return written < room ? written : room;
}
