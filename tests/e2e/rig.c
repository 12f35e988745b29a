// Linked around a few of the server's functions to make kohu-server-rigged, in which faults that should never
// happen can be had to order. Nothing of this is in the real server.
#include "common/effort.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/computer/computer.h"
#include "server/referee/game_info.h"
#include "server/referee/stamp.h"
#include "server/store/store.h"
#include "tests/support/power_cut.h"
#include "tests/support/rigged.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { POLL_MICROSECONDS = 2000 };

RIG(computer_command);
RIG(build_stamp);
RIG(game_answer);
RIG(game_command);
RIG(game_info_show);
RIG(game_load);
RIG(store_append);
RIG(store_begin);
RIG(store_finish);
RIG(store_open);

static void report(const char *event, const char *detail) {
    printf("%s %s\n", event, detail);
    fflush(stdout);
}

static void pad(Frame *frame, size_t spaces) {
    size_t length = strlen(frame->text);
    frame->text = memory_resized(frame->text, length + spaces + 1);
    memset(frame->text + length, ' ', spaces);
    frame->text[length + spaces] = '\0';
}

// The verb `break` breaks an invariant, and `padding` makes a command's frames that many bytes longer.
Step *rigged_game_command(const Game *game, Seat seat, const json_t *command, Refusal *refusal) {
    if (lookup_is(command, "verb", "break")) {
        refuse(refusal, "frozen", "The rig broke this game.");
        return NULL;
    }
    Step *step = real_game_command(game, seat, command, refusal);
    for (Seat viewer = 0; step != NULL && viewer < VIEWERS; viewer++) {
        if (step->frames[viewer].text != NULL) {
            pad(&step->frames[viewer], (size_t)lookup_int(command, "padding"));
        }
    }
    return step;
}

// `toil_ms` makes a query take that much more of the processor's time.
json_t *rigged_game_answer(const Game *game, Seat viewer, const json_t *query, Refusal *refusal) {
    int toil = lookup_int(query, "toil_ms");
    if (toil > 0) {
        Microseconds end = effort_so_far() + (Microseconds)toil * MILLISECOND;
        while (effort_so_far() < end) {
        }
        report("toiled", phrase("%d", toil).text);
    }
    return real_game_answer(game, viewer, query, refusal);
}

Game *rigged_game_load(LoadedScenario *loaded, const Digest *dice_key, const char *state,
                       json_t *const *views, Refusal *refusal) {
    report("loaded", lookup_text(loaded->scenario, "name"));
    return real_game_load(loaded, dice_key, state, views, refusal);
}

static bool is_held(const char *hold, const Step *step) {
    FILE *file = hold ? fopen(hold, "r") : NULL;
    if (file == NULL) {
        return false;
    }
    Phrase words = {""};
    bool held = fgets(words.text, sizeof words.text, file) == NULL || strstr(step->entry, words.text) != NULL;
    fclose(file);
    return held;
}

// A step stays written but not committed for as long as the file $KOHU_RIG_HOLD exists, if its entry has
// whatever is in the file.
StepEffects rigged_store_append(Store *store, const Listing *listing, const Step *step,
                                const Receipt *receipt) {
    StepEffects effects = real_store_append(store, listing, step, receipt);
    const char *hold = getenv("KOHU_RIG_HOLD");
    if (hold == NULL || !is_held(hold, step)) {
        return effects;
    }
    report("holding", step->entry);
    while (access(hold, F_OK) == 0) {
        usleep(POLL_MICROSECONDS);
    }
    return effects;
}

// With $KOHU_RIG_HASTY a transaction is called committed, and is not until the next begins.
static bool commit_is_owed;

void rigged_store_begin(Store *store) {
    if (commit_is_owed) {
        real_store_finish(store, &(Refusal){0});
    }
    commit_is_owed = getenv("KOHU_RIG_HASTY") != NULL;
    real_store_begin(store);
}

bool rigged_store_finish(Store *store, Refusal *refusal) {
    return commit_is_owed || real_store_finish(store, refusal);
}

// With $KOHU_RIG_POWER_CUT, a seed, it finds the disk as if the power had failed when the last server ended.
Store *rigged_store_open(const char *folder, Refusal *refusal) {
    const char *seed = getenv("KOHU_RIG_POWER_CUT");
    if (seed != NULL) {
        Rng rng = rng_seeded(strtoull(seed, NULL, 0));
        int percent_lost = rng_between(&rng, 0, 2) * 50;
        report("lost", phrase("%d", power_cut(folder, percent_lost, &rng)).text);
        power_cut_prepare(NULL);
    }
    return real_store_open(folder, refusal);
}

// With $KOHU_RIG_RELEASE it draws views differently, as a later release might.
void rigged_game_info_show(View *view, GameInfo info, Seat viewer) {
    const char *release = getenv("KOHU_RIG_RELEASE");
    if (release != NULL) {
        json_t *scenario = json_copy((json_t *)info.scenario);
        wire_set_text(scenario, "credits", release);
        info.scenario = scenario;
        view_put(view_object(view, "unseen"), "scenario", scenario); // so that it goes when the view does
        view_remove(view, "unseen");
    }
    real_game_info_show(view, info, viewer);
}

const char *rigged_build_stamp(void) {
    const char *release = getenv("KOHU_RIG_RELEASE");
    return release ? release : real_build_stamp();
}

// With $KOHU_RIG_STUMPED the computer's first decision finds nothing. With $KOHU_RIG_BREAKING its every
// decision breaks an invariant.
json_t *rigged_computer_command(Computer *computer, Outlook outlook) {
    if (getenv("KOHU_RIG_BREAKING") != NULL) {
        return json_pack("{ss}", "verb", "break");
    }
    static atomic_flag decided = ATOMIC_FLAG_INIT;
    bool stumped = !atomic_flag_test_and_set(&decided) && getenv("KOHU_RIG_STUMPED") != NULL;
    return stumped ? NULL : real_computer_command(computer, outlook);
}
