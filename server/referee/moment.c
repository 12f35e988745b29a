#include "server/referee/moment.h"

#include "common/text.h"

#include <stdlib.h>

enum {
    MOMENT_VERSION = 1,
    COUNT_MAX = INT32_MAX / 2, // so that a damaged count cannot overflow as it rises
};

const char *const MATTER_WORDS[] = {"none", "draw", "take_back", "pause", "pace", "rematch", NULL};
const char *const VERDICT_WORDS[] = {"none",    "resigned",   "agreed", "forfeited",
                                     "verdict", "called_off", NULL};

Moment *moment_first(const Ruleset *ruleset, const Setting *setting, Seating seating) {
    Moment *moment = memory_zeroed(1, sizeof *moment);
    moment->ruleset = ruleset;
    moment->seating = seating;
    moment->truth = ruleset->create(setting);
    FOR_VIEWERS (viewer, moment->seating) {
        moment->views[viewer] = json_object();
    }
    return moment;
}

Moment *moment_after(const Moment *moment) {
    Moment *next = memory_copy(moment, sizeof *moment);
    next->truth = moment->packed ? pack_open(moment->packed) : moment->ruleset->copy(moment->truth);
    next->packed = NULL;
    next->index = NULL;
    text_format(next->drawn_by, sizeof next->drawn_by, "%s", build_stamp());
    next->revision++;
    next->state = NULL;
    FOR_SEATS (seat, moment->seating) {
        json_incref(next->checkpoints[seat]);
    }
    FOR_VIEWERS (viewer, moment->seating) {
        next->views[viewer] = NULL;
        next->gists[viewer] = (Gist){0};
    }
    return next;
}

void moment_free(Moment *moment) {
    if (moment == NULL) {
        return;
    }
    FOR_VIEWERS (viewer, moment->seating) {
        json_decref(moment->views[viewer]);
        free(moment->gists[viewer].text);
        free(moment->gists[viewer].headline);
    }
    FOR_SEATS (seat, moment->seating) {
        json_decref(moment->checkpoints[seat]);
    }
    json_decref(moment->state);
    moment->ruleset->destroy(moment->truth);
    free(moment->index);
    free(moment->packed);
    free(moment);
}

const Truth *moment_truth(const Moment *moment) {
    if (moment->truth == NULL) {
        ((Moment *)moment)->truth = pack_open(moment->packed);
    }
    return moment->truth;
}

bool moment_has_shortcut(const Moment *moment) {
    return moment->ruleset->shortcut != NULL && !moment->seating.umpired &&
           moment->proposal.matter == NO_MATTER;
}

static Packed *pack_truth(const Shortcut *shortcut, const Truth *truth) {
    Gaps gaps = {0};
    if (shortcut->find_gaps != NULL) {
        shortcut->find_gaps(truth, &gaps);
    }
    return pack_bytes(truth, shortcut->truth_size, &gaps);
}

void moment_pack(Moment *moment) {
    if (moment->truth == NULL || !moment_has_shortcut(moment)) {
        return;
    }
    if (moment->packed == NULL) {
        moment->packed = pack_truth(moment->ruleset->shortcut, moment->truth);
    }
    free(moment->truth);
    moment->truth = NULL;
}

bool moment_has_started(const Moment *moment) {
    FOR_SEATS (seat, moment->seating) {
        if (moment->sitters[seat].name[0] == '\0') {
            return false;
        }
    }
    return true;
}

bool moment_is_battle(const Moment *moment) {
    return !text_equal(moment->ruleset->name, "campaign");
}

static void archive_sitter(Archive *archive, void *item) {
    Sitter *sitter = item;
    archive_text(archive, "name", sitter->name, sizeof sitter->name);
    archive_flag(archive, "computer", &sitter->computer);
    archive_flag(archive, "vacant", &sitter->vacant);
    archive_int(archive, "invited", &sitter->invited, 0, COUNT_MAX);
}

static void archive_digest(Archive *archive, void *item) {
    Digest *digest = item;
    archive_bytes(archive, "sha256", digest->bytes, DIGEST_SIZE);
}

static void archive_phrase(Archive *archive, void *item) {
    Phrase *line = item;
    archive_text(archive, "text", line->text, sizeof line->text);
}

static void archive_pace(Archive *archive, Pace *pace) {
    archive_flag(archive, "by_post", &pace->by_post);
    archive_int(archive, "seconds", &pace->seconds, 0, COUNT_MAX);
}

