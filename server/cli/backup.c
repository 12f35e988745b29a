// kohu-server verify [--data DIR]
// kohu-server backup|restore [--data DIR] [--force] FILE
#include "server/store/backup.h"
#include "server/cli/commands.h"
#include "server/cli/data_folder.h"

#include <signal.h>

static const char *games_word(int count) {
    return count == 1 ? "game" : "games";
}

static void report_damage(const Listing *game, const char *cause) {
    const char *campaign = game->campaign.id.text;
    console_warn("Game %s%s is damaged: %s.", game->id.text,
                 listing_is_battle(game) ? phrase(", a battle of the campaign %s,", campaign).text : "",
                 cause);
}

Exit verify_command(int argc, char **argv) {
    Refusal refusal = {0};
    FolderCommand command = data_folder_command(argc, argv, NULL, 0, "only flags", &refusal);
    if (refused(&refusal)) {
        return console_misuse(refusal.message);
    }
    int games = data_folder_is_used(command.folder, &refusal)
                    ? verify_folder(command.folder, report_damage, &refusal)
                    : 0;
    if (refused(&refusal)) {
        return data_folder_fail(&refusal);
    }
    console_say("Read %d %s in %s, and found no damage.", games, games_word(games), command.folder);
    return EXIT_DONE;
}

Exit backup_command(int argc, char **argv) {
    Refusal refusal = {0};
    FolderCommand command =
        data_folder_command(argc, argv, "force", 1, "the name of the file to write", &refusal);
    if (refused(&refusal)) {
        return console_misuse(refusal.message);
    }
    signal(SIGXFSZ, SIG_IGN); // so that a half-written copy is cleared away
    Copied copied = {0};
    if (data_folder_is_used(command.folder, &refusal)) {
        copied =
            backup_write(command.folder, command.arguments[0], command.switched, report_damage, &refusal);
    }
    if (refused(&refusal)) {
        return data_folder_fail(&refusal);
    }
    console_say("Saved %d %s in %s. It holds every secret, so keep it private.", copied.games,
                games_word(copied.games), command.arguments[0]);
    return EXIT_DONE;
}

Exit restore_command(int argc, char **argv) {
    Refusal refusal = {0};
    FolderCommand command = data_folder_command(argc, argv, "force", 1, "the name of a backup", &refusal);
    if (refused(&refusal)) {
        return console_misuse(refusal.message);
    }
    signal(SIGXFSZ, SIG_IGN);
    Copied copied =
        backup_restore(command.folder, command.arguments[0], command.switched, report_damage, &refusal);
    if (copied.set_aside.text[0] != '\0') {
        console_say("What was there is kept as %s/%s.", command.folder, copied.set_aside.text);
    }
    if (refused(&refusal)) {
        return console_fail(refusal.message);
    }
    console_say("Restored %d %s to %s.", copied.games, games_word(copied.games), command.folder);
    return EXIT_DONE;
}
