#include "clients/terminal/play/script.h"

#include "clients/terminal/console.h"
#include "clients/terminal/play/obey.h"
#include "clients/terminal/play/tell.h"
#include "protocol/lookup.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TICK_MS = 50, MS_PER_SECOND = 1000, OPENING_LOG_LINES = 20 };

// Scripts rely on these. Since every line starts with one, no chat can pass for anything else.
static const char *const PREFIXES[TONES] = {
    [TONE_INFO] = "info",     [TONE_HEADING] = "info",    [TONE_HINT] = "hint",     [TONE_MAP] = "map",
    [TONE_LOG] = "log",       [TONE_SECRET] = "secret",   [TONE_DICE] = "dice",     [TONE_CHAT] = "chat",
    [TONE_NOTICE] = "notice", [TONE_PROMPT] = "prompt",   [TONE_OPTION] = "option", [TONE_ODDS] = "odds",
    [TONE_RESULT] = "result", [TONE_WAITING] = "waiting", [TONE_JSON] = "json",     [TONE_ERROR] = "error",
    [TONE_TEAM] = "team",
};

typedef struct {
    PlayUi *ui;
    size_t logged; // how much has been printed
    int questions;
} Printer;

static void print_from(const json_t *lines, size_t first) {
    for (size_t i = first; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        console_say("%s: %s", PREFIXES[line_tone(line)], line_text(line));
    }
}

static bool print_log(void *context) {
    Printer *printer = context;
    print_from(printer->ui->log, printer->logged);
    printer->logged = json_array_size(printer->ui->log);
    return true;
}

static void print_news(Printer *printer) {
    PlayUi *ui = printer->ui;
    print_log(printer);
    print_from(ui->reply, 0);
    ui_clear_reply(ui);
    if (printer->questions != ui->questions) {
        printer->questions = ui->questions;
        json_t *question = json_array();
        tell_question(question, ui);
        print_from(question, 0);
        json_decref(question);
    }
}

static void hear_news(Printer *printer) {
    ui_catch_up(printer->ui);
    print_news(printer);
}

static bool is_running(const PlayUi *ui) {
    return !ui->leaving && session_failure(ui->session) == NULL && !ferror(stdout);
}

static bool is_over(const PlayUi *ui) {
    return lookup_is(ui->view, "phase", "over");
}

static bool is_asked(const PlayUi *ui) {
    return ui_prompt(ui) != NULL || is_over(ui);
}

static bool await(Printer *printer, Words *words, Refusal *refusal) {
    PlayUi *ui = printer->ui;
    bool (*has_come)(const PlayUi *ui) = is_asked;
    if (words_take(words, "end")) {
        has_come = is_over;
    } else if (words_take(words, "proposal")) {
        has_come = ui_must_answer;
    }
    int seconds = word_number(words_peek(words, 0));
    words->read += seconds >= 0;
    if (!words_done(words)) {
        return refuse(refusal, "bad_order", "It goes: wait [end|proposal] [SECONDS]");
    }
    Deadline deadline = seconds >= 0 ? deadline_in(seconds * MS_PER_SECOND) : NO_DEADLINE;
    ui_catch_up(ui);
    while (!has_come(ui) && is_running(ui) && !deadline_passed(deadline)) {
        print_news(printer);
        ui_listen(ui, deadline_in(TICK_MS));
    }
    const Refusal *failure = session_failure(ui->session);
    if (failure != NULL) {
        return refuse(refusal, failure->code, "%s", failure->message);
    }
    return has_come(ui) || refuse(refusal, "timed_out", "Still waiting after %d s.", seconds);
}

static void note_fault(Script *script, const Refusal *fault) {
    console_say("%s: %s", PREFIXES[TONE_ERROR], fault->message);
    refuse(&script->first_fault, fault->code, "Line %d: %s", script->line_number, fault->message);
}

static void run_line(Script *script, Printer *printer, const char *line) {
    Words words = words_split(line);
    Refusal fault = {0};
    bool dictated = obey_is_dictation(printer->ui, line);
    if (!dictated && words_take(&words, "wait")) {
        await(printer, &words, &fault);
    } else if (dictated || line[strspn(line, " \t")] != '#') {
        obey(printer->ui, line, &fault);
    }
    print_news(printer);
    ui_begin_line(printer->ui);
    hear_news(printer);
    if (refused(&fault)) {
        note_fault(script, &fault);
        printer->ui->leaving |= script->strict;
    } else {
        console_say("ok");
    }
}

// A line may come in pieces, and the server's pings must be answered meanwhile. So it is read a byte at a
// time, which also leaves the rest of the input for whoever reads it next. NULL at the end of the input.
static char *read_line(Printer *printer) {
    char *line = NULL;
    size_t size = 0;
    FILE *gathered = open_memstream(&line, &size);
    char byte = '\0';
    bool ended = false;
    while (byte != '\n' && !ended && is_running(printer->ui)) {
        if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, TICK_MS) <= 0) {
            hear_news(printer);
        } else if (read(STDIN_FILENO, &byte, 1) != 1) {
            ended = true;
        } else if (byte != '\n' && byte != '\r') {
            fputc(byte != '\0' ? byte : ' ', gathered);
        }
    }
    fclose(gathered);
    if (byte == '\n' || (ended && size > 0)) {
        return line;
    }
    free(line);
    return NULL;
}

void script_run(Script *script, PlayUi *ui) {
    size_t logged = json_array_size(ui->log);
    Printer printer = {ui, .logged = logged > OPENING_LOG_LINES ? logged - OPENING_LOG_LINES : 0};
    ui->show_waiting = print_log;
    ui->context = &printer;
    hear_news(&printer);
    for (char *line = NULL; (line = read_line(&printer)) != NULL; free(line)) {
        script->line_number++;
        run_line(script, &printer, line);
    }
    if (is_running(ui) && (ui->draft != NULL || ui->unsure) && !ui->previewing) {
        note_fault(script,
                   &(Refusal){"bad_order", "The input ended part-way through an order, which was not sent."});
    }
    ui->show_waiting = NULL;
    ui->context = NULL;
}
