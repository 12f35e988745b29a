#include "server/store/format.h"

#include "server/store/checksums.h"
#include "server/store/sql.h"

enum {
    APPLICATION_ID = 0x4B6F6875, // "Kohu"
    FIRST_WITH_CHECKSUMS = 9,
};

// A command's cost is the pages that it dirties. So what changes at every step is kept apart from what never
// does, and steps and frames are only appended, with one index between them. See steps.c and frames.c.
static const char FORMAT_8[] = //
    "CREATE TABLE server (key BLOB NOT NULL, uptime INTEGER NOT NULL DEFAULT 0) STRICT;"

    "CREATE TABLE games ("
    "  number INTEGER PRIMARY KEY,"
    "  id TEXT NOT NULL UNIQUE,"
    "  created INTEGER NOT NULL DEFAULT (unixepoch()),"
    "  site TEXT NOT NULL,"
    "  rematch_of INTEGER UNIQUE,"
    "  dice_key BLOB NOT NULL,"
    "  scenario TEXT NOT NULL) STRICT;"

    "CREATE TABLE states ("
    "  game INTEGER PRIMARY KEY,"
    "  revision INTEGER NOT NULL,"
    "  over INTEGER NOT NULL,"
    "  asked INTEGER NOT NULL DEFAULT 0) STRICT;" // a bit for each seat's place

    "CREATE TABLE countdowns ("
    "  game INTEGER PRIMARY KEY,"
    "  paused INTEGER NOT NULL,"
    "  ms INTEGER NOT NULL,"    // what is left if paused, or else the uptime at which it runs out
    "  due INTEGER,"            // when next to see whether it has
    "  remind INTEGER) STRICT;" // when to remind the late
    "CREATE INDEX countdowns_due ON countdowns (due);"
    "CREATE INDEX countdowns_remind ON countdowns (remind) WHERE remind IS NOT NULL;"

    // A battle has none, since allies share its seats. It raises its alerts on the campaign's.
    "CREATE TABLE webhooks ("
    "  game INTEGER NOT NULL,"
    "  role TEXT NOT NULL,"
    "  url TEXT NOT NULL,"
    "  style TEXT NOT NULL,"
    "  site TEXT NOT NULL,"
    "  raised INTEGER," // the revision that called for its latest alert
    "  tries INTEGER NOT NULL DEFAULT 0,"
    "  due INTEGER,"
    "  sending INTEGER NOT NULL DEFAULT 0,"
    "  reminder INTEGER NOT NULL DEFAULT 0," // its latest alert is one
    "  battle INTEGER,"                      // these two: the seat that its latest alert is for,
    "  side TEXT,"                           // unless that is its own
    "  PRIMARY KEY (game, role)) STRICT;"
    "CREATE INDEX webhooks_due ON webhooks (due) WHERE due IS NOT NULL;"

    "CREATE TABLE seats ("
    "  game INTEGER NOT NULL,"
    "  role TEXT NOT NULL,"
    "  place INTEGER NOT NULL,"
    "  computer INTEGER NOT NULL,"
    "  invite_hash BLOB,"
    "  token_hash BLOB,"
    "  bearers INTEGER," // in a battle, the campaign's seats that open it, a bit each
    "  PRIMARY KEY (game, role)) STRICT, WITHOUT ROWID;"
    "CREATE VIEW asked_seats AS SELECT seats.* FROM seats JOIN states USING (game) WHERE asked >> place & 1;"

    "CREATE TABLE summaries ("
    "  game INTEGER NOT NULL,"
    "  role TEXT NOT NULL,"
    "  summary TEXT NOT NULL,"
    "  PRIMARY KEY (game, role)) STRICT, WITHOUT ROWID;"

    "CREATE TABLE steps ("
    "  number INTEGER PRIMARY KEY,"
    "  game INTEGER NOT NULL,"
    "  revision INTEGER NOT NULL,"
    "  role TEXT,"
    "  command_id TEXT,"
    "  body_hash BLOB,"
    "  checkpoint INTEGER NOT NULL DEFAULT -1," // the seat whose take-back would undo this step
    "  entry TEXT NOT NULL,"
    "  change TEXT,"
    "  state TEXT) STRICT;"
    "CREATE UNIQUE INDEX steps_by_game ON steps (game, command_id, role);"

    "CREATE TABLE frames ("
    "  number INTEGER PRIMARY KEY,"
    "  seq INTEGER NOT NULL,"
    "  headline TEXT,"
    "  frame TEXT NOT NULL) STRICT;"

    "CREATE TABLE refusals ("
    "  number INTEGER PRIMARY KEY,"
    "  game INTEGER NOT NULL,"
    "  role TEXT NOT NULL,"
    "  command_id TEXT NOT NULL,"
    "  body_hash BLOB NOT NULL,"
    "  code TEXT NOT NULL,"
    "  message TEXT NOT NULL) STRICT;"
    "CREATE INDEX refusals_by_seat ON refusals (game, role);"

    "CREATE TABLE stages (game INTEGER NOT NULL, revision INTEGER NOT NULL, caption TEXT NOT NULL) STRICT;"
    "CREATE UNIQUE INDEX stages_in_order ON stages (game, revision);"

    "CREATE TABLE battles (game INTEGER PRIMARY KEY, campaign INTEGER NOT NULL) STRICT;"
    "CREATE INDEX battles_by_campaign ON battles (campaign);"
    "CREATE TABLE fronts (campaign INTEGER PRIMARY KEY) STRICT;" // those that are waiting for a battle

    "CREATE TABLE underlays (game INTEGER PRIMARY KEY, type TEXT NOT NULL, image BLOB NOT NULL) STRICT;";

