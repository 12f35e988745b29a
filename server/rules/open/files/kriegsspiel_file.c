// A Kriegsspiel's part of the rules table, and of the saved state.
#include "common/shared.h"
#include "server/rules/open/secret/kriegsspiel.h"

enum { SLOWEST = 1, FASTEST = 4800 }; // in inches
enum { FOLDER_MAX = 100000, NUMBER_MAX = 1 << 29 };

void *kriegsspiel_read(const Setting *setting, Field scenario) {
    const SpottingTable *table = &setting->layout.rules;
    Field rules = field_at(field_at(scenario, "rules"), "kriegsspiel");
    rules.metric = false;
    field_keys(rules, WORDS("headquarters", "courier", "march"));
    Paces *paces = memory_zeroed(1, sizeof *paces);
    paces->courier = field_inches(field_at(rules, "courier"), SLOWEST, FASTEST);
    paces->headquarters = NONE;
    const char *headquarters = field_text(field_at(rules, "headquarters"), ROLE_SIZE);
    Field march = field_at(rules, "march");
    if (field_present(march)) {
        field_keys(march, table->kind_words);
    }
    for (int kind = 0; kind < table->kind_count; kind++) {
        Field pace = field_at(march, table->kind_words[kind]);
        paces->march[kind] = field_present(pace) ? field_inches(pace, 0, FASTEST) : 0;
        paces->headquarters = text_equal(table->kind_words[kind], headquarters) ? kind : paces->headquarters;
    }
    return paces;
}

static void archive_words(Archive *archive, Dispatch *dispatch) {
    char text[TEXT_ROOM(DISPATCH_TEXT_MAX)];
    text_format(text, sizeof text, "%s", dispatch->text != NULL ? dispatch->text : "");
    archive_prose(archive, "text", text, sizeof text);
    if (archive_is_loading(archive) && text[0] != '\0') {
        dispatch->text = shared_text(text);
    }
}

static void archive_dispatch(Archive *archive, void *item) {
    Dispatch *dispatch = item;
    archive_int(archive, "number", &dispatch->number, 0, NUMBER_MAX);
    dispatch->kind = archive_word(archive, "kind", dispatch->kind, WORDS("order", "letter", "report"));
    dispatch->state = archive_word(archive, "state", dispatch->state, WORDS("drafted", "sent", "received"));
    archive_int(archive, "from", &dispatch->from, 0, SEATS_MAX - 1);
    archive_int(archive, "to", &dispatch->to, 0, SEATS_MAX - 1);
    archive_int(archive, "piece", &dispatch->piece, -NUMBER_MAX, 0);
    archive_int(archive, "written", &dispatch->written, 0, NUMBER_MAX);
    archive_int(archive, "due", &dispatch->due, 0, NUMBER_MAX);
    archive_point(archive, "start", &dispatch->start);
    archive_int(archive, "count", &dispatch->count, 0, PATH_POINTS_MAX);
    archive_points(archive, "arrow", dispatch->arrow, dispatch->count);
    archive_int(archive, "passed", &dispatch->passed, 0, PATH_POINTS_MAX);
    archive_int(archive, "delay", &dispatch->handling.delay, -NUMBER_MAX, NUMBER_MAX);
    archive_int(archive, "marched", &dispatch->handling.marched, 0, NUMBER_MAX);
    archive_int(archive, "passed_now", &dispatch->handling.passed, 0, PATH_POINTS_MAX);
    archive_flag(archive, "accepted", &dispatch->handling.accepted);
    archive_flag(archive, "dropped", &dispatch->handling.dropped);
    archive_words(archive, dispatch);
}

static void archive_folder(Archive *archive, void *item) {
    Folder *folder = item;
    archive_int(archive, "issued", &folder->issued, 0, NUMBER_MAX);
    archive_int(archive, "count", &folder->count, 0, FOLDER_MAX);
    if (archive_is_loading(archive) && folder->count > 0) {
        folder->items = memory_zeroed((size_t)folder->count, sizeof(Dispatch));
    }
    archive_list(archive, "items", archive_dispatch, folder->items, folder->count, sizeof(Dispatch));
}

void kriegsspiel_archive(Archive *archive, void *item) {
    const Truth *truth = item;
    Couriers *couriers = truth->way;
    archive_int(archive, "turn_minutes", &couriers->turn_minutes, 1, TURN_MINUTES_MAX);
    archive_list(archive, "folders", archive_folder, couriers->folders, truth->board.layout->seating.seats,
                 sizeof(Folder));
    archive_object(archive, "satchel", archive_folder, &couriers->satchel);
}
