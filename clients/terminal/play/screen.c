#include "clients/terminal/play/screen.h"

#include "clients/terminal/play/keys.h"
#include "clients/terminal/play/paint.h"

#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <term.h>
#include <unistd.h>

// The keyboard is what is waited on, and the server is heard between times.
enum { TICK_MS = 50, ESCAPE_MS = 50 };

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static volatile sig_atomic_t ending;

static void on_signal(int number) {
    ending = number;
}

static void handle_signals(void (*handler)(int)) {
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        sigaction(ENDING_SIGNALS[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

bool screen_is_possible(void) {
    int fault = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || setupterm(NULL, STDOUT_FILENO, &fault) != OK) {
        return false;
    }
    bool can_draw = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can_draw;
}

static bool show_waiting(void *context) {
    Screen *screen = context;
    screen->waiting = true;
    panes_draw(screen);
    screen->waiting = false;
    return ending == 0;
}

static bool is_hung_up(void) {
    struct pollfd keyboard = {.fd = STDIN_FILENO};
    return poll(&keyboard, 1, 0) > 0;
}

// False if no key came.
static bool take_key(Screen *screen) {
    wint_t key = 0;
    int kind = get_wch(&key);
    if (kind != ERR) {
        keys_press(screen, kind == KEY_CODE_YES ? -(Key)key : (Key)key);
    } else if (is_hung_up()) {
        ending = SIGHUP;
    }
    return kind != ERR;
}

static void play(Screen *screen) {
    PlayUi *ui = screen->ui;
    int calls = ui->calls;
    int questions = ui->questions;
    int news = -1;
    int64_t seconds = 0;
    for (bool pressed = false; ending == 0 && !ui->leaving && session_failure(ui->session) == NULL;) {
        ui_catch_up(ui);
        if (ui->calls != calls) {
            beep();
        }
        if (ui->questions != questions && !ui->is_page) {
            screen->scrolled = 0;
        }
        if (pressed || ui->news != news || ui_seconds_left(ui, NULL) != seconds) {
            panes_draw(screen);
        }
        if (editor_line(screen->editor).length == 0) {
            ui_begin_line(ui);
        }
        calls = ui->calls;
        questions = ui->questions;
        news = ui->news;
        seconds = ui_seconds_left(ui, NULL);
        pressed = take_key(screen);
    }
}

int screen_run(PlayUi *ui) {
    setlocale(LC_CTYPE, "");
    handle_signals(on_signal);
    Screen screen = {.ui = ui, .editor = editor_create()};
    initscr();
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(ESCAPE_MS);
    timeout(TICK_MS);
    paint_prepare();

    ui->show_waiting = show_waiting;
    ui->context = &screen;
    play(&screen);
    ui->show_waiting = NULL;
    ui->context = NULL;
    editor_free(screen.editor);

    endwin();
    handle_signals(SIG_DFL);
    return ending;
}