// It adds checksums (checksums.h) and packs (packs.h). What is there is taken as it stands, except that
// broken JSON, or a delta that does not fit, gets a wrong checksum.
static const char FORMAT_9[] = //
    "ALTER TABLE countdowns ADD COLUMN hidden INTEGER NOT NULL DEFAULT FALSE;"
    "ALTER TABLE countdowns ADD COLUMN date INTEGER;" // the time of day, in ms, that the players were told
    "ALTER TABLE countdowns ADD COLUMN seats TEXT;"   // in a team game, each one's time: see SeatTimers

    "INSERT INTO server (key) SELECT x'' WHERE NOT EXISTS (SELECT * FROM server);"
    "ALTER TABLE server ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX games_by_id ON games (id);" // a second one: see game_number

    "ALTER TABLE steps ADD COLUMN delta BLOB;"
    "UPDATE steps SET delta = converted.delta FROM (SELECT number, delta_from_format_8(state, change)"
    "  OVER (PARTITION BY game ORDER BY number ROWS UNBOUNDED PRECEDING) AS delta FROM steps) AS converted"
    "  WHERE steps.number = converted.number AND state IS NULL;"
    "ALTER TABLE steps DROP COLUMN change;"

    // Most commands dirty a page of this index, so its entries are kept short: `receipt` stands for the id.
    "DROP INDEX steps_by_game;"
    "ALTER TABLE steps ADD COLUMN receipt INTEGER;"
    "ALTER TABLE steps ADD COLUMN seat INTEGER;"
    "UPDATE steps SET receipt = checksum(command_id),"
    "  seat = (SELECT place FROM seats WHERE (game, role) = (steps.game, steps.role));"
    "ALTER TABLE steps DROP COLUMN role;"
    "CREATE UNIQUE INDEX steps_by_game ON steps (game, receipt, seat);"

    "CREATE TABLE packs ("
    "  game INTEGER NOT NULL,"
    "  last INTEGER NOT NULL," // the revision of its last step
    "  checksum INTEGER NOT NULL,"
    "  steps BLOB NOT NULL,"
    "  frames BLOB NOT NULL,"
    "  PRIMARY KEY (game, last)) STRICT;"

    "ALTER TABLE steps ADD COLUMN checksum INTEGER;"
    "UPDATE steps SET checksum ="
    "  checksum(game, revision, seat, command_id, body_hash, checkpoint, entry, delta, state)"
    "  WHERE ifnull(state, delta) NOT NULL AND json_valid(entry) AND json_valid(ifnull(state, '{}'));"

    "ALTER TABLE states ADD COLUMN latest TEXT NOT NULL DEFAULT '{}';" // by viewer: [seq, headline]
    "ALTER TABLE states ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;"
    "UPDATE states SET latest = (SELECT json_group_object(viewer, json_array(last, headline)) FROM"
    "  (SELECT cast(frames.number % 32 AS TEXT) AS viewer, max(seq) AS last, headline FROM steps JOIN frames"
    "   ON frames.number BETWEEN steps.number * 32 AND steps.number * 32 + 31"
    "   WHERE steps.game = states.game GROUP BY viewer));"

    "ALTER TABLE frames DROP COLUMN headline;"
    "ALTER TABLE frames ADD COLUMN checksum INTEGER;"
    "UPDATE frames SET checksum ="
    "  checksum((SELECT game FROM steps WHERE number = frames.number / 32), number, seq, frame)"
    "  WHERE json_valid(frame);"

    "UPDATE states SET checksum = 1 WHERE game IN (SELECT number FROM games WHERE NOT json_valid(scenario)"
    "  UNION SELECT game FROM summaries WHERE NOT json_valid(summary));"

    // The picture comes last, so that the rest can be read without it.
    "ALTER TABLE underlays RENAME TO old_underlays;"
    "CREATE TABLE underlays ("
    "  game INTEGER PRIMARY KEY,"
    "  type TEXT NOT NULL,"
    "  image_checksum INTEGER NOT NULL,"
    "  image BLOB NOT NULL) STRICT;"
    "INSERT INTO underlays SELECT game, type, checksum(image), image FROM old_underlays;"
    "DROP TABLE old_underlays;";

