// The --data flag, and the commands that work on a data folder.
#pragma once

#include "clients/terminal/console.h"
#include "common/refusal.h"

#include <limits.h>

// The folder that was given, or with NULL the usual one. A fault has the code `usage`.
void data_folder_choose(char folder[PATH_MAX], const char *given, Refusal *refusal);

// Refuses unless a server has kept games there.
bool data_folder_is_used(const char *folder, Refusal *refusal);

// As console_fail, and it says what to do about damage.
Exit data_folder_fail(const Refusal *refusal);

typedef struct {
    char folder[PATH_MAX];
    bool switched;
    char **arguments;
} FolderCommand;

// Reads a command line that has --data, perhaps one switch such as "force", and `count` other arguments,
// which `wanted` describes. A fault has the code `usage`.
FolderCommand data_folder_command(int argc, char **argv, const char *switch_name, int count,
                                  const char *wanted, Refusal *refusal);
