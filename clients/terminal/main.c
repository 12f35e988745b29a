#include "clients/terminal/commands.h"
#include "clients/terminal/program.h"

static const Subcommand COMMANDS[] = {
    {
        "play",
        play_command,
        "LINK [--name NAME] [--plain] [--strict]",
        "plays or watches a game. Once in, type help.\n"
        "  LINK                an invitation, a seat link or a spectator's link, in quotes\n"
        "  --name NAME         the name to accept an invitation under\n"
        "  --plain             read and write plain lines, as it does when not at a terminal\n"
        "  --strict            the same, and stop at the first line that fails\n",
    },
    {
        "new",
        new_command,
        "SERVER SCENARIO [--option KEY=VALUE]... [--computer ROLE]... [FLAG]...",
        "creates a game, and prints each role with its invitation.\n"
        "  SERVER              such as http://127.0.0.1:8080\n"
        "  SCENARIO            a stock scenario's name, such as tapapa, or a scenario file\n"
        "  --option KEY=VALUE  one of the game's options, such as quick_start=true\n"
        "  --period PERIOD     a stock period or a period file, in place of the scenario's own\n"
        "  --players N         give each side that many seats, up to 4; or as ROLE=N, one side\n"
        "  --double-blind      in Tupara, show a side only what it has spotted\n"
        "  --own-eyes          the same, and show each player only what their own units see\n"
        "  --computer ROLE     give that seat, or all of that side's, to the server's computer player\n"
        "  --level LEVEL       its strength: gentle, keen or expert; keen unless given\n"
        "  --umpire            give the game a human umpire, who gets an invitation too\n"
        "  --days N            play by post, with that long for each decision or campaign turn\n"
        "  --minutes N         the same for a live game\n"
        "  --create-key KEY    if the server asks for one; KOHU_CREATE_KEY unless given\n",
    },
    {
        "games",
        my_games_command,
        "LINK",
        "lists a member's games, with whose move it is and a seat link for each.\n"
        "  LINK                your personal link, in quotes; ~/.kohu-device makes each run the same "
        "device\n",
    },
    {
        "bot",
        bot_command,
        "LINK [--delay MS] [--random] [--name NAME]",
        "plays a seat to the end of the game, reconnecting as needed.\n"
        "  LINK                an invitation or a seat link, in quotes\n"
        "  --delay MS          wait this many milliseconds before each command\n"
        "  --random            pick among the legal commands at random\n"
        "  --name NAME         the name to accept an invitation under\n",
    },
};

int main(int argc, char **argv) {
    return program_run((Program){"kohu", COMMANDS, COUNT_OF(COMMANDS)}, argc, argv);
}
