// What is read back is what was written, or is refused. The games are real ones, from a release's data
// folder.
#include "common/rng.h"
#include "common/whole_file.h"
#include "server/store/alerts.h"
#include "server/store/battles.h"
#include "server/store/history.h"
#include "server/store/inventory.h"
#include "server/store/sql.h"
#include "server/store/stages.h"
#include "server/store/verify.h"
#include "server/store/webhooks.h"
#include "tests/unit/host/sample.h"

#include <fcntl.h>
#include <unistd.h>
#include <xxhash.h>

enum { GAMES = 6, PAGE = 8192, PAGE_HEAD = 24, FLIPS_A_TREE = 6, PAGES_MAX = 256 };

static GameId ids[GAMES];

// ---- Everything that the server asks of a game

typedef void Reading(Store *store, const Listing *game, FILE *out);

static void put_and_free(char *text, FILE *out) {
    fputs(text ? text : "none", out);
    free(text);
}

static void read_listing(Store *store, const Listing *game, FILE *out) {
    const CampaignLink *campaign_link = &game->campaign;
    fprintf(out, "%d %d %s %d %s %d", (int)game->number, game->over, game->site.text, (int)game->rematch_of,
            campaign_link->id.text, campaign_link->sealed);
    fwrite(campaign_link->tokens, sizeof(CampaignToken), (size_t)campaign_link->token_count, out);
    FOR_HOLDERS (seat, game->seating) {
        fwrite(&game->seats[seat], sizeof(SeatListing), 1, out);
        fputs(store_webhook(store, game, seat).url, out);
    }
    fprintf(out, "%lld", (long long)store_countdown(store, game).ms);
}

static void read_saved(Store *store, const Listing *game, FILE *out) {
    Saved saved = store_saved(store, game);
    fprintf(out, "%s %s", saved.scenario ? saved.scenario : "", saved.state ? saved.state : "");
    fwrite(&saved.dice_key, sizeof saved.dice_key, 1, out);
    FOR_SEATS (seat, game->seating) {
        fputs(saved.checkpoints[seat] ? saved.checkpoints[seat] : "none", out);
    }
    saved_free(&saved);
    History history = store_history(store, game);
    for (int i = 0; i < history.count; i++) {
        const char *state = history_next(&history);
        fputs(state ? state : "none", out);
    }
    history_free(&history);
}

static void read_summaries(Store *store, const Listing *game, FILE *out) {
    FOR_VIEWERS (viewer, game->seating) {
        put_and_free(store_summary(store, game, viewer), out);
    }
}

static void read_frames(Store *store, const Listing *game, FILE *out) {
    FOR_VIEWERS (viewer, game->seating) {
        Frames frames = store_frames(store, game, viewer, 0, INT32_MAX, SIZE_MAX);
        for (int i = 0; i < frames.count; i++) {
            fputs(frames.texts[i], out);
        }
        frames_free(&frames);
    }
}

static void read_record(Store *store, const Listing *game, FILE *out) {
    store_print_entries(store, game, out);
    FOR_VIEWERS (viewer, game->seating) {
        store_print_frames(store, game, viewer, out);
        store_print_frame_revisions(store, game, viewer, out);
    }
}

static void read_stages(Store *store, const Listing *game, FILE *out) {
    json_t *stages = store_stages(store, game);
    put_and_free(json_dumps(stages, 0), out);
    json_decref(stages);
    put_and_free(store_stage(store, game, 9), out);
}

static void read_picture(Store *store, const Listing *game, FILE *out) {
    StoredImage image = store_underlay(store, game->id, true);
    fputs(image.type.text, out);
    fwrite(image.bytes ? image.bytes : "", 1, image.size, out);
    free(image.bytes);
}

static void read_relatives(Store *store, const Listing *game, FILE *out) {
    fputs(store_rematch(store, game).text, out);
    int count = 0;
    StoredBattle *battles = store_battles(store, game, &count);
    for (int i = 0; i < count; i++) {
        fputs(store_find(store, battles[i].id).id.text, out);
    }
    free(battles);
}

