#include "tests/properties/compare.h"

#include "protocol/wire.h"

#include <stdlib.h>

enum { CONTEXT = 60 }; // bytes quoted before a difference

static bool compare_bytes(const Comparison *comparison, const char *what, const char *one,
                          const char *other) {
    if (text_equal(one, other)) {
        return true;
    }
    int same = 0;
    while (one[same] == other[same]) {
        same++;
    }
    int from = int_max(same - CONTEXT, 0);
    LeakReport *report = comparison->report;
    if (!has_leaked(report)) {
        text_format(report->leak, sizeof report->leak, "%s differs for %s:\n  %.200s\n  %.200s", what,
                    comparison->role, one + from, other + from);
    }
    return false;
}

static char *without_hashes(const char *text, const char *const *keys) {
    char *copy = text_copy(text);
    for (; *keys != NULL; keys++) {
        for (char *hash = strstr(copy, *keys); hash != NULL; hash = strstr(hash, *keys)) {
            hash += strlen(*keys);
            memset(hash, '0', strspn(hash, "0123456789abcdef"));
        }
    }
    return copy;
}

bool compare_texts(const Comparison *comparison, const char *what, const char *one, const char *other) {
    one = one ? one : "(nothing)";
    other = other ? other : "(nothing)";
    const char *const *hashes = comparison->rig->hashes;
    if (hashes == NULL) {
        return compare_bytes(comparison, what, one, other);
    }
    char *masked[] = {without_hashes(one, hashes), without_hashes(other, hashes)};
    bool same = compare_bytes(comparison, what, masked[0], masked[1]);
    free(masked[0]);
    free(masked[1]);
    return same;
}

bool compare_json(const Comparison *comparison, const char *what, json_t *one, json_t *other) {
    char *texts[2] = {wire_dump(one), wire_dump(other)};
    bool same = compare_texts(comparison, what, texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
    json_decref(one);
    json_decref(other);
    return same;
}

void report_step(LeakReport *report, const Game *game, Happening happening) {
    char *command = happening.command ? wire_dump(happening.command) : text_copy("a time-out");
    size_t used = strlen(report->leak);
    text_format(report->leak + used, sizeof report->leak - used, "\n  in game %d at revision %d, after %s",
                report->games, game_revision(game), command);
    free(command);
}

json_t *refusal_json(const Refusal *refusal) {
    return json_pack("{ss? ss}", "code", refusal->code, "message", refusal->message);
}

bool compare_refusals(const Comparison *comparison, const Refusal *one, const Refusal *other) {
    return compare_json(comparison, "A refusal", refusal_json(one), refusal_json(other));
}

static Phrase clock_text(ClockOrder order) {
    return phrase("change %d, %d seconds, paused %d, hidden %d, running %#x, kept %#x", order.change,
                  order.seconds, order.paused, order.hidden, order.running, order.kept);
}

bool compare_clocks(const Comparison *comparison, ClockOrder one, ClockOrder other) {
    return compare_texts(comparison, "The clock", clock_text(one).text, clock_text(other).text);
}

bool compare_with_silence(const Comparison *comparison, const char *what, const Step *step) {
    return compare_texts(comparison, what, NULL, step->frames[comparison->observer].text) &&
           compare_clocks(comparison, (ClockOrder){.change = CLOCK_KEEP}, step->clock);
}

static Phrase alert_text(const Frame *frame) {
    return phrase("%d %d %s", frame->was_asked, frame->asked, frame->headline ? frame->headline : "");
}

bool compare_steps(const Comparison *comparison, const char *what, const Step *one, const Step *other) {
    const Frame *frames[2] = {&one->frames[comparison->observer], &other->frames[comparison->observer]};
    // One is left out if it has not changed, which a twin that has just been loaded cannot tell.
    bool both_summed = frames[0]->summary != NULL && frames[1]->summary != NULL;
    return compare_texts(comparison, what, frames[0]->text, frames[1]->text) &&
           (!both_summed || compare_texts(comparison, "A summary", frames[0]->summary, frames[1]->summary)) &&
           compare_texts(comparison, "An alert", alert_text(frames[0]).text, alert_text(frames[1]).text) &&
           compare_clocks(comparison, one->clock, other->clock);
}

static json_t *in_transit(const Comparison *comparison, const JudgedStep *judged) {
    return comparison->rig->in_transit(snapshot_truth(judged->step->snapshot), comparison->observer);
}

bool compare_judged(const Comparison *comparison, const JudgedStep *one, const JudgedStep *other) {
    if (!compare_steps(comparison, "A frame", one->step, other->step)) {
        return false;
    }
    if (comparison->rig->in_transit == NULL ||
        !json_equal(one->judgement.delayed, other->judgement.delayed)) {
        return true;
    }
    return compare_json(comparison, "The news on its way", in_transit(comparison, one),
                        in_transit(comparison, other));
}
