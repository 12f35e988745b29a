#include "server/cli/data_folder.h"

#include "clients/terminal/flags.h"
#include "server/store/store.h"

#include <stdlib.h>
#include <string.h>

static void set_folder(char folder[PATH_MAX], const char *start, const char *rest, Refusal *refusal) {
    if (start == NULL || start[0] == '\0' || strlen(start) + strlen(rest) >= PATH_MAX) {
        refuse(refusal, "usage", "Name the folder that the games are kept in with --data DIR.");
    } else {
        text_format(folder, PATH_MAX, "%s%s", start, rest);
    }
}

// The XDG specification has a relative path ignored.
void data_folder_choose(char folder[PATH_MAX], const char *given, Refusal *refusal) {
    const char *data_home = getenv("XDG_DATA_HOME");
    if (given != NULL) {
        set_folder(folder, given, "", refusal);
    } else if (data_home != NULL && data_home[0] == '/') {
        set_folder(folder, data_home, "/kohu", refusal);
    } else {
        set_folder(folder, getenv("HOME"), "/.local/share/kohu", refusal);
    }
}

bool data_folder_is_used(const char *folder, Refusal *refusal) {
    return store_exists(folder) ||
           refuse(refusal, "bad_folder", "No games are kept in %s. Name the server's folder with --data DIR.",
                  folder);
}

Exit data_folder_fail(const Refusal *refusal) {
    bool damaged = text_equal(refusal->code, "damaged");
    console_warn("%s%s", refusal->message,
                 damaged ? " To go back to a backup, use \"restore --force\"." : "");
    return EXIT_FAILED;
}

FolderCommand data_folder_command(int argc, char **argv, const char *switch_name, int count,
                                  const char *wanted, Refusal *refusal) {
    enum { FLAG_DATA = 1, FLAG_SWITCH };
    const struct option flags[] = {
        {"data", required_argument, NULL, FLAG_DATA}, {switch_name, no_argument, NULL, FLAG_SWITCH}, {0}};
    FolderCommand command = {0};
    const char *given = NULL;
    for (int flag = 0; (flag = flags_next(argc, argv, flags, refusal)) != FLAGS_DONE;) {
        given = flag == FLAG_DATA ? optarg : given;
        command.switched |= flag == FLAG_SWITCH;
    }
    if (argc - optind != count) {
        refuse(refusal, "usage", "\"%s\" takes %s.", argv[0], wanted);
    }
    command.arguments = argv + optind;
    data_folder_choose(command.folder, given, refusal);
    return command;
}
