// The data folder: its lock, its permissions and its format.
#include "server/store/format.h"
#include "server/store/sql.h"
#include "tests/unit/host/sample.h"

#include <openssl/sha.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FILE_MAX = 1 << 20,
    MIGRATIONS_MAX = 64,
};

static void assert_refused(const char *folder, const char *code) {
    Refusal refusal = {0};
    assert_null(store_open(folder, &refusal));
    assert_string_equal(refusal.code, code);
}

static int permissions_of(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (int)(status.st_mode & ALLPERMS);
}

// All zero if there is no such file.
static Digest hash_of_file(const char *path) {
    static unsigned char bytes[FILE_MAX];
    Digest hash = {0};
    FILE *file = fopen(path, "rb");
    if (file != NULL) {
        SHA256(bytes, fread(bytes, 1, sizeof bytes, file), hash.bytes);
        fclose(file);
    }
    return hash;
}

static void assert_refused_untouched(Sample *sample, const char *code) {
    Phrase log = phrase("%s-wal", sample->database.text);
    Digest before[] = {hash_of_file(sample->database.text), hash_of_file(log.text)};
    assert_refused(sample->folder.text, code);
    Digest after[] = {hash_of_file(sample->database.text), hash_of_file(log.text)};
    assert_memory_equal(before, after, sizeof before);
}

// Migrates as a later release would, which has these scripts after today's.
static bool migrate_further(Store *store, const char *first, const char *second) {
    const char *migrations[MIGRATIONS_MAX] = {NULL};
    int count = 0;
    for (; MIGRATIONS[count] != NULL; count++) {
        migrations[count] = MIGRATIONS[count];
    }
    migrations[count] = first;
    migrations[count + 1] = second;
    return format_migrate(store, migrations, &(Refusal){0});
}

SAMPLE_TEST(every_commit_is_synced_through_a_log) {
    assert_int_equal(sql_integer(sample->store, "SELECT journal_mode = 'wal' FROM pragma_journal_mode", NULL),
                     1);
    assert_int_equal(sql_integer(sample->store, "PRAGMA synchronous", NULL), 2); // FULL
}

SAMPLE_TEST(one_server_has_the_folder_at_a_time) {
    assert_refused_untouched(sample, "folder_in_use");
    sample_reopen(sample);
}

SAMPLE_TEST(a_new_folder_is_private_and_has_a_key_of_its_own) {
    Phrase folder = phrase("%s/deep/er", sample->folder.text);
    mode_t usual = umask(0);
    Store *store = store_open(folder.text, &(Refusal){0});
    umask(usual);
    assert_int_equal(permissions_of(folder.text), 0700);
    for (const char *const *ending = (const char *[]){"", "-wal", "-shm", NULL}; *ending; ending++) {
        assert_int_equal(permissions_of(phrase("%s/kohu.sqlite%s", folder.text, *ending).text), 0600);
    }
    Digest key = *store_server_key(sample->store);
    assert_memory_not_equal(store_server_key(store), &key, DIGEST_SIZE);
    store_close(store);
    sample_reopen(sample);
    assert_memory_equal(store_server_key(sample->store), &key, DIGEST_SIZE);
}

SAMPLE_TEST(a_copied_folder_is_made_private_unless_it_holds_other_things) {
    chmod(sample->folder.text, 0755);
    chmod(sample->database.text, 0644);
    sample_reopen(sample);
    assert_int_equal(permissions_of(sample->folder.text), 0700);
    assert_int_equal(permissions_of(sample->database.text), 0600);

    chmod(sample->folder.text, 0755);
    mkdir(phrase("%s/photographs", sample->folder.text).text, 0755);
    sample_reopen(sample);
    assert_int_equal(permissions_of(sample->folder.text), 0755);
}