static const Receipt ACCEPTED = {0, "accepted", {{3}}};
static const Receipt REFUSED = {0, "refused", {{4}}};

static void read_receipts(Store *store, const Listing *game, FILE *out) {
    steps_check(store, game); // as loading does, before any command
    fprintf(out, "%d %s", store_earlier_answer(store, game, &ACCEPTED).kind,
            store_earlier_answer(store, game, &REFUSED).message);
}

static Reading *const READINGS[] = {read_listing, read_saved,   read_summaries, read_frames,  read_record,
                                    read_stages,  read_picture, read_relatives, read_receipts};

// A hash of each answer, or 0 where it was refused.
typedef struct {
    uint64_t of[GAMES][COUNT_OF(READINGS)];
} Answers;

static uint64_t answer(Store *store, GameId id, Reading *read) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    Listing game = store_find(store, id);
    read(store, &game, out);
    fclose(out);
    uint64_t hash = XXH3_64bits(text, size);
    free(text);
    return store_finish(store, &(Refusal){0}) ? hash : 0;
}

static Answers answers_of(Store *store) {
    Answers answers = {0};
    for (int game = 0; store != NULL && game < GAMES; game++) {
        for (int i = 0; i < COUNT_OF(READINGS); i++) {
            answers.of[game][i] = answer(store, ids[game], READINGS[i]);
        }
    }
    return answers;
}

// ---- The database

// It has what the release's games lack, so that no table is empty.
static void add_rematch(Store *store) {
    Listing game = {
        .id = {"rematch"}, .rematch_of = 1, .seating = BATTLE, .seats = {{.role = "west"}, {.role = "east"}}};
    Step step = {.revision = 1,
                 .entry = "{}",
                 .state = sample_state("{}"),
                 .checkpoint = NO_SEAT,
                 .front = FRONT_WAITING};
    step.clock = (ClockOrder){.change = CLOCK_RESTART, .seconds = 3600};
    step.reminds = true;
    FOR_VIEWERS (viewer, game.seating) {
        step.frames[viewer] = (Frame){.seq = 1, .text = "{}", .summary = "{}", .asked = viewer == 0};
    }
    store_begin(store);
    store_create(store, &game, "{\"pictures\":{\"flag\":\"\"}}", &(Digest){{7}});
    store_add_picture(store, &game, "tag", "image/png", "a flag", sizeof "a flag");
    store_set_webhook(store, &game, 0, &(Webhook){"https://example.org/hook", "ntfy", {"site"}});
    store_set_underlay(store, &game, "image/png", "a picture", sizeof "a picture");
    store_append(store, &game, &step, &ACCEPTED);
    store_keep_refusal(store, &game, &REFUSED, &(Refusal){"illegal", "Not there."});
    assert_settles(store);
}

// So that there is a game to pack.
static void finish_first_game(Store *store) {
    Listing game = store_find(store, ids[0]);
    Step step = {.entry = "{}", .state = sample_state("{}"), .checkpoint = NO_SEAT, .over = true};
    step.revision = stored_revision(store, game.number) + 1;
    store_begin(store);
    store_append(store, &game, &step, &ACCEPTED);
    assert_settles(store);
}

static Answers stage_games(Sample *sample) {
    sample_unpack_release(sample);
    sample_reopen(sample);
    add_rematch(sample->store);
    int count = 0;
    GameId *listed = sql_game_ids(
        sample->store, sql_query(sample->store, "SELECT id FROM games ORDER BY number", NULL), &count);
    assert_int_equal(count, GAMES);
    memcpy(ids, listed, sizeof ids);
    free(listed);
    finish_first_game(sample->store);
    sample_add_member(sample->store);
    Answers answers = answers_of(sample->store);
    for (int game = 0; game < GAMES; game++) {
        for (int i = 0; i < COUNT_OF(READINGS); i++) {
            assert_int_not_equal(answers.of[game][i], 0);
        }
    }
    sample_pack(sample->store);
    assert_true(sql_integer(sample->store, "SELECT count(*) FROM packs", NULL) > 0);
    Answers packed = answers_of(sample->store);
    assert_memory_equal(&packed, &answers, sizeof answers);
    sample_shut(sample);
    return answers;
}