// It adds the pictures of pieces. The scenario lists them, which shows one that is missing.
static const char FORMAT_10[] = //
    "CREATE TABLE pictures ("
    "  game INTEGER NOT NULL,"
    "  tag TEXT NOT NULL,"
    "  type TEXT NOT NULL,"
    "  checksum INTEGER NOT NULL,"
    "  image BLOB NOT NULL,"
    "  PRIMARY KEY (game, tag)) STRICT;";

// It adds members. Each table with a column `member` is listed in member_tables.c, but for `seats`.
static const char FORMAT_11[] = //
    "CREATE TABLE members ("
    "  number INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL,"
    "  site TEXT NOT NULL,"
    "  joined INTEGER NOT NULL DEFAULT (unixepoch()),"
    "  link_hash BLOB UNIQUE,"
    "  admission BLOB," // see store_admit_member
    "  checksum INTEGER NOT NULL DEFAULT 0) STRICT;"

    "CREATE TABLE devices ("
    "  number INTEGER PRIMARY KEY,"
    "  member INTEGER NOT NULL,"
    "  place INTEGER NOT NULL," // in the order that they were added
    "  token_hash BLOB NOT NULL UNIQUE,"
    "  label TEXT NOT NULL,"
    "  added INTEGER NOT NULL DEFAULT (unixepoch()),"
    "  seen INTEGER NOT NULL DEFAULT (unixepoch()),"
    "  sealed_link TEXT) STRICT;"
    "CREATE INDEX devices_by_member ON devices (member);"

    "CREATE TABLE recovery_links ("
    "  hash BLOB PRIMARY KEY,"
    "  member INTEGER NOT NULL,"
    "  expires INTEGER NOT NULL) STRICT;"
    "CREATE INDEX recovery_links_by_member ON recovery_links (member);"

    // The file comes last, so that the rest can be read without it.
    "CREATE TABLE member_files ("
    "  member INTEGER NOT NULL,"
    "  id TEXT NOT NULL,"
    "  version INTEGER NOT NULL,"
    "  writer INTEGER NOT NULL," // the device
    "  changed INTEGER NOT NULL,"
    "  size INTEGER NOT NULL,"
    "  file TEXT NOT NULL,"
    "  PRIMARY KEY (member, id)) STRICT;"

    "ALTER TABLE seats ADD COLUMN member INTEGER;"
    "ALTER TABLE seats ADD COLUMN token_revoked INTEGER NOT NULL DEFAULT FALSE;"
    "ALTER TABLE seats ADD COLUMN former_member INTEGER;" // see store_regain_seats
    "CREATE INDEX seats_by_former_member ON seats (former_member) WHERE former_member IS NOT NULL;"
    "CREATE UNIQUE INDEX seats_by_member ON seats (member, game) WHERE member IS NOT NULL;";

