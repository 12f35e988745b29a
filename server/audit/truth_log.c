#include "server/audit/truth_log.h"

#include "protocol/patch.h"
#include "protocol/wire.h"

#include <err.h>
#include <stdlib.h>

void truth_log_open(TruthLog *log, int rules_revision, TruthLimits limits) {
    *log = (TruthLog){.limits = limits, .view = json_object()};
    log->out = open_memstream(&log->text, &log->size);
    if (log->out == NULL) {
        errx(EXIT_FAILURE, "Out of memory.");
    }
    fprintf(log->out, "{%s\"changes\":[",
            rules_revision > 0 ? phrase("\"rules_revision\":%d,", rules_revision).text : "");
}

static void print_change(const TruthLog *log, int revision, const json_t *view) {
    json_t *patch = patch_between(log->view, view);
    if (json_object_size(patch) > 0) {
        char *text = wire_dump(patch);
        const char *separator = json_object_size(log->view) > 0 ? ",\n" : "";
        fprintf(log->out, "%s{\"revision\":%d,\"patch\":%s}", separator, revision, text);
        free(text);
    }
    json_decref(patch);
}

void truth_log_add(TruthLog *log, int revision, json_t *view, Refusal *refusal) {
    print_change(log, revision, view);
    json_decref(log->view);
    log->view = view;
    if (log->limits.bytes > 0 && (size_t)ftell(log->out) > log->limits.bytes) {
        refuse(refusal, "too_long", "The game is too long for this server to play through.");
    }
    if (log->limits.check_patience != NULL) {
        log->limits.check_patience(log->limits.context, refusal);
    }
}

char *truth_log_close(TruthLog *log, const Refusal *refusal) {
    fputs("]}", log->out);
    if (ferror(log->out) || fclose(log->out) != 0) {
        errx(EXIT_FAILURE, "Out of memory.");
    }
    json_decref(log->view);
    if (refused(refusal)) {
        free(log->text);
        return NULL;
    }
    return log->text;
}