SAMPLE_TEST(migrations_run_in_order_and_once) {
    int today = format_of(sample->store);
    sample_append(sample->store, &sample->game, 1, NULL);
    for (int time = 0; time < 2; time++) {
        assert_true(migrate_further(sample->store, "ALTER TABLE games ADD laps INTEGER DEFAULT 0",
                                    "UPDATE games SET laps = laps + 1"));
    }
    assert_int_equal(format_of(sample->store), today + 2);
    assert_int_equal(sql_integer(sample->store, "SELECT laps FROM games", NULL), 1);
    assert_revision(sample->store, &sample->game, 1);
}

SAMPLE_TEST(a_failed_migration_undoes_those_before_it) {
    int today = format_of(sample->store);
    assert_false(migrate_further(sample->store, "DELETE FROM games", "DROP TABLE nothing_at_all"));
    assert_int_equal(format_of(sample->store), today);
    assert_int_equal(store_find(sample->store, sample->game.id).number, sample->game.number);
}

SAMPLE_TEST(a_migration_does_not_hide_damage) {
    Listing other = sample_game(sample->store, "second");
    sql_script(sample->store, "UPDATE states SET checksum = checksum + 1 WHERE game = 1");
    assert_true(migrate_further(sample->store, "ALTER TABLE seats ADD colour TEXT DEFAULT 'red'", NULL));
    assert_revision(sample->store, &other, 0);
    store_find(sample->store, sample->game.id);
    assert_fails(sample->store, "damaged", "changed on the disk");
}

SAMPLE_TEST(a_format_that_was_never_released_is_refused_untouched) {
    sql_script(sample->store, "PRAGMA user_version = 7");
    sample_shut(sample);
    assert_refused_untouched(sample, "older_format");
}

SAMPLE_TEST(a_database_cut_short_is_refused_untouched) {
    sample_shut(sample);
    struct stat whole;
    assert_int_equal(stat(sample->database.text, &whole), 0);
    const off_t sizes[] = {whole.st_size - 100, whole.st_size - 8192, 100, 10, 1, 0};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(truncate(sample->database.text, sizes[i]), 0);
        assert_refused_untouched(sample, "damaged");
    }
}

SAMPLE_TEST(a_newer_format_is_refused_untouched) {
    assert_true(migrate_further(sample->store, "CREATE TABLE later (a)", NULL));
    sample_shut(sample);
    assert_refused_untouched(sample, "newer_format");
}

SAMPLE_TEST(so_is_one_that_a_crash_left_in_the_log) {
    assert_true(migrate_further(sample->store, "CREATE TABLE later (a)", NULL));
    sqlite3_db_config(sample->store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sample_shut(sample);
    assert_refused_untouched(sample, "newer_format");
}

SAMPLE_TEST(what_is_not_ours_is_refused_untouched) {
    sql_script(sample->store, "PRAGMA application_id = 0");
    sample_shut(sample);
    assert_refused_untouched(sample, "foreign_database");

    FILE *file = fopen(sample->database.text, "w");
    fputs("A shopping list.\n", file);
    fclose(file);
    assert_refused_untouched(sample, "damaged");
    assert_refused(sample->database.text, "bad_folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(every_commit_is_synced_through_a_log),
        WITH_SAMPLE(one_server_has_the_folder_at_a_time),
        WITH_SAMPLE(a_new_folder_is_private_and_has_a_key_of_its_own),
        WITH_SAMPLE(a_copied_folder_is_made_private_unless_it_holds_other_things),
        WITH_SAMPLE(migrations_run_in_order_and_once),
        WITH_SAMPLE(a_failed_migration_undoes_those_before_it),
        WITH_SAMPLE(a_migration_does_not_hide_damage),
        WITH_SAMPLE(a_format_that_was_never_released_is_refused_untouched),
        WITH_SAMPLE(a_database_cut_short_is_refused_untouched),
        WITH_SAMPLE(a_newer_format_is_refused_untouched),
        WITH_SAMPLE(so_is_one_that_a_crash_left_in_the_log),
        WITH_SAMPLE(what_is_not_ours_is_refused_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