// It adds the club's page (club.h). A list is in the order of `place`, which is also its cursor.
static const char FORMAT_12[] = //
    "CREATE TABLE club_games ("
    "  game INTEGER PRIMARY KEY,"
    "  member INTEGER NOT NULL,"
    "  id TEXT NOT NULL UNIQUE," // stands for the game's own, which would let anybody watch
    "  place INTEGER NOT NULL UNIQUE,"
    "  date INTEGER NOT NULL DEFAULT (unixepoch()),"
    "  note TEXT NOT NULL,"
    "  terms TEXT NOT NULL,"
    "  shown INTEGER NOT NULL,"
    "  finished INTEGER NOT NULL DEFAULT FALSE,"
    "  barred INTEGER NOT NULL DEFAULT FALSE) STRICT;"
    "CREATE INDEX club_games_by_member ON club_games (member);"
    "CREATE INDEX club_games_shown ON club_games (finished, place) WHERE shown;"

    // An offer ends when its seat is taken or gets a new invitation, however that comes about.
    "CREATE TABLE club_offers ("
    "  game INTEGER NOT NULL,"
    "  role TEXT NOT NULL,"
    "  member INTEGER NOT NULL,"
    "  PRIMARY KEY (game, role)) STRICT, WITHOUT ROWID;"
    "CREATE INDEX club_offers_by_member ON club_offers (member);"
    "CREATE TRIGGER club_offer_ends AFTER UPDATE OF computer, invite_hash, token_hash ON seats BEGIN"
    "  DELETE FROM club_offers WHERE (game, role) = (new.game, new.role); END;"
    // Or when its maker leaves their own seat, and so could neither withdraw it nor be kept from taking it.
    "CREATE TRIGGER club_maker_leaves AFTER UPDATE OF member ON seats WHEN old.member IS NOT new.member BEGIN"
    "  DELETE FROM club_offers WHERE (game, member) = (old.game, old.member); END;"

    "CREATE TABLE club_scores ("
    "  game INTEGER NOT NULL,"
    "  member INTEGER NOT NULL,"
    "  points INTEGER NOT NULL," // 2 for a win, and 1 for a draw
    "  PRIMARY KEY (game, member)) STRICT, WITHOUT ROWID;"
    "CREATE INDEX club_scores_by_member ON club_scores (member);"

    // The scores' running totals, so that the table is not added up afresh for each reader.
    "CREATE TABLE club_standings ("
    "  member INTEGER PRIMARY KEY,"
    "  won INTEGER NOT NULL,"
    "  drawn INTEGER NOT NULL,"
    "  lost INTEGER NOT NULL) STRICT;"
    "CREATE TRIGGER club_score_added AFTER INSERT ON club_scores BEGIN"
    "  INSERT INTO club_standings VALUES (new.member, new.points = 2, new.points = 1, new.points = 0)"
    "  ON CONFLICT DO UPDATE SET won = won + excluded.won, drawn = drawn + excluded.drawn,"
    "  lost = lost + excluded.lost; END;"
    "CREATE TRIGGER club_score_removed AFTER DELETE ON club_scores BEGIN"
    "  UPDATE club_standings SET won = won - (old.points = 2), drawn = drawn - (old.points = 1),"
    "  lost = lost - (old.points = 0) WHERE member = old.member;"
    "  DELETE FROM club_standings WHERE member = old.member AND won + drawn + lost = 0; END;"

    "CREATE TABLE club_files ("
    "  id TEXT NOT NULL UNIQUE,"
    "  member INTEGER NOT NULL,"
    "  key TEXT NOT NULL," // what the member's editor knows it by
    "  place INTEGER NOT NULL UNIQUE,"
    "  date INTEGER NOT NULL DEFAULT (unixepoch()),"
    "  card TEXT NOT NULL,"
    "  size INTEGER NOT NULL,"
    "  file_checksum INTEGER NOT NULL,"
    "  file TEXT NOT NULL,"
    "  PRIMARY KEY (member, key)) STRICT;";

