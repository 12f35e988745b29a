// kohu-server games [--data DIR] [--json]
#include "server/cli/commands.h"
#include "server/cli/data_folder.h"
#include "server/store/inventory.h"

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

static void list_as_json(Store *store, Refusal *refusal) {
    json_t *report = json_pack("{s[]}", "games");
    store_list_games(store, add_object, json_object_get(report, "games"));
    if (store_finish(store, refusal)) {
        json_dumpf(report, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII);
        putchar('\n');
    }
    json_decref(report);
}

Exit games_command(int argc, char **argv) {
    Refusal refusal = {0};
    FolderCommand command = data_folder_command(argc, argv, "json", 0, "only flags", &refusal);
    if (refused(&refusal)) {
        return console_misuse(refusal.message);
    }
    Store *store =
        data_folder_is_used(command.folder, &refusal) ? store_open_to_read(command.folder, &refusal) : NULL;
    if (store != NULL) {
        (command.switched ? list_as_json : list_as_table)(store, &refusal);
        store_close(store);
    }
    return refused(&refusal) ? data_folder_fail(&refusal) : EXIT_DONE;
}