// ---- The judge

static unsigned named; // by verify, a bit for each game

static void note_name(const Listing *game, const char *cause) {
    (void)cause;
    for (int i = 0; i < GAMES; i++) {
        named |= (unsigned)text_equal(ids[i].text, game->id.text) << i;
    }
}

static bool verifies(const Sample *sample) {
    Refusal refusal = {0};
    named = 0;
    verify_folder(sample->folder.text, note_name, &refusal);
    return !refused(&refusal);
}

// Fails if an answer has changed, or if verify passes a game that is refused. Returns those, a bit each.
static unsigned judge(const Sample *sample, const Answers *written, const char *damage) {
    Store *store = store_open_to_read(sample->folder.text, &(Refusal){0});
    Answers read = answers_of(store);
    if (store != NULL) {
        store_close(store);
    }
    unsigned lost = 0;
    for (int game = 0; game < GAMES; game++) {
        for (int i = 0; i < COUNT_OF(READINGS); i++) {
            if (read.of[game][i] != 0 && read.of[game][i] != written->of[game][i]) {
                fail_msg("After %s, reading %d of game %d is different.", damage, i, game + 1);
            }
            lost |= (unsigned)(read.of[game][i] == 0) << game;
        }
    }
    if (lost != 0 && verifies(sample)) {
        fail_msg("After %s, a game is refused but verify passes.", damage);
    }
    return lost;
}

// ---- Flips

typedef struct {
    Phrase name;
    int pages[PAGES_MAX];
    int count;
} Tree;

// The tables and indexes in turn. Flips spread evenly over the file would nearly all fall on frames.
static Tree tree_after(const Sample *sample, const char *name) {
    Store *store = store_open_file(sample->database.text, &(Refusal){0});
    sqlite3_stmt *rows = sql_query(
        store, "SELECT name, pageno FROM dbstat WHERE name = (SELECT min(name) FROM dbstat WHERE name > ?)",
        VALUES(TEXT(name)));
    Tree tree = {0};
    while (sql_row(store, rows)) {
        tree.name = phrase("%s", sql_text(rows, 0));
        tree.pages[tree.count++] = sqlite3_column_int(rows, 1);
    }
    assert_settles(store);
    store_close(store);
    return tree;
}

// One in four is in the page's header. The rest miss its unused space, which is zeros.
static off_t choose_byte(const Sample *sample, const Tree *tree, Rng *rng) {
    off_t start = (off_t)(tree->pages[rng_below(rng, tree->count)] - 1) * PAGE;
    uint8_t page[PAGE];
    int file = open(sample->database.text, O_RDONLY);
    assert_int_equal(pread(file, page, PAGE, start), PAGE);
    close(file);
    if (rng_below(rng, 4) == 0) {
        return start + rng_below(rng, PAGE_HEAD);
    }
    int at = 0;
    do {
        at = 1 + rng_below(rng, PAGE - 1);
    } while (page[at] == 0 && page[at - 1] == 0);
    return start + at;
}

static void flip(const Sample *sample, off_t at, int bit) {
    uint8_t byte = 0;
    int file = open(sample->database.text, O_RDWR);
    assert_int_equal(pread(file, &byte, 1, at), 1);
    byte ^= (uint8_t)(1 << bit);
    assert_int_equal(pwrite(file, &byte, 1, at), 1);
    close(file);
}

