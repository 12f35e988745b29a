// What is stored about members: that none of it escapes the checksums or deletion, and its limits.
#include "server/store/club.h"
#include "server/store/member_files.h"
#include "server/store/member_tables.h"
#include "server/store/sql.h"
#include "server/store/verify.h"
#include "tests/unit/host/sample.h"

static const Digest RECOVERY = {{3}};

static int64_t save(Store *store, const Member *member, const char *id, const char *text, Refusal *refusal) {
    return store_save_member_file(store, member, &(MemberFile){id, text, 1, 0}, refusal);
}

SAMPLE_TEST(every_table_that_names_a_member_is_listed) {
    sqlite3_stmt *rows =
        sql_query(sample->store,
                  "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name)"
                  " AS columns WHERE tables.type = 'table' AND columns.name = 'member'"
                  " AND tables.name <> 'seats'",
                  NULL);
    int found = 0;
    for (; sql_row(sample->store, rows); found++) {
        const MemberTable *listed = MEMBER_TABLES;
        while (listed->table != NULL && !text_equal(listed->table, sql_text(rows, 0))) {
            listed++;
        }
        assert_string_equal(listed->table != NULL ? listed->table : "unlisted", sql_text(rows, 0));
    }
    assert_null(MEMBER_TABLES[found].table);
}

static void ignore_game(const Listing *game, const char *cause) {
    (void)game;
    (void)cause;
}

static bool is_whole(const Sample *sample) {
    Refusal refusal = {0};
    verify_folder(sample->folder.text, ignore_game, &refusal);
    return !refused(&refusal);
}

SAMPLE_TEST(damage_is_found_and_a_later_write_does_not_hide_it) {
    static const char *const DAMAGE[] = {
        "UPDATE members SET name = 'Anb'",     "UPDATE devices SET label = 'Laptop'",
        "DELETE FROM recovery_links",          "DELETE FROM members",
        "UPDATE member_files SET file = '{}'",

    };
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        Member member = sample_add_member(sample->store);
        assert_true(is_whole(sample));
        sample_tamper(sample, DAMAGE[i]);
        store_begin(sample->store);
        store_touch_device(sample->store, member.device);
        assert_settles(sample->store);
        assert_false(is_whole(sample));
        json_t *listed = store_list_members(sample->store);
        assert_true(json_is_true(json_object_get(json_array_get(listed, 0), "damaged")));
        json_decref(listed);
        assert_int_equal(store_find_member(sample->store, member.number).number, member.number);

        store_begin(sample->store);
        store_erase_member(sample->store, member.number);
        assert_settles(sample->store);
        assert_true(is_whole(sample));
    }
}

SAMPLE_TEST(recovery_links_expire_and_mail_cannot_push_out_the_hosts) {
    Store *store = sample->store;
    Member member = sample_add_member(sample->store);
    bool is_recovery = false;
    store_add_recovery_link(store, member.number, &RECOVERY, RECOVERY_HOST_SECONDS);
    for (uint8_t i = 0; i < 30; i++) {
        store_add_recovery_link(store, member.number, &(Digest){{9, i}}, RECOVERY_MAIL_SECONDS);
    }
    assert_int_equal(sql_integer(store, "SELECT count(*) FROM recovery_links", NULL), 10);
    assert_int_equal(store_find_link(store, &(Digest){{9, 29}}, &is_recovery).number, member.number);
    assert_int_equal(store_find_link(store, &RECOVERY, &is_recovery).number, member.number);
    assert_true(is_recovery);
    store_add_recovery_link(store, member.number, &(Digest){{8}}, 0);
    assert_int_equal(store_find_link(store, &(Digest){{8}}, &is_recovery).number, 0);
    assert_settles(store);
}

SAMPLE_TEST(at_the_limit_a_file_can_be_changed_but_none_added_or_lost) {
    Store *store = sample->store;
    Member member = sample_add_member(sample->store);
    Refusal refusal = {0};
    store_begin(store);
    for (int i = 1; i < MEMBER_FILES_MAX; i++) {
        save(store, &member, phrase("f%d", i).text, "{}", &refusal);
    }
    int64_t version = save(store, &member, "01", "{\"title\":\"B\"}", &refusal);
    assert_false(refused(&refusal));
    assert_int_equal(save(store, &member, "02", "{}", &refusal), 0);
    assert_string_equal(refusal.code, "full");

    member.device++; // whose change would need a copy
    assert_int_equal(save(store, &member, "01", "{\"title\":\"C\"}", UNHEARD), 0);
    assert_int_equal(sql_integer(store, "SELECT version FROM member_files WHERE id = '01'", NULL), version);
    assert_settles(store);
}

SAMPLE_TEST(the_files_are_limited_in_all) {
    Member member = sample_add_member(sample->store);
    sql_run(sample->store, "UPDATE member_files SET size = ? * 1024 * 1024 - 2",
            VALUES(INTEGER(MEMBER_MEBIBYTES_MAX)));
    assert_int_equal(save(sample->store, &member, "02", "{ }", UNHEARD), 0);
    assert_int_not_equal(save(sample->store, &member, "02", "{}", UNHEARD), 0);
}

SAMPLE_TEST(a_listing_that_crosses_with_the_hosts_unlisting_stays_down) {
    Store *store = sample->store;
    Member member = sample_add_member(store);
    ClubGame listed = {.id = sample->game.id, .offered = 1, .note = "Buy now", .shown = true};
    store_begin(store);
    store_set_club_game(store, &sample->game, member.number, &listed, "{}");
    assert_true(store_club_shows(store, &sample->game));
    assert_true(store_club_take_down(store, store_club_game(store, &sample->game).id));
    store_set_club_game(store, &sample->game, member.number, &listed, "{}");
    assert_settles(store);
    ClubGame left = store_club_game(store, &sample->game);
    assert_true(left.barred && !left.shown && left.offered == 0);
    assert_string_equal(left.note, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(every_table_that_names_a_member_is_listed),
        WITH_SAMPLE(damage_is_found_and_a_later_write_does_not_hide_it),
        WITH_SAMPLE(recovery_links_expire_and_mail_cannot_push_out_the_hosts),
        WITH_SAMPLE(at_the_limit_a_file_can_be_changed_but_none_added_or_lost),
        WITH_SAMPLE(the_files_are_limited_in_all),
        WITH_SAMPLE(a_listing_that_crosses_with_the_hosts_unlisting_stays_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
