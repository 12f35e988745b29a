// kohu-server games [--data DIR] [--json]
// kohu-server members [--data DIR] [--json]
// kohu-server listings [--data DIR] [--json]
#include "protocol/lookup.h"
#include "server/cli/commands.h"
#include "server/cli/data_folder.h"
#include "server/store/club.h"
#include "server/store/inventory.h"
#include "server/store/members.h"

#define COLUMNS "%-16s  %-16s  %-7s  %-5s  %s"

static const char *state_of(const InventoryEntry *entry) {
    return entry->damaged ? "damaged" : GAME_STATUS_WORDS[entry->status];
}

static void print_row(void *context, const InventoryEntry *entry) {
    (void)context;
    console_say(COLUMNS, entry->id.text, entry->made.text, state_of(entry),
                phrase("%d/%d", entry->seats_taken, entry->seats).text, entry->title.text);
}

static void add_object(void *list, const InventoryEntry *entry) {
    json_array_append_new(list, json_pack("{ss ss ss si si ss}", "id", entry->id.text, "made",
                                          entry->made.text, "state", state_of(entry), "seats", entry->seats,
                                          "seats_taken", entry->seats_taken, "title", entry->title.text));
}

static void list_as_table(Store *store, Refusal *refusal) {
    console_say(COLUMNS, "GAME", "MADE (UTC)", "STATE", "SEATS", "TITLE");
    store_list_games(store, print_row, NULL);
    store_finish(store, refusal);
}

// Takes the report.
static void print_json(Store *store, json_t *report, Refusal *refusal) {
    if (store_finish(store, refusal)) {
        json_dumpf(report, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII);
        putchar('\n');
    }
    json_decref(report);
}

static void list_as_json(Store *store, Refusal *refusal) {
    json_t *report = json_pack("{s[]}", "games");
    store_list_games(store, add_object, json_object_get(report, "games"));
    print_json(store, report, refusal);
}

static void members_as_table(Store *store, Refusal *refusal) {
    json_t *members = store_list_members(store);
    console_say("MEMBER            JOINED      LAST SEEN   DEVICES  GAMES  NAME");
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i);
        console_say("%-16s  %-10s  %-10s  %-7d  %-5d  %s", lookup_text(member, "id"),
                    lookup_text(member, "joined"), lookup_text(member, "seen"), lookup_int(member, "devices"),
                    lookup_int(member, "games"), lookup_text(member, "name"));
    }
    json_decref(members);
    store_finish(store, refusal);
}

static void members_as_json(Store *store, Refusal *refusal) {
    print_json(store, json_pack("{so}", "members", store_list_members(store)), refusal);
}

static json_t *listing_of(ClubList list, const json_t *item) {
    const json_t *scenario = json_object_get(item, "scenario");
    return json_pack("{ss ss ss ss ss}", "id", lookup_text(item, json_object_get(item, "id") ? "id" : "game"),
                     "list", CLUB_LIST_WORDS[list], "by", lookup_text(item, "by"), "title",
                     lookup_text(scenario != NULL ? scenario : item, "title"), "note",
                     lookup_text(item, "note"));
}

static json_t *read_listings(Store *store) {
    static const ClubList LISTS[] = {CLUB_CHALLENGES, CLUB_FILES, CLUB_PLAYING, CLUB_FINISHED};
    json_t *listings = json_array();
    for (int list = 0, from = 0; list < COUNT_OF(LISTS); list += from == 0) {
        json_t *page = store_club_page(store, LISTS[list], from, 0);
        const json_t *items = json_object_get(page, "items");
        for (size_t i = 0; i < json_array_size(items); i++) {
            json_array_append_new(listings, listing_of(LISTS[list], json_array_get(items, i)));
        }
        from = lookup_int(page, "next");
        json_decref(page);
    }
    return listings;
}

static void listings_as_table(Store *store, Refusal *refusal) {
    json_t *listings = read_listings(store);
    console_say("ID                LIST        MEMBER: TITLE. NOTE");
    for (size_t i = 0; i < json_array_size(listings); i++) {
        const json_t *item = json_array_get(listings, i);
        console_say("%-16s  %-10s  %s: %s. %s", lookup_text(item, "id"), lookup_text(item, "list"),
                    lookup_text(item, "by"), lookup_text(item, "title"), lookup_text(item, "note"));
    }
    json_decref(listings);
    store_finish(store, refusal);
}

static void listings_as_json(Store *store, Refusal *refusal) {
    print_json(store, json_pack("{so}", "listings", read_listings(store)), refusal);
}

typedef void Lister(Store *store, Refusal *refusal);

static Exit list(int argc, char **argv, Lister *as_table, Lister *as_json) {
    Refusal refusal = {0};
    FolderCommand command = data_folder_command(argc, argv, "json", 0, "only flags", &refusal);
    if (refused(&refusal)) {
        return console_misuse(refusal.message);
    }
    Store *store =
        data_folder_is_used(command.folder, &refusal) ? store_open_to_read(command.folder, &refusal) : NULL;
    if (store != NULL) {
        (command.switched ? as_json : as_table)(store, &refusal);
        store_close(store);
    }
    return refused(&refusal) ? data_folder_fail(&refusal) : EXIT_DONE;
}

Exit games_command(int argc, char **argv) {
    return list(argc, argv, list_as_table, list_as_json);
}

Exit members_command(int argc, char **argv) {
    return list(argc, argv, members_as_table, members_as_json);
}

Exit listings_command(int argc, char **argv) {
    return list(argc, argv, listings_as_table, listings_as_json);
}