SAMPLE_TEST(a_flipped_bit_is_harmless_or_is_refused) {
    const char *thorough = getenv("KOHU_THOROUGH");
    long flips = FLIPS_A_TREE * (thorough ? strtol(thorough, NULL, 10) : 1);
    Answers written = stage_games(sample);
    Rng rng = rng_seeded(1);
    int by_games_lost[GAMES + 1] = {0};
    for (Tree tree = tree_after(sample, ""); tree.count > 0; tree = tree_after(sample, tree.name.text)) {
        for (int i = 0; i < flips; i++) {
            off_t at = choose_byte(sample, &tree, &rng);
            int bit = rng_below(&rng, 8);
            flip(sample, at, bit);
            Phrase damage = phrase("a flip of bit %d at %lld, in %s", bit, (long long)at, tree.name.text);
            by_games_lost[__builtin_popcount(judge(sample, &written, damage.text))]++;
            flip(sample, at, bit);
        }
    }
    for (int lost = 0; lost <= GAMES; lost++) {
        print_message("%d flips cost %d games.\n", by_games_lost[lost], lost);
    }
    assert_true(by_games_lost[1] > by_games_lost[GAMES]);
    assert_true(verifies(sample));
}

// ---- Changes that leave the file well formed

// Runs each statement that the query gives, on the games as they were, and expects verify to fail.
static void assert_each_is_found(Sample *sample, const char *query) {
    stage_games(sample);
    WholeFile whole = whole_file_read(sample->database.text, 2, &(Refusal){0});
    Store *store = store_open_file(sample->database.text, &(Refusal){0});
    sqlite3_stmt *row = sql_query(store, query, NULL);
    assert_true(sql_row(store, row));
    char *statements = text_copy(sql_text(row, 0));
    store_close(store);
    for (char *rest = statements; rest != NULL;) {
        const char *statement = strsep(&rest, ";");
        sample_tamper(sample, statement);
        if (verifies(sample)) {
            fail_msg("Verify passes after %s.", statement);
        }
        FILE *file = fopen(sample->database.text, "wb");
        fwrite(whole.bytes, 1, whole.size, file);
        fclose(file);
    }
    assert_true(verifies(sample));
    free(statements);
    free(whole.bytes);
}

// `mailings` has only counts for a rate limit, which are not worth stopping a backup for.
#define CHECKED "tables.type = 'table' AND tables.name <> 'mailings'"

// The tables and columns are looked up, so one that is added without a checksum fails here.
SAMPLE_TEST(a_change_to_any_column_is_found) {
    assert_each_is_found(
        sample, "SELECT group_concat(printf('UPDATE %s SET %s = %s ORDER BY %s DESC LIMIT 1', tables.name,"
                " columns.name, iif(columns.type = 'BLOB', 'x''00''', '9999'), columns.name), ';')"
                " FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"
                " WHERE " CHECKED);
}

SAMPLE_TEST(so_is_a_row_missing_from_either_end_of_any_table) {
    assert_each_is_found(
        sample,
        "SELECT group_concat(printf('DELETE FROM %s ORDER BY %s %s LIMIT 1', tables.name, columns.name,"
        " value), ';') FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns,"
        " json_each('[\"ASC\", \"DESC\"]') WHERE cid = 0 AND " CHECKED);
}

SAMPLE_TEST(a_damaged_game_is_named_and_can_be_deleted_and_the_others_go_on) {
    Answers written = stage_games(sample);
    sample_tamper(sample, "UPDATE games SET dice_key = zeroblob(32) WHERE number = 2");
    assert_int_equal(judge(sample, &written, "a new key"), 1 << 1);
    assert_int_equal(named, 1 << 1);
    sample_reopen(sample);
    assert_int_equal(store_find_to_erase(sample->store, ids[1]).number, 2);
    store_erase(sample->store, ids[1]);
    assert_settles(sample->store);
    assert_true(verifies(sample));
}

SAMPLE_TEST(writing_over_damage_does_not_hide_it) {
    sample_tamper(sample, "UPDATE seats SET computer = 1");
    store_set_token(sample->store, &sample->game, 0, &(Digest){{9}});
    sample_append(sample->store, &sample->game, 1, NULL);
    assert_settles(sample->store);
    store_find(sample->store, sample->game.id);
    assert_fails(sample->store, "damaged", "changed on the disk");
}

