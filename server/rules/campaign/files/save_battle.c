#include "server/rules/campaign/files/save.h"
#include "server/rules/campaign/known/wording.h"

enum { TURN_MAX = TURNS_MAX + 1 };

static void archive_seats(Archive *archive, const char *key, Seats *seats) {
    int bits = (int)*seats;
    archive_int(archive, key, &bits, 0, (1 << SEATS_MAX) - 1);
    if (archive_is_loading(archive)) {
        *seats = (Seats)bits;
    }
}

void fight_archive_settings(Archive *archive, void *settings) {
    BattleSettings *kept = settings;
    kept->method = archive_word(archive, "method", kept->method, METHOD_WORDS);
    archive_int(archive, "recovery", &kept->recovery, 0, 100);
}

static void archive_contingent(Archive *archive, void *item) {
    Contingent *contingent = item;
    archive_int(archive, "seat", &contingent->seat, 0, SEATS_MAX - 1);
    archive_int(archive, "force", &contingent->force, 0, INT32_MAX);
    archive_int(archive, "unit", &contingent->unit, 0, UNITS_MAX - 1);
    archive_int(archive, "part", &contingent->part, 0, FORCES_MAX - 1);
    archive_int(archive, "stands", &contingent->stands, 0, UNIT_STANDS_MAX);
    archive_int(archive, "came_from", &contingent->came_from, NONE, PLACES_MAX - 1);
    archive_flag(archive, "waiting", &contingent->waiting);
    archive_flag(archive, "dug_in", &contingent->dug_in);
    archive_flag(archive, "in_ambush", &contingent->in_ambush);
    archive_text(archive, "force_name", contingent->force_name, NAME_SIZE);
    archive_flag(archive, "headquarters", &contingent->headquarters);
    contingent->idle = archive_word(archive, "idle", (int)contingent->idle, TASK_WORDS);
    contingent->on_contact = archive_word(archive, "on_contact", (int)contingent->on_contact, CHOICE_WORDS);
    archive_int(archive, "lost", &contingent->lost, 0, UNIT_STANDS_MAX);
    archive_int(archive, "taken", &contingent->taken, 0, UNIT_STANDS_MAX);
    archive_int(archive, "mending", &contingent->mending, 0, UNIT_STANDS_MAX);
    archive_int(archive, "mended", &contingent->mended, 0, UNIT_STANDS_MAX);
}

static void archive_host(Archive *archive, void *item) {
    Host *host = item;
    archive_int(archive, "side", &host->side, 0, CAMPAIGN_SIDES_MAX - 1);
    archive_seats(archive, "commanders", &host->commanders);
    archive_int(archive, "count", &host->count, 0, BATTLE_UNITS_MAX);
    archive_list(archive, "contingents", archive_contingent, host->contingents, host->count,
                 sizeof(Contingent));
    archive_int(archive, "breaks_at", &host->breaks_at, 0, BATTLE_UNITS_MAX * UNIT_STANDS_MAX);
}

void fight_archive_record(Archive *archive, void *record) {
    BattleRecord *battle = record;
    archive_int(archive, "turn", &battle->turn, 0, TURN_MAX);
    archive_flag(archive, "skirmish", &battle->skirmish);
    archive_int(archive, "seed", &battle->seed, 0, INT32_MAX);
    archive_list(archive, "hosts", archive_host, battle->hosts, SIDES, sizeof(Host));
    archive_int(archive, "attacker", &battle->attacker, 0, SIDES - 1);
    battle->method = archive_word(archive, "method", battle->method, METHOD_WORDS);
    archive_int(archive, "chosen_in", &battle->chosen_in, 0, TURN_MAX);
    archive_seats(archive, "delegating", &battle->delegating);
    archive_text(archive, "game", battle->game, sizeof battle->game);
    archive_int(archive, "settled_in", &battle->settled_in, 0, TURN_MAX);
    archive_int(archive, "winner", &battle->winner, NO_SEAT, SIDES - 1);
    archive_int(archive, "recovery", &battle->recovery, 0, 100);
}

void fight_archive_news(Archive *archive, void *news) {
    BattleNews *known = news;
    archive_int(archive, "turn", &known->turn, 0, TURN_MAX);
    archive_flag(archive, "skirmish", &known->skirmish);
    archive_int(archive, "attacker", &known->attacker, 0, CAMPAIGN_SIDES_MAX - 1);
    known->method = archive_word(archive, "method", known->method, METHOD_WORDS);
    archive_flag(archive, "delegated", &known->delegated);
    archive_text(archive, "game", known->game, sizeof known->game);
    archive_flag(archive, "settled", &known->settled);
    archive_flag(archive, "called_off", &known->called_off);
    archive_int(archive, "winner", &known->winner, NONE, CAMPAIGN_SIDES_MAX - 1);
    archive_ints(archive, "stands", known->stands, UNITS_MAX, 0, BATTLE_UNITS_MAX * UNIT_STANDS_MAX);
    archive_ints(archive, "lost", known->lost, UNITS_MAX, 0, BATTLE_UNITS_MAX * UNIT_STANDS_MAX);
    archive_int(archive, "enemy_lost", &known->enemy_lost, NONE, BATTLE_UNITS_MAX * UNIT_STANDS_MAX);
    archive_int(archive, "settled_in", &known->settled_in, 0, TURN_MAX);
}
