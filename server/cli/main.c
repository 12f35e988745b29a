#include "clients/terminal/program.h"
#include "server/cli/commands.h"

static const Subcommand COMMANDS[] = {
    {
        "serve",
        serve_command,
        "[--listen HOST:PORT] [--data DIR] [FLAG]...",
        "runs the server, and prints its address.\n"
        "  --config FILE         reads these settings from lines of NAME = VALUE; flags win\n"
        "  --listen HOST:PORT    127.0.0.1:8080 unless given; 0.0.0.0:8080 lets other machines in; "
        "repeatable\n"
        "  --data DIR            where games are kept; $XDG_DATA_HOME/kohu or ~/.local/share/kohu unless "
        "given\n"
        "  --cert FILE           serves HTTPS with this PEM certificate chain; SIGHUP reads it again\n"
        "  --key FILE            the certificate's private key\n"
        "  --public-url URL      what links start with, such as https://kohu.example.org\n"
        "  --trusted-proxy IP    believes X-Forwarded-For, -Proto and -Host from there; repeatable\n"
        "  --create-key KEY      only those who know it may make games, use the editor or become members\n"
        "  --club-name NAME      heads the club's page; \"The club\" unless given\n"
        "  --metrics-key KEY     serves /metrics to whoever has it\n"
        "  --expire-after TIME   deletes a game that nobody has joined by then; 30d unless given, or never\n"
        "  --allow-alerts PREFIX lets players' webhooks start with it, such as https://ntfy.sh/; repeatable\n"
        "  --allow-push PREFIX   a push service besides those of the browsers' makers; repeatable\n"
        "  --smtp URL            sends mail by smtps://HOST, or smtp://HOST:587 with STARTTLS; needs "
        "--public-url\n"
        "  --mail-from ADDRESS   whom that mail is from\n"
        "  --smtp-user NAME      logs in to the mail server\n"
        "  --smtp-password-file FILE  its first line is that user's password\n"
        "  --smtp-ca FILE        trusts this PEM certificate for the mail server, besides the system's\n"
        "  --host-alert ADDRESS  a webhook or e-mail address to tell of a failed daily backup; repeatable\n"
        "  --computer-delay MS   the pause before each of the computer's moves; 700 unless given\n"
        "  --max-connections N   how many may be open at once; 10000 unless given\n"
        "  --hello-timeout MS    how long a new connection may stay silent; 10000 unless given\n"
        "  --ping-every MS       how often to ping a client; 30000 unless given\n"
        "  --max-per-address N   how many connections one address may have; 1000 unless given\n"
        "  --max-spectators N    how many may watch one game; 200 unless given\n"
        "  --commands-per-second N  a faster connection is slowed; 100 unless given\n"
        "  --queries-per-second N   the same for queries; 1000 unless given\n"
        "  --address-share PERCENT  of the server's time, for one address; 50 unless given\n"
        "  --games-per-hour N    how many one address may make; 600 unless given\n"
        "  --members-per-hour N  how many may join from one address; 60 unless given\n"
        "  --member-writes N     changes by one address's members in ten minutes; 2000 unless given\n"
        "  --editor-seconds N    for one address's editing and replays in ten minutes; 300 unless given\n",
    },
    {
        "reissue",
        reissue_command,
        "[--data DIR] GAME ROLE",
        "prints a new link for a seat, revokes the old one, and announces it in the game.\n"
        "  GAME is its id or its address. The server may be running or not.\n",
    },
    {
        "games",
        games_command,
        "[--data DIR] [--json]",
        "lists the games and campaigns. The server may be running or not.\n",
    },
    {
        "delete",
        delete_command,
        "[--data DIR] GAME",
        "deletes a game, or a campaign with its battles, for good.\n"
        "  GAME is its id or its address. The server may be running or not.\n",
    },
    {
        "members",
        members_command,
        "[--data DIR] [--json]",
        "lists the members. The server may be running or not.\n",
    },
    {
        "recover",
        member_command,
        "[--data DIR] MEMBER",
        "prints a link for a member who has lost theirs. It works once, within a week.\n"
        "  MEMBER is an id that \"members\" lists. The server may be running or not.\n",
    },
    {
        "delete-member",
        member_command,
        "[--data DIR] MEMBER",
        "deletes a member, with their devices and scenarios, for good. Their games go on.\n"
        "  MEMBER is an id that \"members\" lists. The server may be running or not.\n",
    },
    {
        "listings",
        listings_command,
        "[--data DIR] [--json]",
        "lists the challenges, files and games on the club's page. The server may be running or not.\n",
    },
    {
        "unlist",
        unlist_command,
        "[--data DIR] ID",
        "takes a shared file off the club's page, or a game for good, with its result. The game goes on.\n"
        "  ID is one that \"listings\" gives, or a game's address. The server may be running or not.\n",
    },
    {
        "verify",
        verify_command,
        "[--data DIR]",
        "reads everything that is stored, and names any damaged game. The server may be running or not.\n",
    },
    {
        "backup",
        backup_command,
        "[--data DIR] [--force] FILE",
        "copies every game into one file, unless any is damaged. The server may be running or not.\n"
        "  --force               replace FILE if it exists\n",
    },
    {
        "restore",
        restore_command,
        "[--data DIR] [--force] FILE",
        "checks a backup, and puts its games in the data folder. Stop the server first.\n"
        "  --force               if the folder has a database, set that aside under another name\n",
    },
    {
        "alert",
        alert_command,
        "[--config FILE] [FLAG]... TEXT",
        "sends a line of text to each --host-alert. The server may be running or not.\n"
        "  It takes the flags of serve, and tries for up to a few minutes.\n",
    },
    {
        "check",
        check_command,
        "FILE [--period PERIOD]",
        "says whether a scenario or a campaign can be played, or a period used, and if not, why.\n"
        "  --period PERIOD       a stock period or a file, in place of the scenario's own\n",
    },
    {
        "roster",
        roster_command,
        "FILE [--period PERIOD]",
        "reads a campaign's roster from a spreadsheet's CSV, and prints it as JSON.\n"
        "  The columns are side, force, unit, type and stands, and perhaps quality and commander.\n"
        "  --period PERIOD       a stock period or a file, whose types the roster names\n",
    },
    {
        "audit",
        audit_command,
        "RECORD",
        "checks every roll, command and frame in a finished game's record.\n",
    },
    {
        "simulate",
        simulate_command,
        "NAME_OR_FILE [--games N] [--seed S] [--json] [FLAG]...",
        "has bots play a scenario, and reports wins, losses and length.\n"
        "  --games N             how many to play; 100 unless given\n"
        "  --seed S              the same seed gives the same games; 1 unless given\n"
        "  --json                report as JSON\n"
        "  --option KEY=VALUE    one of the game's options, such as rounds=24\n"
        "  --period PERIOD       a stock period or a file, in place of the scenario's own\n"
        "  --players ROLE=N      that side has N bots, each with its own units; 1 unless given\n"
        "  --level ROLE=LEVEL    how that side plays: gentle, keen or expert; keen unless given\n"
        "  --random ROLE         that side picks among its legal commands at random\n"
        "  --jobs N              how many games to play at once; one for each core unless given\n",
    },
};

int main(int argc, char **argv) {
    return program_run((Program){"kohu-server", COMMANDS, COUNT_OF(COMMANDS)}, argc, argv);
}