SAMPLE_TEST(a_damaged_webhook_is_not_called) {
    stage_games(sample);
    sample_tamper(sample, "UPDATE channels SET address = 'https://example.org/hood'");
    sample_reopen(sample);
    assert_int_equal(store_take_alerts(sample->store, &(Alert){0}, 1), 0);
    assert_settles(sample->store);
}

SAMPLE_TEST(a_server_does_not_start_with_a_changed_key) {
    sample_shut(sample);
    sample_tamper(sample, "UPDATE server SET key = zeroblob(32)");
    Refusal refusal = {0};
    assert_null(store_open(sample->folder.text, &refusal));
    assert_string_equal(refusal.code, "damaged");
}

// ---- The format before checksums

SAMPLE_TEST(an_older_database_is_verified_as_it_stands_and_broken_json_is_not_blessed) {
    stage_games(sample);
    sample_unpack_release(sample);
    assert_true(verifies(sample));
    sample_tamper(sample, "UPDATE games SET scenario = 'torn' WHERE number = 2;"
                          "UPDATE frames SET frame = '{' ORDER BY number LIMIT 1");
    assert_false(verifies(sample));
    assert_int_equal(named, 1 << 0 | 1 << 1);
    Store *store = store_open_file(sample->database.text, &(Refusal){0});
    assert_int_equal(sql_integer(store, "PRAGMA user_version", NULL), 8);
    store_close(store);
}

SAMPLE_TEST(nor_is_an_older_delta_that_does_not_fit) {
    stage_games(sample);
    const char *const damaged[] = {"0,999999,0:", "999999,1,0:", "0,1,9:x", "0,1", "x"};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        sample_unpack_release(sample);
        sample_tamper(
            sample,
            phrase("UPDATE steps SET change = '%s' WHERE game = 2 AND revision = 3", damaged[i]).text);
        assert_false(verifies(sample));
        assert_int_equal(named, 1 << 1);
    }
}

SAMPLE_TEST(a_retry_from_before_the_migration_is_known) {
    sample_unpack_release(sample);
    Store *old = store_open_file(sample->database.text, &(Refusal){0});
    sqlite3_stmt *rows = sql_query(old,
                                   "SELECT id, place, command_id, body_hash FROM steps JOIN seats"
                                   " USING (game, role) JOIN games ON games.number = game",
                                   NULL);
    struct {
        GameId game;
        Receipt receipt;
    } sent[100];
    int count = 0;
    for (; count < COUNT_OF(sent) && sql_row(old, rows); count++) {
        text_format(sent[count].game.text, GAME_ID_SIZE, "%s", sql_text(rows, 0));
        sent[count].receipt.seat = sqlite3_column_int(rows, 1);
        text_format(sent[count].receipt.id, COMMAND_ID_MAX + 1, "%s", sql_text(rows, 2));
        sql_digest(rows, 3, &sent[count].receipt.body_hash);
    }
    store_close(old);
    assert_true(count > 50);
    sample_reopen(sample);
    for (int i = 0; i < count; i++) {
        Listing game = store_find(sample->store, sent[i].game);
        assert_int_equal(store_earlier_answer(sample->store, &game, &sent[i].receipt).kind, EARLIER_ACCEPTED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(a_flipped_bit_is_harmless_or_is_refused),
        WITH_SAMPLE(a_change_to_any_column_is_found),
        WITH_SAMPLE(so_is_a_row_missing_from_either_end_of_any_table),
        WITH_SAMPLE(a_damaged_game_is_named_and_can_be_deleted_and_the_others_go_on),
        WITH_SAMPLE(writing_over_damage_does_not_hide_it),
        WITH_SAMPLE(a_damaged_webhook_is_not_called),
        WITH_SAMPLE(a_server_does_not_start_with_a_changed_key),
        WITH_SAMPLE(an_older_database_is_verified_as_it_stands_and_broken_json_is_not_blessed),
        WITH_SAMPLE(nor_is_an_older_delta_that_does_not_fit),
        WITH_SAMPLE(a_retry_from_before_the_migration_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
