// kohu-server audit RECORD
#include "server/audit/audit.h"

#include "clients/terminal/flags.h"
#include "common/whole_file.h"
#include "protocol/lookup.h"
#include "server/cli/commands.h"

#include <stdlib.h>

enum { RECORD_MIB_MAX = 256 };

static void say_heading(const Record *record) {
    Phrase commitment;
    text_to_hex(commitment.text, record->commitment.bytes, DIGEST_SIZE);
    console_say("Game:       %s", lookup_text(record->scenario, "title"));
    console_say("Commitment: %s", commitment.text);
    console_say("            Compare this with the one that you were shown when the game began.");
}

static void say_whole(const Record *record, const AuditReport *findings) {
    Phrase frames = {""};
    FOR_VIEWERS (viewer, record->seating) {
        phrase_add(&frames, ", ", phrase("%s %d", record->roles[viewer], findings->frames[viewer]).text);
    }
    console_say("Rules:      all %d steps are legal, and they finish the game.", record->entry_count);
    console_say("Frames:     each viewer was sent exactly its due (%s).", frames.text);
}

static void say_part(const Record *record, const AuditReport *findings) {
    if (findings->repeated > 0) {
        console_say("Rules:      the first %d steps are legal, and their frames are as due.",
                    findings->repeated);
    }
    console_say("Not checked: whether steps %d to %d were legal, used their dice as the rules say, and sent "
                "each viewer its due.",
                findings->repeated + 1, record->entry_count);
    console_say("%s", record_why_unrepeatable(record).text);
}

static void say_umpiring(const AuditReport *findings) {
    console_say("Umpire:     acts %d, rewinds %d, forced dice %d.", findings->acts, findings->rewinds,
                findings->chance.forced);
    if (findings->chance.forced > 0) {
        console_say("            The forced dice are marked, and overrule the key, at steps: %s.",
                    findings->chance.forced_at.text);
    }
}

static void say_findings(const Record *record, const AuditReport *findings) {
    say_heading(record);
    console_say("Dice:       the key fits the commitment, and gives all %d dice and %d other draws.",
                findings->chance.dice, findings->chance.draws - findings->chance.dice);
    if (findings->seal_hashes > 0) {
        console_say("Seals:      the opened journals fit all %d hashes that were given in play.",
                    findings->seal_hashes);
    }
    if (record->seating.umpired) {
        say_umpiring(findings);
    }
    (findings->repeated == record->entry_count ? say_whole : say_part)(record, findings);
    if (findings->frame_check.reworded > 0) {
        console_say("Wording:    this Kohu would put %d of the frames in other words. In %s.",
                    findings->frame_check.reworded, findings->frame_check.first_reworded.text);
    }
    if (findings->truth_unchecked) {
        console_say("Not checked: the truth that its replay shows, which this Kohu's rules did not draw.");
    } else if (json_object_get(record->json, "truth") != NULL) {
        console_say("Truth:      its replay shows what really happened.");
    }
    console_say("The record %s.",
                audit_is_whole(record, findings) ? "passes the audit" : "is only partly audited");
}

static Exit audit(const char *path) {
    Refusal refusal = {0};
    Record record = {0};
    AuditReport findings;
    Exit status = EXIT_FAILED;
    WholeFile file = whole_file_read(path, RECORD_MIB_MAX, &refusal);
    if (refused(&refusal) || !record_open(&record, file.bytes, file.size, &refusal)) {
        console_warn("%s: %s", path, refusal.message);
    } else if (!audit_record(&record, &findings, &refusal)) {
        console_warn("%s fails the audit. %s", path, refusal.message);
    } else {
        say_findings(&record, &findings);
        status = audit_is_whole(&record, &findings) ? EXIT_DONE : EXIT_PARTLY_CHECKED;
    }
    record_close(&record);
    free(file.bytes);
    return status;
}

Exit audit_command(int argc, char **argv) {
    Refusal refusal = {0};
    const char *path = flags_sole_argument(argc, argv, "one record file", &refusal);
    return path != NULL ? audit(path) : console_misuse(refusal.message);
}
