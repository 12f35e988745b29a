// The power fails before every write and sync that the store makes. What the disk might then hold must open
// whole, with every step that was acknowledged.
#include "common/whole_file.h"
#include "server/store/inventory.h"
#include "server/store/sql.h"
#include "server/store/verify.h"
#include "tests/support/power_cut.h"
#include "tests/unit/host/sample.h"

#include <glob.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GAMES = 2, RELEASE_GAMES = 5, FILE_MEBIBYTES_MAX = 16 };

// Commits of steps are cut at every point. Without KOHU_THOROUGH, the rest are cut at one point in so many.
enum { STRIDE = 5, LONG_STRIDE = 41 };

// With none lost it is a crash, and with a few lost a commit's last sector may outlive its first.
static const int PERCENTS_LOST[] = {100, 50, 2, 0};

static struct {
    const Sample *sample; // NULL while the power is safe
    Rng rng;
    int stride; // it fails at one point in this many
    int points;
    int cuts;
    int losses;
    Listing games[GAMES];
    int acknowledged[GAMES]; // each one's revision, or 0 while it need not exist
    int release_games;       // those that the folder must have from an earlier release
} trial;

static void for_files(const char *folder, void (*action)(const char *path)) {
    glob_t found = {0};
    glob(phrase("%s/kohu.*", folder).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        action(found.gl_pathv[i]);
    }
    globfree(&found);
}

static Phrase after_cut;

static void copy_file(const char *path) {
    WholeFile whole = whole_file_read(path, FILE_MEBIBYTES_MAX, &(Refusal){0});
    FILE *copy = fopen(phrase("%s%s", after_cut.text, strrchr(path, '/')).text, "wb");
    fwrite(whole.bytes, 1, whole.size, copy);
    fclose(copy);
    free(whole.bytes);
}

static void delete_file(const char *path) {
    unlink(path);
}

static void fail_on_damage(const Listing *game, const char *cause) {
    fail_msg("%s is damaged after a cut at point %d: %s", game->id.text, trial.points, cause);
}

// A step that was being committed may be there too, but only whole.
static bool has_acknowledged_steps(Store *store, int index) {
    int acknowledged = trial.acknowledged[index];
    Listing game = store_find(store, trial.games[index].id);
    int revision =
        (int)sql_integer(store, "SELECT revision FROM states WHERE game = ?", VALUES(INTEGER(game.number)));
    if (revision == 0) {
        return acknowledged == 0;
    }
    Frames frames = store_frames(store, &game, 0, 0, revision, SIZE_MAX);
    for (int i = 0; i < revision; i++) {
        assert_string_equal(frames.texts[i], phrase("{\"n\":%d}", i + 1).text);
    }
    frames_free(&frames);
    assert_revision(store, &game, revision);
    return revision >= acknowledged;
}

static void cut_and_check(const char *folder, int percent_lost) {
    for_files(after_cut.text, delete_file);
    for_files(folder, copy_file);
    power_cut(after_cut.text, percent_lost, &trial.rng);
    Refusal refusal = {0};
    Store *store = store_open(after_cut.text, &refusal);
    assert_string_equal(refusal.message, "");
    for (int i = 0; i < GAMES; i++) {
        trial.losses += !has_acknowledged_steps(store, i);
    }
    assert_true(sql_integer(store, "SELECT count(*) FROM games", NULL) >= trial.release_games);
    verify_folder(after_cut.text, fail_on_damage, &refusal);
    assert_string_equal(refusal.message, "");
    store_close(store);
    trial.cuts++;
}

// Each point tries one share in turn, or with KOHU_THOROUGH all of them.
static void cut_here(void) {
    const Sample *sample = trial.sample;
    if (sample == NULL || trial.points++ % trial.stride != 0) {
        return;
    }
    trial.sample = NULL;
    for (int tries = getenv("KOHU_THOROUGH") ? COUNT_OF(PERCENTS_LOST) : 1; tries > 0; tries--) {
        cut_and_check(sample->folder.text, PERCENTS_LOST[trial.cuts % COUNT_OF(PERCENTS_LOST)]);
    }
    trial.sample = sample;
}

