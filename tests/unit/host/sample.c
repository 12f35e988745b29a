#include "tests/unit/host/sample.h"

#include "server/store/member_files.h"
#include "server/store/member_tables.h"
#include "server/store/packs.h"
#include "server/store/sql.h"

#include <ftw.h>
#include <string.h>
#include <zlib.h>

enum { OPEN_FOLDERS_MAX = 8 };

void sample_shut(Sample *sample) {
    if (sample->store != NULL) {
        store_close(sample->store);
        sample->store = NULL;
    }
}

void sample_reopen(Sample *sample) {
    sample_shut(sample);
    sample->store = store_open(sample->folder.text, &(Refusal){0});
    assert_non_null(sample->store);
}

int sample_open(void **state) {
    Sample *sample = memory_zeroed(1, sizeof *sample);
    sample->folder = phrase("%s/kohu-test-XXXXXX", P_tmpdir);
    assert_non_null(mkdtemp(sample->folder.text));
    sample->database = phrase("%s/kohu.sqlite", sample->folder.text);
    sample_reopen(sample);
    sample->game = sample_game(sample->store, "first");
    *state = sample;
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int sample_close(void **state) {
    Sample *sample = *state;
    sample_shut(sample);
    int result = nftw(sample->folder.text, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
    free(sample);
    return result;
}

void sample_unpack_release(Sample *sample) {
    sample_shut(sample);
    gzFile packed = gzopen(RELEASE_DATABASE, "rb");
    FILE *file = fopen(sample->database.text, "wb");
    char block[BUFSIZ];
    for (int size = 0; (size = gzread(packed, block, sizeof block)) > 0;) {
        fwrite(block, (size_t)size, 1, file);
    }
    fclose(file);
    gzclose(packed);
}

Listing sample_game(Store *store, const char *id) {
    Listing game = {
        .seating = BATTLE,
        .seats = {{.role = "west", .invite_hash = {{1}}}, {.role = "east", .computer = true}},
    };
    text_format(game.id.text, sizeof game.id.text, "%s", id);
    store_begin(store);
    store_create(store, &game, "{\"name\":\"sample\"}", &(Digest){{7}});
    assert_settles(store);
    return game;
}

void sample_append(Store *store, const Listing *game, int revision, const Receipt *receipt) {
    Phrase text = phrase("{\"n\":%d}", revision);
    Step step = {
        .revision = revision, .entry = text.text, .state = sample_state(text.text), .checkpoint = NO_SEAT};
    step.frames[0] = (Frame){.seq = revision, .text = text.text, .summary = text.text};
    store_append(store, game, &step, receipt);
}

void sample_pack(Store *store) {
    while (store_has_packing(store)) {
        store_begin(store);
        store_pack_next(store);
        assert_settles(store);
    }
}

void assert_revision(Store *store, const Listing *game, int revision) {
    Saved saved = store_saved(store, game);
    assert_settles(store);
    assert_string_equal(saved.state, revision > 0 ? phrase("{\"n\":%d}", revision).text : "");
    saved_free(&saved);
}

void assert_settles(Store *store) {
    Refusal refusal = {0};
    store_finish(store, &refusal);
    assert_string_equal(refusal.message, "");
}

void assert_fails(Store *store, const char *code, const char *cause) {
    Refusal refusal = {0};
    assert_false(store_finish(store, &refusal));
    assert_string_equal(refusal.code, code);
    assert_non_null(strstr(refusal.message, cause));
}

json_t *sample_state(const char *text) {
    static json_t *kept;
    kept = kept ? kept : json_array();
    json_t *state = json_string(text);
    json_array_append_new(kept, state);
    return state;
}

void sample_tamper(const Sample *sample, const char *sql) {
    sqlite3 *database = NULL;
    sqlite3_open(sample->database.text, &database);
    sqlite3_exec(database, "PRAGMA synchronous = OFF", NULL, NULL, NULL);
    if (sqlite3_exec(database, sql, NULL, NULL, NULL) != SQLITE_OK) {
        fail_msg("%s: %s", sql, sqlite3_errmsg(database));
    }
    sqlite3_close(database);
}

// Its columns are looked up, so that a new table needs no work here.
static void add_row_if_none(Store *store, const char *table, const Member *member) {
    sql_generated_script(
        store,
        "SELECT printf('INSERT INTO %s (%s) SELECT %s WHERE NOT EXISTS (SELECT * FROM %s WHERE"
        " member = %d)', ?1,"
        " group_concat(printf('\"%w\"', name)), group_concat(CASE WHEN name = 'member' THEN ?2"
        " WHEN name = 'file_checksum' THEN checksum('{}')"
        " WHEN type = 'BLOB' THEN quote(x'01') WHEN type = 'TEXT' THEN quote('{}') ELSE 1 END), ?1, ?2)"
        " FROM pragma_table_info(?1)",
        VALUES(TEXT(table), INTEGER(member->number)));
}

Member sample_add_member(Store *store) {
    store_begin(store);
    Member member = store_add_member(store, "Ana", phrase("http://kohu.example"));
    member.device = store_add_device(store, member.number, &(Digest){{1}}, "Phone");
    store_set_link(store, member.number, &(Digest){{2}});
    store_save_member_file(store, &member, &(MemberFile){.id = "01", .text = "{\"title\":\"A\"}"}, UNHEARD);
    for (const MemberTable *each = MEMBER_TABLES; each->table != NULL; each++) {
        add_row_if_none(store, each->table, &member);
    }
    assert_settles(store);
    return member;
}