// It divides `webhooks` into where alerts go (channels.h) and what is owed (alerts.h), and adds members'
// channels.
static const char FORMAT_13[] = //
    "CREATE TABLE channels ("
    "  number INTEGER PRIMARY KEY,"
    "  game INTEGER," // these two for a seat's own webhook
    "  role TEXT,"
    "  member INTEGER," // these two for any other
    "  set_by INTEGER," // a device, which may have been signed out since
    "  device INTEGER," // these two for a push subscription
    "  keys BLOB,"
    "  kind TEXT NOT NULL,"
    "  address TEXT NOT NULL,"
    "  site TEXT NOT NULL,"
    "  state INTEGER NOT NULL DEFAULT 0,"
    "  confirm_by INTEGER,"
    "  tried INTEGER,"
    "  failure TEXT) STRICT;"
    "CREATE UNIQUE INDEX channels_by_seat ON channels (game, role) WHERE game IS NOT NULL;"
    "CREATE INDEX channels_by_member ON channels (member) WHERE member IS NOT NULL;"
    "CREATE INDEX channels_by_address ON channels (address COLLATE NOCASE);"
    "CREATE TRIGGER links_go_with_address AFTER DELETE ON channels WHEN old.kind = 'mail'"
    "  BEGIN DELETE FROM recovery_links WHERE member = old.member; END;"

    "CREATE TABLE alerts ("
    "  number INTEGER PRIMARY KEY,"
    "  channel INTEGER NOT NULL,"
    "  game INTEGER," // these two: the seat that it is for, which may be in a battle
    "  role TEXT,"
    "  member INTEGER," // only if it is for no game
    "  cause INTEGER NOT NULL,"
    "  tries INTEGER NOT NULL DEFAULT 0,"
    "  sending INTEGER NOT NULL DEFAULT FALSE,"
    "  due INTEGER," // NULL once it is finished, and is kept only for the next column
    "  earliest INTEGER NOT NULL DEFAULT 0) STRICT;"
    "CREATE UNIQUE INDEX alerts_by_seat ON alerts (game, role, channel) WHERE game IS NOT NULL;"
    "CREATE UNIQUE INDEX alerts_by_member ON alerts (member, channel, cause) WHERE member IS NOT NULL;"
    "CREATE INDEX alerts_by_channel ON alerts (channel);"
    "CREATE INDEX alerts_due ON alerts (due, earliest);"
    "CREATE TRIGGER alerts_go_with_channel AFTER DELETE ON channels"
    "  BEGIN DELETE FROM alerts WHERE channel = old.number; END;"

    "CREATE TABLE mailings (tally BLOB NOT NULL, expires INTEGER NOT NULL) STRICT;" // see store_count_mail
    "CREATE INDEX mailings_by_tally ON mailings (tally);"

    "INSERT INTO channels (number, game, role, kind, address, site)"
    "  SELECT rowid, game, role, style, url, site FROM webhooks;"
    "INSERT INTO alerts (channel, game, role, cause, tries, due)"
    "  SELECT rowid, ifnull(battle, game), ifnull(side, role), reminder, tries, due FROM webhooks"
    "  WHERE due IS NOT NULL;"
    "DROP TABLE webhooks;";

const char *const MIGRATIONS[] = {FORMAT_8, FORMAT_9, FORMAT_10, FORMAT_11, FORMAT_12, FORMAT_13, NULL};

static int newest_format(const char *const *migrations) {
    int count = 0;
    while (migrations[count] != NULL) {
        count++;
    }
    return FIRST_FORMAT + count - 1;
}

int format_of(Store *store) {
    return (int)sql_integer(store, "PRAGMA user_version", NULL);
}

bool format_is_known(Store *store, const char *const *migrations, Refusal *refusal) {
    int format = format_of(store);
    bool ours = sql_integer(store, "PRAGMA application_id", NULL) == APPLICATION_ID && format > 0;
    bool blank = sql_integer(store, "SELECT count(*) FROM sqlite_schema", NULL) == 0 && format == 0;
    if (!sql_finish_database(store, refusal)) {
        return false;
    }
    if (!ours) {
        return blank ||
               refuse(refusal, "foreign_database", "%s is not one of Kohu's databases.", store->path);
    }
    if (format > newest_format(migrations)) {
        return refuse(refusal, "newer_format",
                      "A newer release of Kohu wrote %s: it is in format %d, and this release reads up to "
                      "format %d. Nothing was changed.",
                      store->path, format, newest_format(migrations));
    }
    return format >= FIRST_FORMAT ||
           refuse(refusal, "older_format",
                  "%s is in format %d, from before Kohu's first release, and cannot be read. Nothing was "
                  "changed.",
                  store->path, format);
}

bool format_is_current(Store *store, const char *const *migrations) {
    return format_of(store) == newest_format(migrations);
}

bool format_migrate(Store *store, const char *const *migrations, Refusal *refusal) {
    if (format_is_current(store, migrations)) {
        return true;
    }
    format_8_define_function(store);
    store_begin(store);
    int stored = format_of(store);
    if (stored >= FIRST_WITH_CHECKSUMS) {
        checksums_suspend(store);
    }
    for (int format = int_max(stored + 1, FIRST_FORMAT); format <= newest_format(migrations); format++) {
        sql_script(store, migrations[format - FIRST_FORMAT]);
    }
    sql_script(store, phrase("PRAGMA user_version = %d", newest_format(migrations)).text);
    sql_script(store, phrase("PRAGMA application_id = %d", APPLICATION_ID).text);
    checksums_resume(store);
    return sql_finish_database(store, refusal);
}
