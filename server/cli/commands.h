// kohu-server's subcommands. Each takes its own name and the arguments after it.
#pragma once

#include "clients/terminal/console.h"

Exit serve_command(int argc, char **argv);
Exit reissue_command(int argc, char **argv);
Exit games_command(int argc, char **argv);
Exit members_command(int argc, char **argv);
Exit member_command(int argc, char **argv);
Exit delete_command(int argc, char **argv);
Exit listings_command(int argc, char **argv);
Exit unlist_command(int argc, char **argv);
Exit verify_command(int argc, char **argv);
Exit backup_command(int argc, char **argv);
Exit restore_command(int argc, char **argv);
Exit alert_command(int argc, char **argv);
Exit check_command(int argc, char **argv);
Exit roster_command(int argc, char **argv);
Exit simulate_command(int argc, char **argv);
Exit audit_command(int argc, char **argv);