static void archive_clock(Archive *archive, void *item) {
    Clock *clock = item;
    archive_pace(archive, &clock->pace);
    archive_flag(archive, "paused", &clock->paused);
    archive_ints(archive, "timeouts", clock->timeouts, SEATS_MAX, 0, COUNT_MAX);
    archive_text(archive, "stage", clock->stage, sizeof clock->stage);
    archive_flag(archive, "has_deadline", &clock->has_deadline);
    archive_text(archive, "closed_stage", clock->closed_stage, sizeof clock->closed_stage);
}

static void archive_proposal(Archive *archive, void *item) {
    Proposal *proposal = item;
    proposal->matter = archive_word(archive, "matter", proposal->matter, MATTER_WORDS);
    archive_int(archive, "by", &proposal->by, 0, SIDES - 1);
    archive_pace(archive, &proposal->pace);
}

static void archive_verdict(Archive *archive, void *item) {
    Verdict *verdict = item;
    verdict->kind = archive_word(archive, "kind", verdict->kind, VERDICT_WORDS);
    archive_int(archive, "winner", &verdict->winner, NO_SEAT, SEATS_MAX - 1);
}

static void archive_moment(Archive *archive, void *item) {
    Moment *moment = item;
    int seats = moment->seating.seats;
    archive_version(archive, MOMENT_VERSION);
    archive_text(archive, "drawn_by", moment->drawn_by, sizeof moment->drawn_by);
    archive_int(archive, "revision", &moment->revision, 0, COUNT_MAX);
    archive_list(archive, "sitters", archive_sitter, moment->sitters, seats, sizeof(Sitter));
    archive_object(archive, "umpire", archive_sitter, &moment->sitters[UMPIRE]);
    archive_list(archive, "nonces", archive_digest, moment->nonce_hashes, seats, sizeof(Digest));
    archive_int(archive, "dice_epoch", &moment->dice.epoch, 0, COUNT_MAX);
    archive_ints(archive, "dice_counters", moment->dice.counters, STREAMS, 0, COUNT_MAX);
    archive_ints(archive, "seat_seqs", moment->seqs, seats, 0, COUNT_MAX);
    archive_int(archive, "umpire_seq", &moment->seqs[UMPIRE], 0, COUNT_MAX);
    archive_int(archive, "spectator_seq", &moment->seqs[SPECTATORS], 0, COUNT_MAX);
    archive_ints(archive, "upset_seqs", moment->upset_seqs, seats, 0, COUNT_MAX);
    archive_ints(archive, "proposal_seqs", moment->proposal_seqs, seats, 0, COUNT_MAX);
    archive_object(archive, "clock", archive_clock, &moment->clock);
    archive_object(archive, "proposal", archive_proposal, &moment->proposal);
    archive_object(archive, "verdict", archive_verdict, &moment->verdict);
    archive_object(archive, "umpiring", archive_umpiring, &moment->umpiring);
    archive_flag(archive, "rematch_agreed", &moment->rematch_agreed);
    archive_flags(archive, "may_take_back", moment->may_take_back, seats);
    archive_list(archive, "last_moves", archive_phrase, moment->last_moves, SIDES, sizeof(Phrase));
    archive_object(archive, "truth", moment->ruleset->archive, moment->truth);
}

char *moment_save(Moment *moment) {
    moment_truth(moment);
    return archive_save(archive_moment, moment);
}

char *moment_save_after(Moment *moment, const Moment *earlier) {
    if (!moment_has_shortcut(moment)) {
        return moment_save(moment);
    }
    ArchiveGuide guide = {.block = moment_truth(moment),
                          .size = moment->ruleset->shortcut->truth_size,
                          .earlier_block = moment_truth(earlier),
                          .earlier_text = json_string_value(earlier->state),
                          .earlier_index = earlier->index};
    return archive_save_again(archive_moment, moment, guide, &moment->index);
}

bool moment_load(Moment *moment, const char *state, Refusal *refusal) {
    json_error_t error;
    json_t *saved = json_loads(state, 0, &error);
    if (saved == NULL) {
        return refuse(refusal, "bad_json", "The saved game is damaged at byte %d.", error.position);
    }
    bool loaded = archive_load(archive_moment, moment, saved, refusal);
    json_decref(saved);
    moment->state = json_string_nocheck(state);
    return loaded && moment->ruleset->is_sound(moment->truth, refusal);
}