static void begin_trial(const Sample *sample, int stride) {
    trial = (__typeof__(trial)){.sample = sample, .rng = rng_seeded(1), .games = {sample->game}};
    trial.stride = getenv("KOHU_THOROUGH") ? 1 : stride;
    after_cut = phrase("%s/after", sample->folder.text);
    mkdir(after_cut.text, S_IRWXU);
}

static int end_trial(void) {
    trial.stride = 1;
    cut_here();
    trial.sample = NULL;
    print_message("%d cuts at %d points\n", trial.cuts, trial.points);
    return trial.losses;
}

// One commit, with a step of each of the first `count` games.
static void commit(Store *store, int count) {
    store_begin(store);
    for (int i = 0; i < count; i++) {
        sample_append(store, &trial.games[i], trial.acknowledged[i] + 1, NULL);
    }
    assert_settles(store);
    for (int i = 0; i < count; i++) {
        trial.acknowledged[i]++;
    }
}

SAMPLE_TEST(no_acknowledged_step_is_lost) {
    sample_reopen(sample);
    begin_trial(sample, 1);
    commit(sample->store, 1);
    trial.games[1].id = (GameId){"second"};
    trial.games[1] = sample_game(sample->store, "second");
    commit(sample->store, GAMES);
    store_checkpoint_wal(sample->store);
    commit(sample->store, GAMES); // over the start of the old log
    sample_reopen(sample);
    commit(sample->store, 1);
    assert_int_equal(end_trial(), 0);
}

SAMPLE_TEST(packing_a_game_and_erasing_another_lose_nothing) {
    Listing abandoned = sample_game(sample->store, "abandoned");
    store_begin(sample->store);
    sample_append(sample->store, &abandoned, 1, NULL);
    Step last = {.revision = 1, .entry = "{}", .state = sample_state("{\"n\":1}"), .checkpoint = NO_SEAT};
    last.over = true;
    last.frames[0] = (Frame){.seq = 1, .text = "{\"n\":1}", .summary = "{}"};
    store_append(sample->store, &sample->game, &last, NULL);
    assert_settles(sample->store);
    store_checkpoint_wal(sample->store);
    begin_trial(sample, STRIDE);
    trial.acknowledged[0] = 1;
    sample_pack(sample->store);
    assert_int_equal(sql_integer(sample->store, "SELECT count(*) FROM packs", NULL), 1);
    store_begin(sample->store);
    store_erase(sample->store, abandoned.id);
    assert_settles(sample->store);
    store_checkpoint_wal(sample->store);
    assert_int_equal(end_trial(), 0);
}

SAMPLE_TEST(a_folder_that_was_being_made_opens) {
    sample_shut(sample);
    for_files(sample->folder.text, delete_file);
    begin_trial(sample, STRIDE);
    sample_reopen(sample);
    assert_int_equal(end_trial(), 0);
}

SAMPLE_TEST(an_upgrade_is_made_whole_or_begun_again) {
    sample_unpack_release(sample);
    begin_trial(sample, LONG_STRIDE);
    trial.release_games = RELEASE_GAMES;
    sample_reopen(sample);
    sample_shut(sample);
    assert_int_equal(end_trial(), 0);
}

SAMPLE_TEST(a_store_that_syncs_less_is_caught) {
    sql_script(sample->store, "PRAGMA synchronous = NORMAL");
    begin_trial(sample, 1);
    commit(sample->store, 1);
    commit(sample->store, 1);
    assert_true(end_trial() > 0);
}

int main(void) {
    power_cut_prepare(cut_here);
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(no_acknowledged_step_is_lost),
        WITH_SAMPLE(packing_a_game_and_erasing_another_lose_nothing),
        WITH_SAMPLE(a_folder_that_was_being_made_opens),
        WITH_SAMPLE(an_upgrade_is_made_whole_or_begun_again),
        WITH_SAMPLE(a_store_that_syncs_less_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
