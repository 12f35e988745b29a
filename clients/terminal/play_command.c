// kohu play LINK
#include "clients/lib/api.h"
#include "clients/terminal/commands.h"
#include "clients/terminal/flags.h"
#include "clients/terminal/play/screen.h"
#include "clients/terminal/play/script.h"
#include "protocol/lookup.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_NAME = 1, FLAG_PLAIN, FLAG_STRICT };

#define USUAL_NAME "Player"

static const struct option FLAGS[] = {
    {"name", required_argument, NULL, FLAG_NAME},
    {"plain", no_argument, NULL, FLAG_PLAIN},
    {"strict", no_argument, NULL, FLAG_STRICT},
    {0},
};

typedef struct {
    PlayUi ui;
    Script script;
    const char *name;
    bool plain;
    int ending; // the signal that closed the screen, or 0
} Visit;

static bool read_arguments(int argc, char **argv, Visit *visit, Refusal *refusal) {
    for (int flag = 0; (flag = flags_next(argc, argv, FLAGS, refusal)) != FLAGS_DONE;) {
        if (flag == FLAG_NAME) {
            visit->name = optarg;
        } else {
            visit->plain = true;
            visit->script.strict |= flag == FLAG_STRICT;
        }
    }
    if (argc - optind != 1) {
        refuse(refusal, "usage", "\"kohu play\" takes one link: an invitation, a seat's or a spectator's.");
    }
    return !refused(refusal) && link_read_game(&visit->ui.link, argv[optind], refusal);
}

static Phrase ask_name(void) {
    fputs("Your name, for the other players to see: ", stdout);
    fflush(stdout);
    char *line = NULL;
    size_t size = 0;
    bool given = getline(&line, &size, stdin) > 1;
    Phrase name = given ? phrase("%.*s", (int)strcspn(line, "\r\n"), line) : phrase(USUAL_NAME);
    free(line);
    return name;
}

static void print_seat_link(const PlayUi *ui) {
    char *text = link_write(&ui->link);
    if (ui->full_screen) {
        console_say("This link brings you back to your seat. Keep it secret.");
    }
    console_say("%s%s", ui->full_screen ? "" : "seat: ", text);
    free(text);
}

static bool accept_invitation(Visit *visit, Refusal *refusal) {
    Phrase usual = visit->name == NULL && visit->ui.full_screen ? ask_name() : phrase(USUAL_NAME);
    json_t *claimed = api_claim(&visit->ui.link, visit->name != NULL ? visit->name : usual.text, refusal);
    if (lookup_flag(claimed, "listed")) {
        console_say(
            "This game is listed: the club can watch it and any rematch, see the result and replay it.");
    }
    json_decref(claimed);
    return !refused(refusal);
}

// The seat link is printed first, since an invitation works only once. True if another game follows.
static bool play_game(Visit *visit, Refusal *refusal) {
    PlayUi *ui = &visit->ui;
    if (ui->link.token[0] != '\0') {
        print_seat_link(ui);
    }
    if (ui_open(ui, refusal)) {
        if (ui->full_screen) {
            visit->ending = screen_run(ui);
        } else {
            script_run(&visit->script, ui);
        }
        const Refusal *failure = session_failure(ui->session);
        *refusal = failure != NULL ? *failure : (Refusal){0};
    }
    bool moving = ui->moving;
    ui_close(ui);
    return moving && !refused(refusal) && visit->ending == 0;
}

Exit play_command(int argc, char **argv) {
    Visit visit = {0};
    Refusal refusal = {0};
    if (!read_arguments(argc, argv, &visit, &refusal)) {
        return console_misuse(refusal.message);
    }
    visit.ui.full_screen = !visit.plain && screen_is_possible();
    if (visit.ui.link.invite[0] != '\0' && !accept_invitation(&visit, &refusal)) {
        return console_fail(refusal.message);
    }
    while (play_game(&visit, &refusal)) {
    }
    const Refusal *fault = refused(&refusal) ? &refusal : &visit.script.first_fault;
    Exit status = refused(fault) ? console_fail(fault->message) : EXIT_DONE;
    if (visit.ending != 0) {
        raise(visit.ending);
    }
    return status;
}
