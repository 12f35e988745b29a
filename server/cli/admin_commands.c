// kohu-server reissue [--data DIR] GAME ROLE
// kohu-server delete [--data DIR] GAME
// kohu-server recover [--data DIR] MEMBER
// kohu-server delete-member [--data DIR] MEMBER
// kohu-server unlist [--data DIR] ID
#include "server/cli/admin.h"
#include "server/cli/commands.h"
#include "server/cli/data_folder.h"

#include <stdlib.h>
#include <string.h>

// A game is named by its id, or by any link to it.
static Phrase id_in(const char *game) {
    const char *path = strstr(game, "/g/");
    const char *id = path ? path + strlen("/g/") : game;
    return phrase("%.*s", (int)strcspn(id, "/?#"), id);
}

static bool is_name(const char *argument) {
    json_t *text = json_string(argument);
    bool sound = text != NULL && text_is_plain(argument);
    json_decref(text);
    return sound;
}

static Exit ask_admin(const char *folder, const char *ask, const char *game, const char *role) {
    Refusal refusal = {0};
    json_t *question =
        json_pack("{ss ss ss}", "ask", ask, "id", id_in(game).text, "role", phrase("%s", role).text);
    char *answer = data_folder_is_used(folder, &refusal) ? admin_ask(folder, question, &refusal) : NULL;
    json_decref(question);
    if (answer == NULL) {
        return console_fail(refusal.message);
    }
    console_say("%s", answer);
    free(answer);
    return EXIT_DONE;
}

static Exit run(int argc, char **argv, int count, const char *wanted) {
    Refusal refusal = {0};
    FolderCommand command = data_folder_command(argc, argv, NULL, count, wanted, &refusal);
    if (refused(&refusal)) {
        return console_misuse(refusal.message);
    }
    const char *game = command.arguments[0];
    const char *role = count > 1 ? command.arguments[1] : "";
    return is_name(game) && is_name(role) ? ask_admin(command.folder, argv[0], game, role)
                                          : console_misuse(phrase("\"%s\" takes %s.", argv[0], wanted).text);
}

Exit reissue_command(int argc, char **argv) {
    return run(argc, argv, 2, "a game's id or address, and then a role");
}

Exit delete_command(int argc, char **argv) {
    return run(argc, argv, 1, "one game's id or address");
}

Exit member_command(int argc, char **argv) {
    return run(argc, argv, 1, "one member's id, from \"kohu-server members\"");
}

Exit unlist_command(int argc, char **argv) {
    return run(argc, argv, 1, "one id from \"kohu-server listings\", or a game's address");
}
