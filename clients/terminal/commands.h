// The subcommands of `kohu`. Each gets the arguments from its own name on.
#pragma once

#include "clients/terminal/console.h"

Exit play_command(int argc, char **argv);
Exit new_command(int argc, char **argv);
Exit my_games_command(int argc, char **argv);
Exit bot_command(int argc, char **argv);
